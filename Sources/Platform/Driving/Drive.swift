import FingertipGeometry
import FingertipInput
import FingertipPosix
import FingertipRaster
import FingertipRecordings
import Glibc

// This module is public so that the command can use it. No product exports it.

/// Why a program could not be driven.
public struct DriveError: Error, CustomStringConvertible {
    /// The cause.
    public let description: String

    init(_ description: String) { self.description = description }
}

/// Runs any Wayland program in a private Weston, and plays a recording to it as real touches.
public final class Drive {
    private struct Interrupted: Error {
        let signal: Int32
    }

    private static let windowPatience = 120.0
    /// A window that has not changed for this long has settled. One that never rests is given the limit.
    private static let quiet = 0.5
    private static let settlingLimit = 3.0

    private let recording: Recording
    private let size: CGSize
    private var signals = sigset_t()
    /// The finger that stands for each contact.
    private var fingers: [Contact: Int] = [:]

    /// The screen has the recording's size, unless it is given another.
    public init(recording path: String, devicePath: String?, size: CGSize?) throws {
        recording = try Recording(path: path, devicePath: devicePath)
        self.size = size ?? CGSize(width: recording.size.width.rounded(), height: recording.size.height.rounded())
        guard Bitmap.canHold(PixelBox(size: self.size, scale: 1)) else {
            throw DriveError("the screen would have over \(Bitmap.pixelLimit) pixels; give a smaller --size")
        }
    }

    /// Returns the program's exit status, or 0 if it was still running and ended when it was asked to.
    public func run(_ command: [String], screenshotPath: String?) throws -> Int32 {
        // They wait for us to look, so that there is time to clear up.
        for signal in [SIGINT, SIGTERM, SIGHUP] { sigaddset(&signals, signal) }
        sigprocmask(SIG_BLOCK, &signals, nil)
        ChildProcess.adoptOrphans()
        defer { ChildProcess.killOrphans() }
        let weston = try PrivateWeston(size: size)
        _ = try weston.ask("ping")
        let program = try ChildProcess(command, variables: weston.clientVariables)
        defer { withExtendedLifetime(weston) { _ = program.end(within: 1) } }
        do {
            try wait(in: weston, for: program, upTo: Self.windowPatience) { weston.lastCommit != nil }
            guard weston.lastCommit != nil else { return try statusWithoutWindow(of: program, named: command[0]) }
            try settle(weston, program)
            try play(in: weston, for: program)
            try settle(weston, program)
        } catch let interruption as Interrupted {
            return 128 + interruption.signal
        }
        for note in recording.notes { Program.warn(note) }
        if let screenshotPath {
            guard let png = try weston.screenshot()?.encodedAsPNG() else {
                throw DriveError("\(screenshotPath): the window was never on the screen")
            }
            try File.writeWhole(png, to: screenshotPath)
        }
        if let status = program.exitStatus { return status }
        let status = program.end(within: 5)
        return status == 128 + SIGTERM ? 0 : status
    }

    private func statusWithoutWindow(of program: ChildProcess, named name: String) throws -> Int32 {
        guard let status = program.exitStatus else {
            throw DriveError("\(name) showed no window within \(Int(Self.windowPatience)) s")
        }
        guard status != 0 else { throw DriveError("\(name) ended without showing a window") }
        return status
    }

    private func settle(_ weston: PrivateWeston, _ program: ChildProcess) throws {
        let start = MonotonicClock.now
        try wait(in: weston, for: program, upTo: Self.settlingLimit) {
            MonotonicClock.now > max(start, weston.lastCommit ?? 0) + Self.quiet
        }
    }

    private func play(in weston: PrivateWeston, for program: ChildProcess) throws {
        let start = MonotonicClock.now
        var recordedSize = recording.size
        while program.exitStatus == nil, let entry = try recording.next() {
            try wait(in: weston, for: program, upTo: start + entry.time - MonotonicClock.now) { false }
            switch entry {
            case .resize(let newSize, _): recordedSize = newSize
            case .input(let frame):
                if frame.key != nil || frame.edit != nil {
                    Program.warn("the recording has keys, which drive leaves out")
                }
                let stretch = CGAffineTransform(
                    scaleX: size.width / recordedSize.width, y: size.height / recordedSize.height)
                let commands = frame.changes.filter { $0.contact.role == .touch }.compactMap {
                    command(for: $0, through: stretch)
                }
                if !commands.isEmpty { weston.send(commands + ["frame"]) }
            }
        }
    }

    private func command(for change: ContactChange, through stretch: CGAffineTransform) -> String? {
        if change.phase == .began { fingers[change.contact] = (0...).first { !fingers.values.contains($0) } }
        guard let finger = fingers[change.contact] else { return nil }
        let place = change.sample.location.applying(stretch)
        // In the 256ths that Wayland counts in.
        let words =
            "\(finger) \(Int(256 * place.x.clamped(to: 0...size.width - 0.01))) \(Int(256 * place.y.clamped(to: 0...size.height - 0.01)))"
        switch change.phase {
        case .began: return "down \(words)"
        case .moved: return "move \(words)"
        case .ended:
            fingers[change.contact] = nil
            return "up \(finger)"
        case .cancelled:
            // Wayland can only cancel all.
            fingers = [:]
            return "cancel"
        }
    }

    /// Ends early if the program does.
    private func wait(
        in weston: PrivateWeston, for program: ChildProcess, upTo seconds: Double, until isDone: () -> Bool
    ) throws {
        let deadline = MonotonicClock.now + seconds
        repeat {
            try weston.listen(for: deadline - MonotonicClock.now)
            var noTime = timespec()
            let signal = sigtimedwait(&signals, nil, &noTime)
            if signal > 0 { throw Interrupted(signal: signal) }
        } while MonotonicClock.now < deadline && program.exitStatus == nil && !isDone()
    }
}
