/// How large the user wants text to be.
public struct UIContentSizeCategory: Hashable, Comparable, RawRepresentable, Sendable {
    private static let names =
        ["XS", "S", "M", "L", "XL", "XXL", "XXXL"] + ["M", "L", "XL", "XXL", "XXXL"].map { "Accessibility" + $0 }
    private static let prefix = "UICTContentSizeCategory"

    /// From 0 for the smallest; -1 if it is unspecified.
    package let step: Int

    package init(step: Int) { self.step = Self.names.indices.contains(step) ? step : -1 }

    /// Makes a size from its name.
    public init(rawValue: String) { step = Self.names.firstIndex { Self.prefix + $0 == rawValue } ?? -1 }

    /// Its name.
    public var rawValue: String { step < 0 ? "_UICTContentSizeCategoryUnspecified" : Self.prefix + Self.names[step] }

    /// The usual sizes, of which `large` is the default.
    public static let unspecified = Self(step: -1), extraSmall = Self(step: 0), small = Self(step: 1),
        medium = Self(step: 2), large = Self(step: 3), extraLarge = Self(step: 4), extraExtraLarge = Self(step: 5),
        extraExtraExtraLarge = Self(step: 6)

    /// The sizes beyond those.
    public static let accessibilityMedium = Self(step: 7), accessibilityLarge = Self(step: 8),
        accessibilityExtraLarge = Self(step: 9), accessibilityExtraExtraLarge = Self(step: 10),
        accessibilityExtraExtraExtraLarge = Self(step: 11)

    /// Whether it is beyond the usual sizes.
    public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }

    /// Returns whether the first is the smaller.
    public static func < (a: Self, b: Self) -> Bool { a.step < b.step }

    /// Returns whether they are the same. Every change of traits asks, and the default would put their names together.
    public static func == (a: Self, b: Self) -> Bool { a.step == b.step }
}
