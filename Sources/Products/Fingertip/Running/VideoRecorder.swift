/// Films the screen for a GIF.
@MainActor
final class VideoRecorder {
    /// In hundredths of a second, as a GIF counts: between frames, the longest pause, and the last frame.
    private static let interval = 4
    private static let longestPause = 300
    private static let ending = 150

    private let path: String
    private let stage: Stage
    private let writer: GIFWriter
    /// A frame is written once it is known how long it lasts.
    private var held: (picture: Bitmap, tick: Int)?
    private var pending: DelayedAction?

    init?(path: String?, stage: Stage) throws(AppError) {
        guard let path else { return nil }
        self.path = path
        self.stage = stage
        writer = try orAppError(GIFWriter.init)
    }

    /// Call it when the screen has changed.
    func screenDidChange() {
        guard pending == nil else { return }
        let wait = held.map { Double($0.tick + Self.interval - tick) / 100 } ?? 0
        guard wait > 0 else { return capture() }
        pending = DelayedAction(after: wait, on: stage.timeline) { [weak self] in self?.capture() }
    }

    func finish() throws(AppError) {
        capture()
        guard let held else {
            throw AppError("\(path): the video has too many pixels; the limit is \(Bitmap.pixelLimit)")
        }
        writer.add(held.picture, lasting: Self.ending)
        try orAppError { try writer.finish(as: path) }
    }

    private var tick: Int { Int((stage.timeline.now * 100).rounded()) }

    private func capture() {
        pending.take()?.cancel()
        // A key that lights up tells as much as the touch on it.
        guard held == nil || !stage.typing.isSecret, let picture = stage.publicPicture() else { return }
        if let held { writer.add(held.picture, lasting: max(Self.interval, min(tick - held.tick, Self.longestPause))) }
        held = (picture, tick)
    }
}
