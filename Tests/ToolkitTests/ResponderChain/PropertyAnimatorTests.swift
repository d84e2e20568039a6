import FingertipTestSupport
import Testing

@MainActor final class PropertyAnimatorTests {
    let view = UIView(rect(0, 0, 100, 100), color: .red)
    let screen: TestScreen
    var endings: [UIViewAnimatingPosition] = []

    init() {
        screen = TestScreen(view)
        screen.wait(0.02)
    }

    var shownX: CGFloat { ((view.layer.presentation()?.frame.minX ?? .nan) * 100).rounded() / 100 }

    func slide(_ curve: UIView.AnimationCurve = .linear) -> UIViewPropertyAnimator {
        let animator = UIViewPropertyAnimator(duration: 1, curve: curve) { [view] in view.frame.origin.x = 200 }
        animator.addCompletion { [weak self] in self?.endings.append($0) }
        return animator
    }

    func shownX(after waits: TimeInterval...) -> [CGFloat] {
        waits.map {
            screen.wait($0)
            return shownX
        }
    }

    @Test func itChangesNothingUntilItStartsAndLivesUntilItEnds() {
        do {
            let animator = slide()
            #expect(view.frame.minX == 0)
            animator.startAnimation(afterDelay: 0.5)
            #expect(view.frame.minX == 200)
            #expect(animator.state == .active)
        }
        #expect(shownX(after: 0.4, 0.35, 0.8) == [0, 50, 200])
        #expect(endings == [.end])
    }

    @Test func itPausesScrubsAndGoesOn() {
        let animator = slide()
        animator.startAnimation()
        screen.wait(0.25)
        #expect(animator.fractionComplete ~= 0.25)
        animator.pauseAnimation()
        #expect(shownX(after: 3) == [50])
        animator.fractionComplete = 0.75
        #expect(screen.color(at: point(245, 50)) == .red)
        animator.startAnimation()
        #expect(shownX(after: 0.125, 0.13) == [175, 200])
        #expect(animator.state == .inactive)
    }

    @Test(arguments: [(true, 100.0), (false, 63.07)]) func scrubbingIsLinearUnlessAskedNotToBe(
        isLinear: Bool, expected: CGFloat
    ) {
        let animator = slide(.easeIn)
        animator.scrubsLinearly = isLinear
        animator.fractionComplete = 0.5
        #expect(shownX == expected)
        #expect(animator.fractionComplete ~= 0.5)
        animator.startAnimation()
        #expect(abs(shownX(after: 0.001)[0] - expected) < 0.5)
    }

    @Test func reversedItGoesBackAndRestoresTheModel() {
        let child = UIView(frame: view.bounds)
        child.autoresizingMask = .flexibleWidth
        view.addSubview(child)
        let animator = slide()
        animator.addAnimations { [view] in
            view.bounds.size.width = 100
            view.frame.size.width = 300
            view.alpha = 0.2
        }
        animator.startAnimation()
        screen.wait(0.75)
        animator.isReversed = true
        #expect(animator.fractionComplete ~= 0.25)
        #expect(shownX(after: 0.25, 0.55) == [100, 0])
        #expect([view.frame, child.frame] == [rect(0, 0, 100, 100), rect(0, 0, 100, 100)])
        #expect(view.alpha == 1)
        #expect(endings == [.start])
    }

    @Test(arguments: [(UIViewAnimatingPosition.start, 0.0), (.current, 50), (.end, 200)])
    func stoppedItHoldsItsValuesUntilItIsFinished(position: UIViewAnimatingPosition, expected: CGFloat) {
        let animator = slide()
        animator.fractionComplete = 0.25
        animator.stopAnimation(false)
        animator.startAnimation()
        #expect(animator.state == .stopped)
        #expect(view.frame.minX == 50)
        animator.finishAnimation(at: position)
        #expect([view.frame.minX, shownX] == [expected, expected])
        #expect(endings == [position])
    }

    @Test func stoppedWithoutFinishingItCallsNobody() {
        let animator = slide()
        animator.fractionComplete = 0.25
        animator.stopAnimation(true)
        #expect(shownX(after: 2) == [50])
        #expect(animator.state == .inactive)
        #expect(endings.isEmpty)
    }

    @Test func itCanWaitAtItsEndToBeReversed() {
        let animator = slide()
        animator.pausesOnCompletion = true
        animator.startAnimation()
        screen.wait(2)
        #expect([animator.isRunning, animator.state == .active, endings.isEmpty] == [false, true, true])
        animator.isReversed = true
        animator.startAnimation()
        #expect(shownX(after: 0.25) == [150])
    }

    @Test func aSpringTakesOverTheFingersSpeedAlongEachAxis() {
        let animator = UIViewPropertyAnimator(duration: 1, curve: .linear) { [view] in
            view.frame.origin = point(200, 100)
        }
        animator.fractionComplete = 0.5
        let spring = UISpringTimingParameters(dampingRatio: 1, initialVelocity: CGVector(dx: 8, dy: -4))
        animator.continueAnimation(withTimingParameters: spring, durationFactor: 2)
        screen.wait(0.0001)
        let speed = ((view.layer.presentation()?.frame.origin ?? .zero) - point(100, 50)) * 10000
        #expect(speed.distance(to: point(800, -200)) < 2)
        screen.wait(1.9)
        #expect(animator.isRunning)
        screen.wait(0.15)
        #expect(!animator.isRunning)
    }

    @Test func laterChangesStartLaterAndEndTogether() {
        let animator = slide()
        animator.addAnimations({ [view] in view.alpha = 0 }, delayFactor: 0.5)
        animator.startAnimation()
        screen.wait(0.5)
        animator.addAnimations { [view] in view.frame.origin.x = 0 }
        #expect(view.layer.presentation()?.opacity == 1)
        #expect(shownX(after: 0, 0.25) == [100, 50])
        #expect(CGFloat(view.layer.presentation()?.opacity ?? 0) ~= 0.5)
    }

    @Test(arguments: [false, true]) func touchesFindAViewWhereItIsShown(isManual: Bool) {
        let animator = slide()
        animator.isManualHitTestingEnabled = isManual
        animator.fractionComplete = 0.25
        #expect([75, 275].map { screen.view(at: point($0, 50)) === view } == [!isManual, isManual])
    }

    func addKeyframes() {
        UIView.addKeyframe(withRelativeStartTime: 0, relativeDuration: 0.25) { view.frame.origin.x = 100 }
        UIView.addKeyframe(withRelativeStartTime: 0.5, relativeDuration: 0.5) { view.frame.origin.x = 0 }
    }

    @Test func keyframesGoThereWaitAndComeBack() {
        var isFinished: Bool?
        let linear = UIView.KeyframeAnimationOptions(rawValue: UIView.AnimationOptions.curveLinear.rawValue)
        UIView.animateKeyframes(withDuration: 2, delay: 0, options: linear, animations: addKeyframes) {
            isFinished = $0
        }
        #expect(shownX(after: 0.25, 0.5, 0.75, 0.55) == [50, 100, 50, 0])
        #expect(isFinished == true)
    }

    @Test func keyframesInAnAnimatorAreScrubbedByIt() {
        var isFinished: Bool?
        let animator = UIViewPropertyAnimator(duration: 1, curve: .linear) { [self] in
            UIView.animateKeyframes(withDuration: 0, delay: 0, animations: addKeyframes) { isFinished = $0 }
        }
        animator.fractionComplete = 0.75
        #expect(shownX(after: 1) == [50])
        #expect(isFinished == nil)
        animator.startAnimation()
        screen.settle()
        #expect(isFinished == true)
    }

    @Test func anInterruptedMoveKeepsItsSpeed() {
        UIView.animate(withDuration: 1) { view.frame.origin.x = 200 }
        let before = shownX(after: 0.49, 0.01)
        UIView.animate(withDuration: 1) { view.frame.origin.x = 0 }
        let after = shownX(after: 0.01)
        #expect(abs((after[0] - before[1]) - (before[1] - before[0])) < 0.1)
    }

    @Test func aViewDissolvesIntoHiding() {
        var isFinished: Bool?
        UIView.transition(with: view, duration: 1, options: [.transitionCrossDissolve, .curveLinear]) { [view] in
            view.isHidden = true
        } completion: {
            isFinished = $0
        }
        screen.wait(0.75)
        #expect(screen.color(at: point(50, 50)) == UIColor(rgb: 0x400000))
        screen.settle()
        #expect(screen.color(at: point(50, 50)) == .black)
        #expect(isFinished == true)
    }

    @Test(arguments: [true, false]) func aCurlSwingsThePageAboutItsTopEdge(isUp: Bool) {
        let curl: UIView.AnimationOptions = isUp ? .transitionCurlUp : .transitionCurlDown
        UIView.transition(with: view, duration: 1, options: [curl, .curveLinear]) { [view] in
            view.backgroundColor = .blue
        }
        screen.wait(isUp ? 0.8 : 0.25)
        #expect([point(50, 10), point(50, 90)].map(screen.color) == (isUp ? [.red, .blue] : [.blue, .red]))
        screen.settle()
        #expect([point(50, 10), point(50, 90)].map(screen.color) == [.blue, .blue])
    }

    @Test(arguments: [0, 0.5]) func aSpringOvershootsOnlyIfItHasBounce(bounce: CGFloat) {
        UIView.animate(springDuration: 0.5, bounce: bounce) { view.frame.origin.x = 200 }
        let furthest = (0..<120).flatMap { _ in shownX(after: 1 / 60) }.max() ?? 0
        // With a damping ratio of a half, a spring overshoots by exp(−π/√3).
        #expect(abs(furthest - (bounce > 0 ? 232.6 : 200)) < 0.5)
        #expect(shownX == 200)
    }

    @Test(arguments: [true, false]) func aRunningAnimatorMovesSubviewsAlongIfAskedToLayThemOut(laysOut: Bool) {
        let inner = UIView()
        inner.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(inner)
        inner.leftAnchor.constraint(equalTo: view.rightAnchor).isActive = true
        screen.wait(0.02)
        UIViewPropertyAnimator.runningPropertyAnimator(
            withDuration: 1, delay: 0, options: laysOut ? [.curveLinear, .layoutSubviews] : .curveLinear
        ) { [view] in view.frame.size.width = 300 }
        screen.wait(0.5)
        #expect(abs((inner.layer.presentation()?.frame.minX ?? 0) - (laysOut ? 200 : 300)) < 5)
    }

    @Test func aFlipTurnsOneViewIntoAnother() {
        let front = UIView(rect(0, 0, 100, 100), color: .green)
        let back = UIView(rect(0, 0, 100, 100), color: .blue)
        view.addSubview(front)
        view.center = point(200, 150)
        screen.wait(0.02)
        UIView.transition(from: front, to: back, duration: 1, options: [.transitionFlipFromLeft, .curveLinear])
        #expect(view.subviews == [back])
        screen.wait(0.3)
        // The left edge has come towards the viewer.
        #expect([point(170, 95), point(222, 102), point(155, 150)].map(screen.color) == [.green, .black, .black])
        screen.wait(0.4)
        #expect([point(230, 95), point(178, 102)].map(screen.color) == [.blue, .black])
    }
}
