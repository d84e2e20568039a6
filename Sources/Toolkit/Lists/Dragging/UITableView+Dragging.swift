/// Supplies what a long press on a table's row lifts. All but the first method are optional.
@MainActor @preconcurrency
public protocol UITableViewDragDelegate: AnyObject {
    /// Returns what to drag; with nothing, there is no drag.
    func tableView(_ tableView: UITableView, itemsForBeginning session: any UIDragSession, at indexPath: IndexPath)
        -> [UIDragItem]
    /// Returns the shape and the background of what follows the finger.
    func tableView(_ tableView: UITableView, dragPreviewParametersForRowAt indexPath: IndexPath)
        -> UIDragPreviewParameters?
    /// Returns whether a drop may move the items.
    func tableView(_ tableView: UITableView, dragSessionAllowsMoveOperation session: any UIDragSession) -> Bool
    /// The drag begins.
    func tableView(_ tableView: UITableView, dragSessionWillBegin session: any UIDragSession)
    /// It is over.
    func tableView(_ tableView: UITableView, dragSessionDidEnd session: any UIDragSession)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UITableViewDragDelegate {
    public func tableView(_ tableView: UITableView, dragPreviewParametersForRowAt indexPath: IndexPath)
        -> UIDragPreviewParameters?
    { OptionalMethod.ask(self, tableView, indexPath, otherwise: nil) }

    public func tableView(_ tableView: UITableView, dragSessionAllowsMoveOperation session: any UIDragSession) -> Bool {
        OptionalMethod.ask(self, tableView, session, otherwise: true)
    }

    public func tableView(_ tableView: UITableView, dragSessionWillBegin session: any UIDragSession) {
        OptionalMethod.tell(self, tableView, session)
    }

    public func tableView(_ tableView: UITableView, dragSessionDidEnd session: any UIDragSession) {
        OptionalMethod.tell(self, tableView, session)
    }
}

/// Takes what is dropped on a table. All but the first method are optional.
@MainActor @preconcurrency
public protocol UITableViewDropDelegate: AnyObject {
    /// Puts the items into the data, and updates the table.
    func tableView(_ tableView: UITableView, performDropWith coordinator: any UITableViewDropCoordinator)
    /// Returns whether the table has any use for a drag.
    func tableView(_ tableView: UITableView, canHandle session: any UIDropSession) -> Bool
    /// Returns what a drop would do where the finger now is; by default, copy.
    func tableView(
        _ tableView: UITableView, dropSessionDidUpdate session: any UIDropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> UITableViewDropProposal
    /// The finger has come over the table.
    func tableView(_ tableView: UITableView, dropSessionDidEnter session: any UIDropSession)
    /// It has left.
    func tableView(_ tableView: UITableView, dropSessionDidExit session: any UIDropSession)
    /// A drag that was once over the table has ended.
    func tableView(_ tableView: UITableView, dropSessionDidEnd session: any UIDropSession)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UITableViewDropDelegate {
    public func tableView(_ tableView: UITableView, canHandle session: any UIDropSession) -> Bool {
        OptionalMethod.ask(self, tableView, session, otherwise: true)
    }

    public func tableView(
        _ tableView: UITableView, dropSessionDidUpdate session: any UIDropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> UITableViewDropProposal {
        OptionalMethod.ask(
            self, tableView, session, destinationIndexPath, otherwise: UITableViewDropProposal(operation: .copy))
    }

    public func tableView(_ tableView: UITableView, dropSessionDidEnter session: any UIDropSession) {
        OptionalMethod.tell(self, tableView, session)
    }

    public func tableView(_ tableView: UITableView, dropSessionDidExit session: any UIDropSession) {
        OptionalMethod.tell(self, tableView, session)
    }

    public func tableView(_ tableView: UITableView, dropSessionDidEnd session: any UIDropSession) {
        OptionalMethod.tell(self, tableView, session)
    }
}

/// What a drop on a table would do.
public typealias UITableViewDropProposal = ListDropProposal

/// One of the things that were dropped on a table.
public typealias UITableViewDropItem = ListDropItem

/// A drop on a table.
public typealias UITableViewDropCoordinator = ListDropCoordinator

extension UITableView: DraggingList {
    var dragRoles: (canDrag: Bool, canDrop: Bool) {
        (dragDelegate != nil && dragInteractionEnabled, dropDelegate != nil)
    }

    func path(at point: CGPoint) -> IndexPath? { indexPathForRow(at: point) }

    func canMoveItem(at path: IndexPath) -> Bool { dataSource?.tableView(self, canMoveRowAt: path) == true }

    func dragItems(at path: IndexPath, for session: any UIDragSession) -> [UIDragItem] {
        dragDelegate?.tableView(self, itemsForBeginning: session, at: path) ?? []
    }

    func dragParameters(at path: IndexPath) -> UIDragPreviewParameters? {
        dragDelegate?.tableView(self, dragPreviewParametersForRowAt: path)
    }

    func allowsMove(in session: any UIDragSession) -> Bool {
        dragDelegate?.tableView(self, dragSessionAllowsMoveOperation: session) ?? true
    }

    func canHandle(_ session: any UIDropSession) -> Bool? { dropDelegate?.tableView(self, canHandle: session) }

    func proposal(for session: any UIDropSession, at path: IndexPath?) -> ListDropProposal? {
        dropDelegate?.tableView(self, dropSessionDidUpdate: session, withDestinationIndexPath: path)
    }

    func performDrop(_ drop: any ListDropCoordinator) { dropDelegate?.tableView(self, performDropWith: drop) }

    func tell(_ event: ListDragging.Event) {
        switch event {
        case .dragWillBegin(let session): dragDelegate?.tableView(self, dragSessionWillBegin: session)
        case .dragDidEnd(let session): dragDelegate?.tableView(self, dragSessionDidEnd: session)
        case .dropDidEnter(let session): dropDelegate?.tableView(self, dropSessionDidEnter: session)
        case .dropDidExit(let session): dropDelegate?.tableView(self, dropSessionDidExit: session)
        case .dropDidEnd(let session): dropDelegate?.tableView(self, dropSessionDidEnd: session)
        }
    }
}
