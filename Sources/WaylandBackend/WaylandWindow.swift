import CWaylandShim
import Glibc
import PlaneGeometry
import TouchInput

/// One window on a compositor, with the seats and screens around it. Input comes out as frames; pixels go in.
package final class WaylandWindow {
    package let surface: Surface
    /// Whether to keep the screen on and the desktop's shortcuts off, where the compositor offers that.
    package var isLocked = false
    package var keepsScreenOn = false
    private var idleInhibitor: Proxy?
    /// What was plugged in when we let go of the devices, for an app that reports on its way out.
    private var lastDeviceKinds: [String]?
    private let devices: Devices
    private let registry: Registry
    private let connection: Connection

    /// Connects and asks for a window. Call `waitUntilConfigured()` before drawing.
    package init(title: String, appID: String, isFullscreen: Bool) throws(WaylandError) {
        connection = try Connection()
        registry = Registry(connection)
        devices = Devices(registry: registry, connection: connection)
        try registry.synchronize()
        surface = try Surface(registry: registry)
        surface.toplevel.setTitle(title)
        surface.toplevel.setAppID(appID)
        if isFullscreen { surface.toplevel.setFullscreen(true) }
        surface.requestConfigure()
    }

    package func waitUntilConfigured() throws(WaylandError) {
        try connection.wait(for: "a size for the window") { surface.toplevel.unacknowledged != nil }
    }

    package var scale: CGFloat { surface.scale(among: devices.outputs.values) }

    /// When a key repeats or a wheel gesture ends.
    package var nextDeadline: TimeInterval? { devices.seats.values.compactMap(\.nextDeadline).min() }

    /// Sends our requests and says what to wait for, or returns nil if there is no need to wait.
    package func prepareToWait() -> pollfd? {
        devices.cursors.scale = Int(scale.rounded(.up))
        for seat in devices.seats.values { seat.refreshCursors() }
        updateInhibitors()
        let socket = connection.prepareToWait()
        return devices.input.frames.hasFrames ? nil : socket
    }

    /// Handles what the compositor has sent. If that fails, every touch and key is cancelled.
    package func dispatch(isReadable: Bool) throws(WaylandError) {
        do {
            try connection.dispatch(isReadable: isReadable)
        } catch {
            dropDevices()
            throw error
        }
        for seat in devices.seats.values { seat.tick() }
        followTouchResize()
    }

    /// Cancels every touch and key, for good.
    package func dropDevices() {
        lastDeviceKinds = deviceKinds
        devices.seats = [:]
    }

    package func takeInput() -> [InputFrame] { devices.input.frames.takeFrames() }

    /// Shows the cursor for resizing by an edge, or for nil the arrow.
    package func setCursor(for edge: ResizeEdge?) { devices.cursors.edge = edge }

    /// Lets the compositor resize the window by an edge, or for nil move it, with a contact, which is cancelled.
    package func beginDrag(of edge: ResizeEdge?, with contact: Contact) {
        guard let press = devices.input.surrender(contact), let seat = press.seat else { return }
        let toplevel = surface.toplevel.toplevel.pointer
        surface.toplevel.touchResize = nil
        guard let edge else { return xdg_toplevel_move(toplevel, seat.pointer, press.serial) }
        xdg_toplevel_resize(toplevel, seat.pointer, press.serial, edge.rawValue)
        if contact.tool == .finger, let size = surface.committedLayout?.geometry.size {
            surface.toplevel.touchResize = TouchResize(
                slot: press.slot, edge: edge, start: press.place, startSize: size)
        }
    }

    private func updateInhibitors() {
        for seat in devices.seats.values where isLocked { seat.inhibitShortcuts(for: surface.surface) }
        guard isLocked || keepsScreenOn else {
            idleInhibitor = nil
            return
        }
        guard idleInhibitor == nil, let manager = registry[.idleInhibitors] else { return }
        idleInhibitor = manager.child(
            zwp_idle_inhibit_manager_v1_create_inhibitor(manager.pointer, surface.surface.pointer), of: surface.surface,
            destructor: zwp_idle_inhibitor_v1_destroy)
    }

    private func followTouchResize() {
        guard let (slot, place) = devices.input.strayMotion.take(), let resize = surface.toplevel.touchResize,
            resize.slot == slot, let layout = surface.committedLayout
        else { return }
        surface.toplevel.adopt(resize.size(at: place, in: layout))
    }

    /// The globals that we know of, each with the version on offer, or nil if the compositor lacks it.
    package var protocols: [(name: String, version: Int?)] {
        Registry.Interface.allCases.map { interface in
            (interface.rawValue, registry.globals.first { $0.interface == interface }?.offeredVersion)
        }
    }

    /// The kinds of device that are plugged in.
    package var deviceKinds: [String] {
        if let lastDeviceKinds { return lastDeviceKinds }
        let kinds: [(String, (Seat) -> Bool)] = [
            ("touchscreen", { $0.touchscreen != nil }), ("pen", { $0.tablet?.hasPens == true }),
            ("pointer", { $0.pointer != nil }), ("keyboard", { $0.keyboard != nil }),
        ]
        return kinds.filter { devices.seats.values.contains(where: $0.1) }.map(\.0)
    }
}
