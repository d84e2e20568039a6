import FingertipMedia

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The domain of an `AVError`.
public let AVFoundationErrorDomain = "AVFoundationErrorDomain"

/// Why something cannot be played. Its description names the file and the cause, and any package that is missing.
public struct AVError: LocalizedError, CustomNSError, CustomStringConvertible {
    /// The kind of cause.
    public enum Code: Int, Sendable {
        case contentIsUnavailable = -11863
        case fileFormatNotRecognized = -11828
        case decoderNotFound = -11833
    }

    /// `AVFoundationErrorDomain`.
    public static var errorDomain: String { AVFoundationErrorDomain }

    /// The kind of cause.
    public let code: Code
    /// The cause, in a line.
    public let description: String

    init(_ error: MediaError) {
        description = error.description
        code =
            switch error.kind {
            case .unreachable: .contentIsUnavailable
            case .unreadable: .fileFormatNotRecognized
            case .missingCodec: .decoderNotFound
            }
    }

    /// The number of the code.
    public var errorCode: Int { code.rawValue }
    /// The description.
    public var errorDescription: String? { description }
    /// The description, under its usual key.
    public var errorUserInfo: [String: Any] { [NSLocalizedDescriptionKey: description] }
}
