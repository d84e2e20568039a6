import FingertipGeometry

/// Decides when to draw. It reads no clock and knows no surface: it is told what happened, and answers with times.
///
/// A compositor shows the last commit before its repaint. Drawing on the frame callback, as toolkits do, shows input
/// that is a frame old by then. So we draw as input arrives, and skip what newer input is sure to replace.
/// `RepaintForecast` tells from presentation feedback when the next repaints are, and the pacer picks one of three ways:
/// - One finger with cheap frames: every sample is drawn at once.
/// - Input that comes faster than frames: drawing is held back until just before the repaint. If frames are cheap,
///   a later sample may get a second commit for the same repaint.
/// - No input, or no forecast: a frame is drawn on each frame callback.
///
/// What always holds:
/// - With no new input, there is at most one frame for each frame callback. So a hidden window draws nothing.
/// - Input is held in the socket only while nothing would be drawn anyway.
/// - The time to draw is never in the past.
package struct FramePacer: Sendable {
    /// A running mean, with the usual distance from it.
    private struct Estimate {
        var mean: TimeInterval = 0
        var spread: TimeInterval = 0

        var high: TimeInterval { mean + 2 * spread }

        /// One outlier, such as the first frame, moves it only so far.
        mutating func add(_ sample: TimeInterval) {
            let sample = min(sample, 2 * high + 0.002)
            spread += (abs(sample - mean) - spread) / 8
            mean += (sample - mean) / 4
        }
    }

    /// Without a frame callback for this long, the window is taken to be hidden.
    private static let hiddenAfter: TimeInterval = 0.15
    /// The least time between commits: after a known deadline, and when any commit may be the last.
    private static let spacing = (pastDeadline: 0.0008, blind: 0.003)
    /// A second commit for one repaint gains a few milliseconds at most, so it must cost less than this.
    private static let cheapFrame: TimeInterval = 0.00035
    /// A compositor may copy all the damage of each commit, so a frame with more pixels than this is not cheap for it.
    private static let largestCheapDamage = 1 << 18
    /// Nobody's eyes follow more fingers than this, so a second commit would gain them nothing.
    private static let mostWatchedContacts = 4
    /// Timers wake both us and the compositor late at times. Cheap frames can afford to allow this much for that.
    private static let leeway: TimeInterval = 0.002
    /// By how much a repaint often comes later than its forecast.
    private static let overrun: TimeInterval = 0.001
    private static let longestInputGap: TimeInterval = 0.05

    private var forecast = RepaintForecast()

    private var awaitedSince: TimeInterval?
    private var lastDraw = -TimeInterval.infinity
    private var drawCost = Estimate()
    /// From a sample to its commit, while each is drawn as it comes.
    private var reaction = Estimate()
    private var isDamageSmall = true
    private var lastInput = -TimeInterval.infinity
    private var lastInputOfSeveral = -TimeInterval.infinity
    private var lastInputOfMany = -TimeInterval.infinity
    private var inputGap = longestInputGap
    /// The slot that the last frame was drawn for.
    private var served: RepaintForecast.Slot?

    package init() {}

    package var period: TimeInterval? { forecast.period }

    /// Input that waited in the socket brings several samples of a finger at once.
    package mutating func inputArrived(at time: TimeInterval, sampleCount: Int = 1, contactCount: Int) {
        if contactCount > 1 { lastInputOfSeveral = time }
        if contactCount > Self.mostWatchedContacts { lastInputOfMany = time }
        inputGap += (min((time - lastInput) / Double(max(1, sampleCount)), Self.longestInputGap) - inputGap) / 3
        assert((0...Self.longestInputGap + 1e-9).contains(inputGap), "Input came out of order")
        lastInput = time
    }

    package mutating func frameCallbackArrived() { awaitedSince = nil }

    package mutating func presented(_ presentation: Presentation) { forecast.note(presentation) }

    package mutating func drew(pixelCount: Int, from start: TimeInterval, to end: TimeInterval, committed: Bool) {
        assert(start <= end, "A frame ended before it began")
        // A second commit for one repaint has little to draw, and says nothing of what a frame costs.
        if !mayImproveLastFrame(at: start) {
            served = nextSlot(at: start)
            drawCost.add(end - start)
        }
        if lastInput > lastDraw, drawsEverySample { reaction.add(end - lastInput) }
        lastDraw = start
        isDamageSmall = pixelCount <= Self.largestCheapDamage
        if committed { awaitedSince = awaitedSince ?? end }

    }

    /// When a frame that is begun now will be on the screen, if that is known.
    package func presentationTime(now: TimeInterval) -> TimeInterval? {
        forecast.slot(after: now + drawCost.mean, isBold: false)?.presentation
    }

    /// Until then nothing is drawn, so input can wait in the socket and be handled in one go.
    package func holdsUntil(now: TimeInterval) -> TimeInterval? {
        let end = mayImproveLastFrame(at: now) ? nil : nextStart(at: now)
        return end.flatMap { $0 > now ? $0 : nil }
    }

    /// The times at which a sample would be too near the next repaint to be sure of making it, if one may come then.
    package func closeCall(now: TimeInterval) -> ClosedRange<TimeInterval>? {
        guard drawsEverySample, let slot = forecast.slot(after: now - Self.overrun, isBold: false),
            case let start = slot.deadline - reaction.mean, start < now + 1.5 * inputGap
        else { return nil }
        return start...slot.lastChance + Self.overrun
    }

    /// When to draw changes that are waiting, or nil for not before the frame callback.
    package func nextDrawTime(now: TimeInterval) -> TimeInterval? {
        let time = chooseDrawTime(now: now)
        assert(time ?? now >= now, "The time to draw is in the past")
        return time
    }

    private func chooseDrawTime(now: TimeInterval) -> TimeInterval? {
        let hasNewInput = lastInput > lastDraw
        if let awaitedSince, !hasNewInput || now - awaitedSince >= Self.hiddenAfter { return nil }
        if hasNewInput, let served, mayImproveLastFrame(at: now) {
            return max(now, lastDraw + Self.spacing.pastDeadline, served.deadline - inputGap)
        }
        if hasNewInput, drawsEverySample { return now }
        // With no deadline known, frames that may never be shown get a small share of the time.
        let blind = awaitedSince == nil ? now : max(now, lastDraw + max(Self.spacing.blind, 8 * drawCost.mean))
        guard let slot = nextSlot(at: now), let start = nextStart(at: now) else { return blind }
        // Within the leeway, a sample that another will follow in time is not worth a commit.
        return max(start, slot.deadline - drawCost.high - inputGap)
    }

    private var areFramesCheap: Bool {
        isDamageSmall && drawCost.mean < Self.cheapFrame && lastInput - lastInputOfMany > Self.longestInputGap
    }

    /// On a busy machine timers are late and forecasts wrong. One finger's cheap frames can afford to do without both.
    private var drawsEverySample: Bool {
        isDamageSmall && inputGap > max(Self.spacing.blind, 6 * drawCost.mean)
            && lastInput - lastInputOfSeveral > Self.longestInputGap
    }

    private func mayImproveLastFrame(at now: TimeInterval) -> Bool {
        guard let served, areFramesCheap, !drawsEverySample else { return false }
        // A compositor that has not yet called back may be running late.
        return now < served.lastChance + (awaitedSince == nil ? 0 : Self.leeway)
    }

    /// When to start on the next frame, if holding it back lets it show newer input.
    private func nextStart(at now: TimeInterval) -> TimeInterval? {
        nextSlot(at: now).map { max(now, $0.deadline - drawCost.high - (areFramesCheap ? Self.leeway : 0)) }
    }

    private func nextSlot(at now: TimeInterval) -> RepaintForecast.Slot? {
        guard let period, !drawsEverySample, inputGap < 0.75 * period, now - lastInput < 1.5 * period,
            drawCost.mean < period
        else { return nil }
        // If we wake just too late for a slot, the compositor may be late too, or may repaint as soon as we commit.
        let earliest = max(now - period / 4, (served?.lastChance ?? -.infinity) + period / 2)
        return forecast.slot(after: earliest, isBold: !areFramesCheap)
    }
}
