import FingertipMedia
import FingertipPosix

/// A sound that stands ready at its start, and goes back there when it has ended.
@MainActor
final class Sound {
    let playback: any Playback
    /// How often it is repeated each time that it is played.
    var repeats = 0 { didSet { playback.course.repeats = repeats } }
    var speed = 1.0 { didSet { if isPlaying { playback.course.rate = speed } } }
    /// Given whether it was heard to its end, and what went wrong.
    var didEnd: (Bool, AVError?) -> Void = { _, _ in }

    private var fade: DelayedAction?
    /// Holds the bytes of a sound that has no file of its own.
    private var memory: File?

    /// Apps rarely report what they catch here, so a failure also warns.
    init(_ url: URL) throws(AVError) {
        do {
            playback = try Environment.current.openSound(url)
        } catch {
            Program.warnOnce("\(error)")
            throw AVError(error)
        }
        playback.onEvent = { [weak self] in self?.handle($0) }
    }

    convenience init(_ data: Data) throws {
        let file = try File.scratch()
        try file.write(Array(data))
        try self.init(URL(filePath: file.path))
        memory = file
    }

    var isPlaying: Bool { playback.course.rate > 0 }

    /// With no device it runs its time in silence, so that whatever waits for its end goes on.
    @discardableResult
    func play() -> Bool {
        playback.course.rate = speed
        playback.warnIfUnheard()
        return !playback.lacksDevice
    }

    func pause() { playback.course.rate = 0 }

    func setVolume(_ volume: Float, over duration: TimeInterval) {
        fade.take()?.cancel()
        let step = 0.02
        guard duration > step else {
            playback.mix.volume = volume
            return
        }
        fade = DelayedAction(after: step) { [weak self] in
            guard let self else { return }
            playback.mix.volume += (volume - playback.mix.volume) * Float(step / duration)
            setVolume(volume, over: duration - step)
        }
    }

    private func handle(_ event: PlaybackEvent) {
        switch event {
        case .ended:
            playback.course.repeats = repeats
            playback.seek(to: 0) { _ in }
            didEnd(!playback.lacksDevice, nil)
        case .failed(let error): didEnd(false, AVError(error))
        default: break
        }
    }
}

extension Playback {
    func warnIfUnheard() {
        if lacksDevice, mix.volume > 0 { Program.warnOnce("there is no sound device, so the app is silent") }
    }
}

/// iOS lets any thread play a sound, and our clocks belong to the main one.
@discardableResult
func waitingForMain<Value>(_ body: @MainActor () throws -> Value) rethrows -> Value {
    if MainThread.isCurrent { return try MainActor.assumeIsolated { Held(try body()) }.value }
    return try DispatchQueue.main.sync { try MainActor.assumeIsolated { Held(try body()) } }.value
}
