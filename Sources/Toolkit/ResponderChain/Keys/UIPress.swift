/// A key of a keyboard, and what it means in the present layout.
open class UIKey: NSObject, @unchecked Sendable {
    /// The key's place on the keyboard, whatever the layout.
    open private(set) var keyCode: UIKeyboardHIDUsage
    /// The text that the key types; empty for keys that type none.
    open private(set) var characters: String
    /// The text that it types with no modifier held.
    open private(set) var charactersIgnoringModifiers: String
    /// The modifiers that are held.
    open private(set) var modifierFlags: UIKeyModifierFlags

    init(_ change: KeyChange) {
        keyCode = change.code
        characters = change.characters
        modifierFlags = change.modifiers
        charactersIgnoringModifiers = change.charactersIgnoringModifiers
    }
}

/// One key from down to up.
@MainActor @preconcurrency
open class UIPress: NSObject {
    /// Where a press is in its life.
    public enum Phase: Sendable { case began, ended, cancelled }

    /// The buttons of a remote control, which on a keyboard are the arrows, Return, Escape and the space bar.
    public enum PressType: Int, Sendable {
        case upArrow, downArrow, leftArrow, rightArrow, select, menu, playPause
        /// Any other key.
        case other = -1
    }

    /// The key.
    open internal(set) var key: UIKey?
    /// Where the press is in its life.
    open internal(set) var phase = Phase.began
    /// When it last changed.
    open internal(set) var timestamp: TimeInterval = 0
    /// Whether this `pressesBegan` is a repeat of a held key. UIKit has no such property, and no repeats.
    open internal(set) var isRepeat = false
    /// The responder that got it first.
    open private(set) weak var responder: UIResponder?
    /// The window that it came down in.
    open private(set) weak var window: UIWindow?

    /// Whether the responder has heard of the beginning and not of the end.
    var isOpen = false
    /// Whether a gesture has taken it from the responder.
    var isRevoked = false
    /// Whether it went into a text, and so no further up the chain.
    private(set) var hasTyped = false

    /// Makes a press with no key, for a test to subclass.
    public override init() {}

    init(for responder: UIResponder?, in window: UIWindow?) {
        self.responder = responder
        self.window = window
    }

    func enter(by typing: InputSession) {
        guard let key, typing.takes(key) else { return }
        if !isRepeat { hasTyped = true }
        typing.type(key)
    }

    /// Which button of a remote control it stands for.
    open var type: PressType {
        switch key?.keyCode {
        case .keyboardUpArrow: .upArrow
        case .keyboardDownArrow: .downArrow
        case .keyboardLeftArrow: .leftArrow
        case .keyboardRightArrow: .rightArrow
        case .keyboardReturnOrEnter, .keypadEnter: .select
        case .keyboardEscape: .menu
        case .keyboardSpacebar: .playPause
        default: .other
        }
    }
}

/// The keys that are down when one changes.
@MainActor @preconcurrency
open class UIPressesEvent: UIEvent {
    /// Every press, those that rest too.
    open internal(set) var allPresses: Set<UIPress> = []
}
