import CFingertipWaylandShim
import FingertipGeometry
import FingertipPosix
import FingertipWaylandEvents
import Glibc

/// The socket to the compositor, and the way from an event to the object that it is for.
final class Connection {
    let display: OpaquePointer
    private let reader: SocketReader
    private var handlers: [ObjectID: (AnyEvent) -> Void] = [:]
    /// Events come in long runs for one object, such as the touchscreen.
    private var latest: (id: ObjectID, handler: ((AnyEvent) -> Void)?)?
    private var envelopes: [Envelope] = []
    /// When the events in hand were taken.
    private(set) var now = MonotonicClock.now

    /// Connects to the compositor that the environment names, or talks over `socket` and closes it in the end.
    init(socket: Int32?) throws(WaylandError) {
        shim_capture_log()
        let display = if let socket { wl_display_connect_to_fd(socket) } else { wl_display_connect(nil) }
        guard let display else { throw Self.explainFailureToConnect(code: errno) }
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
        let maySleep = reader.mainWillWait()
        guard maySleep, wl_display_get_error(display) == 0 else { return nil }
        return pollfd(fd: wl_display_get_fd(display), events: Int16(POLLIN | (isBackedUp ? POLLOUT : 0)), revents: 0)
    }

    func dispatch(isReadable: Bool) throws(WaylandError) {
        let isAlive = reader.mainDidWake(reading: isReadable, into: &envelopes)
        now = MonotonicClock.now
        for envelope in envelopes {
            if latest?.id != envelope.target { latest = (envelope.target, handlers[envelope.target]) }
            let handler = latest?.handler
            handler?(envelope.event)
        }
        envelopes.removeAll(keepingCapacity: envelopes.count < 1024)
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

    /// Unwraps an event's 32-bit milliseconds, which start over every 49 days, to the time nearest `now`.
    static func time(ofEvent milliseconds: UInt32, near now: TimeInterval) -> TimeInterval {
        let reference = Int(now * 1000)
        let offset = Int32(bitPattern: milliseconds &- UInt32(truncatingIfNeeded: reference))
        return TimeInterval(reference + Int(offset)) / 1000
    }

    func listen<Event: ProtocolEvent>(to proxy: OpaquePointer, for events: Event.Type) -> ObjectID {
        reader.listen(to: proxy, for: events)
    }

    func setHandler(for id: ObjectID, to handler: ((AnyEvent) -> Void)?) {
        handlers[id] = handler
        latest = nil
    }

    private func explainFailure() -> WaylandError {
        let code = wl_display_get_error(display)
        let log = String(cString: shim_last_log()).split(whereSeparator: \.isNewline).joined(separator: " ")
        if code == EPIPE || code == ECONNRESET { return WaylandError("the compositor closed the connection") }
        if log.isEmpty { return WaylandError(failedTo: "talk to the compositor", code: code) }
        return WaylandError("Wayland protocol error: \(log)")
    }

    private static func explainFailureToConnect(code: Int32) -> WaylandError {
        let name = Program.variable("WAYLAND_DISPLAY")
        let cause =
            if Program.variable("XDG_RUNTIME_DIR") == nil, name?.first != "/" {
                "XDG_RUNTIME_DIR is not set"
            } else if let name {
                "\(name): \(SystemError(failedTo: "connect", code: code).reason)"
            } else {
                "WAYLAND_DISPLAY is not set"
            }
        return WaylandError("no Wayland compositor (\(cause)); start one, or run headless")
    }
}
