import FingertipPosix

/// Makes a context menu, given what the system suggests, which here is nothing.
public typealias UIContextMenuActionProvider = ([UIMenuElement]) -> UIMenu?

/// What a context menu offers. There are no previews.
@MainActor @preconcurrency
open class UIContextMenuConfiguration: NSObject {
    /// Whether a menu may be turned round to bring its first line nearest to the finger. Here it never is.
    public enum ElementOrder: Int, Sendable { case automatic, priority, fixed }

    /// The order of the menu.
    open var preferredMenuElementOrder = ElementOrder.automatic
    /// A value for your own use.
    open private(set) var identifier: Any?

    private let actionProvider: UIContextMenuActionProvider?

    /// Makes a configuration.
    public init(
        identifier: Any? = nil, previewProvider: (() -> UIViewController?)? = nil,
        actionProvider: UIContextMenuActionProvider? = nil
    ) {
        if previewProvider != nil { Program.warnOnce("a context menu shows no preview") }
        self.identifier = identifier
        self.actionProvider = actionProvider
    }

    package var offer: MenuOpener.Offer? { actionProvider?([]).map(MenuOpener.Offer.init) }
}

/// Supplies a view's context menu.
@MainActor @preconcurrency
public protocol UIContextMenuInteractionDelegate: AnyObject {
    /// Returns the menu for a place in the view, or nil if there is none.
    func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction, configurationForMenuAtLocation location: CGPoint
    )
        -> UIContextMenuConfiguration?
    /// The menu is about to open.
    func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction, willDisplayMenuFor configuration: UIContextMenuConfiguration,
        animator: (any UIContextMenuInteractionAnimating)?)
    /// It is about to close.
    func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction, willEndFor configuration: UIContextMenuConfiguration,
        animator: (any UIContextMenuInteractionAnimating)?)
}

/// Opens a menu when its view is pressed for a while, or clicked with the right button.
@MainActor @preconcurrency
open class UIContextMenuInteraction: NSObject, UIInteraction {
    /// Supplies the menu.
    open private(set) weak var delegate: (any UIContextMenuInteractionDelegate)?
    /// The view that it was added to.
    open private(set) weak var view: UIView?

    private(set) final lazy var opener = MenuOpener { [weak self] place in
        guard let self,
            let configuration = delegate?.contextMenuInteraction(self, configurationForMenuAtLocation: place)
        else { return nil }
        var offer = configuration.offer
        offer?.onOpen = { [weak self] in
            self.map {
                $0.delegate?.contextMenuInteraction($0, willDisplayMenuFor: configuration, animator: MenuAnimator())
            }
        }
        offer?.onClose = { [weak self] in
            self.map { $0.delegate?.contextMenuInteraction($0, willEndFor: configuration, animator: MenuAnimator()) }
        }
        return offer
    }

    /// Makes an interaction.
    public init(delegate: any UIContextMenuInteractionDelegate) { self.delegate = delegate }

    /// Returns where the finger is.
    open func location(in view: UIView?) -> CGPoint { opener.press.location(in: view) }

    /// Closes the menu.
    open func dismissMenu() { opener.close() }

    /// Closes the menu.
    open func willMove(to view: UIView?) { opener.close() }

    /// Starts or stops listening.
    open func didMove(to view: UIView?) {
        self.view = view
        opener.attach(to: view)
    }
}

/// Animates changes along with a menu that opens or closes.
@MainActor @preconcurrency
public protocol UIContextMenuInteractionAnimating: AnyObject {
    /// Animates changes.
    func addAnimations(_ animations: @escaping () -> Void)
    /// Adds a closure to run at the end.
    func addCompletion(_ completion: @escaping () -> Void)
}

private final class MenuAnimator: UIContextMenuInteractionAnimating {
    func addAnimations(_ animations: @escaping () -> Void) {
        UIView.animate(withDuration: MenuOverlay.duration, options: .allowUserInteraction, animations: animations)
    }

    func addCompletion(_ completion: @escaping () -> Void) {
        DelayedAction(after: MenuOverlay.duration) { completion() }
    }
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIContextMenuInteractionDelegate {
    public func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction, willDisplayMenuFor configuration: UIContextMenuConfiguration,
        animator: (any UIContextMenuInteractionAnimating)?
    ) { OptionalMethod.tell(self, interaction, configuration, animator) }

    public func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction, willEndFor configuration: UIContextMenuConfiguration,
        animator: (any UIContextMenuInteractionAnimating)?
    ) { OptionalMethod.tell(self, interaction, configuration, animator) }
}
