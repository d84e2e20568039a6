/// A control whose thumb is dragged along a track to choose a number.
open class UISlider: UIControl {
    private static let thumbSize: CGFloat = 28
    private static let trackHeight: CGFloat = 4
    private static let endGap: CGFloat = 10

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

    /// An image at the leading end.
    open var minimumValueImage: UIImage? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// An image at the trailing end.
    open var maximumValueImage: UIImage? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// Whether it would behave as on a Mac. It never does.
    open var preferredBehavioralStyle = UIBehavioralStyle.automatic { didSet { announceChange() } }

    /// Always that of an iPad.
    open var behavioralStyle: UIBehavioralStyle { .pad }

    private var storedValue: Float = 0
    private var grip: (offset: CGFloat, startValue: Float) = (0, 0)
    private lazy var track = UIView.ornament(in: self)
    private lazy var filled = UIView.ornament(in: track)
    private let thumb = Knob(diameter: thumbSize)
    private let thumbPicture = UIImageView()
    private let trackPictures = [UIImageView(), UIImageView()]
    private let endPictures = [UIImageView(), UIImageView()]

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

    /// Sets the image of the thumb for a state.
    open func setThumbImage(_ image: UIImage?, for state: State) { looks[.thumb, state] = image }

    /// Returns that.
    open func thumbImage(for state: State) -> UIImage? { looks.shown(.thumb, state) }

    /// The one that is shown.
    open var currentThumbImage: UIImage? { thumbImage(for: state) }

    /// Sets the image of the track before the thumb for a state.
    open func setMinimumTrackImage(_ image: UIImage?, for state: State) { looks[.minimumTrack, state] = image }

    /// Returns that.
    open func minimumTrackImage(for state: State) -> UIImage? { looks.shown(.minimumTrack, state) }

    /// The one that is shown.
    open var currentMinimumTrackImage: UIImage? { minimumTrackImage(for: state) }

    /// Sets the image of the track after the thumb for a state.
    open func setMaximumTrackImage(_ image: UIImage?, for state: State) { looks[.maximumTrack, state] = image }

    /// Returns that.
    open func maximumTrackImage(for state: State) -> UIImage? { looks.shown(.maximumTrack, state) }

    /// The one that is shown.
    open var currentMaximumTrackImage: UIImage? { maximumTrackImage(for: state) }

    /// Returns where the leading image lies. These four count as if the slider read from the left.
    open func minimumValueImageRect(forBounds bounds: CGRect) -> CGRect {
        let size = minimumValueImage?.size ?? .zero
        return CGRect(center: CGPoint(x: bounds.minX + size.width / 2, y: bounds.midY), size: size)
    }

    /// Returns where the trailing image lies.
    open func maximumValueImageRect(forBounds bounds: CGRect) -> CGRect {
        let size = maximumValueImage?.size ?? .zero
        return CGRect(center: CGPoint(x: bounds.maxX - size.width / 2, y: bounds.midY), size: size)
    }

    /// Returns where the track lies.
    open func trackRect(forBounds bounds: CGRect) -> CGRect {
        let start = minimumValueImageRect(forBounds: bounds).maxX + (minimumValueImage == nil ? 0 : Self.endGap)
        let end = maximumValueImageRect(forBounds: bounds).minX - (maximumValueImage == nil ? 0 : Self.endGap)
        let height = (currentMinimumTrackImage ?? currentMaximumTrackImage)?.size.height ?? Self.trackHeight
        return CGRect(x: start, y: bounds.midY - height / 2, width: max(0, end - start), height: height)
    }

    /// Returns where the thumb lies for a number.
    open func thumbRect(forBounds bounds: CGRect, trackRect rect: CGRect, value: Float) -> CGRect {
        let size = currentThumbImage?.size ?? CGSize(width: Self.thumbSize, height: Self.thumbSize)
        let way = rect.insetBy(dx: min(size.width, rect.width) / 2, dy: 0)
        let share = CGFloat((value - minimumValue) / (maximumValue - minimumValue)).clamped(to: 0...1)
        return CGRect(center: CGPoint(x: way.minX + way.width * share, y: rect.midY), size: size)
    }

    open override func accessibilityIncrement() { adjust(to: Double(value + (maximumValue - minimumValue) / 10)) }
    open override func accessibilityDecrement() { adjust(to: Double(value - (maximumValue - minimumValue) / 10)) }

    open override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: 44) }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: max(bounds.width, 100), height: 44) }

    open override func layoutSubviews() {
        track.frame = mirrored(trackRect(forBounds: bounds))
        let place = thumbFrame
        let (before, after) = track.bounds.divided(atDistance: place.midX - mirrored(track.frame).minX, from: .minXEdge)
        filled.frame = track.mirrored(before)
        thumb.center = mirrored(place).middle
        thumb.transform = isTracking ? CGAffineTransform(scaleX: 1.15, y: 1.15) : .identity
        thumb.isHidden = currentThumbImage != nil
        track.backgroundColor = currentMaximumTrackImage == nil ? maximumTrackTintColor ?? .systemGray4 : nil
        filled.backgroundColor = currentMinimumTrackImage == nil ? minimumTrackTintColor ?? tintColor : nil
        thumb.backgroundColor = thumbTintColor ?? .white
        let pictures = [
            (thumbPicture, currentThumbImage, mirrored(place)),
            (trackPictures[0], currentMinimumTrackImage, filled.frame),
            (trackPictures[1], currentMaximumTrackImage, track.mirrored(after)),
            (endPictures[0], minimumValueImage, mirrored(minimumValueImageRect(forBounds: bounds))),
            (endPictures[1], maximumValueImage, mirrored(maximumValueImageRect(forBounds: bounds))),
        ]
        for (view, image, frame) in pictures where image != nil || view.image != nil {
            view.image = image
            view.frame = frame
            if view.superview == nil { (trackPictures.contains(view) ? track : self).addSubview(view) }
        }
        for part in [track, thumb, thumbPicture] { part.alpha = isEnabled ? 1 : 0.5 }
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
    private var travel: CGRect {
        let track = trackRect(forBounds: bounds)
        return track.insetBy(dx: min(thumbFrame.width, track.width) / 2, dy: 0)
    }

    private var thumbFrame: CGRect {
        thumbRect(forBounds: bounds, trackRect: trackRect(forBounds: bounds), value: value)
    }
    private var thumbX: CGFloat { thumbFrame.midX }

    private func isOnThumb(_ point: CGPoint) -> Bool {
        abs(unmirrored(point.x) - thumbX) <= max(22, thumbFrame.width / 2)
    }

    /// Places are worked out as if the slider read from the left. This converts to them, and back.
    private func unmirrored(_ x: CGFloat) -> CGFloat { readsFromRight ? bounds.minX + bounds.maxX - x : x }

    private func reportEndOfDrag() {
        if !isContinuous, value != grip.startValue { sendActions(for: [.valueChanged, .primaryActionTriggered]) }
    }

    private func setUp() {
        for bar in [track, filled] { bar.layer.cornerRadius = Self.trackHeight / 2 }
        for picture in endPictures { picture.tintColor = .secondaryLabel }
        addSubview(thumb)
    }
}
