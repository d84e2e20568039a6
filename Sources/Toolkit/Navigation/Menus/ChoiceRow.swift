/// A button of an alert, or a line of a menu.
final class ChoiceRow: UIControl, AccessibleByDefault {
    static let panelColor = UIColor.pair(0xf7f7f8, 0x2c2c2e)

    private static let margin: CGFloat = 16
    private static let iconSide: CGFloat = 20

    var hasLeadingLine = false { didSet { setNeedsLayout() } }
    /// Whether it leaves room for a tick, as all do in a menu where any has one.
    var isIndented = false

    private let title = UILabel()
    private let subtitle = UILabel()
    private let tick = UIImageView()
    private let icon = UIImageView()
    private let isAnswer: Bool
    private let isDestructive: Bool
    private lazy var topLine = UIView.ornament(in: self)
    private lazy var leadingLine = UIView.ornament(in: self)

    convenience init(answer: String?, isBold: Bool, isDestructive: Bool) {
        self.init(isAnswer: true, isDestructive: isDestructive)
        title.text = answer
        title.font = .systemFont(ofSize: 17, weight: isBold ? .semibold : .regular)
    }

    convenience init(_ element: UIMenuElement, icon image: UIImage?) {
        self.init(isAnswer: false, isDestructive: element.offer.attributes.contains(.destructive))
        title.text = element.title
        subtitle.text = element.subtitle
        icon.image = image
        tick.image = [.on: "checkmark", .mixed: "minus"][element.offer.state].flatMap { UIImage(systemName: $0) }
        isSelected = element.offer.state == .on
        isEnabled = !element.offer.attributes.contains(.disabled)
    }

    private init(isAnswer: Bool, isDestructive: Bool) {
        self.isAnswer = isAnswer
        self.isDestructive = isDestructive
        super.init(frame: .zero)
        subtitle.font = .systemFont(ofSize: 13)
        subtitle.textColor = .secondaryLabel
        for picture in [tick, icon] { picture.contentMode = .scaleAspectFit }
        for part in [title, subtitle, tick, icon] { addSubview(part) }
    }

    required init?(coder: NSCoder) { nil }

    var neededWidth: CGFloat { title.intrinsicContentSize.width + 2 * Self.margin }
    var neededHeight: CGFloat { subtitle.text == nil ? 46 : 60 }

    var accessibilityDefaults: AccessibilityDefaults {
        AccessibilityDefaults(
            label: title.text, value: subtitle.text, traits: stateTraits.union(.button),
            role: isAnswer ? nil : .menuItem)
    }

    override var isEnabled: Bool { didSet { setNeedsLayout() } }
    override var isHighlighted: Bool { didSet { backgroundColor = isHighlighted ? .systemFill : nil } }

    override func accessibilityActivate() -> Bool {
        sendActions(for: .touchUpInside)
        return true
    }

    override func layoutSubviews() {
        let color: UIColor = !isEnabled ? .tertiaryLabel : isDestructive ? .systemRed : isAnswer ? tintColor : .label
        title.textColor = color
        for picture in [tick, icon] { picture.tintColor = color }
        for label in [title, subtitle] { label.textAlignment = isAnswer ? .center : readsFromRight ? .right : .left }
        let start = Self.margin + (isIndented ? Self.iconSide + 4 : 0)
        let end = bounds.width - Self.margin - (icon.image == nil ? 0 : Self.iconSide + 8)
        let text = mirrored(CGRect(x: start, y: 0, width: max(0, end - start), height: bounds.height))
        title.frame = subtitle.text == nil ? text : CGRect(x: text.minX, y: 9, width: text.width, height: 22)
        subtitle.frame = CGRect(x: text.minX, y: 32, width: text.width, height: 18)
        tick.frame = mirrored(CGRect(x: 14, y: bounds.midY - 8, width: 16, height: 16))
        icon.frame = mirrored(
            CGRect(x: end + 8, y: bounds.midY - Self.iconSide / 2, width: Self.iconSide, height: Self.iconSide))
        let hair = 1 / traits.displayScale
        topLine.frame = CGRect(x: 0, y: 0, width: frame.minY > 0 ? bounds.width : 0, height: hair)
        leadingLine.frame = mirrored(CGRect(x: 0, y: 0, width: hasLeadingLine ? hair : 0, height: bounds.height))
        for line in [topLine, leadingLine] { line.backgroundColor = .separator }
    }
}
