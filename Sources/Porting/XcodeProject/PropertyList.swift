import FingertipDescription
import Foundation

enum PropertyList {
    /// Xcode nests 5 deep. Foundation reads, and frees, a list by recursion.
    private static let depthLimit = 256

    /// Reads any of the three forms of a property list. An error names its line.
    static func dictionary(in data: Data, from file: URL) throws(Diagnostic) -> [String: Any] {
        if let line = lineOfDeepNesting(in: data) {
            throw Diagnostic(.error, "it nests deeper than the limit of \(depthLimit)", in: file, line: line)
        }
        let list: Any
        do {
            list = try withoutLogging { try PropertyListSerialization.propertyList(from: data, format: nil) }
        } catch {
            let outer = error as NSError
            let isXML = data.prefix(8).contains(UInt8(ascii: "<"))
            let inner = isXML ? nil : outer.userInfo["kCFPropertyListOldStyleParsingError"]
            let text = inner.map { "\($0)" } ?? "\(outer.userInfo[NSDebugDescriptionErrorKey] ?? "")"
            let cause = text.firstMatch(
                of: /(?:Code=\d+ "|^(?!Error Domain))(.*?),? (?:starting )?(?:at|on) line (\d+)/)
            let lastLine = data.count { $0 == UInt8(ascii: "\n") } + 1
            throw Diagnostic(
                .error, "it is cut short or damaged" + (cause.map { ": \($0.1)" } ?? ""), in: file,
                line: cause.flatMap { Int($0.2) } ?? lastLine)
        }
        guard let dictionary = list as? [String: Any] else {
            throw Diagnostic(.error, "it holds no dictionary", in: file, line: 1)
        }
        return dictionary
    }

    /// Brackets in quotes do not count. Those in comments do, where Xcode repeats the names of files.
    private static func lineOfDeepNesting(in data: Data) -> Int? {
        guard !data.starts(with: "bplist".utf8) else { return nil }
        var line = 1
        var depth = 0
        var isQuoted = false
        var isEscaped = false
        for character in data.lazy.map(Unicode.Scalar.init) {
            if character == "\n" { line += 1 }
            if character == "\"", !isEscaped { isQuoted.toggle() }
            isEscaped = character == "\\" && !isEscaped
            if !isQuoted, character == "(" || character == "{" { depth += 1 }
            if !isQuoted, character == ")" || character == "}" { depth -= 1 }
            if depth > depthLimit { return line }
        }
        return nil
    }

    /// Core Foundation also logs some errors, with advice on where to set a breakpoint.
    private static func withoutLogging<Result>(_ body: () throws -> Result) rethrows -> Result {
        let saved = dup(STDERR_FILENO)
        let nowhere = open("/dev/null", O_WRONLY)
        dup2(nowhere, STDERR_FILENO)
        defer {
            dup2(saved, STDERR_FILENO)
            close(saved)
            close(nowhere)
        }
        return try body()
    }
}
