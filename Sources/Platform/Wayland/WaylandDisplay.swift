import FingertipGeometry
import Glibc

/// The connection to a compositor, with its seats and screens. Any number of windows can share it.
package final class WaylandDisplay {
    private struct Member { weak var window: WaylandWindow? }

    private(set) var seats: [UInt32: Seat] = [:]
    private(set) var outputs: [UInt32: Output] = [:]
    let router: InputRouter
    let registry: Registry
    let connection: Connection
    let presentationClock = PresentationClock()
    let clipboard: DesktopClipboard
    private(set) lazy var defaultKeymap = Keymap()

    private let cursors: CursorTheme
    private var members: [Member] = []
    /// What was plugged in when we let go of the devices, for an app that reports on its way out.
    private var lastDeviceKinds: [String]?

    /// Connects to the compositor that the environment names, or talks to one over `socket`.
    package init(socket: Int32? = nil) throws(WaylandError) {
        connection = try Connection(socket: socket)
        registry = Registry(connection)
        router = InputRouter(connection)
        cursors = CursorTheme(registry: registry)
        clipboard = DesktopClipboard(router: router, registry: registry)
        clipboard.deviceOfSeat = { [unowned self] id in seats.values.first { $0.seat.id == id }?.dataDevice }
        registry.added = { [unowned self] in add($0) }
        registry.removed = { [unowned self] global in
            seats[global.name] = nil
            outputs[global.name] = nil
        }
        try registry.synchronize()
    }

    /// When a key repeats or a wheel gesture ends.
    package var nextDeadline: TimeInterval? { seats.values.compactMap(\.nextDeadline).min() }

    /// The globals that we know of, each with the version on offer, or nil if the compositor lacks it.
    package var protocols: [(name: String, version: Int?)] {
        Registry.Interface.allCases.map { interface in
            (interface.rawValue, registry.globals.first { $0.interface == interface }?.offeredVersion)
        }
    }

    /// The kinds of device that are plugged in.
    package var deviceKinds: [String] {
        if let lastDeviceKinds { return lastDeviceKinds }
        let kinds: [(name: String, isPartOf: (Seat) -> Bool)] = [
            ("touchscreen", { $0.touchscreen != nil }), ("pen", { $0.tablet?.hasPens == true }),
            ("pointer", { $0.pointer != nil }), ("keyboard", { $0.keyboard != nil }),
        ]
        return kinds.filter { seats.values.contains(where: $0.isPartOf) }.map(\.name)
    }

    /// Sends our requests and says what to wait for, or returns nil if there is no need to wait.
    package func prepareToWait() -> pollfd? {
        for member in members { member.window?.prepareToWait() }
        for seat in seats.values { seat.prepareToWait() }
        let socket = connection.prepareToWait()
        return members.contains { $0.window?.hasInput == true } ? nil : socket
    }

    /// Handles what the compositor has sent. If that fails, every touch and key is cancelled.
    package func dispatch(isReadable: Bool) throws(WaylandError) {
        do {
            try connection.dispatch(isReadable: isReadable)
        } catch {
            dropDevices()
            throw error
        }
        for seat in seats.values { seat.tick() }
        for member in members { member.window?.catchUp() }
    }

    /// Cancels every touch and key, for good.
    package func dropDevices() {
        lastDeviceKinds = deviceKinds
        seats = [:]
    }

    func add(_ window: WaylandWindow) {
        members.removeAll { $0.window == nil }
        members.append(Member(window: window))
    }

    private func add(_ global: Registry.Global) {
        switch global.interface {
        case .seat:
            seats[global.name] = Seat(
                global.proxy, router: router, cursors: cursors, registry: registry, clipboard: clipboard)
        case .output: outputs[global.name] = Output(global.proxy)
        case .presentation: presentationClock.follow(global.proxy)
        default: for seat in seats.values { seat.bindExtensions() }
        }
    }
}
