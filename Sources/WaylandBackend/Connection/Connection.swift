import CWaylandShim
import Glibc
import PlaneGeometry

/// The socket to the compositor, and the way from an event to the object that it is for.
final class Connection {
    let display: OpaquePointer
    private let reader: SocketReader
    private var handlers: [UInt32: (ShimEvent) -> Void] = [:]
    private var lastTag: UInt32 = 0
    private var events: [ShimEvent] = []
    /// When the events in hand were taken.
    private(set) var now = MonotonicClock.now

    init() throws(WaylandError) {
        shim_capture_log()
        guard let display = wl_display_connect(nil) else { throw Self.explainFailureToConnect(code: errno) }
        self.display = display
        reader = SocketReader(display: display)
    }

    deinit {
        reader.close()
        wl_display_flush(display)
        wl_display_disconnect(display)
    }

    /// Sends our requests and says what to wait for, or returns nil if there is no need to wait.
    func prepareToWait() -> pollfd? {
        let isBackedUp = wl_display_flush(display) < 0 && errno == EAGAIN
        guard reader.mainWillWait(), wl_display_get_error(display) == 0 else { return nil }
        return pollfd(fd: wl_display_get_fd(display), events: Int16(POLLIN | (isBackedUp ? POLLOUT : 0)), revents: 0)
    }

    func dispatch(isReadable: Bool) throws(WaylandError) {
        let isAlive = reader.mainDidWake(reading: isReadable, into: &events)
        now = MonotonicClock.now
        for event in events {
            if let handler = handlers[event.tag] { handler(event) } else if event.kind == .keymap { close(event.id) }
        }
        events.removeAll(keepingCapacity: events.count < 1024)
        guard isAlive, wl_display_get_error(display) == 0 else { throw explainFailure() }
    }

    /// Handles events until `isDone`, for start-up.
    func wait(for what: String, until isDone: () -> Bool) throws(WaylandError) {
        let limit = 10
        let deadline = MonotonicClock.now + TimeInterval(limit)
        while !isDone() {
            guard now < deadline else {
                throw WaylandError("the compositor did not send \(what) within \(limit) seconds")
            }
            if var socket = prepareToWait() { poll(&socket, 1, Int32((deadline - now) * 1000) + 1) }
            try dispatch(isReadable: true)
        }
    }

    func time(of event: ShimEvent) -> TimeInterval { MonotonicClock.time(ofEvent: event.time, near: now) }

    func addHandler(_ handler: @escaping (ShimEvent) -> Void) -> UInt32 {
        lastTag &+= 1
        handlers[lastTag] = handler
        return lastTag
    }

    func removeHandler(_ tag: UInt32) { handlers[tag] = nil }

    private func explainFailure() -> WaylandError {
        let code = wl_display_get_error(display)
        let log = String(cString: shim_last_log()).split(whereSeparator: \.isNewline).joined(separator: " ")
        if code == EPIPE || code == ECONNRESET { return WaylandError("the compositor closed the connection") }
        if log.isEmpty { return WaylandError(failedTo: "talk to the compositor", code: code) }
        return WaylandError("Wayland protocol error: \(log)")
    }

    private static func explainFailureToConnect(code: Int32) -> WaylandError {
        let name = getenv("WAYLAND_DISPLAY").map { String(cString: $0) }
        let cause =
            if getenv("XDG_RUNTIME_DIR") == nil, name?.first != "/" { "XDG_RUNTIME_DIR is not set" } else if let name {
                "\(name): \(String(cString: strerror(code)))"
            } else { "WAYLAND_DISPLAY is not set" }
        return WaylandError("no Wayland compositor (\(cause)); start one, or run headless")
    }
}
