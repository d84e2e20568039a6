import FingertipGeometry

/// Picks the ghosts among taps of 20 to 80 ms. Real taps are as short on some screens, so only the company can tell.
struct ShortTaps {
    struct Tap {
        let time: TimeInterval
        let place: CGPoint
        var isGhost = false
    }

    private static let longest: TimeInterval = 0.0805
    private static let limit = 500

    private var taps: [Tap] = []
    private var ordinaryTapCount = 0
    private var latest: [(time: TimeInterval, place: CGPoint)] = []

    /// `others` are the fingers that are still down.
    mutating func noteLift(
        of finger: Finger, at time: TimeInterval, among others: some Sequence<Finger>, diagonal: CGFloat
    ) {
        defer { latest = latest.suffix(7) + [(time, finger.place)] }
        let duration = time - finger.startTime
        guard finger.reach < 0.01, duration < 0.3 else { return }
        guard duration <= Self.longest, finger.reach < 0.003, taps.count < Self.limit else {
            ordinaryTapCount += 1
            return
        }
        let isFar = { (place: CGPoint, share: CGFloat) in place.distance(to: finger.place) / diagonal > share }
        let interrupts = others.contains { finger.startTime - $0.startTime > 0.1 && isFar($0.place, 0.08) }
        let comesTooSoon = latest.contains { (0..<0.1).contains(finger.startTime - $0.time) && isFar($0.place, 0.25) }
        taps.append(Tap(time: finger.startTime, place: finger.place, isGhost: interrupts || comesTooSoon))
    }

    func ghosts(diagonal: CGFloat) -> [Tap] {
        let hops = zip(taps, taps.dropFirst()).count { $0.place.distance(to: $1.place) / diagonal > 0.15 }
        // A person who taps all over the screen takes longer over some of the taps.
        let areScattered = hops >= 2 && 2 * ordinaryTapCount < taps.count
        return taps.filter { tap in
            // No finger comes back to within a third of a millimetre.
            tap.isGhost || areScattered || taps.count { $0.place.distance(to: tap.place) / diagonal < 0.001 } >= 3
        }
    }
}
