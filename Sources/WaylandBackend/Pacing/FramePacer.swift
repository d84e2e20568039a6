import PlaneGeometry

/// Decides when to draw.
///
/// A compositor shows the last commit before its repaint. Drawing on the frame callback, as toolkits do, shows input
/// that is a frame old by then. So we draw as input arrives, and skip what newer input is sure to replace.
package struct FramePacer: Sendable {
    /// Without a frame callback for this long, the window is taken to be hidden.
    private static let hiddenAfter: TimeInterval = 0.15
    /// Commits closer together than this gain nothing that an eye can see.
    private static let leastSpacing: TimeInterval = 0.003
    /// The callback comes some time after the compositor took our buffer, so the next deadline may be this share
    /// of a period earlier than it seems.
    private static let doubt = 1.0 / 3

    /// From wp_presentation; nil if there is none, or the rate varies.
    package var refreshInterval: TimeInterval?

    private var awaitedSince: TimeInterval?
    private var lastRepaint = -TimeInterval.infinity
    private var repaintIntervals: [TimeInterval] = []
    private var lastDraw = -TimeInterval.infinity
    private var drawCost: TimeInterval = 0
    private var lastInput = -TimeInterval.infinity
    private var inputInterval: TimeInterval = 1

    package init() {}

    package var isAwaitingCallback: Bool { awaitedSince != nil }

    /// The time between the compositor's repaints, which headless Weston makes longer than its refresh interval.
    /// The cap keeps repaints that we missed ourselves from passing for the rate.
    package var period: TimeInterval? {
        refreshInterval.map { (repaintIntervals.min() ?? $0).clamped(to: $0...1.75 * $0) }
    }

    package mutating func inputArrived(at time: TimeInterval) {
        // Quick to believe in a slow device and slow to believe in a fast one: that errs towards drawing.
        let interval = min(time - lastInput, 0.05)
        inputInterval = max(interval, inputInterval + (interval - inputInterval) / 4)
        lastInput = time
    }

    package mutating func frameCallbackArrived(at time: TimeInterval) {
        repaintIntervals.append(time - lastRepaint)
        if repaintIntervals.count > 8 { repaintIntervals.removeFirst() }
        (lastRepaint, awaitedSince) = (time, nil)
    }

    package mutating func drew(from start: TimeInterval, to end: TimeInterval, committed: Bool) {
        lastDraw = start
        drawCost += (end - start - drawCost) / 4
        if committed { awaitedSince = awaitedSince ?? end }
    }

    /// When to draw changes that are waiting, or nil for not before the frame callback.
    package func nextDrawTime(now: TimeInterval) -> TimeInterval? {
        let hasNewInput = lastInput > lastDraw
        var earliest = now
        if let awaitedSince {
            guard hasNewInput, now - awaitedSince < Self.hiddenAfter else { return nil }
            // Costly frames leave half the time for input, and so cover more of it each.
            earliest = max(now, lastDraw + max(Self.leastSpacing, 2 * drawCost))
        }
        guard hasNewInput, let period else { return earliest }
        let lastSafeStart = lastRepaint + period * (1 - Self.doubt) - drawCost
        let isSureToBeReplaced = lastInput + inputInterval < lastSafeStart
        return isSureToBeReplaced ? max(earliest, lastSafeStart) : earliest
    }
}
