/// Distinct objects in an order, such as the subviews of a view.
///
/// It is an array, which is the cheapest to read and to append to. In a long run of other edits with no read between,
/// each of which would search and shift the array, it turns into a chain, whose edits take constant time.
@usableFromInline
package struct OrderedObjects<Element: AnyObject> {
    /// Where an object is to go.
    package enum Place {
        case first, last
        /// At this index, or the nearest that there is.
        case index(Int)
        /// Just before a member, or first if it is none.
        case before(Element)
        /// Just after a member, or last if it is none.
        case after(Element)
    }

    /// Making a chain and reading it back costs about as much as this many edits of the array.
    private static var patience: Int { 128 }

    // Every frame reads and appends. Unless those are inlined, each call looks the generic types up again.
    @usableFromInline var array: [Element] = []
    @usableFromInline var chain: Chain<Element>?
    @usableFromInline var editsSinceRead = 0

    @inlinable package init() {}

    @inlinable package var count: Int { chain?.count ?? array.count }
    @inlinable package var isEmpty: Bool { count == 0 }
    package var first: Element? { chain?.first ?? array.first }
    package var last: Element? { chain?.last ?? array.last }

    /// Returns the objects in order. It mutates because it keeps the array for the next read.
    @inlinable package mutating func read() -> [Element] {
        editsSinceRead = 0
        if let chain {
            array = chain.elements
            self.chain = nil
        }
        return array
    }

    /// Adds an object that is not yet a member.
    @inlinable package mutating func append(_ element: Element) {
        if chain == nil { array.append(element) } else { chain?.insert(element, before: nil) }
    }

    /// Adds an object that is not yet a member.
    package mutating func insert(_ element: Element, at place: Place) {
        guard let successor = successor(at: place) else { return append(element) }
        prepareForEdit()
        if chain != nil {
            chain?.insert(element, before: successor)
        } else {
            array.insert(element, at: index(of: successor) ?? array.count)
        }
    }

    /// Takes an object out, if it is a member.
    package mutating func remove(_ element: Element) {
        if array.last === element {
            array.removeLast()
            return
        }
        prepareForEdit()
        if chain != nil {
            chain?.remove(element)
        } else if let index = index(of: element) {
            array.remove(at: index)
        }
    }

    /// Takes every object out, and keeps the room for others.
    @inlinable package mutating func removeAll() {
        array.removeAll(keepingCapacity: true)
        chain = nil
    }

    /// Returns the member that would follow an object at `place`, or nil if none would.
    package mutating func successor(at place: Place) -> Element? {
        switch place {
        case .first: return first
        case .last: return nil
        case .index(let index): return index <= 0 ? first : index < count ? read()[index] : nil
        case .before(let member): return contains(member) ? member : first
        case .after(let member):
            prepareForEdit()
            if let chain { return chain.element(after: member) }
            return index(of: member).flatMap { array.dropFirst($0 + 1).first }
        }
    }

    private func contains(_ element: Element) -> Bool { chain?.contains(element) ?? (index(of: element) != nil) }

    private func index(of element: Element) -> Int? {
        array.last === element ? array.count - 1 : array.firstIndex { $0 === element }
    }

    private mutating func prepareForEdit() {
        editsSinceRead += 1
        guard editsSinceRead > Self.patience, array.count > Self.patience else { return }
        chain = Chain(array)
        array = []
    }
}
