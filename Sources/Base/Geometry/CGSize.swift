/// A width and a height.
public struct CGSize: Hashable, Sendable {
    /// The extents.
    public var width, height: CGFloat

    /// No width and no height.
    @inlinable public static var zero: CGSize { CGSize() }

    /// Makes the zero size.
    @inlinable public init() {
        width = 0
        height = 0
    }

    /// Makes a size from its extents.
    @inlinable public init(width: CGFloat, height: CGFloat) {
        self.width = width
        self.height = height
    }

    /// Makes a size from whole extents.
    @inlinable public init(width: Int, height: Int) {
        self.width = CGFloat(width)
        self.height = CGFloat(height)
    }

    @inlinable package var isFinite: Bool { width.isFinite && height.isFinite }

    /// Returns whether the two are equal.
    public func equalTo(_ other: CGSize) -> Bool { self == other }

    /// Returns this size through `transform`, which does not translate it.
    @inlinable public func applying(_ transform: CGAffineTransform) -> CGSize {
        CGSize(width: transform.a * width + transform.c * height, height: transform.b * width + transform.d * height)
    }
}

extension CGSize: CustomStringConvertible {
    /// The extents in parentheses.
    public var description: String { "(\(width), \(height))" }
}
