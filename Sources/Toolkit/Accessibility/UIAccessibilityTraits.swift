/// What kind of thing an element is, and its condition.
public struct UIAccessibilityTraits: OptionSet, Hashable, Sendable {
    /// The bits of the set.
    public let rawValue: UInt64
    /// Makes a set from its bits.
    public init(rawValue: UInt64) { self.rawValue = rawValue }

    /// Nothing in particular.
    public static let none: Self = []
    /// What it is.
    public static let button = Self(rawValue: 1), link = Self(rawValue: 2), image = Self(rawValue: 4),
        keyboardKey = Self(rawValue: 1 << 5), staticText = Self(rawValue: 1 << 6),
        searchField = Self(rawValue: 1 << 10), adjustable = Self(rawValue: 1 << 12), tabBar = Self(rawValue: 1 << 15),
        header = Self(rawValue: 1 << 16), toggleButton = Self(rawValue: 1 << 53)
    /// Its condition.
    public static let selected = Self(rawValue: 8), notEnabled = Self(rawValue: 1 << 8)
    /// Hints that only VoiceOver acts on.
    public static let playsSound = Self(rawValue: 1 << 4), summaryElement = Self(rawValue: 1 << 7),
        updatesFrequently = Self(rawValue: 1 << 9), startsMediaSession = Self(rawValue: 1 << 11),
        allowsDirectInteraction = Self(rawValue: 1 << 13), causesPageTurn = Self(rawValue: 1 << 14)
}
