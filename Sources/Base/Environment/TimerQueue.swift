import FingertipGeometry

/// Delayed actions in a binary heap, the next to fire first. Of two with one deadline, the older fires first.
struct TimerQueue {
    private struct Entry {
        let timer: DelayedAction
        let order: (deadline: TimeInterval, serial: Int)
    }

    private var heap: [Entry] = []
    private var lastSerial = 0

    var first: DelayedAction? { heap.first?.timer }

    @MainActor mutating func add(_ timer: DelayedAction) {
        lastSerial += 1
        timer.queueIndex = heap.count
        heap.append(Entry(timer: timer, order: (timer.deadline, lastSerial)))
        siftUp(from: heap.count - 1)
    }

    @MainActor mutating func remove(_ timer: DelayedAction) {
        guard let index = timer.queueIndex else { return }
        swapAt(index, heap.count - 1)
        heap.removeLast()
        timer.queueIndex = nil
        guard index < heap.count else { return }
        siftUp(from: index)
        siftDown(from: index)
    }

    @MainActor private mutating func siftUp(from start: Int) {
        var index = start
        while index > 0 {
            let parent = (index - 1) / 2
            guard firesSooner(index, than: parent) else { return }
            swapAt(index, parent)
            index = parent
        }
    }

    @MainActor private mutating func siftDown(from start: Int) {
        var index = start
        while 2 * index + 1 < heap.count {
            let left = 2 * index + 1
            let right = left + 1
            let sooner = right < heap.count && firesSooner(right, than: left) ? right : left
            guard firesSooner(sooner, than: index) else { return }
            swapAt(index, sooner)
            index = sooner
        }
    }

    private func firesSooner(_ index: Int, than other: Int) -> Bool { heap[index].order < heap[other].order }

    @MainActor private mutating func swapAt(_ first: Int, _ second: Int) {
        heap.swapAt(first, second)
        heap[first].timer.queueIndex = first
        heap[second].timer.queueIndex = second
    }
}
