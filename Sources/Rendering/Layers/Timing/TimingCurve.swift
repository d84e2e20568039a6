import FingertipGeometry

/// How far an animation has come at each fraction of its duration.
package enum TimingCurve: Sendable {
    case linear
    /// The cubic Bézier from (0, 0) to (1, 1) with these control points.
    case bezier(CGPoint, CGPoint)
    /// Its unit of time is the whole duration.
    case spring(Spring)

    package static let easeIn = bezier(CGPoint(x: 0.42, y: 0), CGPoint(x: 1, y: 1))
    package static let easeOut = bezier(.zero, CGPoint(x: 0.58, y: 1))
    package static let easeInOut = bezier(CGPoint(x: 0.42, y: 0), CGPoint(x: 0.58, y: 1))

    package func progress(at fraction: Double) -> Double { progressOfEachAxis(at: fraction).x }

    /// The axes differ only for a spring that was given a velocity of its own along each.
    package func progressOfEachAxis(at fraction: Double) -> CGPoint {
        var progress = fraction.clamped(to: 0...1)
        if progress > 0, progress < 1 {
            switch self {
            case .linear: break
            case .spring(let spring): return spring.place(at: fraction)
            case .bezier(let first, let second):
                let t = Self.solve(for: fraction) {
                    Self.bezier(first.x.clamped(to: 0...1), second.x.clamped(to: 0...1), $0)
                }
                progress = Self.bezier(first.y, second.y, t)
            }
        }
        return CGPoint(x: progress, y: progress)
    }

    /// A fraction of the duration at which the curve has come this far.
    package func fraction(reaching goal: Double) -> Double { Self.solve(for: goal, progress(at:)) }

    private static func bezier(_ first: Double, _ second: Double, _ t: Double) -> Double {
        3 * (1 - t) * t * ((1 - t) * first + t * second) + t * t * t
    }

    private static func solve(for goal: Double, _ rising: (Double) -> Double) -> Double {
        var low = 0.0
        var high = 1.0
        while high - low > 1e-7 {
            let middle = (low + high) / 2
            if rising(middle) < goal { low = middle } else { high = middle }
        }
        return low
    }
}
