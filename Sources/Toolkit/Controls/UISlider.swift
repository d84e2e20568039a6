/// A control whose thumb is dragged along a track to choose a number.
open class UISlider: UIControl {
    private static let thumbSize: CGFloat = 28
    private static let trackHeight: CGFloat = 4

    /// The number, kept within the range.
    open var value: Float {
        get { storedValue }
        set {
            setValue(newValue, animated: false)
            announceChange()
        }
    }
    /// The number at the leading end.
    open var minimumValue: Float = 0 {
        didSet {
            if minimumValue.isFinite { value = storedValue } else { minimumValue = oldValue }
            announceChange()
        }
    }
    /// The number at the trailing end.
    open var maximumValue: Float = 1 {
        didSet {
            if maximumValue.isFinite { value = storedValue } else { maximumValue = oldValue }
            announceChange()
        }
    }
    /// Whether `valueChanged` is sent during the drag, or only at its end.
    open var isContinuous = true { didSet { announceChange() } }
    /// The colour of the track before the thumb; if nil, the tint colour.
    open var minimumTrackTintColor: UIColor? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }
    /// The colour of the track after the thumb.
    open var maximumTrackTintColor: UIColor? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }
    /// The colour of the thumb.
    open var thumbTintColor: UIColor? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    private var storedValue: Float = 0
    private var grip: (offset: CGFloat, startValue: Float) = (0, 0)
    private lazy var track = UIView.ornament(in: self)
    private lazy var filled = UIView.ornament(in: track)
    private let thumb = Knob(diameter: thumbSize)

    /// Makes a slider from 0 to 1.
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

    /// Sets the number without telling the targets.
    open func setValue(_ value: Float, animated: Bool) {
        guard MainThread.isCurrent else {
            return MainThread.redo(of: self) { self.setValue(value, animated: animated) }
        }

        guard !value.isNaN else { return }
        if animated { layoutIfNeeded() }
        storedValue = value > minimumValue ? min(value, max(minimumValue, maximumValue)) : minimumValue
        rearrange(animated: animated)
    }

    open override func accessibilityIncrement() { adjust(to: Double(value + (maximumValue - minimumValue) / 10)) }
    open override func accessibilityDecrement() { adjust(to: Double(value - (maximumValue - minimumValue) / 10)) }

    open override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: 44) }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: max(bounds.width, 100), height: 44) }

    open override func layoutSubviews() {
        track.frame = CGRect(center: bounds.middle, size: CGSize(width: bounds.width, height: Self.trackHeight))
        filled.frame = track.mirrored(CGRect(x: 0, y: 0, width: thumbX - bounds.minX, height: Self.trackHeight))
        thumb.center = CGPoint(x: unmirrored(thumbX), y: bounds.midY)
        thumb.transform = isTracking ? CGAffineTransform(scaleX: 1.15, y: 1.15) : .identity
        track.backgroundColor = maximumTrackTintColor ?? .systemGray4
        filled.backgroundColor = minimumTrackTintColor ?? tintColor
        thumb.backgroundColor = thumbTintColor ?? .white
        for part in [track, thumb] { part.alpha = isEnabled ? 1 : 0.5 }
    }

    open override func tintColorDidChange() { setNeedsLayout() }

    open override func point(inside point: CGPoint, with event: UIEvent?) -> Bool { isInFingerSizedBounds(point) }

    open override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
        guard isEnabled, isRivalDrag(recognizer) else { return true }
        return !isTracking && !isOnThumb(recognizer.startingPlace(in: self))
    }

    open override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        grip = (unmirrored(touch.location(in: self).x) - thumbX, value)
        return isOnThumb(touch.location(in: self))
    }

    open override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        let old = value
        let fraction = (unmirrored(touch.location(in: self).x) - grip.offset - travel.minX) / travel.width
        value = minimumValue + Float(fraction) * (maximumValue - minimumValue)
        if isContinuous, value != old { sendActions(for: [.valueChanged, .primaryActionTriggered]) }
        return true
    }

    open override func endTracking(_ touch: UITouch?, with event: UIEvent?) { reportEndOfDrag() }

    open override func cancelTracking(with event: UIEvent?) { reportEndOfDrag() }

    override func stateDidChange() { setNeedsLayout() }

    /// Where the middle of the thumb can be.
    private var travel: CGRect { bounds.insetBy(dx: min(Self.thumbSize, bounds.width) / 2, dy: 0) }

    private var thumbX: CGFloat {
        travel.minX + travel.width * CGFloat((value - minimumValue) / (maximumValue - minimumValue)).clamped(to: 0...1)
    }

    private func isOnThumb(_ point: CGPoint) -> Bool { abs(unmirrored(point.x) - thumbX) <= 22 }

    /// Places are worked out as if the slider read from the left. This converts to them, and back.
    private func unmirrored(_ x: CGFloat) -> CGFloat { readsFromRight ? bounds.minX + bounds.maxX - x : x }

    private func reportEndOfDrag() {
        if !isContinuous, value != grip.startValue { sendActions(for: [.valueChanged, .primaryActionTriggered]) }
    }

    private func setUp() {
        for bar in [track, filled] { bar.layer.cornerRadius = Self.trackHeight / 2 }
        addSubview(thumb)
    }
}
