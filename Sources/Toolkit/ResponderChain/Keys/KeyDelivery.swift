/// Hands keys to the first responder. A key's release goes to whoever got its press.
@MainActor
final class KeyDelivery {
    /// Oldest first.
    private var presses: [UIPress] = []

    /// Updates the press of a key, and returns it in an event with the others that are down.
    func apply(_ change: KeyChange, at time: TimeInterval, in window: UIWindow?) -> (UIPress, UIPressesEvent)? {
        presses.removeAll { $0.phase != .began }
        let held = presses.first { $0.key?.keyCode == change.code }
        guard held != nil || change.phase == .down else { return nil }
        let press = held ?? UIPress(for: window?.keyResponder, in: window)
        if held == nil { presses.append(press) }
        press.phase =
            switch change.phase {
            case .down, .repeated: .began
            case .up: .ended
            case .cancelled: .cancelled
            }
        press.key = UIKey(change)
        press.timestamp = time
        press.isRepeat = held != nil && press.phase == .began
        let event = UIPressesEvent(.presses)
        event.allPresses = Set(presses)
        event.timestamp = time
        event.modifierFlags = change.modifiers
        return (press, event)
    }

    /// Performs the key command, if any, that a key which went down or repeats calls for. Returns whether it did.
    func performCommand(for press: UIPress, whichTypes: Bool) -> Bool {
        guard let key = press.key, let first = press.responder, !press.isOpen else { return false }
        let own = sequence(first: first, next: \.next).flatMap { $0.keyCommands ?? [] }
        for command in own + MenuBuilder.keyCommands(from: first) {
            guard !whichTypes || command.wantsPriorityOverSystemBehavior, let action = command.action(for: key),
                let target = first.target(forAction: action, withSender: command)
            else { continue }
            if action.send(to: target as AnyObject, from: command, event: nil) { return true }
        }
        return false
    }

    func deliver(_ press: UIPress, with event: UIPressesEvent) {
        let isNew = press.phase == .began && !press.isRepeat
        guard !press.isRevoked, press.isOpen || isNew else { return }
        press.isOpen = press.phase == .began
        switch press.phase {
        case .began: press.responder?.pressesBegan([press], with: event)
        case .ended: press.responder?.pressesEnded([press], with: event)
        case .cancelled: press.responder?.pressesCancelled([press], with: event)
        }
    }

    /// Tells a responder of a press that a gesture has taken from it, and returns whether there was one.
    func cancelWhatIsRevoked() -> Bool {
        guard let press = presses.first(where: { $0.isRevoked && $0.isOpen }) else { return false }
        let phase = press.phase
        press.phase = .cancelled
        press.isOpen = false
        press.responder?.pressesCancelled([press], with: nil)
        press.phase = phase
        return true
    }
}
