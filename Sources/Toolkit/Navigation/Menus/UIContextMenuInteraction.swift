/// Makes a context menu, given what the system suggests, which here is nothing.
public typealias UIContextMenuActionProvider = ([UIMenuElement]) -> UIMenu?

/// What a context menu offers. There are no previews.
@MainActor @preconcurrency
open class UIContextMenuConfiguration: NSObject {
    /// A value for your own use.
    open private(set) var identifier: Any?

    private let actionProvider: UIContextMenuActionProvider?

    /// Makes a configuration.
    public init(
        identifier: Any? = nil, previewProvider: Never? = nil, actionProvider: UIContextMenuActionProvider? = nil
    ) {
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
}

/// Opens a menu when its view is pressed for a while, or clicked with the right button.
@MainActor @preconcurrency
open class UIContextMenuInteraction: NSObject, UIInteraction {
    /// Supplies the menu.
    open private(set) weak var delegate: (any UIContextMenuInteractionDelegate)?
    /// The view that it was added to.
    open private(set) weak var view: UIView?

    private lazy var opener = MenuOpener { [weak self] place in
        self.flatMap { $0.delegate?.contextMenuInteraction($0, configurationForMenuAtLocation: place)?.offer }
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
