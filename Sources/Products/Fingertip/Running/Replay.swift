import FingertipPosix
import FingertipRecordings

/// A recording on its way into a screen.
@MainActor
package final class Replay {
    package let recording: Recording
    /// The time on the stage at which the recording starts.
    package var start: TimeInterval = 0
    private let path: String
    private var size: CGSize
    private var upcoming: Recording.Entry?

    package init(path: String, devicePath: String? = nil) throws(AppError) {
        recording = try orAppError { try Recording(path: path, devicePath: devicePath) }
        self.path = path
        size = recording.size
        upcoming = try orAppError(recording.next)
    }

    /// Returns nil if the configuration names no recording.
    convenience init?(_ configuration: AppConfiguration) throws(AppError) {
        guard let path = configuration.replayPath else { return nil }
        try self.init(path: path, devicePath: configuration.devicePath)
    }

    /// When the next entry is due, or nil at the end.
    package var nextTime: TimeInterval? { upcoming.map { start + $0.time } }

    /// Returns the next entry, with input stretched onto `area` and moved onto the stage's clock.
    package func take(onto area: CGRect) throws(AppError) -> Recording.Entry? {
        let entry = upcoming
        upcoming = try orAppError(recording.next)
        guard case .input(let frame) = entry else {
            if case .resize(let newSize, _) = entry { size = newSize }
            return entry
        }
        let stretch = CGAffineTransform(mapping: CGRect(origin: .zero, size: size), onto: area)
        return .input(frame.applying(stretch, delay: start).withForeignIDs)
    }

    func reportNotes() { for note in recording.notes { Program.warn("\(path): \(note)") } }
}
