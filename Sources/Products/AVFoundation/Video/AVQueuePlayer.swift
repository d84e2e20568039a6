/// Plays items one after another.
open class AVQueuePlayer: AVPlayer {
    private var waiting: [AVPlayerItem] = []

    /// Makes a player with no items.
    public override convenience init() { self.init(items: []) }

    /// Makes a player with one item.
    public override convenience init(playerItem item: AVPlayerItem?) { self.init(items: [item].compactMap(\.self)) }

    /// Makes a player with some items.
    public init(items: [AVPlayerItem]) {
        waiting = Array(items.dropFirst())
        super.init(playerItem: items.first)
        actionAtItemEnd = .advance
    }

    /// Returns the current item, and those that follow.
    open func items() -> [AVPlayerItem] { [currentItem].compactMap(\.self) + waiting }

    /// Drops the current item, and goes on with the next.
    open func advanceToNextItem() { makeCurrent(waiting.isEmpty ? nil : waiting.removeFirst()) }

    /// Returns whether the item is not in the queue, and the one to follow is.
    open func canInsert(_ item: AVPlayerItem, after afterItem: AVPlayerItem?) -> Bool {
        !items().contains(item) && afterItem.map(items().contains) != false
    }

    /// Adds an item after another, or for nil at the end.
    open func insert(_ item: AVPlayerItem, after afterItem: AVPlayerItem?) {
        guard canInsert(item, after: afterItem) else { return }
        guard currentItem != nil else { return makeCurrent(item) }
        waiting.insert(item, at: afterItem.flatMap(items().firstIndex) ?? waiting.count)
    }

    /// Takes an item out.
    open func remove(_ item: AVPlayerItem) {
        if item === currentItem { advanceToNextItem() } else { waiting.removeAll { $0 === item } }
    }

    /// Takes all items out.
    open func removeAllItems() {
        waiting = []
        makeCurrent(nil)
    }

    override func leave(_ item: AVPlayerItem) {
        if item === currentItem, actionAtItemEnd == .advance { advanceToNextItem() }
    }
}
