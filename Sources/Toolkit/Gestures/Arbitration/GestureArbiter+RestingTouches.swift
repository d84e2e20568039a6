import FingertipCollections

/// A recognizer that follows the fingers that work, and is not disturbed by those that rest: a scroll view's.
///
/// A touch that is set aside is no part of the attempt, so the recognizer can finish and start afresh while it is down.
/// It is offered again when it moves.
@MainActor
protocol FingerChoosing: UIGestureRecognizer {
    var choosesFingers: Bool { get }
    /// Whether a running gesture whose fingers all rest leaves a new finger alone, and ends if that one moves.
    var yieldsWhileResting: Bool { get }
}

/// A recognizer's wish to get a touch again once that has moved away from a place.
struct StandingOffer {
    weak var recognizer: UIGestureRecognizer?
    let place: CGPoint
}

extension FingerChoosing {
    /// Stops following a touch until it moves again.
    func setAside(_ touch: UITouch) { attempt.arbiter?.setAside(touch, for: self) }
}

extension GestureArbiter {
    func setAside(_ touch: UITouch, for recognizer: UIGestureRecognizer) {
        log?.note(recognizer, "sets touch \(touch.contact.number) aside until it moves")
        let hasLeftStart = touch.hasMoved(from: touch.startingPlace)
        let place = hasLeftStart ? touch.sample.location : touch.startingPlace
        touch.standingOffers.append(StandingOffer(recognizer: recognizer, place: place))
        release(touchesOf: recognizer) { $0 === touch }
    }

    /// Lets go of the touches that would keep a recognizer from starting afresh with another.
    func makeRoom(in recognizer: UIGestureRecognizer, endingDormantGesture: Bool, in event: UIEvent) {
        guard recognizer.attempt.arbiter != nil, (recognizer as? any FingerChoosing)?.choosesFingers == true else {
            return
        }
        if recognizer.isFinished { return release(touchesOf: recognizer) { _ in true } }
        let isEndingGesture = endingDormantGesture && recognizer.isDormant(at: event.timestamp)
        guard isEndingGesture || (recognizer.isUndecided && !recognizer.hasClaim) else { return }
        for touch in recognizer.attempt.touches where touch.isDown && touch.stillness.isResting(at: event.timestamp) {
            if recognizer.isListening { recognizer.touchesEnded([touch], with: event) }
            if recognizer.follows(touch) { setAside(touch, for: recognizer) }
        }
    }

    /// Gives touches that have moved again to the recognizers that set them aside.
    func renewOffers(of touches: [UITouch], in event: UIEvent) {
        for touch in touches where !touch.standingOffers.isEmpty {
            let due = touch.standingOffers.filter { touch.hasMoved(from: $0.place) }
            touch.standingOffers.removeAll { touch.hasMoved(from: $0.place) }
            for offer in due {
                guard let recognizer = offer.recognizer, recognizer.isEnabled else { continue }
                makeRoom(in: recognizer, endingDormantGesture: true, in: event)
                settle()
                guard candidates(from: touch.view).contains(recognizer), mayGive(touch, to: recognizer) else {
                    continue
                }
                give(touch, to: recognizer)
                touch.dragOrigin = offer.place
                recognizer.touchesBegan([touch], with: event)
            }
        }
    }

    /// Ends the attempts that follow a touch which has turned out to be a palm.
    func disregard(_ palm: UITouch) {
        for recognizer in palm.recognizers.read() where recognizer.requiresExclusiveTouchType {
            recognizer.abandon(because: "its touch is a palm")
        }
    }
}

extension UIGestureRecognizer {
    /// Whether its gesture runs only because of fingers that have come to rest.
    func isDormant(at time: TimeInterval) -> Bool {
        guard isRunning, let chooser = self as? any FingerChoosing, chooser.choosesFingers, chooser.yieldsWhileResting
        else { return false }
        return attempt.touches.allSatisfy { !$0.isDown || $0.stillness.isResting(at: time) }
    }
}

extension UITouch {
    fileprivate func hasMoved(from place: CGPoint) -> Bool {
        sample.location.distance(to: place) >= Threshold.panDistance
    }
}
