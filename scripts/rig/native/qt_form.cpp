// The twin of gtk_form.c in Qt.
#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>
#include <QVBoxLayout>
#include <cstdio>

struct Area : QWidget {
	void mouseReleaseEvent(QMouseEvent *event) override {
		bool isFinger = event->source() != Qt::MouseEventNotSynthesized;
		printf("%s %d\n", isFinger ? "finger" : "mouse", event->button() == Qt::RightButton ? 3 : 1);
	}
	void mousePressEvent(QMouseEvent *) override {}
	void wheelEvent(QWheelEvent *event) override {
		bool hasControl = event->modifiers() & Qt::ControlModifier;
		printf("wheel %s%s\n", event->angleDelta().y() < 0 ? "down" : "up", hasControl ? " with control" : "");
	}
};

int main(int count, char **arguments) {
	setvbuf(stdout, nullptr, _IOLBF, 0);
	QApplication app(count, arguments);
	QApplication::setCursorFlashTime(0);
	QWidget window(nullptr, Qt::FramelessWindowHint);
	auto *box = new QVBoxLayout(&window);
	auto *entry = new QLineEdit;
	box->addWidget(entry);
	box->addWidget(new Area, 1);
	QObject::connect(entry, &QLineEdit::returnPressed, [=] { printf("text %s\n", qUtf8Printable(entry->text())); });
	window.show();
	return app.exec();
}
