import Glibc
import TouchRecordings

/// Prints the report of a recording, with progress on a terminal once that takes a while.
func inspect(_ path: String, devicePath: String?, asJSON: Bool) throws(RecordingError) {
    let (start, isTerminal) = (ContinuousClock.now, isatty(STDERR_FILENO) == 1)
    var shownPercent: Int?
    func eraseProgress() { if shownPercent.take() != nil { printToStandardError("\r\u{1b}[K") } }
    defer { eraseProgress() }
    let report = try TouchReport(recordingAt: path, devicePath: devicePath) { fraction in
        guard isTerminal, start.duration(to: .now) > .milliseconds(500), shownPercent != Int(fraction * 100) else {
            return
        }
        shownPercent = Int(fraction * 100)
        printToStandardError("\rReading… \(Int(fraction * 100))%")
    }
    eraseProgress()
    print(asJSON ? report.json : report.text)
}

func printToStandardError(_ text: String) { _ = write(STDERR_FILENO, text, text.utf8.count) }
