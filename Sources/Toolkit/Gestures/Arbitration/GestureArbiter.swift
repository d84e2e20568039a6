import FingertipCollections

/// Decides between the recognizers that follow the same touches. Every change of state goes through here.
///
/// A recognizer's attempt runs from its first touch to its reset:
/// 1. `assign` offers a new touch to the recognizers of its view and of all ancestors. Those that take it are contenders.
/// 2. A recognizer sets its `state`. A failure takes effect at once. Beginning or ending is only a claim.
/// 3. `judge` lets a claim wait while another recognizer has yet to fail. It refuses the claim if a winner prevents it, or
///    if a view or the delegate objects. Otherwise it grants it, and the contenders that it prevents fail.
/// 4. `settle` runs after each event. It judges the claims that waited, sends the actions in order, and last ends and
///    resets the recognizers that have nothing down.
///
/// What always holds:
/// - A state only moves forward, from `possible` through `began` and `changed` to an end. Only a reset goes back.
/// - Actions run only from `settle`, never inside a recognizer's own touch methods.
/// - Targets that heard a gesture begin hear it end or be cancelled, before the reset.
///
/// Actions and delegates are the app's code. They may disable or remove any recognizer, so each step checks again what it
/// knew before such a call. Each kind of work that is due has a list of its own, so that a step never looks at every contender.
@MainActor
final class GestureArbiter {
    typealias State = UIGestureRecognizer.State

    private static let withdrawal = "its screen is leaving or covered"

    /// Called when there may be work for `settle()`.
    var needsSettling: () -> Void = {}

    var log: GestureLog?

    let contenders = Contenders()
    /// Those whose claims had to wait.
    private var claimants: [UIGestureRecognizer] = []
    private var areClaimsWorthJudging = false
    /// Those that have recognized their gestures, until they are reset.
    private var winners = OrderedObjects<UIGestureRecognizer>()
    private var unsentActions: [(recognizer: UIGestureRecognizer, state: State)] = []
    /// The recognizer whose action is running.
    private var sender: UIGestureRecognizer?
    /// Those that changed while they had nothing down.
    private var idlers: [UIGestureRecognizer] = []

    /// Handles a recognizer setting its own state.
    func request(_ state: State, for recognizer: UIGestureRecognizer, because reason: @autoclosure () -> String) {
        guard recognizer.isListening else { return }
        switch (recognizer.isRunning, state) {
        case (_, .possible): return
        case (true, .began), (true, .changed): move(recognizer, to: .changed)
        case (true, .ended): move(recognizer, to: .ended)
        case (_, .cancelled), (_, .failed): stop(recognizer, because: reason())
        case (false, .began), (false, .changed): claim(recognizer.hasClaim ? .changed : .began, for: recognizer)
        case (false, .ended): claim(.ended, for: recognizer)
        }
        needsSettling()
    }

    /// Starts the attempt of a recognizer that has been given something, or keeps it going.
    func enrol(_ recognizer: UIGestureRecognizer) {
        recognizer.attempt.indecisionTimer.take()?.cancel()
        guard recognizer.attempt.arbiter == nil else { return }
        recognizer.attempt.arbiter = self
        contenders.add(recognizer)
    }

    func abandon(_ recognizer: UIGestureRecognizer, because reason: @autoclosure () -> String) {
        stop(recognizer, because: reason())
        recognizer.attempt.lastLifted = recognizer.attempt.locatingTouches
        recognizer.attempt.presses = []
        release(touchesOf: recognizer) { _ in true }
        needsSettling()
    }

    /// Abandons the attempts in a view, and takes back what their targets have yet to hear. A gesture that goes on, and
    /// whose own action has brought this about, is left alone.
    func withdrawRecognizers(in screen: UIView) {
        for recognizer in contenders.ranked() where recognizer.view?.isDescendant(of: screen) == true {
            guard recognizer !== sender || !recognizer.isRunning, !(recognizer.view is UIWindow) else { continue }
            let owesEnding = recognizer.isRunning || unsentActions.contains { $0.recognizer === recognizer }
            unsentActions.removeAll { $0.recognizer === recognizer }
            if owesEnding {
                move(recognizer, to: recognizer.attempt.hasSentAction ? .cancelled : .failed, because: Self.withdrawal)
            }
            abandon(recognizer, because: Self.withdrawal)
        }
    }

    /// Cancels a running recognizer, or fails an undecided one.
    func stop(_ recognizer: UIGestureRecognizer, because reason: @autoclosure () -> String) {
        guard !recognizer.isFinished else { return }
        move(recognizer, to: recognizer.isRunning ? .cancelled : .failed, because: reason())
    }

    func release(touchesOf recognizer: UIGestureRecognizer, where matches: (UITouch) -> Bool) {
        for touch in recognizer.attempt.touches where matches(touch) { touch.recognizers.remove(recognizer) }
        recognizer.attempt.touches.removeAll(where: matches)
        noteIfIdle(recognizer)
    }

    /// Has the next `settle()` look at a recognizer, if it has nothing down.
    func noteIfIdle(_ recognizer: UIGestureRecognizer) { if !recognizer.attempt.isHeld { idlers.append(recognizer) } }

    /// Does all that is due: verdicts first, then actions, and last the endings and resets.
    func settle() {
        areClaimsWorthJudging = true
        judgeAndSendActions()
        while !idlers.isEmpty {
            let batch = idlers.sorted { $0.outranks($1) }
            idlers = []
            for recognizer in batch where recognizer.attempt.arbiter === self && !recognizer.attempt.isHeld {
                wrapUp(recognizer)
                judgeAndSendActions()
            }
        }
    }

    private func judgeAndSendActions() {
        judgeWaitingClaims()
        // An action may queue more.
        while !unsentActions.isEmpty {
            assert(sender == nil, "An action was sent from within another")
            let (recognizer, state) = unsentActions.removeFirst()
            if state == .changed { recognizer.attempt.hasUnsentChange = false }
            recognizer.attempt.reportedState = state
            recognizer.attempt.hasSentAction = true
            recognizer.announceChange(of: "state")
            sender = recognizer
            // An action may let go of the screen that it runs for.
            withExtendedLifetime((recognizer.view, recognizer.view?.controller)) {
                for action in recognizer.actions { action.send(from: recognizer) }
            }
            sender = nil
            recognizer.attempt.reportedState = nil
            judgeWaitingClaims()
        }

    }

    private func move(
        _ recognizer: UIGestureRecognizer, to state: State, because reason: @autoclosure () -> String? = nil
    ) {
        assert(state != .possible, "Only a reset leads back to possible")
        assert(!recognizer.isFinished || (state != .began && state != .changed), "A finished gesture went on")
        log?.noteChange(of: recognizer, to: state, because: reason())
        let isQueued = state == .changed && recognizer.attempt.hasUnsentChange
        if state != .failed, !isQueued { unsentActions.append((recognizer, state)) }
        recognizer.attempt.hasUnsentChange = state == .changed
        recognizer.attempt.state = state
        recognizer.attempt.claims = []
        areClaimsWorthJudging = true
        noteIfIdle(recognizer)
    }

    // MARK: Recognizing

    private func claim(_ state: State, for recognizer: UIGestureRecognizer) {
        let wasWaiting = recognizer.hasClaim
        if recognizer.attempt.claims.last != state { recognizer.attempt.claims.append(state) }
        judge(recognizer)
        guard recognizer.hasClaim else { return }
        if !wasWaiting {
            claimants.append(recognizer)
            log?.note(recognizer, "waits for \(contenders.namesOfAwaited(by: recognizer)) to fail")
        }
        areClaimsWorthJudging = true
        noteIfIdle(recognizer)
    }

    /// Each verdict may free a claimant of higher rank, so the judging then starts again from the top.
    private func judgeWaitingClaims() {
        while areClaimsWorthJudging, !claimants.isEmpty {
            areClaimsWorthJudging = false
            claimants = claimants.filter(\.hasClaim).sorted { $0.outranks($1) }
            for claimant in claimants {
                judge(claimant)
                if !claimant.hasClaim { break }
            }
        }
    }

    /// Grants or refuses a claim, unless it has to wait.
    private func judge(_ recognizer: UIGestureRecognizer) {
        guard recognizer.hasClaim else { return }
        if winners.isEmpty, contenders.isPlainlyWaiting(recognizer) { return }
        contenders.negotiateWaiting(of: recognizer)
        if let winner = findWinner(over: recognizer) { return stop(recognizer, because: "lost to \(winner.nameInLog)") }
        guard !contenders.isPlainlyWaiting(recognizer), !contenders.mustWait(recognizer) else { return }
        // Those who are asked expect to see `possible`, and may themselves set a state or disable the recognizer.
        let claims = recognizer.attempt.claims
        recognizer.attempt.claims = []
        let objector = recognizer.findObjector()
        guard recognizer.isUndecided else { return }
        if let objector { return stop(recognizer, because: "refused by \(objector.nameInLog)") }
        grant(claims, to: recognizer)
    }

    private func findWinner(over recognizer: UIGestureRecognizer) -> UIGestureRecognizer? {
        winners.read().first { winner in
            guard winner.hasRecognized else { return false }
            return recognizer.requiresFailure(of: winner) || (winner.isRunning && winner.prevents(recognizer))
        }
    }

    private func grant(_ claims: [State], to recognizer: UIGestureRecognizer) {
        assert(recognizer.isUndecided, "A claim was granted twice")
        winners.append(recognizer)
        for state in claims { move(recognizer, to: state) }
        for touch in recognizer.attempt.touches { recognizer.take(touch) }
        for press in recognizer.attempt.presses where recognizer.cancelsTouchesInView { press.isRevoked = true }
        for other in contenders.ranked() where other.isUndecided {
            guard other.requiresFailure(of: recognizer) || recognizer.prevents(other) else { continue }
            stop(other, because: "lost to \(recognizer.nameInLog)")
        }
    }

    // MARK: Finishing

    /// Takes a recognizer that has nothing down one step towards its reset.
    private func wrapUp(_ recognizer: UIGestureRecognizer) {
        if recognizer.isRunning {
            move(recognizer, to: .ended)
        } else if recognizer.isFinished {
            reset(recognizer)
        } else if recognizer.attempt.touches.isEmpty, recognizer.attempt.presses.isEmpty {
            stop(recognizer, because: "it has no touches left")
        } else if recognizer.hasClaim {
            if recognizer.isListening { recognizer.attempt.claims.append(.ended) }
        } else if recognizer.attempt.indecisionTimer == nil {
            recognizer.attempt.indecisionTimer = DelayedAction(after: Threshold.indecisionLimit) { [weak recognizer] in
                recognizer?.abandon(because: "it was still undecided long after its last finger lifted")
            }
        }
    }

    private func reset(_ recognizer: UIGestureRecognizer) {
        assert(!recognizer.attempt.isHeld, "A recognizer was reset under a finger")
        assert(
            !unsentActions.contains { $0.recognizer === recognizer }, "A recognizer was reset before its last action")
        for touch in recognizer.attempt.touches { touch.recognizers.remove(recognizer) }
        recognizer.attempt.touches = []
        contenders.remove(recognizer)
        winners.remove(recognizer)
        recognizer.attempt.indecisionTimer?.cancel()
        recognizer.attempt.arbiter = nil
        recognizer.reset()
        recognizer.attempt = Attempt()
    }
}
