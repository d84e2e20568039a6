/// How far each edge of a rectangle moves inwards.
public struct UIEdgeInsets: Codable, Hashable, Sendable {
    /// The distances.
    public var top, left, bottom, right: CGFloat

    /// Insets that change nothing.
    public static var zero: UIEdgeInsets { UIEdgeInsets(top: 0, left: 0, bottom: 0, right: 0) }

    /// Makes insets from their four distances.
    public init(top: CGFloat, left: CGFloat, bottom: CGFloat, right: CGFloat) {
        self.top = top
        self.left = left
        self.bottom = bottom
        self.right = right
    }

    /// Makes insets of zero.
    public init() { self = .zero }

    package var isFinite: Bool { top.isFinite && left.isFinite && bottom.isFinite && right.isFinite }
}

extension CGRect {
    /// Returns the rectangle with each edge moved inwards.
    public func inset(by insets: UIEdgeInsets) -> CGRect {
        CGRect(
            minX: minX + insets.left, minY: minY + insets.top, maxX: maxX - insets.right, maxY: maxY - insets.bottom)
    }
}

/// A distance across and down.
public struct UIOffset: Hashable, Sendable {
    /// The two distances.
    public var horizontal, vertical: CGFloat

    /// No distance.
    public static var zero: UIOffset { UIOffset() }

    /// Makes an offset.
    public init(horizontal: CGFloat = 0, vertical: CGFloat = 0) {
        self.horizontal = horizontal
        self.vertical = vertical
    }
}
