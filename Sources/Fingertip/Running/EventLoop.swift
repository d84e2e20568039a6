import CProcess
import Glibc

/// The one place where the main thread sleeps: on the Wayland socket, a deadline, signals and the main queue.
@MainActor
struct EventLoop {
    /// A signal handler can do little more than write to a descriptor.
    private nonisolated static let signals = eventfd(0, Int32(EFD_CLOEXEC | EFD_NONBLOCK))

    private var descriptors = [signals, _dispatch_get_main_queue_handle_4CF(), -1].map {
        pollfd(fd: $0, events: Int16(POLLIN), revents: 0)
    }

    init() {
        var action = sigaction()
        action.__sigaction_handler.sa_handler = { _ in eventfd_write(EventLoop.signals, 1) }
        action.sa_flags = SA_RESTART
        for number in [SIGTERM, SIGINT] { sigaction(number, &action, nil) }
        // A full disk or a closed pipe is then an error with a message, not a sudden death.
        for number in [SIGPIPE, SIGXFSZ] { signal(number, SIG_IGN) }
    }

    /// Sleeps for at most `timeout`, or for nil until something happens, and returns whether the socket is ready.
    @discardableResult
    mutating func wait(on socket: pollfd?, timeout: TimeInterval?) -> Bool {
        descriptors[2] = socket ?? pollfd(fd: -1, events: 0, revents: 0)
        let seconds = (timeout ?? 0).clamped(to: 0...86400)
        var limit = timespec(tv_sec: Int(seconds), tv_nsec: Int(seconds.truncatingRemainder(dividingBy: 1) * 1e9))
        let ready = timeout == nil ? ppoll(&descriptors, 3, nil, nil) : ppoll(&descriptors, 3, &limit, nil)
        return ready > 0 && descriptors[2].revents != 0
    }

    /// Acts on the signals and runs the main queue's work that the last wait found.
    func serve() {
        var count: eventfd_t = 0
        if descriptors[0].revents != 0, eventfd_read(descriptors[0].fd, &count) == 0 { UIApplication.shared.quit() }
        if descriptors[1].revents != 0 {
            eventfd_read(descriptors[1].fd, &count)
            _dispatch_main_queue_callback_4CF(nil)
        }
    }
}
