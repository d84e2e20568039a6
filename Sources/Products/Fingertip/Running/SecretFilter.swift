/// Takes out of input whatever would give a secret away.
///
/// While a secure field has the focus, that is every key and every touch, since the keypad may be the app's own.
@MainActor
struct SecretFilter {
    private var hiddenContacts: Set<Contact> = []
    /// The keys whose press was let through. A release by itself would tell as much as a press.
    private var shownKeys: Set<UIKeyboardHIDUsage> = []

    /// Call it before the frame is dispatched.
    mutating func publicPart(of frame: InputFrame, for dispatcher: EventDispatcher) -> InputFrame {
        var frame = frame
        let isSecret = dispatcher.typing?.isSecret == true
        if isSecret { frame.edit = nil }
        if let key = frame.key, !shows(key, isSecret: isSecret) { frame.key = nil }
        frame.changes = frame.changes.filter { shows($0, isSecret: dispatcher.isSecret(at: $0.sample.location)) }
        return frame
    }

    private mutating func shows(_ key: KeyChange, isSecret: Bool) -> Bool {
        switch key.phase {
        case .down, .repeated:
            if key.phase == .down, !isSecret { shownKeys.insert(key.code) }
            return !isSecret && shownKeys.contains(key.code)
        case .up, .cancelled: return shownKeys.remove(key.code) != nil
        }
    }

    private mutating func shows(_ change: ContactChange, isSecret: Bool) -> Bool {
        switch change.phase {
        case .began:
            if isSecret { hiddenContacts.insert(change.contact) }
            return !isSecret
        // A pen or a mouse hovers from key to key.
        case .moved: return !isSecret && !hiddenContacts.contains(change.contact)
        case .ended, .cancelled: return hiddenContacts.remove(change.contact) == nil
        }
    }
}
