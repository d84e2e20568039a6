import FingertipTestSupport
import Testing

@MainActor struct ScrollViewTests {
    final class Watcher: UIScrollViewDelegate {
        var calls: [String] = []
        var zoomed: UIView?

        func scrollViewWillBeginDragging(_: UIScrollView) { calls.append("drag") }
        func scrollViewDidEndDragging(_: UIScrollView, willDecelerate: Bool) { calls.append("lift \(willDecelerate)") }
        func scrollViewDidEndDecelerating(_: UIScrollView) { calls.append("rest") }
        func viewForZooming(in _: UIScrollView) -> UIView? { zoomed }
    }

    let scroll = UIScrollView(frame: rect(0, 0, 400, 300))
    let button = UIButton(frame: rect(0, 0, 400, 3000))
    let watcher = Watcher()
    let screen: TestScreen

    init() {
        scroll.contentSize = CGSize(width: 400, height: 3000)
        scroll.delegate = watcher
        screen = TestScreen(scroll.holding(button))
    }

    func flick() { screen.drag(from: point(200, 250), to: point(200, 150), duration: 0.1) }

    @Test(arguments: [(point(180, 150), point(0, 90.194)), (point(100, 150), point(92.929, 92.929))])
    func aDirectionalLockHoldsADragToItsAxisUnlessItIsDiagonal(end: CGPoint, offset: CGPoint) {
        scroll.contentSize.width = 3000
        scroll.isDirectionalLockEnabled = true
        screen.touch(at: point(200, 250)).move(to: end, over: 0.3)
        #expect(scroll.contentOffset ~= offset)
    }

    @Test func theContentStaysUnderTheFingerAndRestsIfItDoes() {
        let finger = screen.touch(at: point(200, 250))
        finger.move(to: point(210, 150), over: 0.3)
        screen.wait(0.2)
        finger.lift()
        screen.settle()
        #expect(scroll.contentOffset ~= point(0, 90))
        #expect(watcher.calls == ["drag", "lift false"])
    }

    @Test func aFlickCoastsHalfAPointForEachPointASecond() {
        flick()
        screen.settle()
        #expect(abs(scroll.contentOffset.y - 585) < 2)
        #expect(watcher.calls == ["drag", "lift true", "rest"])
    }

    @Test(arguments: [true, false]) func pullingPastTheEndStretchesAndSpringsBack(bounces: Bool) {
        scroll.bounces = bounces
        let finger = screen.touch(at: point(200, 50))
        finger.move(to: point(200, 250), over: 0.3)
        #expect(bounces ? (-110 ... -50).contains(scroll.contentOffset.y) : scroll.contentOffset.y == 0)
        finger.lift()
        screen.settle()
        #expect(scroll.contentOffset == .zero)
    }

    @Test func coastingIntoTheEndBouncesOffIt() {
        scroll.contentSize.height = 500
        flick()
        screen.wait(0.2)
        #expect(scroll.contentOffset.y > 205)
        screen.settle()
        #expect(scroll.contentOffset.y == 200)
    }

    @Test(arguments: [(100.0, 0.1, 300.0), (100, 2, 0), (180, 2, 300)])
    func pagingStopsAtAPage(distance: CGFloat, duration: TimeInterval, offset: CGFloat) {
        scroll.isPagingEnabled = true
        screen.drag(from: point(200, 250), to: point(200, 250 - distance), duration: duration)
        screen.settle()
        #expect(scroll.contentOffset.y == offset)
    }

    @Test(arguments: [(0.0, 90.0, 0), (0.3, 0, 1)])
    func aDragFromAButtonScrollsUnlessTheButtonHasHeardOfIt(rest: TimeInterval, offset: CGFloat, count: Int) {
        let downs = EventCounter(button, .touchDown)
        let presses = EventCounter(button, .touchUpInside)
        let finger = screen.touch(at: point(200, 250))
        screen.wait(rest)
        finger.move(to: point(200, 150), over: 0.2)
        finger.lift()
        #expect(scroll.contentOffset.y ~= offset)
        #expect(downs.count == count)
        #expect(presses.count == count)
        #expect(!button.isHighlighted)
    }

    @Test func aTapPressesAButtonUnlessItStopsCoasting() {
        let presses = EventCounter(button, .touchUpInside)
        flick()
        screen.wait(0.1)
        let caught = scroll.contentOffset
        screen.tap(at: point(200, 150))
        screen.settle()
        #expect(presses.count == 0)
        #expect(scroll.contentOffset == caught)
        #expect(watcher.calls.last == "rest")
        screen.tap(at: point(200, 150))
        #expect(presses.count == 1)
    }

    @Test func aSliderInsideKeepsItsDrag() {
        let slider = UISlider(frame: rect(86, 200, 228, 44))
        scroll.addSubview(slider)
        scroll.alwaysBounceHorizontal = true
        screen.drag(from: point(100, 220), to: point(200, 180))
        #expect(slider.value == 0.5)
        #expect(scroll.contentOffset == .zero)
    }

    @Test func nestedScrollViewsEachTakeTheirOwnDirection() {
        let strip = UIScrollView(frame: rect(0, 100, 400, 200))
        strip.contentSize = CGSize(width: 2000, height: 200)
        scroll.addSubview(strip)
        flick()
        screen.settle()
        #expect(strip.contentOffset == .zero)
        #expect(scroll.contentOffset.y > 0)
        scroll.contentOffset = .zero
        screen.drag(from: point(300, 200), to: point(200, 190))
        #expect(strip.contentOffset ~= point(90, 0))
        #expect(scroll.contentOffset == .zero)
    }

    @Test func aPinchZoomsAboutTheFingersAndSpringsBackToTheLimit() {
        watcher.zoomed = button
        scroll.maximumZoomScale = 3
        screen.pinch(at: point(100, 200), from: 50, to: 100)
        screen.settle()
        #expect(scroll.zoomScale ~= 2)
        #expect(button.convert(point(100, 200), to: nil) ~= point(100, 200))
        #expect(scroll.contentSize.width ~= 800)
        screen.pinch(at: point(100, 200), from: 50, to: 150)
        #expect(scroll.zoomScale > 3)
        screen.settle()
        #expect(scroll.zoomScale == 3)
    }

    @Test func scrollingToARectangleGoesNoFurtherThanNeeded() {
        screen.settle()
        scroll.scrollRectToVisible(rect(0, 1000, 10, 50), animated: true)
        screen.wait(0.15)
        #expect(scroll.contentOffset.y ~= 375)
        screen.settle()
        #expect(scroll.contentOffset.y == 750)
    }
}
