/// Plays a recording in real time, with a ring over each of its fingers.
@MainActor
final class LiveReplay {
    private let replay: Replay
    private let stage: Stage
    private var rings: FingerRings?
    private var lastTime: TimeInterval = 0

    init?(_ configuration: AppConfiguration, stage: Stage) throws(AppError) {
        guard let replay = try Replay(configuration) else { return nil }
        self.replay = replay
        self.stage = stage
    }

    /// When the next entry is due or, after the last, when to stop waiting for animations.
    var nextTime: TimeInterval { replay.nextTime ?? lastTime + Stage.settlingLimit }

    var size: CGSize { replay.recording.size }
    var isOver: Bool { replay.nextTime == nil && (stage.isIdle || stage.timeline.now >= nextTime) }

    func begin() {
        replay.start = stage.timeline.now
        lastTime = stage.timeline.now
        rings = FingerRings(on: stage.screen)
    }

    func end() {
        rings?.hide()
        replay.reportNotes()
    }

    func take(dueBy now: TimeInterval) throws(AppError) -> InputFrame? {
        while let time = replay.nextTime, time <= now {
            lastTime = time
            guard case .input(let frame) = try replay.take(onto: stage.screen.area) else { continue }
            rings?.follow(frame)
            return frame
        }
        return nil
    }

}
