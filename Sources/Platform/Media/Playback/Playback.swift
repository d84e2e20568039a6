import FingertipEnvironment

/// How a sound or a video is to go on.
package struct Course: Equatable, Sendable {
    /// 0 while it stands still.
    package var rate = 0.0
    /// How often it starts again from `start`; `Int.max` for ever.
    package var repeats = 0
    package var start: TimeInterval = 0
    /// Nil for its own end.
    package var end: TimeInterval?

    package init() {}

    mutating func countRepeat() { if repeats != .max { repeats -= 1 } }
}

package struct Mix: Equatable, Sendable {
    package var volume: Float = 1
    /// From -1 at the left to 1.
    package var pan: Float = 0
    package var isMetered = false

    package init() {}
}

package enum PlaybackEvent {
    case frame(VideoFrame)
    case repeated, ended
    /// Whether it is waiting for the network.
    case starved(Bool)
    case failed(MediaError)
}

/// The playing of one source. There are two kinds, as there are two kinds of clock.
///
/// In a window, GStreamer keeps the time and its threads do the work (`LivePlayback`). Under a test screen or in a headless
/// replay nothing is heard, the place follows from the virtual clock, and frames are decoded as they come due
/// (`SteppedPlayback`). Either tells of events on the main thread, and stands still with a rate of 0 once it has ended.
@MainActor
package protocol Playback: AnyObject {
    var source: MediaSource { get }
    var position: TimeInterval { get }
    var course: Course { get set }
    var mix: Mix { get set }
    var levels: [AudioLevel] { get }
    /// Whether its sound is lost for want of a device.
    var lacksDevice: Bool { get }
    var onEvent: (PlaybackEvent) -> Void { get set }

    /// Calls back with false if another seek has come before this one was done.
    func seek(to time: TimeInterval, then: @escaping @MainActor (Bool) -> Void)
}

extension Environment {
    /// Blocks until the source is ready.
    package func openSound(_ url: URL) throws(MediaError) -> any Playback {
        isVirtual
            ? SteppedPlayback(try MediaSource(url, for: .stepping), in: self)
            : LivePlayback(try MediaSource(url, for: .sound))
    }

    /// Calls back later, so that a slow server holds up no touch.
    package func openVideo(_ url: URL, then: @escaping @MainActor (Result<any Playback, MediaError>) -> Void) {
        @Sendable func open(for use: MediaSource.Use) -> Result<MediaSource, MediaError> {
            Result { () throws(MediaError) in try MediaSource(url, for: use) }
        }
        guard isVirtual else {
            return DispatchQueue.global().async {
                let source = open(for: .video)
                DispatchQueue.main.async { then(source.map { LivePlayback($0) }) }
            }
        }
        _ = DelayedAction(after: 0, on: timeline) { [weak self] in
            guard let self else { return }
            then(open(for: .stepping).map { SteppedPlayback($0, in: self) })
        }
    }
}

/// The sounds that have started on a virtual clock, where none is heard.
@MainActor
package final class SoundLog: EnvironmentPart {
    package var names: [String] = []

    package init(in environment: Environment) {}
}
