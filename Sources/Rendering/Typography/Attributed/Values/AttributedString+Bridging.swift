import FingertipCollections
import FingertipGraphics

/// Carries one attribute between an `AttributedString` and an `NSAttributedString`.
struct AttributeBridge {
    let name: String
    let read: (AttributeContainer) -> Any?
    let write: (Any, inout AttributeContainer) -> Void

    init<Key: AttributedStringKey>(_: Key.Type) where Key.Value: Sendable {
        name = Key.name
        // A dictionary has option sets as their raw values.
        read = { container in container[Key.self].map { ($0 as? any RawRepresentable)?.rawValue ?? $0 } }
        write = { value, container in
            let number = value as? NSNumber
            let forms: [Any?] = [
                value, number?.doubleValue, number.map { NSUnderlineStyle(rawValue: $0.intValue) },
                number.map { InlinePresentationIntent(rawValue: $0.uintValue) }, (value as? String).flatMap(URL.init),
            ]
            container[Key.self] = forms.firstResult { $0 as? Key.Value }
        }
    }
}

extension AttributeContainer {
    /// Takes those of some attributes that views show.
    public init(_ dictionary: [NSAttributedString.Key: Any]) {
        self.init()
        for bridge in AttributeScopes.UIKitAttributes.bridges {
            if let value = dictionary[.init(bridge.name)] { bridge.write(value, &self) }
        }
    }

    fileprivate var dictionary: Attributes {
        AttributeScopes.UIKitAttributes.bridges.reduce(into: [:]) { $0[.init($1.name)] = $1.read(self) }
    }
}

extension AttributedString {
    /// Takes a text with those of its attributes that views show.
    public init(_ text: NSAttributedString) {
        var result = AttributedString()
        let string = text.string
        text.enumerateAttributes(in: NSRange(0..<text.length)) { attributes, range, _ in
            result.append(
                AttributedString(string.text(in: string.offsets(of: range)), attributes: AttributeContainer(attributes))
            )
        }
        self = result
    }
}

extension FactoryMade where Self: NSAttributedString {
    /// Takes a text with those of its attributes that views show.
    public init(_ text: AttributedString) {
        let result = NSMutableAttributedString(string: "")
        for run in text.runs {
            result.append(
                NSAttributedString(string: String(text[run.range].characters), attributes: run.attributes.dictionary))
        }
        self.init(existing: result as! Self)
    }

    /// Reads Markdown.
    public init(markdown: String, options: AttributedString.MarkdownParsingOptions = .init(), baseURL: URL? = nil)
        throws
    {
        self.init(try AttributedString(markdown: markdown, options: options, baseURL: baseURL))
    }
}
