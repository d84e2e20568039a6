import CFingertipXkbCommon
import FingertipInput

extension Keymap {
    /// The kernel's codes for the three rows of letters, and for the keys around them that hold letters in some layouts.
    private static let letterRows: [ClosedRange<UInt32>] = [16...27, 30...40, 44...53]
    private static let outlyingKeys: [UInt32] = [41] + Array(2...13) + [43, 86]
    private static let keypadDecimal: UInt32 = 83

    /// The letters of each of its groups, for a keyboard on the screen. Signs and digits have pages of their own there.
    var layouts: [KeyLayout] {
        guard let keymap = compiledKeymap else { return [] }
        return (0..<xkb_keymap_num_layouts(keymap)).compactMap { Self.layout(of: keymap, group: $0) }
    }

    private static func layout(of keymap: OpaquePointer, group: UInt32) -> KeyLayout? {
        func symbol(_ key: UInt32, level: UInt32) -> Unicode.Scalar? {
            var symbols: UnsafePointer<xkb_keysym_t>?
            guard xkb_keymap_key_get_syms_by_level(keymap, xkbCode(key), group, level, &symbols) > 0, let symbols
            else { return nil }
            return Unicode.Scalar(xkb_keysym_to_utf32(symbols.pointee))
        }
        func letter(_ key: UInt32) -> KeyLayout.Letter? {
            guard let plain = symbol(key, level: 0), plain.isPartOfWords else { return nil }
            let shifted = symbol(key, level: 1).flatMap { $0.isPartOfWords ? String($0) : nil }
            let capital = String(plain).uppercased()
            return KeyLayout.Letter(
                plain: String(plain), shifted: shifted ?? (capital.count == 1 ? capital : String(plain)))
        }
        var rows = letterRows.map { $0.compactMap(letter) }
        guard !rows.contains(where: \.isEmpty) else { return nil }
        let outliers = outlyingKeys.compactMap(letter).filter { !rows.joined().contains($0) }
        if outliers.count > 5 {
            rows.insert(outliers, at: 0)
        } else {
            // The last row shares its width with Shift and Delete.
            func width(_ row: Int) -> Int { rows[row].count + (row == rows.count - 1 ? 3 : 0) }
            for outlier in outliers { rows[rows.indices.min { width($0) < width($1) } ?? 0].append(outlier) }
        }
        return KeyLayout(rows: rows, decimalSeparator: symbol(keypadDecimal, level: 1) == "," ? "," : ".")
    }
}

extension Unicode.Scalar {
    fileprivate var isPartOfWords: Bool {
        [.lowercaseLetter, .uppercaseLetter, .otherLetter, .nonspacingMark, .spacingMark]
            .contains(properties.generalCategory) && !"ªº".unicodeScalars.contains(self)
    }
}
