import FingertipTestSupport

/// A red square with no view, on a screen that has shown it. Make it in the test, so that its screen is the current one.
@MainActor
struct LayerStage<Layer: CALayer> {
    let screen = TestScreen(UIView())
    let layer: Layer

    init(_ layer: Layer = CALayer(), color: UIColor? = .red) {
        self.layer = layer
        layer.frame = rect(50, 50, 100, 100)
        layer.backgroundColor = color?.cgColor
        screen.root.layer.addSublayer(layer)
        screen.wait(0.02)
    }

    var shown: CALayer { layer.presentation() ?? layer }

    /// Adds an animation that lasts a second, unless it says otherwise.
    func start(_ animation: CAAnimation, key: String? = "key") {
        if animation.duration == 0 { animation.duration = 1 }
        layer.add(animation, forKey: key)
    }

    /// What `read` gives after each of these waits, to the nearest hundredth.
    func samples(after waits: TimeInterval..., of read: (CALayer) -> CGFloat = { $0.position.x }) -> [CGFloat] {
        waits.map { wait in
            screen.wait(wait)
            return (read(shown) * 100).rounded() / 100
        }
    }

    func colors(_ points: CGPoint...) -> [UIColor] { points.map(screen.color) }
}

@MainActor func basic(_ keyPath: String = "position.x", from: Any? = nil, to: Any? = nil, by: Any? = nil)
    -> CABasicAnimation
{
    let animation = CABasicAnimation(keyPath: keyPath)
    animation.fromValue = from
    animation.toValue = to
    animation.byValue = by
    return animation
}

@MainActor final class AnimationLog: CAAnimationDelegate {
    private(set) var events: [String] = []

    func animationDidStart(_ anim: CAAnimation) { events.append("start") }

    func animationDidStop(_ anim: CAAnimation, finished flag: Bool) { events.append(flag ? "finished" : "removed") }
}
