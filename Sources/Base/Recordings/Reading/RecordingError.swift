import FingertipPosix

/// Why a recording cannot be read or written, in a line for the user.
public struct RecordingError: Error, CustomStringConvertible {
    /// The file, the line if there is one, and the cause.
    public let description: String
    /// Whether more text on the line could have made it right.
    var isIncompleteLine = false

    init(path: String, line: Int? = nil, _ cause: String) {
        let place = line.map { "\(path):\($0)" } ?? path
        description = "\(place): \(cause)"
    }

    init(_ error: SystemError) { description = error.description }
}
