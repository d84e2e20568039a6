import FingertipPosix
import Glibc
import Synchronization

/// Turns SIGTERM, SIGINT and SIGHUP into a request to quit. The second of them ends the process on the spot, since a
/// main thread that is stuck never sees the first.
final class SignalSource: EventSource {
    /// `timeout` signals its child and then the whole group, which is one request and not two.
    private nonisolated static let echoTime: TimeInterval = 0.05
    // A signal handler takes no context, and can do little more than use atomics and write to a descriptor.
    private nonisolated static let wakeEvent = WakeEvent()
    private nonisolated static let firstRequest = Atomic(TimeInterval.infinity)

    private let quit: () -> Void

    init(quit: @escaping () -> Void) {
        self.quit = quit
        // These first uses also make the two, which a handler must not have to do.
        Self.wakeEvent.clear()
        Self.firstRequest.store(.infinity, ordering: .relaxed)

        var action = sigaction()
        action.__sigaction_handler.sa_handler = { SignalSource.handle($0) }
        action.sa_flags = SA_RESTART
        for number in [SIGTERM, SIGINT] { sigaction(number, &action, nil) }
        // `nohup` asks for hang-ups to be ignored.
        if !Self.isIgnored(SIGHUP) { sigaction(SIGHUP, &action, nil) }
        // A full disk or a closed pipe is then an error with a message, not a sudden death.
        for number in [SIGPIPE, SIGXFSZ] { signal(number, SIG_IGN) }
    }

    func prepareToWait() -> Wait { Wait(readable: Self.wakeEvent.descriptor) }

    func didWake(isReady: Bool) {
        guard isReady else { return }
        Self.wakeEvent.clear()
        quit()
    }

    private nonisolated static func handle(_ number: Int32) {
        let interruptedErrno = errno
        defer { errno = interruptedErrno }
        let now = MonotonicClock.now
        let first = firstRequest.compareExchange(expected: .infinity, desired: now, ordering: .relaxed).original
        // A terminal that closes may hang up more than once.
        guard number != SIGHUP, now - first > echoTime else { return wakeEvent.signal() }
        signal(number, SIG_DFL)
        raise(number)
    }

    private static func isIgnored(_ number: Int32) -> Bool {
        var action = sigaction()
        sigaction(number, nil, &action)
        return unsafeBitCast(action.__sigaction_handler.sa_handler, to: Int.self)
            == unsafeBitCast(SIG_IGN, to: Int.self)
    }
}
