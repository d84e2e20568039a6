/// What a key asks of a text.
package enum EditCommand: Equatable {
    /// Where the caret goes, or how far a deletion reaches.
    package enum Motion: Equatable {
        case left, right, up, down, wordLeft, wordRight, pageUp, pageDown
        case previousCharacter, nextCharacter, previousWord, nextWord
        case lineStart, lineEnd, textStart, textEnd
    }

    case insert(String)
    case enter
    case tab(isBackward: Bool)
    case move(Motion, extends: Bool)
    case delete(Motion)
    case selectAll, cut, copy, paste, undo, redo

    /// The keys of a Linux desktop. The logo key does for Ctrl, as Command would.
    @MainActor
    init?(_ key: UIKey) {
        let isShifted = key.modifierFlags.contains(.shift)
        let isCommand = !key.modifierFlags.isDisjoint(with: [.control, .command])
        guard !key.modifierFlags.contains(.alternate) else { return nil }
        if let motion = Self.motion(of: key.keyCode, isFar: isCommand) {
            self = .move(motion, extends: isShifted)
            return
        }
        switch key.keyCode {
        case .keyboardDeleteOrBackspace: self = .delete(isCommand ? .previousWord : .previousCharacter)
        case .keyboardDeleteForward: self = isShifted ? .cut : .delete(isCommand ? .nextWord : .nextCharacter)
        case .keyboardInsert where isShifted != isCommand: self = isShifted ? .paste : .copy
        case .keyboardReturnOrEnter where !isCommand, .keypadEnter where !isCommand: self = .enter
        case .keyboardTab where !isCommand: self = .tab(isBackward: isShifted)
        case _ where isCommand:
            let shortcuts: [String: Self] = [
                "a": .selectAll, "x": .cut, "c": .copy, "v": .paste, "z": isShifted ? .redo : .undo, "y": .redo,
            ]
            guard let command = shortcuts[UIKeyCommand.input(of: key).lowercased()] else { return nil }
            self = command
        default:
            guard let first = key.characters.unicodeScalars.first, first.properties.generalCategory != .control
            else { return nil }
            self = .insert(key.characters)
        }
    }

    private static func motion(of key: UIKeyboardHIDUsage, isFar: Bool) -> Motion? {
        switch key {
        case .keyboardLeftArrow: isFar ? .wordLeft : .left
        case .keyboardRightArrow: isFar ? .wordRight : .right
        case .keyboardUpArrow: .up
        case .keyboardDownArrow: .down
        case .keyboardHome: isFar ? .textStart : .lineStart
        case .keyboardEnd: isFar ? .textEnd : .lineEnd
        case .keyboardPageUp: .pageUp
        case .keyboardPageDown: .pageDown
        default: nil
        }
    }
}
