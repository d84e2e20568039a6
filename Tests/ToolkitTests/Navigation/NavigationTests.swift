import FingertipTestSupport
import Testing

/// Fades the new screen in with a plain animation block, as apps write it.
final class Fade: UIViewControllerAnimatedTransitioning, UINavigationControllerDelegate,
    UIViewControllerTransitioningDelegate
{
    var driver: UIPercentDrivenInteractiveTransition?

    func transitionDuration(using context: (any UIViewControllerContextTransitioning)?) -> TimeInterval { 1 }

    func animateTransition(using context: any UIViewControllerContextTransitioning) {
        let coming = context.view(forKey: .to)
        coming.map(context.containerView.addSubview)
        coming?.alpha = 0
        UIView.animate(withDuration: 1) {
            coming?.alpha = 1
        } completion: { _ in
            coming?.alpha = 1
            context.completeTransition(!context.transitionWasCancelled)
        }
    }

    func navigationController(
        _: UINavigationController, animationControllerFor _: UINavigationController.Operation, from _: UIViewController,
        to _: UIViewController
    ) -> (any UIViewControllerAnimatedTransitioning)? { self }
    func navigationController(
        _: UINavigationController, interactionControllerFor _: any UIViewControllerAnimatedTransitioning
    ) -> (any UIViewControllerInteractiveTransitioning)? { driver }
    func animationController(
        forPresented _: UIViewController, presenting _: UIViewController, source _: UIViewController
    ) -> (any UIViewControllerAnimatedTransitioning)? { self }
    func animationController(forDismissed _: UIViewController) -> (any UIViewControllerAnimatedTransitioning)? { self }
    func interactionControllerForDismissal(using _: any UIViewControllerAnimatedTransitioning) -> (
        any UIViewControllerInteractiveTransitioning
    )? { driver }
}

@MainActor @Suite struct NavigationTests {
    let log = LoggingController.Log()
    let first: LoggingController
    let second: LoggingController
    let navigation: UINavigationController
    let screen: TestScreen

    init() {
        first = LoggingController("A", log)
        second = LoggingController("B", log)
        let navigation = UINavigationController(rootViewController: first)
        self.navigation = navigation
        screen = TestScreen(root: navigation)
        screen.settle()
    }

    func push() {
        navigation.pushViewController(second, animated: true)
        screen.settle()
        log.lines = []
    }

    @Test(arguments: [true, false]) func aPushAndTheBackButtonMakeUIKitsCalls(animated: Bool) throws {
        #expect(log.take() == ["A will appear", "A did appear"])
        navigation.pushViewController(second, animated: animated)
        screen.settle()
        #expect(log.take() == ["A will disappear", "B will appear", "A did disappear", "B did appear"])
        #expect(second.view.safeAreaInsets.top == 50)
        #expect(first.view.window == nil)
        screen.tap(try #require(screen.view(labeled: "Back")))
        screen.settle()
        #expect(log.take() == ["B will disappear", "A will appear", "B did disappear", "A did appear"])
        #expect(navigation.children == [first])
    }

    @Test func theScreenFollowsASwipeAndComesBackIfThatStopsShort() {
        push()
        let finger = screen.touch(at: point(5, 400))
        finger.move(to: point(305, 400), over: 0.3)
        screen.wait(0.3)
        #expect(abs((second.view.layer.presentation()?.frame.minX ?? 0) - 300) < 1)
        finger.lift()
        screen.settle()
        #expect(
            log.take() == [
                "B will disappear", "A will appear", "A will disappear", "A did disappear", "B will appear",
                "B did appear",
            ])
        #expect(navigation.viewControllers == [first, second])
        #expect(navigation.navigationBar.topItem?.title == "B")
        #expect(second.view.frame == screen.window.bounds)
        #expect(!second.isMovingFromParent)
    }

    @Test(arguments: [UIUserInterfaceLayoutDirection.leftToRight, .rightToLeft])
    func aFlickFromTheLeadingEdgePopsOverAScrollView(direction: UIUserInterfaceLayoutDirection) {
        screen.layoutDirection = direction
        let scroller = UIScrollView(frame: screen.window.bounds)
        scroller.contentSize = CGSize(width: 5000, height: 5000)
        second.view.addSubview(scroller)
        push()
        let start: CGFloat = direction == .leftToRight ? 5 : 1275
        screen.drag(from: point(start, 400), to: point(start + (640 - start) / 2, 400), duration: 0.1)
        screen.settle()
        #expect(navigation.viewControllers == [first])
    }

    @Test func aFingerCatchesAPushAndSendsItBack() {
        navigation.pushViewController(second, animated: true)
        screen.wait(0.05)
        screen.drag(from: point(5, 400), to: point(900, 400), duration: 0.2)
        screen.settle()
        #expect(navigation.viewControllers == [first])
        #expect(second.parent == nil)
        #expect(log.lines.last == "A did appear")
    }

    @Test func anAnimatorOfTheAppsIsScrubbedAndCancelled() {
        let fade = Fade()
        let driver = UIPercentDrivenInteractiveTransition()
        fade.driver = driver
        navigation.delegate = fade
        screen.wait(0)
        navigation.pushViewController(second, animated: true)
        driver.update(0.25)
        screen.wait(3)
        #expect(second.view.layer.presentation()?.opacity == 0.25)
        driver.cancel()
        screen.settle()
        #expect(navigation.viewControllers == [first])
        #expect(second.view.window == nil)
    }

    @Test func callsDuringAnAnimatorOfTheAppsWaitTheirTurn() {
        let fade = Fade()
        let third = LoggingController("C", log)
        navigation.delegate = fade
        navigation.pushViewController(second, animated: true)
        screen.wait(0.05)
        navigation.pushViewController(third, animated: true)
        screen.settle()
        #expect(log.lines.suffix(4) == ["B will disappear", "C will appear", "B did disappear", "C did appear"])
        #expect(navigation.navigationBar.items?.map(\.title) == ["A", "B", "C"])
    }

    @Test func aLargeTitleGivesWayAsTheContentScrolls() {
        let scroller = UIScrollView()
        scroller.contentSize.height = 5000
        second.view = scroller
        navigation.navigationBar.prefersLargeTitles = true
        push()
        #expect(scroller.contentOffset.y == -102)
        #expect(screen.view(labeled: "B")?.frameInWindow.minY ?? 0 > 40)
        scroller.contentOffset.y = 0
        #expect(screen.view(labeled: "B")?.frameInWindow.maxY ?? 100 < 50)
    }

    @Test func barButtonsActAndEdit() throws {
        first.navigationItem.rightBarButtonItem = first.editButtonItem
        screen.tap(try #require(screen.view(labeled: "Edit")))
        #expect(first.isEditing)
        #expect(try #require(screen.view(labeled: "Done")).bounds.height >= 44)
    }

    @Test func tabsSwitchPopAndHideTheirBar() throws {
        let log = LoggingController.Log()
        let stack = UINavigationController(rootViewController: LoggingController("One", log))
        let tabs = UITabBarController()
        tabs.viewControllers = [stack, LoggingController("Two", log)]
        let screen = TestScreen(root: tabs)
        screen.settle()
        #expect(stack.topViewController?.view.safeAreaInsets == UIEdgeInsets(top: 50, left: 0, bottom: 56, right: 0))
        log.lines = []
        screen.tap(try #require(screen.view(labeled: "Two")))
        screen.wait(0)
        #expect(log.take() == ["Two will appear", "One will disappear", "One did disappear", "Two did appear"])
        tabs.selectedIndex = 0
        let detail = LoggingController("Detail")
        detail.hidesBottomBarWhenPushed = true
        stack.pushViewController(detail, animated: true)
        screen.settle()
        #expect(tabs.tabBar.frame.minY > 800)
        #expect(detail.view.safeAreaInsets.bottom == 0)
        stack.popViewController(animated: true)
        screen.settle()
        #expect(tabs.tabBar.frame.maxY == 800)
    }
}
