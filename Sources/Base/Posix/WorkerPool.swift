import CFingertipProcess
import Glibc
import Synchronization

/// Threads that help with a piece of work. They are started on first use, and sleep between jobs.
package final class WorkerPool: Sendable {
    private struct Job: @unchecked Sendable {
        var work: ((_ member: Int) -> Void)?
        var helperCount = 0
    }

    private final class Semaphore: @unchecked Sendable {
        private let semaphore = UnsafeMutablePointer<sem_t>.allocate(capacity: 1)

        init() { sem_init(semaphore, 0, 0) }

        deinit { semaphore.deallocate() }

        func signal() { sem_post(semaphore) }

        func wait() { while sem_wait(semaphore) != 0 {} }
    }

    /// The most members, with the thread that asks. Past this, memory is the limit and not the processor.
    package static let sizeLimit = 4
    package static let shared = WorkerPool(size: min(usableProcessorCount, sizeLimit))

    private let size: Int
    /// Held for the whole of a job.
    private let turn = Mutex(())
    private let job = Mutex(Job())
    private let call = Semaphore()
    private let report = Semaphore()

    /// Its threads, and so the pool, last as long as the process.
    package init(size: Int) {
        self.size = size
        for _ in 1..<max(1, size) {
            DetachedThread.start { [self] in
                while true {
                    call.wait()
                    if help() { report.signal() }
                }
            }
        }
    }

    /// Runs `work` here as member 0, and on each helper that wakes before that has returned.
    package func share(_ work: (_ member: Int) -> Void) {
        withoutActuallyEscaping(work) { work in
            let offer = Job(work: work)
            turn.withLock { _ in
                job.withLock { $0 = offer }
                for _ in 1..<max(1, size) { call.signal() }
                work(0)
                let helperCount = job.withLock { job in
                    job.work = nil
                    return job.helperCount
                }
                for _ in 0..<helperCount { report.wait() }
            }
        }
    }

    private static var usableProcessorCount: Int {
        var processors = cpu_set_t()
        guard sched_getaffinity(0, MemoryLayout<cpu_set_t>.size, &processors) == 0 else { return 1 }
        return withUnsafeBytes(of: processors) { $0.reduce(0) { $0 + $1.nonzeroBitCount } }
    }

    /// Returns false if the job was done before this thread woke.
    private func help() -> Bool {
        let taken = job.withLock { job in
            guard job.work != nil, job.helperCount + 1 < size else { return Job() }
            job.helperCount += 1
            return job
        }
        taken.work?(taken.helperCount)
        return taken.work != nil
    }
}
