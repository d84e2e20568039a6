/// Has a say in the items of a navigation bar that is in no navigation controller. Every method is optional.
@MainActor @preconcurrency
public protocol UINavigationBarDelegate: UIBarPositioningDelegate {
    /// Returns whether an item may be put on top.
    func navigationBar(_ navigationBar: UINavigationBar, shouldPush item: UINavigationItem) -> Bool
    /// It has been.
    func navigationBar(_ navigationBar: UINavigationBar, didPush item: UINavigationItem)
    /// Returns whether the top item may be taken off.
    func navigationBar(_ navigationBar: UINavigationBar, shouldPop item: UINavigationItem) -> Bool
    /// It has been.
    func navigationBar(_ navigationBar: UINavigationBar, didPop item: UINavigationItem)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UINavigationBarDelegate {
    public func navigationBar(_ navigationBar: UINavigationBar, shouldPush item: UINavigationItem) -> Bool {
        OptionalMethod.ask(self, navigationBar, item, otherwise: true)
    }

    public func navigationBar(_ navigationBar: UINavigationBar, didPush item: UINavigationItem) {
        OptionalMethod.tell(self, navigationBar, item)
    }

    public func navigationBar(_ navigationBar: UINavigationBar, shouldPop item: UINavigationItem) -> Bool {
        OptionalMethod.ask(self, navigationBar, item, otherwise: true)
    }

    public func navigationBar(_ navigationBar: UINavigationBar, didPop item: UINavigationItem) {
        OptionalMethod.tell(self, navigationBar, item)
    }
}

/// The bar above a stack of screens, with a title, a back button and the buttons of the screen on top.
open class UINavigationBar: UIView, UIBarPositioning, HasLooks {
    static let largeTitleHeight: CGFloat = 52

    /// Whether titles are large while the content is at its top.
    open var prefersLargeTitles = false {
        didSet {
            itemDidChange()
            announceChange()
        }
    }
    /// Whether screens reach under the bar.
    open var isTranslucent = true {
        didSet {
            itemDidChange()
            announceChange()
        }
    }
    /// The colour of the bar, in place of its appearance's.
    open var barTintColor: UIColor? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }
    /// The look of the bar.
    open var standardAppearance = UINavigationBarAppearance() {
        didSet {
            itemDidChange()
            announceChange()
        }
    }
    /// Its look while the content is at its top; if nil, it has no background then.
    open var scrollEdgeAppearance: UINavigationBarAppearance? {
        didSet {
            itemDidChange()
            announceChange()
        }
    }

    /// Its look in a low window.
    open var compactAppearance: UINavigationBarAppearance? {
        didSet {
            itemDidChange()
            announceChange()
        }
    }

    /// The same while the content is at its top.
    open var compactScrollEdgeAppearance: UINavigationBarAppearance? {
        didSet {
            itemDidChange()
            announceChange()
        }
    }

    /// Whether it is dark, whatever the screen is.
    open var barStyle = UIBarStyle.default {
        didSet {
            overrideUserInterfaceStyle = barStyle.interfaceStyle
            announceChange()
        }
    }

    /// An image in place of the line along its edge.
    open var shadowImage: UIImage? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// The mark of the back button.
    open var backIndicatorImage: UIImage? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// Not needed, since titles fade as they move.
    open var backIndicatorTransitionMaskImage: UIImage? { didSet { announceChange() } }

    /// Whether it would behave as on a Mac. It never does.
    open var preferredBehavioralStyle = UIBehavioralStyle.automatic { didSet { announceChange() } }

    /// Always that of an iPad.
    open var behavioralStyle: UIBehavioralStyle { .pad }

    /// Where it lies.
    open var barPosition: UIBarPosition {
        onBack != nil || delegate?.position(for: self) == .topAttached ? .topAttached : .top
    }

    /// Has a say in the items.
    open weak var delegate: (any UINavigationBarDelegate)? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    final var looks = Looks() { didSet { setNeedsLayout() } }

    /// The button by which a split view shows and hides its columns.
    final var containerItem: UIBarButtonItem? { didSet { if containerItem !== oldValue { itemDidChange() } } }

    final var titleStyle = TitleStyle() { didSet { itemDidChange() } }
    final var largeTitleStyle = TitleStyle() { didSet { itemDidChange() } }
    /// Set by a navigation controller, which then owns the items.
    final var onBack: (() -> Void)?

    private let background = BarBackground(lineAt: .maxYEdge)
    private var content = NavigationBarContent()
    private var stack: [UINavigationItem] = []
    private weak var scrollView: UIScrollView?
    /// How far the content has scrolled under the bar, as far as that makes a difference.
    private var scrolled: CGFloat = 0

    /// Makes an empty bar.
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

    /// The font and the colour of the title.
    open var titleTextAttributes: [NSAttributedString.Key: Any]? {
        get { titleStyle.attributes }
        set {
            titleStyle = TitleStyle(newValue)
            announceChange()
        }
    }

    /// The font and the colour of a large title.
    open var largeTitleTextAttributes: [NSAttributedString.Key: Any]? {
        get { largeTitleStyle.attributes }
        set {
            largeTitleStyle = TitleStyle(newValue)
            announceChange()
        }
    }

    /// The items, from the root to the top.
    open var items: [UINavigationItem]? {
        get { stack }
        set {
            setItems(newValue, animated: false)
            announceChange()
        }
    }

    /// The item that is shown.
    open var topItem: UINavigationItem? { stack.last }
    /// The item that the back button leads to.
    open var backItem: UINavigationItem? { stack.dropLast().last }

    /// Replaces the items.
    open func setItems(_ items: [UINavigationItem]?, animated: Bool) {
        guard items ?? [] != stack else { return }
        if animated { dissolveToNextLook() }
        stack = items ?? []
        for item in stack { item.bar = self }
        itemDidChange()
    }

    /// Puts an item on top.
    open func pushItem(_ item: UINavigationItem, animated: Bool) {
        guard delegate?.navigationBar(self, shouldPush: item) != false else { return }
        setItems(stack + [item], animated: animated)
        delegate?.navigationBar(self, didPush: item)
    }

    /// Takes the top item off, and returns it.
    @discardableResult
    open func popItem(animated: Bool) -> UINavigationItem? {
        guard let item = stack.last, delegate?.navigationBar(self, shouldPop: item) != false else { return nil }
        setItems(stack.dropLast(), animated: animated)
        delegate?.navigationBar(self, didPop: item)
        return item
    }

    /// Sets an image in place of the background. An empty one makes the bar clear.
    open func setBackgroundImage(_ backgroundImage: UIImage?, for barMetrics: UIBarMetrics) {
        looks[.background, variant: barMetrics.rawValue] = backgroundImage
    }

    /// Does the same, wherever the bar lies.
    open func setBackgroundImage(_ backgroundImage: UIImage?, for barPosition: UIBarPosition, barMetrics: UIBarMetrics)
    { setBackgroundImage(backgroundImage, for: barMetrics) }

    /// Returns that.
    open func backgroundImage(for barMetrics: UIBarMetrics) -> UIImage? {
        looks[.background, variant: barMetrics.rawValue]
    }

    /// Returns that.
    open func backgroundImage(for barPosition: UIBarPosition, barMetrics: UIBarMetrics) -> UIImage? {
        backgroundImage(for: barMetrics)
    }

    /// Shifts the title down.
    open func setTitleVerticalPositionAdjustment(_ adjustment: CGFloat, for barMetrics: UIBarMetrics) {
        looks[.titleShift, variant: barMetrics.rawValue] = adjustment
    }

    /// Returns that.
    open func titleVerticalPositionAdjustment(for barMetrics: UIBarMetrics) -> CGFloat {
        looks[.titleShift, variant: barMetrics.rawValue] ?? 0
    }

    open override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: height(for: stack)) }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: size.width, height: height(for: stack)) }

    open override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
        bounds.contains(point) && (point.y < rowHeight || content.point(inside: point, with: event))
    }

    open override func layoutSubviews() {
        let searchHidden = min(scrolled, collapsibleSearchHeight).clamped(to: 0...collapsibleSearchHeight)
        let hasLargeTitle = showsLargeTitle(for: stack)
        let titleHidden = hasLargeTitle ? min(scrolled - searchHidden, Self.largeTitleHeight) : 0
        let isLow = traits.verticalSizeClass == .compact
        let standard =
            (isLow ? topItem?.compactAppearance ?? compactAppearance : nil) ?? topItem?.standardAppearance
            ?? standardAppearance
        let atEdge =
            (isLow ? topItem?.compactScrollEdgeAppearance ?? compactScrollEdgeAppearance : nil) ?? topItem?
            .scrollEdgeAppearance ?? scrollEdgeAppearance
        let appearance = scrolled <= max(0, collapsibleHeight - 1) ? atEdge : standard
        let own = BarBackground.Overrides(
            color: barTintColor, image: backgroundImage(for: .default), shadowImage: shadowImage)
        let reach = barPosition == .topAttached ? superview?.safeAreaInsets.top ?? 0 : 0
        background.show(
            appearance ?? (isTranslucent && own.image == nil ? nil : standard), own,
            in: CGRect(x: 0, y: -reach, width: bounds.width, height: reach + bounds.height - titleHidden - searchHidden)
        )
        let look = appearance ?? standard
        content.frame = bounds
        content.look = NavigationBarContent.Look(
            rowHeight: rowHeight, largeTitleShift: hasLargeTitle ? titleHidden : nil,
            searchHeight: searchHeight(for: topItem).map { $0 - searchHidden },
            title: TitleStyle(look.titleTextAttributes).over(titleStyle),
            largeTitle: TitleStyle(look.largeTitleTextAttributes).over(largeTitleStyle),
            titleShift: look.titlePositionAdjustment.point
                + CGPoint(x: 0, y: titleVerticalPositionAdjustment(for: .default)),
            backImage: look.ownBackImage ?? backIndicatorImage, appearance: look)
    }

    func height(for items: [UINavigationItem]) -> CGFloat {
        let prompt = items.last?.prompt == nil ? 0 : NavigationBarContent.promptHeight
        return prompt + rowHeight + (showsLargeTitle(for: items) ? Self.largeTitleHeight : 0)
            + (searchHeight(for: items.last) ?? 0)
    }

    func follow(_ newScrollView: UIScrollView?) {
        if newScrollView !== scrollView {
            scrollView?.scrollObserver = nil
            scrollView = newScrollView
            newScrollView?.scrollObserver = { [weak self] in self?.contentDidScroll() }
        }
        contentDidScroll()
    }

    func itemDidChange() {
        content.show(topItem, after: backItem, containerItem: containerItem) { [weak self] in
            if let onBack = self?.onBack { onBack() } else { self?.popItem(animated: true) }
        }
        setNeedsLayout()
        superview?.setNeedsLayout()
        invalidateIntrinsicContentSize()
    }

    func dissolveToNextLook() {
        UIView.transition(
            with: self, duration: 0.2, options: [.transitionCrossDissolve, .allowUserInteraction], animations: nil)
    }

    /// The old content fades and drifts away as the new comes, in step with the screens.
    func changeItems(to items: [UINavigationItem], isPush: Bool, alongside transition: TransitionContext) {
        guard transition.isAnimated else { return setItems(items, animated: false) }
        let old = content
        let new = NavigationBarContent()
        let drift = bounds.width * 0.25 * (isPush != readsFromRight ? 1 : -1)
        content = new
        old.isUserInteractionEnabled = false
        Transaction.withoutAnimation {
            addPart(new)
            stack = []
            setItems(items, animated: false)
            follow(transition.to.controller?.contentScrollView)
            bounds.size.height = height(for: items)
            layoutIfNeeded()
            new.setPresence(0, drift: drift)
        }
        _ = transition.animate { _ in
            old.setPresence(0, drift: -drift)
            new.setPresence(1, drift: 0)
        } completion: { _ in
            old.removeFromSuperview()
            new.setPresence(1, drift: 0)
        }
    }

    /// Lays out a title and a back button where nobody sees them, which brings in their fonts and their code.
    package static func rehearsePush() {
        let bar = UINavigationBar(frame: CGRect(x: 0, y: 0, width: 320, height: 50))
        bar.items = [UINavigationItem(title: Words.back), UINavigationItem(title: Words.back)]
        bar.layoutIfNeeded()
    }

    private var rowHeight: CGFloat { traits.horizontalSizeClass == .compact ? 44 : 50 }

    private func showsLargeTitle(for items: [UINavigationItem]) -> Bool {
        let mode = items.last { $0.largeTitleDisplayMode != .automatic }?.largeTitleDisplayMode ?? .always
        return prefersLargeTitles && mode == .always && traits.verticalSizeClass != .compact
    }

    /// Nil unless the item has a search bar below its title.
    private func searchHeight(for item: UINavigationItem?) -> CGFloat? {
        if item?.bar == nil { item?.bar = self }
        return item?.searchBarPlacement == .stacked
            ? item?.searchController?.searchBar.intrinsicContentSize.height : nil
    }

    private var collapsibleSearchHeight: CGFloat {
        topItem?.hidesSearchBarWhenScrolling == true && topItem?.searchController?.isActive == false
            ? searchHeight(for: topItem) ?? 0 : 0
    }

    private var collapsibleHeight: CGFloat {
        collapsibleSearchHeight + (showsLargeTitle(for: stack) ? Self.largeTitleHeight : 0)
    }

    private func contentDidScroll() {
        let collapsible = collapsibleHeight
        scrollView?.collapsibleInset = alpha > 0 ? collapsible : 0
        let distance = scrollView.map { $0.contentOffset.y + $0.adjustedContentInset.top } ?? 0
        let relevant = collapsible > 0 ? min(distance, collapsible) : distance > 0.5 ? 1 : 0
        guard relevant != scrolled else { return }
        scrolled = relevant
        setNeedsLayout()
    }

    private func setUp() {
        addSubview(background)
        addPart(content)
    }
}

extension UINavigationBar: AccessibleByDefault {
    var accessibilityDefaults: AccessibilityDefaults {
        AccessibilityDefaults(isElement: false, label: topItem?.title, role: .toolbar)
    }
}
