import FingertipCollections

/// A recognizer whose gesture is a sequence of taps.
@MainActor
protocol TapCounting {
    /// Fails if an event's new touches cannot be the next tap, so as to be reset in time to start afresh with them.
    func failIfSequenceIsBroken(by event: UIEvent)
}

/// A recognizer that needs its fingers to travel, and so may catch a screen that is on its way.
@MainActor
protocol DragRecognizing {}

extension GestureArbiter {
    /// Offers new touches to the recognizers of their views and of all ancestors.
    func assign(_ touches: [UITouch], in event: UIEvent) {
        if let log { noteDisabledRecognizers(of: touches, in: log) }
        var isWilling: [UIGestureRecognizer: Bool] = [:]
        for recognizer in touches.flatMap({ candidates(from: $0.view) }) where isWilling[recognizer] == nil {
            if recognizer.isUndecided { (recognizer as? any TapCounting)?.failIfSequenceIsBroken(by: event) }
            isWilling[recognizer] = isWanted(event, by: recognizer)
            if isWilling[recognizer] == true { makeRoom(in: recognizer, endingDormantGesture: false, in: event) }
        }
        // This resets those that gave up at the sight of the event.
        settle()
        for touch in touches {
            for recognizer in candidates(from: touch.view) where isWilling[recognizer] == true {
                guard mayGive(touch, to: recognizer) else { continue }
                if recognizer.isDormant(at: event.timestamp) {
                    setAside(touch, for: recognizer)
                } else {
                    give(touch, to: recognizer)
                }
            }
        }
    }

    /// Ends a hover for the recognizers that it has left, and begins it for those that it has reached.
    func reassign(_ hover: UITouch, in event: UIEvent) {
        let reached = Set(candidates(from: hover.view))
        for recognizer in hover.recognizers.read() where !reached.contains(recognizer) {
            if recognizer.isListening { recognizer.touchesEnded([hover], with: event) }
            recognizer.attempt.lastLifted = [hover]
            release(touchesOf: recognizer) { $0 === hover }
        }
        let staying = Set(hover.recognizers.read())
        assign([hover], in: event)
        for recognizer in hover.recognizers.read() where !staying.contains(recognizer) {
            recognizer.touchesBegan([hover], with: event)
        }
    }

    func deliver(_ touches: [UITouch], _ phase: UITouch.Phase, in event: UIEvent) {
        for recognizer in contenders.ranked() {
            let own = touches.filter { recognizer.follows($0) }
            guard !own.isEmpty else { continue }
            recognizer.attempt.modifierFlags = event.modifierFlags
            if phase == .ended || phase == .cancelled { noteLift(of: own, for: recognizer) }
            if recognizer.isListening { recognizer.receive(Set(own), phase, with: event) }
            if phase == .cancelled { stop(recognizer, because: "its touch was cancelled") }
        }
    }

    /// Deeper views first, and within a view the recognizer added last.
    func candidates(from view: UIView?) -> [UIGestureRecognizer] { allRecognizers(from: view).filter(\.isEnabled) }

    /// Asks a recognizer and its delegate whether it is to have a touch.
    func mayGive(_ touch: UITouch, to recognizer: UIGestureRecognizer) -> Bool {
        if let refusal = recognizer.reasonToRefuse(touch) {
            if touch.contact.role != .hover {
                log?.note(recognizer, "does not get touch \(touch.contact.number): \(refusal)")
            }
            return false
        }
        // The delegate may have disabled or removed it.
        return recognizer.isEnabled && recognizer.view?.window != nil
    }

    func give(_ touch: UITouch, to recognizer: UIGestureRecognizer) {
        guard !recognizer.follows(touch) else { return }
        log?.note(recognizer, "follows \(touch.contact.role.rawValue) \(touch.contact.number)")
        recognizer.attempt.touches.append(touch)
        touch.recognizers.append(recognizer)
        if recognizer.isRunning { recognizer.take(touch) }
        enrol(recognizer)
    }

    func isWanted(_ event: UIEvent, by recognizer: UIGestureRecognizer) -> Bool {
        guard recognizer.shouldReceive(event) else { return false }
        let isRefused = recognizer.delegate?.gestureRecognizer(recognizer, shouldReceive: event) == false
        if isRefused, event.type != .hover { log?.note(recognizer, "does not get the event: refused by its delegate") }
        return !isRefused
    }

    private func noteDisabledRecognizers(of touches: [UITouch], in log: GestureLog) {
        for touch in touches where touch.contact.role != .hover {
            for recognizer in allRecognizers(from: touch.view) where !recognizer.isEnabled {
                log.note(recognizer, "does not get touch \(touch.contact.number): it is disabled")
            }
        }
    }

    private func allRecognizers(from view: UIView?) -> [UIGestureRecognizer] {
        guard let view else { return [] }
        // A view that holds a presented screen is covered by it, and so are its recognizers. A window is not.
        let owners = sequence(first: view) { view in
            view is any ScreenCover && !(view.superview is UIWindow) ? view.superview?.superview : view.superview
        }
        return owners.flatMap { $0.recognizers.read().reversed() }
    }

    private func noteLift(of lifted: [UITouch], for recognizer: UIGestureRecognizer) {
        recognizer.attempt.lastLifted = lifted
        guard !recognizer.isUndecided else { return noteIfIdle(recognizer) }
        // A long gesture must not gather every finger that ever joined it.
        release(touchesOf: recognizer) { !$0.isDown && !lifted.contains($0) }
    }
}

extension UIGestureRecognizer {
    fileprivate func receive(_ touches: Set<UITouch>, _ phase: UITouch.Phase, with event: UIEvent) {
        switch phase {
        case .began: touchesBegan(touches, with: event)
        case .moved, .stationary: touchesMoved(touches, with: event)
        case .ended: touchesEnded(touches, with: event)
        case .cancelled: touchesCancelled(touches, with: event)
        }
    }
}
