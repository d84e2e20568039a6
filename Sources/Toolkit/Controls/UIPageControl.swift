/// A row of dots, one for each page. A tap to either side of the current dot turns one page, and a drag scrubs.
open class UIPageControl: UIControl {
    /// When there is a plate behind the dots.
    public enum BackgroundStyle: Int, Sendable {
        /// While a finger is on the control.
        case automatic
        /// Always.
        case prominent
        /// Never.
        case minimal
    }

    /// How the user is changing the page.
    public enum InteractionState: Int, Sendable { case none, discrete, continuous }

    /// The way that the pages run.
    public enum Direction: Int, Sendable { case natural, leftToRight, rightToLeft, topToBottom, bottomToTop }

    private static let pitch: CGFloat = 18
    private static let dotSize: CGFloat = 8
    private static let plateThickness: CGFloat = 26
    /// Between each end of the plate and the room of the nearest dot.
    private static let margin: CGFloat = 6

    /// How many pages there are.
    open var numberOfPages = 0 {
        didSet {
            numberOfPages = max(0, numberOfPages)
            page = pinned(page)
            invalidateIntrinsicContentSize()
            announceChange()
        }
    }
    /// The page that is shown, from 0. Setting it tells no target.
    open var currentPage: Int {
        get { page }
        set {
            page = pinned(newValue)
            announceChange()
        }
    }
    /// Whether nothing shows while there is only one page.
    open var hidesForSinglePage = false {
        didSet {
            setNeedsDisplay()
            announceChange()
        }
    }
    /// The colour of the other pages' dots; if nil, a faint white.
    open var pageIndicatorTintColor: UIColor? {
        didSet {
            setNeedsDisplay()
            announceChange()
        }
    }
    /// The colour of the current page's dot; if nil, white.
    open var currentPageIndicatorTintColor: UIColor? {
        didSet {
            setNeedsDisplay()
            announceChange()
        }
    }
    /// An image to show in place of each dot.
    open var preferredIndicatorImage: UIImage? {
        didSet {
            setNeedsDisplay()
            announceChange()
        }
    }
    /// An image to show in place of the current page's dot.
    open var preferredCurrentPageIndicatorImage: UIImage? {
        didSet {
            setNeedsDisplay()
            announceChange()
        }
    }
    /// When there is a plate behind the dots.
    open var backgroundStyle = BackgroundStyle.automatic {
        didSet {
            setNeedsDisplay()
            announceChange()
        }
    }
    /// The way that the pages run.
    open var direction = Direction.natural {
        didSet {
            setNeedsDisplay()
            announceChange()
        }
    }
    /// Whether a drag scrubs through the pages.
    open var allowsContinuousInteraction = true { didSet { announceChange() } }
    /// How the user is changing the page.
    open private(set) var interactionState = InteractionState.none

    private var page = 0 { didSet { setNeedsDisplay() } }
    private var images: [Int: UIImage] = [:]
    private var currentImages: [Int: UIImage] = [:]
    /// How far along the row the finger came down, and the page then.
    private var grip = (place: CGFloat(0), page: 0)

    /// Returns the image that was set for one page's dot.
    open func indicatorImage(forPage page: Int) -> UIImage? { images[page] }

    /// Sets the image for one page's dot.
    open func setIndicatorImage(_ image: UIImage?, forPage page: Int) {
        images[page] = image
        setNeedsDisplay()
    }

    /// Returns the image that was set for one page's dot while that is current.
    open func currentPageIndicatorImage(forPage page: Int) -> UIImage? { currentImages[page] }

    /// Sets the image for one page's dot while that is current.
    open func setCurrentPageIndicatorImage(_ image: UIImage?, forPage page: Int) {
        currentImages[page] = image
        setNeedsDisplay()
    }

    /// Returns the least size that shows so many dots.
    open func size(forNumberOfPages pageCount: Int) -> CGSize {
        let length = CGFloat(max(0, pageCount)) * Self.pitch + 2 * Self.margin
        return isUpright
            ? CGSize(width: Self.plateThickness, height: length) : CGSize(width: length, height: Self.plateThickness)
    }

    open override func accessibilityIncrement() { turn(from: currentPage, by: 1) }
    open override func accessibilityDecrement() { turn(from: currentPage, by: -1) }

    open override var intrinsicContentSize: CGSize { size(forNumberOfPages: numberOfPages) }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { self.size(forNumberOfPages: numberOfPages) }

    open override func draw(_ rect: CGRect) {
        guard isShowing else { return }
        let shown = shownPages
        if backgroundStyle == .prominent || (backgroundStyle == .automatic && isTracking) {
            UIColor(white: 0.5, alpha: 0.35).setFill()
            let plate = CGRect(center: bounds.middle, size: size(forNumberOfPages: shown.count))
            UIBezierPath(roundedRect: plate, cornerRadius: Self.plateThickness / 2).fill()
        }
        for page in shown {
            let hasMoreBeyond = (page == shown.first && page > 0) || (page == shown.last && page < numberOfPages - 1)
            drawDot(of: page, scale: hasMoreBeyond && page != currentPage ? 0.5 : 1)
        }
    }

    open override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
        isShowing && isInFingerSizedBounds(point)
    }

    open override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
        !isRivalTap(recognizer)
    }

    open override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        grip = (place(of: touch), currentPage)
        return true
    }

    open override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        let drag = place(of: touch) - grip.place
        if allowsContinuousInteraction, abs(drag) >= Threshold.panDistance { interactionState = .continuous }
        if interactionState == .continuous {
            turn(from: grip.page, by: Int((drag / Self.pitch).rounded().clamped(to: -1e6...1e6)))
        }
        return true
    }

    open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
        if interactionState == .none, isTouchInside {
            interactionState = .discrete
            turn(from: currentPage, by: grip.place < place(ofPage: currentPage) ? -1 : 1)
        }
        interactionState = .none
    }

    open override func cancelTracking(with event: UIEvent?) { interactionState = .none }

    override func stateDidChange() { setNeedsDisplay() }

    private var isShowing: Bool { numberOfPages > (hidesForSinglePage ? 1 : 0) }
    private var isUpright: Bool { direction == .topToBottom || direction == .bottomToTop }

    /// A step of one point towards the later pages.
    private var heading: CGPoint {
        switch direction {
        case .natural: CGPoint(x: readsFromRight ? -1 : 1, y: 0)
        case .leftToRight: CGPoint(x: 1, y: 0)
        case .rightToLeft: CGPoint(x: -1, y: 0)
        case .topToBottom: CGPoint(x: 0, y: 1)
        case .bottomToTop: CGPoint(x: 0, y: -1)
        }
    }

    /// As many as fit, around the current one.
    private var shownPages: Range<Int> {
        let room = (isUpright ? bounds.height : bounds.width) - 2 * Self.margin
        let count = min(numberOfPages, Int((room / Self.pitch).clamped(to: 1...1000)))
        let first = min(max(0, currentPage - count / 2), numberOfPages - count)
        return first..<first + count
    }

    private func pinned(_ page: Int) -> Int { max(0, min(page, numberOfPages - 1)) }

    /// Places are measured along the row, from its middle.
    private func place(ofPage page: Int) -> CGFloat {
        let shown = shownPages
        return (CGFloat(page - shown.lowerBound) - CGFloat(shown.count - 1) / 2) * Self.pitch
    }

    private func place(of touch: UITouch) -> CGFloat {
        let offset = touch.location(in: self) - bounds.middle
        return offset.x * heading.x + offset.y * heading.y
    }

    private func turn(from start: Int, by count: Int) {
        let new = pinned(start + min(count, numberOfPages - start))
        guard new != currentPage else { return }
        currentPage = new
        sendActions(for: [.valueChanged, .primaryActionTriggered])
    }

    private func drawDot(of page: Int, scale: CGFloat) {
        let isCurrent = page == currentPage
        let color =
            isCurrent
            ? currentPageIndicatorTintColor ?? .white : pageIndicatorTintColor ?? UIColor(white: 1, alpha: 0.45)
        let image =
            (isCurrent ? currentImages[page] ?? preferredCurrentPageIndicatorImage : nil) ?? images[page]
            ?? preferredIndicatorImage
        let size = image?.size ?? CGSize(width: Self.dotSize, height: Self.dotSize)
        let frame = CGRect(
            center: bounds.middle + heading * place(ofPage: page),
            size: CGSize(width: size.width * scale, height: size.height * scale))
        if let image { return image.withTintColor(color).draw(in: frame) }
        color.setFill()
        UIBezierPath(ovalIn: frame).fill()
    }
}
