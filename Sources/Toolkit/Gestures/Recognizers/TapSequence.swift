/// Counts taps of one or more fingers, for the tap and long-press recognizers.
@MainActor
final class TapSequence {
    private(set) var fingers = FingerGroup()
    private(set) var count = 0
    /// Where the fingers of the present or latest tap came down, in the window.
    private(set) var places: [CGPoint] = []
    private var firstPlace: CGPoint?
    private var liftTime: TimeInterval = 0
    private var timeout: DelayedAction?

    /// Whether a new touch comes too late or too far away to be the next tap.
    func isBroken(by event: UIEvent, touchesRequired: Int) -> Bool {
        guard event.type == .touches, fingers.isEmpty, let firstPlace else { return false }
        let new = (event.allTouches ?? []).filter { $0.phase == .began }
        // The first of several fingers is off their centroid, so those are judged when they lift.
        let isFar =
            touchesRequired == 1
            && new.allSatisfy { $0.location(in: nil).distance(to: firstPlace) > Threshold.tapSpacing }
        return isFar || event.timestamp - liftTime > Threshold.tapInterval
    }

    func add(_ touches: Set<UITouch>) {
        timeout?.cancel()
        if fingers.isEmpty { places = [] }
        places += touches.touchesInReadingOrder.map { $0.location(in: nil) }
        fingers.add(touches)
    }

    func follow() { fingers.follow() }

    /// Notes lifted fingers. The last of them completes a tap.
    func remove(_ touches: Set<UITouch>, at time: TimeInterval) {
        fingers.remove(touches)
        guard fingers.isEmpty, let place = places.centroid else { return }
        count += 1
        liftTime = time
        firstPlace = firstPlace ?? place
    }

    /// Whether the tap that was just completed, if any, had the wrong number of fingers or was in the wrong place.
    func isLatestTapWrong(touchesRequired: Int) -> Bool {
        guard fingers.isEmpty, let place = places.centroid, let firstPlace else { return false }
        return places.count != touchesRequired || place.distance(to: firstPlace) > Threshold.tapSpacing
    }

    /// Counts a key that went down or came up as a finger that did.
    func press(isDown: Bool) { if isDown { timeout?.cancel() } else { count += 1 } }

    /// Fails the recognizer unless the next tap comes in time.
    func awaitNextTap(for recognizer: UIGestureRecognizer) {
        timeout = DelayedAction(after: Threshold.tapInterval) { [weak recognizer] in
            recognizer?.fail(because: "no further tap came in time")
        }
    }

    func reset() {
        timeout?.cancel()
        fingers = FingerGroup()
        count = 0
        places = []
        firstPlace = nil
    }
}
