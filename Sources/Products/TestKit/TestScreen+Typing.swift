import Fingertip

extension TestScreen {
    /// When Fingertip's own keyboard is shown. A test screen has no other, so `auto` shows it.
    public var onScreenKeyboard: OnScreenKeyboardPolicy {
        get { stage.typing.policy }
        set { stage.typing.policy = newValue }
    }

    /// What the keyboard or input view covers once it has come to rest, or nil if there is none.
    public var keyboardFrame: CGRect? { stage.typing.panel.flatMap { $0.occupied.isNull ? nil : $0.occupied } }

    /// Returns the middle of the on-screen key that types a text, such as `"a"`, `"A"` or `" "`, or that has a name:
    /// `shift`, `delete`, `return`, `globe`, `dismiss`, `123`, `ABC`, `#+=` or `+*#`.
    public func place(ofKey name: String) -> CGPoint? {
        let cap = (stage.typing.panel?.content as? KeyboardView)?.caps.first { $0.name == name }
        return keyboardFrame == nil ? nil : cap.map { $0.convert($0.bounds.middle, to: nil) }
    }

    /// Types on a keyboard that is plugged in, a key for each character.
    public func type(_ text: String) {
        let keys: [Character: UIKeyboardHIDUsage] = [
            "\n": .keyboardReturnOrEnter, "\t": .keyboardTab, " ": .keyboardSpacebar,
        ]
        for character in text { press(keys[character] ?? .keyboardErrorUndefined, characters: String(character)) }
    }

    /// Acts as an input method: replaces what it was composing with `committed` text and a new `composition`.
    public func compose(_ composition: String = "", committing committed: String = "") {
        frames.edit(TextEdit(committed: committed, composition: composition), time: now)
        deliver()
    }
}
