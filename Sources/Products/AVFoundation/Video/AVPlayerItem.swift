import FingertipMedia
import FingertipPosix

/// An asset as one player plays it. It is opened when it becomes that player's current item.
@MainActor @preconcurrency
open class AVPlayerItem: NSObject {
    /// Whether it can be played.
    public enum Status: Int, Sendable { case unknown, readyToPlay, failed }

    /// Posted with the item when it has been played to its end.
    public nonisolated static let didPlayToEndTimeNotification = Notification.Name.AVPlayerItemDidPlayToEndTime
    /// Posted when the rest of it cannot be played.
    public nonisolated static let failedToPlayToEndTimeNotification = Notification.Name
        .AVPlayerItemFailedToPlayToEndTime
    /// Posted when it has to wait for the network.
    public nonisolated static let playbackStalledNotification = Notification.Name.AVPlayerItemPlaybackStalled
    /// Posted after a seek.
    public nonisolated static let timeJumpedNotification = Notification.Name.AVPlayerItemTimeJumped

    /// What it plays.
    public nonisolated let asset: AVAsset
    /// Whether it can be played.
    open private(set) var status = Status.unknown {
        didSet {
            announceChange()
        }
    }
    /// Why it has failed.
    open private(set) var error: (any Error)?
    /// Whether it is waiting for the network.
    open private(set) var isPlaybackBufferEmpty = false {
        didSet {
            announceChange()
        }
    }
    /// Where playing ends, if that is valid.
    open var forwardPlaybackEndTime = CMTime.invalid {
        didSet {
            player?.update()
            announceChange()
        }
    }
    /// Hints that change nothing here.
    open var preferredForwardBufferDuration: TimeInterval = 0, preferredPeakBitRate: Double = 0

    weak var player: AVPlayer?
    /// Set for the item of a looper, which starts again by itself.
    var loop: (start: TimeInterval, didRepeat: () -> Void)?
    private(set) var playback: (any Playback)?
    /// The latest picture.
    private(set) var picture: CGImage?
    private(set) var hasEnded = false
    private var info: MediaInfo?
    private var isOpening = false
    /// A seek that has come before the item was ready.
    private var earlySeek: (time: TimeInterval, completion: (Bool) -> Void)?

    /// Makes an item.
    public nonisolated init(asset: AVAsset, automaticallyLoadedAssetKeys: [String]? = nil) { self.asset = asset }

    /// Makes an item for a file or an address.
    public nonisolated convenience init(url: URL) { self.init(asset: AVURLAsset(url: url)) }

    /// Indefinite until it is ready, and for a live stream.
    open var duration: CMTime { CMTime(info?.duration) }
    /// The size of its pictures, or zero.
    open var presentationSize: CGSize { info?.videoSize ?? .zero }
    /// Whether it can go on without waiting.
    open var isPlaybackLikelyToKeepUp: Bool { status == .readyToPlay && !isPlaybackBufferEmpty }
    /// The same.
    open var isPlaybackBufferFull: Bool { isPlaybackLikelyToKeepUp }
    /// All of it, once its length is known.
    open var seekableTimeRanges: [NSValue] {
        duration.isNumeric ? [NSValue(timeRange: CMTimeRange(start: .zero, duration: duration))] : []
    }
    /// All of a file; of an address, what has been played.
    open var loadedTimeRanges: [NSValue] {
        asset.location.isFileURL
            ? seekableTimeRanges : [NSValue(timeRange: CMTimeRange(start: .zero, duration: currentTime()))]
    }

    /// Returns how far it has come.
    open func currentTime() -> CMTime { CMTime(playback?.position ?? earlySeek?.time ?? 0) }

    /// Goes to the very time, whatever the tolerances. It calls back with false if another seek came first.
    open func seek(
        to time: CMTime, toleranceBefore: CMTime = .zero, toleranceAfter: CMTime = .zero,
        completionHandler: ((Bool) -> Void)? = nil
    ) {
        guard !time.seconds.isNaN, status != .failed else { return completionHandler?(false) ?? () }
        guard let playback else {
            return exchange(&earlySeek, with: (time.seconds, completionHandler ?? { _ in }))?.completion(false) ?? ()
        }
        hasEnded = false
        playback.seek(to: time.seconds.clamped(to: 0...(info?.duration ?? .infinity))) { [weak self] isDone in
            if isDone, let self {
                post(Self.timeJumpedNotification)
                player?.timeDidJump()
            }
            completionHandler?(isDone)
        }
        player?.update()
    }

    func open() {
        guard !isOpening, playback == nil, status != .failed else { return }
        isOpening = true
        Environment.current.openVideo(asset.location) { [weak self] result in
            guard let self else { return }
            isOpening = false
            switch result {
            case .success(let playback): if player?.currentItem === self { begin(playback) }
            case .failure(let error): fail(error)
            }
        }
    }

    /// Frees the decoder of an item that has left its player, and keeps its place.
    func close() {
        if let position = playback.take()?.position { earlySeek = (position, { _ in }) }
        picture = nil
        player = nil
    }

    func steer(rate: Float, volume: Float) {
        guard let playback else { return }
        playback.mix.volume = volume
        var course = Course()
        course.rate = hasEnded || status == .failed ? 0 : Double(rate)
        course.end =
            forwardPlaybackEndTime.isNumeric ? min(forwardPlaybackEndTime.seconds, info?.duration ?? .infinity) : nil
        course.start = loop?.start ?? 0
        course.repeats = loop == nil ? 0 : .max
        if course != playback.course { playback.course = course }
        if course.rate > 0 { playback.warnIfUnheard() }
    }

    private func begin(_ playback: any Playback) {
        self.playback = playback
        info = playback.source.info
        playback.onEvent = { [weak self] in self?.handle($0) }
        if let (time, completion) = earlySeek.take() {
            seek(to: CMTime(time), completionHandler: completion)
        } else if let frame = playback.source.restingFrame {
            handle(.frame(frame))
        }
        if playback.source.info.videoSize == nil { player?.showPicture() }
        status = .readyToPlay
        player?.update()
    }

    private func handle(_ event: PlaybackEvent) {
        switch event {
        case .frame(let frame):
            picture = CGImage(frame.bitmap)
            player?.showPicture()
        case .repeated:
            loop?.didRepeat()
            player?.timeDidJump()
            post(Self.didPlayToEndTimeNotification)
        case .ended:
            hasEnded = true
            let player = player
            // An observer that seeks and plays must find the player paused already, and not be paused afterwards.
            player?.itemDidEnd()
            post(Self.didPlayToEndTimeNotification)
            if hasEnded { player?.leave(self) }
        case .starved(let isStarved):
            isPlaybackBufferEmpty = isStarved
            if isStarved { post(Self.playbackStalledNotification) }
            player?.update()
        case .failed(let cause):
            fail(cause)
            post(Self.failedToPlayToEndTimeNotification, [AVPlayerItemFailedToPlayToEndTimeErrorKey: AVError(cause)])
        }
    }

    private func fail(_ cause: MediaError) {
        Program.warnOnce("\(cause)")
        error = AVError(cause)
        status = .failed
        earlySeek.take()?.completion(false)
        player?.update()
        player?.leave(self)
    }

    private func post(_ name: Notification.Name, _ userInfo: [AnyHashable: Any]? = nil) {
        NotificationCenter.default.post(name: name, object: self, userInfo: userInfo)
    }
}

extension AVPlayerItem: KeyedObject {
    package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: [
            "status": \AVPlayerItem.status, "error": \AVPlayerItem.error, "duration": \AVPlayerItem.duration,
            "presentationSize": \AVPlayerItem.presentationSize,
            "isPlaybackBufferEmpty": \AVPlayerItem.isPlaybackBufferEmpty,
            "isPlaybackBufferFull": \AVPlayerItem.isPlaybackBufferFull,
            "isPlaybackLikelyToKeepUp": \AVPlayerItem.isPlaybackLikelyToKeepUp,
            "loadedTimeRanges": \AVPlayerItem.loadedTimeRanges,
        ])
    }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The key of the error in the notification of a failure.
public let AVPlayerItemFailedToPlayToEndTimeErrorKey = "AVPlayerItemFailedToPlayToEndTimeErrorKey"

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation, AlwaysUseLowerCamelCase
extension Notification.Name {
    public static let AVPlayerItemDidPlayToEndTime = Self("AVPlayerItemDidPlayToEndTimeNotification")
    public static let AVPlayerItemFailedToPlayToEndTime = Self("AVPlayerItemFailedToPlayToEndTimeNotification")
    public static let AVPlayerItemPlaybackStalled = Self("AVPlayerItemPlaybackStalledNotification")
    public static let AVPlayerItemTimeJumped = Self("AVPlayerItemTimeJumpedNotification")
}
