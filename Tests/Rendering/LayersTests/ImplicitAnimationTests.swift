import FingertipTestSupport
import Testing

private final class BarLayer: CALayer {
    @AnimatableProperty("progress") var progress: Float = 0.2

    override class func needsDisplay(forKey key: String) -> Bool { key == "progress" }

    override func action(forKey event: String) -> (any CAAction)? {
        guard event == "progress" else { return super.action(forKey: event) }
        let animation = CABasicAnimation(keyPath: event)
        animation.fromValue = presentation()?.value(forKey: event)
        animation.duration = 1
        return animation
    }

    override func draw(in context: CGContext) {
        context.setFillColor(UIColor.blue.cgColor)
        context.fill(rect(0, 0, (bounds.width * CGFloat(progress)).rounded(), bounds.height))
    }
}

/// As a program could write it when `presentation()` never made a subclass.
private final class ParticularLayer: CALayer {
    init(name: String) { super.init() }

    required init() { fatalError("not made this way") }
}

@MainActor struct ImplicitAnimationTests {
    func transaction(_ changes: () -> Void) {
        CATransaction.begin()
        CATransaction.setAnimationDuration(1)
        CATransaction.setAnimationTimingFunction(CAMediaTimingFunction(name: .linear))
        changes()
        CATransaction.commit()
    }

    @Test func aBareLayerAnimatesUnlessTheAppTurnsThatOff() {
        let stage = LayerStage()
        #expect(CATransaction.animatesLayersImplicitly)
        CATransaction.animatesLayersImplicitly = false
        stage.layer.position.x = 200
        #expect(stage.samples(after: 0) == [200])
        CATransaction.animatesLayersImplicitly = true
        stage.layer.position.x = 300
        #expect(stage.samples(after: 0.125, 0.13) == [280.24, 300])
    }

    @Test func inATransactionABareLayerAnimatesFromWhereItIsShown() {
        let stage = LayerStage()
        transaction { stage.layer.position.x = 200 }
        #expect(stage.samples(after: 0.5) == [150])
        transaction { stage.layer.frame = rect(0, 0, 20, 20) }
        #expect(stage.layer.animationKeys() == ["bounds", "position"])
        #expect(stage.samples(after: 0.5) == [80])
        #expect(stage.shown.bounds.width ~= 60)
    }

    @Test func viewsNewLayersAndDisabledActionsDoNotAnimate() {
        let stage = LayerStage()
        let view = UIView(rect(0, 0, 9, 9), color: .blue)
        let fresh = CALayer()
        stage.screen.root.addSubview(view)
        stage.screen.wait(0.02)
        transaction {
            view.center.x = 200
            stage.layer.addSublayer(fresh)
            fresh.position.x = 9
            CATransaction.begin()
            CATransaction.setDisableActions(true)
            stage.layer.opacity = 0
            CATransaction.commit()
            #expect(!CATransaction.disableActions())
        }
        #expect([view.layer, fresh, stage.layer].compactMap { $0.animationKeys() }.isEmpty)
    }

    @Test func theCompletionWaitsForEveryAnimationThatFollowsIt() {
        let stage = LayerStage()
        var times: [TimeInterval] = []
        let start = stage.screen.now
        transaction {
            CATransaction.setCompletionBlock { times.append(stage.screen.now - start) }
            stage.layer.opacity = 0.5
            transaction {
                CATransaction.setCompletionBlock { times.append(stage.screen.now - start) }
            }
            UIView.animate(withDuration: 2) { stage.screen.root.alpha = 0.5 }
        }
        #expect(times.isEmpty)
        stage.screen.settle()
        #expect(times.map { $0.rounded() } == [0, 2])
    }

    @Test func whatIsSetOutsideATransactionEndsWithTheFrame() {
        let stage = LayerStage()
        CATransaction.setDisableActions(true)
        CATransaction.commit()
        #expect(CATransaction.disableActions())
        stage.screen.wait(0.02)
        #expect(!CATransaction.disableActions())
    }

    @Test func anActionAnimatesAnywhere() {
        let stage = LayerStage()
        let slide = CABasicAnimation()
        slide.duration = 1
        stage.layer.actions = ["position": slide]
        stage.layer.position.x = 200
        #expect(stage.samples(after: 0.25) == [125])
    }

    @Test func aSubclassDrawsEachValueOfItsOwnProperty() {
        let stage = LayerStage(BarLayer())
        stage.layer.progress = 1
        stage.screen.wait(0.5)
        #expect(stage.layer.progress == 1)
        #expect(CGFloat((stage.layer.presentation() as? BarLayer)?.progress ?? 0) ~= 0.6)
        #expect(CGFloat(stage.layer.presentation()?.progress ?? 0) ~= 0.6)
        #expect(stage.colors(point(108, 100), point(112, 100)) == [.blue, .red])
        stage.screen.settle()
        #expect(stage.colors(point(148, 100)) == [.blue])
    }

    @Test func thePresentationOfAnOrdinarySubclassMakesNoInstanceOfIt() {
        let stage = LayerStage(ParticularLayer(name: "one"))
        let shown = stage.layer.presentation()
        #expect(shown?.position == point(100, 100))
        #expect(stage.layer.presentation()?.frame.width == 100)
        #expect(shown?.model() === stage.layer)
    }
}
