import CFingertipWaylandShim
import FingertipPosix
import FingertipTestSupport
import Glibc
import Testing

@testable import FingertipWayland

/// The compositor's end of a socket, which writes events word by word.
private final class Wire {
    let clientSocket: Int32
    private let socket: Descriptor

    init() throws {
        var ends: [Int32] = [-1, -1]
        socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue), 0, &ends)
        clientSocket = ends[0]
        socket = try #require(Descriptor(owning: ends[1]))
    }

    func send(to object: UInt32, opcode: UInt32, _ words: [UInt32]) {
        let size = 4 * (words.count + 2)
        #expect(write(socket.rawValue, [object, UInt32(size) << 16 | opcode] + words, size) == size)
    }

    /// A client's first two objects are its registry, and the callback that it waits for.
    func offer(_ interfaces: [String]) {
        for (name, interface) in interfaces.enumerated() {
            let bytes = Array(interface.utf8) + Array(repeating: 0, count: 4 - interface.utf8.count % 4)
            let text = bytes.withUnsafeBytes { Array($0.bindMemory(to: UInt32.self)) }
            send(to: 2, opcode: 0, [UInt32(name + 1), UInt32(interface.utf8.count + 1)] + text + [1])
        }
        send(to: 3, opcode: 0, [0])
    }

    /// The objects that requests on `object` have made, by the opcode of the request.
    func readNewObjects(of object: UInt32) -> [UInt32: UInt32] {
        var buffer = [UInt32](repeating: 0, count: 4096)
        let size = read(socket.rawValue, &buffer, 4 * 4096)
        var words = buffer.prefix(size / 4)
        var made: [UInt32: UInt32] = [:]
        while let target = words.popFirst(), let header = words.popFirst() {
            if target == object { made[header & 0xffff] = words.first }
            words = words.dropFirst(Int(header >> 16) / 4 - 2)
        }
        return made
    }
}

/// Two windows on one connection.
struct RoutingTests {
    private let wire: Wire
    private let display: WaylandDisplay
    private let windows: [WaylandWindow]
    private let pointer, keyboard, touch: UInt32

    init() throws {
        wire = try Wire()
        wire.offer(["wl_compositor", "wl_shm", "xdg_wm_base", "wl_seat"])
        let display = try WaylandDisplay(socket: wire.clientSocket)
        self.display = display
        windows = try (0..<2).map { _ in try WaylandWindow(on: display, title: "", appID: "", isFullscreen: false) }
        let seat = wl_proxy_get_id(display.registry[.seat]?.pointer)
        wire.send(to: seat, opcode: 0, [7])
        try display.dispatch(isReadable: true)
        _ = display.prepareToWait()
        let devices = wire.readNewObjects(of: seat)
        pointer = try #require(devices[0])
        keyboard = try #require(devices[1])
        touch = try #require(devices[2])
    }

    @Test func eachFingerStaysWithTheWindowThatItCameDownIn() throws {
        land(finger: 0, in: surface(1))
        land(finger: 1, in: surface(0))
        wire.send(to: touch, opcode: 2, [0, 0, 256, 256])  // motion
        wire.send(to: touch, opcode: 1, [0, 0, 1])  // up
        #expect(try stories() == [["began touch", "ended touch"], ["began touch", "moved touch"]])
    }

    @Test func anIdThatComesDownInAnotherWindowIsCancelledInTheFirst() throws {
        land(finger: 0, in: surface(0))
        land(finger: 0, in: surface(1))
        #expect(try stories() == [["began touch", "cancelled touch"], ["began touch"]])
    }

    @Test func aFingerOnASurfaceThatIsNoWindowReachesNobody() throws {
        let compositor = try display.registry.require(.compositor)
        let other = compositor.child(wl_compositor_create_surface(compositor.pointer), destructor: wl_surface_destroy)
        land(finger: 0, in: wl_proxy_get_id(other.pointer))
        #expect(try withExtendedLifetime(other, stories) == [[], []])
    }

    @Test func thePointerAndTheKeyboardFollowTheirFocus() throws {
        wire.send(to: pointer, opcode: 0, [0, surface(0), 0, 0])  // enter
        wire.send(to: pointer, opcode: 3, [0, 0, 0x110, 1])  // button
        wire.send(to: pointer, opcode: 1, [0, surface(0)])  // leave
        wire.send(to: pointer, opcode: 0, [0, surface(1), 0, 0])
        wire.send(to: keyboard, opcode: 1, [0, surface(1), 0])  // enter
        wire.send(to: keyboard, opcode: 3, [0, 0, 30, 1])  // key
        wire.send(to: keyboard, opcode: 2, [0, surface(1)])  // leave
        let first = ["began hover", "began touch", "cancelled touch", "ended hover"]
        #expect(try stories() == [first, ["began hover", "down key", "cancelled key"]])
    }

    private func surface(_ index: Int) -> UInt32 { wl_proxy_get_id(windows[index].surface.surface.pointer) }

    private func land(finger: UInt32, in surface: UInt32) {
        wire.send(to: touch, opcode: 0, [0, 0, surface, finger, 0, 0])
    }

    /// What each window has been given since last time.
    private func stories() throws -> [[String]] {
        try display.dispatch(isReadable: true)
        return windows.map { window in
            window.takeInput().flatMap { frame in
                frame.key.map { ["\($0.phase) key"] } ?? frame.changes.map { "\($0.phase) \($0.contact.role)" }
            }
        }
    }
}
