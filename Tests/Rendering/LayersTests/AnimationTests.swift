import FingertipTestSupport
import Testing

@MainActor struct AnimationTests {
    let view = UIView(rect(0, 0, 20, 20), color: .red)
    let screen: TestScreen

    init() { screen = TestScreen(view) }

    var shown: CALayer { view.layer.presentation() ?? CALayer() }

    @Test func theModelChangesAtOnceAndThePictureEasesInAndOut() {
        screen.settle()
        UIView.animate(withDuration: 1) { view.center.x = 210 }
        #expect(view.center.x == 210)
        #expect(screen.color(at: point(10, 10)) == .red)
        screen.wait(0.25)
        #expect(shown.position.x > 10)
        #expect(shown.position.x < 45)
        screen.wait(0.25)
        #expect(shown.position.x ~= 110)
        #expect(screen.color(at: point(110, 10)) == .red)
        screen.wait(0.5)
        #expect(shown.position.x == 210)
    }

    @Test func settingTheCenterWhileTheSizeAnimatesMovesAtOnce() {
        screen.settle()
        UIView.animate(withDuration: 1) { view.bounds.size = CGSize(width: 120, height: 120) }
        screen.wait(0.5)
        view.center = point(200, 150)
        #expect(shown.frame ~= rect(165, 115, 70, 70))
        screen.wait(0.5)
        #expect(shown.frame == rect(140, 90, 120, 120))
    }

    @Test func transformAlphaColourAndCornersAllAnimate() {
        screen.settle()
        UIView.animate(withDuration: 1, options: .curveLinear) {
            view.transform = CGAffineTransform(rotationAngle: .pi / 2)
            view.alpha = 0
            view.backgroundColor = .blue
            view.layer.cornerRadius = 8
        }
        screen.wait(0.5)
        #expect(point(1, 0).applying(shown.affineTransform()) ~= CGPoint(angle: .pi / 4))
        #expect(shown.alpha ~= 0.5)
        #expect(shown.cornerRadius ~= 4)
        #expect((shown.backgroundColor?.blue ?? 0) ~= 0.5)
    }

    @Test func completionComesAfterTheDelayAndTheDuration() {
        screen.settle()
        var results: [Bool] = []
        UIView.animate(withDuration: 0.2, delay: 1, animations: { view.alpha = 0 }, completion: { results.append($0) })
        screen.wait(1)
        #expect(shown.alpha == 1)
        #expect(results.isEmpty)
        screen.wait(0.21)
        #expect(shown.alpha == 0)
        #expect(results == [true])
    }

    @Test func anInterruptedFadeIsUnfinishedAndNothingJumps() {
        screen.settle()
        var results: [Bool] = []
        UIView.animate(withDuration: 1, animations: { view.alpha = 0 }, completion: { results.append($0) })
        UIView.animate(withDuration: 1) { view.center.x = 210 }
        screen.wait(0.5)
        UIView.animate(withDuration: 1) {
            view.alpha = 1
            view.center.x = 10
        }
        #expect(shown.alpha ~= 0.5)
        #expect(shown.position.x ~= 110)
        screen.settle()
        #expect(results == [false])
        #expect(shown.position.x == 10)
    }

    @Test(arguments: [(0.4, true), (1, false)]) func onlyAnUnderdampedSpringOvershoots(
        damping: CGFloat, overshoots: Bool
    ) {
        screen.settle()
        UIView.animate(withDuration: 1, delay: 0, usingSpringWithDamping: damping, initialSpringVelocity: 0) {
            view.center.x = 110
        }
        let places = (0..<49).map { _ in
            screen.wait(0.02)
            return shown.position.x
        }
        #expect(places.contains { $0 > 110.01 } == overshoots)
        #expect(abs(places[48] - 110) < 0.5)
    }

    @Test func aRepeatingAnimationRunsUntilItsViewLeaves() {
        screen.settle()
        UIView.animate(withDuration: 1, options: [.repeat, .autoreverse, .curveLinear]) { view.center.x = 110 }
        screen.wait(3.25)
        #expect(shown.position.x ~= 85)
        view.removeFromSuperview()
        screen.wait(0.1)
        #expect(!Environment.current.timeline.wantsFrames)
    }

    @Test func anAnimatingViewTakesTouchesOnlyIfAllowed() {
        screen.settle()
        UIView.animate(withDuration: 1, options: .allowUserInteraction) { view.alpha = 0.5 }
        #expect(screen.view(at: point(5, 5)) === view)
        UIView.animate(withDuration: 1) { view.layer.cornerRadius = 2 }
        #expect(screen.view(at: point(5, 5)) == nil)
    }

    @Test func aDisplayLinkFiresEachFrameUnlessPaused() {
        screen.settle()
        var times: Set<TimeInterval> = []
        let link = CADisplayLink { times.insert($0.timestamp) }
        link.add(to: .main, forMode: .common)
        screen.wait(0.99)
        link.isPaused = true
        screen.wait(1)
        #expect(times.count == 61)
        #expect(!Environment.current.timeline.wantsFrames)
    }
}
