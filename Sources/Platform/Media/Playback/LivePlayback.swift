import Synchronization

/// Plays in real time.
@MainActor
final class LivePlayback: Playback {
    /// What the main thread shares with the others.
    private final class Shared: Sendable {
        /// Only the newest waits to be shown, so a busy main thread drops frames and piles up none.
        let frame = Mutex<VideoFrame?>(nil)
        /// The number of the latest seek that was asked for, and of the one that the pipeline is carrying out. What it tells
        /// while they differ is out of date.
        let wantedSeek = Atomic(0), begunSeek = Atomic(0)
        let lastFrameTime = Mutex(-TimeInterval.infinity)
    }

    let source: MediaSource
    private(set) var levels: [AudioLevel] = []
    var onEvent: (PlaybackEvent) -> Void = { _ in }

    /// Commands may wait for a device or a server, so they take their turns here.
    private let commands = DispatchQueue(label: "fingertip.playback")
    private let shared = Shared()
    /// What the pipeline was last told.
    private var segment = Segment(Course(), speed: 1)
    /// Set during a seek, and at the end.
    private var knownPosition: TimeInterval?

    private var isStarved = false

    init(_ source: MediaSource) {
        self.source = source
        source.pipeline.listen { [weak self, shared] event in
            let turn = shared.begunSeek.load(ordering: .relaxed)
            DispatchQueue.main.async { [weak self] in
                self?.handle(event, isCurrent: turn == shared.wantedSeek.load(ordering: .relaxed))
            }
        }
        source.onFrame { [weak self, shared] frame in
            let hasRepeated = shared.lastFrameTime.withLock { exchange(&$0, with: frame.time) } > frame.time
            guard shared.frame.withLock({ exchange(&$0, with: frame) }) == nil || hasRepeated else { return }
            DispatchQueue.main.async { [weak self] in
                if let frame = shared.frame.withLock({ $0.take() }) { self?.onEvent(.frame(frame)) }
                if hasRepeated { self?.onEvent(.repeated) }
            }
        }
    }

    var position: TimeInterval { knownPosition ?? source.pipeline.position ?? 0 }
    var lacksDevice: Bool { !source.isAudible && source.info.channelCount > 0 }

    var course = Course() {
        didSet {
            if Segment(course, speed: segment.speed) != segment { seek(to: position) { _ in } }
            if (course.rate > 0) != (oldValue.rate > 0) { updateRunning() }
        }
    }

    var mix = Mix() {
        didSet {
            guard mix != oldValue else { return }
            source.pipeline.set("volume", of: "gain", to: Double(mix.volume).clamped(to: 0...10))
            source.pipeline.set("panorama", of: "pan", to: mix.pan.isNaN ? 0 : Double(mix.pan).clamped(to: -1...1))
            source.pipeline.set("post-messages", of: "meter", to: mix.isMetered)
        }
    }

    func seek(to time: TimeInterval, then: @escaping @MainActor (Bool) -> Void) {
        segment = Segment(course, speed: segment.speed)
        knownPosition = time
        let turn = shared.wantedSeek.add(1, ordering: .relaxed).newValue
        commands.async { [weak self, source, shared, segment] in
            // A finger on a slider asks faster than a video can seek.
            if shared.wantedSeek.load(ordering: .relaxed) == turn {
                shared.begunSeek.store(turn, ordering: .relaxed)
                shared.lastFrameTime.withLock { $0 = -.infinity }
                source.seek(
                    to: time, end: segment.end, speed: segment.speed, isSegment: segment.repeats && source.url.isFileURL
                )
                if let frame = source.restingFrame { shared.frame.withLock { $0 = frame } }
            }
            DispatchQueue.main.async { [weak self] in
                let isLatest = shared.wantedSeek.load(ordering: .relaxed) == turn
                if isLatest { self?.knownPosition = nil }
                if let frame = shared.frame.withLock({ $0.take() }) { self?.onEvent(.frame(frame)) }
                then(isLatest)
            }
        }
    }

    private func updateRunning() {
        commands.async { [source, isRunning = course.rate > 0 && !isStarved] in source.pipeline.setRunning(isRunning) }
    }

    private func handle(_ event: Pipeline.Event, isCurrent: Bool) {
        switch event {
        case .segmentEnded where isCurrent: joinNextRound()
        case .ended where isCurrent:
            // The demuxers cannot join segments of what comes over a network.
            guard course.repeats > 0 else { return finish(with: .ended) }
            course.countRepeat()
            seek(to: course.start) { _ in }
            onEvent(.repeated)
        case .starved(let isStarved) where isStarved != self.isStarved && source.info.duration != nil:
            self.isStarved = isStarved
            updateRunning()
            onEvent(.starved(isStarved))
        case .levels(let levels): self.levels = levels
        case .failed(let error): finish(with: .failed(error.about(source.url)))
        default: break
        }
    }

    /// The demuxer has come to the end, and the sinks have yet to. So a video's repeat is told when its frame shows.
    private func joinNextRound() {
        var next = course
        next.countRepeat()
        segment = Segment(next, speed: segment.speed)
        course = next
        commands.async { [weak self, source, segment, start = course.start] in
            guard !source.join(from: start, to: segment.end, speed: segment.speed, isSegment: segment.repeats) else {
                return
            }
            DispatchQueue.main.async { [weak self] in self?.seek(to: start) { _ in } }
        }
        if source.info.videoSize == nil { onEvent(.repeated) }
    }

    private func finish(with event: PlaybackEvent) {
        knownPosition = course.end ?? source.info.duration ?? position
        course.rate = 0
        onEvent(event)
    }
}

/// The part of a course that it takes a seek to change.
private struct Segment: Equatable {
    let speed: Double
    let end: TimeInterval?
    let repeats: Bool

    /// `speed` stays while the course stands still.
    init(_ course: Course, speed: Double) {
        self.speed = course.rate > 0 ? course.rate : speed
        end = course.end
        repeats = course.repeats > 0
    }
}
