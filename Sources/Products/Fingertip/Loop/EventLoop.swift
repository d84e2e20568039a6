import CFingertipProcess
import FingertipPosix
import Glibc

/// What a source waits for.
struct Wait {
    /// For input, or whatever else its `events` say.
    var descriptor: pollfd?
    /// For a source that has several.
    var others: [pollfd] = []
    /// On the monotonic clock.
    var deadline = TimeInterval.infinity
}

extension Wait {
    init(readable descriptor: Int32, deadline: TimeInterval = .infinity) {
        self.init(descriptor: pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0), deadline: deadline)
    }
}

/// Something that the main thread waits on.
@MainActor
protocol EventSource: AnyObject {
    /// Called before each wait, in the order in which the sources were added.
    func prepareToWait() -> Wait

    /// Called after each wait, whatever ended it. `isReady` tells of this source's descriptors.
    func didWake(isReady: Bool) throws(AppError)
}

/// The one place where the main thread sleeps, on all of its sources at once.
@MainActor
final class EventLoop {
    private static let longestSleep: TimeInterval = 86400
    private static let noDescriptor = pollfd(fd: -1, events: 0, revents: 0)

    // Each turn reads these many times, and checking them for overlapping access costs more than that.
    @exclusivity(unchecked) private var sources: [any EventSource] = []
    @exclusivity(unchecked) private var descriptors: [pollfd] = []
    /// Where in those each source's own end.
    @exclusivity(unchecked) private var ends: [Int] = []

    /// Called before any source acts.
    var didWake: (() -> Void)?

    /// A source that is added during a turn takes part from the next.
    func add(_ source: any EventSource) { sources.append(source) }

    func remove(_ source: any EventSource) { sources.removeAll { $0 === source } }

    /// Sleeps until a source is ready or due, but no later than `limit`, and then lets every source act.
    func turn(until limit: TimeInterval = .infinity) throws(AppError) {
        let waiting = sources
        var deadline = limit
        descriptors.removeAll(keepingCapacity: true)
        ends.removeAll(keepingCapacity: true)
        for source in waiting {
            let wait = source.prepareToWait()
            descriptors.append(wait.descriptor ?? Self.noDescriptor)
            descriptors += wait.others
            ends.append(descriptors.count)
            deadline = min(deadline, wait.deadline)
        }
        sleep(until: deadline)
        didWake?()
        // Plain loops: in Swift 6, each call of a closure that is lent to the standard library checks for the main actor.
        for (index, source) in waiting.enumerated() where has(source) {
            var isReady = false
            for place in (index == 0 ? 0 : ends[index - 1])..<ends[index] where descriptors[place].revents != 0 {
                isReady = true
            }
            try source.didWake(isReady: isReady)
        }
    }

    private func has(_ source: any EventSource) -> Bool {
        for other in sources where other === source { return true }
        return false
    }

    private func sleep(until deadline: TimeInterval) {
        let seconds = (deadline - MonotonicClock.now).clamped(to: 0...Self.longestSleep)
        var timeout = timespec(tv_sec: Int(seconds), tv_nsec: Int(seconds.truncatingRemainder(dividingBy: 1) * 1e9))
        _ = ppoll(&descriptors, nfds_t(descriptors.count), &timeout, nil)
    }
}
