import FingertipGeometry
import FingertipNesting
import FingertipPosix
import Glibc

/// A stock Weston in a folder of its own, nested in a compositor of ours. It ends when the socket to that closes.
final class PrivateWeston {
    /// As good as black. But a window may be all black, and this tells it from no window.
    private static let background: UInt32 = 0xff00_0001

    /// When a window last changed, or nil until there has been one.
    private(set) var lastChange: Double?
    /// Whether it has shown its first frame, and so takes clients.
    private(set) var isReady = false
    private let parent: ParentCompositor
    private let folder: String
    private let process: ChildProcess

    /// A program may end before its picture is asked for.
    private var lastWithWindow: [UInt32]?

    init(size: CGSize, devices: ParentSeat.Devices, keymap: String) throws {
        guard let (ours, theirs) = Descriptor.socketPair() else {
            throw SystemError(failedTo: "make a socket for Weston")
        }
        parent = try ParentCompositor(
            socket: ours, width: Int(size.width), height: Int(size.height), devices: devices, keymap: keymap)
        var template = Array("\(Program.variable("TMPDIR") ?? "/tmp")/fingertip-XXXXXX".utf8CString)
        guard
            let made = template.withUnsafeMutableBufferPointer({
                $0.baseAddress.flatMap(mkdtemp).map { String(cString: $0) }
            })
        else {
            throw SystemError(failedTo: "make a folder for Weston")
        }
        folder = FileSystem.resolving(made)
        do {
            process = try Self.start(in: folder, nestedThrough: theirs)
        } catch {
            FileSystem.removeWithContents(folder)
            throw error.code == ENOENT ? DriveError("Weston is not installed; install the package weston") : error
        }
        parent.screen.didCommit = { [unowned self] painted in if painted > 0 { lookAtScreen() } }
    }

    deinit {
        process.end(within: 2)
        FileSystem.removeWithContents(folder)
    }

    var seat: ParentSeat { parent.seat }

    /// Whether it has read enough of the input so far to be sent more.
    var takesInput: Bool { parent.hasRoom }

    /// What makes a program of any toolkit connect to it.
    var clientVariables: [String: String?] {
        [
            "XDG_RUNTIME_DIR": folder, "WAYLAND_DISPLAY": "wayland-0", "WAYLAND_SOCKET": nil, "DISPLAY": nil,
            "XDG_SESSION_TYPE": "wayland",
            "GDK_BACKEND": "wayland", "QT_QPA_PLATFORM": "wayland", "SDL_VIDEODRIVER": "wayland",
        ]
    }

    /// The last frame that had a window in it.
    var picture: ScreenPicture? {
        lastWithWindow.map {
            ScreenPicture(pixels: $0, width: parent.screen.width, height: parent.screen.height, margin: Self.background)
        }
    }

    /// Serves it, for at most some seconds.
    func serve(for seconds: Double) throws(DriveError) {
        parent.serve(for: seconds)
        guard process.exitStatus == nil else { throw DriveError("Weston has ended: \(lastWords)") }
        if let (width, height) = parent.screen.unfittingSize {
            throw DriveError("Weston has no screen of this size; the nearest is --size \(width)x\(height)")
        }
    }

    var lastWords: String {
        let log = String(decoding: (try? File("\(folder)/log", for: .read).readAll()) ?? [], as: UTF8.self)
        return String(log.split(separator: "\n").last ?? "it left no log")
    }

    private static func start(in folder: String, nestedThrough socket: Descriptor) throws(SystemError) -> ChildProcess {
        let config = "[shell]\nbackground-color=0x\(String(background, radix: 16))\n"
        try File.writeWhole(Array(config.utf8), to: "\(folder)/weston.ini")
        return try ChildProcess(
            [
                "weston", "--backend=wayland-backend.so", "--use-pixman", "--fullscreen", "--shell=kiosk-shell.so",
                "--idle-time=0", "--socket=wayland-0", "--config=\(folder)/weston.ini", "--log=\(folder)/log",
            ],
            variables: [
                "XDG_RUNTIME_DIR": folder, "WAYLAND_SOCKET": "\(socket.rawValue)", "WAYLAND_DISPLAY": nil,
                "WAYLAND_DEBUG": nil,
            ],
            keeping: socket, isQuiet: true)
    }

    private func lookAtScreen() {
        if parent.screen.pixels.allSatisfy({ $0 == Self.background }) {
            isReady = true
        } else if isReady {
            lastWithWindow = parent.screen.pixels
            lastChange = MonotonicClock.now
        }
    }
}
