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

    /// What has a say when the user opens and closes the branches of a section snapshot.
    public struct SectionSnapshotHandlers<Item: Hashable> {
        /// Return whether an item may open, or close.
        public var shouldExpandItem, shouldCollapseItem: ((Item) -> Bool)?

        /// An item is about to open, or close.
        public var willExpandItem, willCollapseItem: ((Item) -> Void)?

        /// Returns what is to lie under an item that opens, given what lies there now.
        public var snapshotForExpandingParent:
            ((Item, NSDiffableDataSourceSectionSnapshot<Item>) -> NSDiffableDataSourceSectionSnapshot<Item>)?

        /// Makes handlers that allow everything.
        public init() {}
    }

    /// Has a say when the user opens and closes branches.
    open var sectionSnapshotHandlers = SectionSnapshotHandlers<ItemIdentifierType>()
    /// Supplies headers and the like.
    open var supplementaryViewProvider: SupplementaryViewProvider?
    /// Has a say when the user drags items to other places.
    open var reorderingHandlers = ReorderingHandlers()

    private weak var list: UICollectionView?
    private let cellProvider: CellProvider
    private var outlines: [SectionIdentifierType: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>] = [:]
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
        dropOutdatedOutlines()
        list?.engine.follow(
            old.change(to: shown, marks: snapshot), leadingTo: shown.counts, animated: animatingDifferences,
            completion: completion)
    }

    /// Returns the tree of a section.
    open func snapshot(for section: SectionIdentifierType) -> NSDiffableDataSourceSectionSnapshot<ItemIdentifierType> {
        if let outline = outlines[section] { return outline }
        var flat = NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>()
        flat.append(shown.snapshot.itemIdentifiers(inSection: section))
        return flat
    }

    /// Shows a tree in a section, which is added at the end if it is new.
    open func apply(
        _ snapshot: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>, to section: SectionIdentifierType,
        animatingDifferences: Bool = true, completion: (() -> Void)? = nil
    ) {
        guard MainThread.isCurrent else {
            return MainThread.redo(of: self) {
                self.apply(snapshot, to: section, animatingDifferences: animatingDifferences, completion: completion)
            }
        }
        var whole = shown.snapshot
        if shown.index(of: section) == nil { whole.appendSections([section]) }
        whole.deleteItems(whole.itemIdentifiers(inSection: section))
        whole.appendItems(snapshot.visibleItems, toSection: section)
        outlines[section] = snapshot
        apply(whole, animatingDifferences: animatingDifferences, completion: completion)
        for (element, entry) in list?.engine.shown ?? [:] where element.isCell {
            showPlaceInOutline(of: entry.view, at: element.path)
        }
    }
    /// Shows a snapshot with all new cells.
    open func applySnapshotUsingReloadData(
        _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        completion: (() -> Void)? = nil
    ) {
        shown = IndexedSnapshot(snapshot)
        dropOutdatedOutlines()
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
        let cell =
            shown.item(at: indexPath).flatMap { cellProvider(collectionView, indexPath, $0) } ?? UICollectionViewCell()
        showPlaceInOutline(of: cell, at: indexPath)
        return cell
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
        moveInOutlines(from: sourceIndexPath, to: destinationIndexPath, in: moved)
        shown = moved
        reorderingHandlers.didReorder?(transaction)
    }

    /// A whole snapshot that has changed a section's items says nothing of their tree.
    private func dropOutdatedOutlines() {
        outlines = outlines.filter {
            shown.index(of: $0.key) != nil && $0.value.visibleItems == shown.snapshot.itemIdentifiers(inSection: $0.key)
        }
    }

    private func showPlaceInOutline(of view: UIView, at path: IndexPath) {
        guard let cell = view as? UICollectionViewCell, let item = shown.item(at: path),
            let outline = shown.section(at: path.section).flatMap({ outlines[$0] })
        else { return }
        cell.parts.doings.isExpanded = outline.isExpanded(item)
        // What lies right under a header is not indented.
        let isUnderHeader =
            (list?.currentLayout as? UICollectionViewCompositionalLayout)?.section(path.section)?.section.list?
            .headerMode == .firstItemInSection
        (cell as? UICollectionViewListCell)?.indentationLevel = max(
            0, outline.level(of: item) - (isUnderHeader ? 1 : 0))
    }

    private func moveInOutlines(
        from source: IndexPath, to destination: IndexPath,
        in moved: IndexedSnapshot<SectionIdentifierType, ItemIdentifierType>
    ) {
        guard let item = shown.item(at: source), let old = shown.section(at: source.section),
            let new = shown.section(at: destination.section)
        else { return }
        let branch = snapshot(for: old).snapshot(of: item, includingParent: true)
        if old != new { outlines[old]?.delete([item]) }
        outlines[new]?.move(
            item, before: moved.item(at: IndexPath(item: destination.item + 1, section: destination.section)),
            branch: branch)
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

@MainActor
protocol OutlineSource {
    func toggleExpansion(at path: IndexPath)
}

extension UICollectionViewDiffableDataSource: OutlineSource {
    func toggleExpansion(at path: IndexPath) {
        guard let item = shown.item(at: path), let section = shown.section(at: path.section) else { return }
        var outline = snapshot(for: section)
        let handlers = sectionSnapshotHandlers
        if outline.isExpanded(item) {
            guard handlers.shouldCollapseItem?(item) != false else { return }
            handlers.willCollapseItem?(item)
            outline.collapse([item])
        } else {
            guard handlers.shouldExpandItem?(item) != false else { return }
            handlers.willExpandItem?(item)
            if let branch = handlers.snapshotForExpandingParent?(item, outline.snapshot(of: item)) {
                outline.replace(childrenOf: item, using: branch)
            }
            outline.expand([item])
        }
        apply(outline, to: section)
    }
}
