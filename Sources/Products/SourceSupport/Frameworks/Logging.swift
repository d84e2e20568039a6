// swift-format-ignore-file: AlwaysUseLowerCamelCase, AllPublicDeclarationsHaveDocumentation

// Apple's module `os`, as far as apps use it to log. Messages go to standard error, where systemd's journal finds them.

/// How grave a message is. Those for debugging are dropped, as on a device that no debugger watches.
public struct OSLogType: Equatable, RawRepresentable, Sendable {
    public let rawValue: UInt8

    public init(rawValue: UInt8) { self.rawValue = rawValue }

    public static let `default` = Self(rawValue: 0), info = Self(rawValue: 1), debug = Self(rawValue: 2)
    public static let error = Self(rawValue: 16), fault = Self(rawValue: 17)
}

/// Where messages come from.
public final class OSLog: Sendable {
    public static let `default` = OSLog(prefix: ""), disabled = OSLog(prefix: nil)

    private let prefix: String?

    public convenience init(subsystem: String, category: String) { self.init(prefix: "\(subsystem) [\(category)] ") }

    private init(prefix: String?) { self.prefix = prefix }

    public func isEnabled(type: OSLogType) -> Bool { prefix != nil && type != .debug }

    func write(_ message: @autoclosure () -> String, type: OSLogType) {
        guard let prefix, isEnabled(type: type) else { return }
        try? FileHandle.standardError.write(contentsOf: Data("\(prefix)\(message())\n".utf8))
    }
}

/// Whether a value may be written.
public enum OSLogPrivacy: Sendable { case auto, `public`, `private`, sensitive }

/// A message with values in it.
public struct OSLogMessage: ExpressibleByStringInterpolation {
    public struct StringInterpolation: StringInterpolationProtocol {
        var text = ""

        public init(literalCapacity: Int, interpolationCount: Int) {}

        public mutating func appendLiteral(_ literal: String) { text += literal }

        public mutating func appendInterpolation(_ value: some Any, privacy: OSLogPrivacy = .auto) {
            text += privacy == .private || privacy == .sensitive ? "<private>" : "\(value)"
        }
    }

    let text: String

    public init(stringLiteral value: String) { text = value }
    public init(stringInterpolation: StringInterpolation) { text = stringInterpolation.text }
}

/// Writes messages.
public struct Logger: Sendable {
    private let source: OSLog

    public init(_ source: OSLog = .default) { self.source = source }
    public init(subsystem: String, category: String) { source = OSLog(subsystem: subsystem, category: category) }

    public func log(level: OSLogType = .default, _ message: OSLogMessage) { source.write(message.text, type: level) }
    public func trace(_ message: OSLogMessage) { log(level: .debug, message) }
    public func debug(_ message: OSLogMessage) { log(level: .debug, message) }
    public func info(_ message: OSLogMessage) { log(level: .info, message) }
    public func notice(_ message: OSLogMessage) { log(message) }
    public func warning(_ message: OSLogMessage) { log(level: .error, message) }
    public func error(_ message: OSLogMessage) { log(level: .error, message) }
    public func critical(_ message: OSLogMessage) { log(level: .fault, message) }
    public func fault(_ message: OSLogMessage) { log(level: .fault, message) }
}

/// Writes a message with a format like that of `printf`.
public func os_log(_ message: StaticString, log: OSLog = .default, type: OSLogType = .default, _ arguments: Any...) {
    log.write(formatted(message, arguments), type: type)
}

/// Writes a message with a format like that of `printf`.
public func os_log(_ type: OSLogType, log: OSLog = .default, _ message: StaticString, _ arguments: Any...) {
    log.write(formatted(message, arguments), type: type)
}

func formatted(_ format: StaticString, _ arguments: [Any]) -> String {
    var rest = arguments[...]
    return format.description.replacing(#/%(\{[^}]*\})?([-+ #\d.]*[hlqz]*)([a-zA-Z@%])/#) { match in
        guard match.3 != "%", let value = rest.popFirst() else { return "%" }
        if match.1?.contains("private") == true { return "<private>" }
        let fits =
            "feg".contains(match.3)
            ? value is any BinaryFloatingPoint : "dixXuo".contains(match.3) && value is any BinaryInteger
        return (value as? any CVarArg).flatMap { fits ? String(format: "%\(match.2)\(match.3)", $0) : nil }
            ?? "\(value)"
    }
}
