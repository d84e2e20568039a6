import FingertipGeometry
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

/// Runs any Wayland program in a private Weston, and plays a recording to it as real input.
public final class Drive {
    private struct Interrupted: Error {
        let signal: Int32
    }

    private static let westonPatience = 20.0
    private static let windowPatience = 120.0
    /// A window that has not changed for this long has settled. One that never rests is given the limit.
    private static let quiet = 0.5
    private static let settlingLimit = 3.0

    /// For a program to take up the touchscreen again after a cancel.
    private static let replugging = 0.25
    /// How often it looks for a signal, or for the end of the program.
    private static let glance = 0.02

    private let script: TouchScript
    private let notes: [String]
    private let size: CGSize
    private var player: Player
    private var camera: Camera?
    private var signals = sigset_t()

    /// The screen has the recording's size, unless it is given another.
    public init(recording path: String, devicePath: String?, size: CGSize?) throws {
        let recording = try Recording(path: path, devicePath: devicePath)
        self.size = size ?? CGSize(width: recording.size.width.rounded(), height: recording.size.height.rounded())
        guard Bitmap.canHold(PixelBox(size: self.size, scale: 1)) else {
            throw DriveError("the screen would have over \(Bitmap.pixelLimit) pixels; give a smaller --size")
        }
        script = try TouchScript(reading: recording)
        notes = recording.notes
        player = try Player(script, screen: self.size)
    }

    /// Returns the program's exit status, or 0 if it was still running and ended when it was asked to.
    public func run(_ command: [String], screenshotPath: String?, videoPath: String?) throws -> Int32 {
        camera = try videoPath.map(Camera.init)
        // They wait for us to look, so that there is time to clear up.
        for signal in [SIGINT, SIGTERM, SIGHUP] { sigaddset(&signals, signal) }
        sigprocmask(SIG_BLOCK, &signals, nil)
        ChildProcess.adoptOrphans()
        defer { ChildProcess.killOrphans() }
        let weston = try PrivateWeston(size: size, devices: player.devices, keymap: player.keymap)
        do {
            try wait(in: weston, for: nil, upTo: Self.westonPatience) { weston.isReady }
            guard weston.isReady else { throw DriveError("Weston does not answer: \(weston.lastWords)") }
            let program = try ChildProcess(command, variables: weston.clientVariables)
            defer { withExtendedLifetime(weston) { _ = program.end(within: 1) } }
            try wait(in: weston, for: program, upTo: Self.windowPatience) { weston.lastChange != nil }
            guard weston.lastChange != nil else { return try statusWithoutWindow(of: program, named: command[0]) }
            try settle(weston, program)
            try play(in: weston, for: program)
            try settle(weston, program)
            for note in notes { Program.warn(note) }
            if let screenshotPath {
                guard let png = weston.picture?.bitmap()?.encodedAsPNG() else {
                    throw DriveError("\(screenshotPath): there is no memory for the picture")
                }
                try File.writeWhole(png, to: screenshotPath)
            }
            try camera?.finish(with: scene(in: weston), picture: weston.picture)
            return end(program)
        } catch let interruption as Interrupted {
            return 128 + interruption.signal
        }
    }

    private func scene(in weston: PrivateWeston) -> Camera.Scene {
        Camera.Scene(lastChange: weston.lastChange, fingers: player.fingerPlaces)
    }

    private func end(_ program: ChildProcess) -> Int32 {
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
            MonotonicClock.now > max(start, weston.lastChange ?? 0) + Self.quiet
        }
    }

    private func play(in weston: PrivateWeston, for program: ChildProcess) throws {
        var start = MonotonicClock.now
        var resumption = start
        for entry in script.entries {
            start = max(start, resumption - entry.time)
            try wait(in: weston, for: program, upTo: start + entry.time - MonotonicClock.now) { false }
            try wait(in: weston, for: program, upTo: Self.westonPatience) { weston.takesInput }
            guard program.exitStatus == nil else { return }
            if player.play(entry, on: weston.seat) {
                resumption = MonotonicClock.now + Self.replugging
            }
        }
    }

    /// Ends early if the program does.
    private func wait(
        in weston: PrivateWeston, for program: ChildProcess?, upTo seconds: Double, until isDone: () -> Bool
    ) throws {
        let deadline = MonotonicClock.now + seconds
        while !isDone() {
            try weston.serve(for: min(deadline - MonotonicClock.now, Self.glance))
            camera?.look(at: scene(in: weston), picture: weston.picture)
            var noTime = timespec()
            let signal = sigtimedwait(&signals, nil, &noTime)
            if signal > 0 { throw Interrupted(signal: signal) }
            guard MonotonicClock.now < deadline, program?.exitStatus == nil else { return }
        }
    }
}
