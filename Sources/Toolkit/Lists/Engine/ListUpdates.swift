/// How the places of a list before an update relate to those after it.
struct ListChange {
    /// Nil for what is gone.
    var newSection: (Int) -> Int?
    var newPath: (IndexPath) -> IndexPath?
    /// Of a place after the update.
    var isInserted: (ListElement) -> Bool
    /// Of a place before it: whether its view gives way to another, or is filled in again.
    var isReloaded: (ListElement) -> Bool = { _ in false }
    var isReconfigured: (IndexPath) -> Bool = { _ in false }
    /// Of a place before it: whether its item leaves its neighbours.
    var isMoved: (IndexPath) -> Bool = { _ in false }

    /// Where an item will be, or in a section that is reloaded, what takes its place.
    func successor(of old: IndexPath) -> IndexPath? {
        if let new = newPath(old) { return new }
        guard isReloaded(.header(of: old.section)) else { return nil }
        return newSection(old.section).map { IndexPath(item: old.item, section: $0) }
    }

    func newElement(for old: ListElement) -> ListElement? {
        // A header of the whole list is in no section.
        guard old.path.count > 1 else { return old }
        let path =
            old.isCell
            ? newPath(old.path) : newSection(old.path.section).map { IndexPath(item: old.path.item, section: $0) }
        return path.map { ListElement(kind: old.kind, path: $0) }
    }
}

/// The calls of one batch of updates. As in UIKit, what goes is named by its old place, and what comes by its new one.
struct ListUpdates {
    struct Mistake: Error { let reason: String }

    /// The same for sections and for items.
    struct Edits<Place: Hashable> {
        var deleted: Set<Place> = []
        var inserted: Set<Place> = []
        var reloaded: Set<Place> = []
        var moves: [Place: Place] = [:]

        var leaving: [Place] { deleted + Array(moves.keys) }
        var arriving: [Place] { inserted + Array(moves.values) }
    }

    var sections = Edits<Int>()
    var items = Edits<IndexPath>()
    var reconfigured: Set<IndexPath> = []

    init() {}

    init(moving source: IndexPath, to destination: IndexPath) { items.moves[source] = destination }

    var change: ListChange {
        let sectionShift = Shift(leaving: sections.leaving, arriving: sections.arriving)
        let leaving = Dictionary(grouping: items.leaving, by: \.section).mapValues { $0.map(\.item).sorted() }
        let arriving = Dictionary(grouping: items.arriving, by: \.section).mapValues { $0.map(\.item).sorted() }
        func newSection(_ old: Int) -> Int? {
            sections.deleted.contains(old) ? nil : sections.moves[old] ?? sectionShift.apply(to: old)
        }
        func newPath(_ old: IndexPath) -> IndexPath? {
            if let moved = items.moves[old] { return moved }
            guard !items.deleted.contains(old), !sections.reloaded.contains(old.section),
                let section = newSection(old.section)
            else { return nil }
            let shift = Shift(leaving: leaving[old.section] ?? [], arriving: arriving[section] ?? [])
            return IndexPath(item: shift.apply(to: old.item), section: section)
        }
        let freshSections = sections.inserted.union(sections.reloaded.compactMap(newSection))
        return ListChange(
            newSection: newSection, newPath: newPath,
            isInserted: { freshSections.contains($0.path.section) || ($0.isCell && items.inserted.contains($0.path)) },
            isReloaded: { $0.isCell ? items.reloaded.contains($0.path) : sections.reloaded.contains($0.path.section) },
            isReconfigured: reconfigured.contains,
            isMoved: { items.moves[$0] != nil || sections.moves[$0.section] != nil })
    }

    /// Checks that the updates lead from the old counts to the new.
    func validate(from old: [Int], to new: [Int]) throws(Mistake) {
        if let section = (sections.leaving + sections.reloaded).first(where: { !old.indices.contains($0) })
            ?? sections.arriving.first(where: { !new.indices.contains($0) })
        {
            throw Mistake(reason: "there is no section \(section)")
        }
        if let path = (items.leaving + items.reloaded).first(where: { !old.has($0) })
            ?? items.arriving.first(where: { !new.has($0) })
        {
            throw Mistake(reason: "there is no item \(path.item) in section \(path.section)")
        }
        guard sections.areDistinct, items.areDistinct else { throw Mistake(reason: "two of them name one place") }
        let expected = old.count - sections.deleted.count + sections.inserted.count
        guard new.count == expected else {
            throw Mistake(reason: "they leave \(expected) sections, but the data source has \(new.count)")
        }
        let gone = Dictionary(grouping: items.leaving, by: \.section)
        let come = Dictionary(grouping: items.arriving, by: \.section)
        let newSection = change.newSection
        for (section, count) in old.enumerated() where !sections.reloaded.contains(section) {
            guard let index = newSection(section) else { continue }
            let expected = count - (gone[section]?.count ?? 0) + (come[index]?.count ?? 0)
            guard new[index] == expected else {
                throw Mistake(
                    reason: "they leave \(expected) items in section \(index), but the data source has \(new[index])")
            }
        }
    }
}

extension ListUpdates.Edits {
    fileprivate var areDistinct: Bool { Set(leaving).count == leaving.count && Set(arriving).count == arriving.count }
}

/// Where an index that stays ends up, when others leave and arrive.
private struct Shift {
    let leaving: [Int]
    let arriving: [Int]

    init(leaving: [Int], arriving: [Int]) {
        self.leaving = leaving
        self.arriving = arriving.sorted()
    }

    func apply(to index: Int) -> Int {
        arriving.reduce(index - leaving.count { $0 < index }) { $1 <= $0 ? $0 + 1 : $0 }
    }
}
