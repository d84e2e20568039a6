import FingertipGeometry

/// Counts touches, and notes what looks wrong with them, in constant memory.
public struct TouchAnalysis: Sendable {
    /// What a finger does. `palm` is a cancellation by the device.
    public enum Step: Sendable { case down, move, up, cancel, palm }

    /// Something that a sound screen seldom reports.
    public struct Suspect: Sendable {
        /// docs/recordings.md has the rule for each.
        public enum Kind: String, Sendable {
            case ghostTap = "ghost_tap"
            case deadZone = "dead_zone"
            case jump, dropout, stuck, jitter, palm
        }

        /// What it is.
        public let kind: Kind
        /// When it began.
        public let time: TimeInterval
        /// Where.
        public let place: CGPoint
    }

    static let listedSuspectLimit = 100
    private static let trailLimit = 20_000

    private static let dropoutPause: TimeInterval = 0.04
    private static let longestHold: TimeInterval = 15
    // Distances are shares of the screen's diagonal.
    private static let dropoutDistance: CGFloat = 0.03
    private static let jumpDistance: CGFloat = 0.1
    private static let jumpSpeed: CGFloat = 5
    private static let movingSpeed: CGFloat = 0.03
    /// A finger this fast has something to report at every chance.
    private static let briskSpeed: CGFloat = 0.1
    static let jitterLimit: CGFloat = 0.002

    /// Of the screen, in points.
    public var size: CGSize
    /// How many touches began.
    public private(set) var touchCount = 0
    /// The most that were down together.
    public private(set) var mostAtOnce = 0
    /// The time of the last event.
    public private(set) var duration: TimeInterval = 0
    /// The longest silence of a finger that moved before and during it.
    public private(set) var longestGap: (length: TimeInterval, time: TimeInterval, place: CGPoint)?
    /// The first hundred.
    public private(set) var suspects: [Suspect] = []

    /// Set while a person is asked to tap, so that quick taps all over the screen are no ghosts.
    public var expectsTaps = false
    /// If not, `size` is a guess, and small distances mean nothing.
    var knowsScreen = true
    private(set) var counts: [Suspect.Kind: Int] = [:]
    private(set) var evidence = Evidence()
    /// The first of the places that were touched, by the start of their touch.
    private(set) var trails: [[CGPoint]] = []

    private var fingers: [Int: Finger] = [:]
    private var trailIndices: [Int: Int] = [:]
    private var trailLength = 0
    private var shaking: Set<Int> = []
    private var justLifted: [Finger] = []
    private var lastLiftTime = -TimeInterval.infinity
    private var intervals = ReportIntervals()
    private var shortTaps = ShortTaps()
    private var breaks = StrokeBreaks()

    /// Starts with no touches.
    public init(size: CGSize) { self.size = size }

    /// How many are down.
    public var downCount: Int { fingers.count }
    /// How many suspects there are, listed or not.
    public var suspectCount: Int { counts.values.reduce(0, +) }
    /// Reports a second, or nil if no finger has moved.
    public var reportRate: Double? { intervals.rate }

    /// Takes in what a finger does.
    public mutating func add(_ step: Step, finger id: Int, at place: CGPoint, time: TimeInterval) {
        duration = max(duration, time)
        switch step {
        case .down: land(id, at: place, time: time)
        case .move: move(id, to: place, time: time)
        case .up, .cancel, .palm: lift(id, as: step, time: time)
        }
        if step == .down || step == .move { evidence.note(place) }
        guard let trail = trailIndices[id], trailLength < Self.trailLimit else { return }
        trails[trail].append(place)
        trailLength += 1
    }

    /// Returns the analysis with what shows only at the end.
    public func finished() -> TouchAnalysis {
        var all = self
        for finger in fingers.values {
            let rest = duration - finger.rest.time
            // A recording may just have been cut off, but then the other fingers would not have left first.
            if rest > 2 || (rest > 0.3 && lastLiftTime > finger.rest.time + 0.1) {
                all.suspect(.stuck, at: finger.place, time: finger.rest.time)
            }
        }
        let ghosts = shortTaps.ghosts(diagonal: size.diagonal)
        // The quickest were listed as they came.
        for ghost in ghosts where !ghost.isImpossible { all.suspect(.ghostTap, at: ghost.place, time: ghost.time) }
        all.evidence.ghosts = ghosts.map(\.place)
        all.evidence.zones = breaks.zones(in: size)
        for zone in all.evidence.zones { all.suspect(.deadZone, at: zone.area.middle, time: zone.breaks[0].time) }
        all.suspects.sort { ($0.time, $0.place.x) < ($1.time, $1.place.x) }
        return all
    }

    private mutating func land(_ id: Int, at place: CGPoint, time: TimeInterval) {
        justLifted.removeAll { time - $0.time > Self.dropoutPause }
        let returning = justLifted.firstIndex {
            $0.place.distance(to: place) / size.diagonal <= Self.dropoutDistance + $0.speed * (time - $0.time)
        }
        if let old = returning.map({ justLifted.remove(at: $0) }), !old.isPinnedToEdge(of: size) {
            suspect(.dropout, at: old.place, time: old.time)
            evidence.noteLoss(of: old, among: fingers.count + justLifted.count + 1)
        }
        let finger = Finger(at: place, time: time)
        fingers[id] = finger
        breaks.noteDown(id, finger, in: size)
        touchCount += 1
        mostAtOnce = max(mostAtOnce, fingers.count)
        guard trailLength < Self.trailLimit else { return }
        trailIndices[id] = trails.count
        trails.append([])
    }

    private mutating func move(_ id: Int, to place: CGPoint, time: TimeInterval) {
        guard let old = fingers[id] else { return }
        var new = old
        new.move(to: place, time: time, diagonal: size.diagonal)
        if new.stride > Self.jumpDistance, new.stride > 4 * old.stride, new.stride > Self.jumpSpeed * new.interval {
            suspect(.jump, at: place, time: time)
            if knowsScreen { evidence.noteLoss(of: new, among: fingers.count) }
        }
        intervals.add(new.interval)
        if min(old.speed, new.speed) >= Self.briskSpeed {
            evidence.noteBrisk(interval: new.interval, among: fingers.count)
        }
        // A finger that rests sends nothing, and that is no gap.
        if min(old.speed, new.speed) >= Self.movingSpeed, new.interval > longestGap?.length ?? 0 {
            longestGap = (new.interval, old.time, old.place)
        }
        if let noise = new.tremor.add(new.step, interval: new.interval), knowsScreen {
            let isTooMuch = noise > Self.jitterLimit * size.diagonal
            evidence.noteStretch(noise: noise, isTooMuch: isTooMuch)
            if isTooMuch, shaking.insert(id).inserted { suspect(.jitter, at: place, time: time) }
        }
        breaks.noteMove(id, from: old, to: new, in: size)
        fingers[id] = new
    }

    private mutating func lift(_ id: Int, as step: Step, time: TimeInterval) {
        guard var finger = fingers.removeValue(forKey: id) else { return }
        shaking.remove(id)
        trailIndices[id] = nil
        if step == .palm { suspect(.palm, at: finger.place, time: time) }
        guard step == .up else { return }
        lastLiftTime = time
        let isImpossible = time - finger.startTime < ShortTaps.leastDuration
        if isImpossible || !expectsTaps { shortTaps.noteLift(of: finger, at: time, among: fingers.values, in: size) }
        guard !isImpossible else {
            return suspect(.ghostTap, at: finger.place, time: finger.startTime)
        }
        if time - finger.rest.time > Self.longestHold { suspect(.stuck, at: finger.place, time: finger.rest.time) }
        if knowsScreen, let leap = finger.lastLeap(diagonal: size.diagonal) {
            evidence.noteRestingPress(leaping: leap, at: finger.startPlace)
        }
        breaks.noteLift(id, finger)
        finger.time = time
        justLifted = justLifted.suffix(63) + [finger]
    }

    private mutating func suspect(_ kind: Suspect.Kind, at place: CGPoint, time: TimeInterval) {
        counts[kind, default: 0] += 1
        if suspects.count < Self.listedSuspectLimit { suspects.append(Suspect(kind: kind, time: time, place: place)) }
    }
}
