/// What Markdown says of some words, for whoever shows them to apply to its own font.
public struct InlinePresentationIntent: OptionSet, Hashable, Codable, Sendable {
    /// The bits of the set.
    public let rawValue: UInt

    /// Makes a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// Italic, bold, of fixed width, and struck through.
    public static let emphasized = Self(rawValue: 1), stronglyEmphasized = Self(rawValue: 2), code = Self(rawValue: 4),
        strikethrough = Self(rawValue: 32)

    /// The end of a line of the source; a break that was asked for; HTML, which is shown as it is written.
    public static let softBreak = Self(rawValue: 64), lineBreak = Self(rawValue: 128), inlineHTML = Self(rawValue: 256),
        blockHTML = Self(rawValue: 512)

    func applied(to font: UIFont) -> UIFont {
        guard !isDisjoint(with: [.emphasized, .stronglyEmphasized, .code]) else { return font }
        var face = font.face
        if contains(.emphasized) { face.isItalic = true }
        if contains(.stronglyEmphasized), face.weight.rawValue < UIFont.Weight.bold.rawValue { face.weight = .bold }
        if contains(.code) { face.family = FontFace.monospace }
        return UIFont(face, size: font.pointSize, scaling: font.scaling)
    }
}
