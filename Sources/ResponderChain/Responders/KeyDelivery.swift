import PlaneGeometry
import TouchInput

/// Hands keys to the first responder. A key's release goes to whoever got its press.
@MainActor
final class KeyDelivery {
    private var presses: [UIKeyboardHIDUsage: UIPress] = [:]

    func deliver(_ change: KeyChange, at time: TimeInterval, in window: UIWindow?) {
        if change.phase == .down {
            presses[change.code] = UIPress()
            presses[change.code]?.responder = window?.keyResponder
        }
        guard let press = presses[change.code] else { return }
        (press.key, press.timestamp, press.isRepeat) = (UIKey(change), time, change.phase == .repeated)
        let event = UIPressesEvent(.presses)
        (event.allPresses, event.timestamp) = (Set(presses.values), time)
        switch change.phase {
        case .down, .repeated:
            press.responder?.pressesBegan([press], with: event)
        case .up:
            (press.phase, presses[change.code]) = (.ended, nil)
            press.responder?.pressesEnded([press], with: event)
        case .cancelled:
            (press.phase, presses[change.code]) = (.cancelled, nil)
            press.responder?.pressesCancelled([press], with: event)
        }
    }
}
