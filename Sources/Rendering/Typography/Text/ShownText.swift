import FingertipEnvironment
import FingertipGraphics

/// What a view shows: text, and the look of whatever in it has none of its own.
///
/// As in UIKit, each part of the look reads as that of the first character, and when set applies to all of the text.
package struct ShownText: Equatable {
    package struct Highlight: Equatable {
        package let range: Range<Int>
        package let color: UIColor
    }

    package var content = StyledText()
    package private(set) var baseFont: UIFont
    package private(set) var baseColor = UIColor.label
    package private(set) var baseFormat: ParagraphFormat
    /// Its colour and its underline take the place of those of a link.
    package var linkStyle: TextAttributes {
        get { markStyles.link }
        set { markStyles = MarkStyles(link: newValue, highlight: highlightStyle) }
    }
    package var highlightStyle: TextAttributes {
        get { markStyles.highlight }
        set { markStyles = MarkStyles(link: linkStyle, highlight: newValue) }
    }
    private var markStyles = MarkStyles.usual
    /// Whether the view draws what lies behind highlighted text, and not the text's lines.
    package var viewDrawsHighlights = false

    package static var usualHighlightStyle: TextAttributes { MarkStyles.usual.highlight }

    package init(font: UIFont, lineBreakMode: NSLineBreakMode) {
        baseFont = font
        baseFormat = ParagraphFormat(lineBreakMode: lineBreakMode)
    }

    package var font: UIFont {
        get { content.attributes(at: 0)?.font ?? baseFont }
        set {
            baseFont = newValue
            content.restyle { $0.font = nil }
        }
    }

    package var color: UIColor {
        get { content.attributes(at: 0)?.color ?? baseColor }
        set {
            baseColor = newValue
            content.restyle { $0.color = nil }
        }
    }

    package var alignment: NSTextAlignment {
        get { (content.attributes(at: 0)?.paragraph ?? baseFormat).alignment }
        set {
            baseFormat.alignment = newValue
            content.restyle { $0.paragraph?.alignment = newValue }
        }
    }

    package var lineBreakMode: NSLineBreakMode {
        get { (content.attributes(at: 0)?.paragraph ?? baseFormat).lineBreakMode }
        set {
            baseFormat.lineBreakMode = newValue
            content.restyle { $0.paragraph?.lineBreakMode = newValue }
        }
    }

    package mutating func adjustFonts(for category: UIContentSizeCategory) {
        baseFont = baseFont.adjusted(for: category)
        content.restyle { $0.font = $0.font?.adjusted(for: category) }
    }

    /// The highlighted stretches that reach into a range, each with the colour behind it. A change of font does not end one.
    package func highlights(in range: Range<Int>) -> [Highlight] {
        var found: [Highlight] = []
        for run in content.runs(touching: range) where run.attributes.isHighlighted {
            let color = highlightColors(of: run.attributes).background
            if let last = found.last, last.range.upperBound == run.range.lowerBound, last.color == color {
                found[found.count - 1] = Highlight(range: last.range.lowerBound..<run.range.upperBound, color: color)
            } else {
                found.append(Highlight(range: run.range, color: color))
            }
        }
        return found
    }

    private func highlightColors(of attributes: TextAttributes) -> (text: UIColor, background: UIColor) {
        let ofScheme = attributes.highlightScheme?.color
        let text = ofScheme ?? highlightStyle.color ?? attributes.color ?? baseColor
        return (text, (ofScheme == nil ? highlightStyle.background : nil) ?? text.withAlphaComponent(0.15))
    }

    package func looksAlike(for one: Traits, and other: Traits) -> Bool {
        baseColor.cgColor(for: one) == baseColor.cgColor(for: other)
            && resolved(for: one, readsFromRight: false) == resolved(for: other, readsFromRight: false)
    }

    /// Returns it as a view shows it: with colours that are no longer dynamic, and naturally aligned text at the side
    /// where the view starts, if that is not where the user's language does.
    package func resolved(for traits: Traits, readsFromRight: Bool) -> ShownText {
        var result = self
        if content.runs.contains(where: { $0.attributes.link != nil }) {
            result.content.restyle { attributes in
                guard attributes.link != nil else { return }
                attributes.color = linkStyle.color ?? attributes.color
                attributes.underline = linkStyle.underline ?? attributes.underline
            }
        }
        if content.runs.contains(where: \.attributes.isHighlighted) {
            result.content.restyle { attributes in
                guard attributes.isHighlighted else { return }
                let colors = highlightColors(of: attributes)
                attributes.color = colors.text
                if !viewDrawsHighlights { attributes.background = colors.background }
            }
        }
        if result.content.runs.contains(where: \.attributes.hasDynamicColors) {
            result.content.restyle { $0.resolveColors(for: traits) }
        }
        guard readsFromRight != UserLanguage.readsFromRight else { return result }
        let start: NSTextAlignment = readsFromRight ? .right : .left
        if baseFormat.alignment == .natural { result.baseFormat.alignment = start }
        result.content.restyle { if $0.paragraph?.alignment == .natural { $0.paragraph?.alignment = start } }
        return result
    }
}

/// A class, so that all labels share one, and a change of their text has little to copy.
private final class MarkStyles: Equatable {
    nonisolated(unsafe) static let usual = MarkStyles(
        link: TextAttributes([.foregroundColor: UIColor.link]),
        highlight: TextAttributes([.foregroundColor: UIColor.tintColor]))

    let link, highlight: TextAttributes

    init(link: TextAttributes, highlight: TextAttributes) {
        self.link = link
        self.highlight = highlight
    }

    static func == (one: MarkStyles, other: MarkStyles) -> Bool {
        one === other || (one.link == other.link && one.highlight == other.highlight)
    }
}
