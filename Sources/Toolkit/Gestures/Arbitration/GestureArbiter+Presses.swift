extension GestureArbiter {
    /// Offers a new press to the recognizers that allow its type, from the first responder's view outwards.
    func assign(_ press: UIPress, in event: UIPressesEvent) {
        let view = press.responder as? UIView ?? (press.responder as? UIViewController)?.viewIfLoaded
        for recognizer in candidates(from: view) {
            guard recognizer.allows(press), isWanted(event, by: recognizer) else { continue }
            guard recognizer.delegate?.gestureRecognizer(recognizer, shouldReceive: press) != false else { continue }
            // The delegate may have disabled or removed it.
            guard recognizer.isEnabled, recognizer.view?.window != nil else { continue }
            recognizer.attempt.presses.append(press)
            if recognizer.isRunning, recognizer.cancelsTouchesInView { press.isRevoked = true }
            enrol(recognizer)
        }
    }

    func deliver(_ press: UIPress, in event: UIPressesEvent) {
        for recognizer in contenders.ranked() where recognizer.attempt.presses.contains(press) {
            recognizer.attempt.modifierFlags = event.modifierFlags
            noteIfIdle(recognizer)
            guard recognizer.isListening else { continue }
            switch press.phase {
            case .began: recognizer.pressesBegan([press], with: event)
            case .ended: recognizer.pressesEnded([press], with: event)
            case .cancelled:
                recognizer.pressesCancelled([press], with: event)
                stop(recognizer, because: "its press was cancelled")
            }
        }
    }
}

extension UIGestureRecognizer {
    fileprivate func allows(_ press: UIPress) -> Bool {
        isListening && allowedPressTypes.contains { $0.intValue == press.type.rawValue } && attempt.touches.isEmpty
    }
}
