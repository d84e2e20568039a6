import Glibc

/// Carries a number to a goal on a spring that does not swing past it. Since the number itself moves, and not only its
/// picture, a finger can take over at any moment.
@MainActor
final class SpringMotion {
    /// In radians a second.
    private static let stiffness: CGFloat = 18

    private var link: CADisplayLink?

    init() {}

    var isRunning: Bool { link != nil }

    /// `step` gets each value, and whether that is the last.
    func run(
        from start: CGFloat, to goal: CGFloat, velocity: CGFloat, in view: UIView,
        step: @escaping (CGFloat, _ isLast: Bool) -> Void
    ) {
        stop()
        let environment = view.layer.environment
        guard environment.areAnimationsEnabled, start != goal else { return step(goal, true) }
        let startTime = environment.timeline.now
        let distance = start - goal
        let pull = velocity.clamped(to: -1e4...1e4) + Self.stiffness * distance
        link = CADisplayLink { [weak self] link in
            guard let self else { return link.invalidate() }
            let time = link.timestamp - startTime
            let decay = exp(-Self.stiffness * time)
            let isLast = (abs(distance) + abs(pull) * time) * decay < 0.3
            if isLast { stop() }
            step(isLast ? goal : goal + (distance + pull * time) * decay, isLast)
        }
        link?.start(in: environment)
    }

    func stop() { link.take()?.invalidate() }
}
