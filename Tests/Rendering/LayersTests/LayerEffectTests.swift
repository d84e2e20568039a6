import FingertipTestSupport
import Glibc
import Testing

@MainActor private func square(_ frame: CGRect, _ color: UIColor) -> CALayer {
    let layer = CALayer()
    layer.frame = frame
    layer.backgroundColor = color.cgColor
    return layer
}

private var perspective: CATransform3D {
    var transform = CATransform3DIdentity
    transform.m34 = -1 / 200
    return transform
}

extension UIColor {
    fileprivate var levels: [Int] { (cgColor.components ?? []).prefix(3).map { Int(($0 * 255).rounded()) } }

    fileprivate func isNear(_ others: [Int], within tolerance: Int = 3) -> Bool {
        zip(levels, others).allSatisfy { abs($0 - $1) <= tolerance }
    }
}

@MainActor final class LayerEffectTests {
    // Made by the test itself, so that no other screen has become the current one since.
    lazy var stage = stillStage()

    @Test func aMaskShowsTheLayerByItsOpacityAndCanMove() {
        let mask = square(rect(0, 0, 50, 100), UIColor(white: 0, alpha: 0.5))
        stage.layer.mask = mask
        #expect(stage.colors(point(60, 100), point(140, 100)) == [UIColor(rgb: 0x800000), .black])
        mask.position.x += 50
        #expect(stage.colors(point(60, 100), point(140, 100)) == [.black, UIColor(rgb: 0x800000)])
        #expect(stage.layer.sublayers == nil)
        stage.layer.addSublayer(mask)
        #expect(stage.layer.mask == nil)
        #expect(stage.colors(point(60, 100)) == [.red])
    }

    @Test func zPositionOrdersThePictureAndTheLayersHitTest() {
        let later = square(rect(50, 50, 100, 100), .blue)
        stage.screen.root.layer.addSublayer(later)
        stage.layer.zPosition = 1
        #expect(stage.colors(point(100, 100)) == [.red])
        #expect(stage.screen.root.layer.hitTest(point(100, 100)) === stage.layer)
        stage.layer.zPosition = 0
        #expect(stage.colors(point(100, 100)) == [.blue])
    }

    @Test(arguments: [false, true]) func onlyTheMaskedCornersAreRound(clips: Bool) {
        stage.layer.cornerRadius = 30
        stage.layer.maskedCorners = [.layerMaxXMinYCorner, .layerMinXMaxYCorner]
        stage.layer.masksToBounds = clips
        if clips { stage.layer.addSublayer(square(rect(-9, -9, 200, 200), .red)) }
        #expect(
            stage.colors(point(51, 51), point(148, 51), point(51, 148), point(148, 148)) == [
                .red, .black, .black, .red,
            ])
    }

    @Test func aContinuousCornerStartsEarlierAndCutsTheDiagonalAlike() {
        stage.layer.cornerRadius = 30
        let circular = stage.colors(point(78, 50), point(58, 58))
        stage.layer.cornerCurve = .continuous
        let continuous = stage.colors(point(78, 50), point(58, 58))
        #expect(continuous[0].levels[0] < circular[0].levels[0] - 40)
        #expect(continuous[1].isNear(circular[1].levels, within: 30))
    }

    @Test(arguments: [false, true]) func perspectiveMakesTheNearEdgeLargerAndTouchesFollow(isShared: Bool) {
        let view = UIView(rect(150, 100, 100, 100), color: .red)
        let screen = TestScreen(view)
        if isShared { screen.root.layer.sublayerTransform = perspective }
        view.transform3D = CATransform3DRotate(isShared ? CATransform3DIdentity : perspective, .pi / 3, 0, 1, 0)
        // The left edge comes 43.3 points nearer, and so grows by 200/156.7.
        #expect(view.convert(point(0, 0), to: nil) ~= point(200 - 25 * 1.276337, 150 - 50 * 1.276337))
        #expect([point(171, 92), point(217, 104), point(217, 112)].map(screen.color) == [.red, .black, .red])
        #expect([point(171, 92), point(217, 104)].map { screen.view(at: $0) === view } == [true, false])
        #expect(view.convert(view.convert(point(70, 20), to: nil), from: nil) ~= point(70, 20))
    }

    @Test func aLayerThatIsNotDoubleSidedHidesItsBack() {
        stage.layer.transform = CATransform3DRotate(perspective, 3, 0, 1, 0)
        #expect(stage.colors(point(100, 100)) == [.red])
        stage.layer.isDoubleSided = false
        #expect(stage.colors(point(100, 100)) == [.black])
        stage.layer.transform = CATransform3DMakeScale(-1, 1, 1)
        #expect(stage.colors(point(100, 100)) == [.red])
    }

    @Test func whatLiesBehindTheEyeIsNotShown() {
        stage.layer.bounds.size.height = 900
        stage.layer.transform = CATransform3DRotate(perspective, 1.2, 1, 0, 0)
        #expect(stage.colors(point(100, 290), point(100, 20)) == [.red, .black])
    }

    @Test(arguments: 0..<20) func transformsComeApartAndMixWithoutLoss(seed: Int) {
        var random = SeededRandom(seed: seed)
        func transform() -> CATransform3D {
            let turned = CATransform3DRotate(
                CATransform3DTranslate(perspective, random.number(-9...9), 4, random.number(-9...9)),
                random.number(-3...3), random.number(-1...1), 1, random.number(-1...1))
            return CATransform3DScale(turned, random.pick([-2, 0.5, 1]), random.number(0.2...2), 1)
        }
        func isClose(_ a: CATransform3D, _ b: CATransform3D) -> Bool {
            let quotient = CATransform3DConcat(a, CATransform3DInvert(b))
            return [quotient.m11, quotient.m22, quotient.m33, quotient.m44].allSatisfy { $0 ~= 1 }
                && [quotient.m12, quotient.m13, quotient.m23, quotient.m41, quotient.m34 * 100].allSatisfy { $0 ~= 0 }
        }
        let from = transform()
        let to = transform()
        stage.layer.transform = from
        for part in ["rotation.x", "rotation.y", "rotation.z", "scale.x", "translation.z"] {
            stage.layer.setValue(stage.layer.value(forKeyPath: "transform." + part), forKeyPath: "transform." + part)
        }
        #expect(isClose(stage.layer.transform, from))
        let animation = basic("transform", to: to)
        animation.duration = 0.01
        animation.fillMode = .forwards
        animation.isRemovedOnCompletion = false
        stage.start(animation)
        stage.screen.wait(0.02)
        #expect(isClose(stage.shown.transform, to))
    }

    @Test func aRasterizedLayerHasItsOwnResolutionAndFollowsChanges() {
        let stripe = square(rect(40, 0, 60, 100), .blue)
        stage.layer.addSublayer(stripe)
        stage.layer.shouldRasterize = true
        #expect(stage.colors(point(89, 100), point(90, 100)) == [.red, .blue])
        stripe.backgroundColor = UIColor.green.cgColor
        stage.layer.rasterizationScale = 0.1
        #expect(stage.colors(point(89, 100))[0].isNear([140, 115, 0]))
    }

    @Test func gradientsSpreadInThreeWaysAndAnimate() {
        let stage = stillStage(CAGradientLayer(), color: nil)
        stage.layer.colors = [UIColor.red.cgColor, UIColor.blue.cgColor]
        stage.layer.cornerRadius = 20
        #expect(stage.colors(point(100, 75))[0].isNear([190, 0, 65]))
        #expect(stage.colors(point(51, 51)) == [.black])
        stage.start(basic("locations", from: [-1, 0], to: [0, 1]))
        stage.screen.wait(0.5)
        #expect(stage.colors(point(100, 75))[0].isNear([62, 0, 193]))
        stage.screen.settle()
        stage.layer.type = .radial
        stage.layer.startPoint = point(0.5, 0.5)
        stage.layer.endPoint = point(1, 1)
        #expect(stage.colors(point(124, 100))[0].isNear([130, 0, 125]))
        stage.layer.type = .conic
        stage.layer.endPoint = point(0.5, 0)
        #expect(stage.colors(point(140, 100))[0].isNear([191, 0, 64]))
    }

    @Test func aShapeDrawsItsLineAndChangesItsPathGradually() {
        let stage = stillStage(CAShapeLayer(), color: nil)
        stage.layer.path = CGPath(rect: rect(0, 0, 100, 100), transform: nil)
        stage.layer.fillColor = nil
        stage.layer.strokeColor = UIColor.green.cgColor
        stage.layer.lineWidth = 6
        stage.start(basic("strokeEnd", from: 0, to: 1))
        stage.screen.wait(0.375)
        #expect(stage.colors(point(150, 95), point(150, 105)) == [.green, .black])
        #expect(stage.layer.presentation()?.strokeEnd ?? 0 ~= 0.375)
        stage.start(basic("path", to: CGPath(rect: rect(0, 0, 200, 100), transform: nil)))
        stage.screen.wait(0.5)
        #expect(stage.colors(point(200, 100), point(150, 100)) == [.green, .black])
    }

    @Test func replicasStepInPlaceColourAndTime() {
        let stage = stillStage(CAReplicatorLayer(), color: nil)
        let dot = square(rect(0, 0, 10, 10), .white)
        stage.layer.addSublayer(dot)
        stage.layer.instanceCount = 3
        stage.layer.instanceTransform = CATransform3DMakeTranslation(20, 0, 0)
        stage.layer.instanceRedOffset = -0.5
        stage.layer.instanceDelay = 0.25
        #expect(
            stage.colors(point(55, 55), point(75, 55), point(95, 55), point(115, 55)) == [
                .white, UIColor(rgb: 0x80ffff), .cyan, .black,
            ])
        let fall = basic("position.y", from: 5, to: 105)
        fall.duration = 1
        fall.fillMode = .both
        fall.isRemovedOnCompletion = false
        dot.add(fall, forKey: nil)
        stage.screen.wait(0.75)
        #expect(stage.colors(point(55, 130), point(95, 80), point(95, 130)) == [.white, .cyan, .black])
        stage.screen.settle()
        #expect(stage.colors(point(95, 158)) == [.cyan])
    }

    @Test(
        arguments: [
            (CATransitionType.fade, [0x800080, 0x800080, 0x008080]), (.push, [0x0000ff, 0xff0000, 0xff0000]),
            (.moveIn, [0x0000ff, 0xff0000, 0x00ff00]), (.reveal, [0x0000ff, 0xff0000, 0xff0000]),
        ] as [(CATransitionType, [Int])])
    func aTransitionStartsFromWhatTheScreenShowed(type: CATransitionType, expected: [Int]) {
        let leaving = square(rect(90, 0, 10, 100), .green)
        stage.layer.addSublayer(leaving)
        stage.screen.wait(0.02)
        leaving.removeFromSuperlayer()
        stage.layer.backgroundColor = UIColor.blue.cgColor
        let transition = CATransition()
        transition.type = type
        stage.start(transition)
        stage.screen.wait(0.5)
        let colors = stage.colors(point(60, 100), point(110, 100), point(145, 100))
        #expect(zip(colors, expected).allSatisfy { $0.isNear([$1 >> 16, $1 >> 8 & 255, $1 & 255]) })
        #expect(stage.colors(point(160, 100), point(40, 100)) == [.black, .black])
        #expect(stage.layer.animationKeys() == [kCATransition])
        stage.screen.settle()
        #expect(stage.colors(point(145, 100)) == [.blue])
    }

    @Test func aBlurFollowsWhatMovesBehindItAndLeavesItsContentSharp() {
        let behind = UIView(rect(0, 0, 200, 300), color: .white)
        let frost = UIVisualEffectView(effect: UIBlurEffect(style: .light))
        frost.frame = rect(50, 50, 300, 200)
        frost.contentView.addSubview(UIView(rect(145, 0, 10, 10), color: .red))
        let screen = TestScreen(behind, frost)
        // Half white, under a white tint of 0.3.
        #expect(screen.color(at: point(200, 150)).isNear([165, 165, 165], within: 5))
        #expect([point(200, 55), point(199, 20), point(200, 20)].map(screen.color) == [.red, .white, .black])
        behind.frame.size.width = 20
        #expect(screen.color(at: point(200, 150)).isNear([77, 77, 77]))
        UIView.animate(withDuration: 0.1) { frost.effect = nil }
        screen.wait(0.05)
        #expect(screen.color(at: point(200, 150)).isNear([38, 38, 38]))
        screen.settle()
        #expect(screen.color(at: point(200, 150)) == .black)
    }
}

/// These tests are about looks, so changes show at once.
@MainActor private func stillStage<Layer>(_ layer: Layer = CALayer(), color: UIColor? = .red) -> LayerStage<Layer> {
    let stage = LayerStage(layer, color: color)
    CATransaction.animatesLayersImplicitly = false
    return stage
}
