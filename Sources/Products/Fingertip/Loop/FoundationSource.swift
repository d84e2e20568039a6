import CFingertipProcess
internal import CoreFoundation
import FingertipPosix
import Glibc

/// Runs the timers and blocks of Foundation's main run loop.
@MainActor
final class FoundationSource {
    private nonisolated static let wakeEvent = WakeEvent()
    /// Readable when a timer is due, whichever thread has added it.
    private static let timers = findWaitSet()

    /// A module that cannot see our `RunLoop.perform` adds blocks without a word, so each turn of the loop is followed by a
    /// look. Under a finger there are hundreds of turns a second, and those within this long share one.
    private let patience: TimeInterval
    private var nextService: TimeInterval = 0

    /// Returns nil under a test runner, whose main actor is not on the thread of the main run loop.
    init?(patience: TimeInterval) {
        guard Program.isOnFirstThread else { return nil }
        self.patience = patience
    }

    /// Has the run loop served without delay. Any thread may call it.
    nonisolated static func wake() { wakeEvent.signal() }

    /// Infinite if there is no timer.
    var nextTimerDeadline: TimeInterval {
        let date = CFRunLoopGetNextTimerFireDate(CFRunLoopGetMain(), Self.mode)
        return date == 0 ? .infinity : MonotonicClock.now + date - CFAbsoluteTimeGetCurrent()
    }

    private static var mode: CFRunLoopMode { kCFRunLoopDefaultMode }

    /// Foundation sleeps on an epoll set, but has no call that returns it. So it is given a descriptor to watch, and its
    /// set is the one from which that descriptor can be taken out again.
    private static func findWaitSet() -> Int32 {
        var context = CFRunLoopSourceContext1()
        context.version = 1
        context.getPort = { _ in FoundationSource.wakeEvent.descriptor }
        let source = withUnsafeMutablePointer(to: &context) {
            $0.withMemoryRebound(to: CFRunLoopSourceContext.self, capacity: 1) { CFRunLoopSourceCreate(nil, 0, $0) }
        }
        CFRunLoopAddSource(CFRunLoopGetMain(), source, mode)
        defer { CFRunLoopSourceInvalidate(source) }
        return (0..<getdtablesize()).first { epoll_ctl($0, EPOLL_CTL_DEL, wakeEvent.descriptor, nil) == 0 } ?? -1
    }
}

extension FoundationSource: EventSource {
    /// The run loop is served here, after all else that a turn did, since any of that may have given it work.
    func prepareToWait() -> Wait {
        var wait = Wait(readable: Self.timers)
        wait.others = [pollfd(fd: Self.wakeEvent.descriptor, events: Int16(POLLIN), revents: 0)]
        let now = MonotonicClock.now
        if now >= nextService {
            _ = CFRunLoopRunInMode(Self.mode, 0, false)
            nextService = now + patience
        } else {
            // While turns keep coming, one of them will do. This is for after the last.
            wait.deadline = now + patience
        }
        return wait
    }

    func didWake(isReady: Bool) {
        guard isReady else { return }
        Self.wakeEvent.clear()
        nextService = 0
    }
}
