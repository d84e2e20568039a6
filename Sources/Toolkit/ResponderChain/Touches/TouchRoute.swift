/// Who has been told that a touch began, so that each is told once that it is over, however the chain changes.
@MainActor
struct TouchRoute {
    enum Stage {
        /// The view is not to hear of the touch, or has heard the last of it.
        case closed
        /// The view has not heard yet; these are the samples so far.
        case waiting([Sample])
        case open
    }

    private struct Stop {
        let responder: UIResponder
        var isFinished = false
    }

    var stage = Stage.closed
    /// Set when the view must lose the touch at the next chance.
    var isRevoked = false
    /// Whether a gatekeeper holds the beginning back, until `delay` fires.
    var isDelayed = false
    var delay: DelayedAction?
    private var stops: [Stop] = []
    /// Indices of `stops`: by who was told, and by who told them. Nobody told the view.
    private var stopOfResponder: [ObjectIdentifier: Int] = [:]
    private var stopAfterSender: [ObjectIdentifier?: Int] = [:]

    var isAdmitted: Bool {
        if case .closed = stage { false } else { true }
    }

    /// Whether the view has heard of the beginning.
    var isOpen: Bool {
        if case .open = stage { true } else { false }
    }

    /// The samples that the view has yet to hear of, while it has heard nothing.
    var heldSamples: [Sample]? {
        if case .waiting(let samples) = stage { samples } else { nil }
    }

    /// The view, kept alive until it has heard the end.
    var first: UIResponder? { stops.first?.responder }

    /// Notes that `sender` passes the touch on, and returns to whom: the one that it passed the beginning to.
    mutating func pass(_ phase: UITouch.Phase, from sender: UIResponder?, whoseNextIs next: UIResponder?)
        -> UIResponder?
    {
        guard isAdmitted else { return next }
        let senderID = sender.map(ObjectIdentifier.init)
        if phase == .began {
            guard let next, stopOfResponder[ObjectIdentifier(next)] == nil else { return nil }
            stopOfResponder[ObjectIdentifier(next)] = stops.count
            stopAfterSender[senderID] = stopAfterSender[senderID] ?? stops.count
            stops.append(Stop(responder: next))
            return next
        }
        let knownStop = stopAfterSender[senderID] ?? next.flatMap { stopOfResponder[ObjectIdentifier($0)] }
        guard let index = knownStop else { return next }
        guard !stops[index].isFinished else { return nil }
        stops[index].isFinished = phase == .ended || phase == .cancelled
        return stops[index].responder
    }

    /// Returns a responder that heard the beginning but was not passed the end, and counts it as told.
    mutating func takeUnfinished() -> UIResponder? {
        guard let index = stops.firstIndex(where: { !$0.isFinished }) else { return nil }
        stops[index].isFinished = true
        return stops[index].responder
    }
}
