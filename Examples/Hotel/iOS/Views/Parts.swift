import UIKit

extension UIColor {
    static let hotel = UIColor {
        $0.userInterfaceStyle == .dark
            ? UIColor(red: 0.2, green: 0.65, blue: 0.7, alpha: 1)
            : UIColor(red: 0.02, green: 0.42, blue: 0.49, alpha: 1)
    }
}

extension UILabel {
    convenience init(_ text: String?, size: CGFloat = 17, weight: UIFont.Weight = .regular, color: UIColor = .label) {
        self.init()
        self.text = text
        font = .systemFont(ofSize: size, weight: weight)
        textColor = color
        numberOfLines = 0
    }
}

extension UIButton {
    static func large(_ title: String, style: Configuration = .filled(), action: @escaping () -> Void) -> UIButton {
        var configuration = style
        configuration.cornerStyle = .capsule
        configuration.attributedTitle = AttributedString(
            title, attributes: AttributeContainer([.font: UIFont.systemFont(ofSize: 21, weight: .semibold)]))
        configuration.contentInsets = NSDirectionalEdgeInsets(top: 18, leading: 40, bottom: 18, trailing: 40)
        return UIButton(configuration: configuration, primaryAction: UIAction { _ in action() })
    }
}

extension UIStackView {
    convenience init(_ axis: NSLayoutConstraint.Axis, spacing: CGFloat, _ views: [UIView]) {
        self.init(arrangedSubviews: views)
        self.axis = axis
        self.spacing = spacing
    }

    /// Rows with lines between them, on a rounded ground.
    static func card(_ rows: [(title: String, control: UIView)]) -> UIStackView {
        let card = UIStackView(.vertical, spacing: 1, [])
        card.backgroundColor = .separator
        card.layer.cornerRadius = 14
        card.clipsToBounds = true
        for (title, control) in rows {
            let label = UILabel(title)
            label.setContentHuggingPriority(control is UITextField ? .required : .fittingSizeLevel, for: .horizontal)
            control.accessibilityLabel = control is UILabel ? nil : title
            let row = UIStackView(.horizontal, spacing: 16, [label, control])
            row.alignment = .center
            row.backgroundColor = .secondarySystemGroupedBackground
            row.isLayoutMarginsRelativeArrangement = true
            row.layoutMargins = UIEdgeInsets(top: 0, left: 20, bottom: 0, right: 20)
            row.heightAnchor.constraint(equalToConstant: 60).isActive = true
            card.addArrangedSubview(row)
        }
        return card
    }
}

extension UIViewController {
    /// Shows views in a column that scrolls, and stays clear of the keyboard.
    func showColumn(_ views: [UIView]) {
        let scroll = UIScrollView()
        let column = UIStackView(.vertical, spacing: 24, views)
        view.backgroundColor = .systemGroupedBackground
        view.addSubview(scroll)
        scroll.addSubview(column)
        for part in [scroll, column] { part.translatesAutoresizingMaskIntoConstraints = false }
        let width = column.widthAnchor.constraint(equalToConstant: 620)
        width.priority = .required - 1
        NSLayoutConstraint.activate([
            scroll.topAnchor.constraint(equalTo: view.topAnchor),
            scroll.bottomAnchor.constraint(equalTo: view.keyboardLayoutGuide.topAnchor),
            scroll.leadingAnchor.constraint(equalTo: view.leadingAnchor),
            scroll.trailingAnchor.constraint(equalTo: view.trailingAnchor),
            column.topAnchor.constraint(equalTo: scroll.contentLayoutGuide.topAnchor, constant: 28),
            column.bottomAnchor.constraint(equalTo: scroll.contentLayoutGuide.bottomAnchor, constant: -28),
            column.centerXAnchor.constraint(equalTo: view.safeAreaLayoutGuide.centerXAnchor), width,
            column.widthAnchor.constraint(lessThanOrEqualTo: view.safeAreaLayoutGuide.widthAnchor, constant: -40),
        ])
    }

    func tell(_ title: String, _ message: String) {
        guard presentedViewController == nil, viewIfLoaded?.window != nil else { return }
        let alert = UIAlertController(title: title, message: message, preferredStyle: .alert)
        alert.addAction(UIAlertAction(title: "OK", style: .default))
        present(alert, animated: true)
    }
}
