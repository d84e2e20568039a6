/// Screens that the user pages through. With the style `pageCurl` they slide too.
open class UIPageViewController: UIViewController {
    /// How a page turns.
    public enum TransitionStyle: Int, Sendable { case pageCurl, scroll }

    /// The way in which the pages follow one another.
    public enum NavigationOrientation: Int, Sendable { case horizontal, vertical }

    /// Whether a page comes from after the present one, or from before it.
    public enum NavigationDirection: Int, Sendable { case forward, reverse }

    /// Where the pages are bound. With `mid`, two are shown side by side.
    public enum SpineLocation: Int, Sendable { case none, min, mid, max }

    /// A key of the options.
    public struct OptionsKey: Hashable, RawRepresentable, Sendable {
        /// The name.
        public let rawValue: String

        /// Makes a name.
        public init(rawValue: String) { self.rawValue = rawValue }

        /// Makes a name.
        public init(_ rawValue: String) { self.rawValue = rawValue }

        /// For the points between two pages, and for a `SpineLocation` or its raw value.
        public static let interPageSpacing = Self("interPageSpacing"), spineLocation = Self("spineLocation")
    }

    /// What a storyboard says of a controller before it is made. It is not for your own use.
    public typealias Settings = (style: TransitionStyle, orientation: NavigationOrientation, options: [OptionsKey: Any])

    /// Supplies the pages. Without one, the user cannot turn them.
    open weak var dataSource: (any UIPageViewControllerDataSource)? {
        didSet {
            pager.forgetNeighbours()
            showDots()
            announceChange()
        }
    }

    /// Hears of the pages that the user turns.
    open weak var delegate: (any UIPageViewControllerDelegate)? { didSet { announceChange() } }

    /// How a page turns.
    open var transitionStyle: TransitionStyle { settings.style }

    /// The way in which the pages follow one another.
    open var navigationOrientation: NavigationOrientation { settings.orientation }

    /// Whether a curling page would have a back. None curls.
    open var isDoubleSided = false { didSet { announceChange() } }

    /// None, as for the style `scroll`: a scroll view has them.
    open var gestureRecognizers: [UIGestureRecognizer] { [] }

    /// The page that is shown, or the two.
    open var viewControllers: [UIViewController]? { pager.current }

    /// Where the pages are bound.
    open var spineLocation: SpineLocation {
        let given = settings.options[.spineLocation]
        return given as? SpineLocation ?? (given as? NSNumber).flatMap { SpineLocation(rawValue: $0.intValue) }
            ?? (transitionStyle == .scroll ? .none : .min)
    }

    let dots = UIPageControl()

    private var settings: Settings = (.pageCurl, .horizontal, [:])
    private lazy var pager = Pager(
        of: self, spacing: ((settings.options[.interPageSpacing] as? NSNumber)?.doubleValue ?? 0).clamped(to: 0...1e4))

    /// Makes a controller with no page.
    public init(
        transitionStyle style: TransitionStyle, navigationOrientation: NavigationOrientation,
        options: [OptionsKey: Any]? = nil
    ) {
        settings = (style, navigationOrientation, options ?? [:])
        super.init(nibName: nil, bundle: nil)
    }

    /// Makes a controller with no page.
    public convenience init() { self.init(transitionStyle: .pageCurl, navigationOrientation: .horizontal) }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        if let given = coder.argument(Settings.self) { settings = given }
        super.init(nibName: nil, bundle: nil)
        guard coder.decode(self) else { return nil }
    }

    /// Shows a page, or two, without telling the delegate.
    open func setViewControllers(
        _ viewControllers: [UIViewController]?, direction: NavigationDirection, animated: Bool,
        completion: ((Bool) -> Void)? = nil
    ) {
        loadViewIfNeeded()
        pager.show(
            viewControllers ?? [], step: direction == .forward ? 1 : -1,
            animated: animated && UIView.areAnimationsEnabled && view.window != nil, completion: completion)
        showDots()
    }

    open override func loadView() {
        let container = ContainerView(frame: UIScreen.main.bounds)
        container.clipsToBounds = true
        container.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        container.onLayout = { [weak self] in self?.layOut() }
        container.addPart(pager.scroller)
        container.addPart(dots)
        dots.allowsContinuousInteraction = false
        dots.isHidden = true
        dots.addAction(
            UIAction { [weak self] _ in self?.pager.turn(toDot: self?.dots.currentPage ?? 0) }, for: .valueChanged)
        view = container
        layOut()
    }

    private func showDots() {
        guard transitionStyle == .scroll, navigationOrientation == .horizontal, !pager.current.isEmpty else { return }
        dots.numberOfPages = dataSource?.presentationCount(for: self) ?? 0
        dots.currentPage = dots.numberOfPages > 0 ? dataSource?.presentationIndex(for: self) ?? 0 : 0
        dots.isHidden = dots.numberOfPages == 0
        pager.dot = dots.currentPage
        viewIfLoaded?.setNeedsLayout()
    }

    private func layOut() {
        let (strip, area) = view.bounds.divided(
            atDistance: dots.isHidden ? 0 : 37 + view.safeAreaInsets.bottom, from: .maxYEdge)
        dots.frame = strip.divided(atDistance: 37, from: .minYEdge).slice
        pager.layOut(in: area)
    }
}
