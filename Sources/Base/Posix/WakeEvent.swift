import CFingertipProcess
import Glibc

/// A descriptor that any thread, or a signal handler, can make readable.
package final class WakeEvent: Sendable {
    private let counter = Descriptor(owning: eventfd(0, Int32(EFD_CLOEXEC | EFD_NONBLOCK)))

    package init() {}

    /// Negative, which `poll` passes over, if the process had no descriptor to spare.
    package var descriptor: Int32 { counter?.rawValue ?? -1 }

    package func signal() { eventfd_write(descriptor, 1) }

    /// Makes the descriptor unreadable again.
    package func clear() {
        var count: eventfd_t = 0
        eventfd_read(descriptor, &count)
    }
}
