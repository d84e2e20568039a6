import FingertipPosix

/// A segue as a storyboard has it, from which each `UIStoryboardSegue` is made. It is not for your own use.
@MainActor @preconcurrency
public final class SegueTemplate {
    /// What a segue does.
    public enum Kind { case show, showDetail, push, present, popover, embed, custom, unwind }

    /// The segue whose destination is being made, and its sender. That may have relationships with actions of their own.
    private static var underWay: (template: SegueTemplate, sender: Any?)?

    let kind: Kind
    let identifier: String?
    let anchorID: String?
    let isForAccessory: Bool
    /// The identifier of a scene or, for unwinding, the name of an action.
    private let destination: String
    private let customClass: UIStoryboardSegue.Type
    private let animates: Bool
    private let presentationStyle: UIModalPresentationStyle?
    private let transitionStyle: UIModalTransitionStyle?
    private let creationAction: String?
    private weak var source: UIViewController?
    private weak var anchor: AnyObject?
    private weak var container: UIView?

    /// Makes a template.
    public init(
        _ kind: Kind, to destination: String, identifier: String? = nil, custom: AnyClass? = nil, animates: Bool = true,
        presentationStyle: UIModalPresentationStyle? = nil, transitionStyle: UIModalTransitionStyle? = nil,
        anchor: String? = nil, creationAction: String? = nil, isForAccessory: Bool = false
    ) {
        self.kind = kind
        self.destination = destination
        self.identifier = identifier
        customClass = custom as? UIStoryboardSegue.Type ?? UIStoryboardSegue.self
        self.animates = animates
        self.presentationStyle = presentationStyle
        self.transitionStyle = transitionStyle
        anchorID = anchor
        self.creationAction = creationAction
        self.isForAccessory = isForAccessory
    }

    static func creatorForRelationship(action: String) -> UIStoryboard.Creator? {
        underWay.flatMap { $0.template.creator(action: action, sender: $0.sender) }
    }

    func attach(to source: UIViewController, anchor: AnyObject?, container: UIView?) {
        self.source = source
        self.anchor = anchor
        self.container = container
    }

    /// A user has asked for it, so the controller has a say.
    func trigger(from sender: Any?) {
        if source?.shouldPerformSegue(withIdentifier: identifier ?? "", sender: sender) == true {
            perform(sender: sender)
        }
    }

    func perform(sender: Any?) {
        guard let source,
            let target = kind == .unwind ? unwindTarget(from: source, sender: sender) : makeDestination(sender: sender)
        else { return }
        let segue = customClass.instantiate(identifier: identifier, source: source, destination: target)
        if kind != .custom { segue.change = { [self, unowned segue] in change(by: segue, sender: sender) } }
        if kind == .popover { anchorPopover(of: target, sender: sender) }
        if let presentationStyle, kind == .present { target.modalPresentationStyle = presentationStyle }
        if let transitionStyle { target.modalTransitionStyle = transitionStyle }

        source.prepare(for: segue, sender: sender)
        if kind == .unwind { _ = Selector(lookingUp: destination).send(to: target, from: segue, event: nil) }
        segue.perform()
        // A subclass may be the delegate of the transition, which holds it weakly.
        if type(of: segue) != UIStoryboardSegue.self {
            source.transitionCoordinator?.animate(alongsideTransition: nil) { _ in withExtendedLifetime(segue) {} }
        }
    }

    private func makeDestination(sender: Any?) -> UIViewController? {
        let outer = exchange(&Self.underWay, with: (self, sender))
        defer { Self.underWay = outer }
        return source?.storyboard?.instantiate(
            scene: destination, creator: creationAction.flatMap { creator(action: $0, sender: sender) })
    }

    /// An `@IBSegueAction` takes the coder, and may take the sender and the identifier.
    private func creator(action name: String, sender: Any?) -> UIStoryboard.Creator? {
        let holders = source.map { sequence(first: $0) { $0.parent ?? $0.presentingViewController } }
        guard let method = holders?.compactMap({ Selector(lookingUp: name).method(of: $0) }).first else {
            Program.warnOnce("no controller has the @IBSegueAction '\(name)'")
            return nil
        }
        return { [identifier] coder in
            method(coder, Selector.FurtherArguments(values: [sender, identifier])) as? UIViewController
        }
    }

    private func unwindTarget(from source: UIViewController, sender: Any?) -> UIViewController? {
        let target = Unwinding(from: source, action: Selector(lookingUp: destination), sender: sender).findDestination()
        if target == nil {
            Program.warnOnce("no controller behind \(type(of: source)) has the unwind action '\(destination)'")
        }
        return target
    }

    private func anchorPopover(of target: UIViewController, sender: Any?) {
        target.modalPresentationStyle = .popover
        let anchor = anchor ?? sender as AnyObject?
        target.popoverPresentationController?.barButtonItem = anchor as? UIBarButtonItem
        guard let view = anchor as? UIView else { return }
        target.popoverPresentationController?.sourceView = view
        target.popoverPresentationController?.sourceRect = view.bounds
    }

    private func change(by segue: UIStoryboardSegue, sender: Any?) {
        let source = segue.source
        let target = segue.destination
        switch kind {
        case .show where animates: source.show(target, sender: sender)
        case .showDetail where animates: source.showDetailViewController(target, sender: sender)
        case .show, .showDetail, .push:
            guard let stack = source.navigationController else { return source.present(target, animated: animates) }
            stack.pushViewController(target, animated: animates)
        case .present, .popover: source.present(target, animated: animates)
        case .unwind: Unwinding.perform(segue, animated: animates)
        case .custom: break
        case .embed:
            guard let container else { return }
            source.addChild(target)
            target.view.frame = container.bounds
            target.view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
            container.addSubview(target.view)
            target.didMove(toParent: source)
        }
    }
}
