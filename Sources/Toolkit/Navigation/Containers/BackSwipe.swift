/// The swipe from the edge that pops a screen, or takes hold of one that is already sliding.
@MainActor
final class BackSwipe: UIGestureRecognizerDelegate {
    /// How far ahead a flick is taken to carry the screen, in seconds.
    private static let foresight: TimeInterval = 0.2

    let pan: UIPanGestureRecognizer = LeadingEdgePan()
    /// Whether the transition under way is a push, which the swipe then moves backwards.
    var isPushing = false

    private unowned let controller: UINavigationController
    private weak var held: TransitionContext?
    /// How much of the lower screen showed when the finger took hold.
    private var startShare: CGFloat = 0

    init(in controller: UINavigationController) {
        self.controller = controller
        pan.maximumNumberOfTouches = 1
        pan.delegate = self
        pan.addTarget(self, action: Selector { (target: Self) in target.follow })
    }

    func gestureRecognizerShouldBegin(_: UIGestureRecognizer) -> Bool {
        controller.screens.startPendingChange()
        if let transition = controller.screens.transition { return transition.isOurs }
        // As in UIKit, a screen that hides or replaces the back button keeps the user from swiping back too.
        return controller.viewControllers.count > 1 && !controller.isNavigationBarHidden
            && controller.topViewController?.navigationItem.showsBackButton == true
    }

    private func follow() {
        if pan.state == .began { takeHold() }
        guard let held, let view = pan.view, view.bounds.width > 0 else { return }
        let sign: CGFloat = view.readsFromRight ? -1 : 1
        let share = startShare + sign * pan.translation(in: view).x / view.bounds.width
        held.scrub(to: isPushing ? 1 - share : share)
        guard pan.state == .ended || pan.state == .cancelled else { return }
        let reach = share + sign * pan.velocity(in: view).x * Self.foresight / view.bounds.width
        let goesBack = pan.state == .ended && reach > 0.5
        self.held = nil
        held.letGo(finishing: goesBack != isPushing, pace: StandardAnimator.pace)
    }

    private func takeHold() {
        if controller.screens.transition == nil { controller.popViewController(animated: true) }
        controller.screens.startPendingChange()
        held = controller.screens.transition
        held?.hold()
        let progress = held?.percentComplete ?? 0
        startShare = isPushing ? 1 - progress : progress
    }
}

/// Starts at the edge of its own view, which in a sheet is not that of the window.
private final class LeadingEdgePan: UIScreenEdgePanGestureRecognizer {
    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        edges = view?.readsFromRight == true ? .right : .left
        usesEdgesOfItsView = true
        super.touchesBegan(touches, with: event)
    }

    /// Pans further in, such as a list's, wait to see whether a touch at the edge is this.
    override func shouldBeRequiredToFail(by other: UIGestureRecognizer) -> Bool {
        other is UIPanGestureRecognizer && other.view !== view && view.map { other.view?.isDescendant(of: $0) } == true
    }
}
