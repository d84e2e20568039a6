import FingertipEnvironment
import FingertipGeometry

/// A track that its layer's clock moves on. It asks for frames only while it changes something.
final class TimedTrack: AnimationTrack, FrameObserver {
    let timing: AnimationTiming
    private(set) var isObservingFrames = false
    var onStart: (() -> Void)?
    /// Who waits for the end.
    var groups: [CompletionGroup] = [] { didSet { for group in groups.dropFirst(oldValue.count) { group.enter() } } }

    private let staysWhenOver: Bool
    /// The layer's time that `timing` counts from. Unless it is given, the first frame sets it, so that a slow start
    /// skips nothing.
    private var zeroTime: TimeInterval?
    private var alarm: DelayedAction?
    private weak var timeline: Timeline?

    init(
        _ effect: Effect, timing: AnimationTiming, on layer: CALayer, origin: Origin, zeroTime: TimeInterval? = nil,
        staysWhenOver: Bool = false
    ) {
        self.timing = timing
        self.zeroTime = zeroTime
        self.staysWhenOver = staysWhenOver
        super.init(effect, on: layer, origin: origin)
    }

    func start(on timeline: Timeline) {
        self.timeline = timeline
        // A delay runs from now, and a clock that stands still may be set at any moment.
        if timing.delay > 0 || layer?.clock.rate == 0 { zeroTime = zeroTime ?? layerTime }
        if layer != nil, time < timing.delay { sleep() } else { observeFrames() }
    }

    override func moment(lag: TimeInterval) -> Moment? { timing.moment(at: time - lag) }

    override func isMoving(lag: TimeInterval) -> Bool { rate != 0 && !timing.isOver(at: time - lag) }

    override func clockDidChange() {
        showChange()
        observeFrames()
    }

    /// The track ends at the next frame, since no completion may run within a setter.
    override func wasRemoved() {
        super.wasRemoved()
        for group in groups { group.noteInterruption() }
        observeFrames()
    }

    func frameWillBeDrawn(at _: TimeInterval) {
        guard let layer else { return end() }
        zeroTime = zeroTime ?? layerTime
        showChange()
        if time >= timing.delay - 1e-9 { onStart.take()?() }
        if timing.isOver(at: time), layer.clock.rate != 0 {
            if !staysWhenOver { layer.tracks.remove(self) }
            end()
            if rate < 0, staysWhenOver { observeFrames() }
        } else if self.layer != nil, rate == 0 || time < timing.delay - 1e-9 {
            sleep()
        } else if self.layer != nil, layer.host == nil, timing.end > 1e9 {
            // Nobody sees it and nobody can wait for its end. It wakes when the layer is on a screen again.
            isObservingFrames = false
        }
    }

    private var layerTime: TimeInterval? { timeline.flatMap { layer?.clock.time(at: $0.now) } }
    private var time: TimeInterval { zeroTime.flatMap { zero in layerTime.map { $0 - zero } } ?? 0 }
    private var rate: Double { timing.speed == 0 && onStart == nil ? 0 : layer?.clock.rate ?? 0 }

    private func observeFrames() {
        alarm.take()?.cancel()
        guard let timeline else { return }
        isObservingFrames = true
        timeline.add(self)
    }

    private func sleep() {
        isObservingFrames = false
        guard rate > 0, let timeline else { return }
        alarm = DelayedAction(after: (timing.delay - time) / rate, on: timeline) { self.observeFrames() }
    }

    private func end() {
        isObservingFrames = false
        onStart = nil
        let waiting = groups
        groups = []
        for group in waiting { group.leave() }
    }
}
