extension GestureArbiter {
    /// Offers new touches to the recognizers of their views and of all ancestors.
    func assign(_ touches: [UITouch], in event: UIEvent, settling settle: () -> Void) {
        var willing: [UIGestureRecognizer: Bool] = [:]
        for recognizer in touches.flatMap({ candidates(from: $0.view) }) where willing[recognizer] == nil {
            willing[recognizer] =
                recognizer.shouldReceive(event)
                && recognizer.delegate?.gestureRecognizer(recognizer, shouldReceive: event) != false
        }
        // One that gave up at the sight of the event is reset now, in time to start afresh with it.
        settle()
        for touch in touches {
            for recognizer in candidates(from: touch.view)
            where willing[recognizer] == true && recognizer.accepts(touch) {
                // The delegate may have disabled or removed it.
                if recognizer.isEnabled, recognizer.view?.window != nil { give(touch, to: recognizer) }
            }
        }
    }

    /// Ends a hover for the recognizers that it has left, and begins it for those that it has reached.
    func reassign(_ hover: UITouch, in event: UIEvent, settling settle: () -> Void) {
        let reached = candidates(from: hover.view)
        for recognizer in hover.recognizers where !reached.contains(recognizer) {
            if recognizer.isListening { recognizer.touchesEnded([hover], with: event) }
            recognizer.attempt.lastLifted = [hover]
            release(touchesOf: recognizer) { $0 === hover }
        }
        let staying = hover.recognizers
        assign([hover], in: event, settling: settle)
        for recognizer in hover.recognizers where !staying.contains(recognizer) {
            recognizer.touchesBegan([hover], with: event)
        }
    }

    func deliver(_ touches: [UITouch], _ phase: UITouch.Phase, in event: UIEvent) {
        for recognizer in contenders {
            let own = touches.filter { $0.recognizers.contains(recognizer) }
            guard !own.isEmpty else { continue }
            if !own[0].isDown {
                recognizer.attempt.lastLifted = own
                // A long gesture must not gather every finger that ever joined it.
                if !recognizer.isUndecided { release(touchesOf: recognizer) { !$0.isDown && !own.contains($0) } }
            }
            if recognizer.isListening { recognizer.receive(Set(own), phase, with: event) }
            if phase == .cancelled { stop(recognizer) }
        }
    }

    /// Deeper views first, and within a view the recognizer added last.
    func candidates(from view: UIView?) -> [UIGestureRecognizer] {
        guard let view else { return [] }
        return sequence(first: view, next: \.superview).flatMap { $0.recognizers.reversed() }.filter(\.isEnabled)
    }

    private func give(_ touch: UITouch, to recognizer: UIGestureRecognizer) {
        guard !touch.recognizers.contains(recognizer) else { return }
        recognizer.attempt.touches.append(touch)
        touch.recognizers.append(recognizer)
        if recognizer.isRunning { recognizer.take(touch) }
        enrol(recognizer)
    }

    /// Starts the attempt of a recognizer that has been given something, or keeps it going.
    func enrol(_ recognizer: UIGestureRecognizer) {
        recognizer.attempt.indecisionTimer?.cancel()
        recognizer.attempt.indecisionTimer = nil
        guard recognizer.attempt.arbiter == nil else { return }
        recognizer.attempt.arbiter = self
        let others = contenders
        contenders.insert(recognizer, at: contenders.firstIndex { $0.rank < recognizer.rank } ?? contenders.count)
        for other in others {
            recognizer.negotiateWaiting(for: other)
            other.negotiateWaiting(for: recognizer)
        }
    }
}

extension UIGestureRecognizer {
    /// The greater wins a tie.
    fileprivate var rank: (depth: Int, index: Int) {
        guard let view else { return (0, 0) }
        return (
            sequence(first: view, next: \.superview).reduce(0) { depth, _ in depth + 1 },
            view.recognizers.firstIndex(of: self) ?? 0
        )
    }

    fileprivate func receive(_ touches: Set<UITouch>, _ phase: UITouch.Phase, with event: UIEvent) {
        switch phase {
        case .began: touchesBegan(touches, with: event)
        case .moved, .stationary: touchesMoved(touches, with: event)
        case .ended: touchesEnded(touches, with: event)
        case .cancelled: touchesCancelled(touches, with: event)
        }
    }
}
