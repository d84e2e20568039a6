/// One controller over another, from `present` until it has gone again.
///
/// Its container lies in the window, or for a style of the current context in the presenter's view. A call that comes
/// during one of its transitions waits for the end, and brings that about at once if it can.
@MainActor
final class Presentation {
    enum Phase { case coming, shown, going, gone }

    private(set) var phase = Phase.coming
    private(set) weak var presenter: UIViewController?

    /// It owns this.
    private weak var presented: UIViewController?
    private weak var source: UIViewController?
    private let controller: UIPresentationController
    private let container = PresentationContainer()
    private let isInContext: Bool
    private weak var transition: TransitionContext?
    /// The view that the container lies in.
    private weak var area: UIView?
    /// Where the presenter's view was, while it is covered and taken out.
    private weak var presentersPlace: UIView?
    private var presentersIndex = 0
    /// Whether the presenter has been taken off the screen from under it.
    private var isAbandoned = false
    private var waiting: [() -> Void] = []

    init(of presented: UIViewController, by presenter: UIViewController, source: UIViewController) {
        self.presented = presented
        self.presenter = presenter
        self.source = source
        controller = presented.presentationController(from: source).adapted(to: presenter.traitCollection)
        if presented.navigation.presentationController !== controller {
            presented.navigation.presentationController = controller
        }
        isInContext = presented.modalPresentationStyle.isForContext && !(presenter.view.superview is UIWindow)
    }

    /// Runs `action` once the transition under way is over, which is at once unless an animator of the app's has it.
    func whenAtRest(_ action: @escaping () -> Void) {
        waiting.append(action)
        transition?.finishEarly()
    }

    func present(in window: UIWindow, animated: Bool, completion: (() -> Void)?) {
        guard let presenter, let presented, let area = isInContext ? presenter.view : window else { return }
        assert(presenter.ownPresented == nil, "A controller presents two at once")
        presenter.ownPresented = presented
        presented.navigation.presentation = self
        controller.presenter = presenter
        controller.containerView = container
        container.presentationController = controller
        self.area = area
        presentersPlace = presenter.view.superview
        presentersIndex = presentersPlace?.subviews.firstIndex(of: presenter.view) ?? 0
        if [.pageSheet, .formSheet, .popover].contains(controller.presentationStyle) {
            container.traitOverrides.userInterfaceLevel = .elevated
        }
        container.fill(area)
        area.screenLife.withdraw()

        let delegate = presented.transitioningDelegate
        let own = delegate?.animationController(
            forPresented: presented, presenting: presenter, source: source ?? presenter)
        let animator = animated ? own ?? controller.standardAnimator(isComing: true) : nil
        presented.loadViewIfNeeded()
        let context = TransitionContext(
            in: container, from: side(of: presenter), to: .init(controller: presented, view: controller.presentedView),
            style: controller.presentationStyle, isAnimated: animated)
        context.animate(
            with: animator,
            interactor: animated ? own.flatMap { delegate?.interactionControllerForPresentation(using: $0) } : nil)
        begin(context, of: presented, showsPresented: true)
        Transaction.withoutAnimation { bringIn(presented, for: context) }
        context.start { self.end(context, of: presented, isPresented: $0, completion: completion) }
    }

    /// Takes the container off the screen now, and lets the controllers hear of it as soon as they can.
    func abandon() {
        isAbandoned = true
        presentersPlace = nil
        presented?.abandonPresentations()
        container.removeFromSuperview()
        dismiss(animated: false, completion: nil)
    }

    /// Puts the presented view where it belongs, after something that covered it has gone.
    func placeView() { controller.placePresentedView(isResized: true) }

    func dismiss(animated: Bool, completion: (() -> Void)?) {
        guard phase != .gone, let presented else { return completion?() ?? () }
        guard phase == .shown else {
            guard phase == .going else {
                return whenAtRest { self.dismiss(animated: animated, completion: completion) }
            }
            return waiting.append {
                if self.phase == .gone {
                    completion?()
                } else {
                    self.dismiss(animated: animated, completion: completion)
                }
            }
        }
        if let above = presented.ownPresented?.navigation.presentation {
            return above.dismiss(animated: false) { self.dismiss(animated: animated, completion: completion) }
        }
        phase = .going
        let animated = animated && !isAbandoned
        let delegate = presented.transitioningDelegate
        let own = delegate?.animationController(forDismissed: presented)
        let view = controller.presentedView
        let context = TransitionContext(
            in: container, from: .init(controller: presented, view: view, frame: view?.frame ?? .zero),
            to: side(of: presenter),
            style: controller.presentationStyle, isAnimated: animated)
        context.animate(
            with: animated ? own ?? controller.standardAnimator(isComing: false) : nil,
            interactor: animated ? own.flatMap { delegate?.interactionControllerForDismissal(using: $0) } : nil)
        begin(context, of: presented, showsPresented: false)
        restorePresentersView()
        if hidesPresenter { presenter?.announceAppearing() }
        controller.dismissalTransitionWillBegin()
        context.start { self.end(context, of: presented, isPresented: !$0, completion: completion) }
    }

    /// Whether the presenter hears that it disappears.
    private var hidesPresenter: Bool { controller.shouldRemovePresentersView }
    private var removesPresentersView: Bool { hidesPresenter && !isInContext }

    private func side(of presenter: UIViewController?) -> TransitionContext.Side {
        .init(controller: presenter, view: removesPresentersView ? presenter?.view : nil, frame: container.bounds)
    }

    private func begin(_ context: TransitionContext, of presented: UIViewController, showsPresented: Bool) {
        assert(phase == (showsPresented ? .coming : .going), "A transition does not suit the phase")
        transition = context
        presented.navigation.childTransition?.finishEarly()
        presented.navigation.transition = context
        container.isInTransition = true
        area?.screenLife.beginTransition()
        if !showsPresented { container.screenLife.beginLeaving() }
        announce(presented, isShown: showsPresented, animated: context.isAnimated)
    }

    /// Whoever goes hears first.
    private func announce(_ presented: UIViewController, isShown: Bool, animated: Bool) {
        if hidesPresenter, isShown { presenter?.beginAppearanceTransition(false, animated: animated) }
        presented.beginAppearanceTransition(isShown, animated: animated)
        if hidesPresenter, !isShown, !isAbandoned { presenter?.beginAppearanceTransition(true, animated: animated) }
    }

    private func bringIn(_ presented: UIViewController, for context: TransitionContext) {
        controller.presentationTransitionWillBegin()
        guard let view = context.to.view else { return }
        if view.superview == nil { container.addSubview(view) }
        context.to.frame = controller.frameOfPresentedViewInContainerView
        view.layoutFrame = context.to.frame
        presented.announceAppearing()
        container.layoutIfNeeded()
    }

    private func restorePresentersView() {
        guard removesPresentersView, let place = presentersPlace, let view = presenter?.view, view.superview !== place
        else { return }
        Transaction.withoutAnimation {
            if place is UIWindow { view.frame = place.bounds }
            place.insertSubview(view, at: min(presentersIndex, place.subviews.count))
            presenter?.navigation.presentation?.placeView()
            place.layoutIfNeeded()
        }
    }

    private func end(
        _ context: TransitionContext, of presented: UIViewController, isPresented: Bool, completion: (() -> Void)?
    ) {
        assert(phase == .coming || phase == .going, "A transition ended that had not begun")
        let wasComing = phase == .coming
        let presenter = presenter
        container.screenLife.endLeaving()
        if context.isCancelled {
            if isPresented { presenter?.view.screenLife.withdraw() }
            announce(presented, isShown: isPresented, animated: true)
        }
        if !isPresented {
            restorePresentersView()
            removeViews(of: presented)
            presenter?.ownPresented = nil
        } else if removesPresentersView, !isAbandoned {
            presenter?.view.removeFromSuperview()
        } else if controller.letsTouchesThrough {
            // The keyboard would come back over a sheet that has only just come.
            presenter?.viewIfLoaded.map(Focus.forgetWishes)
        }
        if wasComing {
            controller.presentationTransitionDidEnd(isPresented)
        } else {
            controller.dismissalTransitionDidEnd(!isPresented)
        }
        // Whoever comes hears first.
        if hidesPresenter, !isPresented { endPresentersTransition() }
        presented.endAppearanceTransition()
        if hidesPresenter, isPresented { endPresentersTransition() }
        context.runCompletions()

        presented.navigation.transition = nil
        container.isInTransition = false
        area?.screenLife.endTransition()
        area?.screenLife.arrive()
        phase = isPresented ? .shown : .gone
        if !isPresented { letGo(of: presented) }
        UIAccessibility.post(notification: .screenChanged, argument: nil)
        if !context.isCancelled { completion?() }
        let actions = waiting
        waiting = []
        for action in actions { action() }
    }

    /// A presenter that was on its way back when it was abandoned never gets there.
    private func endPresentersTransition() {
        if isAbandoned, presenter?.viewIfLoaded?.window == nil {
            presenter?.beginAppearanceTransition(false, animated: false)
        }
        presenter?.endAppearanceTransition()
    }

    /// The app may have put the presented view somewhere else by now, as when it makes that controller the root.
    private func removeViews(of presented: UIViewController) {
        Focus.forgetWishes(in: container)
        for view in [presented.viewIfLoaded, controller.presentedView] where view?.isDescendant(of: container) == true {
            view?.removeFromSuperview()
        }
        container.removeFromSuperview()
    }

    private func letGo(of presented: UIViewController) {
        presented.navigation.presentation = nil
        presented.navigation.presentationController = nil
        controller.containerView = nil
    }
}
