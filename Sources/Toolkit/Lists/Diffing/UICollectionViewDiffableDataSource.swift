// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

/// A data source that is given snapshots, and animates the items from each to the next.
@MainActor @preconcurrency
open class UICollectionViewDiffableDataSource<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable>: NSObject,
    UICollectionViewDataSource
{
    /// Returns the cell for an item.
    public typealias CellProvider =
        @MainActor (_ collectionView: UICollectionView, _ indexPath: IndexPath, _ itemIdentifier: ItemIdentifierType) ->
        UICollectionViewCell?
    /// Returns a header or the like.
    public typealias SupplementaryViewProvider =
        @MainActor (_ collectionView: UICollectionView, _ elementKind: String, _ indexPath: IndexPath) ->
        UICollectionReusableView?

    /// What has a say when the user drags items to other places.
    public struct ReorderingHandlers {
        /// Returns whether an item can be dragged. Until it is set, none can.
        public var canReorderItem: ((ItemIdentifierType) -> Bool)?
        /// The snapshot is about to change.
        public var willReorder: ((NSDiffableDataSourceTransaction<SectionIdentifierType, ItemIdentifierType>) -> Void)?
        /// The snapshot has changed.
        public var didReorder: ((NSDiffableDataSourceTransaction<SectionIdentifierType, ItemIdentifierType>) -> Void)?
    }

    /// Supplies headers and the like.
    open var supplementaryViewProvider: SupplementaryViewProvider?
    /// Has a say when the user drags items to other places.
    open var reorderingHandlers = ReorderingHandlers()

    private weak var list: UICollectionView?
    private let cellProvider: CellProvider
    private var shown = IndexedSnapshot<SectionIdentifierType, ItemIdentifierType>()

    /// Makes an empty data source, and gives it to the collection, which holds it weakly.
    public init(collectionView: UICollectionView, cellProvider: @escaping CellProvider) {
        list = collectionView
        self.cellProvider = cellProvider
        super.init()
        collectionView.dataSource = self
    }

    /// Returns what is shown.
    open func snapshot() -> NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> { shown.snapshot }

    /// Shows a snapshot. The cells of items that stay are kept as they are.
    open func apply(
        _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        animatingDifferences: Bool = true, completion: (() -> Void)? = nil
    ) {
        guard MainThread.isCurrent else {
            return MainThread.redo(of: self) {
                self.apply(snapshot, animatingDifferences: animatingDifferences, completion: completion)
            }
        }
        let old = shown
        shown = IndexedSnapshot(snapshot)
        list?.engine.follow(
            old.change(to: shown, marks: snapshot), leadingTo: shown.counts, animated: animatingDifferences,
            completion: completion)
    }

    /// Shows a snapshot with all new cells.
    open func applySnapshotUsingReloadData(
        _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        completion: (() -> Void)? = nil
    ) {
        shown = IndexedSnapshot(snapshot)
        list?.engine.reload { _ in completion?() }
    }

    /// Returns the item at a place.
    open func itemIdentifier(for indexPath: IndexPath) -> ItemIdentifierType? { shown.item(at: indexPath) }
    /// Returns the place of an item.
    open func indexPath(for itemIdentifier: ItemIdentifierType) -> IndexPath? { shown.paths[itemIdentifier] }
    /// Returns the section at a place.
    open func sectionIdentifier(for index: Int) -> SectionIdentifierType? { shown.section(at: index) }
    /// Returns the place of a section.
    open func index(for sectionIdentifier: SectionIdentifierType) -> Int? { shown.index(of: sectionIdentifier) }

    // MARK: The protocol

    open func numberOfSections(in collectionView: UICollectionView) -> Int { shown.snapshot.numberOfSections }
    open func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        shown.count(in: section)
    }

    open func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        shown.item(at: indexPath).flatMap { cellProvider(collectionView, indexPath, $0) } ?? UICollectionViewCell()
    }

    open func collectionView(
        _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
    ) -> UICollectionReusableView {
        supplementaryViewProvider?(collectionView, kind, indexPath) ?? UICollectionReusableView()
    }

    open func collectionView(_ collectionView: UICollectionView, canMoveItemAt indexPath: IndexPath) -> Bool {
        shown.item(at: indexPath).flatMap { reorderingHandlers.canReorderItem?($0) } ?? false
    }

    open func collectionView(
        _ collectionView: UICollectionView, moveItemAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
    ) {
        let moved = shown.moving(from: sourceIndexPath, to: destinationIndexPath)
        let transaction = NSDiffableDataSourceTransaction(
            initialSnapshot: shown.snapshot, finalSnapshot: moved.snapshot)
        reorderingHandlers.willReorder?(transaction)
        shown = moved
        reorderingHandlers.didReorder?(transaction)
    }
}

/// What a drag has done to a snapshot.
public struct NSDiffableDataSourceTransaction<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable> {
    /// The snapshot before.
    public let initialSnapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
    /// The snapshot after.
    public let finalSnapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>

    /// What to do to the items before to get those after.
    public var difference: CollectionDifference<ItemIdentifierType> {
        finalSnapshot.itemIdentifiers.difference(from: initialSnapshot.itemIdentifiers)
    }
}
