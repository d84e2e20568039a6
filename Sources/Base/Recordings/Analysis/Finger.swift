import FingertipGeometry

/// One touch as far as it has come. Lengths are shares of the screen's diagonal, since points can be any size.
struct Finger {
    let startTime: TimeInterval
    let startPlace: CGPoint
    /// Of its last report.
    var time: TimeInterval
    var place: CGPoint
    var reportCount = 1
    /// Its last step, in points, and how long that took.
    var step = CGPoint.zero
    var interval: TimeInterval = 0
    var stride: CGFloat = 0
    var speed: CGFloat = 0
    /// How far it has been from its start.
    var reach: CGFloat = 0
    /// Since when it has stayed in one place, and where.
    var rest: (time: TimeInterval, place: CGPoint)
    var tremor = Tremor()
    /// Its place and its reach at each of the two reports before its last, the oldest first.
    private var lately: [(place: CGPoint, reach: CGFloat)] = []

    init(at place: CGPoint, time: TimeInterval) {
        startTime = time
        startPlace = place
        self.time = time
        self.place = place
        rest = (time, place)
    }

    mutating func move(to new: CGPoint, time now: TimeInterval, diagonal: CGFloat) {
        lately = lately.suffix(1) + [(place, reach)]
        step = new - place
        interval = now - time
        stride = step.length / diagonal
        if interval > 0 { speed = stride / interval }
        reach = max(reach, startPlace.distance(to: new) / diagonal)
        if rest.place.distance(to: new) / diagonal > 0.002 { rest = (now, new) }
        reportCount += 1
        place = new
        time = now
    }

    /// For a press that rested until just before its end: how far it went in its last two reports.
    func lastLeap(diagonal: CGFloat) -> CGFloat? {
        guard reportCount > 4, let before = lately.first, before.reach < 0.025 else { return nil }
        return before.place.distance(to: place) / diagonal
    }

    func isPinnedToEdge(of size: CGSize) -> Bool {
        reach == 0 && !CGRect(origin: .zero, size: size).insetBy(dx: 1.01, dy: 1.01).contains(place)
    }
}

/// Tells noise from motion: a hand cannot turn round at every other report.
struct Tremor {
    private static let window = 12

    private var lastStep: CGPoint?
    private var count = 0
    private var reversals = 0
    private var squares: CGFloat = 0

    /// At the end of each stretch of reports, returns the noise's standard deviation in points: 0 unless it zigzags.
    mutating func add(_ step: CGPoint, interval: TimeInterval) -> CGFloat? {
        guard let last = lastStep, interval < 0.1 else {
            self = Tremor()
            lastStep = step
            return nil
        }
        let bend = step - last
        lastStep = step
        count += 1
        squares += bend.x * bend.x + bend.y * bend.y
        if step.x * last.x + step.y * last.y < 0 { reversals += 1 }
        guard count == Self.window else { return nil }
        defer {
            self = Tremor()
            lastStep = step
        }
        // A second difference has six times the variance of the noise.
        return 3 * reversals >= count ? (squares / CGFloat(6 * count)).squareRoot() : 0
    }
}
