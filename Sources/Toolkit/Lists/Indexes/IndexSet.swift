// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

import OrderedObjects

/// A sorted set of indexes, such as those of sections, kept as ranges. It never holds `Int.max`, which means "not found".
///
/// It stands in for Foundation's type of this name, so that a program with lists need not link Foundation.
public struct IndexSet: Hashable, Sendable {
    /// The unbroken runs of a set, in order.
    public typealias RangeView = RangeSet<Int>.Ranges

    private var members = RangeSet<Int>()

    /// Makes an empty set.
    public init() {}
    /// Makes a set of one index.
    public init(integer: Int) { self.init(integersIn: integer...integer) }
    /// Makes a set of a range of indexes.
    public init(integersIn range: some RangeExpression<Int>) { members = RangeSet(Self.resolve(range)) }

    private init(members: RangeSet<Int>) { self.members = members }

    /// An open start is 0, and an open end lies past every index.
    private static func resolve(_ range: some RangeExpression<Int>) -> Range<Int> {
        guard let closed = range as? ClosedRange<Int> else { return range.relative(to: 0..<Int.max) }
        return closed.lowerBound..<Swift.min(closed.upperBound, Int.max - 1) + 1
    }

    private func part(in range: some RangeExpression<Int>) -> IndexSet { intersection(IndexSet(integersIn: range)) }

    // MARK: Ranges

    /// Its unbroken runs.
    public var rangeView: RangeView { members.ranges }
    /// Returns the unbroken runs within a range.
    public func rangeView(of range: some RangeExpression<Int>) -> RangeView { part(in: range).rangeView }
    /// Returns how many indexes of a range it holds.
    public func count(in range: some RangeExpression<Int>) -> Int { part(in: range).count }
    /// Returns whether it holds any index of a range.
    public func intersects(integersIn range: some RangeExpression<Int>) -> Bool { !part(in: range).isEmpty }
    /// Returns whether it holds every index of another set.
    public func contains(integersIn other: IndexSet) -> Bool { other.subtracting(self).isEmpty }

    /// Returns whether a range has indexes, and it holds them all.
    public func contains(integersIn range: some RangeExpression<Int>) -> Bool {
        intersects(integersIn: range) && contains(integersIn: IndexSet(integersIn: range))
    }

    /// Adds a range of indexes.
    public mutating func insert(integersIn range: some RangeExpression<Int>) {
        members.insert(contentsOf: Self.resolve(range))
    }

    /// Takes a range of indexes away.
    public mutating func remove(integersIn range: some RangeExpression<Int>) {
        members.remove(contentsOf: Self.resolve(range))
    }

    /// Takes every index away.
    public mutating func removeAll() { self = IndexSet() }

    /// Moves the indexes from one on. Those in the way of a move down are lost, and so are those that leave
    /// `0..<Int.max`.
    public mutating func shift(startingAt integer: Int, by delta: Int) {
        let first = Swift.max(integer, 0)
        let lowest = Swift.max(first, -Swift.max(delta, -Int.max))
        let moving = rangeView(of: lowest..<Swift.max(lowest, Int.max - Swift.max(delta, 0)))
        remove(integersIn: (first + Swift.min(delta, 0))...)
        for run in moving { insert(integersIn: run.lowerBound + delta..<run.upperBound + delta) }
    }

    // MARK: Searching

    /// Returns the nearest index on one side of a number.
    public func integerGreaterThan(_ integer: Int) -> Int? { part(in: integer...).first { $0 > integer } }
    public func integerGreaterThanOrEqualTo(_ integer: Int) -> Int? { part(in: integer...).first }
    public func integerLessThan(_ integer: Int) -> Int? { part(in: Int.min..<integer).last }
    public func integerLessThanOrEqualTo(_ integer: Int) -> Int? { part(in: Int.min...integer).last }

    /// Returns the indexes that pass a test.
    public func filteredIndexSet(includeInteger: (Int) throws -> Bool) rethrows -> IndexSet {
        IndexSet(try filter(includeInteger))
    }

    public func filteredIndexSet(in range: some RangeExpression<Int>, includeInteger: (Int) throws -> Bool) rethrows
        -> IndexSet
    {
        try part(in: range).filteredIndexSet(includeInteger: includeInteger)
    }

    /// Returns the places of the indexes that lie in a range.
    public func indexRange(in range: some RangeExpression<Int>) -> Range<Index> {
        let bounds = Self.resolve(range)
        let place = { integerGreaterThanOrEqualTo($0).map(Index.init) ?? endIndex }
        return place(bounds.lowerBound)..<place(bounds.upperBound)
    }
}

extension IndexSet: SetAlgebra {
    public var isEmpty: Bool { members.isEmpty }
    public func contains(_ integer: Int) -> Bool { members.contains(integer) }

    public func union(_ other: IndexSet) -> IndexSet { IndexSet(members: members.union(other.members)) }
    public func intersection(_ other: IndexSet) -> IndexSet { IndexSet(members: members.intersection(other.members)) }
    public func subtracting(_ other: IndexSet) -> IndexSet { IndexSet(members: members.subtracting(other.members)) }
    public func symmetricDifference(_ other: IndexSet) -> IndexSet { union(other).subtracting(intersection(other)) }
    public mutating func formUnion(_ other: IndexSet) { self = union(other) }
    public mutating func formIntersection(_ other: IndexSet) { self = intersection(other) }
    public mutating func formSymmetricDifference(_ other: IndexSet) { self = symmetricDifference(other) }

    @discardableResult
    public mutating func insert(_ integer: Int) -> (inserted: Bool, memberAfterInsert: Int) {
        (update(with: integer) == nil, integer)
    }

    @discardableResult
    public mutating func update(with integer: Int) -> Int? {
        defer { insert(integersIn: integer...integer) }
        return contains(integer) ? integer : nil
    }

    @discardableResult
    public mutating func remove(_ integer: Int) -> Int? {
        defer { remove(integersIn: integer...integer) }
        return contains(integer) ? integer : nil
    }
}

extension IndexSet: BidirectionalCollection {
    /// The place of an index in a set.
    public struct Index: Comparable, Sendable {
        fileprivate let integer: Int

        public static func < (place: Index, other: Index) -> Bool { place.integer < other.integer }
    }

    public var count: Int { rangeView.reduce(0) { $0 + $1.count } }
    public var startIndex: Index { rangeView.first.map { Index(integer: $0.lowerBound) } ?? endIndex }
    public var endIndex: Index { Index(integer: .max) }
    public subscript(place: Index) -> Int { place.integer }

    public func index(after place: Index) -> Index {
        let next = place.integer + 1
        let run = rangeView.partitionIndex(where: { $0.upperBound > next })
        return run < rangeView.endIndex ? Index(integer: Swift.max(next, rangeView[run].lowerBound)) : endIndex
    }

    public func index(before place: Index) -> Index {
        let following = rangeView.partitionIndex(where: { $0.lowerBound >= place.integer })
        precondition(following > rangeView.startIndex, "Index out of range")
        return Index(integer: Swift.min(place.integer, rangeView[following - 1].upperBound) - 1)
    }
}

extension IndexSet: CustomStringConvertible, CustomDebugStringConvertible {
    public var description: String { "\(count) indexes" }
    public var debugDescription: String { description }
}

extension IndexSet: Codable {
    /// What Foundation's type writes.
    private struct Archive: Codable {
        struct Run: Codable { let location: Int, length: Int }

        let indexes: [Run]
    }

    public init(from decoder: any Decoder) throws {
        for run in try Archive(from: decoder).indexes {
            guard run.location >= 0, (0...Int.max - run.location).contains(run.length) else {
                throw DecodingError.dataCorrupted(
                    .init(codingPath: decoder.codingPath, debugDescription: "A run of indexes is out of range."))
            }
            insert(integersIn: run.location..<run.location + run.length)
        }
    }

    public func encode(to encoder: any Encoder) throws {
        try Archive(indexes: rangeView.map { .init(location: $0.lowerBound, length: $0.count) }).encode(to: encoder)
    }
}
