/// Variables in a binary heap, the least rank first.
struct RankQueue {
    private var heap: [(rank: Int, variable: Variable)] = []

    mutating func push(_ variable: Variable, rank: Int) {
        var index = heap.count
        heap.append((rank, variable))
        while index > 0, heap[(index - 1) / 2].rank > rank {
            heap.swapAt(index, (index - 1) / 2)
            index = (index - 1) / 2
        }
    }

    mutating func pop() -> Variable? {
        guard !heap.isEmpty else { return nil }
        heap.swapAt(0, heap.count - 1)
        let first = heap.removeLast().variable
        var index = 0
        while 2 * index + 1 < heap.count {
            let left = 2 * index + 1
            let lesser = left + 1 < heap.count && heap[left + 1].rank < heap[left].rank ? left + 1 : left
            guard heap[lesser].rank < heap[index].rank else { break }
            heap.swapAt(index, lesser)
            index = lesser
        }
        return first
    }
}
