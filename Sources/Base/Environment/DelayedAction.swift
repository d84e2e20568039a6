import FingertipGeometry

/// A closure that runs once, later, on the clock of touches and animations.
///
/// Unlike a Foundation timer it follows the virtual clock of tests and replays, so use it in custom recognizers.
@MainActor @preconcurrency
public final class DelayedAction {
    let deadline: TimeInterval
    /// Its index in the timeline's queue, while it waits.
    var queueIndex: Int?
    private var action: (@MainActor () -> Void)?
    private weak var timeline: Timeline?

    /// Schedules `action`, which runs whether or not you keep the result.
    @discardableResult
    public convenience init(after delay: TimeInterval, _ action: @escaping @MainActor () -> Void) {
        self.init(after: delay, on: Environment.current.timeline, action)
    }

    package init(after delay: TimeInterval, on timeline: Timeline, _ action: @escaping @MainActor () -> Void) {
        // The shortest delay keeps an action that schedules itself from stopping time.
        deadline = timeline.now + delay.clamped(to: 1e-6...1e9)
        self.action = action
        self.timeline = timeline
        timeline.add(self)
    }

    /// Keeps the action from running.
    public func cancel() {
        action = nil
        timeline?.remove(self)
    }

    func fire() { action.take()?() }
}
