import FingertipGeometry

/// Where lines of text lie across their space. `natural` is right for text, or a user, that reads from the right.
public enum NSTextAlignment: Int, Sendable {
    case left, center, right, justified, natural
}

/// The way in which a paragraph reads. `natural` follows its first letter, or without one the user's language.
public enum NSWritingDirection: Int, Sendable {
    case natural = -1
    case leftToRight, rightToLeft
}

/// How a paragraph is laid out: what an `NSParagraphStyle` holds.
package struct ParagraphFormat: Hashable, Sendable {
    package var alignment: NSTextAlignment
    package var lineBreakMode: NSLineBreakMode
    package var direction = NSWritingDirection.natural
    package var lineSpacing: CGFloat = 0
    package var spacingBefore: CGFloat = 0
    package var spacingAfter: CGFloat = 0
    package var firstLineIndent: CGFloat = 0
    package var headIndent: CGFloat = 0
    /// From the leading margin if positive, and otherwise from the trailing one.
    package var tailIndent: CGFloat = 0
    /// For these three, 0 has no effect.
    package var minimumLineHeight: CGFloat = 0
    package var maximumLineHeight: CGFloat = 0
    package var lineHeightMultiple: CGFloat = 0

    package init(alignment: NSTextAlignment = .natural, lineBreakMode: NSLineBreakMode = .byWordWrapping) {
        self.alignment = alignment
        self.lineBreakMode = lineBreakMode
    }

    func lineHeight(forNatural natural: CGFloat) -> CGFloat {
        let height = max(lineHeightMultiple > 0 ? natural * lineHeightMultiple : natural, minimumLineHeight)
        return maximumLineHeight > 0 ? min(height, maximumLineHeight) : height
    }

    /// How far from the leading margin lines may reach, in a space of this width.
    func reach(in width: CGFloat) -> CGFloat { tailIndent > 0 ? min(tailIndent, width) : width + tailIndent }
}
