/// A keyboard shortcut. A responder lists its own in `keyCommands`.
open class UIKeyCommand: UICommand {
    /// The inputs of the arrow keys.
    public nonisolated static let inputUpArrow = "UIKeyInputUpArrow", inputDownArrow = "UIKeyInputDownArrow",
        inputLeftArrow = "UIKeyInputLeftArrow", inputRightArrow = "UIKeyInputRightArrow"
    /// The inputs of the keys that move through a document.
    public nonisolated static let inputPageUp = "UIKeyInputPageUp", inputPageDown = "UIKeyInputPageDown",
        inputHome = "UIKeyInputHome", inputEnd = "UIKeyInputEnd"
    /// The inputs of Escape and of Backspace.
    public nonisolated static let inputEscape = "UIKeyInputEscape", inputDelete = "\u{8}"
    /// The inputs of the function keys. F11 belongs to the window, and never arrives.
    public nonisolated static let f1 = "UIKeyInputF1", f2 = "UIKeyInputF2", f3 = "UIKeyInputF3", f4 = "UIKeyInputF4",
        f5 = "UIKeyInputF5", f6 = "UIKeyInputF6", f7 = "UIKeyInputF7", f8 = "UIKeyInputF8", f9 = "UIKeyInputF9",
        f10 = "UIKeyInputF10", f11 = "UIKeyInputF11", f12 = "UIKeyInputF12"

    private static let inputsOfKeys: [UIKeyboardHIDUsage: String] = [
        .keyboardUpArrow: inputUpArrow, .keyboardDownArrow: inputDownArrow, .keyboardLeftArrow: inputLeftArrow,
        .keyboardRightArrow: inputRightArrow, .keyboardPageUp: inputPageUp, .keyboardPageDown: inputPageDown,
        .keyboardHome: inputHome, .keyboardEnd: inputEnd, .keyboardEscape: inputEscape,
        .keyboardDeleteOrBackspace: inputDelete, .keyboardReturnOrEnter: "\r", .keypadEnter: "\r", .keyboardTab: "\t",
        .keyboardSpacebar: " ", .keyboardF1: f1, .keyboardF2: f2, .keyboardF3: f3, .keyboardF4: f4, .keyboardF5: f5,
        .keyboardF6: f6, .keyboardF7: f7, .keyboardF8: f8, .keyboardF9: f9, .keyboardF10: f10, .keyboardF11: f11,
        .keyboardF12: f12,
    ]

    /// The character that the key types, or one of the constants above.
    open private(set) var input: String?
    /// The modifier keys to hold.
    open private(set) var modifierFlags: UIKeyModifierFlags
    /// Whether the command comes before typing and editing, where a key could mean both.
    open var wantsPriorityOverSystemBehavior = false

    /// Makes a shortcut.
    public init(
        title: String = "", image: UIImage? = nil, action: Selector, input: String,
        modifierFlags: UIKeyModifierFlags = [], propertyList: Any? = nil, alternates: [UICommandAlternate] = [],
        discoverabilityTitle: String? = nil, attributes: Attributes = [], state: State = .off
    ) {
        self.input = input
        self.modifierFlags = modifierFlags
        super.init(
            title: title, image: image, action: action, propertyList: propertyList, alternates: alternates,
            discoverabilityTitle: discoverabilityTitle, attributes: attributes, state: state)
    }

    /// Makes a shortcut with no title.
    public convenience init(input: String, modifierFlags: UIKeyModifierFlags, action: Selector) {
        self.init(action: action, input: input, modifierFlags: modifierFlags)
    }

    /// Returns the method that a key calls for, if it is this command's.
    func action(for key: UIKey) -> Selector? {
        guard let input, !input.isEmpty, !attributes.contains(.disabled) else { return nil }
        let held = key.modifierFlags.subtracting(.alphaShift)
        if input.lowercased() == Self.input(of: key).lowercased() { return action(forHeld: held) }
        // Shift is part of typing a sign such as "?", whether or not the command lists it.
        return input == key.characters ? action(forHeld: held) ?? action(forHeld: held.subtracting(.shift)) : nil
    }

    private func action(forHeld held: UIKeyModifierFlags) -> Selector? {
        let own = modifierFlags.subtracting(.alphaShift)
        return held == own ? action : alternates.first { held == own.union($0.modifierFlags) }?.action
    }

    package static func input(of key: UIKey) -> String {
        if let input = inputsOfKeys[key.keyCode] { return input }
        let plain = key.charactersIgnoringModifiers
        // A layout without Latin letters has them where a US keyboard does.
        let letterIndex = key.keyCode.rawValue - UIKeyboardHIDUsage.keyboardA.rawValue
        guard (0..<26).contains(letterIndex), plain.allSatisfy({ !$0.isASCII }) else { return plain }
        return String(UnicodeScalar(UInt8(ascii: "a") + UInt8(letterIndex)))
    }
}
