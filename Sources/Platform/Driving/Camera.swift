import Dispatch
import FingertipGeometry
import FingertipPosix
import FingertipRaster

/// Films a program that runs in real time. Frames are encoded on another thread, and skipped while that is busy, so
/// that the input keeps its pace.
final class Camera {
    /// What a frame shows.
    struct Scene: Equatable {
        let lastChange: Double?
        let fingers: [CGPoint]
    }

    /// Only the holder of `isIdle` uses it.
    private let film: Film
    private let isIdle = DispatchSemaphore(value: 1)
    private let path: String
    private var filmed: Scene?

    init(path: String) throws {
        self.path = path
        film = try Film()
    }

    /// Takes a frame if the scene is new and there is room for one.
    func look(at scene: Scene, picture: ScreenPicture?) {
        guard scene != filmed, let picture, isIdle.wait(timeout: .now()) == .success else { return }
        let time = MonotonicClock.now
        guard film.wait(at: time) <= 0 else {
            isIdle.signal()
            return
        }
        filmed = scene
        nonisolated(unsafe) let film = film
        DispatchQueue.global().async { [isIdle] in
            if let bitmap = picture.bitmap(withRingsAt: scene.fingers) { film.add(bitmap, at: time) }
            isIdle.signal()
        }
    }

    func finish(with scene: Scene, picture: ScreenPicture?) throws {
        isIdle.wait()
        defer { isIdle.signal() }
        if scene != filmed, let bitmap = picture?.bitmap(withRingsAt: scene.fingers) {
            film.add(bitmap, at: MonotonicClock.now)
        }
        try film.finish(as: path)
    }
}
