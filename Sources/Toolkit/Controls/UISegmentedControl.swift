/// A row of choices, one of which is picked by a tap or by sliding the thumb to it.
open class UISegmentedControl: UIControl {
    /// The index when nothing is picked.
    public nonisolated static let noSegment = -1

    private static let height: CGFloat = 32
    private static let inset: CGFloat = 2

    /// Whether a segment only acts while it is tapped, and does not stay picked.
    open var isMomentary = false { didSet { announceChange() } }
    /// Whether segments are as wide as their contents, rather than all alike.
    open var apportionsSegmentWidthsByContent = false {
        didSet {
            contentDidChange()
            announceChange()
        }
    }
    /// The colour of the thumb.
    open var selectedSegmentTintColor: UIColor? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }
    /// How many segments there are.
    open var numberOfSegments: Int { segments.count }

    /// The segment that is picked, or `noSegment`. Setting it tells no target.
    open var selectedSegmentIndex: Int {
        get { picked.flatMap(segments.firstIndex) ?? Self.noSegment }
        set {
            picked = segment(at: newValue)
            setNeedsLayout()
            announceChange()
        }
    }

    private var segments: [Segment] = []
    private var picked: Segment?
    private var pressed: Segment?
    private var isSliding = false
    private lazy var track = UIView.ornament(in: self)
    private lazy var thumb = UIView.ornament(in: track)

    /// Makes a control with no segments.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        setUp()
    }

    /// Makes a control from titles, images or actions, in a size that suits them.
    public convenience init(items: [Any]?) {
        self.init(frame: .zero)
        for item in items ?? [] {
            if let action = item as? UIAction {
                insertSegment(action: action, at: .max, animated: false)
            } else if let image = item as? UIImage {
                insertSegment(with: image, at: .max, animated: false)
            } else {
                insertSegment(withTitle: "\(item)", at: .max, animated: false)
            }
        }
        sizeToFit()
    }

    /// Makes a control with a segment for each action.
    public convenience init(frame: CGRect, actions: [UIAction]) {
        self.init(items: actions)
        self.frame = frame
    }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        super.init(frame: .zero)
        setUp()
        guard coder.decode(self) else { return nil }
    }

    /// Sets the font and the colour of the titles, for the normal or the selected state.
    open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: State) {
        looks[.titleAttributes, state] = attributes
    }

    /// Returns what was set for a state.
    open func titleTextAttributes(for state: State) -> [NSAttributedString.Key: Any]? {
        looks[.titleAttributes, state]
    }

    // MARK: Segments

    /// Adds a segment with a title.
    open func insertSegment(withTitle title: String?, at segment: Int, animated: Bool) {
        insert(Segment(title: title, image: nil), at: segment, animated: animated)
    }

    /// Adds a segment with an image.
    open func insertSegment(with image: UIImage?, at segment: Int, animated: Bool) {
        insert(Segment(title: nil, image: image), at: segment, animated: animated)
    }

    /// Adds a segment that shows an action's image or title, and performs the action when it is picked.
    open func insertSegment(action: UIAction, at segment: Int, animated: Bool) {
        let new = Segment(title: action.title, image: action.image)
        new.action = action
        insert(new, at: segment, animated: animated)
    }

    /// Removes a segment.
    open func removeSegment(at segment: Int, animated: Bool) {
        guard segments.indices.contains(segment) else { return }
        let removed = segments.remove(at: segment)
        removed.removeFromSuperview()
        if picked === removed { picked = nil }
        if pressed === removed { pressed = nil }
        invalidateIntrinsicContentSize()
        rearrange(animated: animated)
    }

    /// Removes every segment.
    open func removeAllSegments() { while !segments.isEmpty { removeSegment(at: 0, animated: false) } }

    /// Gives a segment a title, in place of any image.
    open func setTitle(_ title: String?, forSegmentAt segment: Int) { change(segment) { $0.show(title, nil) } }
    /// Returns a segment's title.
    open func titleForSegment(at segment: Int) -> String? { self.segment(at: segment)?.label.text }
    /// Gives a segment an image, in place of any title.
    open func setImage(_ image: UIImage?, forSegmentAt segment: Int) { change(segment) { $0.show(nil, image) } }
    /// Returns a segment's image.
    open func imageForSegment(at segment: Int) -> UIImage? { self.segment(at: segment)?.picture.image }
    /// Sets whether a segment can be picked.
    open func setEnabled(_ enabled: Bool, forSegmentAt segment: Int) { change(segment) { $0.isEnabled = enabled } }
    /// Returns whether a segment can be picked.
    open func isEnabledForSegment(at segment: Int) -> Bool { self.segment(at: segment)?.isEnabled ?? false }
    /// Returns the width that was set for a segment, or 0.
    open func widthForSegment(at segment: Int) -> CGFloat { self.segment(at: segment)?.fixedWidth ?? 0 }
    /// Returns a segment's action.
    open func actionForSegment(at segment: Int) -> UIAction? { self.segment(at: segment)?.action }

    /// Fixes a segment's width; 0 leaves it to the control.
    open func setWidth(_ width: CGFloat, forSegmentAt segment: Int) {
        change(segment) { $0.fixedWidth = width.clamped(to: 0...1e6) }
    }

    /// Gives a segment an action, with its image or its title.
    open func setAction(_ action: UIAction, forSegmentAt segment: Int) {
        change(segment) {
            $0.action = action
            $0.show(action.title, action.image)
        }
    }

    /// Returns the segment that has an action, or `NSNotFound`.
    open func segmentIndex(identifiedBy actionIdentifier: UIAction.Identifier) -> Int {
        segments.firstIndex { $0.action?.identifier == actionIdentifier } ?? NSNotFound
    }

    /// Shifts the content of a segment.
    open func setContentOffset(_ offset: CGSize, forSegmentAt segment: Int) {
        change(segment) { $0.shift = offset.isFinite ? offset : .zero }
    }

    /// Returns that.
    open func contentOffsetForSegment(at segment: Int) -> CGSize { self.segment(at: segment)?.shift ?? .zero }

    /// Sets the image behind a segment, for the normal or the selected state.
    open func setBackgroundImage(_ backgroundImage: UIImage?, for state: State, barMetrics: UIBarMetrics) {
        looks[.background, state, variant: barMetrics.rawValue] = backgroundImage
    }

    /// Returns that.
    open func backgroundImage(for state: State, barMetrics: UIBarMetrics) -> UIImage? {
        looks.shown(.background, state, variant: barMetrics.rawValue)
    }

    /// Sets the image between segments. That for the normal states is always shown.
    open func setDividerImage(
        _ dividerImage: UIImage?, forLeftSegmentState leftState: State, rightSegmentState rightState: State,
        barMetrics: UIBarMetrics
    ) { looks[.divider, leftState.union(rightState), variant: barMetrics.rawValue] = dividerImage }

    /// Returns that.
    open func dividerImage(
        forLeftSegmentState leftState: State, rightSegmentState rightState: State, barMetrics: UIBarMetrics
    ) -> UIImage? { looks.shown(.divider, leftState.union(rightState), variant: barMetrics.rawValue) }

    /// Its segments take the focus in its place.
    open override var canBecomeFocused: Bool { false }

    // MARK: Layout

    open override var intrinsicContentSize: CGSize {
        CGSize(width: naturalWidths.reduce(0, +), height: Self.height)
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    open override func layoutSubviews() {
        let widths = naturalWidths
        let fixed = segments.reduce(0) { $0 + $1.fixedWidth }
        let stretch = max(0, bounds.width - fixed) / max(1, widths.reduce(0, +) - fixed)
        let underThumb = isSliding ? pressed : picked
        var start: CGFloat = 0
        for (segment, width) in zip(segments, widths) {
            let end = start + (segment.fixedWidth > 0 ? width : width * stretch)
            let frame = CGRect(x: start.rounded(), y: 0, width: end.rounded() - start.rounded(), height: bounds.height)
            segment.frame = mirrored(frame.offsetBy(dx: bounds.minX, dy: bounds.minY))
            segment.isPicked = segment === picked
            segment.background = backgroundImage(
                for: segment === underThumb ? .selected : .normal, barMetrics: .default)
            segment.divider = segment === segments.last ? nil : looks.shown(.divider, .normal)
            segment.apply(style(for: segment === underThumb ? .selected : .normal))
            segment.alpha = !segment.isEnabled || !isEnabled || (segment === pressed && !isSliding) ? 0.35 : 1
            start = end
        }
        track.frame = bounds
        track.isHidden = backgroundImage(for: .normal, barMetrics: .default) != nil
        layOutThumb(under: underThumb)
    }

    // MARK: Touches

    open override func point(inside point: CGPoint, with event: UIEvent?) -> Bool { isInFingerSizedBounds(point) }

    open override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
        !isRivalTap(recognizer) && !(isSliding && isRivalDrag(recognizer))
    }

    open override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        pressed = segment(under: touch)
        isSliding = pressed != nil && pressed === picked
        rearrange(animated: true)
        return true
    }

    open override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        let new = isSliding ? segment(under: touch) ?? pressed : isTouchInside ? segment(under: touch) : nil
        guard new !== pressed else { return true }
        pressed = new
        rearrange(animated: true)
        return true
    }

    open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
        let chosen = pressed
        cancelTracking(with: event)
        if let chosen { pick(chosen) }
    }

    open override func cancelTracking(with event: UIEvent?) {
        pressed = nil
        isSliding = false
        rearrange(animated: true)
    }

    override func stateDidChange() { contentDidChange() }

    func pick(_ segment: Segment) {
        guard segment !== picked else { return }
        picked = segment
        if !isMomentary { rearrange(animated: true) }
        segment.action?.perform(from: self)
        sendActions(for: [.valueChanged, .primaryActionTriggered])
        if isMomentary { picked = nil }
    }

    private func segment(at index: Int) -> Segment? { segments.indices.contains(index) ? segments[index] : nil }

    private func segment(under touch: UITouch) -> Segment? {
        let x = touch.location(in: self).x.clamped(to: bounds.minX...max(bounds.minX, bounds.maxX - 1))
        return segments.first { $0.isEnabled && $0.frame.minX <= x && x < $0.frame.maxX }
    }

    private func style(for state: State) -> TitleStyle {
        let usual = UIFont.systemFont(ofSize: 13, weight: state == .selected ? .semibold : .regular)
        return TitleStyle(titleTextAttributes(for: state)).over(TitleStyle(titleTextAttributes(for: .normal))).over(
            TitleStyle(font: usual, color: .label))
    }

    private var naturalWidths: [CGFloat] {
        let needed = segments.map { $0.neededWidth(in: style(for: .selected)) }
        let widest = needed.max() ?? 0
        return zip(segments, needed).map {
            $0.fixedWidth > 0 ? $0.fixedWidth : apportionsSegmentWidthsByContent ? $1 : widest
        }
    }

    private func layOutThumb(under segment: Segment?) {
        thumb.backgroundColor = selectedSegmentTintColor ?? .pair(0xffffff, 0x636366)
        let wasHidden = thumb.isHidden
        thumb.isHidden = segment == nil
        guard let segment else { return }
        let inset = Self.inset + (isSliding ? 1 : 0)
        let frame = segment.frame.insetBy(dx: inset, dy: inset)
        if wasHidden { Transaction.withoutAnimation { thumb.frame = frame } } else { thumb.frame = frame }
    }

    private func insert(_ segment: Segment, at index: Int, animated: Bool) {
        segments.insert(segment, at: max(0, min(index, segments.count)))
        addPart(segment)
        invalidateIntrinsicContentSize()
        rearrange(animated: animated)
    }

    private func change(_ index: Int, _ change: (Segment) -> Void) {
        segment(at: index).map(change)
        contentDidChange()
    }

    private func contentDidChange() {
        invalidateIntrinsicContentSize()
        setNeedsLayout()
    }

    private func setUp() {
        track.backgroundColor = .tertiarySystemFill
        track.layer.cornerRadius = 9
        thumb.layer.cornerRadius = 7
        thumb.layer.shadowOpacity = 0.15
        thumb.layer.shadowRadius = 2
        thumb.layer.shadowOffset = CGSize(width: 0, height: 1)
    }
}

extension UISegmentedControl: BaselineProviding {
    var baselines: (share: CGFloat, first: CGFloat, last: CGFloat) {
        let font = titleTextAttributes(for: .normal)?[.font] as? UIFont ?? .systemFont(ofSize: 13)
        let offset = font.ascender - font.lineHeight / 2
        return (0.5, offset, offset)
    }
}
