/// How much a constraint matters. One gives way only to those of a higher priority.
public struct UILayoutPriority: Hashable, Comparable, RawRepresentable, Sendable {
    /// From 1 to 1000.
    public var rawValue: Float

    /// Makes a priority.
    public init(rawValue: Float) { self.rawValue = rawValue }
    /// Makes a priority.
    public init(_ rawValue: Float) { self.rawValue = rawValue }

    /// It must hold; a view keeps its content whole; a view hugs its content; a view is measured.
    public static let required = Self(1000), defaultHigh = Self(750), defaultLow = Self(250),
        fittingSizeLevel = Self(50)

    /// Returns whether the first matters less.
    public static func < (a: Self, b: Self) -> Bool { a.rawValue < b.rawValue }
    /// Returns a higher priority.
    public static func + (priority: Self, step: Float) -> Self { Self(priority.rawValue + step) }
    /// Returns a lower priority.
    public static func - (priority: Self, step: Float) -> Self { Self(priority.rawValue - step) }
}

/// Insets whose sides follow the direction of reading.
public struct NSDirectionalEdgeInsets: Hashable, Sendable {
    /// The distances.
    public var top, leading, bottom, trailing: CGFloat

    /// Insets that change nothing.
    public static let zero = Self()

    /// Makes insets that change nothing.
    public init() { self.init(top: 0, leading: 0, bottom: 0, trailing: 0) }

    /// Makes insets from their four distances.
    public init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) {
        self.top = top
        self.leading = leading
        self.bottom = bottom
        self.trailing = trailing
    }

    init(_ insets: UIEdgeInsets, isMirrored: Bool) {
        self.init(
            top: insets.top, leading: isMirrored ? insets.right : insets.left, bottom: insets.bottom,
            trailing: isMirrored ? insets.left : insets.right)
    }

    func resolved(isMirrored: Bool) -> UIEdgeInsets {
        UIEdgeInsets(
            top: top, left: isMirrored ? trailing : leading, bottom: bottom, right: isMirrored ? leading : trailing)
    }
}
