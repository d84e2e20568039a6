import CFingertipProcess
import FingertipGeometry
import FingertipPosix
import FingertipRaster
import Glibc

/// A headless Weston in a folder of its own, with our module as its touchscreen. It ends when the socket to that closes.
final class PrivateWeston {
    private static let moduleName = "fingertip-touchscreen.so"

    /// When a window last changed, or nil until there has been one.
    private(set) var lastCommit: Double?
    private let folder: String
    private let socket: Descriptor
    private let process: ChildProcess
    private var heard: [UInt8] = []
    private var answers: [String] = []

    init(size: CGSize) throws {
        let module = try Self.findModule()
        var ends: [Int32] = [-1, -1]
        var template = Array("\(Program.variable("TMPDIR") ?? "/tmp")/fingertip-XXXXXX".utf8CString)
        guard socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends) == 0,
            let ours = Descriptor(owning: ends[0]),
            let theirs = Descriptor(owning: ends[1]), let folder = mkdtemp(&template).map({ String(cString: $0) })
        else { throw SystemError(failedTo: "make a folder for Weston") }
        self.folder = folder
        socket = ours
        let options = [
            "--backend=headless-backend.so", "--use-pixman", "--shell=kiosk-shell.so", "--no-config", "--idle-time=0",
            "--socket=wayland-0",
        ]
        do {
            process = try ChildProcess(
                [
                    "weston", "--width=\(Int(size.width))", "--height=\(Int(size.height))", "--modules=\(module)",
                    "--log=\(folder)/log",
                ] + options,
                variables: [
                    "XDG_RUNTIME_DIR": folder, "FINGERTIP_DRIVER_FD": "\(theirs.rawValue)", "WAYLAND_DISPLAY": nil,
                    "WAYLAND_SOCKET": nil, "WAYLAND_DEBUG": nil,
                ],
                keeping: theirs, isQuiet: true)
        } catch {
            rmdir(folder)
            throw error.code == ENOENT ? DriveError("Weston is not installed; install the package weston") : error
        }
    }

    deinit {
        process.end(within: 2)
        FileSystem.removeWithContents(folder)
    }

    /// What makes a program of any toolkit connect to it.
    var clientVariables: [String: String?] {
        [
            "XDG_RUNTIME_DIR": folder, "WAYLAND_DISPLAY": "wayland-0", "WAYLAND_SOCKET": nil, "DISPLAY": nil,
            "XDG_SESSION_TYPE": "wayland",
            "GDK_BACKEND": "wayland", "QT_QPA_PLATFORM": "wayland", "SDL_VIDEODRIVER": "wayland",
        ]
    }

    func send(_ commands: [String]) {
        var bytes = ArraySlice(commands.flatMap { "\($0)\n".utf8 })
        while !bytes.isEmpty,
            case let count = bytes.withUnsafeBytes({
                Glibc.send(socket.rawValue, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL))
            }), count > 0
        {
            bytes = bytes.dropFirst(count)
        }
    }

    /// Takes in what it says, for at most some seconds.
    func listen(for seconds: Double) throws {
        var request = pollfd(fd: socket.rawValue, events: Int16(POLLIN), revents: 0)
        var timeout = timespec(tv_sec: 0, tv_nsec: Int(seconds.clamped(to: 0...0.02) * 1e9))
        guard ppoll(&request, 1, &timeout, nil) > 0 else { return }
        var chunk = [UInt8](repeating: 0, count: 4096)
        let count = read(socket.rawValue, &chunk, chunk.count)
        guard count > 0 else { throw DriveError("Weston has ended: \(lastWords)") }
        heard += chunk[..<count]
        while let end = heard.firstIndex(of: UInt8(ascii: "\n")) {
            let line = String(decoding: heard[..<end], as: UTF8.self)
            heard.removeSubrange(...end)
            if line == "commit" { lastCommit = MonotonicClock.now } else { answers.append(line) }
        }
    }

    func ask(_ question: String) throws -> String {
        let deadline = MonotonicClock.now + 20
        send([question])
        while answers.isEmpty {
            guard MonotonicClock.now < deadline, process.exitStatus == nil else {
                throw DriveError("Weston does not answer: \(lastWords)")
            }
            try listen(for: 1)
        }
        return answers.removeFirst()
    }

    /// The last frame that had a window in it.
    func screenshot() throws -> Bitmap? {
        let sides = try ask("save \(folder)/frame").split(separator: " ").compactMap { Int($0) }
        guard sides.count == 2 else { return nil }
        return try File("\(folder)/frame", for: .read).readAll().withUnsafeBytes { bytes in
            guard bytes.count == 4 * sides[0] * sides[1] else { return nil }
            return Bitmap.making(PixelBox(width: sides[0], height: sides[1]), isOpaque: true) {
                bytes.loadUnaligned(fromByteOffset: 4 * ($1 * sides[0] + $0), as: Pixel.self)
            }
        }
    }

    private var lastWords: String {
        let log = String(decoding: (try? File("\(folder)/log", for: .read).readAll()) ?? [], as: UTF8.self)
        return String(log.split(separator: "\n").last ?? "it left no log")
    }

    private static func findModule() throws(DriveError) -> String {
        let folder = FileSystem.folder(of: FileSystem.resolving("/proc/self/exe"))
        guard
            let path = ["\(folder)/\(moduleName)", "\(FileSystem.folder(of: folder))/lib/fingertip/\(moduleName)"]
                .first(where: FileSystem.exists)
        else {
            throw DriveError(
                "\(moduleName) is missing; install the packages weston and libweston-10-dev, and then build with scripts/build"
            )
        }
        return path
    }
}
