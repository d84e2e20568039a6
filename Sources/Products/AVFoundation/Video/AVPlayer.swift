import FingertipPosix

/// Plays a video or a sound. An `AVPlayerLayer` shows its pictures.
@MainActor @preconcurrency
open class AVPlayer: NSObject {
    /// Whether it has been ready to play.
    public enum Status: Int, Sendable { case unknown, readyToPlay, failed }
    /// Whether it is playing, or would like to.
    public enum TimeControlStatus: Int, Sendable { case paused, waitingToPlayAtSpecifiedRate, playing }
    /// What it does at the end of an item. Only a queue player can advance.
    public enum ActionAtItemEnd: Int, Sendable { case advance, pause, none }

    /// What it plays.
    open private(set) var currentItem: AVPlayerItem? {
        didSet {
            announceChange()
        }
    }
    /// Whether it has been ready to play. As on iOS, a failure is that of the item.
    open private(set) var status = Status.unknown {
        didSet {
            announceChange()
        }
    }
    /// Whether it is playing, or would like to.
    open private(set) var timeControlStatus = TimeControlStatus.paused {
        didSet {
            announceChange()
        }
    }
    /// Its speed, or 0 while it is paused. It cannot play backwards.
    open var rate: Float = 0 {
        didSet {
            update()
            announceChange()
        }
    }
    /// The speed that `play()` sets.
    open var defaultRate: Float = 1
    /// From 0 to 1.
    open var volume: Float = 1 {
        didSet {
            update()
            announceChange()
        }
    }
    /// Whether it is silent, whatever its volume.
    open var isMuted = false {
        didSet {
            update()
            announceChange()
        }
    }
    /// What it does at the end of an item.
    open var actionAtItemEnd = ActionAtItemEnd.pause
    /// Hints that change nothing here.
    open var automaticallyWaitsToMinimizeStalling = true, allowsExternalPlayback = true,
        preventsDisplaySleepDuringVideoPlayback = true

    /// Those that show it. Each holds the player.
    var layers: [() -> AVPlayerLayer?] = []
    private var observers: [TimeObserver] = []

    /// Makes a player with no item.
    public override init() {}

    /// Makes a player, which stands still until it is told to play.
    public init(playerItem item: AVPlayerItem?) {
        super.init()
        makeCurrent(item)
    }

    /// Makes a player for a file or an address.
    public convenience init(url: URL) { self.init(playerItem: AVPlayerItem(url: url)) }

    /// Nil: look at the item's.
    open var error: (any Error)? { nil }

    /// Starts, as soon as the item is ready.
    open func play() { rate = defaultRate }

    /// Starts at a speed.
    open func playImmediately(atRate rate: Float) { self.rate = rate }

    /// Stands still.
    open func pause() { rate = 0 }

    /// Plays another item. The last picture stays until that has its first.
    open func replaceCurrentItem(with item: AVPlayerItem?) { makeCurrent(item) }

    /// Returns how far the item has come.
    open func currentTime() -> CMTime { currentItem?.currentTime() ?? .invalid }

    /// Goes to the very time, whatever the tolerances.
    open func seek(to time: CMTime, toleranceBefore: CMTime = .zero, toleranceAfter: CMTime = .zero) {
        currentItem?.seek(to: time)
    }

    /// The same, and calls back with false if another seek came first.
    open func seek(
        to time: CMTime, toleranceBefore: CMTime = .zero, toleranceAfter: CMTime = .zero,
        completionHandler: @escaping (Bool) -> Void
    ) {
        currentItem?.seek(to: time, completionHandler: completionHandler) ?? completionHandler(false)
    }

    /// The same, and waits.
    @discardableResult
    open func seek(to time: CMTime, toleranceBefore: CMTime = .zero, toleranceAfter: CMTime = .zero) async -> Bool {
        await withCheckedContinuation { continuation in seek(to: time) { continuation.resume(returning: $0) } }
    }

    /// Calls a closure at each multiple of an interval, and whenever playing starts, stops or jumps.
    @discardableResult
    open func addPeriodicTimeObserver(
        forInterval interval: CMTime, queue: DispatchQueue?, using block: @escaping (CMTime) -> Void
    ) -> Any {
        add(TimeObserver(of: self, at: .every(interval.seconds.clamped(to: 0.005...1e9)), on: queue, block))
    }

    /// Calls a closure whenever playing passes one of some times.
    @discardableResult
    open func addBoundaryTimeObserver(
        forTimes times: [NSValue], queue: DispatchQueue?, using block: @escaping () -> Void
    ) -> Any {
        add(TimeObserver(of: self, at: .times(times.map(\.timeValue.seconds)), on: queue) { _ in block() })
    }

    /// Takes an observer of either kind away.
    open func removeTimeObserver(_ observer: Any) {
        (observer as? TimeObserver)?.stop()
        observers.removeAll { $0 === observer as? TimeObserver }
    }

    func makeCurrent(_ item: AVPlayerItem?) {
        guard item !== currentItem else { return }
        currentItem?.close()
        item?.player = self
        currentItem = item
        item?.open()
        if item == nil { showPicture() }
        update()
    }

    /// Brings the item, and what follows from its state, in line with the player.
    func update() {
        if rate < 0 { Program.warnOnce("a player cannot play backwards") }
        currentItem?.steer(rate: max(0, rate), volume: isMuted ? 0 : volume)
        if status == .unknown, currentItem?.status == .readyToPlay { status = .readyToPlay }
        let canPlay = currentItem?.playback != nil && currentItem?.isPlaybackLikelyToKeepUp == true
        let new: TimeControlStatus = rate > 0 ? (canPlay ? .playing : .waitingToPlayAtSpecifiedRate) : .paused
        let startsOrStops = (new == .playing) != (timeControlStatus == .playing)
        if new != timeControlStatus { timeControlStatus = new }
        for observer in observers { if startsOrStops { observer.restart() } else { observer.plan() } }
    }

    func timeDidJump() { for observer in observers { observer.restart() } }

    func showPicture() { for layer in layers { layer()?.show(currentItem?.picture) } }

    func itemDidEnd() { if actionAtItemEnd == .pause { rate = 0 } }

    /// The item has ended or failed.
    func leave(_ item: AVPlayerItem) {}

    private func add(_ observer: TimeObserver) -> TimeObserver {
        observers.append(observer)
        observer.plan()
        return observer
    }
}

extension AVPlayer: KeyedObject {
    package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: [
            "currentItem": \AVPlayer.currentItem, "status": \AVPlayer.status,
            "timeControlStatus": \AVPlayer.timeControlStatus,
            "rate": \AVPlayer.rate, "volume": \AVPlayer.volume, "isMuted": \AVPlayer.isMuted,
        ])
    }
}
