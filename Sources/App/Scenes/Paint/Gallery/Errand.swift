import Dispatch
import Fingertip
import FingertipPosix

/// Work on a drawing that must not hold up the screen.
///
/// A small drawing is done between two frames, so that a replay shows the same every time; a large one gets a thread.
@MainActor
struct Errand {
    private static let largestQuickDrawing = 64_000

    private var timer: DelayedAction?

    init<Result: Sendable>(
        byteCount: Int, _ work: @escaping @Sendable () -> Result, then finish: @escaping @MainActor (Result) -> Void
    ) {
        let inBackground: @Sendable () -> Void = {
            let result = work()
            DispatchQueue.main.async { finish(result) }
        }
        if byteCount > Self.largestQuickDrawing, DetachedThread.start(inBackground) { return }
        timer = DelayedAction(after: 0.01) { finish(work()) }
    }
}
