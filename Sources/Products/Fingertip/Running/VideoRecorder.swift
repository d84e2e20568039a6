/// Films the screen for a GIF.
@MainActor
final class VideoRecorder {

    private let path: String
    private let stage: Stage
    private let film: Film
    private var pending: DelayedAction?

    init?(path: String?, stage: Stage) throws(AppError) {
        guard let path else { return nil }
        self.path = path
        self.stage = stage
        film = try orAppError(Film.init)
    }

    /// Call it when the screen has changed.
    func screenDidChange() {
        guard pending == nil else { return }
        let wait = film.wait(at: stage.timeline.now)
        guard wait > 0 else { return capture() }
        pending = DelayedAction(after: wait, on: stage.timeline) { [weak self] in self?.capture() }
    }

    func finish() throws(AppError) {
        capture()
        guard !film.isEmpty else {
            throw AppError("\(path): the video has too many pixels; the limit is \(Bitmap.pixelLimit)")
        }
        try orAppError { try film.finish(as: path) }
    }

    private func capture() {
        pending.take()?.cancel()
        // A key that lights up tells as much as the touch on it.
        guard film.isEmpty || !stage.typing.isSecret, let picture = stage.publicPicture() else { return }
        film.add(picture, at: stage.timeline.now)
    }
}
