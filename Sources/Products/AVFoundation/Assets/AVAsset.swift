import FingertipMedia
import Synchronization

/// A kind of track.
public enum AVMediaType: Sendable { case video, audio }

/// Whether what there is to know of an asset has been read.
public enum AVKeyValueStatus: Int, Sendable { case unknown, loading, loaded, failed, cancelled }

/// Names a property for `load(_:)`.
public struct AVAsyncProperty<Root, Value>: Sendable {
    fileprivate let read: @Sendable (Root) -> Value
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension AVAsyncProperty where Root == AVAsset {
    public static var duration: AVAsyncProperty<Root, CMTime> { .init { $0.duration } }
    public static var isPlayable: AVAsyncProperty<Root, Bool> { .init { $0.isPlayable } }
    public static var tracks: AVAsyncProperty<Root, [AVAssetTrack]> { .init { $0.tracks } }
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension AVAsyncProperty where Root == AVAssetTrack {
    public static var naturalSize: AVAsyncProperty<Root, CGSize> { .init { $0.naturalSize } }
    public static var preferredTransform: AVAsyncProperty<Root, CGAffineTransform> { .init { $0.preferredTransform } }
}

/// The pictures or the sound of an asset.
public final class AVAssetTrack: NSObject, Sendable {
    /// Which of them it is.
    public let mediaType: AVMediaType
    /// The size of its pictures, once they are upright.
    public let naturalSize: CGSize
    /// The identity, since a video is turned upright as it is decoded.
    public let preferredTransform = CGAffineTransform.identity

    fileprivate init(_ mediaType: AVMediaType, size: CGSize = .zero) {
        self.mediaType = mediaType
        naturalSize = size
    }

    /// Returns a property.
    public func load<Value>(_ property: AVAsyncProperty<AVAssetTrack, Value>) async throws -> Value {
        property.read(self)
    }
}

/// A sound or a video, in a file or on a server. Its properties block until it has been read, and `load(_:)` does not.
open class AVAsset: NSObject, @unchecked Sendable {
    let location: URL
    private let known = Mutex<Result<MediaInfo, MediaError>?>(nil)

    /// Names a file or an address.
    public init(url: URL) { location = url }

    /// Its length; indefinite for a live stream, and zero if it cannot be read.
    open var duration: CMTime { (try? info.get()).map { CMTime($0.duration) } ?? .zero }
    /// Whether it can be played.
    open var isPlayable: Bool { (try? info.get()) != nil }

    /// Its pictures and its sound.
    open var tracks: [AVAssetTrack] {
        guard let info = try? info.get() else { return [] }
        return [
            info.videoSize.map { AVAssetTrack(.video, size: $0) }, info.channelCount > 0 ? AVAssetTrack(.audio) : nil,
        ].compactMap(\.self)
    }

    /// Returns those of a kind.
    open func tracks(withMediaType mediaType: AVMediaType) -> [AVAssetTrack] {
        tracks.filter { $0.mediaType == mediaType }
    }

    /// Returns those of a kind, or throws if the asset cannot be read.
    open func loadTracks(withMediaType mediaType: AVMediaType) async throws -> [AVAssetTrack] {
        try await load(.tracks).filter { $0.mediaType == mediaType }
    }

    /// Returns a property, or throws if the asset cannot be read.
    public func load<Value>(_ property: AVAsyncProperty<AVAsset, Value>) async throws -> Value {
        await withCheckedContinuation { continuation in loadValuesAsynchronously(forKeys: []) { continuation.resume() }
        }
        _ = try info.mapError(AVError.init).get()
        return property.read(self)
    }

    /// Reads it on another thread, and calls back there. All keys are read at once.
    @preconcurrency open func loadValuesAsynchronously(
        forKeys keys: [String], completionHandler handler: (@Sendable () -> Void)? = nil
    ) {
        DispatchQueue.global().async {
            _ = self.info
            handler?()
        }
    }

    /// Returns whether it has been read.
    open func statusOfValue(forKey key: String, error outError: UnsafeMutablePointer<NSError?>?) -> AVKeyValueStatus {
        switch known.withLock({ $0 }) {
        case nil: return .unknown
        case .success: return .loaded
        case .failure(let cause):
            let error = AVError(cause)
            outError?.pointee = NSError(
                domain: AVError.errorDomain, code: error.errorCode, userInfo: error.errorUserInfo)
            return .failed
        }
    }

    private var info: Result<MediaInfo, MediaError> {
        let info =
            known.withLock { $0 } ?? Result { () throws(MediaError) in try MediaSource(location, for: .stepping).info }
        known.withLock { $0 = info }
        return info
    }
}

/// An asset that tells where it is.
open class AVURLAsset: AVAsset, @unchecked Sendable {
    /// Names a file or an address. Options are ignored.
    public convenience init(url: URL, options: [String: Any]?) { self.init(url: url) }

    /// Where it is.
    open var url: URL { location }
}
