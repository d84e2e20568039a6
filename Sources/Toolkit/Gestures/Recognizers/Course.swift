/// A quantity that a gesture adds to, with its rate of change.
struct Course {
    /// A gesture that has hardly changed for this long has stopped, however fast it was before.
    private static let stoppingTime: TimeInterval = 0.05

    private(set) var total = CGPoint.zero
    private var history = MotionHistory()
    private var time: TimeInterval = 0

    init() {}

    /// Makes the course that a finger has taken, counted so that it stands at `total` now.
    @MainActor init(of touch: UITouch, total: CGPoint) {
        let shift = total - touch.location(in: nil)
        for point in touch.history.points { history.add(point.place + shift, at: point.time) }
        self.total = total
        time = touch.timestamp
    }

    mutating func advance(by step: CGPoint, at time: TimeInterval) {
        total = total + step
        history.add(total, at: time)
        self.time = time
    }

    /// Lets time pass with no sample, so that a pause before lifting shows.
    mutating func wait(until time: TimeInterval) { self.time = time }

    var velocity: CGPoint {
        let fitted = history.velocity(at: time)
        guard let before = history.points.last(where: { time - $0.time >= Self.stoppingTime }) else { return fitted }
        // Twice the latest speed leaves room for a slow device, whose lift comes a whole report late.
        let limit = 2 * total.distance(to: before.place) / Self.stoppingTime
        return fitted.length > limit ? fitted * (limit / fitted.length) : fitted
    }
}
