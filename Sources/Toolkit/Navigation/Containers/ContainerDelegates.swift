/// Hears of a navigation controller's screens, and may supply its transitions. Every method is optional.
@MainActor @preconcurrency
public protocol UINavigationControllerDelegate: AnyObject {
    /// A screen is about to be on top.
    func navigationController(
        _ navigationController: UINavigationController, willShow viewController: UIViewController, animated: Bool)
    /// A screen is on top.
    func navigationController(
        _ navigationController: UINavigationController, didShow viewController: UIViewController, animated: Bool)
    /// Returns what animates a push or a pop, or nil for the usual slide.
    func navigationController(
        _ navigationController: UINavigationController,
        animationControllerFor operation: UINavigationController.Operation,
        from fromVC: UIViewController, to toVC: UIViewController
    ) -> (any UIViewControllerAnimatedTransitioning)?
    /// Returns what moves that with a finger.
    func navigationController(
        _ navigationController: UINavigationController,
        interactionControllerFor animationController: any UIViewControllerAnimatedTransitioning
    ) -> (any UIViewControllerInteractiveTransitioning)?
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UINavigationControllerDelegate {
    public func navigationController(_ sender: UINavigationController, willShow: UIViewController, animated: Bool) {
        OptionalMethod.tell(self, sender, willShow, animated)
    }
    public func navigationController(_ sender: UINavigationController, didShow: UIViewController, animated: Bool) {
        OptionalMethod.tell(self, sender, didShow, animated)
    }
    public func navigationController(
        _ sender: UINavigationController, animationControllerFor: UINavigationController.Operation,
        from: UIViewController, to: UIViewController
    ) -> (any UIViewControllerAnimatedTransitioning)? {
        OptionalMethod.ask(self, sender, animationControllerFor, from, to, otherwise: nil)
    }
    public func navigationController(
        _ sender: UINavigationController, interactionControllerFor: any UIViewControllerAnimatedTransitioning
    )
        -> (any UIViewControllerInteractiveTransitioning)?
    { OptionalMethod.ask(self, sender, interactionControllerFor, otherwise: nil) }
}

/// Has a say in a tab bar controller's tabs, and may supply its transitions. Every method is optional.
@MainActor @preconcurrency
public protocol UITabBarControllerDelegate: AnyObject {
    /// Returns whether the user may go to a tab.
    func tabBarController(_ tabBarController: UITabBarController, shouldSelect viewController: UIViewController) -> Bool
    /// The user has gone to a tab.
    func tabBarController(_ tabBarController: UITabBarController, didSelect viewController: UIViewController)
    /// Returns what animates a change of tabs, or nil for none.
    func tabBarController(
        _ tabBarController: UITabBarController, animationControllerForTransitionFrom fromVC: UIViewController,
        to toVC: UIViewController
    ) -> (any UIViewControllerAnimatedTransitioning)?
    /// Returns what moves that with a finger.
    func tabBarController(
        _ tabBarController: UITabBarController,
        interactionControllerFor animationController: any UIViewControllerAnimatedTransitioning
    ) -> (any UIViewControllerInteractiveTransitioning)?
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UITabBarControllerDelegate {
    public func tabBarController(_ sender: UITabBarController, shouldSelect: UIViewController) -> Bool {
        OptionalMethod.ask(self, sender, shouldSelect, otherwise: true)
    }
    public func tabBarController(_ sender: UITabBarController, didSelect: UIViewController) {
        OptionalMethod.tell(self, sender, didSelect)
    }
    public func tabBarController(
        _ sender: UITabBarController, animationControllerForTransitionFrom: UIViewController, to: UIViewController
    )
        -> (any UIViewControllerAnimatedTransitioning)?
    { OptionalMethod.ask(self, sender, animationControllerForTransitionFrom, to, otherwise: nil) }
    public func tabBarController(
        _ sender: UITabBarController, interactionControllerFor: any UIViewControllerAnimatedTransitioning
    )
        -> (any UIViewControllerInteractiveTransitioning)?
    { OptionalMethod.ask(self, sender, interactionControllerFor, otherwise: nil) }
}
