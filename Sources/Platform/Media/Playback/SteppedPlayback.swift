import FingertipEnvironment

/// Plays on a virtual clock, where equal times give equal pictures.
@MainActor
final class SteppedPlayback: Playback {
    let source: MediaSource
    var mix = Mix()
    let levels: [AudioLevel] = []
    let lacksDevice = false
    var onEvent: (PlaybackEvent) -> Void = { _ in }

    private let timeline: Timeline
    private let log: SoundLog
    /// Where it was when its course last changed.
    private var anchor: (position: TimeInterval, time: TimeInterval, rate: Double) = (0, 0, 0)
    /// Decoded, but not yet due.
    private var upcoming: VideoFrame?
    private var nextStep: DelayedAction?

    init(_ source: MediaSource, in environment: Environment) {
        self.source = source

        timeline = environment.timeline
        log = environment.part(SoundLog.self)
    }

    var position: TimeInterval { min(end, anchor.position + anchor.rate * (timeline.now - anchor.time)) }

    var course = Course() {
        didSet {
            if oldValue.rate == 0, course.rate > 0 { noteSound() }
            proceed(from: position)
        }
    }

    func seek(to time: TimeInterval, then: @escaping @MainActor (Bool) -> Void) {
        jump(to: time)
        if time == 0, course.rate > 0 { noteSound() }
        _ = DelayedAction(after: 0, on: timeline) { then(true) }
    }

    private var end: TimeInterval { course.end ?? source.info.duration ?? .infinity }

    private func noteSound() {
        if source.info.channelCount > 0, mix.volume > 0 { log.names.append(source.url.lastPathComponent) }
    }

    private func jump(to time: TimeInterval) {
        if source.info.videoSize != nil {
            source.pipeline.setRunning(false)
            source.seek(to: time)
            upcoming = nil
            source.restingFrame.map { onEvent(.frame($0)) }
        }
        proceed(from: time)
    }

    private func proceed(from position: TimeInterval) {
        anchor = (position, timeline.now, course.rate)
        nextStep.take()?.cancel()
        guard course.rate > 0 else { return }
        if source.info.videoSize != nil, upcoming == nil {
            source.pipeline.setRunning(true)
            upcoming = source.nextFrame()
        }
        let due = min(end, upcoming?.time ?? .infinity)
        nextStep = DelayedAction(after: (due - position) / course.rate, on: timeline) { [weak self] in
            self?.step(to: due)
        }
    }

    private func step(to time: TimeInterval) {
        if let failure = source.pipeline.failure {
            course.rate = 0
            onEvent(.failed(failure.about(source.url)))
        } else if time < end {
            let frame = upcoming.take()
            proceed(from: position)
            frame.map { onEvent(.frame($0)) }
        } else if course.repeats > 0, end - course.start >= 0.001 {
            course.countRepeat()
            jump(to: course.start)
            onEvent(.repeated)
        } else {
            anchor = (end, timeline.now, 0)
            course.rate = 0
            onEvent(.ended)
        }
    }
}
