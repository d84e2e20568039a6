/// A list beside its detail, in two or three columns. In a narrow window they become one navigation stack.
open class UISplitViewController: UIViewController {
    /// How many columns there are. With no style there are two, which get no bars of their own.
    public enum Style: Int, Sendable { case unspecified, doubleColumn, tripleColumn }

    /// The columns, and what stands in for them all in a narrow window.
    public enum Column: Int, Sendable { case primary, supplementary, secondary, compact }

    /// Which columns are shown with the secondary one, and how.
    public enum DisplayMode: Int, Sendable {
        case automatic, secondaryOnly, oneBesideSecondary, oneOverSecondary, twoBesideSecondary, twoOverSecondary,
            twoDisplaceSecondary
        /// The older names of the modes with two columns.
        public static let primaryHidden = secondaryOnly, allVisible = oneBesideSecondary,
            primaryOverlay = oneOverSecondary
        var sideCount: Int {
            self == .secondaryOnly ? 0 : self == .oneBesideSecondary || self == .oneOverSecondary ? 1 : 2
        }
    }

    /// Whether columns take room from the secondary one, cover it, or push it away.
    public enum SplitBehavior: Int, Sendable { case automatic, tile, overlay, displace }

    /// The side of the primary column.
    public enum PrimaryEdge: Int, Sendable { case leading, trailing }

    /// What lies behind the primary column on a Mac.
    public enum BackgroundStyle: Int, Sendable { case none, sidebar }

    /// When the bars have a button that shows and hides columns.
    public enum DisplayModeButtonVisibility: Int, Sendable { case automatic, never, always }

    /// A width that is left to the split view.
    public nonisolated static let automaticDimension = -CGFloat(Float.greatestFiniteMagnitude)

    private static let usualColumnWidth: CGFloat = 320

    /// How many columns there are.
    open private(set) var style = Style.unspecified

    /// Has a say in the arrangement.
    open weak var delegate: (any UISplitViewControllerDelegate)? { didSet { announceChange() } }

    /// The columns to show. By default, a window that is wider than tall has one beside the secondary.
    open var preferredDisplayMode = DisplayMode.automatic {
        didSet {
            chosenMode = nil
            rearrange()
            announceChange()
        }
    }

    /// How they are to get their room.
    open var preferredSplitBehavior = SplitBehavior.automatic {
        didSet {
            rearrange()
            announceChange()
        }
    }

    /// The side of the primary column.
    open var primaryEdge = PrimaryEdge.leading {
        didSet {
            rearrange()
            announceChange()
        }
    }

    /// Whether the user can show and hide columns, by a swipe from the edge or by a button.
    open var presentsWithGesture = true {
        didSet {
            rearrange()
            announceChange()
        }
    }

    /// When a split view with a style has that button.
    open var displayModeButtonVisibility = DisplayModeButtonVisibility.automatic {
        didSet {
            rearrange()
            announceChange()
        }
    }

    /// Ignored, as on an iPad.
    open var primaryBackgroundStyle = BackgroundStyle.none { didSet { announceChange() } }

    /// The width of the primary column.
    open var preferredPrimaryColumnWidth = automaticDimension {
        didSet {
            rearrange()
            announceChange()
        }
    }

    /// That width as a share of the whole.
    open var preferredPrimaryColumnWidthFraction = automaticDimension {
        didSet {
            rearrange()
            announceChange()
        }
    }

    /// Its least width.
    open var minimumPrimaryColumnWidth = automaticDimension {
        didSet {
            rearrange()
            announceChange()
        }
    }

    /// Its greatest width.
    open var maximumPrimaryColumnWidth = automaticDimension {
        didSet {
            rearrange()
            announceChange()
        }
    }

    /// The width that it has.
    open var primaryColumnWidth: CGFloat {
        width(
            preferredPrimaryColumnWidth, share: preferredPrimaryColumnWidthFraction, least: minimumPrimaryColumnWidth,
            greatest: maximumPrimaryColumnWidth)
    }

    /// The width of the supplementary column.
    open var preferredSupplementaryColumnWidth = automaticDimension {
        didSet {
            rearrange()
            announceChange()
        }
    }

    /// That width as a share of the whole.
    open var preferredSupplementaryColumnWidthFraction = automaticDimension {
        didSet {
            rearrange()
            announceChange()
        }
    }

    /// Its least width.
    open var minimumSupplementaryColumnWidth = automaticDimension {
        didSet {
            rearrange()
            announceChange()
        }
    }

    /// Its greatest width.
    open var maximumSupplementaryColumnWidth = automaticDimension {
        didSet {
            rearrange()
            announceChange()
        }
    }

    /// The width that it has.
    open var supplementaryColumnWidth: CGFloat {
        width(
            preferredSupplementaryColumnWidth, share: preferredSupplementaryColumnWidthFraction,
            least: minimumSupplementaryColumnWidth, greatest: maximumSupplementaryColumnWidth)
    }

    /// Whether the window is narrow, so that one column is shown at a time.
    open var isCollapsed: Bool { columns.sole != nil }

    /// A button that shows and hides columns, for a split view with no style.
    open private(set) lazy var displayModeButtonItem = makeButton()

    private lazy var columns = SplitColumns(of: self)
    private lazy var ownButton = makeButton()

    /// What the user has asked for, until the window turns.
    private var chosenMode: DisplayMode?
    private var shownMode: DisplayMode?
    private var wasWide: Bool?

    /// Makes an empty split view with a style.
    public init(style: Style) {
        self.style = style
        super.init(nibName: nil, bundle: nil)
    }

    /// Makes an empty split view with no style.
    public override init(nibName: String?, bundle: Bundle?) { super.init(nibName: nibName, bundle: bundle) }

    /// Makes an empty split view with no style.
    public convenience init() { self.init(nibName: nil, bundle: nil) }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        style = coder.argument(Style.self) ?? .unspecified
        super.init(nibName: nil, bundle: nil)
        guard coder.decode(self) else { return nil }
    }

    /// The controllers of the columns; while it is narrow, only of the one.
    open var viewControllers: [UIViewController] {
        get {
            (columns.sole.map { [$0] } ?? sides + [.secondary]).compactMap {
                (style == .unspecified ? columns.shown : columns.given)[$0]
            }
        }
        set {
            for (index, column) in (sides + [.secondary]).enumerated() {
                setViewController(newValue.dropFirst(index).first, for: column)
            }
            announceChange()
        }
    }

    /// Which columns are shown now.
    open var displayMode: DisplayMode {
        guard !isCollapsed else { return .oneBesideSecondary }
        let usual: DisplayMode = isWide && preferredSplitBehavior != .overlay ? .oneBesideSecondary : .secondaryOnly
        let mode = chosenMode ?? (preferredDisplayMode == .automatic ? usual : preferredDisplayMode)
        return mode.sideCount <= sides.count
            ? mode : mode == .twoOverSecondary ? .oneOverSecondary : .oneBesideSecondary
    }

    /// How they get their room.
    open var splitBehavior: SplitBehavior {
        guard preferredSplitBehavior == .automatic else { return preferredSplitBehavior }
        if [.oneBesideSecondary, .twoBesideSecondary].contains(preferredDisplayMode) { return .tile }
        return !isWide || [.oneOverSecondary, .twoOverSecondary].contains(preferredDisplayMode)
            ? .overlay : style == .tripleColumn ? .displace : .tile
    }

    /// Returns the controller of a column.
    open func viewController(for column: Column) -> UIViewController? { columns.given[column] }

    /// Sets the controller of a column. With a style, one that is no container is put in a navigation controller.
    open func setViewController(_ vc: UIViewController?, for column: Column) {
        columns.set(vc, for: column)
        viewIfLoaded?.setNeedsLayout()
    }

    /// Brings a column into sight.
    open func show(_ column: Column) {
        guard !isCollapsed else { return columns.bringToTop(column) }
        if let index = sides.firstIndex(of: column) {
            choose(sideCount: max(displayMode.sideCount, sides.count - index))
        } else if splitBehavior == .overlay {
            choose(sideCount: 0)
        }
    }

    /// Takes a column, and any before it, out of sight.
    open func hide(_ column: Column) {
        if let index = sides.firstIndex(of: column), !isCollapsed {
            choose(sideCount: min(displayMode.sideCount, sides.count - index - 1))
        }
    }

    open override func showDetailViewController(_ vc: UIViewController, sender: Any?) {
        guard delegate?.splitViewController(self, showDetail: vc, sender: sender) != true else { return }
        guard !isCollapsed || (columns.sole == .primary && columns.primaryStack != nil) else {
            return present(vc, animated: true)
        }
        setViewController(vc, for: .secondary)
        if isCollapsed { columns.bringToTop(.secondary) }
    }

    open override func loadView() {
        let container = SplitView(frame: UIScreen.main.bounds)
        container.backgroundColor = .systemBackground
        container.clipsToBounds = true
        container.onLayout = { [weak self] in self?.layOut() }
        container.onTapBeside = { [weak self] in
            self.map { $0.choose(sideCount: $0.displayMode == .twoDisplaceSecondary ? 1 : 0) }
        }
        let swipe = UIScreenEdgePanGestureRecognizer(
            target: self, action: Selector { (target: UISplitViewController) in target.follow })
        swipe.usesEdgesOfItsView = true
        container.addGestureRecognizer(swipe)
        view = container
    }

    private var sides: [Column] { style == .tripleColumn ? [.primary, .supplementary] : [.primary] }
    private var isWide: Bool {
        (viewIfLoaded?.bounds ?? UIScreen.main.bounds).width > (viewIfLoaded?.bounds ?? UIScreen.main.bounds).height
    }

    private func width(_ preferred: CGFloat, share: CGFloat, least: CGFloat, greatest: CGFloat) -> CGFloat {
        let whole = (viewIfLoaded?.bounds ?? UIScreen.main.bounds).width
        let wanted = preferred > 0 ? preferred : share > 0 ? share * whole : Self.usualColumnWidth
        let limit = greatest > 0 ? greatest : preferred > 0 ? preferred : Self.usualColumnWidth
        return max(min(wanted, limit), least).clamped(to: 0...max(0, whole)).rounded()
    }

    private func makeButton() -> UIBarButtonItem {
        let item = UIBarButtonItem(
            image: .mark("sidebar.leading", size: 20), primaryAction: UIAction { [weak self] _ in self?.showNextMode() }
        )
        item.accessibilityLabel = Words.sidebar
        return item
    }

    private func showNextMode() { choose(sideCount: (displayMode.sideCount + 1) % (sides.count + 1)) }

    private func follow(_ swipe: UIScreenEdgePanGestureRecognizer) { if swipe.state == .began { showNextMode() } }

    private func choose(sideCount: Int) {
        let two: [SplitBehavior: DisplayMode] = [.overlay: .twoOverSecondary, .displace: .twoDisplaceSecondary]
        chosenMode =
            [
                .secondaryOnly, splitBehavior == .overlay ? .oneOverSecondary : .oneBesideSecondary,
                two[splitBehavior] ?? .twoBesideSecondary,
            ][sideCount]
        guard let view = viewIfLoaded else { return }
        view.setNeedsLayout()
        UIView.animate(withDuration: 0.3, options: [.allowUserInteraction, .curveEaseOut]) { view.layoutIfNeeded() }
    }

    private func rearrange() { viewIfLoaded?.setNeedsLayout() }

    private func layOut() {
        guard let view = view as? SplitView else { return }
        if exchange(&wasWide, with: isWide) == !isWide { chosenMode = nil }
        if view.window != nil, (traitCollection.horizontalSizeClass == .compact) != isCollapsed { adapt() }
        let mode = displayMode
        announce(mode)
        showControls(for: mode)
        guard columns.sole == nil else {
            return view.arrange(
                main: columns.sole.flatMap { columns.shown[$0]?.view }, sides: [], kept: 0, displaces: false,
                isTrailing: false)
        }
        let parts = sides.enumerated().compactMap { index, column in
            columns.shown[column].map {
                SplitView.Side(
                    view: $0.view, width: column == .primary ? primaryColumnWidth : supplementaryColumnWidth,
                    isShown: sides.count - index <= mode.sideCount)
            }
        }
        let kept = [.oneBesideSecondary: 1, .twoDisplaceSecondary: 1, .twoBesideSecondary: 2][mode] ?? 0
        view.arrange(
            main: columns.shown[.secondary]?.view, sides: parts, kept: kept, displaces: mode == .twoDisplaceSecondary,
            isTrailing: primaryEdge == .trailing)
    }

    private func adapt() {
        if isCollapsed {
            columns.expand()
            let wanted =
                style == .unspecified
                ? nil : delegate?.splitViewController(self, displayModeForExpandingToProposedDisplayMode: displayMode)
            chosenMode = wanted == .automatic ? nil : wanted
            delegate?.splitViewControllerDidExpand(self)
        } else {
            columns.collapse()
            delegate?.splitViewControllerDidCollapse(self)
        }
        NotificationCenter.default.post(name: Self.showDetailTargetDidChangeNotification, object: self)
    }

    private func announce(_ mode: DisplayMode) {
        guard !isCollapsed, let old = exchange(&shownMode, with: mode), old != mode else { return }
        delegate?.splitViewController(self, willChangeTo: mode)
        for column in sides.suffix(mode.sideCount).dropLast(old.sideCount) {
            delegate?.splitViewController(self, willShow: column)
        }
        for column in sides.suffix(old.sideCount).dropLast(mode.sideCount) {
            delegate?.splitViewController(self, willHide: column)
        }
    }

    /// The button lies in the outermost column that is in sight.
    private func showControls(for mode: DisplayMode) {
        displayModeButtonItem.isHidden = isCollapsed
        let hasButton =
            style != .unspecified && !isCollapsed
            && (displayModeButtonVisibility == .always
                || (displayModeButtonVisibility == .automatic && presentsWithGesture))
        let outermost = sides.suffix(mode.sideCount).first ?? .secondary
        for (column, controller) in columns.shown {
            (controller as? UINavigationController)?.navigationBar.containerItem =
                hasButton && column == outermost ? ownButton : nil
        }
        for case let swipe as UIScreenEdgePanGestureRecognizer in view.gestureRecognizers ?? [] {
            swipe.edges = (primaryEdge == .trailing) != view.readsFromRight ? .right : .left
            let isWanted = presentsWithGesture && !isCollapsed && mode.sideCount < sides.count
            swipe.isEnabled = isWanted
        }
    }
}

extension UIViewController {
    /// Posted when a split view has become narrow or wide.
    public nonisolated static let showDetailTargetDidChangeNotification = Notification.Name(
        "UIViewControllerShowDetailTargetDidChangeNotification")
}
