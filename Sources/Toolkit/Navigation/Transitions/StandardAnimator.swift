/// One of the transitions that come with the containers and the presentation styles.
final class StandardAnimator: UIViewControllerAnimatedTransitioning {
    /// It leaves quickly and lands softly, so that it can carry on from a flick.
    static var pace: UICubicTimingParameters {
        UICubicTimingParameters(controlPoint1: CGPoint(x: 0.2, y: 0.8), controlPoint2: CGPoint(x: 0.2, y: 1))
    }

    private let duration: TimeInterval
    /// Puts the views at their start, and returns the changes to animate and how to tidy up.
    private let prepare: (any UIViewControllerContextTransitioning) -> (changes: () -> Void, tidy: () -> Void)
    private weak var running: UIViewPropertyAnimator?

    private init(
        duration: TimeInterval,
        prepare: @escaping (any UIViewControllerContextTransitioning) -> (changes: () -> Void, tidy: () -> Void)
    ) {
        self.duration = duration
        self.prepare = prepare
    }

    /// The upper screen slides over the lower from the side, and the lower gives way a little, in its shade.
    static func sideways(isPush: Bool) -> StandardAnimator {
        StandardAnimator(duration: 0.45) { context in
            let container = context.containerView
            let upper = context.view(forKey: isPush ? .to : .from)
            let lower = context.view(forKey: isPush ? .from : .to)
            let shade = UIView(frame: container.bounds)
            shade.backgroundColor = .black
            container.addSubview(shade)
            upper.map(container.bringSubviewToFront)
            let width = container.bounds.width * (container.readsFromRight ? -1 : 1)
            @MainActor func show(isCovered: Bool) {
                upper?.transform = CGAffineTransform(translationX: isCovered ? 0 : width, y: 0)
                lower?.transform = CGAffineTransform(translationX: isCovered ? -0.3 * width : 0, y: 0)
                shade.alpha = isCovered ? 0.12 : 0
            }
            show(isCovered: !isPush)
            return (
                { show(isCovered: isPush) },
                {
                    shade.removeFromSuperview()
                    for view in [upper, lower] { view?.transform = .identity }
                }
            )
        }
    }

    /// The presented view comes up from below, or goes back there.
    static func cover(isComing: Bool) -> StandardAnimator {
        moving(isComing: isComing, duration: 0.45) { view, container in
            view.transform = CGAffineTransform(translationX: 0, y: container.bounds.maxY - view.layoutFrame.minY)
        }
    }

    /// The presented view fades; as it comes, from another size.
    static func fade(isComing: Bool, startScale: CGFloat = 1) -> StandardAnimator {
        moving(isComing: isComing, duration: 0.3) { view, _ in
            view.alpha = 0
            if isComing { view.transform = CGAffineTransform(scaleX: startScale, y: startScale) }
        }
    }

    private static func moving(isComing: Bool, duration: TimeInterval, putAway: @escaping (UIView, UIView) -> Void)
        -> StandardAnimator
    {
        StandardAnimator(duration: duration) { context in
            guard let view = context.view(forKey: isComing ? .to : .from) else { return ({}, {}) }
            let restore = { [alpha = view.alpha] in
                view.alpha = alpha
                view.transform = .identity
            }
            guard isComing else { return ({ putAway(view, context.containerView) }, restore) }
            putAway(view, context.containerView)
            return (restore, restore)
        }
    }

    func transitionDuration(using _: (any UIViewControllerContextTransitioning)?) -> TimeInterval { duration }

    func animateTransition(using context: any UIViewControllerContextTransitioning) {
        interruptibleAnimator(using: context).startAnimation()
    }

    func interruptibleAnimator(using context: any UIViewControllerContextTransitioning) -> any UIViewImplicitlyAnimating
    {
        if let running { return running }
        let animator = UIViewPropertyAnimator(duration: duration, timingParameters: Self.pace)
        running = animator
        Transaction.withoutAnimation {
            let (changes, tidy) = prepare(context)
            animator.addAnimations(changes)
            animator.addCompletion { _ in
                Transaction.withoutAnimation(tidy)
                context.completeTransition(!context.transitionWasCancelled)
            }
        }
        return animator
    }
}
