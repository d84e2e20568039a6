// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// Text has one size here, which is the one that a new iPad has. So its notification never comes.

public struct UIContentSizeCategory: Hashable, Comparable, Sendable {
    private let rank: Int

    public static let unspecified = Self(rank: 0), extraSmall = Self(rank: 1), small = Self(rank: 2),
        medium = Self(rank: 3)
    public static let large = Self(rank: 4), extraLarge = Self(rank: 5), extraExtraLarge = Self(rank: 6)
    public static let extraExtraExtraLarge = Self(rank: 7), accessibilityMedium = Self(rank: 8),
        accessibilityLarge = Self(rank: 9)
    public static let accessibilityExtraLarge = Self(rank: 10), accessibilityExtraExtraLarge = Self(rank: 11)
    public static let accessibilityExtraExtraExtraLarge = Self(rank: 12)
    public static let didChangeNotification = Notification.Name("UIContentSizeCategoryDidChangeNotification")

    public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }

    public static func < (a: Self, b: Self) -> Bool { a.rank < b.rank }
}

public enum UIAccessibilityContrast: Int, Sendable {
    case unspecified = -1
    case normal, high
}

extension UITraitCollection {
    public var preferredContentSizeCategory: UIContentSizeCategory { .large }
    public var accessibilityContrast: UIAccessibilityContrast { .normal }
}

/// At the one size of text that there is, scaling changes nothing.
open class UIFontMetrics: NSObject, @unchecked Sendable {
    public static let `default` = UIFontMetrics(forTextStyle: .body)

    public init(forTextStyle textStyle: UIFont.TextStyle) {}

    open func scaledValue(for value: CGFloat, compatibleWith: UITraitCollection? = nil) -> CGFloat { value }

    open func scaledFont(
        for font: UIFont, maximumPointSize: CGFloat = .infinity, compatibleWith: UITraitCollection? = nil
    ) -> UIFont {
        font.withSize(min(font.pointSize, maximumPointSize))
    }
}
