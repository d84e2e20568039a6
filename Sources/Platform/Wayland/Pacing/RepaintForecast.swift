import FingertipGeometry

/// Works out when the compositor will next take our buffer, from when it presented those before.
struct RepaintForecast: Sendable {
    /// Commit by `deadline` to be in time. Until `lastChance` a commit may still be.
    struct Slot {
        let deadline, lastChance, presentation: TimeInterval
        /// Whether the moment at which buffers are taken is known to be just before `lastChance`.
        let isSharp: Bool
    }

    private static let intervalCount = 8

    private var refreshInterval: TimeInterval?
    private var lastPresentation = -TimeInterval.infinity
    private var intervals: [TimeInterval] = []
    /// The lower quartile of `intervals`.
    private var usualInterval: TimeInterval?
    private var cutoff: Cutoff?

    /// The time between presentations, which headless Weston makes longer than its refresh interval.
    var period: TimeInterval? { refreshInterval.map { max($0, usualInterval ?? 0) } }

    /// The first slot whose last chance comes after `time`, or nil if there is nothing recent to go by.
    func slot(after time: TimeInterval, isBold: Bool) -> Slot? {
        guard let cutoff, let period, time - lastPresentation < 4 * period else { return nil }
        let lastChance = lastPresentation + cutoff.missed
        let wait = max(0, ((time - lastChance) / period).rounded(.down) + 1) * period
        return Slot(
            deadline: lastPresentation + (isBold ? cutoff.boldAim : cutoff.safeAim) + wait,
            lastChance: lastChance + wait, presentation: lastPresentation + period + wait, isSharp: cutoff.isSharp)
    }

    mutating func note(_ presentation: Presentation) {
        if !Self.isSameRate(presentation.refreshInterval, refreshInterval) { self = RepaintForecast() }
        refreshInterval = presentation.refreshInterval
        let previous = lastPresentation
        let interval = presentation.time - previous
        lastPresentation = presentation.time
        guard let refreshInterval, let period, interval > 0, interval < 3 * period else { return }

        let offset = presentation.commitTime - previous
        if interval < period + refreshInterval / 4 {
            cutoff = cutoff ?? Cutoff(made: offset, refreshInterval: refreshInterval)
            cutoff?.noteMade(at: offset)
            if let next = presentation.nextCommitTime { cutoff?.noteMissed(at: next - previous) }
        } else {
            cutoff?.noteMissed(at: offset)
        }
        if offset < cutoff?.missed ?? refreshInterval || interval < period {
            note(interval, refreshInterval: refreshInterval)
        }
    }

    private mutating func note(_ interval: TimeInterval, refreshInterval: TimeInterval) {
        // Refreshes that we missed must not pass for the rate, or we would go on missing them.
        let refreshes = interval / refreshInterval
        guard refreshes < 1.5 || abs(refreshes - refreshes.rounded()) > 0.02, refreshes < 4 else { return }
        if intervals.count == Self.intervalCount { intervals.removeFirst() }
        intervals.append(interval)
        usualInterval = intervals.sorted()[intervals.count / 4]
    }

    private static func isSameRate(_ one: TimeInterval?, _ other: TimeInterval?) -> Bool {
        abs((one ?? 0) - (other ?? 0)) <= 0.05 * (one ?? 0)
    }
}
