/// Tells a finger that works from one that only lies on the glass and trembles.
struct Stillness {
    private var place: CGPoint
    private var since: TimeInterval
    private var hasMoved = false

    init(from sample: Sample) {
        place = sample.location
        since = sample.time
    }

    mutating func add(_ sample: Sample) {
        guard sample.location.distance(to: place) > Threshold.jitter else { return }
        self = Stillness(from: sample)
        hasMoved = true
    }

    func isMoving(at time: TimeInterval) -> Bool { hasMoved && time - since < Threshold.pauseDuration }

    func isResting(at time: TimeInterval) -> Bool { time - since >= Threshold.restDuration }
}
