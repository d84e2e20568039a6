import FingertipCollections

/// Owns a view, hears when it appears and is laid out, and follows it in the responder chain.
@MainActor @preconcurrency
open class UIViewController: UIResponder, @preconcurrency NSCoding {
    private enum Appearance { case gone, appearing, visible, disappearing }

    /// A name for what the controller shows.
    open var title: String? {
        didSet {
            titleDidChange()
            announceChange()
        }
    }
    /// The size that the controller would like as a form sheet.
    open var preferredContentSize = CGSize.zero {
        didSet {
            outermost.navigationState?.presentationController?.containerView?.setNeedsLayout()
            viewIfLoaded?.superview?.setNeedsLayout()
            announceChange()
        }
    }
    /// How the controller is shown when it is presented.
    open var modalPresentationStyle = UIModalPresentationStyle.automatic { didSet { announceChange() } }
    /// How it comes and goes when it is presented over the whole screen.
    open var modalTransitionStyle = UIModalTransitionStyle.coverVertical { didSet { announceChange() } }
    /// Whether what it, or a controller in it, presents in a style for the current context covers only its own view.
    open var definesPresentationContext = false { didSet { announceChange() } }
    /// Whether such a presentation then takes this controller's `modalTransitionStyle`.
    open var providesPresentationContextTransitionStyle = false { didSet { announceChange() } }
    /// Whether the user cannot dismiss it by a drag or by a tap outside.
    open var isModalInPresentation = false { didSet { announceChange() } }
    /// Whether a tab bar goes while this is on top of a navigation stack.
    open var hidesBottomBarWhenPushed = false { didSet { announceChange() } }
    /// Whether the view's margins are at least `systemMinimumLayoutMargins`.
    open var viewRespectsSystemMinimumLayoutMargins = true {
        didSet {
            viewIfLoaded?.changeInsets { _ in }
            announceChange()
        }
    }

    /// More room to leave at the edges of the view, as for a bar of your own.
    open var additionalSafeAreaInsets = UIEdgeInsets.zero {
        didSet {
            if !additionalSafeAreaInsets.isFinite { additionalSafeAreaInsets = oldValue }
            viewIfLoaded?.refreshInsets()
            announceChange()
        }
    }

    /// What the bars of its container cover.
    final var barInsets = UIEdgeInsets.zero {
        didSet { if barInsets != oldValue { viewIfLoaded?.refreshInsets() } }
    }
    /// The controller that this very one has presented.
    package final var ownPresented: UIViewController?
    final var navigationState: NavigationState?
    final var originIfAny: ControllerOrigin?
    /// The view, without loading it.
    open private(set) var viewIfLoaded: UIView?
    /// The controller that holds this one.
    open private(set) weak var parent: UIViewController?
    /// The controllers in this one.
    open var children: [UIViewController] { childList.read() }

    /// Whether the appearance calls in hand are because it was just added to its parent.
    open private(set) var isMovingToParent = false
    /// Whether they are because it is about to leave its parent.
    open private(set) var isMovingFromParent = false

    private var appearance = Appearance.gone
    private var childList = OrderedObjects<UIViewController>()
    private var isLoadingView = false
    private var isInEditingMode = false
    private var hasAnnouncedAppearing = false
    private var isInManualTransition = false
    /// Those that were told of the start of a transition, and so must hear of its end.
    private var childrenInTransition: Set<UIViewController> = []
    private var isTransitionAnimated = false
    private var addedKeyCommands: [UIKeyCommand] = []

    /// Makes a controller whose view is in a xib. With nil it is in the one named for the class, if there is any.
    public init(nibName: String?, bundle: Bundle?) {
        super.init()
        guard nibName != nil || bundle != nil else { return }
        origin.nibName = nibName
        origin.nibBundle = bundle
    }

    /// Makes a controller.
    public override convenience init() { self.init(nibName: nil, bundle: nil) }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        super.init()
        guard coder.decode(self) else { return nil }
    }

    /// Warns: views and controllers have no archives.
    open func encode(with coder: NSCoder) { coder.refuse(Self.self) }

    open override var next: UIResponder? { viewIfLoaded?.superview }

    /// The controller's view, loaded on first use.
    open var view: UIView! {
        get {
            loadViewIfNeeded()
            return viewIfLoaded
        }
        set {
            viewIfLoaded?.controller = nil
            viewIfLoaded = newValue
            newValue?.controller = self
            newValue?.refreshTraits()
            newValue?.refreshInsets()
            newValue?.setNeedsUpdateProperties()
            announceChange()
        }
    }

    /// Whether there is a view yet.
    open var isViewLoaded: Bool { viewIfLoaded != nil }

    /// Loads the view, unless there is one.
    open func loadViewIfNeeded() {
        guard !isViewLoaded else { return }
        precondition(!isLoadingView, "loadView() of \(type(of: self)) must set view before it uses it")
        isLoadingView = true
        loadView()
        isLoadingView = false
        precondition(isViewLoaded, "loadView() of \(type(of: self)) must set view")
        viewDidLoad()
    }

    /// Sets `view`: by default from the controller's storyboard or xib, or else to a plain one the size of the screen.
    open func loadView() {
        guard !loadViewFromOrigin() else { return }
        view = UIView(frame: UIScreen.main.bounds)
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    }

    /// The view was loaded.
    open func viewDidLoad() {}

    /// The view is about to enter a visible window.
    open func viewWillAppear(_ animated: Bool) {}

    /// The view is in a visible window and has its size, but is not yet laid out.
    open func viewIsAppearing(_ animated: Bool) {}

    /// The view is in a visible window, and laid out.
    open func viewDidAppear(_ animated: Bool) {}

    /// The view is about to leave a visible window.
    open func viewWillDisappear(_ animated: Bool) {}

    /// The view has left.
    open func viewDidDisappear(_ animated: Bool) {}

    /// The view is about to lay out its subviews.
    open func viewWillLayoutSubviews() {}

    /// The view has laid out its subviews.
    open func viewDidLayoutSubviews() {}

    /// What lies above the safe area.
    open var topLayoutGuide: any UILayoutSupport { BarGuide.guide(in: view, isTop: true) }

    /// What lies below it.
    open var bottomLayoutGuide: any UILayoutSupport { BarGuide.guide(in: view, isTop: false) }

    /// The view's safe area has changed.
    open func viewSafeAreaInsetsDidChange() {}

    /// The view's margins have changed.
    open func viewLayoutMarginsDidChange() {}

    /// Brings the view's constraints up to date.
    open func updateViewConstraints() { viewIfLoaded?.updateConstraints() }

    /// The window is about to get another size. By default the children, and whatever is presented, are told.
    open func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator) {
        ownPresented?.presentationController?.viewWillTransition(to: size, with: coordinator)
        for other in children + [ownPresented].compactMap(\.self) {
            other.viewWillTransition(to: size, with: coordinator)
        }
    }

    /// The least margins of the view.
    open var systemMinimumLayoutMargins: NSDirectionalEdgeInsets {
        let side: CGFloat = traitCollection.horizontalSizeClass == .compact ? 16 : 20
        return NSDirectionalEdgeInsets(top: 0, leading: side, bottom: 0, trailing: side)
    }

    /// The controller's surroundings: light or dark, roomy or not.
    open var traitCollection: UITraitCollection {
        let inherited = parent?.traitCollection.traits ?? UIScreen.main.traits
        return UITraitCollection(viewIfLoaded?.traits ?? traitSettings?.applied(to: inherited) ?? inherited)
    }

    /// Traits that the controller and all in its view have, whatever its surroundings have.
    open var traitOverrides: UITraitOverrides {
        get { traitSettings?.overrides ?? UITraitOverrides() }
        set {
            ownTraitSettings.overrides = newValue
            viewIfLoaded?.refreshTraits()
            announceChange()
        }
    }

    /// Gives a child traits in place of those that it would inherit; nil takes them back.
    open func setOverrideTraitCollection(
        _ collection: UITraitCollection?, forChild childViewController: UIViewController
    ) {
        childViewController.ownTraitSettings.parentsOverrides = collection
        childViewController.viewIfLoaded?.refreshTraits()
    }

    /// Returns those.
    open func overrideTraitCollection(forChild childViewController: UIViewController) -> UITraitCollection? {
        childViewController.traitSettings?.parentsOverrides
    }

    /// The traits have changed.
    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

    /// The appearance of the controller and all in its view, whatever its surroundings have.
    open var overrideUserInterfaceStyle: UIUserInterfaceStyle {
        get { traitOverrides.userInterfaceStyle }
        set {
            traitOverrides.userInterfaceStyle = newValue
            announceChange()
        }
    }

    /// Whether the controller's content is being edited.
    open var isEditing: Bool {
        get { isInEditingMode }
        set {
            setEditing(newValue, animated: false)
            announceChange()
        }
    }

    /// Starts or ends editing.
    open func setEditing(_ editing: Bool, animated: Bool) {
        isInEditingMode = editing
        editingDidChange()
    }

    /// The controller that this one, or one around it, has presented.
    open var presentedViewController: UIViewController? { ownPresented ?? parent?.presentedViewController }
    /// The controller that has presented this one, or one around it.
    open var presentingViewController: UIViewController? {
        parent is UISearchController ? parent?.parent : outermost.navigation.presentation?.presenter
    }
    /// Whether it is on its way in.
    open var isBeingPresented: Bool { navigation.presentation?.phase == .coming }
    /// Whether it is on its way out.
    open var isBeingDismissed: Bool { navigation.presentation?.phase == .going }

    /// Supplies the parts of a presentation of your own.
    open var transitioningDelegate: (any UIViewControllerTransitioningDelegate)? {
        get { navigation.transitioningDelegate }
        set {
            navigation.transitioningDelegate = newValue
            announceChange()
        }
    }

    /// What places the controller when it is presented. Set `modalPresentationStyle` before you ask for it.
    open var presentationController: UIPresentationController? { presentationController(from: nil) }

    /// The same, for the styles that are sheets.
    open var sheetPresentationController: UISheetPresentationController? {
        presentationController as? UISheetPresentationController
    }

    /// The same, for a popover or an action sheet.
    open var popoverPresentationController: UIPopoverPresentationController? {
        (self as? UIAlertController)?.preferredStyle == .alert
            ? nil : presentationController as? UIPopoverPresentationController
    }

    /// Shows a controller over this one, in the way that its `modalPresentationStyle` says.
    open func present(_ viewControllerToPresent: UIViewController, animated flag: Bool, completion: (() -> Void)? = nil)
    {
        guard MainThread.isCurrent else {
            return MainThread.redo(of: self) {
                self.present(viewControllerToPresent, animated: flag, completion: completion)
            }
        }
        startPresenting(viewControllerToPresent, animated: flag, completion: completion)
    }

    /// Takes away what this controller has presented, or else the presented controller that it is in.
    open func dismiss(animated flag: Bool, completion: (() -> Void)? = nil) {
        guard MainThread.isCurrent else {
            return MainThread.redo(of: self) { self.dismiss(animated: flag, completion: completion) }
        }
        startDismissing(animated: flag, completion: completion)
    }

    /// The nearest navigation controller around this one.
    open var navigationController: UINavigationController? { nearestAncestor() }
    /// The nearest tab bar controller around this one.
    open var tabBarController: UITabBarController? { nearestAncestor() }

    /// What a navigation bar shows for the controller.
    open var navigationItem: UINavigationItem {
        let item = navigation.item ?? UINavigationItem(title: title)
        navigation.item = item
        return item
    }

    /// What a tab bar shows for the controller.
    open var tabBarItem: UITabBarItem! {
        get {
            let root = (self as? UINavigationController)?.viewControllers.first
            let item = navigation.tabBarItem ?? root?.tabBarItem ?? UITabBarItem(title: title, image: nil, tag: 0)
            if root == nil { navigation.tabBarItem = item }
            return item
        }
        set {
            navigation.tabBarItem = newValue
            tabBarController?.showItems()
            announceChange()
        }
    }

    /// A button that starts and ends editing.
    open var editButtonItem: UIBarButtonItem {
        if let item = navigation.editButtonItem { return item }
        let item = UIBarButtonItem(
            primaryAction: UIAction { [weak self] _ in self.map { $0.setEditing(!$0.isEditing, animated: true) } })
        navigation.editButtonItem = item
        editingDidChange()
        return item
    }

    /// The edges at which the view reaches under the bars of its container.
    open var edgesForExtendedLayout: UIRectEdge {
        get { navigation.extendedEdges }
        set {
            navigation.extendedEdges = newValue
            parent?.viewIfLoaded?.setNeedsLayout()
            announceChange()
        }
    }

    /// The transition that the controller is part of, while there is one.
    open var transitionCoordinator: (any UIViewControllerTransitionCoordinator)? {
        navigation.childTransition ?? navigation.transition ?? parent?.transitionCoordinator
            ?? ownPresented?.navigation.transition
    }

    /// Pushes a controller if this one is in a navigation controller, and else presents it.
    open func show(_ vc: UIViewController, sender: Any?) {
        if let parent { parent.show(vc, sender: sender) } else { present(vc, animated: true) }
    }

    /// Shows a controller as the detail of this one. With no split view around it, that is a presentation.
    open func showDetailViewController(_ vc: UIViewController, sender: Any?) {
        if let parent { parent.showDetailViewController(vc, sender: sender) } else { present(vc, animated: true) }
    }

    /// Whether the view reaches under bars that are opaque too.
    open var extendedLayoutIncludesOpaqueBars = false {
        didSet {
            parent?.viewIfLoaded?.setNeedsLayout()
            announceChange()
        }
    }

    /// The buttons of the navigation controller's toolbar, while this is on top.
    open var toolbarItems: [UIBarButtonItem]? {
        get { navigationState?.toolbarItems }
        set {
            setToolbarItems(newValue, animated: false)
            announceChange()
        }
    }

    /// Replaces those buttons.
    open func setToolbarItems(_ toolbarItems: [UIBarButtonItem]?, animated: Bool) {
        navigation.toolbarItems = toolbarItems
        navigationController?.showToolbarItems(animated: animated)
    }

    /// Names what scrolls under the bars, where that is not the rearmost view.
    open func setContentScrollView(_ scrollView: UIScrollView?, for edge: NSDirectionalRectEdge = .all) {
        if edge.contains(.top) { navigation.scrollView = scrollView }
        parent?.viewIfLoaded?.setNeedsLayout()
    }

    /// Returns what was named.
    open func contentScrollView(for edge: NSDirectionalRectEdge) -> UIScrollView? { navigationState?.scrollView }

    /// The nearest split view controller around this one.
    open var splitViewController: UISplitViewController? { nearestAncestor() }

    /// Takes in the second column of a split view that has become narrow. By default that is not shown.
    open func collapseSecondaryViewController(
        _ secondaryViewController: UIViewController, for splitViewController: UISplitViewController
    ) {}

    /// Gives that back once the split view is wide again.
    open func separateSecondaryViewController(for splitViewController: UISplitViewController) -> UIViewController? {
        nil
    }

    /// Returns this controller, or the nearest around it, that has a method.
    open func targetViewController(forAction action: Selector, sender: Any?) -> UIViewController? {
        canPerformAction(action, withSender: sender)
            ? self : parent?.targetViewController(forAction: action, sender: sender)
    }

    /// What places the presented controller that this one is in.
    open var activePresentationController: UIPresentationController? {
        presentingViewController == nil ? nil : outermost.navigation.presentationController
    }

    /// Puts the view of one child in the place of another's.
    open func transition(
        from fromViewController: UIViewController, to toViewController: UIViewController, duration: TimeInterval,
        options: UIView.AnimationOptions = [], animations: (() -> Void)?, completion: ((Bool) -> Void)? = nil
    ) {
        exchangeChild(
            fromViewController, for: toViewController, duration: duration, options: options, animations: animations,
            completion: completion)
    }

    /// What is shown over the view while it has no content, such as a `UIContentUnavailableConfiguration`.
    open var contentUnavailableConfiguration: (any UIContentConfiguration)? {
        get { navigationState?.unavailableView?.configuration }
        set {
            showUnavailable(newValue)
            announceChange()
        }
    }

    /// What that may depend on.
    open var contentUnavailableConfigurationState: UIContentUnavailableConfigurationState {
        var state = UIContentUnavailableConfigurationState(traitCollection: traitCollection)
        state.searchText = navigationState?.item?.searchController?.searchBar.text
        return state
    }

    /// Sets `contentUnavailableConfiguration` to suit your content.
    open func updateContentUnavailableConfiguration(using state: UIContentUnavailableConfigurationState) {}

    /// Asks for that before the next frame.
    open func setNeedsUpdateContentUnavailableConfiguration() { setNeedsUpdateProperties() }

    /// Brings what the controller shows up to date with your model, before its view is laid out.
    open func updateProperties() { updateContentUnavailableConfiguration(using: contentUnavailableConfigurationState) }

    /// Asks for `updateProperties()` before the next frame.
    open func setNeedsUpdateProperties() { viewIfLoaded?.setNeedsUpdateProperties() }

    /// Calls it now, if it is due.
    open func updatePropertiesIfNeeded() { viewIfLoaded?.updatePropertiesIfNeeded() }

    /// Brings the traits up to date.
    open func updateTraitsIfNeeded() { viewIfLoaded?.refreshTraits() }

    /// The `focusGroupIdentifier` of the views in it that have none.
    open var focusGroupIdentifier: String? { didSet { announceChange() } }

    /// Takes on a child. Add its view yourself, and then call its `didMove(toParent:)`.
    open func addChild(_ child: UIViewController) {
        guard child.parent !== self else { return }
        if child.parent != nil { child.willMove(toParent: nil) }
        child.removeFromParent()
        child.willMove(toParent: self)
        childList.append(child)
        child.parent = self
        child.isMovingToParent = child.appearance != .visible
    }

    /// Leaves the parent. Call `willMove(toParent: nil)` and remove the view first.
    open func removeFromParent() {
        guard let parent else { return }
        parent.childList.remove(self)
        self.parent = nil
        viewIfLoaded.map(Focus.forgetWishes)
        isMovingToParent = false
        isMovingFromParent = false
        didMove(toParent: nil)
    }

    /// The controller is about to get a parent, or to lose it.
    open func willMove(toParent parent: UIViewController?) { isMovingFromParent = parent == nil }

    /// The controller has got a parent, or has lost it.
    open func didMove(toParent parent: UIViewController?) {}

    /// Whether children get their appearance calls as their views come and go. If not, make the calls yourself with
    /// `beginAppearanceTransition(_:animated:)` and `endAppearanceTransition()`.
    open var shouldAutomaticallyForwardAppearanceMethods: Bool { true }

    /// Calls `viewWillAppear` or `viewWillDisappear`, here and in the children whose views are inside.
    open func beginAppearanceTransition(_ isAppearing: Bool, animated: Bool) {
        loadViewIfNeeded()
        isInManualTransition = true
        viewIfLoaded?.screenLife.setArrivingManually(isAppearing && animated)
        willChangeVisibility(to: isAppearing, animated: animated)
        for child in followingChildren {
            childrenInTransition.insert(child)
            child.beginAppearanceTransition(isAppearing, animated: animated)
        }
    }

    /// Makes the calls that finish what `beginAppearanceTransition(_:animated:)` began.
    open func endAppearanceTransition() {
        isInManualTransition = false
        viewIfLoaded?.screenLife.setArrivingManually(false)
        finishChangingVisibility()
        let dropouts = childrenInTransition.subtracting(followingChildren)
        childrenInTransition = []
        for child in dropouts where child.isInManualTransition && child.viewIfLoaded?.window == nil {
            child.beginAppearanceTransition(false, animated: isTransitionAnimated)
            child.endAppearanceTransition()
        }
        for child in followingChildren { child.endAppearanceTransition() }
    }

    open override var keyCommands: [UIKeyCommand]? { addedKeyCommands.isEmpty ? nil : addedKeyCommands }

    /// Adds a keyboard shortcut to `keyCommands`.
    open func addKeyCommand(_ keyCommand: UIKeyCommand) {
        if !addedKeyCommands.contains(keyCommand) { addedKeyCommands.append(keyCommand) }
    }

    /// Removes a shortcut that was added.
    open func removeKeyCommand(_ keyCommand: UIKeyCommand) { addedKeyCommands.removeAll { $0 === keyCommand } }

    // MARK: Storyboards

    /// The storyboard that the controller was made from.
    open var storyboard: UIStoryboard? { originIfAny?.storyboard }
    /// The name of the xib that it was given for its view.
    open var nibName: String? { originIfAny?.nibName }
    /// The bundle of that xib.
    open var nibBundle: Bundle? { originIfAny?.nibBundle }

    /// Performs one of the segues of the controller's scene, without asking `shouldPerformSegue`.
    open func performSegue(withIdentifier identifier: String, sender: Any?) {
        guard MainThread.isCurrent else {
            nonisolated(unsafe) let sender = sender
            return MainThread.redo(of: self) { self.performSegue(withIdentifier: identifier, sender: sender) }
        }
        startSegue(withIdentifier: identifier, sender: sender)
    }

    /// Returns whether a segue that a user has set off may go ahead.
    open func shouldPerformSegue(withIdentifier identifier: String, sender: Any?) -> Bool { true }
    /// A segue is about to leave the controller. Hand its destination what that needs.
    open func prepare(for segue: UIStoryboardSegue, sender: Any?) {}

    /// Returns whether an unwind segue ends here; by default, whether the controller has the action.
    open func canPerformUnwindSegueAction(_ action: Selector, from fromViewController: UIViewController, sender: Any?)
        -> Bool
    {
        action.isMethod(of: self)
    }

    /// Has a container show the child that an unwind segue leads to, or through.
    open func unwind(for unwindSegue: UIStoryboardSegue, towards subsequentVC: UIViewController) {}

    // MARK: Wishes that an iPad ignores too, while it shows an app in a window

    /// Whether to hide the status bar.
    open var prefersStatusBarHidden: Bool { false }
    /// How the status bar is to look.
    open var preferredStatusBarStyle: UIStatusBarStyle { .default }
    /// How it is to change.
    open var preferredStatusBarUpdateAnimation: UIStatusBarAnimation { .fade }
    /// The child that decides its look.
    open var childForStatusBarStyle: UIViewController? { nil }
    /// The child that decides whether it is hidden.
    open var childForStatusBarHidden: UIViewController? { nil }
    /// Whether the controller decides those while it is presented over part of the screen.
    open var modalPresentationCapturesStatusBarAppearance = false { didSet { announceChange() } }
    /// Whether to hide the home indicator.
    open var prefersHomeIndicatorAutoHidden: Bool { false }
    /// The child that decides that.
    open var childForHomeIndicatorAutoHidden: UIViewController? { nil }
    /// The edges at which the app's gestures come before the system's.
    open var preferredScreenEdgesDeferringSystemGestures: UIRectEdge { [] }
    /// The child that decides those.
    open var childForScreenEdgesDeferringSystemGestures: UIViewController? { nil }
    /// Whether the interface turns with the screen.
    open var shouldAutorotate: Bool { true }
    /// The ways up in which it can be shown.
    open var supportedInterfaceOrientations: UIInterfaceOrientationMask { .all }
    /// The way up in which it would like to be presented.
    open var preferredInterfaceOrientationForPresentation: UIInterfaceOrientation { .portrait }
    /// Says that the wishes for the status bar have changed.
    open func setNeedsStatusBarAppearanceUpdate() {}
    /// Says that the wish for the home indicator has changed.
    open func setNeedsUpdateOfHomeIndicatorAutoHidden() {}
    /// Says that the wish for the edges has changed.
    open func setNeedsUpdateOfScreenEdgesDeferringSystemGestures() {}
    /// Says that the wishes for turning have changed.
    open func setNeedsUpdateOfSupportedInterfaceOrientations() {}

    /// Whether to keep the pointer from leaving.
    open var prefersPointerLocked: Bool { false }

    /// The child that decides that.
    open var childViewControllerForPointerLock: UIViewController? { nil }

    /// Says that this wish has changed.
    open func setNeedsUpdateOfPrefersPointerLocked() {}

    /// Whether to keep the interface from turning.
    open var prefersInterfaceOrientationLocked: Bool { false }

    /// The child that decides that.
    open var childForInterfaceOrientationLock: UIViewController? { nil }

    /// Says that this wish has changed.
    open func setNeedsUpdateOfPrefersInterfaceOrientationLocked() {}

    /// Whether to keep the keyboard up between fields, as it always is here.
    open var disablesAutomaticKeyboardDismissal: Bool { false }

    /// Ignored since iOS 11, where `contentInsetAdjustmentBehavior` has taken its place.
    open var automaticallyAdjustsScrollViewInsets = true { didSet { announceChange() } }
    /// Never called, as on an iPad that has memory to spare.
    open func didReceiveMemoryWarning() {}

    /// Whether it has been told that it appears, and not yet that it disappears.
    var isAppearingOrVisible: Bool { appearance == .appearing || appearance == .visible }

    /// Calls `viewIsAppearing`, once in each appearance. A transition does so before it animates.
    func announceAppearing() {
        guard appearance == .appearing, !hasAnnouncedAppearing else { return }
        hasAnnouncedAppearing = true
        viewIsAppearing(isTransitionAnimated)
        if isInManualTransition { for child in followingChildren { child.announceAppearing() } }
    }

    func viewWillChangeVisibility(to isVisible: Bool) {
        if followsItsView { willChangeVisibility(to: isVisible, animated: false) }
    }

    func viewDidChangeVisibility() {
        guard followsItsView else { return }
        guard appearance == .appearing else { return finishChangingVisibility() }
        // At the next frame: whoever added the view has yet to give it a size.
        viewIfLoaded?.layer.environment.timeline.atNextFrame { [weak self] in
            if self?.appearance == .appearing, self?.followsItsView == true { self?.finishChangingVisibility() }
        }
    }

    /// Whether its view coming and going is what makes the appearance calls.
    private var followsItsView: Bool {
        guard !isInManualTransition else { return false }
        guard let parent else { return true }
        return parent.shouldAutomaticallyForwardAppearanceMethods
            && (parent.appearance == .visible || parent.followsItsView)
    }

    private var followingChildren: [UIViewController] {
        guard shouldAutomaticallyForwardAppearanceMethods, let view = viewIfLoaded else { return [] }
        return children.filter { $0.viewIfLoaded?.isDescendant(of: view) == true }
    }

    private func willChangeVisibility(to isVisible: Bool, animated: Bool) {
        guard isVisible != isAppearingOrVisible else { return }
        appearance = isVisible ? .appearing : .disappearing
        isTransitionAnimated = animated
        hasAnnouncedAppearing = false
        if isVisible { viewIfLoaded?.screenLife.arrive() } else { viewIfLoaded?.screenLife.beginLeaving() }
        if isVisible { viewWillAppear(animated) } else { viewWillDisappear(animated) }
    }

    private func finishChangingVisibility() {
        if appearance == .disappearing {
            appearance = .gone
            viewIfLoaded?.screenLife.endLeaving()
            viewDidDisappear(isTransitionAnimated)
        } else if appearance == .appearing {
            announceAppearing()
            guard appearance == .appearing else { return }
            appearance = .visible
            viewIfLoaded?.window?.layoutIfNeeded()
            viewDidAppear(isTransitionAnimated)
            isMovingToParent = false
        }
    }
}
