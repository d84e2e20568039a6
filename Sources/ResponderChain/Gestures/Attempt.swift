import LayerTree

/// A recognizer's try at its gesture, from its first touch to its reset.
@MainActor
struct Attempt {
    weak var arbiter: GestureArbiter?
    var state = UIGestureRecognizer.State.possible
    /// What `state` reads while actions are sent, which is later than it changed.
    var reportedState: UIGestureRecognizer.State?
    /// The states that the recognizer has asked for while it waits for others to fail.
    var claims: [UIGestureRecognizer.State] = []
    /// Oldest first. Lifted ones stay until the recognizer is decided: their views may be waiting for that.
    var touches: [UITouch] = []
    /// The touches that lifted together most recently.
    var lastLifted: [UITouch] = []
    var presses: [UIPress] = []
    /// Those that must fail first, for this attempt.
    var prerequisites: [UIGestureRecognizer] = []
    var indecisionTimer: DelayedAction?

    var hasTouchesDown: Bool { touches.contains { $0.isDown } }
    /// Whether a finger or a key is down.
    var isHeld: Bool { hasTouchesDown || presses.contains { $0.phase == .began } }

    /// The touches that give the gesture its place: those down, or else the last ones that were.
    var locatingTouches: [UITouch] { hasTouchesDown ? touches.filter(\.isDown) : lastLifted }
}

extension UIGestureRecognizer {
    var isUndecided: Bool { attempt.arbiter != nil && attempt.state == .possible }
    var isRunning: Bool { attempt.state == .began || attempt.state == .changed }
    var isFinished: Bool { attempt.state != .possible && !isRunning }
    var hasRecognized: Bool { isRunning || attempt.state == .ended }

    /// Whether touches are still delivered: not once it has finished, or has asked to.
    var isListening: Bool { !isFinished && attempt.claims.last != .ended }

    /// Cancels a running gesture, or fails one that has not begun, and lets go of its touches.
    func abandon() { attempt.arbiter?.abandon(self) }

    func sharesInput(with other: UIGestureRecognizer) -> Bool {
        attempt.touches.contains { $0.recognizers.contains(other) }
            || attempt.presses.contains(where: other.attempt.presses.contains)
    }

    func prevents(_ other: UIGestureRecognizer) -> Bool {
        other !== self && sharesInput(with: other) && canPrevent(other) && other.canBePrevented(by: self)
            && delegate?.gestureRecognizer(self, shouldRecognizeSimultaneouslyWith: other) != true
            && other.delegate?.gestureRecognizer(other, shouldRecognizeSimultaneouslyWith: self) != true
    }

    func requiresFailure(of other: UIGestureRecognizer) -> Bool {
        alwaysRequiresFailure(of: other) || attempt.prerequisites.contains(other)
    }

    /// Asks both recognizers and their delegates whether this one is to wait for `other`.
    func negotiateWaiting(for other: UIGestureRecognizer) {
        let waits =
            shouldRequireFailure(of: other) || delegate?.gestureRecognizer(self, shouldRequireFailureOf: other) == true
            || other.shouldBeRequiredToFail(by: self)
            || other.delegate?.gestureRecognizer(other, shouldBeRequiredToFailBy: self) == true
        if waits { attempt.prerequisites.append(other) }
    }

    /// Whether the delegate, the recognizer's view and the touched views all let it begin.
    var isAllowedToBegin: Bool {
        var views = view.map { [$0] } ?? []
        for view in attempt.touches.compactMap(\.view) where !views.contains(view) { views.append(view) }
        return views.allSatisfy { $0.gestureRecognizerShouldBegin(self) }
            && delegate?.gestureRecognizerShouldBegin(self) != false
    }

    func accepts(_ touch: UITouch) -> Bool {
        isListening && allowedTouchTypes.contains(touch.type.rawValue) && attempt.presses.isEmpty
            && (!requiresExclusiveTouchType || attempt.touches.allSatisfy { $0.type == touch.type })
            && attempt.touches.allSatisfy { $0.contact.role == touch.contact.role }
            && delegate?.gestureRecognizer(self, shouldReceive: touch) != false
    }
}
