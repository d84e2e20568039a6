import FingertipPosix

/// The sections and items of a list at one moment, each known by a value that no other has.
///
/// An identifier that is added twice, or that is named but not there, is passed over with a warning.
public struct NSDiffableDataSourceSnapshot<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable> {
    /// The sections, in order.
    public private(set) var sectionIdentifiers: [SectionIdentifierType] = []
    /// What is to get new views when the snapshot is applied.
    public private(set) var reloadedSectionIdentifiers: [SectionIdentifierType] = []
    /// What is to get new cells when the snapshot is applied.
    public private(set) var reloadedItemIdentifiers: [ItemIdentifierType] = []
    /// What is to have its cells filled in again when the snapshot is applied.
    public private(set) var reconfiguredItemIdentifiers: [ItemIdentifierType] = []

    private var items: [SectionIdentifierType: [ItemIdentifierType]] = [:]
    private var sections: [ItemIdentifierType: SectionIdentifierType] = [:]

    /// Makes an empty snapshot.
    public init() {}

    /// How many sections there are.
    public var numberOfSections: Int { sectionIdentifiers.count }
    /// How many items there are in all.
    public var numberOfItems: Int { sections.count }
    /// The items of all sections, in order.
    public var itemIdentifiers: [ItemIdentifierType] { sectionIdentifiers.flatMap(itemIdentifiers(inSection:)) }

    /// Returns how many items a section has.
    public func numberOfItems(inSection identifier: SectionIdentifierType) -> Int { items[identifier]?.count ?? 0 }
    /// Returns the items of a section.
    public func itemIdentifiers(inSection identifier: SectionIdentifierType) -> [ItemIdentifierType] {
        items[identifier] ?? []
    }
    /// Returns the section of an item.
    public func sectionIdentifier(containingItem identifier: ItemIdentifierType) -> SectionIdentifierType? {
        sections[identifier]
    }
    /// Returns the place of an item among those of all sections.
    public func indexOfItem(_ identifier: ItemIdentifierType) -> Int? { itemIdentifiers.firstIndex(of: identifier) }
    /// Returns the place of a section.
    public func indexOfSection(_ identifier: SectionIdentifierType) -> Int? {
        sectionIdentifiers.firstIndex(of: identifier)
    }

    // MARK: Items

    /// Adds items at the end of a section; by default, of the last. One that is elsewhere already moves there.
    public mutating func appendItems(
        _ identifiers: [ItemIdentifierType], toSection sectionIdentifier: SectionIdentifierType? = nil
    ) {
        guard let section = sectionIdentifier ?? sectionIdentifiers.last, items[section] != nil else {
            return warn("it has no such section to add to")
        }
        add(identifiers, to: section) { $0.count }
    }

    /// Adds items just before another.
    public mutating func insertItems(
        _ identifiers: [ItemIdentifierType], beforeItem beforeIdentifier: ItemIdentifierType
    ) {
        add(identifiers, beside: beforeIdentifier, step: 0)
    }

    /// Adds items just after another.
    public mutating func insertItems(_ identifiers: [ItemIdentifierType], afterItem afterIdentifier: ItemIdentifierType)
    {
        add(identifiers, beside: afterIdentifier, step: 1)
    }

    /// Moves an item to just before another.
    public mutating func moveItem(_ identifier: ItemIdentifierType, beforeItem toIdentifier: ItemIdentifierType) {
        add(known([identifier]), beside: toIdentifier, step: 0)
    }

    /// Moves an item to just after another.
    public mutating func moveItem(_ identifier: ItemIdentifierType, afterItem toIdentifier: ItemIdentifierType) {
        add(known([identifier]), beside: toIdentifier, step: 1)
    }

    /// Removes items.
    public mutating func deleteItems(_ identifiers: [ItemIdentifierType]) {
        for section in Set(identifiers.compactMap { sections.removeValue(forKey: $0) }) {
            items[section] = items[section]?.filter { sections[$0] != nil }
        }
    }

    /// Removes all items, and all sections with them.
    public mutating func deleteAllItems() { self = Self() }
    /// Marks items to get new cells.
    public mutating func reloadItems(_ identifiers: [ItemIdentifierType]) {
        reloadedItemIdentifiers += known(identifiers)
    }
    /// Marks items to have their cells filled in again.
    public mutating func reconfigureItems(_ identifiers: [ItemIdentifierType]) {
        reconfiguredItemIdentifiers += known(identifiers)
    }

    // MARK: Sections

    /// Adds sections at the end.
    public mutating func appendSections(_ identifiers: [SectionIdentifierType]) {
        add(sections: identifiers, at: numberOfSections)
    }

    /// Adds sections just before another.
    public mutating func insertSections(
        _ identifiers: [SectionIdentifierType], beforeSection toIdentifier: SectionIdentifierType
    ) {
        add(sections: identifiers, at: indexOfSection(toIdentifier))
    }

    /// Adds sections just after another.
    public mutating func insertSections(
        _ identifiers: [SectionIdentifierType], afterSection toIdentifier: SectionIdentifierType
    ) {
        add(sections: identifiers, at: indexOfSection(toIdentifier).map { $0 + 1 })
    }

    /// Moves a section to just before another.
    public mutating func moveSection(
        _ identifier: SectionIdentifierType, beforeSection toIdentifier: SectionIdentifierType
    ) {
        move(identifier, beside: toIdentifier, step: 0)
    }

    /// Moves a section to just after another.
    public mutating func moveSection(
        _ identifier: SectionIdentifierType, afterSection toIdentifier: SectionIdentifierType
    ) {
        move(identifier, beside: toIdentifier, step: 1)
    }

    /// Removes sections with their items.
    public mutating func deleteSections(_ identifiers: [SectionIdentifierType]) {
        for item in identifiers.flatMap({ items.removeValue(forKey: $0) ?? [] }) { sections[item] = nil }
        sectionIdentifiers = sectionIdentifiers.filter { items[$0] != nil }
    }

    /// Marks sections to get new views for all that is in them.
    public mutating func reloadSections(_ identifiers: [SectionIdentifierType]) {
        reloadedSectionIdentifiers += identifiers
    }

    mutating func clearMarks() {
        reloadedSectionIdentifiers = []
        reloadedItemIdentifiers = []
        reconfiguredItemIdentifiers = []
    }

    /// `place` is given the section's items without the new ones.
    mutating func add(
        _ identifiers: [ItemIdentifierType], to section: SectionIdentifierType, at place: ([ItemIdentifierType]) -> Int
    ) {
        deleteItems(identifiers)
        let distinct = identifiers.filter { sections.updateValue(section, forKey: $0) == nil }
        if distinct.count < identifiers.count { warn("an item is listed twice") }
        let index = place(items[section] ?? [])
        items[section]?.insert(contentsOf: distinct, at: index)
    }

    private mutating func add(_ identifiers: [ItemIdentifierType], beside other: ItemIdentifierType, step: Int) {
        guard let section = sections[other], !identifiers.contains(other) else {
            return warn("it has no such item to go beside")
        }
        add(identifiers, to: section) { ($0.firstIndex(of: other) ?? 0) + step }
    }

    private mutating func add(sections identifiers: [SectionIdentifierType], at index: Int?) {
        guard let index else { return warn("it has no such section to go beside") }
        let new = identifiers.filter { identifier in
            defer { items[identifier] = items[identifier] ?? [] }
            return items[identifier] == nil
        }
        if new.count < identifiers.count { warn("a section is listed twice") }
        sectionIdentifiers.insert(contentsOf: new, at: index)
    }

    private mutating func move(_ section: SectionIdentifierType, beside other: SectionIdentifierType, step: Int) {
        guard section != other, let from = indexOfSection(section), let to = indexOfSection(other) else {
            return warn("it has no such sections")
        }
        sectionIdentifiers.insert(sectionIdentifiers.remove(at: from), at: to + step - (from < to ? 1 : 0))
    }

    private func known(_ identifiers: [ItemIdentifierType]) -> [ItemIdentifierType] {
        let known = identifiers.filter { sections[$0] != nil }
        if known.count < identifiers.count { warn("it has no such item") }
        return known
    }

    private func warn(_ reason: String) {
        Program.warn("a change to a snapshot of \(ItemIdentifierType.self) was passed over: \(reason)")
    }
}

extension NSDiffableDataSourceSnapshot: Sendable where SectionIdentifierType: Sendable, ItemIdentifierType: Sendable {}
