import CFingertipAtk
import Glibc

/// GLib's main context, for a loop of another kind to serve.
@MainActor
package enum GLibLoop {
    /// For good: other threads wake a context only while it has an owner.
    private static let ownsContext = g_main_context_acquire(nil) != 0

    /// Returns what to wait on, and for at most how many seconds.
    package static func prepare() -> (descriptors: [pollfd], timeout: Double) {
        guard ownsContext else { return ([], .infinity) }
        var priority: Int32 = 0
        var timeout: Int32 = -1
        g_main_context_prepare(nil, &priority)
        let count = g_main_context_query(g_main_context_default(), priority, &timeout, nil, 0)
        var wanted = [GPollFD](repeating: GPollFD(), count: Int(count))
        g_main_context_query(g_main_context_default(), priority, &timeout, &wanted, count)
        let descriptors = wanted.map { pollfd(fd: $0.fd, events: Int16(truncatingIfNeeded: $0.events), revents: 0) }
        return (descriptors, timeout < 0 ? .infinity : Double(timeout) / 1000)
    }

    /// Does what is due, without waiting.
    package static func dispatch() { g_main_context_iteration(nil, 0) }
}
