/// What an animator is told of a transition, and how it reports back.
@MainActor @preconcurrency
public protocol UIViewControllerContextTransitioning: AnyObject {
    /// The view in which the transition takes place.
    var containerView: UIView { get }
    /// Whether it takes time.
    var isAnimated: Bool { get }
    /// Whether a finger moves it now.
    var isInteractive: Bool { get }
    /// Whether it goes back to where it started.
    var transitionWasCancelled: Bool { get }
    /// The style of a presentation, or `none` within a container.
    var presentationStyle: UIModalPresentationStyle { get }

    /// Returns one of its controllers.
    func viewController(forKey key: UITransitionContextViewControllerKey) -> UIViewController?
    /// Returns one of its views, unless that stays where it is.
    func view(forKey key: UITransitionContextViewKey) -> UIView?
    /// Returns where a controller's view lies at the start, or zero if it is not there yet.
    func initialFrame(for vc: UIViewController) -> CGRect
    /// Returns where a controller's view belongs at the end, or zero if it will be gone.
    func finalFrame(for vc: UIViewController) -> CGRect
    /// A finger has moved it.
    func updateInteractiveTransition(_ percentComplete: CGFloat)
    /// The finger has let go, and it is to go on.
    func finishInteractiveTransition()
    /// The finger has let go, and it is to go back.
    func cancelInteractiveTransition()
    /// A finger has taken hold of it.
    func pauseInteractiveTransition()
    /// The animator is done. It must call this, once.
    func completeTransition(_ didComplete: Bool)
}

/// Animates the change from one screen to another.
@MainActor @preconcurrency
public protocol UIViewControllerAnimatedTransitioning: AnyObject {
    /// Returns how long it takes.
    func transitionDuration(using transitionContext: (any UIViewControllerContextTransitioning)?) -> TimeInterval
    /// Adds the view that comes to the container, animates, and at the end calls `completeTransition(_:)`.
    func animateTransition(using transitionContext: any UIViewControllerContextTransitioning)
    /// Optionally returns an animator that does all that, and the same one each time during a transition.
    func interruptibleAnimator(using transitionContext: any UIViewControllerContextTransitioning)
        -> any UIViewImplicitlyAnimating
    /// The transition is over.
    func animationEnded(_ transitionCompleted: Bool)
}

/// What the default of `interruptibleAnimator(using:)` returns.
final class NoAnimator: UIViewPropertyAnimator {}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIViewControllerAnimatedTransitioning {
    public func interruptibleAnimator(using: any UIViewControllerContextTransitioning)
        -> any UIViewImplicitlyAnimating
    { OptionalMethod.ask(self, using, otherwise: NoAnimator()) }

    public func animationEnded(_ sender: Bool) { OptionalMethod.tell(self, sender) }
}

/// Moves a transition with a finger.
@MainActor @preconcurrency
public protocol UIViewControllerInteractiveTransitioning: AnyObject {
    /// Whether the transition waits for the finger from its start.
    var wantsInteractiveStart: Bool { get }

    /// The transition begins.
    func startInteractiveTransition(_ transitionContext: any UIViewControllerContextTransitioning)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIViewControllerInteractiveTransitioning {
    public var wantsInteractiveStart: Bool { true }
}

/// Supplies the parts of a presentation of your own. Every method is optional.
@MainActor @preconcurrency
public protocol UIViewControllerTransitioningDelegate: AnyObject {
    /// Returns what animates a controller's coming.
    func animationController(
        forPresented presented: UIViewController, presenting: UIViewController, source: UIViewController
    )
        -> (any UIViewControllerAnimatedTransitioning)?
    /// Returns what animates its going.
    func animationController(forDismissed dismissed: UIViewController) -> (any UIViewControllerAnimatedTransitioning)?
    /// Returns what moves its coming with a finger.
    func interactionControllerForPresentation(using animator: any UIViewControllerAnimatedTransitioning)
        -> (any UIViewControllerInteractiveTransitioning)?
    /// Returns what moves its going with a finger.
    func interactionControllerForDismissal(using animator: any UIViewControllerAnimatedTransitioning)
        -> (any UIViewControllerInteractiveTransitioning)?
    /// Returns what places a controller whose style is `custom`.
    func presentationController(
        forPresented presented: UIViewController, presenting: UIViewController?, source: UIViewController
    )
        -> UIPresentationController?
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIViewControllerTransitioningDelegate {
    public func animationController(
        forPresented: UIViewController, presenting: UIViewController, source: UIViewController
    )
        -> (any UIViewControllerAnimatedTransitioning)?
    { OptionalMethod.ask(self, forPresented, presenting, source, otherwise: nil) }
    public func animationController(forDismissed: UIViewController) -> (any UIViewControllerAnimatedTransitioning)? {
        OptionalMethod.ask(self, forDismissed, otherwise: nil)
    }
    public func interactionControllerForPresentation(using: any UIViewControllerAnimatedTransitioning)
        -> (any UIViewControllerInteractiveTransitioning)?
    { OptionalMethod.ask(self, using, otherwise: nil) }
    public func interactionControllerForDismissal(using: any UIViewControllerAnimatedTransitioning)
        -> (any UIViewControllerInteractiveTransitioning)?
    { OptionalMethod.ask(self, using, otherwise: nil) }
    public func presentationController(
        forPresented: UIViewController, presenting: UIViewController?, source: UIViewController
    )
        -> UIPresentationController?
    { OptionalMethod.ask(self, forPresented, presenting, source, otherwise: nil) }
}
