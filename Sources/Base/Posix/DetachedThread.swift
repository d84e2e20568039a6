import Glibc

/// Work on a thread of its own. Once a dispatch queue has had a worker, libdispatch wakes the process every second
/// for good; a thread just ends.
public enum DetachedThread {
    private final class Job {
        let work: @Sendable () -> Void

        init(_ work: @escaping @Sendable () -> Void) { self.work = work }
    }

    /// Starts `work`, or returns false if the system has no thread to spare.
    @discardableResult
    public static func start(_ work: @escaping @Sendable () -> Void) -> Bool {
        let job = Unmanaged.passRetained(Job(work))
        var thread = pthread_t()

        guard pthread_create(&thread, nil, { DetachedThread.run($0) }, job.toOpaque()) == 0 else {

            job.release()
            return false
        }
        pthread_detach(thread)
        return true
    }

    private static func run(_ job: UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer? {
        if let job { Unmanaged<Job>.fromOpaque(job).takeRetainedValue().work() }

        return nil
    }
}
