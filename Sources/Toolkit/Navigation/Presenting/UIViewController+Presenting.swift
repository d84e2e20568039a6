import FingertipPosix

extension UIViewController {
    func startPresenting(_ controller: UIViewController, animated: Bool, completion: (() -> Void)?) {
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

    func startDismissing(animated: Bool, completion: (() -> Void)?) {
        let presentation = (presentedViewController ?? outermost).navigation.presentation
        guard let presentation else { return completion?() ?? () }
        presentation.dismiss(animated: animated, completion: completion)
    }

    /// Takes all that it has presented off the screen at once, whatever transitions are under way.
    func abandonPresentations() {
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

    var outermost: UIViewController { parent?.outermost ?? self }

    private var presentationContext: UIViewController {
        definesPresentationContext ? self : parent?.presentationContext ?? self
    }

    private func refuse(_ controller: UIViewController, _ reason: String) {
        Program.warn("a \(type(of: controller)) was not presented: \(reason)")
    }
}
