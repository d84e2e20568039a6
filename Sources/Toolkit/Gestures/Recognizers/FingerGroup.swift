/// The fingers of a gesture, and how they have moved together. A finger that joins or leaves changes no total.
@MainActor
struct FingerGroup {
    private struct Finger {
        let touch: UITouch
        let start: CGPoint
        var place: CGPoint
    }

    /// How the fingers moved in one event, in the window's coordinates.
    struct Step {
        var translation = CGPoint.zero
        /// The distance across the fingers before and after; 0 unless there are two apart.
        var spans = (before: CGFloat(0), after: CGFloat(0))
        var turn: CGFloat = 0
    }

    /// Closer to the centroid than this, a finger has no direction worth measuring.
    private static let leastRadius: CGFloat = 0.5

    private var fingers: [Finger] = []

    var count: Int { fingers.count }
    var isEmpty: Bool { fingers.isEmpty }
    var centroid: CGPoint? { fingers.map(\.place).centroid }
    /// The farthest that any finger is from where it came down.
    var wandering: CGFloat { fingers.map { $0.place.distance(to: $0.start) }.max() ?? 0 }

    mutating func add(_ touches: Set<UITouch>) {
        fingers += touches.touchesInReadingOrder.map {
            Finger(touch: $0, start: $0.location(in: nil), place: $0.location(in: nil))
        }
    }

    mutating func remove(_ touches: Set<UITouch>) { fingers.removeAll { touches.contains($0.touch) } }

    /// Catches up with the touches.
    @discardableResult
    mutating func follow() -> Step {
        let before = fingers.map(\.place)
        for index in fingers.indices { fingers[index].place = fingers[index].touch.location(in: nil) }
        guard let oldCenter = before.centroid, let newCenter = centroid else { return Step() }
        var step = Step(translation: newCenter - oldCenter)
        var turns: [CGFloat] = []
        for (old, new) in zip(before.map { $0 - oldCenter }, fingers.map { $0.place - newCenter }) {
            step.spans.before += 2 * old.length / CGFloat(count)
            step.spans.after += 2 * new.length / CGFloat(count)
            if min(old.length, new.length) >= Self.leastRadius { turns.append((new.angle - old.angle).asShortestTurn) }
        }
        if min(step.spans.before, step.spans.after) < 2 * Self.leastRadius { step.spans = (0, 0) }
        step.turn = turns.reduce(0, +) / CGFloat(max(1, turns.count))
        return step
    }
}

extension Set<UITouch> {
    /// A set's own order differs from run to run, and sums in another order differ in their last digit.
    @MainActor var touchesInReadingOrder: [UITouch] {
        sorted { ($0.location(in: nil).y, $0.location(in: nil).x) < ($1.location(in: nil).y, $1.location(in: nil).x) }
    }
}
