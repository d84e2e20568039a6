import FingertipPosix

/// The items of one section as a tree, whose branches open and close.
///
/// An identifier that is added twice, or that is named but not there, is passed over with a warning.
public struct NSDiffableDataSourceSectionSnapshot<ItemIdentifierType: Hashable> {
    /// Under nil are the roots.
    private var children: [ItemIdentifierType?: [ItemIdentifierType]] = [:]
    private var parents: [ItemIdentifierType: ItemIdentifierType?] = [:]
    private var expanded: Set<ItemIdentifierType> = []

    /// Makes an empty snapshot.
    public init() {}

    /// Makes a copy.
    public init(_ snapshot: Self) { self = snapshot }

    /// All items, each before those under it.
    public var items: [ItemIdentifierType] { descendants(of: nil) { _ in true } }

    /// The items that lie under no other.
    public var rootItems: [ItemIdentifierType] { children[nil] ?? [] }

    /// The items that no closed branch hides.
    public var visibleItems: [ItemIdentifierType] { descendants(of: nil, entering: expanded.contains) }

    /// The items that are open.
    public var expandedItems: [ItemIdentifierType] { items.filter(expanded.contains) }

    /// Returns whether an item is there.
    public func contains(_ item: ItemIdentifierType) -> Bool { parents[item] != nil }

    /// Returns the item that another lies under.
    public func parent(of child: ItemIdentifierType) -> ItemIdentifierType? { parents[child] ?? nil }

    /// Returns how many items one lies under.
    public func level(of item: ItemIdentifierType) -> Int { ancestors(of: item).count }

    /// Returns the place of an item among all.
    public func index(of item: ItemIdentifierType) -> Int? { items.firstIndex(of: item) }

    /// Returns whether an item is open.
    public func isExpanded(_ item: ItemIdentifierType) -> Bool { expanded.contains(item) }

    /// Returns whether all that an item lies under is open.
    public func isVisible(_ item: ItemIdentifierType) -> Bool {
        contains(item) && ancestors(of: item).allSatisfy(expanded.contains)
    }

    /// Adds items as the last under another, or as the last roots.
    public mutating func append(_ items: [ItemIdentifierType], to parent: ItemIdentifierType? = nil) {
        add(items, under: parent, at: children[parent]?.count ?? 0)
    }

    /// Adds items just before another, at its level.
    public mutating func insert(_ items: [ItemIdentifierType], before item: ItemIdentifierType) {
        add(items, beside: item, step: 0)
    }

    /// Adds items just after another, at its level.
    public mutating func insert(_ items: [ItemIdentifierType], after item: ItemIdentifierType) {
        add(items, beside: item, step: 1)
    }

    /// Adds a tree just before an item.
    public mutating func insert(_ snapshot: Self, before item: ItemIdentifierType) {
        insert(snapshot.rootItems, before: item)
        graft(snapshot)
    }

    /// Adds a tree just after an item.
    public mutating func insert(_ snapshot: Self, after item: ItemIdentifierType) {
        insert(snapshot.rootItems, after: item)
        graft(snapshot)
    }

    /// Puts a tree in place of what lies under an item.
    public mutating func replace(childrenOf parent: ItemIdentifierType, using snapshot: Self) {
        delete(children[parent] ?? [])
        append(snapshot.rootItems, to: parent)
        graft(snapshot)
    }

    /// Removes items, and all that lies under them.
    public mutating func delete(_ items: [ItemIdentifierType]) {
        let holders = Set(items.map(parent))
        for item in items + items.flatMap({ descendants(of: $0) { _ in true } }) {
            parents[item] = nil
            children[item] = nil
            expanded.remove(item)
        }
        for holder in holders { children[holder] = children[holder]?.filter(contains) }
    }

    /// Removes everything.
    public mutating func deleteAll() { self = Self() }

    /// Opens items.
    public mutating func expand(_ items: [ItemIdentifierType]) { expanded.formUnion(items.filter(contains)) }

    /// Closes items.
    public mutating func collapse(_ items: [ItemIdentifierType]) { expanded.subtract(items) }

    /// Returns the tree under an item.
    public func snapshot(of parent: ItemIdentifierType, includingParent: Bool = false) -> Self {
        var branch = Self()
        branch.append(includingParent ? [parent].filter(contains) : children[parent] ?? [])
        branch.graft(self)
        return branch
    }

    /// Returns the tree as text, an item to a line.
    public func visualDescription() -> String {
        items.map { String(repeating: "  ", count: level(of: $0)) + "\($0)" }.joined(separator: "\n")
    }

    /// Moves an item, with all under it, to the level of the visible item that comes after it.
    mutating func move(_ item: ItemIdentifierType, before next: ItemIdentifierType?, branch: Self) {
        guard next.map(branch.contains) != true else { return }
        delete([item])
        if let next { insert([item], before: next) } else { append([item]) }
        graft(branch)
    }

    private func ancestors(of item: ItemIdentifierType) -> [ItemIdentifierType] {
        Array(sequence(first: item, next: parent).dropFirst())
    }

    private func descendants(of root: ItemIdentifierType?, entering: (ItemIdentifierType) -> Bool)
        -> [ItemIdentifierType]
    {
        var found: [ItemIdentifierType] = []
        var waiting = Array((children[root] ?? []).reversed())
        while let item = waiting.popLast() {
            found.append(item)
            if entering(item) { waiting += (children[item] ?? []).reversed() }
        }
        return found
    }

    /// Copies what another tree has under the items that are here already.
    private mutating func graft(_ other: Self) {
        for item in other.items where contains(item) {
            if other.isExpanded(item) { expanded.insert(item) }
            if children[item] == nil, let under = other.children[item] { append(under, to: item) }
        }
    }

    private mutating func add(_ items: [ItemIdentifierType], beside other: ItemIdentifierType, step: Int) {
        guard let index = children[parent(of: other)]?.firstIndex(of: other) else {
            return warn("it has no such item to go beside")
        }
        add(items, under: parent(of: other), at: index + step)
    }

    private mutating func add(_ items: [ItemIdentifierType], under parent: ItemIdentifierType?, at index: Int) {
        guard parent.map(contains) != false else { return warn("it has no such item to add to") }
        let new = items.filter { !contains($0) && parents.updateValue(parent, forKey: $0) == nil }
        if new.count < items.count { warn("an item is listed twice") }
        children[parent, default: []].insert(contentsOf: new, at: index)
    }

    private func warn(_ reason: String) {
        Program.warn("a change to a section snapshot of \(ItemIdentifierType.self) was passed over: \(reason)")
    }
}

extension NSDiffableDataSourceSectionSnapshot: Sendable where ItemIdentifierType: Sendable {}
