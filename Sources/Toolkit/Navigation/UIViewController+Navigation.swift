import FingertipCollections

/// What a controller needs only once it takes part in navigation.
@MainActor
final class NavigationState {
    var item: UINavigationItem?
    var tabBarItem: UITabBarItem?
    var editButtonItem: UIBarButtonItem?
    var extendedEdges = UIRectEdge.all
    var toolbarItems: [UIBarButtonItem]?
    weak var scrollView: UIScrollView?
    var unavailableView: (any UIView & UIContentView)?
    weak var transitioningDelegate: (any UIViewControllerTransitioningDelegate)?
    var presentationController: UIPresentationController? {
        // Each of the two holds the other only while it is not held by it.
        didSet {
            oldValue?.retainedController = oldValue?.presentedViewController
            presentationController?.retainedController = nil
        }
    }
    /// That by which this controller is shown.
    var presentation: Presentation?
    /// Those that are under way between it and its presenter, and among its children.
    var transition: TransitionContext?
    var childTransition: TransitionContext?
}

extension UIViewController {
    var navigation: NavigationState {
        let state = navigationState ?? NavigationState()
        navigationState = state
        return state
    }

    /// What scrolls under the bars: the view, or the rearmost view in it.
    var contentScrollView: UIScrollView? {
        if let named = contentScrollView(for: .top) { return named }
        guard let view = viewIfLoaded else { return nil }
        return sequence(first: view, next: \.subviews.first).prefix(3).firstResult { $0 as? UIScrollView }
    }

    /// Tells the controller what a container's bars cover, and returns where its view belongs.
    func frame(in bounds: CGRect, underBars bars: UIEdgeInsets, areTranslucent: Bool, safeArea: UIEdgeInsets) -> CGRect
    {
        let edges = areTranslucent || extendedLayoutIncludesOpaqueBars ? edgesForExtendedLayout : []
        var margins = UIEdgeInsets.zero
        if !edges.contains(.top), bars.top > 0 { margins.top = bars.top + safeArea.top }
        if !edges.contains(.bottom), bars.bottom > 0 { margins.bottom = bars.bottom + safeArea.bottom }
        barInsets = UIEdgeInsets(
            top: margins.top > 0 ? 0 : bars.top, left: 0, bottom: margins.bottom > 0 ? 0 : bars.bottom, right: 0)
        return bounds.inset(by: margins)
    }

    func nearestAncestor<Container: UIViewController>() -> Container? {
        parent.flatMap { $0 as? Container ?? $0.nearestAncestor() }
    }
}

extension UIViewController {
    func exchangeChild(
        _ old: UIViewController, for new: UIViewController, duration: TimeInterval, options: UIView.AnimationOptions,
        animations: (() -> Void)?, completion: ((Bool) -> Void)?
    ) {
        let area: UIView = old.view.superview ?? view
        old.beginAppearanceTransition(false, animated: duration > 0)
        new.beginAppearanceTransition(true, animated: duration > 0)
        UIView.transition(with: area, duration: duration, options: options.union(.allowAnimatedContent)) {
            UIView.performWithoutAnimation { area.addSubview(new.view) }
            animations?()
        } completion: { isFinished in
            old.view.removeFromSuperview()
            old.endAppearanceTransition()
            new.endAppearanceTransition()
            completion?(isFinished)
        }
    }

    func titleDidChange() {
        navigation.item?.title = title
        navigation.tabBarItem?.title = title
    }

    func editingDidChange() {
        navigation.editButtonItem?.title = isEditing ? Words.done : Words.edit
        navigation.editButtonItem?.style = isEditing ? .done : .plain
    }
}

/// The view of one of our containers, which lays it out whatever a subclass of the controller overrides.
final class ContainerView: UIView {
    var onLayout: (() -> Void)?
    /// Called before the controllers in it hear that it enters or leaves a window.
    var onMove: (() -> Void)?

    override func willMove(toWindow newWindow: UIWindow?) { onMove?() }

    override func layoutSubviews() { onLayout?() }
}

/// Holds the screens of a container. While one gives way to another, neither takes new touches.
final class ScreenStage: UIView {
    var isInTransition = false

    override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        isInTransition && self.point(inside: point, with: event) ? self : super.hitTest(point, with: event)
    }
}
