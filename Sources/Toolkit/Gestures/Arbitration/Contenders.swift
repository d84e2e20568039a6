import FingertipCollections

/// The recognizers that have an attempt under way, and which of them waits for which.
@MainActor
final class Contenders {
    /// Asking every pair who is to wait takes quadratic time. So in a larger crowd than this, a recognizer is asked
    /// only once it claims its gesture, and not already at its first touch.
    private static let crowdSize = 32

    private var members = OrderedObjects<UIGestureRecognizer>()
    private var isInOrder = true
    private var lastNumber = 0

    /// Returns them by rank. The first wins a tie, since it hears of each touch first.
    func ranked() -> [UIGestureRecognizer] {
        if !isInOrder {
            let sorted = members.read().sorted { $0.outranks($1) }
            members = OrderedObjects()
            for recognizer in sorted { members.append(recognizer) }
            isInOrder = true
        }
        return members.read()
    }

    func add(_ recognizer: UIGestureRecognizer) {
        lastNumber += 1
        recognizer.attempt.number = lastNumber
        recognizer.attempt.rank = (recognizer.view?.layer.depth ?? 0, recognizer.orderInView ?? 0)
        if let last = members.last, recognizer.outranks(last) { isInOrder = false }
        members.append(recognizer)
        if members.count <= Self.crowdSize { negotiateWaiting(of: recognizer) }
    }

    func remove(_ recognizer: UIGestureRecognizer) { members.remove(recognizer) }

    /// Settles who waits for whom between a recognizer and each contender that it has not been asked about.
    func negotiateWaiting(of recognizer: UIGestureRecognizer) {
        let known = recognizer.attempt.negotiatedThrough
        guard known < lastNumber else { return }
        recognizer.attempt.negotiatedThrough = lastNumber
        for other in ranked() where other !== recognizer && other.attempt.number > known {
            guard other.attempt.negotiatedThrough < recognizer.attempt.number else { continue }
            recognizer.negotiateWaiting(for: other)
            other.negotiateWaiting(for: recognizer)
        }
    }

    /// Whether `require(toFail:)` leads from a recognizer to one that has not even claimed its gesture. That is the
    /// usual reason to wait, and takes no look at the other contenders.
    func isPlainlyWaiting(_ recognizer: UIGestureRecognizer) -> Bool {
        let arbiter = recognizer.attempt.arbiter
        let awaited = reachable(from: recognizer) { waiter in
            waiter.lastingPrerequisites.filter { $0.isUndecided && $0.attempt.arbiter === arbiter }
        }
        return awaited.contains { !$0.hasClaim }
    }

    /// Whether a recognizer that this one waits for is undecided. If all of them only wait for each other, the first
    /// in the cycle goes ahead.
    func mustWait(_ recognizer: UIGestureRecognizer) -> Bool {
        let awaited = awaited(by: recognizer)
        let isCycle = awaited.allSatisfy(\.hasClaim) && awaited.allSatisfy { self.awaited(by: $0).contains(recognizer) }
        return !isCycle
    }

    func namesOfAwaited(by recognizer: UIGestureRecognizer) -> String {
        let awaited = ranked().filter { $0.isUndecided && recognizer.requiresFailure(of: $0) }
        return awaited.map(\.nameInLog).joined(separator: " and ")
    }

    /// The undecided recognizers that this one waits for, directly or not.
    private func awaited(by recognizer: UIGestureRecognizer) -> Set<UIGestureRecognizer> {
        let undecided = members.read().filter(\.isUndecided)
        return reachable(from: recognizer) { waiter in undecided.filter { waiter.requiresFailure(of: $0) } }
    }

    private func reachable(from start: UIGestureRecognizer, by step: (UIGestureRecognizer) -> [UIGestureRecognizer])
        -> Set<UIGestureRecognizer>
    {
        var found: Set<UIGestureRecognizer> = []
        var unvisited = [start]
        while let current = unvisited.popLast() {
            let new = step(current).filter { !found.contains($0) }
            found.formUnion(new)
            unvisited += new
        }
        return found
    }
}
