/// A window onto content larger than itself, which fingers, a wheel or a touchpad scroll and zoom.
open class UIScrollView: UIView {
    /// The share of its speed that coasting content keeps each millisecond.
    public struct DecelerationRate: Hashable, Sendable {
        /// The share, a little under 1.
        public let rawValue: CGFloat

        /// Makes a rate.
        public init(rawValue: CGFloat) { self.rawValue = rawValue }

        /// The usual rate, and one that stops sooner.
        public static let normal = Self(rawValue: 0.998), fast = Self(rawValue: 0.99)
    }

    /// Whether the safe area adds to the content inset.
    public enum ContentInsetAdjustmentBehavior: Int, Sendable { case automatic, scrollableAxes, never, always }

    /// The colour of the scroll indicators: a grey that shows on anything, black, or white.
    public enum IndicatorStyle: Int, Sendable { case `default`, black, white }

    /// What a drag does to the keyboard: nothing, put it away at once, or pull it down once the finger has reached it.
    public enum KeyboardDismissMode: Int, Sendable {
        case none, onDrag, interactive, onDragWithAccessory, interactiveWithAccessory

        var isInteractive: Bool { self == .interactive || self == .interactiveWithAccessory }
    }

    /// Whether the safe area adds to the content inset.
    open var contentInsetAdjustmentBehavior = ContentInsetAdjustmentBehavior.automatic {
        didSet {
            adjustInset()
            announceChange()
        }
    }
    /// Hears of scrolling and zooming, and says what to zoom.
    open weak var delegate: (any UIScrollViewDelegate)? { didSet { announceChange() } }
    /// The size of what can be scrolled to.
    open var contentSize = CGSize.zero {
        didSet {
            if contentSize.width.isNaN || contentSize.height.isNaN { contentSize = oldValue }
            if contentSize != oldValue { adjustInset() }
            announceChange()
        }
    }
    /// Extra room around the content.
    open var contentInset = UIEdgeInsets.zero {
        didSet {
            if !contentInset.isFinite { contentInset = oldValue }
            adjustInset()
            announceChange()
        }
    }
    /// The content inset, with the safe area and a refresh control that is refreshing.
    open internal(set) var adjustedContentInset = UIEdgeInsets.zero
    /// How much of the bottom a keyboard covers. An app that sets `contentInset` for it gets no more than that.
    final var keyboardInset: CGFloat = 0 { didSet { if keyboardInset != oldValue { adjustInset() } } }
    /// Whether a drag puts the keyboard away.
    open var keyboardDismissMode = KeyboardDismissMode.none { didSet { announceChange() } }
    /// What the user pulls down from above the content to ask for fresh content.
    open var refreshControl: UIRefreshControl? {
        didSet {
            defer { announceChange() }
            guard refreshControl !== oldValue else { return }
            if oldValue?.superview === self { oldValue?.removeFromSuperview() }
            if let refreshControl, refreshControl.superview !== self { insertSubview(refreshControl, at: 0) }
            adjustInset()
        }
    }
    /// Whether the Home key, or a tap on our title bar, scrolls to the top.
    open var scrollsToTop = true { didSet { announceChange() } }
    /// Whether the user can scroll.
    open var isScrollEnabled = true {
        didSet {
            panGestureRecognizer.isEnabled = isScrollEnabled
            announceChange()
        }
    }
    /// Whether scrolling stops at multiples of the view's size.
    open var isPagingEnabled = false { didSet { announceChange() } }
    /// Whether a drag that starts along one axis stays on it.
    open var isDirectionalLockEnabled = false { didSet { announceChange() } }
    /// Whether the content can be pulled past its ends.
    open var bounces: Bool {
        get { bouncesHorizontally || bouncesVertically }
        set {
            bouncesHorizontally = newValue
            bouncesVertically = newValue
            announceChange()
        }
    }
    /// Whether it can be pulled past its left and right ends.
    open var bouncesHorizontally = true { didSet { announceChange() } }
    /// Whether it can be pulled past its top and bottom.
    open var bouncesVertically = true { didSet { announceChange() } }
    /// Whether it can be pulled up and down even if it fits.
    open var alwaysBounceVertical = false { didSet { announceChange() } }
    /// Whether it can be pulled sideways even if it fits.
    open var alwaysBounceHorizontal = false { didSet { announceChange() } }
    /// How quickly coasting content slows.
    open var decelerationRate = DecelerationRate.normal { didSet { announceChange() } }
    /// Whether a bar shows how far down the content is while it moves.
    open var showsVerticalScrollIndicator = true { didSet { announceChange() } }
    /// Whether a bar shows how far across the content is while it moves.
    open var showsHorizontalScrollIndicator = true { didSet { announceChange() } }
    /// The colour of the bars.
    open var indicatorStyle = IndicatorStyle.default { didSet { announceChange() } }
    /// How far the upright bar keeps from the edges.
    open var verticalScrollIndicatorInsets = UIEdgeInsets.zero { didSet { announceChange() } }
    /// How far the level bar keeps from the edges.
    open var horizontalScrollIndicatorInsets = UIEdgeInsets.zero { didSet { announceChange() } }
    /// Sets how far both bars keep from the edges.
    open var scrollIndicatorInsets: UIEdgeInsets {
        get { verticalScrollIndicatorInsets }
        set {
            verticalScrollIndicatorInsets = newValue
            horizontalScrollIndicatorInsets = newValue
            announceChange()
        }
    }

    /// Whether the bars keep clear of the safe area, as they always do here.
    open var automaticallyAdjustsScrollIndicatorInsets = true { didSet { announceChange() } }

    /// Whether a television shows an index while it scrolls. An iPad never does.
    open var indexDisplayMode = IndexDisplayMode.automatic { didSet { announceChange() } }

    /// When a television shows an index.
    public enum IndexDisplayMode: Int, Sendable { case automatic, alwaysHidden }

    /// Whether the content hears of a touch only after a moment without a drag.
    open var delaysContentTouches = true { didSet { announceChange() } }
    /// Whether a drag can take a touch from the content.
    open var canCancelContentTouches = true { didSet { announceChange() } }
    /// The least zoom scale.
    open var minimumZoomScale: CGFloat = 1 {
        didSet {
            if minimumZoomScale.isNaN { minimumZoomScale = oldValue }
            announceChange()
        }
    }
    /// The greatest zoom scale.
    open var maximumZoomScale: CGFloat = 1 {
        didSet {
            if maximumZoomScale.isNaN { maximumZoomScale = oldValue }
            announceChange()
        }
    }
    /// Whether a pinch can go past the limits, and springs back.
    open var bouncesZoom = true { didSet { announceChange() } }

    /// What can be scrolled to. Constraints to it decide `contentSize`.
    open var contentLayoutGuide: UILayoutGuide { layoutGuide(for: .content) }
    /// What is in sight. What is constrained to it does not scroll.
    open var frameLayoutGuide: UILayoutGuide { layoutGuide(for: .frame) }

    /// The recognizer that scrolls.
    open var panGestureRecognizer: UIPanGestureRecognizer { pan }
    /// The recognizer that zooms; nil while the limits allow no zooming.
    open var pinchGestureRecognizer: UIPinchGestureRecognizer? { minimumZoomScale < maximumZoomScale ? pinch : nil }
    /// Whether a finger is on the view, whether or not it drags.
    open var isTracking: Bool { !touchesInside.isEmpty }
    /// Whether the user is dragging.
    open internal(set) var isDragging = false
    /// Whether the content is coasting.
    open var isDecelerating: Bool { coast != nil }
    /// Whether it is on its way to an offset that was set with animation.
    open internal(set) var isScrollAnimating = false
    /// Whether the user is pinching.
    open var isZooming: Bool { pinchGrip != nil }
    /// Whether it is springing back after a pinch past the limits.
    open var isZoomBouncing: Bool { zoomBounce != nil }
    /// Whether it is on its way to a scale that was set with animation.
    open internal(set) var isZoomAnimating = false

    /// How much of the top inset a large title gives up as the content scrolls under it.
    final var collapsibleInset: CGFloat = 0 { didSet { if collapsibleInset != oldValue { setNeedsLayout() } } }
    /// For a bar that changes as content scrolls under it.
    final var scrollObserver: (() -> Void)?
    /// For a layout with a say in where a drag comes to rest, given the offset and the velocity.
    final var restingOffsetChooser: ((CGPoint, CGPoint) -> CGPoint)?
    final let indicators = ScrollIndicators()
    final let pan = ScrollPanRecognizer()
    final let pinch = ScrollPinchRecognizer()
    final var touchesInside: [UITouch] = []
    /// Takes from a movement what lies along a locked axis.
    final var dragFreedom = CGAffineTransform.identity
    final var pinchGrip: PinchGrip?
    final var coast: Coast?
    /// Set from when a touch cuts coasting short until something takes over.
    final var caught: Catch?
    final weak var catcher: UITouch?
    final var motion: CADisplayLink?
    final var zoomBounce: CADisplayLink?

    /// Makes a scroll view that clips its content.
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

    /// The point of the content that is at the top left corner.
    open var contentOffset: CGPoint {
        get { bounds.origin }
        set {
            if newValue.isFinite, newValue != bounds.origin { bounds.origin = newValue }
            announceChange()
        }
    }

    open override var bounds: CGRect {
        didSet {
            if bounds != oldValue { refreshControl?.follow(self) }
            if bounds.origin != oldValue.origin {
                scrollObserver?()
                delegate?.scrollViewDidScroll(self)
            }
            if bounds.size != oldValue.size { adjustInset() }
        }
    }

    /// How much the delegate's view for zooming is scaled.
    open var zoomScale: CGFloat {
        get { delegate?.viewForZooming(in: self)?.transform.a ?? 1 }
        set {
            setZoomScale(newValue, animated: false)
            announceChange()
        }
    }

    /// Scrolls to an offset, and stops any coasting.
    open func setContentOffset(_ offset: CGPoint, animated: Bool) {
        guard offset.isFinite else { return }
        if isDecelerating { indicators.fade() }
        stopMoving()
        if animated {
            ease(to: offset) { [unowned self] in delegate?.scrollViewDidEndScrollingAnimation(self) }
        } else {
            contentOffset = offset
        }
    }

    /// Scrolls no further than is needed to show `rect`.
    open func scrollRectToVisible(_ rect: CGRect, animated: Bool) {
        let insets = adjustedContentInset
        let visible = bounds.inset(by: insets)
        let target = CGPoint(
            x: min(max(visible.minX, rect.maxX - visible.width), rect.minX) - insets.left,
            y: min(max(visible.minY, rect.maxY - visible.height), rect.minY) - insets.top)
        if clamped(target) != contentOffset { setContentOffset(clamped(target), animated: animated) }
    }

    /// Zooms about the middle of the view.
    open func setZoomScale(_ scale: CGFloat, animated: Bool) {
        guard let view = delegate?.viewForZooming(in: self) else { return }
        zoom(view, to: scale, centering: view.convert(bounds.middle, from: self), animated: animated)
    }

    /// Zooms so that `rect`, in the coordinates of the view for zooming, fills the scroll view.
    open func zoom(to rect: CGRect, animated: Bool) {
        guard let view = delegate?.viewForZooming(in: self) else { return }
        zoom(
            view, to: min(bounds.width / rect.width, bounds.height / rect.height), centering: rect.middle,
            animated: animated)
    }

    /// Ends any drag, coast, pinch or animation, and leaves the content within its limits.
    open func stopScrollingAndZooming() {
        for recognizer in [pan, pinch] where recognizer.isEnabled {
            recognizer.isEnabled = false
            recognizer.isEnabled = true
        }
        setZoomScale(zoomScale, animated: false)
        setContentOffset(clamped(contentOffset), animated: false)
    }

    /// `adjustedContentInset` has changed.
    open func adjustedContentInsetDidChange() {}

    /// Shows the scroll indicators for a moment.
    open func flashScrollIndicators() {
        indicators.show(in: self)
        indicators.fade()
    }

    /// Shows the scroll indicators while a closure scrolls.
    open func withScrollIndicatorsShown(forContentOffsetChanges changes: () -> Void) {
        changes()
        flashScrollIndicators()
    }

    /// Returns whether `view`, which is in the content, is to hear of touches that came down on it.
    open func touchesShouldBegin(_ touches: Set<UITouch>, with event: UIEvent?, in view: UIView) -> Bool { true }

    /// Returns whether a drag may take a touch that `view` has already heard of; by default, unless it is a control.
    open func touchesShouldCancel(in view: UIView) -> Bool { !(view is UIControl) }

    open override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
        if recognizer === pinch { return pinchGestureRecognizer != nil && delegate?.viewForZooming(in: self) != nil }
        guard recognizer === panGestureRecognizer else { return true }
        let holders = recognizer.viewsTrackingItsTouches.filter { $0 !== self }
        return holders.allSatisfy { canCancelContentTouches && touchesShouldCancel(in: $0) }
    }

    private func setUp() {
        clipsToBounds = true
        panGestureRecognizer.allowedScrollTypesMask = .all
        panGestureRecognizer.addTarget(self, action: Selector { (target: Self) in target.follow(pan:) })
        pinch.addTarget(self, action: Selector { (target: Self) in target.follow(pinch:) })
        // A finger that rests would otherwise hold back the end of another's tap.
        pan.delaysTouchesEnded = false
        pinch.delaysTouchesEnded = false
        gestureRecognizers = [pan, pinch]
    }

    /// Whether a drag sideways goes to a scroll view around this one when this one is at its end.
    open var transfersHorizontalScrollingToParent = true { didSet { announceChange() } }

    /// The same for a drag up or down.
    open var transfersVerticalScrollingToParent = true { didSet { announceChange() } }

    /// Whether the arrow keys, Page Up and Page Down scroll it when nothing else takes them.
    open var allowsKeyboardScrolling = true { didSet { announceChange() } }

    /// Where content that is smaller than the view lies in it, in fractions of the spare room.
    open var contentAlignmentPoint = CGPoint.zero {
        didSet {
            adjustInset()
            announceChange()
        }
    }
}
