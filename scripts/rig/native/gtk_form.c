/* A GTK 4 window with a text field above an empty area. It prints the text at Return, and what the mouse does below. */
#include <gtk/gtk.h>

static void on_return(GtkEditable *entry) { g_print("text %s\n", gtk_editable_get_text(entry)); }

static void on_click(GtkGestureSingle *click) {
	GdkDevice *device = gtk_event_controller_get_current_event_device(GTK_EVENT_CONTROLLER(click));
	const char *source = gdk_device_get_source(device) == GDK_SOURCE_TOUCHSCREEN ? "finger" : "mouse";
	g_print("%s %u\n", source, gtk_gesture_single_get_current_button(click));
}

static gboolean on_scroll(GtkEventController *wheel, double dx, double dy) {
	gboolean has_control = gtk_event_controller_get_current_event_state(wheel) & GDK_CONTROL_MASK;
	g_print("wheel %s%s\n", dy > 0 ? "down" : "up", has_control ? " with control" : "");
	return TRUE;
}

int main(void) {
	gtk_init();
	GtkWidget *window = gtk_window_new(), *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
	GtkWidget *entry = gtk_entry_new(), *area = gtk_drawing_area_new();
	GtkGesture *click = gtk_gesture_click_new();
	GtkEventController *wheel = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
	g_object_set(gtk_settings_get_default(), "gtk-cursor-blink", FALSE, NULL);
	gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
	g_signal_connect(entry, "activate", G_CALLBACK(on_return), NULL);
	g_signal_connect(click, "released", G_CALLBACK(on_click), NULL);
	g_signal_connect(wheel, "scroll", G_CALLBACK(on_scroll), NULL);
	gtk_widget_add_controller(area, GTK_EVENT_CONTROLLER(click));
	gtk_widget_add_controller(area, wheel);
	gtk_widget_set_vexpand(area, TRUE);
	gtk_box_append(GTK_BOX(box), entry);
	gtk_box_append(GTK_BOX(box), area);
	gtk_window_set_child(GTK_WINDOW(window), box);
	gtk_window_set_decorated(GTK_WINDOW(window), FALSE);
	gtk_window_present(GTK_WINDOW(window));
	for (;;) g_main_context_iteration(NULL, TRUE);
}
