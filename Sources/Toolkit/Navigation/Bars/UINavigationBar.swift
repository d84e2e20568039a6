/// The bar above a stack of screens, with a title, a back button and the buttons of the screen on top.
open class UINavigationBar: UIView {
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
    open func pushItem(_ item: UINavigationItem, animated: Bool) { setItems(stack + [item], animated: animated) }

    /// Takes the top item off, and returns it.
    @discardableResult
    open func popItem(animated: Bool) -> UINavigationItem? {
        defer { setItems(stack.dropLast(), animated: animated) }
        return stack.last
    }

    open override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: height(for: stack)) }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: size.width, height: height(for: stack)) }

    open override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
        bounds.contains(point) && point.y < rowHeight
    }

    open override func layoutSubviews() {
        let hasLargeTitle = showsLargeTitle(for: stack)
        let hidden = hasLargeTitle ? min(scrolled, Self.largeTitleHeight) : 0
        let isAtEdge = scrolled <= (hasLargeTitle ? Self.largeTitleHeight - 1 : 0)
        let standard = topItem?.standardAppearance ?? standardAppearance
        let appearance = isAtEdge ? topItem?.scrollEdgeAppearance ?? scrollEdgeAppearance : standard
        let reach = onBack == nil ? 0 : superview?.safeAreaInsets.top ?? 0
        background.show(
            appearance ?? (isTranslucent ? nil : standard), color: barTintColor,
            in: CGRect(x: 0, y: -reach, width: bounds.width, height: reach + bounds.height - hidden))
        content.frame = bounds
        content.look = NavigationBarContent.Look(
            rowHeight: rowHeight, largeTitleShift: hasLargeTitle ? hidden : nil,
            title: (appearance ?? standard).titleStyle.over(titleStyle),
            largeTitle: (appearance ?? standard).largeTitleStyle.over(largeTitleStyle))
    }

    func height(for items: [UINavigationItem]) -> CGFloat {
        rowHeight + (showsLargeTitle(for: items) ? Self.largeTitleHeight : 0)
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
        content.show(topItem, after: backItem) { [weak self] in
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

    private var rowHeight: CGFloat { traits.horizontalSizeClass == .compact ? 44 : 50 }

    private func showsLargeTitle(for items: [UINavigationItem]) -> Bool {
        let mode = items.last { $0.largeTitleDisplayMode != .automatic }?.largeTitleDisplayMode ?? .always
        return prefersLargeTitles && mode == .always && traits.verticalSizeClass != .compact
    }

    private func contentDidScroll() {
        scrollView?.collapsibleInset = showsLargeTitle(for: stack) && alpha > 0 ? Self.largeTitleHeight : 0
        let distance = scrollView.map { $0.contentOffset.y + $0.adjustedContentInset.top } ?? 0
        let relevant = showsLargeTitle(for: stack) ? min(distance, Self.largeTitleHeight) : distance > 0.5 ? 1 : 0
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

extension TitleStyle {
    fileprivate func over(_ other: TitleStyle) -> TitleStyle {
        TitleStyle(font: font ?? other.font, color: color ?? other.color)
    }
}
