/// A set of keys that is shown at one time.
package enum KeyPage: Equatable {
    case letters, numbers, symbols, digits, decimal, phone, phoneSigns

    init(for type: UIKeyboardType) {
        self =
            switch type {
            case .numberPad, .asciiCapableNumberPad: .digits
            case .decimalPad: .decimal
            case .phonePad: .phone
            case .numbersAndPunctuation: .numbers
            default: .letters
            }
    }

    /// Whether it is a narrow block, as on a telephone.
    var isPad: Bool { ![.letters, .numbers, .symbols].contains(self) }

    /// What a key that leads to it says.
    var title: String {
        switch self {
        case .letters: "ABC"
        case .symbols: "#+="
        case .phoneSigns: "+*#"
        case .numbers, .digits, .decimal, .phone: "123"
        }
    }

    func rows(for type: UIKeyboardType, layout: KeyLayout, offersLayouts: Bool) -> [[Key]] {
        switch self {
        case .letters:
            let letters = layout.rows.map { $0.map { Key(action: .text($0.plain, shifted: $0.shifted)) } }
            return Self.block(letters, corner: .shift) + [Self.bottomRow(type, .numbers, offersLayouts)]
        case .numbers:
            let signs = ["1234567890", "-/:;()$&@\"", ".,?!'%+"].map(Key.row)
            return Self.block(signs, corner: .page(.symbols)) + [Self.bottomRow(type, .letters, offersLayouts)]
        case .symbols:
            let signs = ["[]{}#%^*+=", "_\\|~<>€£¥•", ".,?!'`°"].map(Key.row)
            return Self.block(signs, corner: .page(.numbers)) + [Self.bottomRow(type, .letters, offersLayouts)]
        case .digits: return Self.pad(corner: Key(action: .gap))
        case .decimal: return Self.pad(corner: .text(layout.decimalSeparator))
        case .phone: return Self.pad(["123", "456", "789"], corner: .text("+"), extra: .page(.phoneSigns))
        case .phoneSigns: return Self.pad(["*#,", "();", "-/."], corner: .text("+"), extra: .page(.phone))
        }
    }

    private static func block(_ rows: [[Key]], corner: Key.Action) -> [[Key]] {
        let last = [Key(action: corner, width: 1.5)] + (rows.last ?? []) + [Key(action: .delete, width: 1.5)]
        return rows.dropLast() + [last]
    }

    private static func bottomRow(_ type: UIKeyboardType, _ other: KeyPage, _ offersLayouts: Bool) -> [Key] {
        let signs: (before: String, after: String) =
            switch type {
            case .emailAddress: ("@", ".")
            case .URL: ("/", ".")
            case .twitter: ("@", "#")
            default: (",", ".")
            }
        let switches = [Key(action: .page(other), width: 1.5)] + (offersLayouts ? [Key(action: .nextLayout)] : [])
        return switches + [
            .text(signs.before), .text(" ", width: nil), .text(signs.after), Key(action: .enter, width: 1.5),
            Key(action: .dismiss),
        ]
    }

    private static func pad(_ rows: [String] = ["123", "456", "789"], corner: Key, extra: Key.Action = .gap) -> [[Key]]
    {
        let keys = rows.map(Key.row) + [[corner, .text("0"), Key(action: extra)]]
        return zip(keys, [Key.Action.delete, .gap, .enter, .dismiss]).map { $0 + [Key(action: $1)] }
    }
}
