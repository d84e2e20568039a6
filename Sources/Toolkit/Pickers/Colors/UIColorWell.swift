/// A disc of a colour, which opens a colour picker.
open class UIColorWell: UIControl {
    /// The colour.
    open var selectedColor: UIColor? {
        didSet {
            setNeedsDisplay()
            announceChange()
        }
    }

    /// Whether the user can make it translucent.
    open var supportsAlpha = true { didSet { announceChange() } }

    /// The title of the picker.
    open var title: String? { didSet { announceChange() } }
    private lazy var listener = Listener(self)

    /// Makes a well with no colour.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        setUp()
    }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        super.init(frame: .zero)
        setUp()
        guard coder.decode(self) else { return nil }
    }

    open override var intrinsicContentSize: CGSize { CGSize(width: 28, height: 28) }

    open override func point(inside point: CGPoint, with event: UIEvent?) -> Bool { isInFingerSizedBounds(point) }

    open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
        if isTouchInside { _ = accessibilityActivate() }
    }

    open override func accessibilityActivate() -> Bool {
        let picker = UIColorPickerViewController()
        picker.title = title
        picker.supportsAlpha = supportsAlpha
        picker.selectedColor = selectedColor ?? .black
        picker.delegate = listener
        presentPopover(picker)
        return true
    }

    open override func draw(_ rect: CGRect) {
        let radius = min(bounds.width, bounds.height) / 2
        let steps = 36
        for step in 0..<steps {
            let angle = 2 * CGFloat.pi * CGFloat(step) / CGFloat(steps)
            let arc = UIBezierPath(
                arcCenter: bounds.middle, radius: radius - 1.5, startAngle: angle, endAngle: angle + 0.2,
                clockwise: true)
            arc.lineWidth = 3
            UIColor(hue: CGFloat(step) / CGFloat(steps), saturation: 0.8, brightness: 1, alpha: 1).setStroke()
            arc.stroke()
        }
        (selectedColor ?? .systemFill).setFill()
        UIBezierPath(
            ovalIn: CGRect(center: bounds.middle, size: CGSize(width: 2 * radius - 10, height: 2 * radius - 10))
        ).fill()
    }

    private func setUp() {
        isOpaque = false
        contentMode = .redraw
        isAccessibilityElement = true
        accessibilityLabel = Words.colors
        accessibilityTraits = .button
    }
}

@MainActor
private final class Listener: UIColorPickerViewControllerDelegate {
    private unowned let well: UIColorWell

    init(_ well: UIColorWell) { self.well = well }

    func colorPickerViewController(
        _ viewController: UIColorPickerViewController, didSelect color: UIColor, continuously: Bool
    ) {
        guard exchange(&well.selectedColor, with: color) != color else { return }
        well.sendActions(for: [.valueChanged, .primaryActionTriggered])
    }
}
