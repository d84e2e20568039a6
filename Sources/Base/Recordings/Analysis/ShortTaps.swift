import FingertipGeometry

/// Picks the ghosts among touches of up to 80 ms. Real taps are as short on some screens, and most screens bounce as
/// fingers land and lift, so only the company can tell.
struct ShortTaps {
    struct Tap {
        let time: TimeInterval
        let place: CGPoint
        /// No finger is so quick.
        var isImpossible = false
        /// It came while a finger was busy far away, or too soon after that had left.
        var interrupts = false
        /// It is one of the sparks that a landing or a lift gives off.
        var isBounce = false
    }

    private typealias Moment = (time: TimeInterval, place: CGPoint)

    static let leastDuration: TimeInterval = 0.02
    private static let longest: TimeInterval = 0.0805
    private static let limit = 500
    /// With so many, two that come together are no longer taken for two fingers.
    private static let stormCount = 12

    private var taps: [Tap] = []
    private var ordinaryTapCount = 0
    private var latestLifts: [Moment] = []
    /// Touches of any length that never left the outermost pixels, where a controller puts what it cannot place.
    private var edgeTouches: [Tap] = []

    /// `others` are the fingers that are still down.
    mutating func noteLift(
        of finger: Finger, at time: TimeInterval, among others: some Sequence<Finger>, in size: CGSize
    ) {
        let diagonal = size.diagonal
        let duration = time - finger.startTime
        var tap = Tap(time: finger.startTime, place: finger.place, isImpossible: duration < Self.leastDuration)
        if finger.isPinnedToEdge(of: size), duration > Self.longest, edgeTouches.count < Self.limit {
            return edgeTouches.append(tap)
        }
        guard tap.isImpossible || (duration <= Self.longest && finger.reach < 0.003) else {
            if finger.reach < 0.01, duration < 0.3 { ordinaryTapCount += 1 }
            return noteRealTouch(finger, liftedAt: time, diagonal: diagonal)
        }
        let isFar = { (place: CGPoint, share: CGFloat) in place.distance(to: finger.place) / diagonal > share }
        tap.interrupts =
            others.contains { finger.startTime - $0.startTime > 0.1 && isFar($0.place, 0.08) }
            || latestLifts.contains { (0..<0.1).contains(finger.startTime - $0.time) && isFar($0.place, 0.25) }
        tap.isBounce = latestLifts.contains { Self.explains($0, tap, diagonal: diagonal) }
        if taps.count < Self.limit { taps.append(tap) }
    }

    func ghosts(diagonal: CGFloat) -> [Tap] {
        func returns(_ tap: Tap, among all: [Tap]) -> Bool {
            // No finger comes back to within a third of a millimetre.
            all.count { $0.place.distance(to: tap.place) / diagonal < 0.001 } >= 3
        }
        let hops = zip(taps, taps.dropFirst()).count { $0.place.distance(to: $1.place) / diagonal > 0.15 }
        // A person who taps all over the screen takes longer over some of the taps.
        let areScattered = hops >= 2 && 2 * ordinaryTapCount < taps.count
        let unexplained = taps.filter { !$0.isBounce }
        return unexplained.filter { tap in
            let isOfTwoFingers =
                unexplained.count < Self.stormCount && unexplained.count { abs($0.time - tap.time) < 0.012 } > 1
            return !isOfTwoFingers
                && (tap.isImpossible || tap.interrupts || areScattered || returns(tap, among: unexplained))
        } + edgeTouches.filter { returns($0, among: edgeTouches) }
    }

    private mutating func noteRealTouch(_ finger: Finger, liftedAt time: TimeInterval, diagonal: CGFloat) {
        latestLifts = latestLifts.suffix(15) + [(time, finger.place)]
        for index in taps.indices where !taps[index].isBounce {
            taps[index].isBounce =
                Self.explains((finger.startTime, finger.startPlace), taps[index], diagonal: diagonal)
                || Self.explains((time, finger.place), taps[index], diagonal: diagonal)
        }
    }

    private static func explains(_ landingOrLift: Moment, _ tap: Tap, diagonal: CGFloat) -> Bool {
        let pause = abs(landingOrLift.time - tap.time)
        return pause < 0.05 || (pause < 0.35 && landingOrLift.place.distance(to: tap.place) < 0.1 * diagonal)
    }
}
