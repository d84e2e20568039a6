/// Supplies what a long press on a view lifts. All but the first method are optional.
@MainActor @preconcurrency
public protocol UIDragInteractionDelegate: AnyObject {
    /// Returns what to drag; with nothing, there is no drag.
    func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: any UIDragSession) -> [UIDragItem]
    /// Returns the view of which a picture follows the finger; by default, the interaction's.
    func dragInteraction(
        _ interaction: UIDragInteraction, previewForLifting item: UIDragItem, session: any UIDragSession
    ) -> UITargetedDragPreview?
    /// Returns whether a drop may move the items.
    func dragInteraction(_ interaction: UIDragInteraction, sessionAllowsMoveOperation session: any UIDragSession)
        -> Bool
    /// The drag begins.
    func dragInteraction(_ interaction: UIDragInteraction, sessionWillBegin session: any UIDragSession)
    /// The finger has moved.
    func dragInteraction(_ interaction: UIDragInteraction, sessionDidMove session: any UIDragSession)
    /// It has lifted.
    func dragInteraction(
        _ interaction: UIDragInteraction, session: any UIDragSession, willEndWith operation: UIDropOperation)
    /// The drop is over.
    func dragInteraction(
        _ interaction: UIDragInteraction, session: any UIDragSession, didEndWith operation: UIDropOperation)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIDragInteractionDelegate {
    public func dragInteraction(
        _ interaction: UIDragInteraction, previewForLifting item: UIDragItem, session: any UIDragSession
    ) -> UITargetedDragPreview? { OptionalMethod.ask(self, interaction, item, session, otherwise: nil) }

    public func dragInteraction(_ interaction: UIDragInteraction, sessionAllowsMoveOperation session: any UIDragSession)
        -> Bool
    { OptionalMethod.ask(self, interaction, session, otherwise: true) }

    public func dragInteraction(_ interaction: UIDragInteraction, sessionWillBegin session: any UIDragSession) {
        OptionalMethod.tell(self, interaction, session)
    }

    public func dragInteraction(_ interaction: UIDragInteraction, sessionDidMove session: any UIDragSession) {
        OptionalMethod.tell(self, interaction, session)
    }

    public func dragInteraction(
        _ interaction: UIDragInteraction, session: any UIDragSession, willEndWith operation: UIDropOperation
    ) { OptionalMethod.tell(self, interaction, session, operation) }

    public func dragInteraction(
        _ interaction: UIDragInteraction, session: any UIDragSession, didEndWith operation: UIDropOperation
    ) { OptionalMethod.tell(self, interaction, session, operation) }
}

/// Lets a long press lift something from a view, and carry it to another in the same window.
@MainActor @preconcurrency
open class UIDragInteraction: NSObject, UIInteraction, UIGestureRecognizerDelegate {
    /// Whether a new one is enabled.
    open class var isEnabledByDefault: Bool { true }

    /// Supplies what is lifted.
    open private(set) weak var delegate: (any UIDragInteractionDelegate)?

    /// The view that it was added to.
    open private(set) weak var view: UIView?

    /// Whether anything can be lifted.
    open var isEnabled: Bool {
        get { press.isEnabled }
        set { press.isEnabled = newValue }
    }

    private let press = UILongPressGestureRecognizer()
    private(set) final var session: DragSession?

    /// Makes an interaction.
    public init(delegate: any UIDragInteractionDelegate) {
        self.delegate = delegate
        super.init()
        press.minimumPressDuration = 0.35
        press.delaysTouchesEnded = false
        press.delegate = self
        press.addTarget(self, action: Selector { (target: UIDragInteraction) in target.follow })
    }

    /// Cancels a drag that is under way.
    open func willMove(to view: UIView?) {
        session.take()?.end(isCancelled: true)
        self.view?.removeGestureRecognizer(press)
    }

    /// Starts or stops listening.
    open func didMove(to view: UIView?) {
        self.view = view
        view?.addGestureRecognizer(press)
    }

    /// Asks the delegate what to drag.
    open func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
        session = view?.window.flatMap { DragSession(from: self, in: $0, at: press.location(in: $0)) }
        return session != nil
    }

    private func follow() {
        switch press.state {
        case .began: session?.begin()
        case .changed: session?.move(to: press.location(in: nil))
        default: session.take()?.end(isCancelled: press.state != .ended)
        }
    }
}
