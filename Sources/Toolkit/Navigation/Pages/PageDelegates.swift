/// Supplies the pages to either side of one. The last two methods are optional.
@MainActor @preconcurrency
public protocol UIPageViewControllerDataSource: AnyObject {
    /// Returns the page before one, if there is any.
    func pageViewController(
        _ pageViewController: UIPageViewController, viewControllerBefore viewController: UIViewController
    ) -> UIViewController?
    /// Returns the page after one, if there is any.
    func pageViewController(
        _ pageViewController: UIPageViewController, viewControllerAfter viewController: UIViewController
    ) -> UIViewController?
    /// Returns how many dots to show below pages that scroll sideways; by default, none.
    func presentationCount(for pageViewController: UIPageViewController) -> Int
    /// Returns the dot of a page that was set by code.
    func presentationIndex(for pageViewController: UIPageViewController) -> Int
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIPageViewControllerDataSource {
    public func presentationCount(for pageViewController: UIPageViewController) -> Int {
        OptionalMethod.ask(self, pageViewController, otherwise: 0)
    }

    public func presentationIndex(for pageViewController: UIPageViewController) -> Int {
        OptionalMethod.ask(self, pageViewController, otherwise: 0)
    }
}

/// Hears of the pages that the user turns. Every method is optional.
@MainActor @preconcurrency
public protocol UIPageViewControllerDelegate: AnyObject {
    /// The user has started to turn to some pages.
    func pageViewController(
        _ pageViewController: UIPageViewController, willTransitionTo pendingViewControllers: [UIViewController])
    /// That is over, with those pages shown or not.
    func pageViewController(
        _ pageViewController: UIPageViewController, didFinishAnimating finished: Bool,
        previousViewControllers: [UIViewController], transitionCompleted completed: Bool)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIPageViewControllerDelegate {
    public func pageViewController(
        _ pageViewController: UIPageViewController, willTransitionTo pendingViewControllers: [UIViewController]
    ) { OptionalMethod.tell(self, pageViewController, pendingViewControllers) }

    public func pageViewController(
        _ pageViewController: UIPageViewController, didFinishAnimating finished: Bool,
        previousViewControllers: [UIViewController], transitionCompleted completed: Bool
    ) { OptionalMethod.tell(self, pageViewController, finished, previousViewControllers, completed) }
}
