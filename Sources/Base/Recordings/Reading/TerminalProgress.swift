import FingertipPosix
import Glibc

/// A line on a terminal that tells how far a slow read has come, and is gone once that is over.
final class TerminalProgress {
    private let start = ContinuousClock.now
    private var shownPercent: Int?

    /// Returns nil if standard error is no terminal.
    init?() { guard isatty(STDERR_FILENO) == 1 else { return nil } }

    deinit { if shownPercent != nil { Program.writeToStandardError("\r\u{1b}[K") } }

    func show(_ fraction: Double) {
        guard shownPercent != Int(fraction * 100), start.duration(to: .now) > .milliseconds(500) else { return }
        shownPercent = Int(fraction * 100)
        Program.writeToStandardError("\rReading… \(Int(fraction * 100))%")
    }
}
