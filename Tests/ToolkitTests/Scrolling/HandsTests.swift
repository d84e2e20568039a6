import FingertipTestSupport
import Testing

@MainActor struct HandsTests {
    let list = List()
    var screen: TestScreen { list.screen }

    func addButton(at frame: CGRect = rect(250, 1100, 100, 60)) -> EventCounter {
        let button = UIButton(frame: frame)
        list.view.addSubview(button)
        return EventCounter(button, .touchUpInside)
    }

    func addInnerList(offset: CGFloat) -> UIScrollView {
        let inner = UIScrollView(frame: rect(0, 1300, 600, 400))
        inner.contentSize = CGSize(width: 600, height: 1000)
        inner.contentOffset.y = offset
        list.view.addSubview(inner)
        return inner
    }

    @Test(arguments: [12.0, 20, 150]) func aDragThatStartsSidewaysScrollsOnceItTurns(sideways: CGFloat) {
        let finger = screen.touch(at: point(300, 600))
        finger.move(to: point(300 + sideways, 600), over: 0.05)
        finger.move(to: point(300 + sideways, 400), over: 0.4)
        #expect((1185...1200).contains(list.offset))
    }

    @Test func aPanThatWaitsForTheListGetsASidewaysDrag() {
        let pan = UIPanGestureRecognizer()
        pan.require(toFail: list.view.panGestureRecognizer)
        let log = ActionLog(pan, on: list.view)
        screen.touch(at: point(300, 600)).move(to: point(400, 600), over: 0.2)
        #expect(log.story == [.began, .changed])
    }

    @Test(arguments: [0, 0.1, 1], [0.0, 15])
    func theListFollowsTheFingerWhileAThumbRests(lead: TimeInterval, slip: CGFloat) {
        let thumb = screen.touch(at: point(40, 700))
        if slip > 0 { thumb.move(to: point(40, 700 - slip), over: 0.5) }
        screen.wait(lead)
        let before = list.offset
        screen.drag(from: point(300, 600), to: point(300, 400), duration: 0.4)
        #expect((185...201).contains(list.offset - before))
        #expect(list.view.isDecelerating)
    }

    @Test(arguments: [0, 1], [0, 1, 2])
    func anyRestingFingerCanScrollAfterTheWorkingOneHasLeft(lead: TimeInterval, index: Int) {
        let thumb = (0..<3).map { screen.touch(at: point(40 + 50 * CGFloat($0), 700)) }[index]
        screen.wait(lead)
        screen.drag(from: point(300, 600), to: point(300, 500), duration: 1)
        thumb.move(to: point(40 + 50 * CGFloat(index), 600), over: 1)
        #expect(list.offset ~= 1180)
    }

    @Test func twoFingersThatMoveTogetherScrollAsOne() {
        let fingers = screen.together { [screen.touch(at: point(250, 600)), screen.touch(at: point(350, 600))] }
        for step in 1...50 {
            screen.wait(0.01)
            for finger in fingers { finger.move(to: point(finger.location!.x, 600 - 4 * CGFloat(step))) }
        }
        #expect((1185...1195).contains(list.offset))
    }

    @Test func aButtonAndASliderWorkWhileAThumbThatSlippedRests() {
        let presses = addButton()
        let slider = UISlider(frame: rect(86, 1300, 228, 44))
        list.view.addSubview(slider)
        screen.touch(at: point(40, 700)).move(to: point(40, 685), over: 0.5)
        screen.wait(1)
        screen.tap(at: point(300, 120))
        screen.drag(from: point(100, 317), to: point(200, 300))
        #expect(presses.count == 1)
        #expect(slider.value == 0.5)
        #expect(list.offset ~= 1005)
    }

    @Test func aThumbOnAButtonNeitherHoldsTheListNorPressesOnceThatHasScrolled() {
        let presses = addButton()
        let thumb = screen.touch(at: point(300, 120))
        screen.wait(1)
        screen.drag(from: point(100, 600), to: point(100, 560), duration: 1)
        thumb.lift()
        #expect(list.offset ~= 1030)
        #expect(presses.count == 0)
    }

    @Test func aHandOnASlidersTrackLeavesItsThumbFree() {
        let slider = UISlider(frame: rect(86, 1300, 228, 44))
        list.view.addSubview(slider)
        screen.touch(at: point(290, 320))
        screen.wait(1)
        screen.drag(from: point(100, 320), to: point(200, 320))
        #expect(slider.value == 0.5)
    }

    @Test func aDragGoesOnFromAnOffsetThatTheAppSet() {
        let finger = screen.touch(at: point(300, 600))
        finger.move(to: point(300, 500), over: 0.2)
        list.view.contentOffset.y = 5000
        finger.move(to: point(300, 450), over: 0.2)
        #expect(list.offset ~= 5050)
    }

    @Test(arguments: [true, false]) func soDoesACoastUnlessItIsStopped(stops: Bool) throws {
        list.flick()
        screen.wait(0.1)
        let moved = point(0, list.offset + 5000)
        if stops { list.view.setContentOffset(moved, animated: false) } else { list.view.contentOffset = moved }
        screen.settle()
        let coasted = try #require(list.naturalTarget) + 5000
        #expect(abs(list.offset - (stops ? moved.y : coasted)) < 0.1)
    }

    @Test(
        arguments: [(2400, 20000, 0, 2184), (20000, 2400, 0, 1600), (2400, 2400, 200, 1800)]
            as [(CGFloat, CGFloat, CGFloat, CGFloat)])
    func aCoastRunsToTheNewEnd(before: CGFloat, after: CGFloat, inset: CGFloat, end: CGFloat) {
        list.view.contentSize.height = before
        list.flick()
        screen.wait(0.05)
        list.view.contentSize.height = after
        list.view.contentInset.bottom = inset
        screen.settle()
        #expect(abs(list.offset - end) < 1)
    }

    @Test(arguments: [nil, 0, 1] as [CGFloat?]) func aFingerThatStoodStillThrowsNothing(tremor: CGFloat?) {
        let finger = screen.touch(at: point(300, 700))
        finger.move(to: point(300, 300), over: 0.15)
        for step in 0..<10 {
            screen.wait(0.0085)
            if let tremor { finger.move(to: point(300, 300 + tremor * CGFloat(step % 2))) }
        }
        finger.lift()
        #expect(list.calls == ["drag", "lift false"])
    }

    @Test(arguments: [(600.0, 1190.0, 600.0), (100.0, 1000.0, 290.0)])
    func anInnerListAtItsEndLeavesTheDragToTheOuter(start: CGFloat, outerEnd: CGFloat, innerEnd: CGFloat) {
        let inner = addInnerList(offset: start)
        screen.touch(at: point(300, 650)).move(to: point(300, 450), over: 0.4)
        #expect(list.offset ~= outerEnd)
        #expect(inner.contentOffset.y ~= innerEnd)
    }

    @Test func ifBothAreAtTheirEndsTheInnerBounces() {
        let inner = addInnerList(offset: 600)
        list.view.contentSize.height = 1800
        screen.touch(at: point(300, 650)).move(to: point(300, 450), over: 0.4)
        #expect(list.offset == 1000)
        #expect(inner.contentOffset.y > 650)
    }

    @Test(arguments: [([1, 1, 1], 3), ([1, 1, -1], 1)] as [([CGFloat], CGFloat)]) func quickFlicksTurnOnePageEach(
        ways: [CGFloat], page: CGFloat
    ) {
        list.view.contentSize = CGSize(width: 6000, height: 800)
        list.view.isPagingEnabled = true
        for way in ways {
            list.flick(from: point(400, 400), to: point(400 - 60 * way, 400))
            screen.wait(0.03)
        }
        screen.settle()
        #expect(list.view.contentOffset.x == page * 600)
    }

    @Test(arguments: [0, 1]) func theFingerThatIsLeftOfAPinchPansAtOnce(staying: Int) throws {
        list.makeZoomable()
        let fingers = [screen.touch(at: point(250, 500)), screen.touch(at: point(350, 500))]
        fingers[1].move(to: point(450, 500), over: 0.3)
        let before = list.view.contentOffset
        fingers[1 - staying].lift()
        #expect(list.view.contentOffset == before)
        fingers[staying].move(to: try #require(fingers[staying].location) - point(0, 100), over: 0.3)
        #expect(list.view.contentOffset ~= before + point(0, 100))
        #expect(list.view.zoomScale ~= 2)
        #expect(list.calls == ["zoom", "zoomed", "drag"])
    }

    @Test func aRestingThumbMakesNoPinchUntilItMoves() {
        list.makeZoomable()
        let thumb = screen.touch(at: point(300, 700))
        screen.wait(1)
        screen.touch(at: point(300, 500)).move(to: point(300, 400), over: 0.3)
        #expect(list.view.zoomScale == 1)
        #expect(list.offset ~= 1090)
        thumb.move(to: point(300, 790), over: 0.3)
        #expect(list.view.zoomScale > 1.2)
    }

    @Test(arguments: [(0.0, 0), (0.3, 0), (0.6, 1)])
    func aPalmPressesNothingJustAfterAPenHasLeft(delay: TimeInterval, count: Int) {
        let presses = addButton()
        screen.touch(at: point(200, 60), type: .pencil).lift()
        screen.wait(delay)
        screen.tap(at: point(300, 120))
        #expect(presses.count == count)
    }

    @Test(arguments: [true, false]) func aPalmBesideAPenPressesNothingButTheOtherHandDoes(isPalmFirst: Bool) {
        let near = addButton()
        let far = addButton(at: rect(450, 1700, 100, 60))
        let early = isPalmFirst ? screen.touch(at: point(300, 120)) : nil
        screen.wait(0.2)
        screen.hover(at: point(200, 60), type: .pencil)
        let palm = early ?? screen.touch(at: point(300, 120))
        screen.wait(1)
        screen.tap(at: point(500, 720))
        palm.lift()
        #expect(near.count == 0)
        #expect(far.count == 1)
    }

    @Test func aPenScrollsAListThatItsHandLiesOn() {
        let palm = screen.touch(at: point(400, 700))
        let pen = screen.touch(at: point(300, 600), type: .pencil)
        palm.move(to: point(400, 750), over: 0.1)
        pen.move(to: point(300, 500), over: 0.3)
        #expect(list.offset ~= 1090)
    }
}
