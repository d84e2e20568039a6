/// An `.xcstrings` file, which has all the languages of one table.
struct StringCatalog: Decodable {
    private struct Entry: Decodable {
        let localizations: [String: Text]?
    }

    /// A text, or a choice among texts.
    private struct Text: Decodable {
        struct Unit: Decodable { let value: String? }

        let stringUnit: Unit?
        /// By what decides, such as `plural`, and then by its cases.
        let variations: [String: [String: Text]]?
        let substitutions: [String: Text]?
        let argNum: Int?
        let formatSpecifier: String?

        /// The text itself, or the one for the kind of device.
        var forDevice: Text {
            let devices = variations?["device"]
            return devices?[Environment.current.traits.idiom == .phone ? "iphone" : "ipad"] ?? devices?["other"] ?? self
        }

        var pluralForms: [String: String]? { variations?["plural"]?.compactMapValues(\.stringUnit?.value) }
    }

    private let sourceLanguage: String?
    private let strings: [String: Entry]

    /// A text of the source language that the file does not spell out is its own key.
    func texts(in language: String) -> [String: String] {
        let isSource = sourceLanguage.map(Bundle.plainLanguage) == language
        var texts: [String: String] = [:]
        for (key, entry) in strings {
            let text = entry.localizations?.first { Bundle.plainLanguage($0.key) == language }?.value
            texts[key] =
                text.flatMap { Self.format(of: $0.forDevice, key: key, language: language) }
                ?? (isSource && text == nil ? key : nil)
        }
        return texts
    }

    private static func format(of text: Text, key: String, language: String) -> String? {
        if let forms = text.pluralForms { return TextFormat.choosing(among: forms, language: language) }
        guard var format = text.stringUnit?.value, !format.isEmpty else { return nil }
        var variables: [String: [String: String]] = [:]
        for (name, substitution) in text.substitutions ?? [:] {
            let place = substitution.argNum.map { "\($0)$" } ?? ""
            format = format.replacing("%#@\(name)@", with: "%\(place)#@\(name)@")
            variables[name] = substitution.pluralForms?.mapValues {
                $0.replacing("%arg", with: "%\(place)\(substitution.formatSpecifier ?? "lld")")
            }
        }
        return TextFormat.binding(format, to: variables, language: language)
    }
}
