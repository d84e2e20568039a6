import Glibc
import PlaneGeometry

/// The clock of a live app.
package enum MonotonicClock {
    package static var now: TimeInterval {
        var time = timespec()
        clock_gettime(CLOCK_MONOTONIC, &time)
        return TimeInterval(time.tv_sec) + TimeInterval(time.tv_nsec) / 1e9
    }

    /// Unwraps an event's 32-bit milliseconds, which start over every 49 days, to the value nearest `now`.
    package static func time(ofEvent milliseconds: UInt32, near now: TimeInterval) -> TimeInterval {
        let reference = Int(now * 1000)
        return TimeInterval(reference + Int(Int32(bitPattern: milliseconds &- UInt32(truncatingIfNeeded: reference))))
            / 1000
    }
}
