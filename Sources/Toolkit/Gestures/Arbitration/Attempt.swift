/// A recognizer's try at its gesture, from its first touch to its reset.
@MainActor
struct Attempt {
    weak var arbiter: GestureArbiter?
    /// Rises with each attempt that the arbiter takes on.
    var number = 0
    /// The greater wins a tie: the deeper view, and within a view the recognizer added later.
    var rank = (depth: 0, orderInView: 0)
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
    var modifierFlags: UIKeyModifierFlags = []
    /// The numbers of the attempts that must fail first.
    var prerequisites: Set<Int> = []
    /// Who waits for whom is settled between this attempt and all up to that number.
    var negotiatedThrough = 0
    /// Whether the newest action that waits to be sent is for `changed`, and so can stand for another change too.
    var hasUnsentChange = false
    /// Whether its targets have been told anything.
    var hasSentAction = false
    var indecisionTimer: DelayedAction?

    var hasTouchesDown: Bool { touches.contains { $0.isDown } }
    /// Whether a finger or a key is down.
    var isHeld: Bool { hasTouchesDown || presses.contains { $0.phase == .began } }

    /// The touches that give the gesture its place: those down, or else the last ones that were.
    var locatingTouches: [UITouch] { hasTouchesDown ? touches.filter(\.isDown) : lastLifted }
}

/// Who keeps a recognizer from beginning.
@MainActor
enum Objector {
    case delegate
    case view(UIView)

    var nameInLog: String {
        switch self {
        case .delegate: "its delegate"
        case .view(let view): "gestureRecognizerShouldBegin of \(view.nameInLog)"
        }
    }
}

extension UIGestureRecognizer {
    var isUndecided: Bool { attempt.arbiter != nil && attempt.state == .possible }
    var isRunning: Bool { attempt.state == .began || attempt.state == .changed }
    var isFinished: Bool { attempt.state != .possible && !isRunning }
    var hasRecognized: Bool { isRunning || attempt.state == .ended }

    /// Whether it has asked to recognize, and has no answer yet.
    var hasClaim: Bool { isUndecided && !attempt.claims.isEmpty }

    /// Whether touches are still delivered: not once it has finished, or has asked to.
    var isListening: Bool { !isFinished && attempt.claims.last != .ended }

    /// Cancels a running gesture, or fails one that has not begun, and lets go of its touches.
    func abandon(because reason: @autoclosure () -> String) { attempt.arbiter?.abandon(self, because: reason()) }

    func follows(_ touch: UITouch) -> Bool { attempt.touches.contains { $0 === touch } }

    func outranks(_ other: UIGestureRecognizer) -> Bool { attempt.rank > other.attempt.rank }

    func sharesInput(with other: UIGestureRecognizer) -> Bool {
        attempt.touches.contains { other.follows($0) }
            || attempt.presses.contains(where: other.attempt.presses.contains)
    }

    func prevents(_ other: UIGestureRecognizer) -> Bool {
        guard other !== self, sharesInput(with: other), canPrevent(other), other.canBePrevented(by: self) else {
            return false
        }
        return !delegateAllowsRecognizing(with: other) && !other.delegateAllowsRecognizing(with: self)
    }

    func requiresFailure(of other: UIGestureRecognizer) -> Bool {
        alwaysRequiresFailure(of: other) || attempt.prerequisites.contains(other.attempt.number)
    }

    /// Asks both recognizers and their delegates whether this one is to wait for `other`.
    func negotiateWaiting(for other: UIGestureRecognizer) {
        let asksToWait =
            shouldRequireFailure(of: other) || delegate?.gestureRecognizer(self, shouldRequireFailureOf: other) == true
        if asksToWait || other.asksToBeAwaited(by: self) { attempt.prerequisites.insert(other.attempt.number) }
    }

    /// Asks the recognizer's view, the touched views and the delegate whether it may begin, and returns who says no.
    func findObjector() -> Objector? {
        var views = view.map { [$0] } ?? []
        for view in attempt.touches.compactMap(\.view) where !views.contains(view) { views.append(view) }
        if let view = views.first(where: { !$0.gestureRecognizerShouldBegin(self) }) { return .view(view) }
        return delegate?.gestureRecognizerShouldBegin(self) == false ? .delegate : nil
    }

    /// Asks the delegate too. Nil if the recognizer takes the touch.
    func reasonToRefuse(_ touch: UITouch) -> StaticString? {
        guard isListening else { return "it has finished, and waits for its touches to end" }
        guard allowedTouchTypes.contains(where: { $0.intValue == touch.type.rawValue }) else {
            return "it is not of its allowedTouchTypes"
        }
        guard attempt.presses.isEmpty else { return "it follows a key" }
        guard !touch.isBarred(from: self) else { return "the touch stopped a scroll view" }
        guard !touch.isEarly || self is any DragRecognizing else { return "its screen is coming or going" }
        guard !touch.isPalm || !requiresExclusiveTouchType else { return "it is a palm" }
        let isOfSameType = attempt.touches.allSatisfy { $0.type == touch.type }
        let isOfSameRole = attempt.touches.allSatisfy { $0.contact.role == touch.contact.role }
        guard isOfSameRole, isOfSameType || !requiresExclusiveTouchType else {
            return "it follows another type of touch"
        }
        return delegate?.gestureRecognizer(self, shouldReceive: touch) == false ? "refused by its delegate" : nil
    }

    /// Takes a touch from its view, as far as the settings say, on behalf of a recognized gesture.
    func take(_ touch: UITouch) {
        let isHeldBack = delaysTouchesBegan && touch.route.heldSamples != nil
        if cancelsTouchesInView || isHeldBack { touch.revoke() }
    }

    private func asksToBeAwaited(by other: UIGestureRecognizer) -> Bool {
        shouldBeRequiredToFail(by: other) || delegate?.gestureRecognizer(self, shouldBeRequiredToFailBy: other) == true
    }

    private func delegateAllowsRecognizing(with other: UIGestureRecognizer) -> Bool {
        delegate?.gestureRecognizer(self, shouldRecognizeSimultaneouslyWith: other) == true
    }
}
