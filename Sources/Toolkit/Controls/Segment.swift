/// One choice of a segmented control.
final class Segment: UIView, AccessibleByDefault {
    private static let padding: CGFloat = 12

    let label = UILabel()
    let picture = UIImageView()
    var action: UIAction?
    var fixedWidth: CGFloat = 0
    var isEnabled = true
    var isPicked = false

    var background: UIImage? { didSet { if background != oldValue { setNeedsDisplay() } } }
    var divider: UIImage? { didSet { if divider != oldValue { setNeedsDisplay() } } }
    var shift = CGSize.zero { didSet { setNeedsLayout() } }
    private let measurer = UILabel()

    init(title: String?, image: UIImage?) {
        super.init(frame: .zero)
        isUserInteractionEnabled = false
        label.textAlignment = .center
        picture.contentMode = .center
        addSubview(label)
        addSubview(picture)
        show(title, image)
    }

    required init?(coder: NSCoder) { nil }

    func show(_ title: String?, _ image: UIImage?) {
        label.text = title
        label.isHidden = image != nil
        picture.image = image
    }

    func apply(_ style: TitleStyle) {
        label.font = style.font
        label.textColor = style.color
        picture.tintColor = style.color
    }

    func neededWidth(in style: TitleStyle) -> CGFloat {
        measurer.text = label.text
        measurer.font = style.font
        return max(44, (picture.image?.size ?? measurer.sizeThatFits(.zero)).width + 2 * Self.padding)
    }

    override func layoutSubviews() {
        Transaction.withoutAnimation {
            picture.frame = bounds.offsetBy(dx: shift.width, dy: shift.height)
            label.frame = picture.frame.insetBy(dx: min(4, bounds.width / 2), dy: 0)
        }
    }

    override func draw(_ rect: CGRect) {
        background?.draw(in: bounds)
        divider.map { $0.draw(in: mirrored(bounds.divided(atDistance: $0.size.width, from: .maxXEdge).slice)) }
    }

    override var canBecomeFocused: Bool { isEnabled && (superview as? UIControl)?.isEnabled == true }

    var accessibilityDefaults: AccessibilityDefaults {
        var traits: UIAccessibilityTraits = isPicked ? [.button, .selected] : .button
        if !isEnabled || (superview as? UIControl)?.isEnabled == false { traits.insert(.notEnabled) }
        return AccessibilityDefaults(label: label.text ?? picture.image?.symbolName, traits: traits, role: .radioButton)
    }

    override func accessibilityActivate() -> Bool {
        (superview as? UISegmentedControl)?.pick(self)
        return true
    }
}
