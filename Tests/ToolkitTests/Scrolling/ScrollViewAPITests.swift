import FingertipTestSupport
import Testing

@MainActor struct ScrollViewAPITests {
    final class Custom: UIScrollView {
        var admitsTouches = true

        override var safeAreaInsets: UIEdgeInsets { UIEdgeInsets(top: 20, left: 5, bottom: 0, right: 0) }
        override func touchesShouldBegin(_: Set<UITouch>, with _: UIEvent?, in _: UIView) -> Bool { admitsTouches }
        override func touchesShouldCancel(in _: UIView) -> Bool { true }
    }

    let list = List()
    var screen: TestScreen { list.screen }

    @Test func thePansTranslationIsTheWholeDragAndResettingItMovesNothing() {
        let finger = screen.touch(at: point(300, 600))
        finger.move(to: point(300, 500), over: 0.2)
        #expect(list.view.panGestureRecognizer.translation(in: nil) ~= point(0, -100))
        list.view.panGestureRecognizer.setTranslation(.zero, in: nil)
        finger.move(to: point(300, 450), over: 0.2)
        #expect(list.view.panGestureRecognizer.translation(in: nil) ~= point(0, -50))
        #expect(list.offset ~= 1140)
    }

    @Test func onlyAControlKeepsItsTouchFromADrag() {
        #expect(!list.view.touchesShouldCancel(in: UIButton()))
        #expect(list.view.touchesShouldCancel(in: UIView()))
    }

    @Test(arguments: [true, false]) func aSubclassDecidesWhatTheContentHears(admits: Bool) {
        let custom = Custom()
        let list = List(custom)
        let button = UIButton(frame: rect(0, 1000, 600, 800))
        let cancels = EventCounter(button, .touchCancel)
        custom.addSubview(button)
        custom.admitsTouches = admits
        let finger = list.screen.touch(at: point(300, 600))
        list.screen.wait(0.3)
        #expect(custom.isTracking)
        #expect(button.isHighlighted == admits)
        finger.move(to: point(300, 500), over: 1)
        finger.lift()
        #expect(list.offset ~= 1090)
        #expect(cancels.count == (admits ? 1 : 0))
        #expect(!custom.isTracking)
    }

    @Test func theSafeAreaAddsToTheInset() {
        let list = List(Custom(), offset: -20)
        list.view.contentInset.top = 30
        #expect(list.view.adjustedContentInset == UIEdgeInsets(top: 50, left: 0, bottom: 0, right: 0))
        #expect(list.offset == -50)
        list.view.contentInsetAdjustmentBehavior = .always
        #expect(list.view.adjustedContentInset.left == 5)
        list.view.contentInsetAdjustmentBehavior = .never
        #expect(list.view.adjustedContentInset == list.view.contentInset)
        #expect(list.calls == ["inset", "inset", "inset"])
    }

    @Test(arguments: [1500.0, 1200, 900, 9000, .nan]) func aCoastEndsWhereTheDelegateSays(target: CGFloat) throws {
        list.chosenTarget = target
        list.flick()
        screen.settle()
        #expect(abs(list.offset - (target.isNaN ? try #require(list.naturalTarget) : target)) < 0.1)
        #expect(list.calls == ["drag", "lift true", "rest"])
    }

    @Test(arguments: [true, false]) func homeScrollsToTheTopIfTheDelegateAllows(allows: Bool) {
        list.allowsScrollingToTop = allows
        screen.press(.keyboardHome)
        #expect(list.view.isScrollAnimating == allows)
        screen.settle()
        #expect(list.offset == (allows ? 0 : 1000))
        #expect(list.calls == (allows ? ["top"] : []))
    }

    @Test func stoppingEndsADragAndItsOverscroll() {
        list.view.contentOffset.y = 0
        let finger = screen.touch(at: point(300, 200))
        finger.move(to: point(300, 400), over: 0.2)
        list.view.stopScrollingAndZooming()
        finger.move(to: point(300, 500), over: 0.2)
        #expect(list.offset == 0)
        #expect(!list.view.isDragging)
    }

    @Test func aPinchPastTheLimitSpringsBackUnderTheFingerThatIsLeft() {
        list.makeZoomable()
        let first = screen.touch(at: point(280, 400))
        let second = screen.touch(at: point(320, 400))
        second.move(to: point(580, 400), over: 0.3)
        second.lift()
        #expect(list.view.isZoomBouncing)
        first.move(to: point(280, 300), over: 0.5)
        #expect(list.view.zoomScale == 4)
        #expect(list.calls == ["zoom", "drag", "zoomed"])
    }

    @Test func theIndicatorKeepsItsInsetsAndColor() {
        list.view.backgroundColor = .black
        list.view.contentOffset.y = 0
        list.view.indicatorStyle = .white
        list.view.verticalScrollIndicatorInsets = UIEdgeInsets(top: 100, left: 0, bottom: 0, right: 20)
        list.view.flashScrollIndicators()
        #expect(screen.color(at: point(575, 120)) == UIColor(white: 0.6, alpha: 1))
        #expect(screen.color(at: point(575, 90)) == .black)
    }

    @Test(arguments: [UIScrollTypeMask.discrete, .continuous]) func everyFractionOfAWheelOrTouchpadScrolls(
        type: UIScrollTypeMask
    ) {
        for _ in 0..<5 {
            let scroll = screen.beginScrolling(at: point(300, 400), type: type)
            scroll.move(to: point(300, 399.5))
            screen.wait(0.2)
            scroll.lift()
        }
        #expect(list.offset ~= 1002.5)
    }

    @Test func fingersLaidOnTheTouchpadStopACoast() {
        list.flick()
        screen.wait(0.1)
        let caught = list.offset
        screen.beginScrolling(at: point(300, 400)).lift()
        screen.settle()
        #expect(list.offset == caught)
        #expect(list.calls.last == "rest")
    }

    @Test func aClickOfTheWheelTurnsAPage() {
        list.view.contentOffset.y = 800
        list.view.isPagingEnabled = true
        let wheel = screen.beginScrolling(at: point(300, 400), type: .discrete)
        wheel.move(to: point(300, 340))
        screen.wait(0.2)
        wheel.lift()
        screen.settle()
        #expect(list.offset == 1600)
    }

    @Test(arguments: [(100.0, 0), (400, 1)]) func aLongPullRefreshesOnceAndHoldsTheContentDown(
        pull: CGFloat, count: Int
    ) {
        let list = List(height: 100, offset: 0)
        let control = UIRefreshControl()
        let refreshes = EventCounter(control, .valueChanged)
        list.view.refreshControl = control
        list.screen.drag(
            along: [point(300, 100), point(300, 100 + pull), point(300, 150), point(300, 100 + pull)], duration: 3)
        list.screen.wait(2)
        #expect(refreshes.count == count)
        #expect(control.isRefreshing == (count == 1))
        #expect(list.offset == -60 * CGFloat(count))
        #expect((list.screen.color(at: point(300, 20)) != .black) == control.isRefreshing)
        control.endRefreshing()
        list.screen.settle()
        #expect(list.offset == 0)
    }

    @Test func aRefreshControlMayBeAddedAndRemovedAsASubview() {
        let control = UIRefreshControl()
        list.view.addSubview(control)
        control.beginRefreshing()
        #expect(list.view.refreshControl === control)
        #expect(list.view.adjustedContentInset.top == 60)
        control.removeFromSuperview()
        #expect(list.view.refreshControl == nil)
        #expect(list.view.adjustedContentInset.top == 0)
    }
}
