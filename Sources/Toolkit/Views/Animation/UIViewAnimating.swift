/// How far an animator is in its life.
public enum UIViewAnimatingState: Int, Sendable {
    /// It has not started, or it is over.
    case inactive
    /// It is running or paused.
    case active
    /// It has been stopped, and waits for `finishAnimation(at:)`.
    case stopped
}

/// Where an animation ends.
public enum UIViewAnimatingPosition: Int, Sendable { case end, start, current }

/// An animation that can be paused, scrubbed, reversed and stopped.
@MainActor @preconcurrency
public protocol UIViewAnimating: AnyObject {
    /// How far it is in its life.
    var state: UIViewAnimatingState { get }
    /// Whether it is moving by itself.
    var isRunning: Bool { get }
    /// Whether it is heading for the start.
    var isReversed: Bool { get set }
    /// How far it has come in its present direction, from 0 to 1.
    var fractionComplete: CGFloat { get set }

    /// Starts it, or lets it go on.
    func startAnimation()

    /// Starts it later.
    func startAnimation(afterDelay delay: TimeInterval)

    /// Holds it where it is.
    func pauseAnimation()

    /// Ends it where it is. Unless that is `withoutFinishing`, call `finishAnimation(at:)` next.
    func stopAnimation(_ withoutFinishing: Bool)

    /// Gives the views of a stopped animation the values of a position, and runs its completions.
    func finishAnimation(at finalPosition: UIViewAnimatingPosition)
}

/// An animation that can also be added to while it runs.
@MainActor @preconcurrency
public protocol UIViewImplicitlyAnimating: UIViewAnimating {
    /// Adds changes that start after a share of the duration.
    func addAnimations(_ animation: @escaping () -> Void, delayFactor: CGFloat)

    /// Adds changes.
    func addAnimations(_ animation: @escaping () -> Void)

    /// Adds a closure to run at the end.
    func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void)

    /// Lets a paused animation go on from where it is, at another pace.
    func continueAnimation(withTimingParameters parameters: (any UITimingCurveProvider)?, durationFactor: CGFloat)
}
