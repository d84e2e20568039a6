import PlaneGeometry

/// Gives a running start to a sample that is due just before a repaint.
///
/// After some milliseconds of sleep, a processor is slow to wake and its caches are cold. So the sample before is left
/// waiting until shortly before that one. It still makes the same repaint, and no work is added.
struct RunUp: Sendable {
    /// How near to the last chance a frame must be due to need this, since neither forecast is exact.
    private static let nearness = (before: 0.0006, after: 0.0004)
    /// Room for a timer's usual delay, and for the compositor to be done with one commit when the sample comes.
    private static let length: TimeInterval = 0.001
    /// A timer that is later than this shows a busy machine, where waiting is a risk and nothing gets cold.
    private static let tolerableDelay: TimeInterval = 0.0008
    private static let pauseAfterDelay: TimeInterval = 0.5

    /// Until when input is to wait.
    private(set) var start: TimeInterval?
    private var rhythm = Rhythm()
    private var pauseEnd = -TimeInterval.infinity

    mutating func inputArrived(at time: TimeInterval, sampleCount: Int) {
        if let start = start.take(), time - start > Self.tolerableDelay { pauseEnd = time + Self.pauseAfterDelay }
        rhythm.note(time, sampleCount: sampleCount)
    }

    /// Decides whether the next sample is to wait. `slot` is the first after `now`, and a sample takes `cost` to show.
    mutating func plan(for slot: RepaintForecast.Slot?, now: TimeInterval, cost: TimeInterval) {
        start = nil
        guard now >= pauseEnd, let slot, slot.isSharp, let due = rhythm.arrival(after: 2),
            due + cost > slot.lastChance - Self.nearness.before, due < slot.lastChance + Self.nearness.after
        else { return }
        start = min(due, slot.lastChance) - Self.length - cost
    }
}
