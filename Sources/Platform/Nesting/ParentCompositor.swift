import CFingertipProcess
import CFingertipWaylandServer
import FingertipPosix
import Glibc

/// What a nested compositor takes for its screen and its input devices.
///
/// It serves one client, which shows one window, and speaks only the core protocol and xdg-shell. So it needs nothing
/// of that compositor's insides, and a program in there meets the very compositor that its users have.
package final class ParentCompositor {
    private final class Global {
        let interface: UnsafePointer<wl_interface>
        let adopt: (Resource) -> Void

        init(_ interface: UnsafePointer<wl_interface>, adopt: @escaping (Resource) -> Void) {
            self.interface = interface
            self.adopt = adopt
        }
    }

    package let screen: ParentScreen
    package let seat: ParentSeat
    private let display: OpaquePointer
    private let socket: Descriptor
    private var globals: [Global] = []
    private var shell: Resource?
    private var pongs: [() -> Void] = []

    /// `socket` is one end of a pair; the nested compositor gets the other as `WAYLAND_SOCKET`.
    package init(socket: Descriptor, width: Int, height: Int, devices: ParentSeat.Devices, keymap: String)
        throws(SystemError)
    {
        guard let display = wl_display_create(), wl_display_init_shm(display) == 0,
            wl_client_create(display, fcntl(socket.rawValue, F_DUPFD_CLOEXEC, 0)) != nil
        else { throw SystemError(failedTo: "start a compositor") }
        self.display = display
        self.socket = socket
        screen = ParentScreen(display: display, width: width, height: height)
        seat = try ParentSeat(display: display, devices: devices, keymap: keymap)
        screen.didShowWindow = { [seat] in seat.window = $0 }
        offer(interface_of_wl_compositor(), version: 3, screen.adopt(compositor:))
        offer(interface_of_wl_seat(), version: 5, seat.adopt)
        offer(interface_of_xdg_wm_base(), version: 1) { [unowned self] in adopt(shell: $0) }
    }

    deinit {
        wl_display_destroy_clients(display)
        wl_display_destroy(display)
    }

    /// Whether the nested compositor is still there.
    package var isConnected: Bool { wl_list_empty(wl_display_get_client_list(display)) == 0 }

    /// Whether more input can be sent. libwayland drops a client whose socket is full.
    package var hasRoom: Bool {
        wl_display_flush_clients(display)
        var request = pollfd(fd: socket.rawValue, events: Int16(POLLOUT), revents: 0)
        return poll(&request, 1, 0) > 0
    }

    /// Serves what comes next, waiting for at most some seconds. Returns whether `other` can be read.
    @discardableResult
    package func serve(for seconds: Double, orUntilReadable other: Int32 = -1) -> Bool {
        let loop = wl_display_get_event_loop(display)
        wl_display_flush_clients(display)
        let wait = max(0, min(seconds, (screen.nextRefresh ?? .infinity) - MonotonicClock.now))
        var timeout = timespec(tv_sec: Int(wait), tv_nsec: Int(wait.truncatingRemainder(dividingBy: 1) * 1e9))
        var requests = [wl_event_loop_get_fd(loop), other].map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
        ppoll(&requests, nfds_t(requests.count), &timeout, nil)
        wl_event_loop_dispatch(loop, 0)
        screen.refreshIfDue()
        wl_display_flush_clients(display)
        return requests[1].revents != 0
    }

    /// Calls back once the nested compositor has handled all the input so far.
    package func whenCaughtUp(_ action: @escaping () -> Void) {
        pongs.append(action)
        shell?.send("ping", .integer(wl_display_next_serial(display)))
    }

    private func offer(_ interface: UnsafePointer<wl_interface>, version: Int32, _ adopt: @escaping (Resource) -> Void)
    {
        let global = Global(interface, adopt: adopt)
        globals.append(global)
        wl_global_create(display, interface, version, Unmanaged.passUnretained(global).toOpaque()) {
            client, data, version, id in
            guard let global = data.map({ Unmanaged<Global>.fromOpaque($0).takeUnretainedValue() }) else { return }
            Resource(global.interface, client: client, version: Int32(version), id: id).map(global.adopt)
        }
    }

    private func adopt(shell: Resource) {
        self.shell = shell
        for _ in pongs { shell.send("ping", .integer(wl_display_next_serial(display))) }
        shell.handler = { [unowned self] request in
            if request.name == "get_xdg_surface", let made = request.created {
                screen.adopt(xdgSurface: made, ofSurface: request.objectID(1))
            }
            if request.name == "pong", !pongs.isEmpty { pongs.removeFirst()() }
        }
    }
}
