import Glibc

/// The clock of a live app, which is also the one that compositors stamp their input with.
package enum MonotonicClock {
    /// In seconds.
    package static var now: Double {
        var time = timespec()
        clock_gettime(CLOCK_MONOTONIC, &time)
        return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
    }
}

/// The date and the time of day where the user is.
public enum LocalClock {
    /// Returns the present in a format of `strftime`'s.
    public static func now(as format: String) -> String {
        var seconds = time(nil)
        var parts = tm()
        var text = [CChar](repeating: 0, count: 64)
        localtime_r(&seconds, &parts)
        let length = strftime(&text, text.count, format, &parts)
        return text.prefix(length).withUnsafeBytes { String(decoding: $0, as: UTF8.self) }
    }
}
