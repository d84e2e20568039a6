import FingertipGeometry
import FingertipGraphics

package typealias Attributes = [NSAttributedString.Key: Any]

/// The attributes that mean nothing to us.
private final class ForeignAttributes {
    let values: Attributes

    init(_ values: Attributes) { self.values = values }
}

extension TextAttributes {
    package init(_ attributes: Attributes) {
        self.init()
        var rest = attributes
        func take<Value>(_ key: NSAttributedString.Key, _ read: (Any) -> Value? = { $0 as? Value }) -> Value? {
            let value = rest[key].flatMap(read)
            if value != nil { rest[key] = nil }
            return value
        }
        func takeColor(_ key: NSAttributedString.Key) -> UIColor? {
            take(key) { $0 as? UIColor ?? ($0 as? CGColor).map(UIColor.init) }
        }
        func takeNumber(_ key: NSAttributedString.Key) -> CGFloat? {
            take(key) { ($0 as? NSNumber)?.doubleValue }.flatMap { $0.isFinite ? $0 : nil }
        }
        func takeRule(_ key: NSAttributedString.Key, colorKey: NSAttributedString.Key) -> Rule? {
            let style = take(key) { $0 as? NSUnderlineStyle ?? ($0 as? NSNumber).map { .init(rawValue: $0.intValue) } }
            guard let style, !style.isEmpty else { return nil }
            return Rule(isDouble: style.contains(.double), color: takeColor(colorKey))
        }
        font = take(.font)
        color = takeColor(.foregroundColor)
        background = takeColor(.backgroundColor)
        underline = takeRule(.underlineStyle, colorKey: .underlineColor)
        strike = takeRule(.strikethroughStyle, colorKey: .strikethroughColor)
        kern = takeNumber(.kern)
        baselineOffset = takeNumber(.baselineOffset) ?? 0
        paragraph = take(.paragraphStyle) { ($0 as? NSParagraphStyle)?.format }
        link = take(.link) { $0 as? URL ?? ($0 as? String).flatMap(URL.init) }
        attachment = take(.attachment)
        shadow = take(.shadow) { ($0 as? NSShadow)?.value }
        strokeWidth = takeNumber(.strokeWidth) ?? 0
        strokeColor = takeColor(.strokeColor)
        intent =
            take(.inlinePresentationIntent) {
                $0 as? InlinePresentationIntent ?? ($0 as? NSNumber).map { .init(rawValue: $0.uintValue) }
            } ?? []
        let highlight: NSAttributedString.TextHighlightStyle? = take(.textHighlightStyle)
        isHighlighted = highlight != nil
        highlightScheme = take(.textHighlightColorScheme)
        baggage = rest.isEmpty ? nil : Baggage(ForeignAttributes(rest))
    }

    package var dictionary: Attributes {
        func style(of rule: Rule) -> Int { (rule.isDouble ? NSUnderlineStyle.double : .single).rawValue }
        let own: [NSAttributedString.Key: Any?] = [
            .font: font, .foregroundColor: color, .backgroundColor: background,
            .underlineStyle: underline.map(style), .underlineColor: underline?.color,
            .strikethroughStyle: strike.map(style), .strikethroughColor: strike?.color, .kern: kern,
            .baselineOffset: baselineOffset == 0 ? nil : baselineOffset,
            .paragraphStyle: paragraph.map(NSParagraphStyle.init), .link: link, .attachment: attachment,
            .shadow: shadow.map(NSShadow.init), .strokeWidth: strokeWidth == 0 ? nil : strokeWidth,
            .strokeColor: strokeColor, .inlinePresentationIntent: intent.isEmpty ? nil : intent.rawValue,
            .textHighlightStyle: isHighlighted ? NSAttributedString.TextHighlightStyle.default : nil,
            .textHighlightColorScheme: highlightScheme,
        ]
        return own.compactMapValues { $0 }.merging((baggage?.contents as? ForeignAttributes)?.values ?? [:]) { own, _ in
            own
        }
    }
}

extension NSAttributedString {
    package var styledText: StyledText {
        let string = string
        var text = StyledText()
        enumerateAttributes(in: NSRange(location: 0, length: length)) { attributes, range, _ in
            text.append(StyledText(string.text(in: string.offsets(of: range)), TextAttributes(attributes)))
        }
        return text
    }

    /// Makes a string in which `font` and `color` stand wherever `text` has none.
    package static func from(_ text: StyledText, font: UIFont, color: UIColor) -> NSAttributedString {
        let result = NSMutableAttributedString(string: text.string)
        for run in text.runs {
            var attributes = run.attributes
            attributes.font = attributes.font ?? font
            attributes.color = attributes.color ?? color
            result.setAttributes(attributes.dictionary, range: text.string.utf16Range(of: run.range))
        }
        return result
    }
}

extension String {
    package func utf16Range(of offsets: Range<Int>) -> NSRange {
        NSRange(utf16Offset(ofOffset: offsets.lowerBound)..<utf16Offset(ofOffset: offsets.upperBound))
    }

    /// Any range is taken, and brought within the text.
    package func offsets(of range: NSRange) -> Range<Int> {
        let start = Swift.min(Swift.max(0, range.location), utf16.count)
        let length = Swift.min(Swift.max(0, range.length), utf16.count)
        return offset(ofUTF16Offset: start)..<offset(ofUTF16Offset: start + length)
    }
}
