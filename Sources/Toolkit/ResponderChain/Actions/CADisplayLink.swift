/// Calls a target before each frame. It holds the target until it is invalidated.
@MainActor @preconcurrency
open class CADisplayLink: NSObject {

    /// The time of the frame that is being drawn.
    open private(set) var timestamp: TimeInterval = 0
    /// The time from one frame to the next.
    open var duration: TimeInterval { (timeline ?? Environment.current.timeline).frameInterval }
    /// When the frame should be on the screen.
    open var targetTimestamp: TimeInterval { timestamp + max(duration, leastInterval) }
    /// Whether calls are suspended; a paused link wakes nothing.
    open var isPaused = false { didSet { observeIfNeeded() } }

    /// About the most calls in a second, or 0 for one each frame.
    open var preferredFramesPerSecond = 0

    private var action: TargetAction?
    /// Nil until the link is added to a run loop.
    private weak var timeline: Timeline?

    /// Makes a link that calls a method of `target`.
    public init(target: Any, selector: Selector) { action = TargetAction(retaining: target, action: selector) }

    /// Makes a link that calls a closure.
    public init(_ handler: @escaping @MainActor (CADisplayLink) -> Void) {
        action = TargetAction { ($0 as? CADisplayLink).map(handler) }
    }

    /// Starts the calls, which come on the main thread in every mode.
    open func add(to runLoop: RunLoop, forMode mode: RunLoop.Mode) { start() }

    /// Stops the calls until the link is added again.
    open func remove(from runLoop: RunLoop, forMode mode: RunLoop.Mode) { timeline = nil }

    /// Stops the calls for good.
    open func invalidate() { action = nil }

    package func start(in environment: Environment = .current) {
        timeline = environment.timeline
        observeIfNeeded()
    }

    private var leastInterval: TimeInterval { preferredFramesPerSecond > 0 ? 1 / Double(preferredFramesPerSecond) : 0 }

    private func observeIfNeeded() {
        if isObservingFrames { timeline?.add(self) }
    }
}

extension CADisplayLink: FrameObserver {
    package var isObservingFrames: Bool { !isPaused && timeline != nil && action != nil }

    package func frameWillBeDrawn(at time: TimeInterval) {
        guard leastInterval == 0 || time - timestamp >= leastInterval - duration / 2 else { return }
        timestamp = time
        action?.send(from: self)
    }
}
