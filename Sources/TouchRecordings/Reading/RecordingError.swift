import Glibc

/// Why a recording cannot be read or written, in a line for the user.
public struct RecordingError: Error, CustomStringConvertible {
    /// The file, the line if there is one, and the cause.
    public let description: String
    /// Whether more text on the line could have made it right.
    var isIncompleteLine = false

    init(path: String, line: Int? = nil, _ cause: String) {
        description = "\(path)\(line.map { ":\($0)" } ?? ""): \(cause)"
    }

    /// An error that a failed system call left in `errno`.
    init(path: String, failedTo action: String) {
        self.init(path: path, "cannot \(action): \(String(cString: strerror(errno)))")
    }
}
