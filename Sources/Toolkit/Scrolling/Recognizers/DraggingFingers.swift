/// The fingers on a scroll view, of which one leads the drag. Places are in the window's coordinates.
@MainActor
struct DraggingFingers {
    @MainActor private struct Finger {
        let touch: UITouch
        /// Where it was when its movement last counted.
        var origin: CGPoint

        var travel: CGPoint { touch.location(in: nil) - origin }
    }

    /// The first is the leader.
    private var fingers: [Finger] = []

    var touches: [UITouch] { fingers.map(\.touch) }

    /// The mean travel of the fingers that take part. Those of a pinch cancel out.
    var travel: CGPoint { movers.map(\.travel).centroid ?? .zero }

    /// The fingers that have gone less than half as far as the one that has gone farthest.
    var stragglers: [UITouch] { touches.filter { touch in !movers.contains { $0.touch === touch } } }

    private var movers: [Finger] {
        let farthest = fingers.map(\.travel.length).max() ?? 0
        return fingers.filter { $0.travel.length >= farthest / 2 }
    }

    mutating func add(_ touch: UITouch) { fingers.append(Finger(touch: touch, origin: touch.dragOrigin)) }

    mutating func remove(_ touches: some Collection<UITouch>) {
        let leader = fingers.first?.touch
        fingers.removeAll { touches.contains($0.touch) }
        if fingers.first?.touch !== leader { catchUp() }
    }

    /// Forgets how far the fingers have gone.
    mutating func catchUp() {
        for index in fingers.indices { fingers[index].origin = fingers[index].touch.location(in: nil) }
    }

    /// Returns how far the centroid has gone since it was last asked.
    mutating func takeCentroidStep() -> CGPoint {
        let step = fingers.map(\.travel).centroid ?? .zero
        catchUp()
        return step
    }

    /// Returns how far the leader has gone since it was last asked. If it has stopped, one that moves takes over.
    mutating func takeLeaderStep(at time: TimeInterval) -> CGPoint {
        guard let leader = fingers.first else { return .zero }
        if leader.touch.stillness.isMoving(at: time) {
            catchUp()
        } else if let index = fingers.firstIndex(where: { $0.travel.length >= Threshold.panDistance }), index > 0 {
            let successor = fingers[index]
            fingers.swapAt(0, index)
            catchUp()
            return successor.travel
        } else {
            fingers[0].origin = leader.touch.location(in: nil)
        }
        return leader.travel
    }
}
