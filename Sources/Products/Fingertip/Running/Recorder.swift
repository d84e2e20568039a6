import FingertipPosix
import FingertipRecordings

/// Writes what reaches a screen to a trace, in the screen's coordinates and counting from now.
@MainActor
final class Recorder {
    /// Set once writing has failed. The app goes on without its recording.
    private(set) var failure: AppError?

    private let writer: TraceWriter
    private let stage: Stage
    private let start: TimeInterval
    private var size: CGSize
    private var clockOffset: TimeInterval = 0
    private var secrets = SecretFilter()

    init?(path: String?, stage: Stage) throws(AppError) {
        guard let path else { return nil }
        self.stage = stage
        start = stage.timeline.now
        size = Self.size(of: stage.screen)
        writer = try orAppError { try TraceWriter(path: path) }
        write { try writer.writeHeader(size: size) }
    }

    /// Call it when the timeline has reached the frame, and before that is dispatched.
    func record(_ frame: InputFrame) {
        let frame = secrets.publicPart(of: frame, for: stage.screen.dispatcher)
        let area = stage.screen.area
        let now = stage.timeline.now
        // A device's clock is nearly always ours, but may start anywhere.
        if abs(frame.time + clockOffset - now) > 60 { clockOffset = now - frame.time }
        let toScreen = CGAffineTransform(scaleX: 1 / stage.screen.ownZoom, y: 1 / stage.screen.ownZoom).translatedBy(
            x: -area.minX, y: -area.minY)
        write { try writer.write(.input(frame.applying(toScreen, delay: clockOffset - start))) }
    }

    func recordSize() {
        guard size != Self.size(of: stage.screen) else { return }
        size = Self.size(of: stage.screen)
        write { try writer.write(.resize(size, time: stage.timeline.now - start)) }
    }

    private static func size(of screen: UIScreen) -> CGSize {
        CGSize(width: screen.area.width / screen.ownZoom, height: screen.area.height / screen.ownZoom)
    }

    private func write(_ step: () throws -> Void) {
        guard failure == nil else { return }
        do {
            try step()
        } catch {
            let failure = AppError("\(error); the recording ends here")
            self.failure = failure
            Program.warn(failure.description)
        }
    }
}
