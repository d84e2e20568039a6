import FingertipGeometry
import FingertipInput

/// A reader of one format.
protocol RecordingSource: AnyObject {
    var deviceName: String? { get }
    var size: CGSize { get }
    /// If not, `size` is a guess.
    var knowsScreen: Bool { get }

    /// What is wrong with the device's events themselves, as far as they have been read.
    var faults: [Fault] { get }
    /// Reads on a little, adding to `output`, and returns false at the end.
    func read(into output: inout RecordingOutput) throws(RecordingError) -> Bool
}

extension RecordingSource {
    var knowsScreen: Bool { true }
    var faults: [Fault] { [] }
}

/// What a source has read that has not been handed out yet.
struct RecordingOutput {
    var frames = FrameAssembler()
    var entries: [Recording.Entry] = []
    /// What the user should know about how the file was read.
    var notes: [String] = []
    /// The latest contacts that the device took back as palms.
    var lastPalms: [Contact] = []

    /// Closes the frame. It is handed out at once, so that it is not coalesced with the next.
    mutating func endFrame() { entries += frames.takeFrames().map(Recording.Entry.input) }

    mutating func note(_ note: String) { if !notes.contains(note) { notes.append(note) } }
}

/// A file of touches, read as a stream. Times are seconds from its start, and places are points within `size`.
package final class Recording {
    package enum Entry: Equatable {
        case input(InputFrame)
        /// The window that the touches were made in took another size.
        case resize(CGSize, time: TimeInterval)

        package var time: TimeInterval {
            switch self {
            case .input(let frame): frame.time
            case .resize(_, let time): time
            }
        }
    }

    /// A year; even then a time is exact to well under a microsecond.
    static let durations: ClosedRange<TimeInterval> = 0...31_536_000
    package static let sides: ClosedRange<CGFloat> = 1...16384

    private let lines: LineReader
    private let source: any RecordingSource
    private var output = RecordingOutput()
    private var isAtEnd = false

    private var hasTouches = false
    private var progress: TerminalProgress?

    /// Opens a recording in any format. `devicePath` names an evemu description of the device that made it.
    package init(path: String, devicePath: String? = nil) throws(RecordingError) {
        lines = try LineReader(path: path)
        let format = try RecordingFormat(detectingIn: lines)
        switch format {
        case .trace: source = try TraceReader(lines)
        case .debugEvents: source = try DebugEventsReader(lines)
        case .waylandDebug: source = try WaylandLogReader(lines, output: &output)
        case .evemu, .evtest, .libinput, .eventLog:
            source = try EvdevReader(lines, described: devicePath.map(Self.device(describedAt:)), output: &output) {
                lines throws(RecordingError) in try Self.stream(of: format, from: lines)
            }
        }
        if devicePath != nil, !(source is EvdevReader) {
            output.note(
                "\(format == .trace ? "a trace" : "this log") gives its own size, so the device description is not used"
            )
        }
    }

    private static func stream(of format: RecordingFormat, from lines: LineReader) throws(RecordingError)
        -> any EvdevStream
    {
        switch format {
        case .evtest: try EvtestStream(lines)
        case .libinput: try LibinputStream(lines)
        case .eventLog: try EventLogStream(lines)
        default: try EvemuStream(lines)
        }
    }

    private static func device(describedAt path: String) throws(RecordingError) -> EvdevDevice {
        let lines = try LineReader(path: path)
        let format = try RecordingFormat(detectingIn: lines)
        guard format == .evemu || format == .evtest, case let device = try Self.stream(of: format, from: lines).device,
            device.surface != nil
        else {
            throw RecordingError(
                path: path, "it is not evemu's description of a touchscreen: it has no 'A:' lines for x and y")
        }
        return device
    }

    package var deviceName: String? { source.deviceName }
    /// The size at the start.
    package var size: CGSize { source.size }
    var knowsScreen: Bool { source.knowsScreen }
    var deviceFaults: [Fault] { source.faults }

    func isPalm(_ contact: Contact) -> Bool { output.lastPalms.contains(contact) }

    package var notes: [String] {
        output.notes + (isAtEnd && !hasTouches ? ["there are no touches in this recording"] : [])
    }

    /// For reading as fast as possible: shows on a terminal how far that has come, if it takes a while.
    package func showProgress() { progress = TerminalProgress() }

    package func next() throws(RecordingError) -> Entry? {
        if let progress, let fraction = lines.fractionRead { progress.show(fraction) }
        while output.entries.isEmpty, !isAtEnd {
            do {
                isAtEnd = try !source.read(into: &output)
            } catch  where error.isIncompleteLine && lines.isUnterminated {
                output.note("line \(lines.number), the last, is cut short and was left out")
                isAtEnd = true
            }
            if isAtEnd {
                output.endFrame()
                progress = nil
            }
        }
        guard !output.entries.isEmpty else { return nil }
        if !hasTouches, case .input(let frame) = output.entries.first {
            hasTouches = frame.changes.contains { $0.contact.role == .touch }
        }
        return output.entries.removeFirst()
    }
}
