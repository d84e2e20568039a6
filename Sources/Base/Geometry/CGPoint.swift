import Glibc

/// A place in a plane whose y axis points down.
public struct CGPoint: Hashable, Sendable {
    /// The coordinates.
    public var x, y: CGFloat

    /// The origin.
    @inlinable public static var zero: CGPoint { CGPoint() }

    /// Makes the origin.
    @inlinable public init() {
        x = 0
        y = 0
    }

    /// Makes a point from its coordinates.
    @inlinable public init(x: CGFloat, y: CGFloat) {
        self.x = x
        self.y = y
    }

    /// Makes a point from whole coordinates.
    @inlinable public init(x: Int, y: Int) {
        self.x = CGFloat(x)
        self.y = CGFloat(y)
    }

    /// Returns whether the two are equal.
    public func equalTo(_ other: CGPoint) -> Bool { self == other }

    /// Returns where `transform` takes this point.
    @inlinable public func applying(_ transform: CGAffineTransform) -> CGPoint {
        CGPoint(
            x: transform.a * x + transform.c * y + transform.tx, y: transform.b * x + transform.d * y + transform.ty)
    }
}

// Not public: apps often define these themselves, and ours would clash with theirs.
extension CGPoint {
    @inlinable package var isFinite: Bool { x.isFinite && y.isFinite }
    @inlinable package var length: CGFloat { (x * x + y * y).squareRoot() }

    /// Radians clockwise from the x axis.
    package var angle: CGFloat { atan2(y, x) }

    /// The point one unit from the origin at that angle.
    package init(angle: CGFloat) { self.init(x: cos(angle), y: sin(angle)) }

    @inlinable package func distance(to other: CGPoint) -> CGFloat { (self - other).length }

    @inlinable package static func + (a: CGPoint, b: CGPoint) -> CGPoint { CGPoint(x: a.x + b.x, y: a.y + b.y) }
    @inlinable package static func += (a: inout CGPoint, b: CGPoint) { a = a + b }
    @inlinable package static func - (a: CGPoint, b: CGPoint) -> CGPoint { CGPoint(x: a.x - b.x, y: a.y - b.y) }
    @inlinable package static func * (a: CGPoint, k: CGFloat) -> CGPoint { CGPoint(x: a.x * k, y: a.y * k) }
}

extension Collection<CGPoint> {
    /// The mean of the points, if there are any.
    @inlinable package var centroid: CGPoint? { isEmpty ? nil : reduce(.zero, +) * (1 / CGFloat(count)) }
}

extension CGPoint: CustomStringConvertible {
    /// The coordinates in parentheses.
    public var description: String { "(\(x), \(y))" }
}
