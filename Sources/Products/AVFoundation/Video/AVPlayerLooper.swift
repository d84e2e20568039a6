/// Has a queue player play an item over and over with no gap, for as long as it is held.
@MainActor @preconcurrency
open class AVPlayerLooper: NSObject {
    /// Whether it is looping.
    public enum Status: Int, Sendable { case unknown, ready, failed, cancelled }

    /// Whether it is looping.
    open private(set) var status = Status.unknown {
        didSet {
            announceChange()
        }
    }
    /// How often the item has been played to its end.
    open private(set) var loopCount = 0 {
        didSet {
            announceChange()
        }
    }

    private let item: AVPlayerItem
    private var observation: NSKeyValueObservation?

    /// Puts a copy of the item into the player. An invalid range means all of it.
    public init(player: AVQueuePlayer, templateItem: AVPlayerItem, timeRange: CMTimeRange = .invalid) {
        item = AVPlayerItem(asset: templateItem.asset)
        super.init()
        item.loop = (timeRange.isValid ? timeRange.start.seconds : 0, { [weak self] in self?.loopCount += 1 })
        item.forwardPlaybackEndTime = timeRange.isValid ? timeRange.end : templateItem.forwardPlaybackEndTime
        if timeRange.isValid { item.seek(to: timeRange.start) }
        observation = item.observe(\.status) { [weak self] item, _ in
            MainActor.assumeIsolated { self?.status = item.status == .failed ? .failed : .ready }
        }
        player.remove(templateItem)
        player.insert(item, after: nil)
    }

    deinit { waitingForMain { [item] in Self.endLoop(of: item) } }

    /// Why it has failed.
    open var error: (any Error)? { item.error }
    /// The copy.
    open var loopingPlayerItems: [AVPlayerItem] { [item] }

    /// Lets the item end.
    open func disableLooping() {
        observation = nil
        Self.endLoop(of: item)
        status = .cancelled
    }

    private static func endLoop(of item: AVPlayerItem) {
        item.loop = nil
        item.player?.update()
    }
}

extension AVPlayerLooper: KeyedObject {
    package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["status": \AVPlayerLooper.status, "loopCount": \AVPlayerLooper.loopCount])
    }
}
