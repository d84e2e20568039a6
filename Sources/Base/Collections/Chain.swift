/// A doubly linked list whose links are found by the identity of their objects.
@usableFromInline
struct Chain<Element: AnyObject> {
    private struct Link {
        let element: Element
        var previous: ObjectIdentifier?
        var next: ObjectIdentifier?
    }

    private var links: [ObjectIdentifier: Link]
    private var head: ObjectIdentifier?
    private var tail: ObjectIdentifier?

    init(_ elements: [Element]) {
        links = Dictionary(minimumCapacity: elements.count)
        for element in elements { insert(element, before: nil) }
    }

    @usableFromInline var count: Int { links.count }
    var first: Element? { link(head)?.element }
    var last: Element? { link(tail)?.element }

    @usableFromInline var elements: [Element] {
        guard let first = link(head) else { return [] }
        return sequence(first: first) { link($0.next) }.map(\.element)
    }

    func contains(_ element: Element) -> Bool { links[ObjectIdentifier(element)] != nil }

    func element(after member: Element) -> Element? { link(links[ObjectIdentifier(member)]?.next)?.element }

    /// Adds an object before a member, or for nil at the end.
    @usableFromInline mutating func insert(_ element: Element, before successor: Element?) {
        let id = ObjectIdentifier(element)
        let next = successor.map(ObjectIdentifier.init)
        let previous = next == nil ? tail : link(next)?.previous
        links[id] = Link(element: element)
        join(previous, to: id)
        join(id, to: next)
    }

    mutating func remove(_ element: Element) {
        if let link = links.removeValue(forKey: ObjectIdentifier(element)) { join(link.previous, to: link.next) }
    }

    private func link(_ id: ObjectIdentifier?) -> Link? { id.flatMap { links[$0] } }

    /// Makes two links neighbours; nil stands for an end of the chain.
    private mutating func join(_ earlier: ObjectIdentifier?, to later: ObjectIdentifier?) {
        if let earlier { links[earlier]?.next = later } else { head = later }
        if let later { links[later]?.previous = earlier } else { tail = earlier }
    }
}
