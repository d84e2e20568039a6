import FingertipPosix

/// Animates changes to views in a way that a finger can pause, scrub, reverse and hand its velocity to.
///
/// A call that its state does not allow is ignored with a warning, where UIKit would raise an exception. One that is
/// released while paused leaves its views where they are.
@MainActor @preconcurrency
open class UIViewPropertyAnimator: NSObject, UIViewImplicitlyAnimating {
    /// The pace that it was made with.
    open private(set) var timingParameters: (any UITimingCurveProvider)?
    /// How long the whole animation takes.
    open private(set) var duration: TimeInterval
    /// The delay that it was started with.
    open private(set) var delay: TimeInterval = 0
    /// How far it is in its life.
    open private(set) var state = UIViewAnimatingState.inactive
    /// Whether its views take touches while they move.
    open var isUserInteractionEnabled = true
    /// Whether touches find its views where they are going, rather than where they are shown.
    open var isManualHitTestingEnabled = false { didSet { playhead.movesTouchTargets = !isManualHitTestingEnabled } }
    /// Whether it can be paused and stopped.
    open var isInterruptible = true
    /// Whether setting `fractionComplete` moves the views evenly, rather than along the curve.
    open var scrubsLinearly = true
    /// Whether it pauses at its end, so that it can be reversed, rather than finishing.
    open var pausesOnCompletion = false

    private let playhead = Playhead()
    private let curve: TimingCurve
    private var run: (run: AnimatorRun, startFraction: CGFloat)?
    private var waitingBlocks: [(changes: () -> Void, delayFactor: CGFloat)] = []
    private var completions: [(UIViewAnimatingPosition) -> Void] = []
    /// What gives the views their values at each position, once it has been stopped.
    private var endings: [UIViewAnimatingPosition: () -> Void] = [:]

    /// Makes an animator with nothing to animate yet.
    public init(duration: TimeInterval, timingParameters parameters: any UITimingCurveProvider) {
        let pace = parameters.pace(over: duration)
        timingParameters = parameters
        curve = pace.curve
        self.duration = pace.duration
    }

    /// Makes one with no duration.
    public override convenience init() { self.init(duration: 0, timingParameters: UICubicTimingParameters()) }

    /// Makes one with one of the usual paces.
    public convenience init(duration: TimeInterval, curve: UIView.AnimationCurve, animations: (() -> Void)? = nil) {
        self.init(duration: duration, timingParameters: UICubicTimingParameters(animationCurve: curve))
        if let animations { addAnimations(animations) }
    }

    /// Makes one whose pace is a Bézier curve.
    public convenience init(
        duration: TimeInterval, controlPoint1 point1: CGPoint, controlPoint2 point2: CGPoint,
        animations: (() -> Void)? = nil
    ) {
        self.init(
            duration: duration, timingParameters: UICubicTimingParameters(controlPoint1: point1, controlPoint2: point2))
        if let animations { addAnimations(animations) }
    }

    /// Makes one that moves like a spring. A damping ratio under 1 overshoots.
    public convenience init(duration: TimeInterval, dampingRatio ratio: CGFloat, animations: (() -> Void)? = nil) {
        self.init(duration: duration, timingParameters: UISpringTimingParameters(dampingRatio: ratio))
        if let animations { addAnimations(animations) }
    }

    /// Makes and starts one. The options for transitions and for repeating are ignored, as in UIKit.
    @discardableResult
    open class func runningPropertyAnimator(
        withDuration duration: TimeInterval, delay: TimeInterval, options: UIView.AnimationOptions = [],
        animations: @escaping () -> Void, completion: ((UIViewAnimatingPosition) -> Void)? = nil
    ) -> UIViewPropertyAnimator {
        let curve = UIView.AnimationCurve(rawValue: Int(options.rawValue >> 16 & 3)) ?? .easeInOut
        let animator = UIViewPropertyAnimator(duration: duration, curve: curve) {
            Transaction.open?.laysOutChangedLayers = options.contains(.layoutSubviews)
            animations()
        }
        if let completion { animator.addCompletion(completion) }
        animator.startAnimation(afterDelay: delay)
        return animator
    }

    /// Whether it is moving by itself.
    open var isRunning: Bool { run != nil }

    /// Whether it is heading for the start.
    open var isReversed = false { didSet { if isReversed != oldValue, isRunning { resume() } } }

    /// How far it has come in its present direction, from 0 to 1. Setting it on one that has not started pauses that.
    open var fractionComplete: CGFloat {
        get {
            guard state != .inactive else { return 0 }
            if let (run, start) = run { return start + (1 - start) * run.elapsed }
            return inDirection(scrubsLinearly ? playhead.progress.x : curve.fraction(reaching: playhead.progress.x))
                .clamped(to: 0...1)
        }
        set {
            guard !newValue.isNaN, check(state != .stopped, "fractionComplete", "it has been stopped") else { return }
            activate()
            let forwards = inDirection(newValue.clamped(to: 0...1))
            playhead.progress = (scrubsLinearly && !isRunning ? .linear : curve).progressOfEachAxis(at: forwards)
            if isRunning { resume() }
        }
    }

    /// Adds changes that start after a share of the way that is left, and end with the others.
    open func addAnimations(_ animation: @escaping () -> Void, delayFactor: CGFloat) {
        guard check(state != .stopped, "addAnimations", "it has been stopped") else { return }
        waitingBlocks.append((animation, delayFactor.clamped(to: 0...1)))
        if state == .active { makeWaitingChanges() }
    }

    /// Adds changes that end with the others.
    open func addAnimations(_ animation: @escaping () -> Void) { addAnimations(animation, delayFactor: 0) }

    /// Adds a closure to run at the end.
    open func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void) {
        completions.append(completion)
    }

    /// Starts it, or lets it go on.
    open func startAnimation() { if !isRunning { startAnimation(afterDelay: 0) } }

    /// Starts it later. Its changes are made now.
    open func startAnimation(afterDelay delay: TimeInterval) {
        guard check(state != .stopped, "startAnimation", "it has been stopped") else { return }
        if state == .inactive { self.delay = delay.clamped(to: 0...1e9) }
        activate()
        resume(after: delay.clamped(to: 0...1e9))
    }

    /// Holds it where it is. One that has not started makes its changes, and shows their start.
    open func pauseAnimation() {
        guard check(state != .stopped, "pauseAnimation", "it has been stopped"),
            check(isInterruptible, "pauseAnimation", "it is not interruptible")
        else { return }
        activate()
        run.take()?.run.cancel()
    }

    /// Lets a paused animation go on from where it is, at another pace and for `durationFactor` times its duration.
    /// A factor of 0 takes the time that is left, and a spring with a mass takes its own time.
    open func continueAnimation(withTimingParameters parameters: (any UITimingCurveProvider)?, durationFactor: CGFloat)
    {
        guard check(state == .active, "continueAnimation", "it is not active") else { return }
        guard parameters != nil || durationFactor > 0 else { return resume() }
        let start = fractionComplete
        let time = duration * (durationFactor > 0 ? durationFactor : 1 - start)
        guard let pace = (parameters ?? timingParameters)?.pace(over: time) else { return }
        begin(along: pace.curve, skipping: 0, duration: pace.duration, delay: 0, startFraction: start)
    }

    /// Ends it, and gives the views the values that they show. Unless that is `withoutFinishing`, call
    /// `finishAnimation(at:)` next.
    open func stopAnimation(_ withoutFinishing: Bool) {
        guard state == .active else { return withoutFinishing ? reset(isFinished: false) : () }
        guard check(isInterruptible, "stopAnimation", "it is not interruptible") else { return }
        endings = [.start: playhead.settling(at: .zero), .end: playhead.settling(at: CGPoint(x: 1, y: 1))]
        settle(at: playhead.progress)
        state = .stopped
        if withoutFinishing { reset(isFinished: false) }
    }

    /// Gives the views of a stopped animation the values of a position, and runs its completions.
    open func finishAnimation(at finalPosition: UIViewAnimatingPosition) {
        guard state != .inactive, check(state == .stopped, "finishAnimation", "it has not been stopped") else { return }
        endings[finalPosition]?()
        complete(at: finalPosition)
    }

    private func inDirection(_ fraction: CGFloat) -> CGFloat { isReversed ? 1 - fraction : fraction }

    private func check(_ isAllowed: Bool, _ call: String, _ reason: String) -> Bool {
        if !isAllowed { Program.warn("\(call) of a UIViewPropertyAnimator was ignored: \(reason)") }
        return isAllowed
    }

    private func activate() {
        guard state == .inactive else { return }
        state = .active
        playhead.progress = isReversed ? CGPoint(x: 1, y: 1) : .zero
        makeWaitingChanges()
    }

    private func makeWaitingChanges() {
        while !waitingBlocks.isEmpty {
            let block = waitingBlocks.removeFirst()
            let now = isReversed ? 0 : playhead.progress.x.clamped(to: 0...1)
            playhead.startOfNewChanges = now + (1 - now) * curve.progress(at: block.delayFactor)
            var timing = AnimationTiming(duration: duration)
            timing.curve = curve
            Transaction(timing, allowsInteraction: isUserInteractionEnabled, playhead: playhead).run(block.changes)
        }
    }

    /// Goes on along its own curve, or backwards along it. A spring starts anew from where it is.
    private func resume(after delay: TimeInterval = 0) {
        let done = inDirection(playhead.progress.x).clamped(to: 0...1)
        guard case .bezier(let first, let second) = curve else {
            return begin(along: curve, skipping: 0, duration: duration, delay: delay, startFraction: done)
        }
        let end = CGPoint(x: 1, y: 1)
        let way = isReversed ? TimingCurve.bezier(end - second, end - first) : curve
        let skipped = way.fraction(reaching: done)
        begin(along: way, skipping: skipped, duration: duration * (1 - skipped), delay: delay, startFraction: skipped)
    }

    private func begin(
        along curve: TimingCurve, skipping skipped: Double, duration: TimeInterval, delay: TimeInterval,
        startFraction: CGFloat
    ) {
        run?.run.cancel()
        let time = playhead.layer?.environment.areAnimationsEnabled ?? UIView.areAnimationsEnabled ? duration : 0
        // The run holds the animator, so that it lives for as long as it moves.
        let new = AnimatorRun(
            playhead, to: isReversed ? 0 : 1, along: curve, skipping: skipped, duration: time, delay: delay
        ) { self.arrive() }
        run = (new, startFraction)
    }

    private func arrive() {
        run = nil
        guard !pausesOnCompletion else { return }
        if isReversed { settle(at: .zero) } else { playhead.removeTracks() }
        complete(at: isReversed ? .start : .end)
    }

    private func settle(at progress: CGPoint) {
        let giveValues = playhead.settling(at: progress)
        run.take()?.run.cancel()
        playhead.removeTracks()
        giveValues()
    }

    private func complete(at position: UIViewAnimatingPosition) {
        let waiting = completions
        reset(isFinished: position == .end)
        for completion in waiting { completion(position) }
    }

    private func reset(isFinished: Bool) {
        state = .inactive
        isReversed = false
        waitingBlocks = []
        completions = []
        endings = [:]
        playhead.complete(isFinished: isFinished)
    }
}
