import FingertipGeometry

/// When an animation runs, and at what pace.
package struct AnimationTiming {
    package var duration: TimeInterval
    package var delay: TimeInterval = 0
    package var curve = TimingCurve.easeInOut
    /// How many cycles it runs for. With `autoreverses`, a cycle goes there and back.
    package var repeatCount: Double = 1
    package var autoreverses = false
    var speed: Double = 1
    var timeOffset: TimeInterval = 0
    /// Whether it shows its start before it begins, and its end once it is over.
    var fillsBackwards = true
    var fillsForwards = false

    package init(duration: TimeInterval) { self.duration = duration }

    var takesTime: Bool { duration > 0 || delay > 0 }
    var cycle: TimeInterval { autoreverses ? 2 * duration : duration }
    /// When it is over, on the clock that `delay` is on.
    var end: TimeInterval { delay + (cycle > 0 ? cycle * repeatCount / abs(speed) : 0) }

    func isOver(at time: TimeInterval) -> Bool { time >= end - 1e-9 }

    /// Where the animation is at a time, or nil if it shows nothing then.
    func moment(at time: TimeInterval) -> Moment? {
        let isOver = isOver(at: time)
        guard isOver ? fillsForwards : time >= delay - 1e-9 || fillsBackwards else { return nil }
        guard cycle > 0 else { return Moment(fraction: isOver ? 1 : 0, duration: 0, curve: curve) }
        let played = isOver ? repeatCount : max(0, time - delay) * abs(speed) / cycle
        let cycles = (speed < 0 ? (repeatCount.isFinite ? repeatCount : 1) - played : played) + timeOffset / cycle
        guard cycles.isFinite else { return nil }
        // Between two cycles, the end of the animation belongs to the earlier one.
        let isAtEnd = speed < 0 ? played == 0 : isOver
        let iteration = (isAtEnd ? cycles - 1e-9 : cycles).rounded(.down)
        let share = cycles - iteration
        return Moment(
            fraction: autoreverses ? 1 - abs(1 - 2 * share) : share, duration: duration, curve: curve,
            iteration: iteration)
    }
}

/// A point in the course of an animation.
struct Moment {
    /// The share of the way, once the curve has had its say.
    var progress: CGPoint
    var duration: TimeInterval = 1
    /// How many cycles are behind it.
    var iteration: Double = 0
}

extension Moment {
    init(fraction: Double, duration: TimeInterval, curve: TimingCurve, iteration: Double = 0) {
        self.init(progress: curve.progressOfEachAxis(at: fraction), duration: duration, iteration: iteration)
    }
}
