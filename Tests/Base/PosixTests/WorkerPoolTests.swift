import FingertipPosix
import Glibc
import Synchronization
import Testing

@Test func aPoolRunsAJobOnAllItsMembersAndWaitsForThem() {
    let pool = WorkerPool(size: 3)
    for _ in 0..<20 {
        let arrived = Atomic(0)
        let finished = Mutex<[Int]>([])
        pool.share { member in
            arrived.add(1, ordering: .relaxed)
            while arrived.load(ordering: .relaxed) < 3 { sched_yield() }
            finished.withLock { $0.append(member) }
        }
        #expect(finished.withLock { $0.sorted() } == [0, 1, 2])
    }
}

@Test func aHelperThatWakesLateDoesNotRunAJobThatIsOver() {
    let pool = WorkerPool(size: 4)
    let current = Atomic(0)
    let strays = Atomic(0)
    for job in 0..<2000 {
        current.store(job, ordering: .sequentiallyConsistent)
        pool.share { member in
            if current.load(ordering: .sequentiallyConsistent) != job || member > 3 {
                strays.add(1, ordering: .relaxed)
            }
        }
    }
    let strayCount = strays.load(ordering: .relaxed)
    #expect(strayCount == 0)
}
