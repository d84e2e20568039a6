/// An upright rectangle. A negative size extends it up or to the left of its origin.
public struct CGRect: Hashable, Sendable {
    /// The corner from which `size` counts.
    public var origin: CGPoint
    /// The extent, as given.
    public var size: CGSize

    /// The empty rectangle at the origin.
    @inlinable public static var zero: CGRect { CGRect() }
    /// No rectangle at all: the intersection of two that do not meet.
    @inlinable public static var null: CGRect { CGRect(x: CGFloat.infinity, y: .infinity, width: 0, height: 0) }

    /// The rectangle that holds every other.
    public static var infinite: CGRect {
        let side = CGFloat.greatestFiniteMagnitude
        return CGRect(x: -side / 2, y: -side / 2, width: side, height: side)
    }
    /// Whether it is that one.
    public var isInfinite: Bool { self == .infinite }

    /// Makes the zero rectangle.
    @inlinable public init() {
        origin = .zero
        size = .zero
    }

    /// Makes a rectangle from a corner and a size.
    @inlinable public init(origin: CGPoint, size: CGSize) {
        self.origin = origin
        self.size = size
    }

    /// Makes a rectangle from coordinates and extents.
    @inlinable public init(x: CGFloat, y: CGFloat, width: CGFloat, height: CGFloat) {
        self.init(origin: CGPoint(x: x, y: y), size: CGSize(width: width, height: height))
    }

    /// Makes a rectangle from whole coordinates and extents.
    @inlinable public init(x: Int, y: Int, width: Int, height: Int) {
        self.init(origin: CGPoint(x: x, y: y), size: CGSize(width: width, height: height))
    }

    @inlinable package init(minX: CGFloat, minY: CGFloat, maxX: CGFloat, maxY: CGFloat) {
        self.init(x: minX, y: minY, width: maxX - minX, height: maxY - minY)
    }

    @inlinable package init(center: CGPoint, size: CGSize) {
        self.init(origin: CGPoint(x: center.x - size.width / 2, y: center.y - size.height / 2), size: size)
    }

    /// The width, never negative.
    @inlinable public var width: CGFloat { abs(size.width) }
    /// The height, never negative.
    @inlinable public var height: CGFloat { abs(size.height) }
    /// The left edge.
    @inlinable public var minX: CGFloat { size.width < 0 ? origin.x + size.width : origin.x }
    /// The top edge.
    @inlinable public var minY: CGFloat { size.height < 0 ? origin.y + size.height : origin.y }
    /// The right edge.
    @inlinable public var maxX: CGFloat { size.width < 0 ? origin.x : origin.x + size.width }
    /// The bottom edge.
    @inlinable public var maxY: CGFloat { size.height < 0 ? origin.y : origin.y + size.height }
    /// Halfway across.
    @inlinable public var midX: CGFloat { origin.x + size.width / 2 }
    /// Halfway down.
    @inlinable public var midY: CGFloat { origin.y + size.height / 2 }
    /// Whether this is `null`.
    @inlinable public var isNull: Bool { origin.x == .infinity || origin.y == .infinity }
    /// Whether the rectangle has no area.
    @inlinable public var isEmpty: Bool { isNull || !(width > 0 && height > 0) }
    /// The same rectangle with a size that is not negative.
    @inlinable public var standardized: CGRect { CGRect(x: minX, y: minY, width: width, height: height) }

    @inlinable package var middle: CGPoint { CGPoint(x: midX, y: midY) }
    @inlinable package var isFinite: Bool { origin.isFinite && size.isFinite }

    /// The smallest rectangle with whole coordinates that holds this one.
    @inlinable public var integral: CGRect {
        guard !isNull else { return self }
        return CGRect(
            minX: minX.rounded(.down), minY: minY.rounded(.down), maxX: maxX.rounded(.up), maxY: maxY.rounded(.up))
    }

    /// Returns whether the two cover the same area.
    public func equalTo(_ other: CGRect) -> Bool { standardized == other.standardized }

    /// Returns whether `point` is inside; the right and bottom edges are outside.
    @inlinable public func contains(_ point: CGPoint) -> Bool {
        point.x >= minX && point.x < maxX && point.y >= minY && point.y < maxY
    }

    /// Returns whether all of `other` is inside.
    @inlinable public func contains(_ other: CGRect) -> Bool {
        other.isNull || (other.minX >= minX && other.maxX <= maxX && other.minY >= minY && other.maxY <= maxY)
    }

    /// Returns whether the two overlap by more than an edge.
    @inlinable public func intersects(_ other: CGRect) -> Bool {
        minX < other.maxX && other.minX < maxX && minY < other.maxY && other.minY < maxY
    }

    /// Returns what the two share, or `null`.
    @inlinable public func intersection(_ other: CGRect) -> CGRect {
        let shared = CGRect(
            minX: max(minX, other.minX), minY: max(minY, other.minY), maxX: min(maxX, other.maxX),
            maxY: min(maxY, other.maxY))
        return shared.size.width >= 0 && shared.size.height >= 0 ? shared : .null
    }

    /// Returns the smallest rectangle that holds both.
    @inlinable public func union(_ other: CGRect) -> CGRect {
        if isNull || other.isNull { return isNull ? other : self }
        return CGRect(
            minX: min(minX, other.minX), minY: min(minY, other.minY), maxX: max(maxX, other.maxX),
            maxY: max(maxY, other.maxY))
    }

    /// Returns the rectangle shrunk on every side, or `null` if less than nothing is left.
    @inlinable public func insetBy(dx: CGFloat, dy: CGFloat) -> CGRect {
        let inset = CGRect(x: minX + dx, y: minY + dy, width: width - 2 * dx, height: height - 2 * dy)
        return isNull || inset.size.width < 0 || inset.size.height < 0 ? .null : inset
    }

    /// Returns the rectangle moved.
    @inlinable public func offsetBy(dx: CGFloat, dy: CGFloat) -> CGRect {
        CGRect(x: minX + dx, y: minY + dy, width: width, height: height)
    }

    /// Returns the smallest upright rectangle that holds this one after `transform`.
    @inlinable public func applying(_ transform: CGAffineTransform) -> CGRect {
        guard !isNull else { return self }
        let corner = origin.applying(transform)
        let across = CGPoint(x: transform.a * size.width, y: transform.b * size.width)
        let down = CGPoint(x: transform.c * size.height, y: transform.d * size.height)
        return CGRect(
            x: corner.x + min(across.x, 0) + min(down.x, 0), y: corner.y + min(across.y, 0) + min(down.y, 0),
            width: abs(across.x) + abs(down.x), height: abs(across.y) + abs(down.y))
    }
}

extension CGRect: CustomStringConvertible {
    /// The origin and size in parentheses.
    public var description: String { "(\(origin.x), \(origin.y), \(size.width), \(size.height))" }
}
