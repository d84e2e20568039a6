import FingertipPosix

/// A stack of screens under a bar. A swipe from the edge goes back, and can catch a screen that is on its way.
open class UINavigationController: UIViewController {
    /// What happens to the stack.
    public enum Operation: Int, Sendable { case none, push, pop }

    /// How long the bar takes to come or go.
    public nonisolated static let hideShowBarDuration: CGFloat = 0.2

    /// Hears of the screens that are shown, and may supply transitions.
    open weak var delegate: (any UINavigationControllerDelegate)? { didSet { announceChange() } }
    /// The bar.
    open private(set) var navigationBar = UINavigationBar()

    /// The toolbar, which shows the `toolbarItems` of the screen on top.
    open private(set) lazy var toolbar: UIToolbar! = UIToolbar()

    /// Whether a tap on the screen takes the bars away, and brings them back.
    open var hidesBarsOnTap = false {
        didSet {
            barHider.update()
            announceChange()
        }
    }

    /// Whether a swipe up takes them away, and one down brings them back.
    open var hidesBarsOnSwipe = false {
        didSet {
            barHider.update()
            announceChange()
        }
    }

    /// Whether they go when the keyboard comes.
    open var hidesBarsWhenKeyboardAppears = false {
        didSet {
            barHider.update()
            announceChange()
        }
    }

    /// Whether they go when the window becomes low.
    open var hidesBarsWhenVerticallyCompact = false {
        didSet {
            barHider.update()
            announceChange()
        }
    }

    /// The recognizer of that tap.
    open var barHideOnTapGestureRecognizer: UITapGestureRecognizer { barHider.tap }

    /// The recognizer of that swipe.
    open var barHideOnSwipeGestureRecognizer: UIPanGestureRecognizer { barHider.swipe }

    private(set) lazy var screens = ScreenSwitch(of: self)
    private lazy var backSwipe = BackSwipe(in: self)
    private var stack: [UIViewController] = []
    /// The stack as it was when its top was last shown, to go back to if a transition is cancelled.
    private var shownStack: [UIViewController] = []
    private var isBarHidden = false
    private var isToolbarAway = true
    /// It is made only for an app that shows it.
    private var hasToolbar = false
    private lazy var barHider = BarHider(of: self)

    /// Makes a stack of one screen.
    public init(rootViewController: UIViewController) {
        super.init(nibName: nil, bundle: nil)
        definesPresentationContext = true
        change(to: [rootViewController], animated: false)
    }

    /// Makes an empty stack.
    public override init(nibName: String?, bundle: Bundle?) {
        super.init(nibName: nibName, bundle: bundle)
        definesPresentationContext = true
    }

    /// Makes an empty stack, with bars of your own classes.
    public init(navigationBarClass: AnyClass?, toolbarClass: AnyClass?) {
        navigationBar =
            (navigationBarClass as? UINavigationBar.Type)?.instantiate(frame: .zero) as? UINavigationBar
            ?? UINavigationBar()
        super.init(nibName: nil, bundle: nil)
        definesPresentationContext = true
        if let own = (toolbarClass as? UIToolbar.Type)?.instantiate(frame: .zero) as? UIToolbar { toolbar = own }
    }

    /// Makes an empty stack.
    public convenience init() { self.init(nibName: nil, bundle: nil) }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        navigationBar =
            coder.argument(UINavigationBar.Type.self)?.instantiate(frame: .zero) as? UINavigationBar
            ?? UINavigationBar()
        super.init(nibName: nil, bundle: nil)
        definesPresentationContext = true
        guard coder.decode(self) else { return nil }
    }

    /// The screens, from the root to the top.
    open var viewControllers: [UIViewController] {
        get { stack }
        set {
            setViewControllers(newValue, animated: false)
            announceChange()
        }
    }

    /// The screen on top.
    open var topViewController: UIViewController? { stack.last }
    /// What is presented over the stack, or else the screen on top.
    open var visibleViewController: UIViewController? { presentedViewController ?? topViewController }
    /// The recognizer of the swipe back.
    open var interactivePopGestureRecognizer: UIGestureRecognizer? { backSwipe.pan }

    /// Whether the bar is away.
    open var isNavigationBarHidden: Bool {
        get { isBarHidden }
        set {
            setNavigationBarHidden(newValue, animated: false)
            announceChange()
        }
    }

    /// Takes the bar away or brings it back.
    open func setNavigationBarHidden(_ hidden: Bool, animated: Bool) {
        guard hidden != isBarHidden else { return }
        isBarHidden = hidden
        layOutBars(animated: animated)
    }

    /// Whether the toolbar is away, as it is at first.
    open var isToolbarHidden: Bool {
        get { isToolbarAway }
        set {
            setToolbarHidden(newValue, animated: false)
            announceChange()
        }
    }

    /// Takes the toolbar away or brings it in.
    open func setToolbarHidden(_ hidden: Bool, animated: Bool) {
        guard hidden != isToolbarAway else { return }
        if isViewLoaded, !hasToolbar { Transaction.withoutAnimation(addToolbar) }
        isToolbarAway = hidden
        showToolbarItems(animated: false)
        layOutBars(animated: animated)
    }

    open override var preferredContentSize: CGSize {
        get {
            guard super.preferredContentSize == .zero, let size = topViewController?.preferredContentSize, size != .zero
            else { return super.preferredContentSize }
            return CGSize(
                width: size.width, height: size.height + (isBarHidden ? 0 : navigationBar.intrinsicContentSize.height))
        }
        set { super.preferredContentSize = newValue }
    }

    open override func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {
        if hidesBarsWhenVerticallyCompact,
            previousTraitCollection?.verticalSizeClass != traitCollection.verticalSizeClass
        {
            barHider.update()
        }
    }

    /// Puts a screen on top.
    open func pushViewController(_ viewController: UIViewController, animated: Bool) {
        guard MainThread.isCurrent else {
            return MainThread.redo(of: self) { self.pushViewController(viewController, animated: animated) }
        }

        screens.transition?.finishEarly()
        guard !stack.contains(viewController) else {
            return Program.warn("a \(type(of: viewController)) was not pushed: it is on the stack already")
        }
        change(to: stack + [viewController], animated: animated)
    }

    /// Takes the top screen off, unless it is the root, and returns it.
    @discardableResult
    open func popViewController(animated: Bool) -> UIViewController? {
        guard MainThread.isCurrent else {
            MainThread.redo(of: self) { self.popViewController(animated: animated) }
            return nil
        }
        screens.transition?.finishEarly()
        return pop(keeping: stack.count - 1, animated: animated)?.last
    }

    /// Takes off the screens above one, and returns them.
    @discardableResult
    open func popToViewController(_ viewController: UIViewController, animated: Bool) -> [UIViewController]? {
        screens.transition?.finishEarly()
        return stack.firstIndex(of: viewController).flatMap { pop(keeping: $0 + 1, animated: animated) }
    }

    /// Takes off all screens but the root, and returns them.
    @discardableResult
    open func popToRootViewController(animated: Bool) -> [UIViewController]? {
        MainThread.require(for: "\(Self.self).\(#function)")
        screens.transition?.finishEarly()
        return pop(keeping: 1, animated: animated)
    }

    /// Replaces the stack. It looks like a pop if the new top was on the old stack, and else like a push.
    open func setViewControllers(_ viewControllers: [UIViewController], animated: Bool) {
        screens.transition?.finishEarly()
        var seen: Set<UIViewController> = []
        change(to: viewControllers.filter { seen.insert($0).inserted }, animated: animated)
    }

    open override func show(_ vc: UIViewController, sender: Any?) { pushViewController(vc, animated: true) }

    open override func unwind(for unwindSegue: UIStoryboardSegue, towards subsequentVC: UIViewController) {
        popToViewController(subsequentVC, animated: UIView.areAnimationsEnabled)
    }

    open override func loadView() {
        let container = ContainerView(frame: UIScreen.main.bounds)
        container.onLayout = { [weak self] in
            self?.screens.startPendingChange()
            self?.layOut()
        }
        container.onMove = { [weak self] in self?.screens.startPendingChange() }
        container.addPart(screens.stage)
        container.addSubview(navigationBar)
        container.addGestureRecognizer(backSwipe.pan)
        navigationBar.onBack = { [weak self] in self?.popViewController(animated: true) }
        view = container
        screens.stage.frame = container.bounds
        if !isToolbarAway { addToolbar() }
        screens.setNeedsChange(animated: false)
    }

    open override func beginAppearanceTransition(_ isAppearing: Bool, animated: Bool) {
        loadViewIfNeeded()
        screens.startPendingChange()
        super.beginAppearanceTransition(isAppearing, animated: animated)
    }

    open override func viewWillDisappear(_ animated: Bool) { screens.transition?.finishEarly() }

    var hidesTabBar: Bool { stack.dropFirst().contains(where: \.hidesBottomBarWhenPushed) }

    func showToolbarItems(animated: Bool) {
        if !isToolbarAway { toolbar.setItems(topViewController?.toolbarItems, animated: animated) }
    }
    private var showsToolbar: Bool { !isToolbarAway && !(tabBarController == nil && hidesTabBar) }

    private func addToolbar() {
        hasToolbar = true
        view.addSubview(toolbar)
        placeToolbar()
    }

    private func placeToolbar() {
        let height = toolbar.intrinsicContentSize.height
        let top = showsToolbar ? view.bounds.height - view.safeAreaInsets.bottom - height : view.bounds.height + 1
        toolbar.frame = CGRect(x: 0, y: top, width: view.bounds.width, height: height)
        toolbar.alpha = showsToolbar ? 1 : 0
    }

    private func layOutBars(animated: Bool) {
        guard isViewLoaded else { return }
        guard animated, view.window != nil else { return layOut() }
        if let transition = screens.transition {
            transition.animate { _ in self.layOut() }
        } else {
            UIView.animate(withDuration: Self.hideShowBarDuration, options: .allowUserInteraction) {
                layOut()
                view.layoutIfNeeded()
            }
        }
    }

    private func pop(keeping count: Int, animated: Bool) -> [UIViewController]? {
        guard (1..<max(1, stack.count)).contains(count) else { return nil }
        let popped = Array(stack[count...])
        change(to: Array(stack[..<count]), animated: animated)
        return popped
    }

    private func change(to new: [UIViewController], animated: Bool) {
        let old = stack
        stack = new
        for controller in old where !new.contains(controller) { controller.willMove(toParent: nil) }
        for controller in new where controller.parent !== self { addChild(controller) }
        screens.setNeedsChange(animated: animated)
        if !screens.isChanging { settleChildren() }
    }

    /// Finishes what `change` began, for all that have come or gone.
    private func settleChildren() {
        let arrivals = stack.filter { !shownStack.contains($0) }
        shownStack = stack
        for child in children where !stack.contains(child) && child !== screens.shown { child.removeFromParent() }
        for controller in arrivals { controller.didMove(toParent: self) }
        if isViewLoaded { navigationBar.setItems(stack.map(\.navigationItem), animated: false) }
        showToolbarItems(animated: false)
    }

    private func layOut() {
        screens.layOut()
        navigationBar.alpha = isBarHidden ? 0 : 1
        navigationBar.follow((screens.transition?.to.controller ?? screens.shown)?.contentScrollView)
        let height = navigationBar.sizeThatFits(view.bounds.size).height
        if hasToolbar { placeToolbar() }
        let top = view.safeAreaInsets.top
        navigationBar.frame = CGRect(x: 0, y: isBarHidden ? -height - 1 : top, width: view.bounds.width, height: height)

    }
}

extension UINavigationController: SwitchingContainer {
    var wantedChild: UIViewController? { stack.last }

    /// A tab bar may come or go along with a screen.
    var transitionArea: UIView { tabBarController?.viewIfLoaded ?? view }

    func screenWillLeave() {
        navigationBar.screenLife.withdraw()
        navigationBar.screenLife.arrive()
    }

    func changeWasCalledOff() { settleChildren() }

    func frame(for child: UIViewController) -> CGRect {
        let items = stack.contains(child) ? stack.prefix { $0 !== child } + [child] : shownStack[...]
        let height = isBarHidden || navigationBar.isHidden ? 0 : navigationBar.height(for: items.map(\.navigationItem))
        return child.frame(
            in: view.bounds,
            underBars: UIEdgeInsets(
                top: height, left: 0, bottom: showsToolbar ? toolbar.intrinsicContentSize.height : 0, right: 0),
            areTranslucent: navigationBar.isTranslucent, safeArea: view.safeAreaInsets)
    }

    func plan(from old: UIViewController?, to new: UIViewController?, animated: Bool) -> ScreenSwitch.Plan {
        var plan = ScreenSwitch.Plan()
        let isPush = new.map { !shownStack.contains($0) } ?? false
        if animated, let old, let new {
            let own = delegate?.navigationController(
                self, animationControllerFor: isPush ? .push : .pop, from: old, to: new)
            plan.animator = own ?? StandardAnimator.sideways(isPush: isPush)
            plan.interactor = own.flatMap { delegate?.navigationController(self, interactionControllerFor: $0) }
            backSwipe.isPushing = isPush
        }
        let planned = stack
        plan.willStart = { [self] context in
            navigationBar.changeItems(to: planned.map(\.navigationItem), isPush: isPush, alongside: context)
            tabBarController?.updateBar(alongside: context)
            showToolbarItems(animated: context.isAnimated)
            if let new { delegate?.navigationController(self, willShow: new, animated: animated) }
            view.setNeedsLayout()
        }
        plan.willEnd = { [self] isComplete in if !isComplete, stack == planned { takeBack() } }
        plan.didEnd = { [self] isComplete in
            if stack.last === screens.shown { settleChildren() } else if isComplete { shownStack = planned }
            tabBarController?.updateBar(alongside: nil)
            if let new, isComplete { delegate?.navigationController(self, didShow: new, animated: animated) }
        }
        return plan
    }

    private func takeBack() {
        for controller in stack where !shownStack.contains(controller) { controller.willMove(toParent: nil) }
        for controller in shownStack where !stack.contains(controller) { controller.willMove(toParent: self) }
        let restored = shownStack
        shownStack = restored.filter(stack.contains)
        stack = restored
    }
}
