/// A key going down, repeating or coming up.
package struct KeyChange: Equatable, Sendable {
    package enum Phase: String, Sendable { case down, repeated, up, cancelled }

    package var phase: Phase
    /// The key's place on the keyboard, whatever the layout.
    package var code: UIKeyboardHIDUsage
    package var characters: String
    package var charactersIgnoringModifiers: String
    package var modifiers: UIKeyModifierFlags

    package init(
        phase: Phase, code: UIKeyboardHIDUsage, characters: String = "", charactersIgnoringModifiers: String? = nil,
        modifiers: UIKeyModifierFlags = []
    ) {
        self.phase = phase
        self.code = code
        self.characters = characters
        self.modifiers = modifiers
        self.charactersIgnoringModifiers = charactersIgnoringModifiers ?? characters
    }
}

/// The modifier keys that are held.
public struct UIKeyModifierFlags: OptionSet, Hashable, Sendable {
    /// The bits of the set.
    public let rawValue: Int

    /// Makes a set from its bits.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// Caps Lock.
    public static let alphaShift = UIKeyModifierFlags(rawValue: 1 << 16)
    /// Shift.
    public static let shift = UIKeyModifierFlags(rawValue: 1 << 17)
    /// Ctrl.
    public static let control = UIKeyModifierFlags(rawValue: 1 << 18)
    /// Alt.
    public static let alternate = UIKeyModifierFlags(rawValue: 1 << 19)
    /// The logo key.
    public static let command = UIKeyModifierFlags(rawValue: 1 << 20)
}
