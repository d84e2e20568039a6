import FingertipGraphics

extension NSAttributedString.Key {
    /// The `UIFont` of the text.
    public static let font = Self("NSFont")
    /// The `UIColor` of the text.
    public static let foregroundColor = Self("NSColor")
    /// The `UIColor` behind the text.
    public static let backgroundColor = Self("NSBackgroundColor")
    /// The `NSParagraphStyle` of a paragraph, which its first character decides.
    public static let paragraphStyle = Self("NSParagraphStyle")
    /// The points to add between characters; 0 turns off the font's own kerning.
    public static let kern = Self("NSKern")
    /// The points by which the text is raised.
    public static let baselineOffset = Self("NSBaselineOffset")
    /// The raw value of an `NSUnderlineStyle`, for a line under the text and for one through it.
    public static let underlineStyle = Self("NSUnderline"), strikethroughStyle = Self("NSStrikethrough")
    /// The `UIColor` of those lines, if not that of the text.
    public static let underlineColor = Self("NSUnderlineColor"), strikethroughColor = Self("NSStrikethroughColor")

    /// The `URL`, or its text, that a tap in a text view opens.
    public static let link = Self("NSLink")

    /// The `NSTextAttachment` that the character U+FFFC stands for.
    public static let attachment = Self("NSAttachment")

    /// The `NSShadow` of the text.
    public static let shadow = Self("NSShadow")

    /// The width of the letters' outline, in hundredths of the font's size. If it is positive, they are hollow.
    public static let strokeWidth = Self("NSStrokeWidth")

    /// The `UIColor` of that outline, if not that of the text.
    public static let strokeColor = Self("NSStrokeColor")
    /// The raw value of an `InlinePresentationIntent`.
    public static let inlinePresentationIntent = Self("NSInlinePresentationIntent")
    /// A `PresentationIntent`.
    public static let presentationIntent = Self("NSPresentationIntent")
    /// A `TextHighlightStyle`, for text that is marked as with a highlighter.
    public static let textHighlightStyle = Self("NSTextHighlightStyle")
    /// The `TextHighlightColorScheme` of that mark.
    public static let textHighlightColorScheme = Self("NSTextHighlightColorScheme")
}

extension NSAttributedString {
    /// How text is highlighted.
    public enum TextHighlightStyle: Sendable { case `default` }

    /// The colour of highlighted text. The default one is in a text view's `textHighlightAttributes`.
    public enum TextHighlightColorScheme: Sendable {
        case `default`, purple, pink, orange, mint, blue

        var color: UIColor? {
            switch self {
            case .default: nil
            case .purple: .systemPurple
            case .pink: .systemPink
            case .orange: .systemOrange
            case .mint: .systemMint
            case .blue: .systemBlue
            }
        }
    }
}

/// The kind of line under or through text.
public struct NSUnderlineStyle: OptionSet, Hashable, Sendable {
    /// The bits of the set.
    public let rawValue: Int

    /// Makes a set from its bits.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// One line, and two. Through text there is only ever one.
    public static let single = Self(rawValue: 1), double = Self(rawValue: 9)

    /// These are shown as one plain line.
    public static let thick = Self(rawValue: 2), patternDot = Self(rawValue: 0x100),
        patternDash = Self(rawValue: 0x200), patternDashDot = Self(rawValue: 0x300),
        patternDashDotDot = Self(rawValue: 0x400), byWord = Self(rawValue: 0x8000)
}
