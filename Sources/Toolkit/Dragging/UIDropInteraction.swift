/// Takes what is dropped on a view. Every method is optional.
@MainActor @preconcurrency
public protocol UIDropInteractionDelegate: AnyObject {
    /// Returns whether the view has any use for a drag.
    func dropInteraction(_ interaction: UIDropInteraction, canHandle session: any UIDropSession) -> Bool
    /// The finger has come over the view.
    func dropInteraction(_ interaction: UIDropInteraction, sessionDidEnter session: any UIDropSession)
    /// Returns what a drop would do where the finger now is; by default, nothing.
    func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: any UIDropSession)
        -> UIDropProposal
    /// The finger has left the view.
    func dropInteraction(_ interaction: UIDropInteraction, sessionDidExit session: any UIDropSession)
    /// Takes the items.
    func dropInteraction(_ interaction: UIDropInteraction, performDrop session: any UIDropSession)
    /// That is over.
    func dropInteraction(_ interaction: UIDropInteraction, concludeDrop session: any UIDropSession)
    /// A drag that was once over the view has ended, wherever that was.
    func dropInteraction(_ interaction: UIDropInteraction, sessionDidEnd session: any UIDropSession)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIDropInteractionDelegate {
    public func dropInteraction(_ interaction: UIDropInteraction, canHandle session: any UIDropSession) -> Bool {
        OptionalMethod.ask(self, interaction, session, otherwise: true)
    }

    public func dropInteraction(_ interaction: UIDropInteraction, sessionDidEnter session: any UIDropSession) {
        OptionalMethod.tell(self, interaction, session)
    }

    public func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: any UIDropSession)
        -> UIDropProposal
    { OptionalMethod.ask(self, interaction, session, otherwise: UIDropProposal(operation: .cancel)) }

    public func dropInteraction(_ interaction: UIDropInteraction, sessionDidExit session: any UIDropSession) {
        OptionalMethod.tell(self, interaction, session)
    }

    public func dropInteraction(_ interaction: UIDropInteraction, performDrop session: any UIDropSession) {
        OptionalMethod.tell(self, interaction, session)
    }

    public func dropInteraction(_ interaction: UIDropInteraction, concludeDrop session: any UIDropSession) {
        OptionalMethod.tell(self, interaction, session)
    }

    public func dropInteraction(_ interaction: UIDropInteraction, sessionDidEnd session: any UIDropSession) {
        OptionalMethod.tell(self, interaction, session)
    }
}

/// Lets a view take what is dropped on it.
@MainActor @preconcurrency
open class UIDropInteraction: NSObject, UIInteraction {
    /// Takes it.
    open private(set) weak var delegate: (any UIDropInteractionDelegate)?

    /// The view that it was added to.
    open private(set) weak var view: UIView?

    /// Makes an interaction.
    public init(delegate: any UIDropInteractionDelegate) { self.delegate = delegate }

    /// Lets go of its view.
    open func willMove(to view: UIView?) { self.view = nil }

    /// Takes note of its view.
    open func didMove(to view: UIView?) { self.view = view }
}
