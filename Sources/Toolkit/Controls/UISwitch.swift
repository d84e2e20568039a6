/// A control that is tapped or slid on and off.
open class UISwitch: UIControl {
    private static let size = CGSize(width: 51, height: 31)
    private static let knobSize: CGFloat = 27
    /// How far a finger slides the knob before it changes sides.
    private static let slide: CGFloat = 12

    /// Whether the switch is on. Setting it tells no target.
    open var isOn: Bool {
        get { storedIsOn }
        set {
            setOn(newValue, animated: false)
            announceChange()
        }
    }
    /// The colour when it is on.
    open var onTintColor: UIColor? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }
    /// The colour of the knob.
    open var thumbTintColor: UIColor? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// How a switch looks. Only a Mac has the box with a tick.
    public enum Style: Int, Sendable { case automatic, checkbox, sliding }

    /// The look that is asked for.
    open var preferredStyle = Style.automatic { didSet { announceChange() } }

    /// The look that it has.
    open var style: Style { .sliding }

    /// What a Mac shows beside it. As on an iPad, it is not shown.
    open var title: String? { didSet { announceChange() } }

    /// Ignored, as since iOS 7.
    open var onImage: UIImage? { didSet { announceChange() } }

    /// Ignored too.
    open var offImage: UIImage? { didSet { announceChange() } }

    private var storedIsOn = false
    private var startX: CGFloat = 0
    /// The side that the finger has slid the knob to, if it has.
    private var slidTo: Bool?
    private lazy var track = UIView.ornament(in: self)
    private let knob = Knob(diameter: knobSize)

    /// Makes a switch at the frame's origin; its size is fixed.
    public override init(frame: CGRect) {
        super.init(frame: CGRect(origin: frame.origin, size: Self.size))
        setUp()
    }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        super.init(frame: CGRect(origin: .zero, size: Self.size))
        setUp()
        guard coder.decode(self) else { return nil }
    }

    /// Turns the switch on or off without telling the targets.
    open func setOn(_ on: Bool, animated: Bool) {
        guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.setOn(on, animated: animated) } }

        if animated { layoutIfNeeded() }
        storedIsOn = on
        slidTo = nil
        rearrange(animated: animated)
    }

    open override var intrinsicContentSize: CGSize { Self.size }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { Self.size }

    open override func layoutSubviews() {
        let looksOn = slidTo ?? isOn
        let width = Self.knobSize + (isTracking ? 6 : 0)
        let margin = (Self.size.height - Self.knobSize) / 2
        track.frame = CGRect(center: bounds.middle, size: Self.size)
        track.backgroundColor = looksOn ? onTintColor ?? .systemGreen : .systemGray5
        track.alpha = isEnabled ? 1 : 0.5
        knob.frame = CGRect(
            x: looksOn != readsFromRight ? Self.size.width - margin - width : margin, y: margin, width: width,
            height: Self.knobSize)
        knob.backgroundColor = thumbTintColor ?? .white
    }

    open override func point(inside point: CGPoint, with event: UIEvent?) -> Bool { isInFingerSizedBounds(point) }

    open override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
        guard isEnabled, isRivalDrag(recognizer) else { return !isRivalTap(recognizer) }
        let drag = recognizer.location(in: self) - recognizer.startingPlace(in: self)
        return abs(drag.y) > abs(drag.x)
    }

    open override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        startX = touch.location(in: self).x
        return true
    }

    open override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        let offset = (touch.location(in: self).x - startX) * (readsFromRight ? -1 : 1)
        if abs(offset) >= Self.slide, slidTo != (offset > 0) {
            slidTo = offset > 0
            rearrange(animated: true)
        }
        return true
    }

    open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
        let wasOn = isOn
        setOn(slidTo ?? (isTouchInside ? !isOn : isOn), animated: true)
        if isOn != wasOn { sendActions(for: [.valueChanged, .primaryActionTriggered]) }
    }

    open override func cancelTracking(with event: UIEvent?) { setOn(isOn, animated: true) }

    override func stateDidChange() { rearrange(animated: window != nil) }

    private func setUp() {
        track.layer.cornerRadius = Self.size.height / 2
        track.addSubview(knob)
        for axis in [NSLayoutConstraint.Axis.horizontal, .vertical] {
            setContentHuggingPriority(.defaultHigh, for: axis)
        }
    }
}
