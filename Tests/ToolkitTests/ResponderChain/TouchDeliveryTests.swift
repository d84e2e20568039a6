import FingertipTestSupport
import Testing

@MainActor struct TouchDeliveryTests {
    let view = SpyView(rect(100, 100, 100, 100))

    @Test func oneObjectStandsForAFingerAndTheNextFingerGetsAnother() {
        let screen = TestScreen(view)
        screen.drag(from: point(110, 110), to: point(150, 150))
        #expect(view.story == [.began, .moved, .ended])
        #expect(Set(view.calls.flatMap(\.touches)).count == 1)
        screen.tap(at: point(110, 110))
        #expect(Set(view.calls.flatMap(\.touches)).count == 2)
    }

    @Test func theHitViewKeepsTheTouchOutsideItsBounds() {
        let other = SpyView(rect(200, 100, 100, 100))
        TestScreen(view, other).drag(from: point(150, 150), to: point(250, 150))
        #expect(view.story == [.began, .moved, .ended])
        #expect(other.calls.isEmpty)
    }

    @Test func touchesOfOneFrameComeInOneCallAndTheEventHoldsTheRestingOnes() {
        let screen = TestScreen(view)
        let fingers = screen.together { [110, 120, 130].map { screen.touch(at: point($0, 150)) } }
        var all: [UITouch.Phase] = []
        view.onCall = { all = ($2?.allTouches ?? []).map(\.phase) }
        screen.together { for finger in fingers.prefix(2) { finger.move(to: point(150, 160)) } }
        #expect(view.calls.map(\.touches.count) == [3, 2])
        #expect(all.count == 3)
        #expect(all.filter { $0 == .stationary }.count == 1)
    }

    @Test func withoutMultipleTouchTheSecondFingerNeverArrivesButRecognizersGetIt() {
        view.isMultipleTouchEnabled = false
        let screen = TestScreen(view)
        let pinch = UIPinchGestureRecognizer()
        view.addGestureRecognizer(pinch)
        let first = screen.touch(at: point(110, 110))
        let second = screen.touch(at: point(150, 150))
        #expect(pinch.numberOfTouches == 2)
        pinch.isEnabled = false
        first.lift()
        second.move(to: point(160, 160))
        second.lift()
        #expect(view.phases == [.began, .ended])
    }

    @Test func anExclusiveViewNeitherSharesNorIsSharedWith() {
        let other = SpyView(rect(200, 100, 100, 100))
        let screen = TestScreen(view, other)
        view.isExclusiveTouch = true
        for (held, tapped) in [(point(150, 150), point(250, 150)), (point(250, 150), point(150, 150))] {
            let finger = screen.touch(at: held)
            screen.tap(at: tapped)
            finger.lift()
        }
        #expect(view.phases == [.began, .ended])
        #expect(other.phases == [.began, .ended])
    }

    @Test func locationsKeepFractionsAndTheTimestampIsTheDevices() throws {
        let screen = TestScreen(view)
        let finger = screen.touch(at: point(110.25, 120.5))
        screen.wait(2)
        finger.move(to: point(130.75, 140))
        let touch = try #require(view.lastTouch)
        #expect(touch.location(in: nil) == point(130.75, 140))
        #expect(touch.location(in: view) == point(30.75, 40))
        #expect(touch.previousLocation(in: view) == point(10.25, 20.5))
        #expect(touch.timestamp == 2)
    }

    @Test func tapCountRisesOnlyOnQuickTapsAtOnePlace() {
        let screen = TestScreen(view)
        screen.tap(at: point(110, 110), count: 3)
        #expect(view.lastTouch?.tapCount == 3)
        screen.tap(at: point(190, 190))
        #expect(view.lastTouch?.tapCount == 1)
        screen.wait(0.4)
        screen.tap(at: point(190, 190))
        #expect(view.lastTouch?.tapCount == 1)
    }

    @Test func coalescedTouchesAreEverySampleOldestFirstAndStayAsTheyWere() {
        let screen = TestScreen(view)
        let finger = screen.touch(at: point(110, 110))
        var kept: [UITouch] = []
        view.onCall = { _, touches, event in kept += touches.flatMap { event?.coalescedTouches(for: $0) ?? [] } }
        screen.together { for x in [120.0, 130, 140] { finger.move(to: point(x, 110)) } }
        finger.move(to: point(150, 110))
        #expect(view.phases == [.began, .moved, .moved])
        #expect(kept.map { $0.location(in: nil).x } == [120, 130, 140, 150])
        #expect(kept.map { $0.previousLocation(in: nil).x } == [110, 120, 130, 140])
    }

    @Test func predictedTouchesLieAheadOfThePresentOne() {
        let screen = TestScreen(view)
        var guesses: [CGPoint] = []
        view.onCall = { _, touches, event in
            guesses = touches.flatMap { event?.predictedTouches(for: $0) ?? [] }.map { $0.location(in: nil) }
        }
        screen.touch(at: point(100, 150)).move(to: point(200, 150), over: 0.1)
        #expect(guesses.elementsEqual([point(208, 150), point(216, 150)], by: ~=))
    }

    @Test func aViewThatRemovesItselfIsCancelledAfterItsHandlerReturns() {
        let screen = TestScreen(view)
        var phasesInHandler: [UITouch.Phase] = []
        view.onCall = { [view] phase, _, _ in
            guard phase == .began else { return }
            view.removeFromSuperview()
            phasesInHandler = view.phases
        }
        screen.drag(from: point(110, 110), to: point(150, 150))
        #expect(phasesInHandler == [.began])
        #expect(view.phases == [.began, .cancelled])
    }

    @Test func aViewThatIsReparentedWithinTheWindowKeepsItsTouch() {
        let other = UIView(frame: rect(0, 0, 400, 300))
        let screen = TestScreen(other, view)
        let finger = screen.touch(at: point(110, 110))
        other.addSubview(view)
        finger.lift()
        #expect(view.phases == [.began, .ended])
    }

    @Test func aSuperviewThatWasPassedTheBeginningHearsTheEndOfARemovedView() {
        let parent = SpyView().holding(view)
        view.forwards = true
        TestScreen(parent).touch(at: point(110, 110))
        view.removeFromSuperview()
        #expect(parent.phases == [.began, .cancelled])
    }

    @Test func anOverrideThatForgetsToPassOnTheEndLeavesNothingStuck() {
        let parent = SpyView().holding(view)
        view.onCall = { [view] phase, _, _ in view.forwards = phase == .began }
        TestScreen(parent).tap(at: point(110, 110))
        #expect(view.phases == [.began, .ended])
        #expect(parent.phases == [.began, .cancelled])
    }

    @Test(arguments: [UITouch.TouchType.direct, .pencil, .indirectPointer]) func aTouchKnowsWhatMadeIt(
        type: UITouch.TouchType
    ) throws {
        TestScreen(view).touch(at: point(110, 110), type: type, pressure: type == .pencil ? 0.5 : nil)
        let touch = try #require(view.lastTouch)
        #expect(touch.type == type)
        #expect(touch.force == touch.maximumPossibleForce / 2)
        #expect((touch.force > 0) == (type == .pencil))
    }
}
