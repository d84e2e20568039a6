import FingertipGeometry

/// The time of day for everything above the backend, with the timers and animations that follow it.
///
/// The event loop, a replay or a test moves it on.
@MainActor
package final class Timeline {
    @exclusivity(unchecked) package private(set) var now: TimeInterval
    /// The time from one frame of the screen to the next.
    package var frameInterval: TimeInterval = 1 / 60
    /// When a frame that is drawn now will be on the screen, where the compositor lets us know.
    package var nextPresentation: TimeInterval?
    /// If set, what `CACurrentMediaTime()` reads, so that an app can time its own work.
    package var wallClock: (() -> TimeInterval)?

    @exclusivity(unchecked) private var timers = TimerQueue()
    @exclusivity(unchecked) private var frameObservers: [any FrameObserver] = []
    private var observerIDs: Set<ObjectIdentifier> = []

    nonisolated init(now: TimeInterval) { self.now = now }

    package var nextTimerDeadline: TimeInterval? { timers.first?.deadline }
    package var wantsFrames: Bool { !frameObservers.isEmpty }

    /// Moves on to `time`, firing each timer on the way at its own moment. Time never runs backwards.
    package func advance(to time: TimeInterval) {
        while let timer = timers.first, timer.deadline <= time {
            timers.remove(timer)
            now = max(now, timer.deadline)
            timer.fire()
        }
        now = max(now, time)
    }

    /// Lets animations and display links act before a frame is drawn.
    package func beginFrame() {
        for observer in frameObservers where observer.isObservingFrames { observer.frameWillBeDrawn(at: now) }
        for observer in frameObservers where !observer.isObservingFrames {
            observerIDs.remove(ObjectIdentifier(observer))
        }
        frameObservers.removeAll { !$0.isObservingFrames }
    }

    /// Adds an observer, unless it is there already.
    package func add(_ observer: any FrameObserver) {
        if observerIDs.insert(ObjectIdentifier(observer)).inserted { frameObservers.append(observer) }
    }

    package func atNextFrame(_ action: @escaping () -> Void) { add(NextFrameAction(action)) }

    func add(_ timer: DelayedAction) { timers.add(timer) }

    func remove(_ timer: DelayedAction) { timers.remove(timer) }
}

/// Something that acts once a frame, and keeps frames coming until it is done.
@MainActor
package protocol FrameObserver: AnyObject {
    var isObservingFrames: Bool { get }
    func frameWillBeDrawn(at time: TimeInterval)
}

private final class NextFrameAction: FrameObserver {
    private var action: (() -> Void)?

    init(_ action: @escaping () -> Void) { self.action = action }

    var isObservingFrames: Bool { action != nil }

    func frameWillBeDrawn(at time: TimeInterval) { action.take()?() }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Returns the time in seconds on the clock of touches and animations, which is virtual in tests and replays.
@MainActor @preconcurrency public func CACurrentMediaTime() -> TimeInterval {
    let timeline = Environment.current.timeline
    return timeline.wallClock?() ?? timeline.now
}
