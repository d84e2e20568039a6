/// The lengths of very many things in a row, most of which have the usual one. Its cost grows only with the others.
struct Extents {
    let count: Int
    let usual: CGFloat
    /// Those that were set.
    private(set) var lengths: [Int: CGFloat] = [:]

    /// A Fenwick tree of how far the lengths are from the usual one, without its nodes that are zero.
    private var excess: [Int: CGFloat] = [:]

    init(count: Int = 0, usual: CGFloat = 1) {
        self.count = count
        self.usual = usual
    }

    var total: CGFloat { start(of: count) }

    subscript(index: Int) -> CGFloat {
        get { lengths[index] ?? usual }
        set {
            let change = newValue - self[index]
            lengths[index] = newValue
            var node = index + 1
            while change != 0, node <= count {
                excess[node, default: 0] += change
                node += node & -node
            }
        }
    }

    func start(of index: Int) -> CGFloat {
        var sum = CGFloat(index) * usual
        var node = index
        while node > 0 {
            sum += excess[node] ?? 0
            node -= node & -node
        }
        return sum
    }

    /// Returns the first that ends at or after a place, or `count` if none does.
    func firstIndex(reaching place: CGFloat) -> Int {
        var index = 0
        var sum: CGFloat = 0
        for power in (0..<Int.bitWidth - count.leadingZeroBitCount).reversed() where index + 1 << power <= count {
            let further = sum + CGFloat(1 << power) * usual + (excess[index + 1 << power] ?? 0)
            guard further < place else { continue }
            index += 1 << power
            sum = further
        }
        return index
    }
}
