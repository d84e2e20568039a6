/// Hands touches to their views, as early as the recognizers allow.
@MainActor
final class ViewDelivery {
    /// A recognizer that never decides would otherwise hold samples without end.
    private static let heldSampleLimit = 4096

    /// The touches whose views have yet to hear their end, oldest first.
    private(set) var touches: [UITouch] = []

    /// Takes on a new touch, if its view may have it.
    func admit(_ touch: UITouch, among others: [UITouch]) {
        guard let view = touch.view, touch.isWelcome, !touch.isEarly else { return }
        let rivals = others.filter { other in
            guard other !== touch, other.isDown, other.route.isAdmitted, !other.route.isRevoked else { return false }
            let isExclusive = view.isExclusiveTouch || other.view?.isExclusiveTouch == true
            return other.view === view ? !view.isMultipleTouchEnabled : isExclusive
        }
        guard rivals.allSatisfy(\.isOfNoUse) else { return }
        for rival in rivals { rival.revoke() }
        touch.route.stage = .waiting([])
        touches.append(touch)
    }

    /// Keeps the newest samples of a touch whose view has not heard of it yet.
    func hold(samplesOf touch: UITouch) {
        guard var held = touch.route.heldSamples else { return }
        // Lets go of the array, so that appending does not copy it.
        touch.route.stage = .closed
        if held.count > Self.heldSampleLimit { held.removeSubrange(1..<Self.heldSampleLimit / 2) }
        held += touch.trail.coalesced
        touch.route.stage = .waiting(held)
    }

    func deliverMoves(of moved: [UITouch], with event: UIEvent) {
        var rest = moved
        while !rest.isEmpty {
            let own = Self.ofFirstView(among: rest)
            rest = own.count == rest.count ? [] : rest.filter { $0.view !== own[0].view }
            send(own, .moved, with: event) { $0.route.isOpen && !$0.route.isRevoked }
        }
    }

    /// Delivers the cancellations that are due, or else the beginnings, or else the endings. Returns whether there
    /// were any, since their handlers may have made more due.
    func deliverWhatIsDue(with event: UIEvent) -> Bool {
        guard !areAllUnderWay else { return false }
        if touches.contains(where: { mustCancel($0) }) {
            finish(touches.filter { mustCancel($0) }, .cancelled, with: event)
        } else if touches.contains(where: { mayBegin($0) }) {
            begin(Self.ofFirstView(among: touches.filter { mayBegin($0) }), with: event)
        } else if touches.contains(where: { mayEnd($0) }) {
            finish(Self.ofFirstView(among: touches.filter { mayEnd($0) }), .ended, with: event)
        } else {
            return false
        }
        return true
    }

    /// Views are told one at a time, since what one of them does may take the touches from the others.
    private static func ofFirstView(among touches: [UITouch]) -> [UITouch] {
        let view = touches.first?.view
        return touches.allSatisfy { $0.view === view } ? touches : touches.filter { $0.view === view }
    }

    /// As they are for nearly every frame of input.
    private var areAllUnderWay: Bool {
        for touch in touches where !touch.isDown || !touch.route.isOpen || touch.route.isRevoked { return false }
        return true
    }

    private func mustCancel(_ touch: UITouch) -> Bool { touch.route.isRevoked || touch.phase == .cancelled }

    private func mayBegin(_ touch: UITouch) -> Bool {
        guard touch.route.heldSamples != nil, !(touch.route.isDelayed && touch.isDown) else { return false }
        return !touch.recognizers.read().contains { $0.delaysTouchesBegan && $0.isUndecided }
    }

    private func mayEnd(_ touch: UITouch) -> Bool {
        guard touch.phase == .ended, touch.route.isOpen else { return false }
        return !touch.recognizers.read().contains { $0.delaysTouchesEnded && $0.isUndecided }
    }

    /// Plays what was held back: the beginning where it happened, then one move with the samples since.
    private func begin(_ due: [UITouch], with event: UIEvent) {
        let present = due.map(\.moment)
        let held = due.map { $0.route.heldSamples ?? [] }
        for (touch, samples) in zip(due, held) {
            touch.sample = samples.first ?? touch.sample
            touch.begin(.began)
            if touch.view != nil { touch.route.stage = .open } else { touch.route.isRevoked = true }
        }
        askGatekeepers(about: due, with: event)
        send(due, .began, with: event) { !$0.route.isRevoked }

        var moved: [UITouch] = []
        for (touch, samples) in zip(due, held) where samples.count > 1 {
            touch.begin(.moved)
            touch.sample = samples.last ?? touch.sample
            touch.trail.coalesced = Array(samples.dropFirst())
            moved.append(touch)
        }
        deliverMoves(of: moved, with: event)
        for (touch, moment) in zip(due, present) { touch.moment = moment }
    }

    private func askGatekeepers(about due: [UITouch], with event: UIEvent) {
        var unasked = due.filter { !$0.gatekeepers.isEmpty && !$0.route.isRevoked }
        while let first = unasked.first, let view = first.view {
            let own = Set(unasked.filter { $0.view === view })
            unasked.removeAll(where: own.contains)
            let mayBegin = first.gatekeepers.allSatisfy {
                $0 === view || $0.touchesShouldBegin(own, with: event, in: view)
            }
            for touch in own where !mayBegin { touch.revoke() }
        }
    }

    private func finish(_ due: [UITouch], _ phase: UITouch.Phase, with event: UIEvent) {
        let phases = due.map(\.phase)
        for touch in due { touch.phase = phase }
        send(due, phase, with: event) { $0.route.first != nil }
        cancelStranded(due, with: event)
        for (touch, phase) in zip(due, phases) {
            touch.phase = phase
            touch.route.delay?.cancel()
            touch.route = TouchRoute()
        }
        touches.removeAll { !$0.route.isAdmitted }
    }

    /// An override that passed on the beginning but not the end would leave the touch stuck further up.
    private func cancelStranded(_ touches: [UITouch], with event: UIEvent) {
        while true {
            let stranded = TouchBatches(routing: touches) { $0.route.takeUnfinished() }
            guard !stranded.isEmpty else { return }
            for touch in touches { touch.phase = .cancelled }
            stranded.deliver(.cancelled, with: event)
        }
    }

    private func send(_ touches: [UITouch], _ phase: UITouch.Phase, with event: UIEvent, if isDue: (UITouch) -> Bool) {
        let batches = TouchBatches(routing: touches) { touch in
            guard isDue(touch) else { return nil }
            let view = touch.route.first ?? touch.view
            return touch.route.pass(phase, from: nil, whoseNextIs: view)
        }
        batches.deliver(phase, with: event)
    }
}

extension UITouch {
    /// A view that takes one touch wants the pen's, and not that of the hand that holds it.
    var isWelcome: Bool { !isPalm || view?.isMultipleTouchEnabled == true }

    /// Whether its view has heard of it and does not follow it, so that it need keep no other finger out.
    fileprivate var isOfNoUse: Bool { route.isOpen && (view as? UIControl)?.isFollowing(self) == false }
}
