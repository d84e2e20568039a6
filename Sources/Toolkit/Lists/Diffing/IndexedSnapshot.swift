/// A snapshot that a list shows, with the place of each item at hand. Two of them tell what has changed, with no search.
struct IndexedSnapshot<Section: Hashable, Item: Hashable> {
    private(set) var snapshot: NSDiffableDataSourceSnapshot<Section, Item>
    private(set) var paths: [Item: IndexPath] = [:]

    private var sectionIndices: [Section: Int] = [:]
    private var items: [[Item]] = []

    init(_ snapshot: NSDiffableDataSourceSnapshot<Section, Item> = .init()) {
        self.snapshot = snapshot
        self.snapshot.clearMarks()
        for (section, identifier) in snapshot.sectionIdentifiers.enumerated() {
            sectionIndices[identifier] = section
            items.append(snapshot.itemIdentifiers(inSection: identifier))
            for (index, item) in items[section].enumerated() { paths[item] = IndexPath(item: index, section: section) }
        }
    }

    var counts: [Int] { items.map(\.count) }

    func count(in section: Int) -> Int { items.indices.contains(section) ? items[section].count : 0 }
    func section(at index: Int) -> Section? { items.indices.contains(index) ? snapshot.sectionIdentifiers[index] : nil }
    func index(of section: Section) -> Int? { sectionIndices[section] }
    func item(at path: IndexPath) -> Item? {
        (0..<count(in: path.section)).contains(path.item) ? items[path.section][path.item] : nil
    }

    func moving(from source: IndexPath, to destination: IndexPath) -> IndexedSnapshot {
        guard let item = item(at: source), let section = section(at: destination.section) else { return self }
        var moved = snapshot
        moved.add([item], to: section) { min(max(0, destination.item), $0.count) }
        return IndexedSnapshot(moved)
    }

    /// `marks` is the snapshot that `new` was made from.
    func change(to new: IndexedSnapshot, marks: NSDiffableDataSourceSnapshot<Section, Item>) -> ListChange {
        let reloadedSections = Set(marks.reloadedSectionIdentifiers)
        let reloaded = Set(marks.reloadedItemIdentifiers)
        let reconfigured = Set(marks.reconfiguredItemIdentifiers)
        return ListChange(
            newSection: { section(at: $0).flatMap(new.index) }, newPath: { item(at: $0).flatMap { new.paths[$0] } },
            isInserted: {
                $0.isCell
                    ? new.item(at: $0.path).flatMap { paths[$0] } == nil
                    : new.section(at: $0.path.section).flatMap(index) == nil
            },
            isReloaded: {
                section(at: $0.path.section).map(reloadedSections.contains) == true
                    || ($0.isCell && item(at: $0.path).map(reloaded.contains) == true)
            },
            isReconfigured: { item(at: $0).map(reconfigured.contains) == true },
            isMoved: { hasLeftItsNeighbours($0, in: new) })
    }

    /// Whether an item is beside none of the neighbours that it had, of those that are still there.
    private func hasLeftItsNeighbours(_ path: IndexPath, in new: IndexedSnapshot) -> Bool {
        guard let place = item(at: path).flatMap({ new.paths[$0] }) else { return false }
        let stayed = [-1, 1].compactMap { step -> Bool? in
            guard let neighbour = item(at: IndexPath(item: path.item + step, section: path.section)) else { return nil }
            return new.paths[neighbour].map { $0 == IndexPath(item: place.item + step, section: place.section) }
        }
        return !stayed.isEmpty && !stayed.contains(true)
    }
}

extension ListEngine {
    /// For no change, the list is reloaded.
    func follow(_ change: ListChange?, leadingTo counts: [Int], animated: Bool, completion: (() -> Void)?) {
        guard let change, canFollowChanges else { return reload { _ in completion?() } }
        perform(change, leadingTo: counts, animated: animated) { _ in completion?() }
    }
}
