import FingertipDescription
import Foundation

/// What the builder says goes to standard error, since standard output is the app's.
package enum Console {
    static let isTerminal = isatty(STDERR_FILENO) == 1

    package static func tell(_ error: any Error) {
        switch error {
        case let diagnostic as Diagnostic: tell(diagnostic.description)
        case let shortfall as Shortfall: tell(shortfall.description)
        default: tell(Diagnostic(.error, error.localizedDescription))
        }
    }

    static func tell(_ text: String) { write("\(text)\n") }

    /// False where there is nobody to answer.
    static func asks(_ question: String) -> Bool {
        guard isatty(STDIN_FILENO) == 1 else { return false }
        write("\(question) [y/N] ")
        return readLine()?.lowercased().hasPrefix("y") == true
    }

    static func write(_ text: String) { try? FileHandle.standardError.write(contentsOf: Data(text.utf8)) }
}

/// Shows how far a long job is: on one line of a terminal, or else in a line for each quarter.
struct ProgressBar {
    private static let width = 30

    private let title: String
    private var shown = -1

    init(_ title: String) {
        self.title = title
        if !Console.isTerminal { Console.tell(title) }
        show(0)
    }

    /// It never goes back.
    mutating func show(_ fraction: Double) {
        let step = Console.isTerminal ? 1 : 25
        let percent = Int(min(1, fraction) * 100) / step * step
        guard percent > shown else { return }
        shown = percent
        let filled = percent * Self.width / 100
        let bar =
            "[\(String(repeating: "#", count: filled))\(String(repeating: ".", count: Self.width - filled))] \(percent)%"
        Console.write(Console.isTerminal ? "\r\(title) \(bar)\(percent == 100 ? "\n" : "")" : "\(bar)\n")
    }
}
