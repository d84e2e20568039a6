import Posix
import ResponderChain

extension UIViewController {
    /// The controller that this one, or one around it, has presented.
    public var presentedViewController: UIViewController? { ownPresented ?? parent?.presentedViewController }
    /// The controller that has presented this one, or one around it.
    public var presentingViewController: UIViewController? { outermost.navigation.presentation?.presenter }
    /// Whether it is on its way in.
    public var isBeingPresented: Bool { navigation.presentation?.phase == .coming }
    /// Whether it is on its way out.
    public var isBeingDismissed: Bool { navigation.presentation?.phase == .going }

    /// Supplies the parts of a presentation of your own.
    public var transitioningDelegate: (any UIViewControllerTransitioningDelegate)? {
        get { navigation.transitioningDelegate }
        set { navigation.transitioningDelegate = newValue }
    }

    /// What places the controller when it is presented. Set `modalPresentationStyle` before you ask for it.
    public var presentationController: UIPresentationController? { presentationController(from: nil) }

    /// The same, for the styles that are sheets.
    public var sheetPresentationController: UISheetPresentationController? {
        presentationController as? UISheetPresentationController
    }

    /// The same, for a popover or an action sheet.
    public var popoverPresentationController: UIPopoverPresentationController? {
        (self as? UIAlertController)?.preferredStyle == .alert
            ? nil : presentationController as? UIPopoverPresentationController
    }

    package func startPresenting(_ controller: UIViewController, animated: Bool, completion: (() -> Void)?) {
        let presenter = controller.modalPresentationStyle.isForContext ? presentationContext : outermost
        let retry = { self.startPresenting(controller, animated: animated, completion: completion) }
        // What is on its way out, and a presenter on its way in, get there first.
        for other in [presenter.ownPresented, controller] where other?.isBeingDismissed == true {
            other?.navigation.presentation?.whenAtRest(retry)
            return
        }
        if let own = outermost.navigation.presentation, own.phase != .shown { return own.whenAtRest(retry) }
        guard presenter.ownPresented == nil else {
            return refuse(controller, "\(type(of: presenter)) is presenting another")
        }
        guard controller.parent == nil, controller.viewIfLoaded?.window == nil,
            controller.navigation.presentation == nil
        else { return refuse(controller, "it is being shown already") }
        guard let window = presenter.viewIfLoaded?.window else {
            return refuse(controller, "the view of \(type(of: presenter)) is in no window")
        }
        Presentation(of: controller, by: presenter, source: self).present(
            in: window, animated: animated, completion: completion)
    }

    package func startDismissing(animated: Bool, completion: (() -> Void)?) {
        let presentation = (presentedViewController ?? outermost).navigation.presentation
        guard let presentation else { return completion?() ?? () }
        presentation.dismiss(animated: animated, completion: completion)
    }

    package func abandonPresentations() {
        ownPresented?.navigation.presentation?.abandon()
        for child in children { child.abandonPresentations() }
    }

    func presentationController(from source: UIViewController?) -> UIPresentationController {
        let style = modalPresentationStyle
        if let known = navigation.presentationController, known.madeForStyle == style || navigation.presentation != nil
        {
            return known
        }
        let own =
            style == .custom
            ? transitioningDelegate?.presentationController(
                forPresented: self, presenting: source?.outermost, source: source ?? self) : nil
        let new =
            switch style {
            case _ where self is UIAlertController:
                AlertPresentationController(presentedViewController: self, presenting: nil)
            case .automatic, .pageSheet, .formSheet:
                UISheetPresentationController(presentedViewController: self, presenting: nil)
            case .popover: UIPopoverPresentationController(presentedViewController: self, presenting: nil)
            default: own ?? UIPresentationController(presentedViewController: self, presenting: nil)
            }
        new.madeForStyle = style
        navigation.presentationController = new
        return new
    }

    private var outermost: UIViewController { parent?.outermost ?? self }

    private var presentationContext: UIViewController {
        definesPresentationContext ? self : parent?.presentationContext ?? self
    }

    private func refuse(_ controller: UIViewController, _ reason: String) {
        Program.warn("a \(type(of: controller)) was not presented: \(reason)")
    }
}
