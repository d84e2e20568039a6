import FingertipTestSupport
import Glibc
import Testing

@MainActor struct CAAnimationTests {
    @Test(
        arguments: [
            (0, 40, nil, 10), (0, nil, 40, 10), (nil, 40, 40, 10), (20, nil, nil, 40), (nil, 20, nil, 80),
            (nil, nil, 40, 110),
        ] as [(Int?, Float?, Double?, CGFloat)])
    func anyTwoValuesGiveTheWay(from: Int?, to: Float?, by: Double?, afterAQuarter: CGFloat) {
        let stage = LayerStage()
        stage.start(basic(from: from, to: to, by: by))
        #expect(stage.samples(after: 0.25, 0.8) == [afterAQuarter, 100])
        #expect(stage.layer.position.x == 100)
        #expect(stage.layer.animationKeys() == nil)
    }

    @Test func withNoValueItStartsFromWhatWasShown() {
        let stage = LayerStage()
        stage.layer.position.x = 200
        stage.start(basic())
        #expect(stage.samples(after: 0.5) == [150])
    }

    @Test func theLayerTakesACopyAndAKeyReplaces() {
        let stage = LayerStage()
        let log = AnimationLog()
        let animation = basic(from: 0, to: 40)
        animation.delegate = log
        animation.setValue("mine", forKey: "tag")
        stage.start(animation)
        animation.toValue = 80
        #expect(stage.samples(after: 0.5) == [20])
        #expect(stage.layer.animation(forKey: "key")?.value(forKey: "tag") as? String == "mine")
        stage.start(animation)
        #expect(log.events == ["start"])
        #expect(stage.samples(after: 0.5, 0.6) == [40, 100])
        #expect(log.events == ["start", "removed", "start", "finished"])
    }

    @Test(
        arguments: [
            (CAMediaTimingFillMode.removed, [100, 20, 100]), (.backwards, [0, 20, 100]), (.forwards, [100, 20, 40]),
            (.both, [0, 20, 40]),
        ] as [(CAMediaTimingFillMode, [CGFloat])])
    func fillModesHoldTheEnds(mode: CAMediaTimingFillMode, expected: [CGFloat]) {
        let stage = LayerStage()
        let animation = basic(from: 0, to: 40)
        animation.beginTime = CACurrentMediaTime() + 1
        animation.fillMode = mode
        animation.isRemovedOnCompletion = false
        stage.start(animation)
        #expect(stage.samples(after: 0.5, 1, 1) == expected)
        #expect(stage.layer.animationKeys() == ["key"])
        let before = stage.screen.now
        stage.screen.settle()
        #expect(stage.screen.now == before)
    }

    @Test func itRepeatsReversesAndAccumulates() {
        let stage = LayerStage()
        let swing = basic(from: 0, to: 40)
        swing.autoreverses = true
        swing.repeatCount = 1.5
        stage.start(swing)
        #expect(stage.samples(after: 0.25, 1, 1, 0.8) == [10, 30, 10, 100])
        let stairs = basic(from: 0, to: 40)
        stairs.isCumulative = true
        stairs.repeatDuration = 2.5
        stage.start(stairs)
        #expect(stage.samples(after: 0.25, 1, 1, 0.3) == [10, 50, 90, 100])
    }

    @Test func speedAndTimeOffsetShiftItsTime() {
        let stage = LayerStage()
        let animation = basic(from: 0, to: 40)
        animation.speed = 2
        animation.timeOffset = 0.5
        stage.start(animation)
        #expect(stage.samples(after: 0.125, 0.25, 0.15) == [30, 10, 100])
        animation.speed = -1
        animation.timeOffset = 0
        stage.start(animation)
        #expect(stage.samples(after: 0.25, 0.8) == [30, 100])
    }

    @Test func aLayerPausesAndResumesAllInIt() {
        let stage = LayerStage()
        let parent = stage.screen.root.layer
        stage.start(basic(from: 0, to: 40))
        stage.screen.wait(0.25)
        let paused = parent.convertTime(CACurrentMediaTime(), from: nil)
        parent.speed = 0
        parent.timeOffset = paused
        let before = stage.screen.now
        stage.screen.settle()
        #expect(stage.screen.now - before < 0.05)
        #expect(stage.samples(after: 5) == [10])
        parent.speed = 1
        parent.timeOffset = 0
        parent.beginTime = parent.convertTime(CACurrentMediaTime(), from: nil) - paused
        #expect(stage.samples(after: 0.25, 0.6) == [20, 100])
    }

    @Test func anEndlessAnimationAsksForNoFramesWhileItsLayerIsOffTheScreen() {
        let stage = LayerStage()
        let animation = basic(from: 100, to: 300)
        animation.repeatCount = .greatestFiniteMagnitude
        stage.start(animation)
        stage.layer.removeFromSuperlayer()
        let before = stage.screen.now
        stage.screen.settle()
        #expect(stage.screen.now == before)
        stage.screen.root.layer.addSublayer(stage.layer)
        stage.screen.wait(0.75)
        #expect(stage.colors(point(250, 100), point(100, 100)) == [.red, .black])
    }

    @Test func timeOffsetScrubsBothWaysAndShowsOnTheScreen() {
        let stage = LayerStage()
        stage.layer.speed = 0
        stage.start(basic(from: 100, to: 300))
        for (time, inside, outside) in [(0.75, 250.0, 150.0), (2, 100, 250), (0.25, 150, 250)] {
            stage.layer.timeOffset = time
            #expect(stage.colors(point(inside, 100), point(outside, 100)) == [.red, .black])
        }
    }

    @Test func additiveAnimationsAddUp() {
        let stage = LayerStage()
        for step in [40, 8] {
            let animation = basic(to: step)
            animation.isAdditive = true
            stage.start(animation, key: nil)
        }
        #expect(stage.samples(after: 0.5) == [124])
    }

    @Test func aRotationCanGoAllTheWayRound() {
        let stage = LayerStage()
        stage.layer.setAffineTransform(CGAffineTransform(scaleX: 2, y: 2))
        stage.start(basic("transform.rotation.z", from: 0, to: 2 * Double.pi))
        #expect(stage.samples(after: 0.25, 0.25, 0.25) { $0.affineTransform().b } == [2, 0, -2])
        #expect(CATransform3DIsAffine(stage.shown.transform))
    }

    @Test func timingFunctionsBendTheWay() {
        let stage = LayerStage()
        let animation = basic(from: 0, to: 100)
        animation.timingFunction = CAMediaTimingFunction(name: .easeIn)
        stage.start(animation)
        #expect(stage.samples(after: 0.5) == [31.54])
        animation.timingFunction = CAMediaTimingFunction(controlPoints: 0.5, 2, 0.5, 2)
        stage.start(animation)
        #expect(stage.samples(after: 0.5) == [162.5])
    }

    @Test func keyframesFollowTheirModeAndTimes() {
        let stage = LayerStage()
        let animation = CAKeyframeAnimation(keyPath: "position.x")
        animation.values = [0, 10, 40]
        func samples(_ mode: CAAnimationCalculationMode, times: [any NumberValue]? = nil) -> [CGFloat] {
            animation.calculationMode = mode
            animation.keyTimes = times
            stage.start(animation)
            return stage.samples(after: 0.25, 0.5)
        }
        #expect(samples(.linear) == [5, 25])
        #expect(samples(.linear, times: [0, 0.25, 1]) == [10, 30])
        #expect(samples(.discrete) == [0, 40])
        #expect(samples(.discrete, times: [0, 0.2, 0.8, 1]) == [10, 10])
        #expect(samples(.paced) == [10, 30])
        #expect(samples(.cubic) == [3.75, 23.75])
    }

    @Test func aLayerFollowsAPathAndTurnsWithIt() {
        let stage = LayerStage()
        let path = CGMutablePath()
        path.addLines(between: [point(0, 0), point(300, 0), point(300, 100)])
        let animation = CAKeyframeAnimation(keyPath: "position")
        animation.path = path
        animation.rotationMode = .rotateAuto
        stage.start(animation)
        stage.screen.wait(0.75)
        #expect(stage.shown.position ~= point(300, 50))
        #expect(stage.shown.affineTransform().b ~= 1)
        animation.calculationMode = .paced
        stage.start(animation)
        #expect(stage.samples(after: 0.5) == [200])
    }

    @Test func aSpringSwingsAsItsNumbersSay() {
        let stage = LayerStage()
        let spring = CASpringAnimation(keyPath: "position.x")
        spring.fromValue = 0
        spring.toValue = 100
        #expect(spring.settlingDuration ~= 1.4727)
        spring.duration = spring.settlingDuration
        stage.start(spring)
        // At the damping ratio of ½, the first peak comes after π/√75 seconds and overshoots by exp(−π/√3).
        #expect(stage.samples(after: .pi / sqrt(75)) == [116.3])
        let gentle = CASpringAnimation(perceptualDuration: 0.4, bounce: -0.5)
        #expect([gentle.perceptualDuration ~= 0.4, gentle.bounce ~= -0.5] == [true, true])
    }

    @Test func aGroupTimesItsMembersAndCutsThemShort() {
        let stage = LayerStage()
        let late = basic("position.y", from: 0, to: 40)
        late.beginTime = 1
        late.duration = 4
        let group = CAAnimationGroup()
        group.animations = [basic(from: 0, to: 40), late, group]
        group.duration = 2
        group.fillMode = .forwards
        group.isRemovedOnCompletion = false
        stage.start(group)
        group.animations = nil
        let places = [0.5, 1, 9].map { wait in
            stage.screen.wait(wait)
            return stage.shown.position
        }
        #expect(zip(places, [point(10, 100), point(30, 5), point(40, 10)]).allSatisfy(~=))
    }

    @Test func keyPathsReadAndWriteParts() {
        let stage = LayerStage()
        stage.layer.setValue(2, forKeyPath: "transform.scale")
        stage.layer.setValue(0.5, forKeyPath: "transform.rotation.y")
        stage.layer.setValue(30, forKeyPath: "bounds.size.width")
        stage.layer.setValue(nil, forKey: "backgroundColor")
        stage.layer.setValue("kept", forKey: "note")
        #expect(stage.layer.value(forKeyPath: "transform.scale.x") as? CGFloat ?? 0 ~= 2)
        #expect(stage.layer.value(forKeyPath: "transform.rotation.y") as? CGFloat ?? 0 ~= 0.5)
        #expect(stage.layer.bounds.width == 30)
        #expect(stage.layer.backgroundColor == nil)
        #expect(stage.layer.value(forKey: "note") as? String == "kept")
    }

    @Test(arguments: 0..<40) func wildAnimationsNeitherTrapNorOutlastTheirRemoval(seed: Int) {
        let stage = LayerStage()
        var random = SeededRandom(seed: seed)
        func number() -> Double { random.pick([.nan, .infinity, -.infinity, 1e308, -1e308, 1e-308, 0, -1, 0.1, 3]) }
        func value() -> Any {
            random.pick([
                number(), number(), point(number(), 1), "text", CATransform3DMakeRotation(number(), 1, number(), 0),
                [number()],
            ])
        }
        let keyPaths = [
            "position", "position.x", "transform", "transform.scale", "transform.rotation.y", "opacity",
            "bounds.size.width", "cornerRadius", "shadowRadius", "zPosition", "borderWidth", "nonsense", "",
        ]
        stage.layer.shadowOpacity = seed % 4 == 0 ? 1 : 0
        for _ in 0..<6 {
            let spring = CASpringAnimation(keyPath: random.pick(keyPaths))
            spring.toValue = value()
            spring.mass = number()
            spring.damping = number()
            spring.initialVelocity = number()
            #expect(!spring.settlingDuration.isNaN)
            let keyframes = CAKeyframeAnimation(keyPath: random.pick(keyPaths))
            keyframes.values = (0..<random.below(4)).map { _ in value() }
            keyframes.keyTimes = (0..<random.below(4)).map { _ in number() }
            keyframes.calculationMode = random.pick([.linear, .discrete, .paced, .cubic])
            let animation = random.pick([
                spring, keyframes, basic(random.pick(keyPaths), from: value(), by: value()), CATransition(),
            ])
            animation.duration = number()
            animation.speed = Float(random.chance(0.3) ? number() : 1)
            animation.repeatCount = Float(number())
            animation.timeOffset = number()
            stage.layer.add(animation, forKey: nil)
            if random.chance(0.2) { stage.layer.speed = Float(number()) }
            stage.screen.wait(0.03)
        }
        stage.layer.removeAllAnimations()
        #expect(stage.colors(point(100, 100), point(200, 200)) == [.red, .black])
    }
}
