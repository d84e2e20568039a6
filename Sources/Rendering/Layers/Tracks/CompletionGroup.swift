import FingertipEnvironment

/// Runs a completion when the last of some tracks has ended.
@MainActor
final class CompletionGroup {
    private var completion: ((_ isFinished: Bool) -> Void)?
    private var runningCount = 0
    private var isClosed = false
    private var wasInterrupted = false

    init(_ completion: @escaping (_ isFinished: Bool) -> Void) { self.completion = completion }

    func enter() { runningCount += 1 }

    func leave() {
        runningCount -= 1
        completeIfDone()
    }

    /// A block that changes one property twice does not interrupt itself.
    func noteInterruption() { if isClosed { wasInterrupted = true } }

    /// No more tracks will join. With none, the completion runs at the next frame.
    func close(on timeline: Timeline) {
        isClosed = true
        if runningCount == 0 { timeline.atNextFrame { self.completeIfDone() } }
    }

    private func completeIfDone() { if isClosed, runningCount == 0 { completion.take()?(!wasInterrupted) } }
}
