import FingertipGeometry

/// A place on a stroke and the brush's radius there, in sixteenths of a point: exactly what the file keeps.
public struct Dab: Equatable, Sendable {
    @inlinable static var unit: CGFloat { 1 / 16 }
    static let coordinates: ClosedRange<Int32> = -1_000_000...1_000_000
    static let radii: ClosedRange<Int32> = 1...4096

    /// In sixteenths of a point.
    public let x, y, radius: Int32

    /// Makes the nearest dab that a file can keep.
    public init(at place: CGPoint, radius: CGFloat) {
        func units(_ length: CGFloat, in range: ClosedRange<Int32>) -> Int32 {
            let nearest = (length / Self.unit).rounded()
            return Int32(min(CGFloat(range.upperBound), max(CGFloat(range.lowerBound), nearest)))
        }
        x = units(place.x, in: Self.coordinates)
        y = units(place.y, in: Self.coordinates)
        self.radius = units(radius, in: Self.radii)
    }

    /// Returns nil if a number is out of range.
    init?(x: Int, y: Int, radius: Int) {
        self.x = Int32(clamping: x)
        self.y = Int32(clamping: y)
        self.radius = Int32(clamping: radius)
        guard Self.coordinates.contains(self.x), Self.coordinates.contains(self.y), Self.radii.contains(self.radius)
        else { return nil }
    }

    /// In points.
    @inlinable public var place: CGPoint { CGPoint(x: CGFloat(x) * Self.unit, y: CGFloat(y) * Self.unit) }
    /// In points.
    @inlinable public var width: CGFloat { 2 * CGFloat(radius) * Self.unit }
}
