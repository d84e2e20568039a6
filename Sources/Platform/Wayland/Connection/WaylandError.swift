import FingertipPosix
import Glibc

/// Why there is no window, or no longer one, in a line for the user.
package struct WaylandError: Error, CustomStringConvertible {
    package let description: String

    init(_ description: String) { self.description = description }

    /// An error that a failed system call left in `errno`.
    init(failedTo action: String, code: Int32 = errno) {
        description = SystemError(failedTo: action, code: code).description
    }
}
