import FingertipPosix

/// Tells systemd that the app is up, and then again and again that its main thread has not hung.
final class Watchdog: EventSource {
    private let notify: @convention(c) (Int32, UnsafePointer<CChar>) -> Int32
    private let interval: TimeInterval
    private var nextReport: TimeInterval = 0

    /// Nil unless systemd is listening.
    init?() {
        guard Program.variable("NOTIFY_SOCKET") != nil,
            let library = try? SharedLibrary(
                "libsystemd.so.0", having: "sd_notify", neededFor: "the watchdog", from: "libsystemd0")
        else { return nil }
        notify = library["sd_notify"]
        // A quarter of the limit, so that the main thread can be busy for the rest.
        interval = Program.variable("WATCHDOG_USEC").flatMap(Double.init).map { max(0.01, $0 / 4e6) } ?? .infinity
        _ = notify(0, "READY=1")
    }

    func prepareToWait() -> Wait {
        let now = MonotonicClock.now
        if now >= nextReport, interval.isFinite {
            _ = notify(0, "WATCHDOG=1")
            nextReport = now + interval
        }
        return Wait(deadline: interval.isFinite ? nextReport : .infinity)
    }

    func didWake(isReady: Bool) {}
}
