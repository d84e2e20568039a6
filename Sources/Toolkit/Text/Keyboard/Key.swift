/// One key of our keyboard.
package struct Key: Equatable {
    package enum Action: Equatable {
        case text(String, shifted: String)
        case shift, delete, enter, nextLayout, dismiss
        case page(KeyPage)
        /// Room that belongs to the keys beside it.
        case gap
    }

    var action: Action
    /// In letter keys. Nil takes what is left of the row.
    var width: CGFloat? = 1

    static func text(_ text: String, width: CGFloat? = 1) -> Key {
        Key(action: .text(text, shifted: text), width: width)
    }

    static func row(_ characters: String) -> [Key] { characters.map { .text(String($0)) } }

    func text(isShifted: Bool) -> String? {
        guard case .text(let plain, let shifted) = action else { return nil }
        return isShifted ? shifted : plain
    }
}

/// What a long press on a key offers.
enum KeyVariants {
    private static let table: [Character: String] = [
        "a": "àáâäæãåāąă", "c": "çćč", "d": "ďđð", "e": "èéêëēėęě", "g": "ğģ", "i": "ìíîïīįı", "k": "ķ", "l": "łľļ",
        "n": "ñńňņ", "o": "òóôöõøœōő", "r": "ř", "s": "ßśšşș", "t": "ťțþ", "u": "ùúûüūůű", "y": "ýÿ", "z": "žźż",
        "α": "ά", "ε": "έ", "η": "ή", "ι": "ίϊΐ", "ο": "ό", "υ": "ύϋΰ", "ω": "ώ", "е": "ё", "ь": "ъ", "г": "ґ",
        "ا": "أإآ", "-": "–—•", "$": "€£¥₹₩₽¢", "?": "¿؟", "!": "¡", "\"": "“”„«»", "'": "‘’`", ".": "…", ",": "،",
        "%": "‰", "/": "\\", "&": "§", "=": "≠≈", "0": "°",
    ]

    static func of(_ text: String) -> [String] {
        guard text.count == 1, let base = text.lowercased().first, let variants = table[base] else { return [] }
        let cased = variants.map { text == String(base) ? String($0) : $0.uppercased() }
        return [text] + cased.filter { $0.count == 1 }
    }
}
