import PlaneGeometry

/// The time of day for everything above the backend, with the timers and animations that follow it.
///
/// It reads no clock. The run loop, a replay or a test moves it on.
@MainActor
package final class Timeline {
    /// The timeline on which new timers and animations run.
    package static var current = Timeline()

    package private(set) var now: TimeInterval
    /// The time from one frame of the screen to the next.
    package var frameInterval: TimeInterval = 1 / 60
    /// If set, what `CACurrentMediaTime()` reads, so that an app can time its own work.
    package var wallClock: (() -> TimeInterval)?

    /// In order of firing.
    private var timers: [DelayedAction] = []
    private var frameObservers: [any FrameObserver] = []

    package init(now: TimeInterval = 0) { self.now = now }

    package var nextTimerDeadline: TimeInterval? { timers.first?.deadline }
    package var wantsFrames: Bool { !frameObservers.isEmpty }

    /// Moves on to `time`, firing each timer on the way at its own moment. Time never runs backwards.
    package func advance(to time: TimeInterval) {
        while let timer = timers.first, timer.deadline <= time {
            timers.removeFirst()
            now = max(now, timer.deadline)
            timer.fire()
        }
        now = max(now, time)
    }

    /// Lets animations and display links act before a frame is drawn.
    package func beginFrame() {
        for observer in frameObservers where observer.isObservingFrames { observer.frameWillBeDrawn(at: now) }
        frameObservers.removeAll { !$0.isObservingFrames }
    }

    package func add(_ observer: any FrameObserver) { frameObservers.append(observer) }

    package func contains(_ observer: any FrameObserver) -> Bool { frameObservers.contains { $0 === observer } }

    func add(_ timer: DelayedAction) {
        timers.insert(timer, at: timers.lastIndex { $0.deadline <= timer.deadline }.map { $0 + 1 } ?? 0)
    }

    func remove(_ timer: DelayedAction) { timers.removeAll { $0 === timer } }
}

/// Something that acts once a frame, and keeps frames coming until it is done.
@MainActor
package protocol FrameObserver: AnyObject {
    var isObservingFrames: Bool { get }
    func frameWillBeDrawn(at time: TimeInterval)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Returns the time in seconds on the clock of touches and animations, which is virtual in tests and replays.
@MainActor public func CACurrentMediaTime() -> TimeInterval { Timeline.current.wallClock?() ?? Timeline.current.now }
