import Glibc

/// Why an app could not start or go on.
public struct AppError: Error, CustomStringConvertible {
    /// The cause, in one line for the user.
    public let description: String

    init(_ description: String) { self.description = description }
}

/// Runs `body`, whose errors are all written for the user already.
func orAppError<Result>(_ body: () throws -> Result) throws(AppError) -> Result {
    do { return try body() } catch { throw error as? AppError ?? AppError("\(error)") }
}

var programName: String { CommandLine.arguments.first?.split(separator: "/").last.map(String.init) ?? "fingertip" }

func warn(_ message: String) {
    let line = "\(programName): \(message)\n"
    _ = write(STDERR_FILENO, line, line.utf8.count)
}
