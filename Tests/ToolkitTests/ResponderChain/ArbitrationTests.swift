import FingertipTestSupport
import Testing

@MainActor struct ArbitrationTests {
    final class Custom: UIGestureRecognizer {
        var calls: [String] = []
        var onBegan: (Custom, UITouch, UIEvent) -> Void = { _, _, _ in }
        var yields = true

        override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
            calls.append("began")
            for touch in touches { onBegan(self, touch, event) }
        }
        override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) { calls.append("moved") }
        override func reset() { calls.append("reset") }
        override func canBePrevented(by other: UIGestureRecognizer) -> Bool { yields }
    }

    let view = SpyView()
    let pan = UIPanGestureRecognizer()
    let otherPan = UIPanGestureRecognizer()
    let custom = Custom()
    let screen: TestScreen
    let spot = point(100, 100)

    init() { screen = TestScreen(view) }

    func drag() { screen.drag(from: spot, to: point(200, 100)) }

    @Test func recognizersOfAncestorsHearOfATouchBeforeTheView() {
        screen.window.addGestureRecognizer(custom)
        var heardFirst = false
        view.onCall = { _, _, _ in heardFirst = custom.calls == ["began"] }
        screen.touch(at: spot)
        #expect(heardFirst)
    }

    @Test func actionsFireOnEveryStateButFailure() {
        let panLog = ActionLog(pan, on: view)
        let tapLog = ActionLog(tapRecognizer(), on: view)
        drag()
        #expect(panLog.story == [.began, .changed, .ended])
        #expect(panLog.states.count > 20)
        #expect(tapLog.states.isEmpty)
        screen.tap(at: spot)
        #expect(tapLog.states == [.ended])
        #expect(panLog.story.count == 3)
    }

    @Test func aFinishedRecognizerHearsNoMoreAndIsResetWhenItsTouchesEnd() {
        view.addGestureRecognizer(custom)
        custom.onBegan = { recognizer, _, _ in recognizer.state = .failed }
        let finger = screen.touch(at: spot)
        finger.move(to: point(150, 100))
        #expect(custom.calls == ["began"])
        #expect(custom.state == .failed)
        finger.lift()
        #expect(custom.calls == ["began", "reset"])
        #expect(custom.state == .possible)
    }

    @Test func inATieTheDeeperViewWinsAndThenTheLaterRecognizer() {
        let logs = [
            ActionLog(pan, on: view), ActionLog(otherPan, on: view),
            ActionLog(UIPanGestureRecognizer(), on: screen.root),
        ]
        drag()
        #expect(logs.map(\.states.isEmpty) == [true, false, true])
    }

    @Test(arguments: 0..<2) func eitherDelegateCanAllowSimultaneousRecognition(which: Int) {
        let logs = [ActionLog(pan, on: view), ActionLog(otherPan, on: view)]
        let delegate = ScriptedDelegate(of: [pan, otherPan][which])
        delegate.isSimultaneous = true
        withExtendedLifetime(delegate, drag)
        #expect(logs.allSatisfy { $0.story == [.began, .changed, .ended] })
    }

    @Test(arguments: [true, false]) func aRecognizerCanRefuseToBePrevented(yields: Bool) {
        custom.yields = yields
        view.gestureRecognizers = [custom, pan]
        screen.touch(at: spot).move(to: point(200, 100))
        #expect(custom.state == (yields ? .failed : .possible))
    }

    @Test func recognizersOnDifferentFingersDoNotCompete() {
        let other = UIView(frame: rect(200, 0, 200, 300))
        screen.root.addSubview(other)
        view.gestureRecognizers = [pan]
        other.gestureRecognizers = [otherPan]
        for x in [100.0, 300] { screen.touch(at: point(x, 100)).move(to: point(x, 200)) }
        #expect(pan.state == .began)
        #expect(otherPan.state == .began)
    }

    @Test(arguments: 0..<3) func aSingleTapWaitsForADoubleTapToFail(way: Int) {
        let double = tapRecognizer(taps: 2)
        let single = tapRecognizer()
        let doubles = ActionLog(double, on: view)
        let singles = ActionLog(single, on: view)
        let delegates = [ScriptedDelegate(of: single), ScriptedDelegate(of: double)]
        defer { withExtendedLifetime(delegates) {} }
        [
            { single.require(toFail: double) }, { delegates[0].waitsForOthers = true },
            { delegates[1].othersWait = true },
        ][way]()
        screen.tap(at: spot)
        #expect(singles.states.isEmpty)
        #expect(single.state == .possible)
        screen.wait(0.4)
        #expect(singles.states == [.ended])
        screen.tap(at: spot, count: 2)
        screen.settle()
        #expect(singles.states == [.ended])
        #expect(doubles.states == [.ended])
    }

    @Test func quickTapsFarApartAreTwoSingleTaps() {
        let double = tapRecognizer(taps: 2)
        let single = tapRecognizer()
        let doubles = ActionLog(double, on: view)
        let singles = ActionLog(single, on: view)
        single.require(toFail: double)
        for x in [50.0, 300] { screen.tap(at: point(x, 100)) }
        screen.settle()
        #expect(singles.states == [.ended, .ended])
        #expect(doubles.states.isEmpty)
    }

    @Test func nobodyWaitsForARecognizerWithNoTouches() {
        let single = tapRecognizer()
        let elsewhere = UIView()
        let log = ActionLog(single, on: view)
        elsewhere.addGestureRecognizer(pan)
        single.require(toFail: pan)
        screen.tap(at: spot)
        #expect(log.states == [.ended])
    }

    @Test func aCycleOfRequirementsLetsOneThrough() {
        let taps = [tapRecognizer(), tapRecognizer(), tapRecognizer()]
        let logs = taps.map { ActionLog($0, on: view) }
        for index in taps.indices { taps[index].require(toFail: taps[(index + 1) % 3]) }
        screen.tap(at: spot)
        #expect(logs.flatMap(\.states) == [.ended])
        #expect(taps.allSatisfy { $0.state == .possible })
    }

    @Test func aPanThatWaitedStillCountsFromTouchDown() {
        let swipe = UISwipeGestureRecognizer()
        swipe.direction = .up
        view.gestureRecognizers = [swipe, pan]
        pan.require(toFail: swipe)
        let finger = screen.touch(at: spot)
        finger.move(to: point(130, 100))
        #expect(pan.state == .possible)
        finger.move(to: point(160, 100))
        #expect(pan.state == .changed)
        #expect(pan.translation(in: view) == point(60, 0))
    }

    @Test(arguments: 0..<3) func aDelegateCanKeepTouchesAwayOrRefuseTheBeginning(way: Int) {
        let log = ActionLog(pan, on: view)
        let delegate = ScriptedDelegate(of: pan)
        delegate[keyPath: [\ScriptedDelegate.receivesTouches, \.receivesEvents, \.begins][way]] = false
        withExtendedLifetime(delegate, drag)
        #expect(log.states.isEmpty)
        #expect(view.story == [.began, .moved, .ended])
    }

    @Test func theTouchedViewCanRefuseTheBeginning() {
        final class Refusing: UIView {
            override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool { false }
        }
        let log = ActionLog(pan, on: view.holding(Refusing(frame: view.bounds)))
        drag()
        #expect(log.states.isEmpty)
    }

    @Test(arguments: [true, false]) func recognitionCancelsTheViewsTouchesUnlessToldNotTo(cancels: Bool) {
        pan.cancelsTouchesInView = cancels
        view.gestureRecognizers = [pan]
        drag()
        #expect(view.story == [.began, .moved, cancels ? .cancelled : .ended])
    }

    @Test func aDelayedBeginningIsNeverHeardIfTheGestureIsRecognized() {
        pan.delaysTouchesBegan = true
        pan.cancelsTouchesInView = false
        view.gestureRecognizers = [pan]
        drag()
        #expect(view.calls.isEmpty)
    }

    @Test func aDelayedBeginningIsPlayedWhereItHappenedOnceTheGestureFails() {
        pan.delaysTouchesBegan = true
        view.gestureRecognizers = [pan]
        var places: [CGFloat] = []
        view.onCall = { _, touches, _ in places += touches.map { $0.location(in: nil).x } }
        let finger = screen.touch(at: spot)
        finger.move(to: point(105, 100), over: 0.1)
        #expect(view.calls.isEmpty)
        finger.lift()
        #expect(view.phases == [.began, .moved, .ended])
        #expect(places == [100, 105, 105])
    }

    @Test(arguments: [true, false]) func theEndWaitsForAnUndecidedRecognizerUnlessToldNotTo(delays: Bool) {
        let double = tapRecognizer(taps: 2)
        double.delaysTouchesEnded = delays
        view.gestureRecognizers = [double]
        screen.tap(at: spot)
        #expect(view.phases == (delays ? [.began] : [.began, .ended]))
        screen.wait(0.4)
        #expect(view.phases == [.began, .ended])
    }

    @Test func aRecognizerThatNeverDecidesCannotHoldATouchForEver() {
        view.addGestureRecognizer(custom)
        screen.tap(at: spot)
        screen.wait(1.01)
        #expect(view.phases == [.began, .ended])
        #expect(custom.calls == ["began", "reset"])
    }

    @Test(arguments: 0..<4) func aRunningRecognizerIsCancelledByDisablingRemovalOrTheCompositor(way: Int) {
        let log = ActionLog(pan, on: view)
        let finger = screen.touch(at: spot)
        finger.move(to: point(200, 100))
        [
            { pan.isEnabled = false }, { view.removeGestureRecognizer(pan) }, { view.removeFromSuperview() },
            { finger.cancel() },
        ][way]()
        finger.move(to: point(250, 100))
        #expect(log.states == [.began, .cancelled])
        #expect(pan.state == .possible)
    }

    @Test func aCancelledTouchFiresNoTap() {
        let log = ActionLog(tapRecognizer(), on: view)
        screen.touch(at: spot).cancel()
        screen.settle()
        #expect(log.states.isEmpty)
        #expect(view.phases == [.began, .cancelled])
    }

    @Test func anIgnoredTouchStaysWithTheView() {
        view.addGestureRecognizer(custom)
        custom.onBegan = { if $0.numberOfTouches > 1 { $0.ignore($1, for: $2) } }
        screen.touch(at: spot)
        let second = screen.touch(at: point(200, 100))
        custom.state = .ended
        second.lift()
        #expect(view.phases == [.began, .began, .cancelled, .ended])
    }

    @Test func targetsAreHeldWeaklyAndCanBeRemoved() {
        @MainActor final class Target {
            var count = 0
            func tapped(_ tap: UITapGestureRecognizer) { count += 1 }
        }
        let tap = tapRecognizer()
        let kept = Target()
        weak var dropped: Target?
        do {
            let target = Target()
            tap.addTarget(target, action: Selector { (target: Target) in target.tapped(_:) })
            dropped = target
        }
        tap.addTarget(kept, action: Selector { (target: Target) in target.tapped(_:) })
        view.addGestureRecognizer(tap)
        screen.tap(at: spot)
        tap.removeTarget(kept, action: Selector { (target: Target) in target.tapped(_:) })
        screen.tap(at: spot)
        #expect(dropped == nil)
        #expect(kept.count == 1)
    }
}
