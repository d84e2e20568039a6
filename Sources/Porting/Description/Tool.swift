import Foundation

/// Runs another program to its end.
package enum Tool {
    package struct Outcome: Sendable {
        package let succeeded: Bool
        /// Standard output, with standard error unless that was kept apart.
        package let output: String
        package let errors: String
    }

    /// `progress` gets the output piece by piece as it comes.
    package static func run(
        _ command: [String], in folder: URL? = nil, keepsErrorsApart: Bool = false,
        progress: (String) -> Void = { _ in }
    ) throws -> Outcome {
        _ = try locate(command[0])
        let output = Pipe()
        let errors = keepsErrorsApart ? Pipe() : output
        // A replay may be waiting on standard input for the app.
        let nothing = try FileHandle(forReadingFrom: URL(filePath: "/dev/null"))
        let child = try Child(
            (folder.map { ["env", "-C", $0.path] } ?? []) + command,
            streams: [
                STDIN_FILENO: nothing, STDOUT_FILENO: output.fileHandleForWriting,
                STDERR_FILENO: errors.fileHandleForWriting,
            ])
        for pipe in Set([output, errors]) { try pipe.fileHandleForWriting.close() }

        let reading = DispatchGroup()
        nonisolated(unsafe) var errorData = Data()  // It is read only after the group has ended.
        if keepsErrorsApart {
            DispatchQueue.global().async(group: reading) {
                errorData = errors.fileHandleForReading.readDataToEndOfFile()
            }
        }
        var data = Data()
        while case let piece = output.fileHandleForReading.availableData, !piece.isEmpty {
            data += piece
            progress(String(decoding: piece, as: UTF8.self))
        }
        reading.wait()
        return Outcome(
            succeeded: child.wait(), output: String(decoding: data, as: UTF8.self),
            errors: String(decoding: errorData, as: UTF8.self))
    }

    /// Returns the output, or throws with what the program has said.
    @discardableResult
    package static func output(of command: [String], in folder: URL? = nil, toDo job: String) throws -> String {
        let outcome = try run(command, in: folder, keepsErrorsApart: true)
        guard outcome.succeeded else {
            let lines = (outcome.errors + outcome.output).split(whereSeparator: \.isNewline)
            let causes = lines.filter { $0.contains("error") || $0.contains("fatal") }
            throw Diagnostic(
                .error, "could not \(job): \((causes.isEmpty ? lines : causes).prefix(3).joined(separator: "; "))")
        }
        return outcome.output
    }

    package static func locate(_ name: String) throws(Diagnostic) -> URL {
        guard !name.contains("/") else { return URL(filePath: name) }
        let folders = (ProcessInfo.processInfo.environment["PATH"] ?? "").split(separator: ":")
        guard let path = folders.map({ "\($0)/\(name)" }).first(where: FileManager.default.isExecutableFile) else {
            let packages = [
                "swift": "swiftlang", "swiftc": "swiftlang", "pdftocairo": "poppler-utils", "cc": "gcc",
                "dpkg-deb": "dpkg", "dpkg": "dpkg",
            ]
            throw Diagnostic(.error, "\(name) is not installed; Debian has it in \(packages[name] ?? "binutils")")
        }
        return URL(filePath: path)
    }
}
