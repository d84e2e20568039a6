// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

/// The way to a node in nested lists: for a table or a collection, a section and a place in it.
///
/// It stands in for Foundation's type of this name, so that a program with lists need not link Foundation.
public struct IndexPath: Hashable, Sendable {
    /// Lists make pairs by the thousand, so those stay off the heap.
    private enum Storage: Hashable {
        case pair(Int, Int)
        case otherLength([Int])
    }

    private var storage: Storage

    /// Makes an empty path.
    public init() { storage = .otherLength([]) }
    /// Makes a path of one index.
    public init(index: Int) { storage = .otherLength([index]) }
    /// Names a row of a table.
    public init(row: Int, section: Int) { storage = .pair(section, row) }
    /// Names an item of a collection.
    public init(item: Int, section: Int) { storage = .pair(section, item) }

    /// Makes a path of these indexes.
    public init(indexes: [Int]) { storage = indexes.count == 2 ? .pair(indexes[0], indexes[1]) : .otherLength(indexes) }
    public init(indexes: some Sequence<Int>) { self.init(indexes: Array(indexes)) }

    /// The first index, or -1 if there is none.
    public var section: Int {
        get { isEmpty ? -1 : self[0] }
        set { self = IndexPath(item: item, section: newValue) }
    }

    /// The second index, or -1 if there is none.
    public var item: Int {
        get { count < 2 ? -1 : self[1] }
        set { self = IndexPath(item: newValue, section: section) }
    }

    /// The same as `item`.
    public var row: Int {
        get { item }
        set { item = newValue }
    }

    /// Returns the path to the node above.
    public func dropLast() -> IndexPath { IndexPath(indexes: Array(self).dropLast()) }

    /// Returns a longer path.
    public func appending(_ other: [Int]) -> IndexPath { IndexPath(indexes: Array(self) + other) }
    public func appending(_ other: Int) -> IndexPath { appending(Array(CollectionOfOne(other))) }
    public func appending(_ other: IndexPath) -> IndexPath { appending(Array(other)) }
    public static func + (path: IndexPath, other: IndexPath) -> IndexPath { path.appending(other) }

    /// Makes the path longer.
    public mutating func append(_ other: [Int]) { self = appending(other) }
    public mutating func append(_ other: Int) { self = appending(other) }
    public mutating func append(_ other: IndexPath) { self = appending(other) }
    public static func += (path: inout IndexPath, other: IndexPath) { path.append(other) }
}

extension IndexPath: RandomAccessCollection, MutableCollection {
    public var startIndex: Int { 0 }

    public var endIndex: Int {
        switch storage {
        case .pair: 2
        case .otherLength(let indexes): indexes.count
        }
    }

    public subscript(position: Int) -> Int {
        get {
            precondition(indices.contains(position), "Index out of range")
            return switch storage {
            case .pair(let first, let second): position == 0 ? first : second
            case .otherLength(let indexes): indexes[position]
            }
        }
        set { self[position..<position + 1] = IndexPath(index: newValue) }
    }

    /// A part of the path. As in Foundation, it is a path of its own, which counts from 0.
    public subscript(range: Range<Int>) -> IndexPath {
        get { IndexPath(indexes: Array(self)[range]) }
        set {
            var indexes = Array(self)
            indexes.replaceSubrange(range, with: newValue)
            self = IndexPath(indexes: indexes)
        }
    }
}

extension IndexPath: Comparable, ExpressibleByArrayLiteral, CustomStringConvertible, CustomDebugStringConvertible {
    public init(arrayLiteral indexes: Int...) { self.init(indexes: indexes) }
    public static func < (path: IndexPath, other: IndexPath) -> Bool { path.lexicographicallyPrecedes(other) }
    public var description: String { Array(self).description }
    public var debugDescription: String { description }
}

extension IndexPath: Codable {
    /// What Foundation's type writes.
    private struct Archive: Codable { let indexes: [Int] }

    public init(from decoder: any Decoder) throws { self.init(indexes: try Archive(from: decoder).indexes) }
    public func encode(to encoder: any Encoder) throws { try Archive(indexes: Array(self)).encode(to: encoder) }
}
