import FingertipGeometry

// A fault needs evidence that ordinary use does not give. Whatever falls short of that is a note.
extension TouchAnalysis {
    private static let lowestRate = 33.0
    private static let mostLate = 0.12

    /// What a finished analysis shows. A palm that the device has rejected is no fault.
    var faults: [Fault] {
        let dead = evidence.zones.filter { $0.breaks.count >= 2 }.prefix(10).map {
            Fault.deadZone($0.area, shape: $0.shape, breakCount: $0.breaks.count).seen($0.breaks.count)
        }
        return dead
            + [dead.isEmpty && leaps == nil ? losses : nil, leaps, ghosts, stuck, jitter, rate, wideRange].compactMap(
                \.self)
    }

    /// What was seen too seldom to judge by, and what the recording has given no chance to show.
    var doubts: [String] {
        guard touchCount > 0 else { return [] }
        let found = Set(faults.map(\.kind))
        let few: [(count: Int, kind: String, name: String)] = [
            (evidence.zones.count, "dead_zone", "a stroke broke"),
            (evidence.ghosts.count, "ghost_tap", "a touch was too short for a finger"),
            (evidence.losses.count, "dropout", "a finger was lost or leapt"),
        ]
        let notes = few.filter { $0.count > 0 && found.isDisjoint(with: [$0.kind, "dead_zone"]) }.map {
            "\($0.name) \(Fault.times($0.count)), which happens on sound screens too"
        }
        let chances: KeyValuePairs = [
            "a dead zone": evidence.briskIntervals.count >= 200, "jitter": evidence.shaking.stretches >= 2,
            "the report rate": evidence.briskIntervals.count >= 8, "ghosts that come seldom": duration >= 60,
        ]
        let unjudged = chances.filter { !$0.value }.map(\.key)
        let corner =
            touchCount >= 3 && wideRange == nil && reachedShare < 0.25
            ? [
                "all touches lie in the first quarter of both ranges; if they were all over the glass, the ranges are too wide"
            ] : []
        return notes + corner
            + (unjudged.isEmpty ? [] : ["it is too short to judge " + unjudged.joined(separator: ", ")])
    }

    private var losses: Fault? {
        let (places, count) = evidence.losses
        return count >= 3 && 10 * count >= touchCount ? Fault.brokenStrokes(places, count: count).seen(count) : nil
    }

    /// A flick starts like that too, but nobody flicks at most presses.
    private var leaps: Fault? {
        let (places, count, total, presses) = evidence.leaps
        return count >= 3 && 2 * count > presses
            ? Fault.leaps(places, count: count, of: presses, share: total / CGFloat(count)).seen(count) : nil
    }

    private var ghosts: Fault? {
        let count = evidence.ghosts.count
        return count >= 2 ? Fault.ghosts(evidence.ghosts, count: count, within: duration).seen(count) : nil
    }

    /// One is enough, since it lasts.
    private var stuck: Fault? { counts[.stuck].map { Fault.stuck(places(of: .stuck), count: $0).seen($0) } }

    private var jitter: Fault? {
        let (count, stretches, worst) = evidence.shaking
        return count >= 2 && 20 * count >= stretches
            ? Fault.jitter(places(of: .jitter), deviation: worst, in: size).seen(count) : nil
    }

    private var rate: Fault? {
        let intervals = evidence.briskIntervals
        if intervals.count >= 8, let rate = intervals.rate, rate < Self.lowestRate {
            return Fault.lowRate(rate).seen(intervals.count / 8)
        }
        return intervals.count >= 25 && intervals.lateShare > Self.mostLate
            ? Fault.unevenRate(lateShare: intervals.lateShare).seen(intervals.count / 25) : nil
    }

    /// How far into the two ranges any touch has come.
    private var reachedShare: CGFloat {
        knowsScreen ? max(evidence.extent.maxX / size.width, evidence.extent.maxY / size.height) : 1
    }

    private var wideRange: Fault? {
        let isSpread =
            evidence.extent.width > evidence.extent.maxX / 2 && evidence.extent.height > evidence.extent.maxY / 2
        return touchCount >= 4 && isSpread && reachedShare < 0.08
            ? Fault.rangeTooWide(share: reachedShare, touchCount: touchCount).seen(touchCount) : nil
    }

    private func places(of kind: Suspect.Kind) -> [CGPoint] { suspects.filter { $0.kind == kind }.map(\.place) }
}
