import CFingertipWaylandShim
import FingertipGeometry
import FingertipPosix
import FingertipWaylandEvents
import Glibc
import Synchronization

/// Reads the socket into a mailbox: on the main thread, and on a thread of its own while the main one is stuck.
///
/// Compositors drop a client that stops reading. The second thread stays off the path of a touch: it sleeps on an
/// alarm that the main thread keeps putting off.
final class SocketReader: @unchecked Sendable {
    private struct State {
        var hasFailed = false
        var isMainWaiting = true
        var alarmTime: TimeInterval = 0
        var isClosed = false
    }

    private static let patience: TimeInterval = 0.05

    // The lock of `state` guards these two as well.
    private let mailbox = Mailbox()
    private let display: OpaquePointer
    private let state = Mutex(State())
    private let alarm = Alarm()

    init(display: OpaquePointer) {
        self.display = display
        DetachedThread.start { self.watch() }
    }

    func listen<Event: ProtocolEvent>(to proxy: OpaquePointer, for events: Event.Type) -> ObjectID {
        mailbox.listen(to: proxy, for: events)
    }

    /// After this the display is never touched, not even to free what an unread event carries.
    func close() {
        state.withLock { state in
            state.isClosed = true
            var unread: [Envelope] = []
            mailbox.take(into: &unread)
        }
        alarm.ring()
    }

    /// Returns false if events are already waiting, so that the main thread must not sleep.
    func mainWillWait() -> Bool {
        state.withLock { state in
            state.isMainWaiting = true
            return mailbox.isEmpty && !state.hasFailed
        }
    }

    /// Takes what has arrived, and returns false if the connection has failed.
    func mainDidWake(reading: Bool, into envelopes: inout [Envelope]) -> Bool {
        state.withLock { state in
            state.isMainWaiting = false
            if state.alarmTime - MonotonicClock.now < Self.patience / 2 { setAlarm(&state) }
            if reading { drainSocket(&state) }
            mailbox.take(into: &envelopes)
            return !state.hasFailed
        }
    }

    private func watch() {
        var isClosed = false
        while !isClosed, alarm.wait() {
            isClosed = state.withLock { state in
                guard !state.isClosed, !state.isMainWaiting else { return state.isClosed }
                drainSocket(&state)
                setAlarm(&state)
                return false
            }
        }
    }

    private func setAlarm(_ state: inout State) {
        state.alarmTime = MonotonicClock.now + Self.patience
        alarm.set(after: Self.patience)
    }

    /// One read takes at most 4 kB, and a frame cut off there would look finished.
    private func drainSocket(_ state: inout State) {
        var unread: Int32 = 1
        while unread > 0, !state.hasFailed, !mailbox.isFull {
            state.hasFailed = !mailbox.read(from: display)
            if mailbox.holdsOnlyAFewFrames { return }
            if ioctl(wl_display_get_fd(display), UInt(FIONREAD), &unread) < 0 { unread = 0 }
        }
    }
}
