import Glibc

/// Once a dispatch queue has had a worker, libdispatch wakes the process every second for good. A thread just ends.
func runOnNewThread(_ work: @escaping @Sendable () -> Void) {
    final class Job {
        let work: @Sendable () -> Void
        init(_ work: @escaping @Sendable () -> Void) { self.work = work }
    }
    let job = Unmanaged.passRetained(Job(work))
    var thread = pthread_t()
    let status = pthread_create(
        &thread, nil,
        { job in
            if let job { Unmanaged<Job>.fromOpaque(job).takeRetainedValue().work() }
            return nil
        }, job.toOpaque())
    if status == 0 { pthread_detach(thread) } else { job.takeRetainedValue().work() }
}
