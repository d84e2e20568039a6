import FingertipDescription
import Foundation

extension Element {
    private static let textStyles = [
        "Title0": "largeTitle", "Title1": "title1", "Title2": "title2", "Title3": "title3", "Headline": "headline",
        "Subhead": "subheadline", "Body": "body", "Callout": "callout", "Footnote": "footnote", "Caption1": "caption1",
        "Caption2": "caption2",
    ]
    private static let weights: Set = [
        "ultraLight", "thin", "light", "regular", "medium", "semibold", "bold", "heavy", "black",
    ]

    /// What a `<string>` holds. Xcode encodes one that has control characters.
    var string: String {
        guard isOn("base64-UTF8") else { return text }
        let letters = text.filter { !$0.isWhitespace }
        let padded = letters + String(repeating: "=", count: (4 - letters.count % 4) % 4)
        return Data(base64Encoded: padded).map { String(decoding: $0, as: UTF8.self) } ?? text
    }

    /// An attribute, which Xcode writes as a child if it is long or has several lines.
    func string(_ name: String) -> String? {
        self[name] ?? children.first { $0.key == name && $0.name.lowercased().hasSuffix("string") }?.string
    }

    var pointSize: Double {
        number("pointSize") ?? number("size") ?? ["button": 18, "small": 12, "system": 14][self["size"]]
            ?? (name == "font" ? 13 : 17)
    }

    /// Swift for a `<fontDescription>`, or for the `<font>` of attributed text.
    var font: String {
        if let style = self["style"].flatMap({ Self.textStyles[$0.replacing("UICTFontTextStyle", with: "")] }) {
            return "UIFont.preferredFont(forTextStyle: .\(style))"
        }
        if let name = self["name"], !name.hasPrefix(".") { return "nib.font(\(name.literal), size: \(pointSize))" }
        let type = (self["type"] ?? self["metaFont"] ?? self["name"] ?? "").lowercased()
        if type.contains("italic") { return "UIFont.italicSystemFont(ofSize: \(pointSize))" }
        let named = ["semibold", "bold", "medium", "light", "heavy"].first(where: type.contains)
        let weight = self["weight"].flatMap { Self.weights.contains($0) ? $0 : nil } ?? named ?? "regular"
        return "UIFont.systemFont(ofSize: \(pointSize), weight: .\(weight))"
    }

    /// Swift for an `<attributedString>`.
    func attributedText(resources: [Element]) -> String {
        let fragments = children.filter { $0.name == "fragment" }.map { fragment in
            let attributes = fragment.child(named: "attributes")?.textAttributes(resources: resources) ?? "[:]"
            return
                "NSAttributedString(string: \((fragment.string("content") ?? "").literal), attributes: \(attributes))"
        }
        return "nib.joined([\(fragments.joined(separator: ", "))])"
    }

    /// Swift for the `<attributes>` of a fragment, or the `<textAttributes>` of a bar.
    func textAttributes(resources: [Element]) -> String {
        var seen: Set<String> = []
        let pairs = children.compactMap { child -> (key: String, value: String?)? in
            switch child.key {
            case "NSFont", "fontDescription": ("font", child.font)
            case "NSColor", "textColor": ("foregroundColor", child.color(resources: resources))
            case "NSBackgroundColor": ("backgroundColor", child.color(resources: resources))
            case "NSKern": ("kern", child.number("value").map { "\($0)" })
            case "NSUnderline": ("underlineStyle", child.number("value").map { "\(Int($0))" })
            case "NSStrikethrough": ("strikethroughStyle", child.number("value").map { "\(Int($0))" })
            case "NSParagraphStyle": ("paragraphStyle", child.paragraphStyle)
            default: nil
            }
        }
        let entries = pairs.compactMap { key, value in seen.insert(key).inserted ? value.map { ".\(key): \($0)" } : nil
        }
        return entries.isEmpty ? "[:]" : "[\(entries.joined(separator: ", "))]"
    }

    private var paragraphStyle: String {
        let lengths = [
            "lineSpacing", "paragraphSpacing", "lineHeightMultiple", "minimumLineHeight", "maximumLineHeight",
            "headIndent", "firstLineHeadIndent",
        ]
        var settings = lengths.compactMap { name in number(name).map { "style.\(name) = \($0)" } }
        for (name, property) in [("alignment", Property.textAlignment), ("lineBreakMode", .lineBreakMode)] {
            if let value = property.form.caseName(for: self[name]) { settings.append("style.\(name) = \(value)") }
        }
        return "nib.paragraphStyle { style in \(settings.joined(separator: "; ")) }"
    }
}
