/// Moves an animator's transition by a fraction that you take from a gesture.
@MainActor @preconcurrency
open class UIPercentDrivenInteractiveTransition: NSObject, UIViewControllerInteractiveTransitioning {
    /// Whether the transition waits for `update(_:)` from its start. If not, it runs until `pause()`.
    open var wantsInteractiveStart = true
    /// How much faster than usual it runs after `finish()` or `cancel()`.
    open var completionSpeed: CGFloat = 1
    /// Its pace then.
    open var completionCurve = UIView.AnimationCurve.easeOut
    /// Its pace then, in place of `completionCurve`.
    open var timingCurve: (any UITimingCurveProvider)?

    private weak var context: TransitionContext?

    /// Makes a driver.
    public override init() {}

    /// How long the whole transition takes.
    open var duration: CGFloat { context?.transitionDuration ?? 0 }
    /// How far it has been moved, from 0 to 1.
    open var percentComplete: CGFloat { context?.percentComplete ?? 0 }

    /// Takes on a transition. Containers call it.
    open func startInteractiveTransition(_ transitionContext: any UIViewControllerContextTransitioning) {
        context = transitionContext as? TransitionContext
        context?.makeRunner()
        if !wantsInteractiveStart { context?.runner?.startAnimation() }
    }

    /// Holds the transition where it is.
    open func pause() { startedContext()?.hold() }

    /// Moves the transition.
    open func update(_ percentComplete: CGFloat) {
        if startedContext()?.isInteractive == false { context?.hold() }
        context?.scrub(to: percentComplete)
    }

    /// Lets the transition run to its end.
    open func finish() { letGo(finishing: true) }
    /// Lets the transition run back to its start.
    open func cancel() { letGo(finishing: false) }

    private func letGo(finishing: Bool) {
        let pace = timingCurve ?? UICubicTimingParameters(animationCurve: completionCurve)
        startedContext()?.letGo(finishing: finishing, pace: pace, speed: completionSpeed)
    }

    /// A flick can be over before the push or the pop that it began has had its layout pass.
    private func startedContext() -> TransitionContext? {
        Environment.current.part(PendingScreenChanges.self).startAll()
        return context
    }
}
