/// Shows one child of a container at a time, and makes the appearance calls as one gives way to another.
///
/// The container only says which child is wanted. The child that is shown starts to leave at once, but as on iOS the
/// change itself waits for the next layout pass. So the app can still set up a controller that it has just pushed, and
/// several calls in a row make one change. If a transition is under way, the next starts when that is over, so no order
/// of calls can leave two screens half shown.
@MainActor
final class ScreenSwitch {
    /// What the container has to say about one change.
    struct Plan {
        var animator: (any UIViewControllerAnimatedTransitioning)?
        var interactor: (any UIViewControllerInteractiveTransitioning)?
        var tellsNewcomerFirst = false
        var willStart: (TransitionContext) -> Void = { _ in }
        /// Called before the controllers hear of the end, and after.
        var willEnd: (_ isComplete: Bool) -> Void = { _ in }
        var didEnd: (_ isComplete: Bool) -> Void = { _ in }
    }

    private enum Phase {
        case atRest
        /// The change waits for a layout pass.
        case pending
        /// The wanted child's view is being loaded, which may make another one wanted.
        case loading
        case running
    }

    let stage = ScreenStage()
    private(set) var shown: UIViewController?

    private unowned let container: any SwitchingContainer
    private var phase = Phase.atRest
    private var isNextAnimated = false
    /// Where no tap acts until the change is over.
    private weak var shielded: UIView?

    init(of container: any SwitchingContainer) {
        self.container = container
        stage.clipsToBounds = true
    }

    /// An animated change has one from the call on, since apps ask for the coordinator then.
    var transition: TransitionContext? { container.navigation.childTransition }

    /// Whether the user is about to see a change, or is seeing one.
    var isChanging: Bool { phase == .running || (phase != .atRest && container.isAppearingOrVisible) }

    func layOut() {
        stage.frame = stage.superview?.bounds ?? .zero
        for controller in [shown, transition?.to.controller].compactMap(\.self) {
            let frame = container.frame(for: controller)
            // An animator of the app's may be moving the frames.
            if transition?.isOurs != false { controller.viewIfLoaded?.layoutFrame = frame }
        }
    }

    // Both of these call the app, which may let go of the container there.

    func setNeedsChange(animated: Bool) {
        let container = container
        defer { withExtendedLifetime(container) {} }
        isNextAnimated = animated
        guard container.isViewLoaded, phase != .running, phase != .atRest || container.wantedChild !== shown else {
            return
        }
        if willAnimate, transition == nil { container.navigation.childTransition = makeContext() }
        transition?.to.controller = container.wantedChild
        guard phase == .atRest else { return }

        phase = .pending
        container.view.setNeedsLayout()
        stage.layer.environment.part(PendingScreenChanges.self).add(container)
        guard let leaving = shown?.viewIfLoaded, leaving.window != nil else { return }
        shielded = container.transitionArea
        shielded?.screenLife.beginTransition()
        container.screenWillLeave()
        leaving.screenLife.beginLeaving()
    }

    /// - Parameter isInFrame: Whether a frame is being made, which lets the layout of lists wait until that is painted.
    func startPendingChange(isInFrame: Bool = false) {
        guard phase == .pending else { return }
        let container = container
        defer { withExtendedLifetime(container) {} }
        phase = .loading
        while let wanted = container.wantedChild, !wanted.isViewLoaded { wanted.loadViewIfNeeded() }
        phase = .running
        let context = transition ?? makeContext()
        container.navigation.childTransition = context
        guard container.wantedChild !== shown else { return callOff(context) }
        start(context, to: container.wantedChild, isInFrame: isInFrame)
    }

    private var willAnimate: Bool {
        isNextAnimated && container.isAppearingOrVisible && stage.window != nil && shown != nil
    }

    private func makeContext() -> TransitionContext {
        TransitionContext(
            in: stage, from: .init(controller: shown, view: shown?.view, frame: shown?.view.frame ?? .zero),
            to: .init(controller: container.wantedChild, view: nil), isAnimated: willAnimate)
    }

    /// The app has gone back to the child that is shown before anything was seen of the change.
    private func callOff(_ context: TransitionContext) {
        context.animate(with: nil, interactor: nil)
        context.start { [container] _ in
            self.shown?.viewIfLoaded?.screenLife.endLeaving()
            container.changeWasCalledOff()
            context.runCompletions()
            self.comeToRest()
        }
    }

    private func start(_ context: TransitionContext, to wanted: UIViewController?, isInFrame: Bool) {
        let old = shown
        let isSeen = container.isAppearingOrVisible
        let plan = container.plan(from: old, to: wanted, animated: willAnimate)
        context.to = .init(controller: wanted, view: wanted?.view)
        context.animate(with: plan.animator, interactor: plan.interactor)
        stage.isInTransition = true
        stage.accessibilityElements = wanted.map { [$0.view as Any] }
        if isSeen {
            let calls = [(old, false), (wanted, true)]
            for (controller, isAppearing) in plan.tellsNewcomerFirst ? calls.reversed() : calls {
                controller?.beginAppearanceTransition(isAppearing, animated: context.isAnimated)
            }
        }
        plan.willStart(context)
        if let wanted { Transaction.withoutAnimation { bringIn(wanted, for: context, isInFrame: isInFrame) } }
        // The closure keeps the container, and so this, until the transition is over.
        context.start { [container] isComplete in
            withExtendedLifetime(container) {
                self.finish(context, isComplete: isComplete, isSeen: isSeen, plan: plan)
                self.comeToRest()
            }
        }
    }

    private func bringIn(_ controller: UIViewController, for context: TransitionContext, isInFrame: Bool) {
        context.to.frame = container.frame(for: controller)
        controller.view.layoutFrame = context.to.frame
        stage.insertSubview(controller.view, at: context.isOurs || !context.isAnimated ? 0 : stage.subviews.count)
        controller.announceAppearing()
        guard context.isAnimated else { return }
        guard isInFrame, context.isOurs else { return controller.view.layoutIfNeeded() }
        // Cells are most of the work, and the first frame of a push shows none of them.
        controller.view.forEachInSubtree { view in
            if view is UITableView || view is UICollectionView, view !== controller.view {
                stage.layer.environment.part(LateLayout.self).putOff(view.layer)
            }
        }
        controller.view.layer.layOutUntilSettled(skipsWhatIsPutOff: true)
    }

    private func finish(_ context: TransitionContext, isComplete: Bool, isSeen: Bool, plan: Plan) {
        let winner = isComplete ? context.to.controller : context.from.controller
        let loser = isComplete ? context.from.controller : context.to.controller
        shown = winner
        plan.willEnd(isComplete)
        if isSeen, !isComplete { loser?.beginAppearanceTransition(false, animated: true) }
        if loser?.view.superview === stage { loser?.view.removeFromSuperview() }
        if let view = winner?.view, view.superview !== stage { stage.addSubview(view) }
        for controller in [winner, loser] { controller?.view.screenLife.endLeaving() }
        if isSeen {
            loser?.endAppearanceTransition()
            // The container itself may have gone meanwhile.
            if !isComplete || !container.isAppearingOrVisible {
                winner?.beginAppearanceTransition(container.isAppearingOrVisible, animated: true)
            }
            winner?.endAppearanceTransition()
        }
        plan.didEnd(isComplete)
        if isSeen, isComplete { UIAccessibility.post(notification: .screenChanged, argument: nil) }
        context.runCompletions()
    }

    private func comeToRest() {
        assert(phase == .running, "A change of screens ended twice")
        phase = .atRest
        container.navigation.childTransition = nil
        shielded.take()?.screenLife.endTransition()
        stage.isInTransition = false
        stage.accessibilityElements = nil
        container.viewIfLoaded?.setNeedsLayout()
        setNeedsChange(animated: isNextAnimated)
    }
}

@MainActor
protocol SwitchingContainer: UIViewController {
    var screens: ScreenSwitch { get }
    var wantedChild: UIViewController? { get }
    /// All that moves or changes along with the screens.
    var transitionArea: UIView { get }

    func frame(for child: UIViewController) -> CGRect
    func plan(from old: UIViewController?, to new: UIViewController?, animated: Bool) -> ScreenSwitch.Plan
    /// Withdraws whatever of the container's own belongs to the child that is shown.
    func screenWillLeave()
    func changeWasCalledOff()
}

/// The containers whose changes of screen wait for the next frame, which they start even if nothing lays them out.
@MainActor
final class PendingScreenChanges: EnvironmentPart {
    private struct Entry { weak var container: (any SwitchingContainer)? }

    private var entries: [Entry] = []
    private let timeline: Timeline

    init(in environment: Environment) { timeline = environment.timeline }

    func add(_ container: any SwitchingContainer) {
        if entries.isEmpty { timeline.atNextFrame { [weak self] in self?.startAll(isInFrame: true) } }
        entries.append(Entry(container: container))
    }

    func startAll(isInFrame: Bool = false) {
        let due = entries
        entries = []
        for container in due.compactMap(\.container) { container.screens.startPendingChange(isInFrame: isInFrame) }
    }
}
