/// One stretch of a property animator's running: from where its playhead is to one of its ends.
@MainActor
final class AnimatorRun: FrameObserver {
    private(set) var isObservingFrames = true

    private let playhead: Playhead
    private let start: CGPoint
    private let goal: CGFloat
    private let curve: TimingCurve
    /// How much of the curve is already behind it at the start.
    private let skipped: Double
    private let duration: TimeInterval
    private weak var timeline: Timeline?
    private let onArrival: () -> Void
    /// Set by the first frame, so that a slow start skips nothing.
    private var startTime: TimeInterval?

    init(
        _ playhead: Playhead, to goal: CGFloat, along curve: TimingCurve, skipping skipped: Double,
        duration: TimeInterval,
        delay: TimeInterval, onArrival: @escaping () -> Void
    ) {
        self.playhead = playhead
        self.goal = goal
        self.curve = curve
        self.skipped = skipped
        self.duration = duration
        self.onArrival = onArrival
        start = playhead.progress
        let timeline = (playhead.layer?.environment ?? .current).timeline
        self.timeline = timeline
        guard delay > 0 else {
            timeline.add(self)
            return
        }
        startTime = timeline.now + delay
        _ = DelayedAction(after: delay, on: timeline) { self.timeline?.add(self) }
    }

    /// The share of its duration that has passed.
    var elapsed: Double {
        guard let now = timeline?.now, let startTime, now >= startTime - 1e-9 else { return 0 }
        return duration > 0 ? ((now - startTime) / duration).clamped(to: 0...1) : 1
    }

    func cancel() { isObservingFrames = false }

    func frameWillBeDrawn(at time: TimeInterval) {
        startTime = startTime ?? time
        let behind = curve.progress(at: skipped)
        guard elapsed < 1 - 1e-9, behind < 1 else {
            playhead.progress = CGPoint(x: goal, y: goal)
            isObservingFrames = false
            return onArrival()
        }
        let reached = curve.progressOfEachAxis(at: skipped + (1 - skipped) * elapsed)
        func place(from start: CGFloat, _ reached: CGFloat) -> CGFloat {
            start + (goal - start) * (reached - behind) / (1 - behind)
        }
        playhead.progress = CGPoint(x: place(from: start.x, reached.x), y: place(from: start.y, reached.y))
    }
}
