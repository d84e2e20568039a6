import Glibc

/// Why a drawing cannot be opened, saved or exported, in a line for the user.
public struct PaintError: Error, CustomStringConvertible {
    /// The file and the cause.
    public let description: String
    /// The `errno` behind it, or 0.
    let code: Int32

    init(_ description: String) { (self.description, code) = (description, 0) }

    init(_ path: String, failedTo action: String, code: Int32 = errno) {
        (description, self.code) = ("\(path): cannot \(action): \(String(cString: strerror(code)))", code)
    }
}
