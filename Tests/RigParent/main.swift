// The parent compositor of `fingertip drive`, taking its input from scripts/rig/weston.py, which lists the commands.
//   FingertipRigParent SOCKET-DESCRIPTOR WIDTH HEIGHT

import FingertipGeometry
import FingertipNesting
import FingertipPosix
import Glibc

final class RigParent {
    private let parent: ParentCompositor
    private var scannedRow: Int?
    private var lastFingerX: CGFloat = 0

    init(socket: Descriptor, width: Int, height: Int) throws {
        parent = try ParentCompositor(
            socket: socket, width: width, height: height, devices: [.touchscreen, .mouse, .keyboard],
            keymap: ParentSeat.keymap())
        parent.screen.didCommit = { [unowned self] in report(painted: $0) }
    }

    func run() throws {
        var heard: [UInt8] = []
        var chunk = [UInt8](repeating: 0, count: 4096)
        while parent.isConnected {
            guard parent.hasRoom else {
                parent.serve(for: 0.001)
                continue
            }
            guard parent.serve(for: 3600, orUntilReadable: STDIN_FILENO) else { continue }
            let count = read(STDIN_FILENO, &chunk, chunk.count)
            guard count > 0 else { return }
            var lines = (heard + chunk[..<count]).split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
            heard = Array(lines.removeLast())
            for line in lines { try obey(String(decoding: line, as: UTF8.self).split(separator: " ")) }
        }
    }

    private func obey(_ words: [Substring]) throws {
        let seat = parent.seat
        let numbers = words.compactMap { Double($0) }
        var place: CGPoint { CGPoint(x: numbers[numbers.count - 2], y: numbers[numbers.count - 1]) }
        switch words[0] {
        case "down": seat.putDown(finger: Int(numbers[0]), at: place)
        case "move":
            lastFingerX = place.x
            seat.move(finger: Int(numbers[0]), to: place)
        case "up": seat.lift(finger: Int(numbers[0]))
        case "frame": seat.endTouchFrame()
        case "cancel": seat.cancelTouches()
        case "unplug": seat.devices.remove(.touchscreen)
        case "plug": seat.devices.insert(.touchscreen)
        case "point": seat.point(at: place)
        case "button": seat.set(button: UInt32(numbers[0]), isDown: numbers[1] != 0)
        case "wheel": seat.turnWheel(by: CGPoint(x: 0, y: numbers[0]))
        case "key": seat.set(key: UInt32(numbers[0]), isDown: numbers[1] != 0)
        case "scan": scannedRow = Int(numbers[0])
        case "ping": parent.whenCaughtUp { try? Program.output("pong") }
        case "shot":
            let file = try File(String(words[1]), for: .outputStream)
            try file.write(parent.screen.pixels.withUnsafeBytes(Array.init))
            try Program.output("shot")
        default: preconditionFailure("no command is called \(words[0])")
        }
    }

    private func report(painted: Int) {
        let milliseconds = MonotonicClock.now * 1000
        try? Program.output("commit \(milliseconds) \(painted)")
        guard let scannedRow, painted > 0 else { return }
        let width = parent.screen.width
        let row = parent.screen.pixels[(scannedRow * width)...].prefix(width * 85 / 100)
        let ink = row.lastIndex { $0 & 0x808080 == 0x808080 }.map { $0 - row.startIndex }
        try? Program.output("tip \(milliseconds) \(ink ?? 0) \(lastFingerX)")
    }
}

let numbers = CommandLine.arguments.dropFirst().compactMap { Int($0) }
if numbers.count == 3, let socket = Descriptor(owning: Int32(numbers[0])) {
    try RigParent(socket: socket, width: numbers[1], height: numbers[2]).run()
} else {
    exit(2)
}
