import PlaneGeometry
import TouchInput

/// A key of a keyboard, and what it means in the present layout.
public final class UIKey: Sendable {
    /// The key's place on the keyboard, whatever the layout.
    public let keyCode: UIKeyboardHIDUsage
    /// The text that the key types; empty for keys that type none.
    public let characters: String
    /// The text that it types with no modifier held.
    public let charactersIgnoringModifiers: String
    /// The modifiers that are held.
    public let modifierFlags: UIKeyModifierFlags

    init(_ change: KeyChange) {
        (keyCode, characters, modifierFlags) = (change.code, change.characters, change.modifiers)
        charactersIgnoringModifiers = change.charactersIgnoringModifiers
    }
}

/// One key from down to up.
@MainActor
public final class UIPress: IdentityHashable {
    /// Where a press is in its life.
    public enum Phase: Sendable { case began, ended, cancelled }

    /// The key.
    public internal(set) var key: UIKey?
    /// Where the press is in its life.
    public internal(set) var phase = Phase.began
    /// When it last changed.
    public internal(set) var timestamp: TimeInterval = 0
    /// Whether this `pressesBegan` is a repeat of a held key. UIKit has no such property, and no repeats.
    public internal(set) var isRepeat = false
    /// The responder that got it first.
    public internal(set) weak var responder: UIResponder?
}

/// The keys that are down when one changes.
@MainActor
public final class UIPressesEvent: UIEvent {
    /// Every press, those that rest too.
    public internal(set) var allPresses: Set<UIPress> = []
}
