/// A minus and a plus that step a number. Holding one repeats it.
open class UIStepper: UIControl {
    private static let size = CGSize(width: 94, height: 32)
    private static let firstDelay: TimeInterval = 0.5
    /// After this many repeats they come faster.
    private static let patience = 4

    /// The number, kept within the range. Setting it tells no target.
    open var value: Double {
        get { number }
        set {
            if !newValue.isNaN { number = min(max(minimumValue, newValue), max(minimumValue, maximumValue)) }
            announceChange()
        }
    }

    /// The least number.
    open var minimumValue: Double = 0 {
        didSet {
            if minimumValue.isFinite { value = number } else { minimumValue = oldValue }
            announceChange()
        }
    }

    /// The greatest number.
    open var maximumValue: Double = 100 {
        didSet {
            if maximumValue.isFinite { value = number } else { maximumValue = oldValue }
            announceChange()
        }
    }

    /// How far one step goes, which must be more than nothing.
    open var stepValue: Double = 1 {
        didSet {
            if !(stepValue > 0 && stepValue.isFinite) { stepValue = oldValue }
            announceChange()
        }
    }
    /// Whether a step past one end leads to the other.
    open var wraps = false {
        didSet {
            setNeedsDisplay()
            announceChange()
        }
    }
    /// Whether holding repeats the step.
    open var autorepeat = true { didSet { announceChange() } }
    /// Whether `valueChanged` is sent for each repeat, or only when the finger lifts.
    open var isContinuous = true { didSet { announceChange() } }

    private var number: Double = 0 { didSet { setNeedsDisplay() } }
    /// The sign of the half that the finger is on.
    private var pressed: Double? { didSet { if pressed != oldValue { setNeedsDisplay() } } }
    private var reported: Double = 0
    private var repeatCount = 0
    private var timer: DelayedAction?

    /// Makes a stepper at the frame's origin; its size is fixed.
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

    /// Sets the image of each half for a state.
    open func setBackgroundImage(_ image: UIImage?, for state: State) { looks[.background, state] = image }

    /// Returns that.
    open func backgroundImage(for state: State) -> UIImage? { looks.shown(.background, state) }

    /// Sets the image of the plus for a state.
    open func setIncrementImage(_ image: UIImage?, for state: State) { looks[.increment, state] = image }

    /// Returns that.
    open func incrementImage(for state: State) -> UIImage? { looks.shown(.increment, state) }

    /// Sets the image of the minus for a state.
    open func setDecrementImage(_ image: UIImage?, for state: State) { looks[.decrement, state] = image }

    /// Returns that.
    open func decrementImage(for state: State) -> UIImage? { looks.shown(.decrement, state) }

    /// Sets the image between the halves. That for the normal states is always shown.
    open func setDividerImage(
        _ image: UIImage?, forLeftSegmentState leftState: State, rightSegmentState rightState: State
    ) { looks[.divider, leftState.union(rightState)] = image }

    /// Returns that.
    open func dividerImage(forLeftSegmentState state: State, rightSegmentState rightState: State) -> UIImage? {
        looks.shown(.divider, state.union(rightState))
    }

    open override var intrinsicContentSize: CGSize { Self.size }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { Self.size }
    open override func point(inside point: CGPoint, with event: UIEvent?) -> Bool { isInFingerSizedBounds(point) }
    open override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
        !isRivalTap(recognizer)
    }
    open override func accessibilityIncrement() { adjust(to: stepped(1)) }
    open override func accessibilityDecrement() { adjust(to: stepped(-1)) }

    open override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        pressed = sign(at: touch.location(in: self))
        reported = number
        repeatCount = 0
        if autorepeat { awaitRepeat() }
        return true
    }

    open override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        pressed = isTouchInside ? sign(at: touch.location(in: self)) : nil
        return true
    }

    open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
        if let pressed, repeatCount == 0 { value = stepped(pressed) }
        letGo()
    }

    open override func cancelTracking(with event: UIEvent?) { letGo() }

    open override func draw(_ rect: CGRect) {
        let plate = CGRect(center: bounds.middle, size: Self.size)
        UIColor.tertiarySystemFill.setFill()
        if backgroundImage(for: .normal) == nil { UIBezierPath(roundedRect: plate, cornerRadius: 8).fill() }
        for edge in [CGRectEdge.minXEdge, .maxXEdge] {
            let half = plate.divided(atDistance: plate.width / 2, from: edge).slice
            drawHalf(half, sign: sign(at: half.middle))
        }
        if let divider = dividerImage(forLeftSegmentState: .normal, rightSegmentState: .normal) {
            return divider.draw(
                in: CGRect(center: plate.middle, size: CGSize(width: divider.size.width, height: plate.height)))
        }
        UIColor.separator.setFill()
        UIBezierPath(rect: CGRect(center: plate.middle, size: CGSize(width: 1, height: 18))).fill()
    }

    override func stateDidChange() { setNeedsDisplay() }

    private func drawHalf(_ half: CGRect, sign: Double) {
        let canStep = isEnabled && stepped(sign) != number
        let state: State = !canStep ? .disabled : pressed == sign ? .highlighted : .normal
        if let background = backgroundImage(for: state) {
            background.draw(in: half)
        } else if state == .highlighted {
            UIColor.systemFill.setFill()
            UIBezierPath(roundedRect: half, cornerRadius: 8).fill()
        }
        let middle = CGPoint(x: half.midX.rounded(), y: half.midY.rounded())
        if let image = sign > 0 ? incrementImage(for: state) : decrementImage(for: state) {
            let shown =
                image.renderingMode == .alwaysOriginal
                ? image : image.withTintColor(canStep ? tintColor : .tertiaryLabel)
            return shown.draw(in: CGRect(center: middle, size: image.size))
        }
        let mark = UIBezierPath(
            roundedRect: CGRect(center: middle, size: CGSize(width: 14, height: 2)), cornerRadius: 1)
        if sign > 0 {
            mark.append(
                UIBezierPath(roundedRect: CGRect(center: middle, size: CGSize(width: 2, height: 14)), cornerRadius: 1))
        }
        (canStep ? UIColor.label : .tertiaryLabel).setFill()
        mark.fill()
    }

    private func sign(at point: CGPoint) -> Double { (point.x > bounds.midX) != readsFromRight ? 1 : -1 }

    private func stepped(_ sign: Double) -> Double {
        let next = number + sign * stepValue
        if next > maximumValue { return wraps ? minimumValue : max(minimumValue, maximumValue) }
        return next < minimumValue ? (wraps ? maximumValue : minimumValue) : next
    }

    private func awaitRepeat() {
        let delay = repeatCount < Self.patience ? Self.firstDelay : Self.firstDelay / 5
        timer = DelayedAction(after: delay, on: layer.environment.timeline) { [weak self] in
            guard let self else { return }
            repeatCount += 1
            awaitRepeat()
            if let pressed { value = stepped(pressed) }
            if isContinuous { report() }
        }
    }

    private func letGo() {
        timer.take()?.cancel()
        pressed = nil
        report()
    }

    private func report() {
        guard number != reported else { return }
        reported = number
        sendActions(for: [.valueChanged, .primaryActionTriggered])
    }

    private func setUp() {
        for axis in [NSLayoutConstraint.Axis.horizontal, .vertical] {
            setContentHuggingPriority(.defaultHigh, for: axis)
        }
    }
}

extension UIStepper: AccessiblyAdjustable {
    package func adjust(to value: Double) {
        reported = number
        if isEnabled { self.value = value }
        report()
    }
}
