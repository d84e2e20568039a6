@preconcurrency import Dispatch
import FingertipPosix
import Glibc
import Synchronization

/// Tells when an app uses its views from another thread, which iOS often lets it get away with.
package enum MainThread {
    private static let mark: DispatchSpecificKey<Bool> = {
        let key = DispatchSpecificKey<Bool>()
        DispatchQueue.main.setSpecific(key: key, value: true)
        return key
    }()

    private static let firstThread = Atomic<pthread_t>(0)

    /// Under a test runner, the main queue is served by other threads than the first.
    package static var isCurrent: Bool {
        pthread_self() == firstThread.load(ordering: .relaxed) || DispatchQueue.getSpecific(key: mark) == true
            || Program.isOnFirstThread
    }

    /// Call it where an app starts, so that the usual case of `isCurrent` is one comparison.
    package static func noteFirstThread() {
        if Program.isOnFirstThread { firstThread.store(pthread_self(), ordering: .relaxed) }
    }

    /// `DispatchQueue.main` is another object each time.
    package static func isServed(by queue: DispatchQueue) -> Bool { queue.getSpecific(key: mark) == true }

    /// Has the main thread make a call that came on another, and says so once for each kind of call.
    package static func redo(_ call: String = #function, of object: AnyObject, _ body: @escaping @MainActor () -> Void)
    {
        Program.warnOnce(
            "\(type(of: object)).\(call) must be used on the main thread, so it was put off until then; wrap it in DispatchQueue.main.async"
        )
        DispatchQueue.main.async(execute: body)
    }

    /// Stops the app at a call that cannot be put off, before it can damage what the main thread is using.
    package static func require(for call: @autoclosure () -> String) {
        guard !isCurrent else { return }
        Program.warn("\(call()) must be on the main thread; wrap it in DispatchQueue.main.async")
        abort()
    }
}
