/// Has a say when the user tries to dismiss a presented controller. Every method is optional.
@MainActor @preconcurrency
public protocol UIAdaptivePresentationControllerDelegate: AnyObject {
    /// Returns whether the user may.
    func presentationControllerShouldDismiss(_ presentationController: UIPresentationController) -> Bool
    /// The user has done so, and it is about to go.
    func presentationControllerWillDismiss(_ presentationController: UIPresentationController)
    /// It has gone.
    func presentationControllerDidDismiss(_ presentationController: UIPresentationController)
    /// The user has tried, and was not allowed.
    func presentationControllerDidAttemptToDismiss(_ presentationController: UIPresentationController)
    /// Returns what a popover becomes in a narrow window; with `none` it stays one.
    func adaptivePresentationStyle(for controller: UIPresentationController) -> UIModalPresentationStyle
    /// The same, given the traits.
    func adaptivePresentationStyle(for controller: UIPresentationController, traitCollection: UITraitCollection)
        -> UIModalPresentationStyle
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIAdaptivePresentationControllerDelegate {
    public func presentationControllerShouldDismiss(_ sender: UIPresentationController) -> Bool {
        OptionalMethod.ask(self, sender, otherwise: true)
    }
    public func presentationControllerWillDismiss(_ sender: UIPresentationController) {
        OptionalMethod.tell(self, sender)
    }
    public func presentationControllerDidDismiss(_ sender: UIPresentationController) {
        OptionalMethod.tell(self, sender)
    }
    public func presentationControllerDidAttemptToDismiss(_ sender: UIPresentationController) {
        OptionalMethod.tell(self, sender)
    }

    public func adaptivePresentationStyle(for controller: UIPresentationController) -> UIModalPresentationStyle {
        OptionalMethod.ask(self, controller, otherwise: .automatic)
    }

    public func adaptivePresentationStyle(for controller: UIPresentationController, traitCollection: UITraitCollection)
        -> UIModalPresentationStyle
    { OptionalMethod.ask(self, controller, traitCollection, otherwise: adaptivePresentationStyle(for: controller)) }
}

/// Places a presented controller's view, and adds whatever goes around it. By default the view fills the window.
@MainActor @preconcurrency
open class UIPresentationController: NSObject {
    /// The controller that is shown.
    open var presentedViewController: UIViewController { presented ?? UIViewController() }
    /// Has a say when the user tries to dismiss it.
    open weak var delegate: (any UIAdaptivePresentationControllerDelegate)?
    /// The view over the window in which it is shown, while it is.
    open internal(set) weak var containerView: UIView?

    private weak var presented: UIViewController?
    /// Keeps that alive for an app that keeps this. It is nil while the controller is the one that keeps this.
    final var retainedController: UIViewController?
    final weak var presenter: UIViewController?
    final var madeForStyle = UIModalPresentationStyle.custom

    /// Makes a presentation controller.
    public init(presentedViewController: UIViewController, presenting presentingViewController: UIViewController?) {
        presented = presentedViewController
        retainedController = presentedViewController
        presenter = presentingViewController
    }

    /// The controller that has presented it.
    open var presentingViewController: UIViewController { presenter ?? presentedViewController }
    /// The style that it shows.
    open var presentationStyle: UIModalPresentationStyle { madeForStyle == .automatic ? .pageSheet : madeForStyle }
    /// What comes and goes: the controller's view, or one around it.
    open var presentedView: UIView? { presentedViewController.view }
    /// Where that belongs.
    open var frameOfPresentedViewInContainerView: CGRect { containerView?.bounds ?? .zero }
    /// Whether the presenter is covered, and so disappears.
    open var shouldRemovePresentersView: Bool { madeForStyle == .fullScreen || madeForStyle == .currentContext }
    /// The traits of the container.
    open var traitCollection: UITraitCollection { (containerView ?? presentedViewController.view).traitCollection }

    /// The window is about to get another size.
    open func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator) {}

    /// The container is about to lay out.
    open func containerViewWillLayoutSubviews() {}
    /// The container has laid out.
    open func containerViewDidLayoutSubviews() {}
    /// The controller is about to come. Add your own views here.
    open func presentationTransitionWillBegin() {}
    /// It has come, or was called back.
    open func presentationTransitionDidEnd(_ completed: Bool) {}
    /// It is about to go.
    open func dismissalTransitionWillBegin() {}
    /// It has gone, or was called back.
    open func dismissalTransitionDidEnd(_ completed: Bool) {}

    var letsTouchesThrough: Bool { false }
    var viewsThatTakeTouches: [UIView] { [] }

    /// Returns what is to show the controller instead, for some traits.
    func adapted(to traits: UITraitCollection) -> UIPresentationController { self }
    var canBeDismissedByUser: Bool { false }

    var mayDismiss: Bool {
        !presentedViewController.refusesDismissal && delegate?.presentationControllerShouldDismiss(self) != false
    }

    func standardAnimator(isComing: Bool) -> StandardAnimator {
        let isProvided = madeForStyle.isForContext && presenter?.providesPresentationContextTransitionStyle == true
        return (isProvided ? presentingViewController : presentedViewController).modalTransitionStyle == .coverVertical
            ? .cover(isComing: isComing) : .fade(isComing: isComing)
    }

    /// An app's subclass may move the view as it likes, until the window changes size.
    func placePresentedView(isResized: Bool) {
        if isResized { presentedView?.layoutFrame = frameOfPresentedViewInContainerView }
    }

    /// Returns whether that was allowed.
    @discardableResult
    func dismissForUser() -> Bool {
        guard let presentation = presentedViewController.navigation.presentation, presentation.phase != .going else {
            return false
        }
        guard mayDismiss else {
            delegate?.presentationControllerDidAttemptToDismiss(self)
            return false
        }
        delegate?.presentationControllerWillDismiss(self)
        presentation.dismiss(animated: true) { self.delegate?.presentationControllerDidDismiss(self) }
        return true
    }
}

extension UIViewController {
    fileprivate var refusesDismissal: Bool { isModalInPresentation || children.contains(where: \.refusesDismissal) }
}

/// Darkens what lies behind a presented view, and hears of taps there.
final class DimmingView: UIView {
    private let onTap: () -> Void

    init(strength: CGFloat, onTap: @escaping () -> Void) {
        self.onTap = onTap
        super.init(frame: .zero)
        autoresizingMask = [.flexibleWidth, .flexibleHeight]
        backgroundColor = .pair(0, 0, alphas: (strength, 2 * strength))
    }

    required init?(coder: NSCoder) { nil }

    func fadeIn(to alpha: CGFloat = 1, for controller: UIPresentationController) {
        frame = controller.containerView?.bounds ?? .zero
        controller.containerView?.insertSubview(self, at: 0)
        self.alpha = 0
        fade(to: alpha, for: controller)
    }

    func fade(to alpha: CGFloat, for controller: UIPresentationController) {
        controller.presentedViewController.navigation.transition?.animate { _ in self.alpha = alpha }
    }

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {}

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        if touches.contains(where: { $0.tapCount > 0 }) { onTap() }
    }
}

extension UIModalPresentationStyle {
    var isForContext: Bool { self == .currentContext || self == .overCurrentContext }
}
