extension UICollectionView {
    /// A class of cell, and how to fill one in for an item.
    public struct CellRegistration<Cell: UICollectionViewCell, Item> {
        /// Fills in a cell.
        public typealias Handler = @MainActor (_ cell: Cell, _ indexPath: IndexPath, _ itemIdentifier: Item) -> Void

        fileprivate let key = ReusePool.Key(kind: nil, identifier: makeReuseIdentifier())
        fileprivate let handler: Handler

        /// Makes a registration. Make it once, and not for each cell.
        public init(handler: @escaping Handler) { self.handler = handler }
    }

    /// A class of header or the like, and how to fill one in.
    public struct SupplementaryRegistration<Supplementary: UICollectionReusableView> {
        /// Fills in a view.
        public typealias Handler =
            @MainActor (_ supplementaryView: Supplementary, _ elementKind: String, _ indexPath: IndexPath) -> Void

        fileprivate let kind: String
        fileprivate let identifier = makeReuseIdentifier()
        fileprivate let handler: Handler

        /// Makes a registration. Make it once, and not for each view.
        public init(elementKind: String, handler: @escaping Handler) {
            kind = elementKind
            self.handler = handler
        }
    }

    /// Returns a cell that is filled in for an item.
    public func dequeueConfiguredReusableCell<Cell, Item>(
        using registration: CellRegistration<Cell, Item>, for indexPath: IndexPath, item: Item?
    ) -> Cell {
        let cell: Cell = dequeueRegistering(registration.key, at: indexPath)
        if let item { registration.handler(cell, indexPath, item) }
        return cell
    }

    /// Returns a header or the like that is filled in.
    public func dequeueConfiguredReusableSupplementary<Supplementary>(
        using registration: SupplementaryRegistration<Supplementary>, for indexPath: IndexPath
    ) -> Supplementary {
        let view: Supplementary = dequeueRegistering(
            .init(kind: registration.kind, identifier: registration.identifier), at: indexPath)
        registration.handler(view, registration.kind, indexPath)
        return view
    }

    private func dequeueRegistering<View: UICollectionReusableView>(_ key: ReusePool.Key, at path: IndexPath) -> View {
        if !engine.pool.isRegistered(key) { register(View.self, for: key) }
        return dequeue(key, at: path)
    }
}

private func makeReuseIdentifier() -> String { String(UInt64.random(in: 0...UInt64.max), radix: 36) }
