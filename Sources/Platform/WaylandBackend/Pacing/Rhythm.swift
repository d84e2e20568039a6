import PlaneGeometry

/// Tells when the next samples of a device will arrive, from when its last ones did.
struct Rhythm: Sendable {
    /// Oldest first.
    private var arrivals = SIMD8<TimeInterval>(repeating: -.infinity)

    mutating func note(_ arrival: TimeInterval, sampleCount: Int) {
        for _ in 0..<min(max(1, sampleCount), arrivals.scalarCount) {
            for index in arrivals.indices.dropLast() { arrivals[index] = arrivals[index + 1] }
            arrivals[arrivals.scalarCount - 1] = arrival
        }
    }

    /// When the sample that is `count` after the newest is due, or nil if too few have come to tell.
    func arrival(after count: Int) -> TimeInterval? {
        guard arrivals[0].isFinite else { return nil }
        let gaps = arrivals.indices.dropFirst().map { arrivals[$0] - arrivals[$0 - 1] }
        let gap = gaps.sorted()[gaps.count / 2]
        let wanted = arrivals.scalarCount - 1 + count
        // A sample can be held up but never hurried, so the beat is that of the earliest.
        return arrivals.indices.suffix(3).lazy.map { arrivals[$0] + Double(wanted - $0) * gap }.min()
    }
}
