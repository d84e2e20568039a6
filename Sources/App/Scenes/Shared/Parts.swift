import Fingertip

// Short ways to make the parts of a page.

extension UILabel {
    convenience init(
        _ text: String? = nil, size: CGFloat, weight: UIFont.Weight = .regular, color: UIColor = .label,
        alignment: NSTextAlignment = .natural
    ) {
        self.init()
        self.text = text
        font = .systemFont(ofSize: size, weight: weight)
        textColor = color
        textAlignment = alignment
        numberOfLines = 0
    }
}

extension UIButton {
    static func capsule(_ title: String, isProminent: Bool = false, action: @escaping @MainActor () -> Void) -> UIButton
    {
        var configuration = UIButton.Configuration.filled()
        configuration.title = title
        configuration.cornerStyle = .capsule
        configuration.contentInsets = NSDirectionalEdgeInsets(top: 14, leading: 8, bottom: 14, trailing: 8)
        let button = UIButton(configuration: configuration, primaryAction: UIAction { _ in action() })
        button.isProminent = isProminent
        return button
    }

    var isProminent: Bool {
        get { configuration?.baseBackgroundColor == nil }
        set { configuration?.baseBackgroundColor = newValue ? nil : .raised }
    }
}

extension UIStackView {
    convenience init(column views: [UIView], spacing: CGFloat, padding: CGFloat = 0) {
        self.init(arrangedSubviews: views)
        axis = .vertical
        self.spacing = spacing
        isLayoutMarginsRelativeArrangement = padding > 0
        layoutMargins = UIEdgeInsets(top: padding, left: padding, bottom: padding, right: padding)
    }

    /// Of equal widths.
    convenience init(row views: [UIView]) {
        self.init(arrangedSubviews: views)
        spacing = 12
        distribution = .fillEqually
    }
}

extension UIScrollView {
    /// As tall as its content, where there is room.
    convenience init(holding content: UIView) {
        self.init(frame: .zero)
        content.translatesAutoresizingMaskIntoConstraints = false
        addSubview(content)
        NSLayoutConstraint.activate([
            content.topAnchor.constraint(equalTo: contentLayoutGuide.topAnchor),
            content.bottomAnchor.constraint(equalTo: contentLayoutGuide.bottomAnchor),
            content.leadingAnchor.constraint(equalTo: contentLayoutGuide.leadingAnchor),
            content.trailingAnchor.constraint(equalTo: contentLayoutGuide.trailingAnchor),
            content.widthAnchor.constraint(equalTo: frameLayoutGuide.widthAnchor),
            heightAnchor.constraint(equalTo: content.heightAnchor).at(.defaultLow),
        ])
    }
}

extension UIView {
    /// Adds a view that reaches to every edge.
    func fill(with view: UIView, inset: CGFloat = 0) {
        view.translatesAutoresizingMaskIntoConstraints = false
        addSubview(view)
        NSLayoutConstraint.activate([
            view.topAnchor.constraint(equalTo: topAnchor, constant: inset),
            view.leadingAnchor.constraint(equalTo: leadingAnchor, constant: inset),
            view.bottomAnchor.constraint(equalTo: bottomAnchor, constant: -inset),
            view.trailingAnchor.constraint(equalTo: trailingAnchor, constant: -inset),
        ])
    }

    /// Adds a card in the middle, as wide as it would like if that fits.
    func center(_ card: UIView, width: CGFloat) {
        card.translatesAutoresizingMaskIntoConstraints = false
        addSubview(card)
        NSLayoutConstraint.activate([
            card.centerXAnchor.constraint(equalTo: centerXAnchor),
            card.centerYAnchor.constraint(equalTo: centerYAnchor),
            card.widthAnchor.constraint(equalToConstant: width).at(UILayoutPriority(900)),
            card.widthAnchor.constraint(lessThanOrEqualTo: widthAnchor, constant: -24).at(UILayoutPriority(999)),
            card.heightAnchor.constraint(lessThanOrEqualTo: heightAnchor, constant: -24).at(UILayoutPriority(999)),
        ])
    }
}

extension NSLayoutConstraint {
    func at(_ priority: UILayoutPriority) -> NSLayoutConstraint {
        self.priority = priority
        return self
    }
}
