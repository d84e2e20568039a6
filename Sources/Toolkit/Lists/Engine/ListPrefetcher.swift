/// Hears early of the rows that scrolling is about to bring into sight.
@MainActor @preconcurrency
public protocol UITableViewDataSourcePrefetching: AnyObject {
    /// These rows are near, the nearest first.
    func tableView(_ tableView: UITableView, prefetchRowsAt indexPaths: [IndexPath])
    /// Scrolling has turned away from these.
    func tableView(_ tableView: UITableView, cancelPrefetchingForRowsAt indexPaths: [IndexPath])
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UITableViewDataSourcePrefetching {
    public func tableView(_ tableView: UITableView, cancelPrefetchingForRowsAt indexPaths: [IndexPath]) {
        OptionalMethod.tell(self, tableView, indexPaths)
    }
}

/// Hears early of the items that scrolling is about to bring into sight.
@MainActor @preconcurrency
public protocol UICollectionViewDataSourcePrefetching: AnyObject {
    /// These items are near, the nearest first.
    func collectionView(_ collectionView: UICollectionView, prefetchItemsAt indexPaths: [IndexPath])
    /// Scrolling has turned away from these.
    func collectionView(_ collectionView: UICollectionView, cancelPrefetchingForItemsAt indexPaths: [IndexPath])
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UICollectionViewDataSourcePrefetching {
    public func collectionView(_ collectionView: UICollectionView, cancelPrefetchingForItemsAt indexPaths: [IndexPath])
    { OptionalMethod.tell(self, collectionView, indexPaths) }
}

/// Tells an app of the items within one screen of those in sight, in the direction of scrolling.
@MainActor
final class ListPrefetcher {
    private let prefetch: ([IndexPath]) -> Void
    private let cancel: ([IndexPath]) -> Void
    private var announced: Set<IndexPath> = []
    private var lastOffset: CGPoint?

    init(prefetch: @escaping ([IndexPath]) -> Void, cancel: @escaping ([IndexPath]) -> Void) {
        self.prefetch = prefetch
        self.cancel = cancel
    }

    /// The paths mean other items now.
    func forget() {
        announced = []
        lastOffset = nil
    }

    func follow(_ engine: ListEngine) {
        let seen = engine.host.bounds
        let axis: UIAxis =
            engine.host.contentSize.width > seen.width && engine.host.contentSize.height <= seen.height
            ? .horizontal : .vertical
        let step = lastOffset.map { seen.origin[axis] - $0[axis] } ?? .infinity
        guard !seen.isEmpty, abs(step) > seen.size[axis] / 8 else { return }
        lastOffset = seen.origin
        var ahead = seen
        ahead.origin[axis] += step < 0 ? -seen.size[axis] : seen.size[axis]
        let near = Set(
            engine.host.placements(in: ahead).map(\.element).filter { $0.isCell && engine.shown[$0] == nil }.map(\.path)
        )
        let old = exchange(&announced, with: near)
        let dropped = old.subtracting(near).filter { engine.shown[.cell($0)] == nil }
        if !dropped.isEmpty { cancel(dropped.sorted()) }
        let new = near.subtracting(old).sorted()
        if !new.isEmpty { prefetch(step < 0 ? new.reversed() : new) }
    }
}
