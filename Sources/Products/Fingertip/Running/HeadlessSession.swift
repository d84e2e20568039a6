import FingertipPosix

/// Runs an app with no compositor, on a virtual clock, as fast as it can. Equal input gives equal pixels.
@MainActor
final class HeadlessSession: Session {
    /// Foundation's timers keep real time. Once all else is over, those that come due within this long are waited for.
    private static let timerPatience: TimeInterval = 2

    private let configuration: AppConfiguration
    private let application = UIApplication.shared
    private let foundation = FoundationSource(patience: 0)
    private let loop: EventLoop
    private let stage = Stage()
    private let replay: Replay?
    private var recorder: Recorder?
    private let video: VideoRecorder?

    var recordingFailure: AppError? { recorder?.failure }

    init(_ configuration: AppConfiguration) throws(AppError) {
        self.configuration = configuration
        loop = EventLoop(for: application, foundation: foundation)
        replay = try Replay(configuration)
        video = try VideoRecorder(path: configuration.videoPath, stage: stage)
        try stage.startDebuggingIfAsked()
        stage.typing.policy = configuration.onScreenKeyboard
        stage.screen.phoneSize = configuration.phoneSize
        try resize(
            to: configuration.size ?? replay?.recording.size ?? configuration.phoneSize ?? AppConfiguration.defaultSize)
    }

    func adopt(_ style: UIUserInterfaceStyle) { stage.screen.style = style }

    func run() throws(AppError) {
        recorder = try Recorder(path: configuration.recordPath, stage: stage)
        replay?.recording.showProgress()
        let rings = video.map { _ in FingerRings(on: stage.screen) }
        application.setActive(true)
        serveProcess()
        while let time = replay?.nextTime, !application.isQuitting {
            advance(to: time)
            switch try replay?.take(onto: stage.screen.area) {
            case .input(let frame):
                recorder?.record(frame)
                rings?.follow(frame)
                stage.screen.dispatcher.dispatch(frame)
            case .resize(let size, _) where configuration.size == nil:
                try resize(to: size)
                recorder?.recordSize()
            default:
                break
            }
            serveProcess()
        }
        advance(to: stage.timeline.now + Stage.settlingLimit) { stage.isIdle }
        waitForFoundationTimers()
        try video?.finish()
        rings?.hide()
        replay?.reportNotes()
        try stage.writeScreenshot(to: configuration.screenshotPath)
        try stage.writeInspection(to: configuration.inspectionPath)
    }

    private func advance(to time: TimeInterval, until isDone: () -> Bool = { false }) {
        stage.advanceVirtually(
            to: time, until: { application.isQuitting || isDone() },
            frame: {
                stage.drawFrame { damage in
                    guard !damage.isEmpty else { return }
                    video?.screenDidChange()
                    stage.frameLog?.endTurn(painting: damage.area)
                }
                serveProcess()
            })
    }

    private func waitForFoundationTimers() {
        guard let foundation else { return }
        let limit = MonotonicClock.now + Self.timerPatience
        let virtualLimit = stage.timeline.now + Stage.settlingLimit
        while !application.isQuitting, foundation.nextTimerDeadline <= limit, MonotonicClock.now <= limit {
            serveProcess(until: foundation.nextTimerDeadline)
            advance(to: virtualLimit) { stage.isIdle }
        }
    }

    /// None of the sources that a headless app has can fail.
    private func serveProcess(until deadline: TimeInterval = 0) { try? loop.turn(until: deadline) }

    private func resize(to size: CGSize) throws(AppError) {
        let pixels = PixelBox(size: size, scale: configuration.headlessScale)
        guard !pixels.isEmpty, max(pixels.width, pixels.height) <= Bitmap.sideLimit else {
            throw AppError(
                "the picture would be \(pixels.width)×\(pixels.height) pixels; each side must be from 1 to \(Bitmap.sideLimit)"
            )
        }
        guard configuration.screenshotPath == nil || Bitmap.canHold(pixels) else {
            throw AppError(
                "the picture would be \(pixels.width)×\(pixels.height) pixels; the limit is \(Bitmap.pixelLimit) in all"
            )
        }
        stage.screen.resize(surface: size, scale: configuration.headlessScale)
    }
}
