// A scroll view has a say in when, and whether, the views inside it hear of a touch: it is their gatekeeper.

/// When the inside of a gatekeeper gets a touch.
enum TouchAdmission {
    case atOnce
    /// After `Threshold.contentTouchDelay`, or when the finger lifts.
    case delayed
    /// Nor do the recognizers inside get it, but for those of other gatekeepers.
    case never
}

extension UITouch {
    /// Takes the touch from its view, which hears it cancelled.
    func revoke() { if route.isAdmitted { route.isRevoked = true } }

    /// Whether a gatekeeper keeps the touch from a recognizer.
    func isBarred(from recognizer: UIGestureRecognizer) -> Bool {
        guard let barrier, let owner = recognizer.view else { return false }
        return !(owner is UIScrollView) && owner.isDescendant(of: barrier)
    }

    /// Tells the gatekeepers around its view of a new touch, and calls `delayDidEnd` if they delay it.
    func passGatekeepers(delayDidEnd: @escaping () -> Void) {
        guard let view, !isPalm else { return }
        gatekeepers = sequence(first: view, next: \.superview).compactMap { $0 as? UIScrollView }
        for gatekeeper in gatekeepers {
            switch gatekeeper.touchDidLand(self) {
            case .delayed where route.isAdmitted && !route.isDelayed:
                route.isDelayed = true
                route.delay = DelayedAction(after: Threshold.contentTouchDelay) { [weak self] in
                    self?.route.isDelayed = false
                    delayDidEnd()
                }
            case .never:
                barrier = gatekeeper
                revoke()
            case .atOnce, .delayed:
                break
            }
        }
    }

    func leaveGatekeepers() {
        let told = gatekeepers
        gatekeepers = []
        for gatekeeper in told { gatekeeper.touchDidLeave(self) }
    }
}
