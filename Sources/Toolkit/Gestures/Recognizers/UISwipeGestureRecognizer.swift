/// Recognizes a quick, straight stroke.
open class UISwipeGestureRecognizer: UIGestureRecognizer {
    /// The ways that a swipe can go, in the view's coordinates.
    public struct Direction: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: UInt

        /// Makes a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// The four ways.
        public static let right = Self(rawValue: 1), left = Self(rawValue: 2), up = Self(rawValue: 4),
            down = Self(rawValue: 8)
    }

    /// The ways that the swipe may go.
    open var direction = Direction.right { didSet { announceChange() } }
    /// How many fingers make it.
    open var numberOfTouchesRequired = 1 { didSet { announceChange() } }

    private var fingers = FingerGroup()
    private var start: (place: CGPoint, time: TimeInterval)?
    private var travel = CGPoint.zero
    private var timeout: DelayedAction?

    /// Returns where the swipe started.
    open override func location(in view: UIView?) -> CGPoint { convert(place: start?.place ?? .zero, to: view) }

    open override func shouldReceive(_ event: UIEvent) -> Bool { super.shouldReceive(event) && event.isPrimary }

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        if fingers.isEmpty {
            timeout = DelayedAction(after: Threshold.swipeDuration) { [weak self] in self?.fail(because: "too slow") }
        }
        fingers.add(touches)
        start = (fingers.centroid ?? .zero, start?.time ?? event.timestamp)
        travel = .zero
        if fingers.count > numberOfTouchesRequired { fail(because: "too many fingers") }
    }

    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        travel = travel + fingers.follow().translation
        guard travel.length >= Threshold.swipeDistance, let start else { return }
        let angles: [(Direction, CGFloat)] = [(.right, 0), (.down, .pi / 2), (.left, .pi), (.up, -.pi / 2)]
        let heading = convert(travel, to: view).angle
        let isOnCourse = angles.contains {
            direction.contains($0) && abs((heading - $1).asShortestTurn) <= Threshold.swipeRadians
        }
        guard isOnCourse else { return fail(because: "it heads the wrong way") }
        guard event.timestamp - start.time <= Threshold.swipeDuration else { return fail(because: "too slow") }
        guard fingers.count == numberOfTouchesRequired else { return fail(because: "too few fingers") }
        state = .ended
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        fail(because: "a finger lifted before it had moved far enough")
    }

    open override func reset() {
        timeout?.cancel()
        fingers = FingerGroup()
        start = nil
    }
}
