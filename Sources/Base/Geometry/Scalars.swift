@_exported import typealias Foundation.TimeInterval

/// A length or coordinate in points.
public typealias CGFloat = Double

extension Double {
    /// The nearest value in `range`; NaN becomes the lower bound.
    @inlinable package func clamped(to range: ClosedRange<Double>) -> Double {
        self > range.lowerBound ? (self < range.upperBound ? self : range.upperBound) : range.lowerBound
    }

    /// This angle in radians, taken the short way round: within ±π.
    @inlinable package var asShortestTurn: Double { remainder(dividingBy: 2 * .pi) }
}
