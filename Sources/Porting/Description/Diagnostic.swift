import Foundation

/// Something to tell about a file of a project, in the form that editors can follow.
package struct Diagnostic: Error, Hashable, Sendable, CustomStringConvertible {
    package enum Severity: String, Sendable { case error, warning, note }

    package let severity: Severity
    package let message: String
    package let path: String?
    package let line: Int?

    package init(_ severity: Severity = .error, _ message: String, in file: URL? = nil, line: Int? = nil) {
        self.severity = severity
        self.message = String(message.map { $0.isNewline ? " " : $0 })
        path = file?.path
        self.line = line
    }

    package var place: String? { path.map { path in line.map { "\(path):\($0)" } ?? path } }

    package var description: String { "\(place ?? "fingertip"): \(severity.rawValue): \(message)" }
}
