import FingertipGeometry
import Glibc

/// A mass on a spring, which starts at 0 and comes to rest at 1.
package struct Spring: Sendable {
    /// It has settled when it stays within this share of the way.
    private static let tolerance = 0.001

    /// Without damping, in radians per unit of time.
    package var frequency: Double
    package var dampingRatio: Double
    /// At the start, in whole ways per unit of time, along each axis.
    package var velocity: CGPoint

    package init(frequency: Double, dampingRatio: Double, velocity: CGPoint) {
        let speeds = -1e6...1e6
        self.frequency = frequency.clamped(to: 1e-6...1e6)
        self.dampingRatio = dampingRatio.clamped(to: 0...1e3)
        self.velocity =
            velocity.isFinite ? CGPoint(x: velocity.x.clamped(to: speeds), y: velocity.y.clamped(to: speeds)) : .zero
    }

    /// As in Core Animation, it is damped no more than critically unless that is allowed.
    package init(mass: Double, stiffness: Double, damping: Double, velocity: CGPoint, allowsOverdamping: Bool = false) {
        let ratio = damping / (2 * (mass * stiffness).squareRoot())
        self.init(
            frequency: (stiffness / mass).squareRoot(), dampingRatio: allowsOverdamping ? ratio : min(ratio, 1),
            velocity: velocity)
    }

    /// One swing takes `duration`. A `bounce` of 0 is critical damping; towards 1 it bounces, and towards -1 it creeps.
    package init(duration: TimeInterval, bounce: Double, velocity: CGPoint) {
        self.init(
            frequency: 2 * .pi / duration, dampingRatio: bounce >= 0 ? 1 - bounce : 1 / (1 + bounce), velocity: velocity
        )
    }

    /// Makes one that has settled after a time of 1.
    package init(settlingWithDampingRatio dampingRatio: Double, velocity: CGPoint) {
        let ratio = dampingRatio.clamped(to: 0.01...0.9999)
        // The envelope shrinks to a thousandth, a little more near critical damping, where the swing is wide.
        let decay = 6.9 + 2.3 * ratio * ratio
        let speeds = -100.0...100
        let limited = CGPoint(x: velocity.x.clamped(to: speeds), y: velocity.y.clamped(to: speeds))
        self.init(frequency: decay / ratio, dampingRatio: ratio, velocity: velocity.isFinite ? limited : .zero)
    }

    package var settlingTime: TimeInterval {
        max(settlingTime(velocity: velocity.x), settlingTime(velocity: velocity.y))
    }

    /// The same motion, with `duration` as the unit of time.
    package func measured(in duration: TimeInterval) -> Spring {
        Spring(frequency: frequency * duration, dampingRatio: dampingRatio, velocity: velocity * duration)
    }

    func place(at time: Double) -> CGPoint {
        CGPoint(x: 1 - rest(at: time, velocity: velocity.x), y: 1 - rest(at: time, velocity: velocity.y))
    }

    private var decay: Double { frequency * dampingRatio }
    private var dampedFrequency: Double { frequency * abs(1 - dampingRatio * dampingRatio).squareRoot() }

    /// The way that is still to go.
    private func rest(at time: Double, velocity: Double) -> Double {
        let push = decay - velocity
        let phase = dampedFrequency * time
        if phase < 1e-6 { return exp(-decay * time) * (1 + push * time) }
        let swing = push / dampedFrequency
        if dampingRatio < 1 { return exp(-decay * time) * (cos(phase) + swing * sin(phase)) }
        return ((1 + swing) * exp(phase - decay * time) + (1 - swing) * exp(-phase - decay * time)) / 2
    }

    private func settlingTime(velocity: Double) -> TimeInterval {
        let longest = 1e9
        if dampingRatio < 0.999 {
            return min(longest, log((1 + abs(decay - velocity) / dampedFrequency) / Self.tolerance) / decay)
        }
        // It does not swing, so the last time that it is too far out is found by coming back from long after.
        var time = min(longest, 40 * dampingRatio / frequency)
        while abs(rest(at: time, velocity: velocity)) < Self.tolerance { time *= 0.99 }
        return time / 0.99
    }
}
