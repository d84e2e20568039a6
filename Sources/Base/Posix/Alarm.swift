import CFingertipProcess
import Glibc

/// A time that one thread sleeps until, and that others can put off without waking it.
package final class Alarm: Sendable {
    private let timer = Descriptor(owning: timerfd_create(CLOCK_MONOTONIC, Int32(TFD_CLOEXEC)))

    package init() {}

    /// Replaces the time that was set before.
    package func set(after seconds: Double) {
        // Zero would turn the timer off.
        let nanoseconds = max(1, Int(seconds * 1e9))
        let delay = timespec(tv_sec: nanoseconds / 1_000_000_000, tv_nsec: nanoseconds % 1_000_000_000)
        var setting = itimerspec(it_interval: timespec(), it_value: delay)
        timerfd_settime(timer?.rawValue ?? -1, 0, &setting, nil)
    }

    package func ring() { set(after: 0) }

    /// Sleeps until it rings or a signal arrives. Returns false if the process had no descriptor to spare for it.
    package func wait() -> Bool {
        var count: UInt64 = 0
        return read(timer?.rawValue ?? -1, &count, MemoryLayout<UInt64>.size) > 0 || errno == EINTR
    }
}
