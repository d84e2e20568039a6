import CFingertipProcess
import Dispatch

/// Runs the work of `DispatchQueue.main`, and with it that of the main actor.
final class MainQueueSource: EventSource {
    private let descriptor = _dispatch_get_main_queue_handle_4CF()

    func prepareToWait() -> Wait { Wait(readable: descriptor) }

    func didWake(isReady: Bool) {
        guard isReady else { return }
        // The loop may have slept for hours, and this work may start a timer or an animation.
        let timeline = Environment.current.timeline
        if let now = timeline.wallClock?() { timeline.advance(to: now) }
        var count: eventfd_t = 0
        eventfd_read(descriptor, &count)
        _dispatch_main_queue_callback_4CF(nil)
    }
}
