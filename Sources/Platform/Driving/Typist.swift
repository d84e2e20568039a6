import FingertipInput
import FingertipNesting

/// Plays a recording's keys, so that they type what they typed then, whatever the layout was.
///
/// The keyboard has the US layout, and a key is pressed at its own place if it gives the recorded text there. Every
/// other character gets a spare key, which gives it under any modifiers.
struct Typist {
    /// The kernel's codes above those of ordinary keys. XKB's are 8 higher.
    private static let spareCodes: Range<UInt32> = 0x100..<0x300
    /// What the keys from A to the slash give, without and with Shift.
    private static let plain = Array("abcdefghijklmnopqrstuvwxyz1234567890\r\u{1b}\u{8}\t -=[]\\\\;'`,./")
    private static let shifted = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZ!@#$%^&*()\r\u{1b}\u{8}\t _+{}||:\"~<>?")

    private var spares: [Unicode.Scalar: UInt32] = [:]
    /// A dead key typed nothing, and its accent came with the next key.
    private var timesOfDeadKeys: Set<Double> = []
    /// The code that stands for each key that is down.
    private var held: [UIKeyboardHIDUsage: UInt32] = [:]

    init(for frames: [InputFrame]) throws(DriveError) {
        var silent: Double?
        for frame in frames {
            for scalar in (frame.edit?.committed ?? frame.key.flatMap(Self.foreignText) ?? "").unicodeScalars
            where spares[scalar] == nil {
                guard spares.count < Self.spareCodes.count else {
                    throw DriveError(
                        "the recording types over \(Self.spareCodes.count) different characters that a US keyboard lacks"
                    )
                }
                spares[scalar] = Self.spareCodes.lowerBound + UInt32(spares.count)
            }
            guard let key = frame.key, key.phase == .down, key.code.modifier == nil else { continue }
            if let silent, Self.foreignText(of: key) != nil { timesOfDeadKeys.insert(silent) }
            let isCharacter = Self.usText(of: key).map { $0 > " " } ?? false
            silent = isCharacter && key.characters.isEmpty ? frame.time : nil
        }
    }

    var keymap: String {
        let keys = spares.sorted { $0.value < $1.value }
        return ParentSeat.keymap(
            addingCodes: keys.map { "<\(Self.name(of: $1))> = \($1 + 8);" },
            symbols: keys.map { "key <\(Self.name(of: $1))> { type = \"ONE_LEVEL\", [ \(Self.symbol(for: $0)) ] };" })
    }

    mutating func play(_ key: KeyChange, at time: Double, on seat: ParentSeat) {
        // The key's own modifier is recorded as it was before.
        seat.impliedModifiers = key.modifiers.subtracting(key.code.modifier ?? [])
        if let code = held.removeValue(forKey: key.code) { seat.set(key: code, isDown: false) }
        guard key.phase == .down || key.phase == .repeated else { return }
        if let text = Self.foreignText(of: key) {
            type(text, on: seat)
        } else if let code = key.code.evdevCode, !(key.characters.isEmpty && timesOfDeadKeys.contains(time)) {
            held[key.code] = code
            seat.set(key: code, isDown: true)
        }
    }

    /// What an input method deleted around the caret is counted in bytes of a text that we do not have.
    func play(_ edit: TextEdit, on seat: ParentSeat) {
        seat.impliedModifiers = []
        type(edit.committed, on: seat)
    }

    private func type(_ text: String, on seat: ParentSeat) {
        for code in text.unicodeScalars.compactMap({ spares[$0] }) {
            seat.set(key: code, isDown: true)
            seat.set(key: code, isDown: false)
        }
    }

    private static func usText(of key: KeyChange) -> Character? {
        let index = key.code.rawValue - UIKeyboardHIDUsage.keyboardA.rawValue
        guard plain.indices.contains(index) else { return nil }
        let isLocked = plain[index].isLetter && key.modifiers.contains(.alphaShift)
        return (key.modifiers.contains(.shift) != isLocked ? shifted : plain)[index]
    }

    /// Returns what the key typed, unless it types the same on a US keyboard, or is a key such as Delete.
    private static func foreignText(of key: KeyChange) -> String? {
        guard key.phase == .down || key.phase == .repeated, let first = key.characters.unicodeScalars.first,
            first.properties.generalCategory != .control, key.characters != usText(of: key).map(String.init)
        else { return nil }
        return key.characters
    }

    private static func name(of code: UInt32) -> String { "S\(code)" }

    private static func symbol(for scalar: Unicode.Scalar) -> String {
        switch scalar {
        case "\n", "\r": "Return"
        case "\t": "Tab"
        case _ where scalar.properties.generalCategory == .control: "VoidSymbol"
        default: "U\(String(scalar.value, radix: 16))"
        }
    }
}
