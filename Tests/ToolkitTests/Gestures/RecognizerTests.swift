import FingertipTestSupport
import Testing

@MainActor struct RecognizerTests {
    let view = UIView(frame: rect(0, 0, 400, 300))
    let pan = UIPanGestureRecognizer()
    let pinch = UIPinchGestureRecognizer()
    let rotation = UIRotationGestureRecognizer()
    let screen: TestScreen

    init() { screen = TestScreen(view) }

    @Test(arguments: [(19.0, 1), (20, 0)]) func aTapMayMoveALittle(distance: CGFloat, taps: Int) {
        let log = ActionLog(tapRecognizer(), on: view)
        screen.drag(from: point(100, 100), to: point(100 + distance, 100))
        #expect(log.states.count == taps)
    }

    @Test(arguments: [(0.34, 44.0, 1), (0.36, 0, 0), (0.1, 46, 0)])
    func aSecondTapMustComeSoonAndNear(pause: TimeInterval, distance: CGFloat, taps: Int) {
        let log = ActionLog(tapRecognizer(taps: 2), on: view)
        screen.tap(at: point(100, 100))
        screen.wait(pause)
        screen.tap(at: point(100 + distance, 100))
        #expect(log.states.count == taps)
    }

    @Test func aTwoFingerTapIsAtTheCentroidThoughTheFingersLiftApart() {
        var places: [CGPoint] = []
        view.addGestureRecognizer(
            tapRecognizer(fingers: 2).addHandler { places += [$0.location(in: nil), $0.location(ofTouch: 1, in: nil)] })
        screen.tap(at: point(100, 100))
        for finger in [100, 200].map({ screen.touch(at: point($0, 100)) }) { finger.lift() }
        #expect(places == [point(150, 100), point(200, 100)])
    }

    @Test func aSingleTapDoesNotPreventADoubleTap() {
        let logs = [ActionLog(tapRecognizer(taps: 2), on: view), ActionLog(tapRecognizer(), on: view)]
        screen.tap(at: point(100, 100), count: 2)
        #expect(logs.map(\.states.count) == [1, 2])
    }

    @Test func aLongPressBeginsAfterHalfASecondAndThenFollows() {
        let log = ActionLog(UILongPressGestureRecognizer(), on: view)
        let finger = screen.touch(at: point(100, 100))
        finger.move(to: point(109, 100), over: 0.49)
        #expect(log.states.isEmpty)
        screen.wait(0.02)
        finger.move(to: point(200, 100))
        finger.lift()
        #expect(log.states == [.began, .changed, .ended])
        screen.drag(from: point(100, 100), to: point(130, 100), duration: 1)
        #expect(log.states.count == 3)
    }

    @Test func aLongPressCanRequireATapFirst() {
        let press = UILongPressGestureRecognizer()
        press.numberOfTapsRequired = 1
        let log = ActionLog(press, on: view)
        screen.tap(at: point(100, 100))
        screen.press(at: point(100, 100), for: 0.6)
        #expect(log.states == [.began, .ended])
    }

    @Test func aPanBeginsAfterTenPointsAndCountsFromTouchDown() {
        view.addGestureRecognizer(pan)
        let finger = screen.touch(at: point(100, 100))
        finger.move(to: point(109, 100))
        #expect(pan.state == .possible)
        finger.move(to: point(110, 100))
        #expect(pan.state == .began)
        #expect(pan.translation(in: view) == point(10, 0))
        pan.setTranslation(point(0, 5), in: view)
        finger.move(to: point(113, 100))
        #expect(pan.translation(in: view) == point(3, 5))
    }

    @Test(arguments: [(0.0, 500.0), (0.15, 0)]) func aPansVelocityIsZeroAfterAPause(pause: TimeInterval, speed: CGFloat)
    {
        var velocity = point(-1, -1)
        view.addGestureRecognizer(pan.addHandler { velocity = $0.velocity(in: nil) })
        let finger = screen.touch(at: point(100, 100))
        finger.move(to: point(200, 100), over: 0.2)
        screen.wait(pause)
        finger.lift()
        #expect(velocity ~= point(speed, 0))
    }

    @Test func aPanKeepsToItsNumberOfFingers() {
        pan.minimumNumberOfTouches = 2
        pan.maximumNumberOfTouches = 2
        view.gestureRecognizers = [pan]
        let first = screen.touch(at: point(100, 100))
        first.move(to: point(100, 200))
        #expect(pan.state == .possible)
        for x in [200.0, 300] { screen.touch(at: point(x, 200)) }
        first.move(to: point(100, 100))
        #expect(pan.translation(in: nil) == point(0, -50))
        #expect(pan.location(in: nil) == point(150, 150))
    }

    @Test func nothingJumpsWhenAFingerJoinsOrLeaves() {
        view.gestureRecognizers = [pan, pinch, rotation]
        let delegates = [pan, pinch].map { ScriptedDelegate(of: $0) }
        for delegate in delegates { delegate.isSimultaneous = true }
        let first = screen.touch(at: point(100, 100))
        let second = screen.touch(at: point(200, 100))
        second.move(to: point(100, 290), over: 0.1)
        func totals() -> [CGFloat] {
            [pan.translation(in: nil).x, pan.translation(in: nil).y, pinch.scale, rotation.rotation]
        }
        #expect(totals().elementsEqual([-50, 95, 1.9, .pi / 2], by: ~=))
        let before = totals()
        let third = screen.touch(at: point(350, 20))
        third.move(to: point(350, 20))
        first.lift()
        third.move(to: point(350, 20))
        #expect(totals().elementsEqual(before, by: ~=))
        #expect([pan, pinch, rotation].allSatisfy { $0.state == .changed })
        withExtendedLifetime(delegates) {}
    }

    @Test func aPinchBeginsAfterEightPointsAndCountsOnFromASetScale() {
        view.addGestureRecognizer(pinch)
        screen.touch(at: point(100, 100))
        let finger = screen.touch(at: point(200, 100))
        finger.move(to: point(207, 100))
        #expect(pinch.state == .possible)
        finger.move(to: point(210, 100))
        #expect(pinch.state == .began)
        #expect(pinch.scale ~= 1.1)
        pinch.scale = 3
        finger.move(to: point(320, 100), over: 0.1)
        #expect(pinch.scale ~= 6)
        #expect(pinch.velocity > 0)
    }

    @Test(arguments: [(0.08, 0.0), (0.09, 0.09), (7, 7), (-4, -4)])
    func rotationBeginsAtFiveDegreesIsClockwiseAndRunsPastPi(angle: CGFloat, reported: CGFloat) {
        var last: CGFloat = 0
        view.addGestureRecognizer(rotation.addHandler { last = $0.rotation })
        screen.rotate(at: point(200, 150), by: angle)
        #expect(last ~= reported)
    }

    @Test func twoFingersAtOnePlaceGiveNoNaN() {
        view.gestureRecognizers = [pinch, rotation]
        screen.touch(at: point(100, 100))
        let finger = screen.touch(at: point(100, 100))
        for x in [100.0, 150, 200, 100, 150] {
            finger.move(to: point(x, 100), over: 0.01)
            #expect([pinch.scale, pinch.velocity, rotation.rotation, rotation.velocity].allSatisfy { $0.isFinite })
        }
        #expect(pinch.scale ~= 2)
    }

    @Test(arguments: [
        (60.0, 0.0, 0.2, 1), (60, 30, 0.2, 1), (60, 40, 0.2, 0), (45, 0, 0.2, 0), (60, 0, 0.8, 0), (-60, 0, 0.2, 0),
    ])
    func aSwipeIsLongQuickAndStraight(dx: CGFloat, dy: CGFloat, duration: TimeInterval, swipes: Int) {
        let log = ActionLog(UISwipeGestureRecognizer(), on: view)
        screen.drag(from: point(100, 100), to: point(100 + dx, 100 + dy), duration: duration)
        #expect(log.states.count == swipes)
    }

    @Test(arguments: [(5.0, 100.0, 0.0, true), (60, 100, 0, false), (5, 0, 100, false), (395, -100, 0, false)])
    func anEdgePanStartsAtItsEdgeAndHeadsInwards(x: CGFloat, dx: CGFloat, dy: CGFloat, recognizes: Bool) {
        let edgePan = UIScreenEdgePanGestureRecognizer()
        edgePan.edges = .left
        let log = ActionLog(edgePan, on: view)
        screen.drag(from: point(x, 100), to: point(x + dx, 100 + dy))
        #expect(log.states.isEmpty != recognizes)
    }

    @Test func hoveringBeginsOnEnteringEndsOnLeavingAndIsNoTouch() {
        let inner = SpyView(rect(100, 100, 100, 100))
        let logs = [
            ActionLog(UIHoverGestureRecognizer(), on: inner),
            ActionLog(UIHoverGestureRecognizer(), on: view.holding(inner)), ActionLog(pan, on: view),
        ]
        let pointer = screen.hover(at: point(50, 150))
        pointer.move(to: point(250, 150), over: 0.2)
        #expect(logs.map(\.story) == [[.began, .changed, .ended], [.began, .changed], []])
        #expect(inner.calls.isEmpty)
        pointer.lift()
        #expect(logs[1].states.last == .ended)
    }

    @Test func aRecognizerGetsOnlyTheTouchTypesThatItAllows() {
        let tap = tapRecognizer()
        tap.allowedTouchTypes = [UITouch.TouchType.pencil.rawValue]
        let log = ActionLog(tap, on: view)
        screen.touch(at: point(300, 200))
        screen.touch(at: point(100, 100), type: .pencil).lift()
        #expect(log.states == [.ended])
    }
}
