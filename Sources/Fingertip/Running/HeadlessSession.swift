/// Runs an app with no compositor, on a virtual clock, as fast as it can. Equal input gives equal pixels.
@MainActor
final class HeadlessSession: Session {
    private let configuration: AppConfiguration
    private let stage = Stage()
    private let replay: Replay?
    private var loop = EventLoop()
    private let application = UIApplication.shared

    init(_ configuration: AppConfiguration) throws(AppError) {
        self.configuration = configuration
        replay = try Replay(configuration)
        try resize(to: configuration.size ?? replay?.recording.size ?? AppConfiguration.defaultSize)
    }

    func run() throws(AppError) {
        let recorder = try Recorder(path: configuration.recordPath, stage: stage)

        replay?.recording.showProgress()
        application.delegate?.applicationDidBecomeActive(application)
        serveProcess()
        while let time = replay?.nextTime, !application.isQuitting {
            advance(to: time)
            switch try replay?.take(onto: stage.screen.frame) {
            case .input(let frame):
                try recorder?.record(frame)
                stage.screen.dispatcher.dispatch(frame)
            case .resize(let size, _) where configuration.size == nil:
                try resize(to: size)
                try recorder?.recordSize()
            default:
                break
            }
            serveProcess()
        }
        advance(to: stage.timeline.now + Stage.settlingLimit) { stage.isIdle }
        replay?.reportNotes()
        try stage.writeScreenshot(to: configuration.screenshotPath)
    }

    private func advance(to time: TimeInterval, until isDone: () -> Bool = { false }) {
        stage.advanceVirtually(
            to: time, until: { application.isQuitting || isDone() },
            frame: {
                _ = stage.updateLayers()
                serveProcess()
            })
    }

    private func serveProcess() {
        loop.wait(on: nil, timeout: 0)
        loop.serve()
        _ = application.serveForeignTimers?()
    }

    private func resize(to size: CGSize) throws(AppError) {
        let pixels = PixelBox(size: size, scale: configuration.headlessScale)
        guard !pixels.isEmpty, max(pixels.width, pixels.height) <= Bitmap.sideLimit else {
            throw AppError(
                "the picture would be \(pixels.width)×\(pixels.height) pixels; each side must be from 1 to \(Bitmap.sideLimit)"
            )
        }
        stage.screen.resize(surface: size, scale: configuration.headlessScale)
    }
}
