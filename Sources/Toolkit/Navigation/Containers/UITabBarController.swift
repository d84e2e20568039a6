/// Screens side by side, of which a bar at the bottom picks one.
open class UITabBarController: UIViewController, UITabBarDelegate {
    /// Has a say in the tabs.
    open weak var delegate: (any UITabBarControllerDelegate)? { didSet { announceChange() } }
    /// The bar.
    open private(set) var tabBar = UITabBar()

    private(set) lazy var screens = ScreenSwitch(of: self)
    private var tabs: [UIViewController] = []
    private var selected: UIViewController?

    /// Makes a controller with no tabs. As on iOS, it loads its view at once, unlike any other.
    public override init(nibName: String?, bundle: Bundle?) {
        super.init(nibName: nibName, bundle: bundle)
        definesPresentationContext = true
        loadViewIfNeeded()
    }

    /// Makes a controller with no tabs.
    public convenience init() { self.init(nibName: nil, bundle: nil) }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        super.init(nibName: nil, bundle: nil)
        definesPresentationContext = true
        guard coder.decode(self) else { return nil }
    }

    /// The screens, in the order of their tabs.
    open var viewControllers: [UIViewController]? {
        get { tabs.isEmpty ? nil : tabs }
        set {
            setViewControllers(newValue, animated: false)
            announceChange()
        }
    }

    /// The screen that is shown. One that is not among the tabs is ignored.
    open var selectedViewController: UIViewController? {
        get { selected }
        set {
            if let newValue, tabs.contains(newValue) { select(newValue) }
            announceChange()
        }
    }

    /// The index of the screen that is shown, or `Int.max` if there is none.
    open var selectedIndex: Int {
        get { selected.flatMap(tabs.firstIndex) ?? .max }
        set {
            if tabs.indices.contains(newValue) { select(tabs[newValue]) }
            announceChange()
        }
    }

    /// Whether the bar is away.
    open var isTabBarHidden: Bool {
        get { tabBar.isHidden }
        set {
            setTabBarHidden(newValue, animated: false)
            announceChange()
        }
    }

    /// Takes the bar away or brings it back.
    open func setTabBarHidden(_ hidden: Bool, animated: Bool) {
        tabBar.isHidden = hidden
        view.rearrange(animated: animated)
    }

    /// Replaces the screens. The one that is shown stays if it is still among them.
    open func setViewControllers(_ viewControllers: [UIViewController]?, animated: Bool) {
        screens.transition?.finishEarly()
        let old = tabs
        let index = selectedIndex
        var seen: Set<UIViewController> = []
        tabs = (viewControllers ?? []).filter { seen.insert($0).inserted }
        for controller in old where !tabs.contains(controller) { controller.willMove(toParent: nil) }
        for controller in tabs where controller.parent !== self {
            addChild(controller)
            controller.didMove(toParent: self)
        }
        select(selected.map(tabs.contains) == true ? selected : tabs.indices.contains(index) ? tabs[index] : tabs.first)
        dropFormerTabs()
    }

    /// Goes to the tab that the user has tapped. A tap on the present one pops it to its root.
    open func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem) {
        guard let index = tabBar.items?.firstIndex(of: item), tabs.indices.contains(index) else { return }
        let controller = tabs[index]
        guard delegate?.tabBarController(self, shouldSelect: controller) != false else { return showItems() }
        if controller === selected { (controller as? UINavigationController)?.popToRootViewController(animated: true) }
        select(controller)
        delegate?.tabBarController(self, didSelect: controller)
    }

    open override func unwind(for unwindSegue: UIStoryboardSegue, towards subsequentVC: UIViewController) {
        selectedViewController = subsequentVC
    }

    open override func loadView() {
        let container = ContainerView(frame: UIScreen.main.bounds)
        container.onLayout = { [weak self] in
            self?.screens.startPendingChange()
            self?.layOut()
        }
        container.onMove = { [weak self] in self?.screens.startPendingChange() }
        container.addSubview(screens.stage)
        container.addSubview(tabBar)
        tabBar.delegate = self
        view = container
        screens.stage.frame = container.bounds
        screens.setNeedsChange(animated: false)
        showItems()
    }

    open override func beginAppearanceTransition(_ isAppearing: Bool, animated: Bool) {
        screens.startPendingChange()
        super.beginAppearanceTransition(isAppearing, animated: animated)
    }

    open override func viewWillDisappear(_ animated: Bool) { screens.transition?.finishEarly() }

    func showItems() {
        tabBar.items = tabs.map(\.tabBarItem)
        tabBar.selectedItem = selected?.tabBarItem
    }

    func updateBar(alongside transition: TransitionContext?) {
        guard isViewLoaded else { return }
        screens.layOut()
        if let transition { transition.animate { _ in self.placeBar() } } else { placeBar() }
    }

    private var isBarAway: Bool { tabBar.isHidden || (selected as? UINavigationController)?.hidesTabBar == true }

    private func select(_ controller: UIViewController?) {
        screens.transition?.finishEarly()
        selected = controller
        screens.setNeedsChange(animated: true)
        showItems()
    }

    private func dropFormerTabs() {
        for child in children where !tabs.contains(child) && child !== screens.shown { child.removeFromParent() }
    }

    private func layOut() {
        screens.layOut()
        placeBar()
    }

    private func placeBar() {
        let height = UITabBar.height + view.safeAreaInsets.bottom
        tabBar.frame = CGRect(
            x: 0, y: view.bounds.height - (isBarAway ? -1 : height), width: view.bounds.width, height: height)
        tabBar.accessibilityElementsHidden = isBarAway
    }
}

extension UITabBarController: SwitchingContainer {
    var wantedChild: UIViewController? { selected }
    var transitionArea: UIView { screens.stage }

    func screenWillLeave() {}
    func changeWasCalledOff() { dropFormerTabs() }

    func frame(for child: UIViewController) -> CGRect {
        child.frame(
            in: view.bounds,
            underBars: UIEdgeInsets(top: 0, left: 0, bottom: isBarAway ? 0 : UITabBar.height, right: 0),
            areTranslucent: tabBar.isTranslucent, safeArea: view.safeAreaInsets)
    }

    func plan(from old: UIViewController?, to new: UIViewController?, animated: Bool) -> ScreenSwitch.Plan {
        var plan = ScreenSwitch.Plan(tellsNewcomerFirst: true)
        if animated, let old, let new {
            plan.animator = delegate?.tabBarController(self, animationControllerForTransitionFrom: old, to: new)
            plan.interactor = plan.animator.flatMap { delegate?.tabBarController(self, interactionControllerFor: $0) }
        }
        plan.willEnd = { [self] isComplete in
            if !isComplete, selected === new, old.map(tabs.contains) == true { selected = old }
        }
        plan.didEnd = { [self] _ in
            dropFormerTabs()
            showItems()
        }
        return plan
    }
}
