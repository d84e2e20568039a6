/// One change from a screen to another, from its first appearance call to its last.
///
/// Its owner is a `ScreenSwitch` for a push, a pop or a change of tab, and a `Presentation` for `present` and `dismiss`.
/// 1. The owner makes it, and gives it an animator and perhaps an interactor. From then on it is the controllers'
///    `transitionCoordinator`, and gathers what the app wants animated alongside.
/// 2. The owner makes the first appearance calls, and calls `start`.
/// 3. Our own animators, and any of the app's that can be interrupted, run in one property animator, the `runner`. That
///    is what lets a finger `hold`, `scrub` and `letGo`, and lets the next change of screen `finishEarly`.
/// 4. The animator calls `completeTransition`. The owner makes the last appearance calls, and then `runCompletions`.
///
/// What always holds:
/// - It starts once and ends once. With no animator, it ends inside `start`.
/// - An animator of the app's that has no runner is never cut short. A later change of screen waits for it.
/// - Completions run after the controllers have heard of the end.
///
/// `ScreenLife` decides who gets touches in the meantime.
@MainActor
final class TransitionContext: UIViewControllerContextTransitioning, UIViewControllerTransitionCoordinator {
    typealias Step = (any UIViewControllerTransitionCoordinatorContext) -> Void

    struct Side {
        var controller: UIViewController?
        /// Nil for one that stays where it is.
        let view: UIView?
        var frame = CGRect.zero
    }

    let containerView: UIView
    let from: Side
    var to: Side
    let presentationStyle: UIModalPresentationStyle
    private(set) var isAnimated: Bool
    private(set) var isInteractive = false
    private(set) var initiallyInteractive = false
    private(set) var isCancelled = false
    private(set) var percentComplete: CGFloat = 0
    /// What can be held, scrubbed and cut short. An animator of the app's that no finger moves has none.
    private(set) var runner: (any UIViewImplicitlyAnimating)?

    private var animator: (any UIViewControllerAnimatedTransitioning)?
    private var interactor: (any UIViewControllerInteractiveTransitioning)?
    private var hasStarted = false
    private var onEnd: ((_ isComplete: Bool) -> Void)?
    private var alongside: [Step] = []
    private var completions: [Step] = []
    private var interactionObservers: [Step] = []

    init(in container: UIView, from: Side, to: Side, style: UIModalPresentationStyle = .none, isAnimated: Bool) {
        containerView = container
        self.from = from
        self.to = to
        presentationStyle = style
        self.isAnimated = isAnimated
    }

    /// Call it before the start. With no animator, the transition takes no time.
    func animate(
        with animator: (any UIViewControllerAnimatedTransitioning)?,
        interactor: (any UIViewControllerInteractiveTransitioning)?
    ) {
        assert(!hasStarted && onEnd == nil, "A transition got its animator after it had started")
        isAnimated = animator != nil
        self.animator = animator
        self.interactor = interactor
        isInteractive = interactor?.wantsInteractiveStart == true
        initiallyInteractive = isInteractive
    }

    var transitionWasCancelled: Bool { isCancelled }
    var transitionDuration: TimeInterval { animator?.transitionDuration(using: self) ?? 0 }

    var isOurs: Bool { animator is StandardAnimator }

    func start(onEnd: @escaping (_ isComplete: Bool) -> Void) {
        assert(!hasStarted && self.onEnd == nil, "A transition started twice")
        self.onEnd = onEnd
        guard let animator else {
            takeAlongside()()
            return completeTransition(true)
        }
        if let interactor {
            interactor.startInteractiveTransition(self)
        } else if let own = interruptibleAnimator {
            adopt(own).startAnimation()
        } else {
            UIView.animate(
                withDuration: transitionDuration, options: .allowUserInteraction, animations: takeAlongside())
            animator.animateTransition(using: self)
        }
        hasStarted = true
    }

    /// Makes the animator's changes, and holds them at their start.
    func makeRunner() {
        guard runner == nil, let animator else { return }
        // Animation blocks inside a property animator's move with it. What comes before them sets the scene.
        let wrapped = {
            UIViewPropertyAnimator(duration: self.transitionDuration, curve: .easeInOut) {
                Transaction.open?.animatesOwnChanges = false
                animator.animateTransition(using: self)
            }
        }
        adopt(interruptibleAnimator ?? wrapped()).pauseAnimation()
    }

    /// Jumps to the end that it is heading for, if it can.
    func finishEarly() {
        guard hasStarted, onEnd != nil, let runner, runner.state == .active else { return }
        if isInteractive { finishInteractiveTransition() }
        runner.stopAnimation(false)
        runner.finishAnimation(at: isCancelled ? .start : .end)
    }

    // MARK: A finger's hold

    func hold() {
        guard let runner, runner.state == .active else { return }
        runner.pauseAnimation()
        runner.isReversed = false
        isCancelled = false
        percentComplete = runner.fractionComplete
        pauseInteractiveTransition()
    }

    func scrub(to fraction: CGFloat) {
        guard isInteractive, let runner, runner.state == .active else { return }
        updateInteractiveTransition(fraction)
        runner.fractionComplete = percentComplete
    }

    func letGo(finishing: Bool, pace: (any UITimingCurveProvider)?, speed: CGFloat = 1) {
        guard let runner, runner.state == .active else { return }
        runner.pauseAnimation()
        if finishing { finishInteractiveTransition() } else { cancelInteractiveTransition() }
        runner.isReversed = !finishing
        let share = max(0.3, finishing ? 1 - percentComplete : percentComplete)
        runner.continueAnimation(withTimingParameters: pace, durationFactor: share / speed.clamped(to: 0.01...100))
    }

    // MARK: For animators

    func viewController(forKey key: UITransitionContextViewControllerKey) -> UIViewController? {
        key == .from ? from.controller : key == .to ? to.controller : nil
    }

    func view(forKey key: UITransitionContextViewKey) -> UIView? {
        key == .from ? from.view : key == .to ? to.view : nil
    }

    func initialFrame(for vc: UIViewController) -> CGRect {
        vc === from.controller ? from.frame : to.view == nil ? to.frame : .zero
    }

    func finalFrame(for vc: UIViewController) -> CGRect {
        vc === to.controller ? to.frame : from.view == nil ? from.frame : .zero
    }

    func updateInteractiveTransition(_ percentComplete: CGFloat) {
        self.percentComplete = percentComplete.clamped(to: 0...1)
    }
    func pauseInteractiveTransition() { setInteractive(true) }
    func finishInteractiveTransition() { setInteractive(false) }

    func cancelInteractiveTransition() {
        isCancelled = true
        setInteractive(false)
    }

    func completeTransition(_ didComplete: Bool) {
        guard let onEnd = onEnd.take() else { return }
        isCancelled = !didComplete
        isInteractive = false
        runner = nil
        interactionObservers = []
        onEnd(didComplete)
        animator?.animationEnded(didComplete)
    }

    /// Its owner calls this once the controllers have been told of the end.
    func runCompletions() {
        assert(onEnd == nil, "Completions ran before the end of their transition")
        while !completions.isEmpty { completions.removeFirst()(self) }
    }

    // MARK: For onlookers

    func animate(alongsideTransition animation: Step?, completion: Step?) -> Bool {
        if let completion { completions.append(completion) }
        guard let animation else { return true }
        if let runner, runner.state == .active {
            runner.addAnimations { animation(self) }
        } else if hasStarted {
            animation(self)
            return false
        } else {
            alongside.append(animation)
        }
        return true
    }

    func notifyWhenInteractionChanges(_ handler: @escaping Step) { interactionObservers.append(handler) }

    private var interruptibleAnimator: (any UIViewImplicitlyAnimating)? {
        animator.map { $0.interruptibleAnimator(using: self) }.flatMap { $0 is NoAnimator ? nil : $0 }
    }

    private func adopt(_ runner: any UIViewImplicitlyAnimating) -> any UIViewImplicitlyAnimating {
        assert(self.runner == nil || self.runner === runner, "A transition got a second runner")
        self.runner = runner
        runner.addAnimations(takeAlongside())
        return runner
    }

    private func takeAlongside() -> () -> Void {
        { while !self.alongside.isEmpty { self.alongside.removeFirst()(self) } }
    }

    private func setInteractive(_ isInteractive: Bool) {
        guard isInteractive != self.isInteractive else { return }
        self.isInteractive = isInteractive
        for observer in interactionObservers { observer(self) }
    }
}
