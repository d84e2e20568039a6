import FingertipTestSupport
import Testing

@MainActor @Suite struct ScreenLifeTests {
    let page = Page()
    let left = point(400, 300)
    let right = point(800, 300)

    @Test(arguments: ScreenChange.allCases, [0, 0.1]) func ofTwoButtonsThatAreHeldOnlyTheFirstActs(
        change: ScreenChange, gap: Double
    ) {
        let screen = ScreenChange.screen(showing: page)
        var presses = 0
        for x in [300.0, 700] {
            page.view.addSubview(
                UIButton(rect(x, 250, 200, 100)) {
                    presses += 1
                    _ = change.perform(from: page)
                })
        }
        let fingers = [left, right].map { screen.touch(at: $0) }
        screen.wait(0.05)
        if gap == 0 {
            screen.together { for finger in fingers { finger.lift() } }
        } else {
            fingers[0].lift()
            screen.wait(gap)
            fingers[1].lift()
        }
        screen.settle()
        #expect(presses == 1)
    }

    @Test func ofTwoTapRecognizersThatFinishInOneFrameOnlyTheFirstActs() {
        let screen = ScreenChange.screen(showing: page)
        var taps = 0
        for x in [300.0, 700] {
            let view = UIView(frame: rect(x, 250, 200, 100))
            view.addGestureRecognizer(
                UITapGestureRecognizer().addHandler { _ in
                    taps += 1
                    _ = ScreenChange.push.perform(from: page)
                })
            page.view.addSubview(view)
        }
        let fingers = [left, right].map { screen.touch(at: $0) }
        screen.together { for finger in fingers { finger.lift() } }
        #expect(taps == 1)
    }

    @Test(arguments: ScreenChange.allCases) func aDragIsCancelledWhenItsScreenGoes(change: ScreenChange) {
        let screen = ScreenChange.screen(showing: page)
        var states: [UIGestureRecognizer.State] = []
        page.view.addGestureRecognizer(UIPanGestureRecognizer().addHandler { states.append($0.state) })
        let finger = screen.touch(at: left)
        finger.move(to: left + point(50, 0))
        _ = change.perform(from: page)
        finger.move(to: right, over: 0.1)
        finger.lift()
        #expect(states == [.began, .cancelled])
    }

    @Test func theGestureThatChangesScreensGoesOn() {
        let screen = ScreenChange.screen(showing: page)
        var states: [UIGestureRecognizer.State] = []
        page.view.addGestureRecognizer(
            UILongPressGestureRecognizer().addHandler { press in
                states.append(press.state)
                if press.state == .began { _ = ScreenChange.sheet.perform(from: page) }
            })
        screen.press(at: left, for: 2)
        #expect(states == [.began, .ended])
    }

    @Test(arguments: ScreenChange.allButAlert) func theSecondHalfOfADoubleTapIsNotForTheNewScreen(
        change: ScreenChange
    ) {
        let screen = ScreenChange.screen(showing: page)
        var presses = 0
        let next = Page(showing: UIButton(rect(0, 0, 1280, 800)) { presses += 1 })
        page.view.addSubview(UIButton(page.view.bounds) { _ = change.perform(from: page, to: next) })
        screen.tap(at: left, count: 2)
        screen.settle()
        #expect(presses == 0)
        screen.wait(1)
        screen.tap(at: left)
        #expect(presses == 1)
    }

    @Test func aDoubleTapLeavesTheSheetOpenAndGoesBackOneScreen() throws {
        let screen = ScreenChange.screen(showing: page)
        page.view.addSubview(UIButton(page.view.bounds) { _ = ScreenChange.sheet.perform(from: page) })
        screen.tap(at: point(60, 350), count: 2)
        screen.settle()
        #expect(page.presentedViewController != nil)
        page.dismiss(animated: false)
        let stack = try #require(page.navigationController)
        stack.viewControllers += [Page(), Page()]
        screen.wait(1)
        screen.tap(at: point(40, 25), count: 2)
        screen.settle()
        #expect(stack.viewControllers.count == 2)
    }

    @Test(arguments: ScreenChange.allCases) func aMenuGoesWithItsScreen(change: ScreenChange) {
        let screen = ScreenChange.screen(showing: page)
        let button = UIButton(frame: rect(300, 250, 200, 100))
        button.menu = UIMenu(children: [UIAction(title: "Refund") { _ in }])
        page.view.addSubview(button)
        screen.press(at: left, for: 1)
        #expect(screen.view(labeled: "Refund") != nil)
        let undo = change.perform(from: page)
        screen.settle()
        undo()
        screen.settle()
        #expect(screen.view(labeled: "Refund") == nil)
    }

    @Test(arguments: [UIModalPresentationStyle.pageSheet, .fullScreen], [true, false])
    func aNewRootAloneShowsWhateverIsUnderWay(style: UIModalPresentationStyle, isLeaving: Bool) {
        let screen = TestScreen(root: Page())
        weak var oldRoot: UIViewController?
        oldRoot = screen.window.rootViewController
        for animated in [false, false, true] {
            let top = sequence(first: screen.window.rootViewController!, next: \.presentedViewController).reversed()[0]
            let next = Page()
            next.modalPresentationStyle = style
            top.present(next, animated: animated && !isLeaving)
            if animated, isLeaving { next.dismiss(animated: true) }
        }
        screen.wait(0.1)
        screen.window.rootViewController = page
        #expect(screen.window.subviews == [page.view])
        screen.settle()
        #expect(screen.window.subviews == [page.view])
        #expect(oldRoot == nil)
    }

    @Test func aPresentedControllerCanBecomeTheRoot() {
        let screen = TestScreen(root: Page())
        screen.window.rootViewController?.present(page, animated: true)
        screen.wait(0.1)
        screen.window.rootViewController = page
        screen.settle()
        #expect(screen.window.subviews == [page.view])
        #expect(page.view.frame == screen.window.bounds)
    }

    @Test func aPresentationControllerThatIsKeptKeepsItsController() {
        let screen = TestScreen(root: page)
        page.present(Page(), animated: false)
        let kept = page.presentedViewController?.presentationController
        page.dismiss(animated: false)
        screen.settle()
        #expect(kept?.presentedViewController is Page)
    }

    @Test func aPushLoadsItsViewAtTheNextLayoutPassAndHasItsCoordinatorAtOnce() throws {
        let screen = ScreenChange.screen(showing: page)
        let stack = try #require(page.navigationController)
        let next = Page()
        var hasEnded = false
        stack.pushViewController(next, animated: true)
        stack.transitionCoordinator?.animate(alongsideTransition: nil) { _ in hasEnded = true }
        #expect(!next.isViewLoaded)
        screen.wait(0.1)
        #expect(next.view.window === screen.window)
        #expect(!hasEnded)
        screen.settle()
        #expect(hasEnded)
        #expect(UITabBarController().isViewLoaded)
    }

    @Test func aPushThatIsPoppedAtOnceLeavesTheScreenInUse() {
        let screen = ScreenChange.screen(showing: page)
        var presses = 0
        page.view.addSubview(UIButton(page.view.bounds) { presses += 1 })
        _ = ScreenChange.push.perform(from: page)()
        screen.wait(0.1)
        screen.tap(at: left)
        #expect(presses == 1)
        #expect(page.navigationController?.children == [page])
    }

    @Test(arguments: [false, true]) func aPresentationOverTheContextLeavesTheTabBar(isTable: Bool) throws {
        let first = isTable ? UITableViewController() : page
        first.definesPresentationContext = true
        let screen = ScreenChange.screen(showing: first)
        let cover = Page { $0.view.backgroundColor = .red }
        _ = ScreenChange.overContext.perform(from: first, to: cover)
        screen.settle()
        #expect(screen.color(at: left) == .red)
        #expect(cover.presentingViewController === first)
        screen.tap(at: point(740, 770))
        #expect(first.tabBarController?.selectedIndex == 1)
    }

    @Test func aCoveredSheetFollowsAResize() {
        let screen = TestScreen(root: Page())
        screen.window.rootViewController?.present(page, animated: false)
        let undo = ScreenChange.fullScreen.perform(from: page)
        screen.settle()
        screen.resize(to: CGSize(width: 480, height: 900))
        undo()
        screen.settle()
        #expect(page.view.bounds.size == CGSize(width: 480, height: 872))
    }
}
