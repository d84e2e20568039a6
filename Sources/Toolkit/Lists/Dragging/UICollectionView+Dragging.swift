/// Supplies what a long press on a collection's item lifts. All but the first method are optional.
@MainActor @preconcurrency
public protocol UICollectionViewDragDelegate: AnyObject {
    /// Returns what to drag; with nothing, there is no drag.
    func collectionView(
        _ collectionView: UICollectionView, itemsForBeginning session: any UIDragSession, at indexPath: IndexPath
    ) -> [UIDragItem]
    /// Returns the shape and the background of what follows the finger.
    func collectionView(_ collectionView: UICollectionView, dragPreviewParametersForItemAt indexPath: IndexPath)
        -> UIDragPreviewParameters?
    /// Returns whether a drop may move the items.
    func collectionView(_ collectionView: UICollectionView, dragSessionAllowsMoveOperation session: any UIDragSession)
        -> Bool
    /// The drag begins.
    func collectionView(_ collectionView: UICollectionView, dragSessionWillBegin session: any UIDragSession)
    /// It is over.
    func collectionView(_ collectionView: UICollectionView, dragSessionDidEnd session: any UIDragSession)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UICollectionViewDragDelegate {
    public func collectionView(_ collectionView: UICollectionView, dragPreviewParametersForItemAt indexPath: IndexPath)
        -> UIDragPreviewParameters?
    { OptionalMethod.ask(self, collectionView, indexPath, otherwise: nil) }

    public func collectionView(
        _ collectionView: UICollectionView, dragSessionAllowsMoveOperation session: any UIDragSession
    ) -> Bool { OptionalMethod.ask(self, collectionView, session, otherwise: true) }

    public func collectionView(_ collectionView: UICollectionView, dragSessionWillBegin session: any UIDragSession) {
        OptionalMethod.tell(self, collectionView, session)
    }

    public func collectionView(_ collectionView: UICollectionView, dragSessionDidEnd session: any UIDragSession) {
        OptionalMethod.tell(self, collectionView, session)
    }
}

/// Takes what is dropped on a collection. All but the first method are optional.
@MainActor @preconcurrency
public protocol UICollectionViewDropDelegate: AnyObject {
    /// Puts the items into the data, and updates the collection.
    func collectionView(
        _ collectionView: UICollectionView, performDropWith coordinator: any UICollectionViewDropCoordinator)
    /// Returns whether the collection has any use for a drag.
    func collectionView(_ collectionView: UICollectionView, canHandle session: any UIDropSession) -> Bool
    /// Returns what a drop would do where the finger now is; by default, copy.
    func collectionView(
        _ collectionView: UICollectionView, dropSessionDidUpdate session: any UIDropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> UICollectionViewDropProposal
    /// The finger has come over the collection.
    func collectionView(_ collectionView: UICollectionView, dropSessionDidEnter session: any UIDropSession)
    /// It has left.
    func collectionView(_ collectionView: UICollectionView, dropSessionDidExit session: any UIDropSession)
    /// A drag that was once over the collection has ended.
    func collectionView(_ collectionView: UICollectionView, dropSessionDidEnd session: any UIDropSession)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UICollectionViewDropDelegate {
    public func collectionView(_ collectionView: UICollectionView, canHandle session: any UIDropSession) -> Bool {
        OptionalMethod.ask(self, collectionView, session, otherwise: true)
    }

    public func collectionView(
        _ collectionView: UICollectionView, dropSessionDidUpdate session: any UIDropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> UICollectionViewDropProposal {
        OptionalMethod.ask(
            self, collectionView, session, destinationIndexPath,
            otherwise: UICollectionViewDropProposal(operation: .copy))
    }

    public func collectionView(_ collectionView: UICollectionView, dropSessionDidEnter session: any UIDropSession) {
        OptionalMethod.tell(self, collectionView, session)
    }

    public func collectionView(_ collectionView: UICollectionView, dropSessionDidExit session: any UIDropSession) {
        OptionalMethod.tell(self, collectionView, session)
    }

    public func collectionView(_ collectionView: UICollectionView, dropSessionDidEnd session: any UIDropSession) {
        OptionalMethod.tell(self, collectionView, session)
    }
}

/// What a drop on a collection would do.
public typealias UICollectionViewDropProposal = ListDropProposal

/// One of the things that were dropped on a collection.
public typealias UICollectionViewDropItem = ListDropItem

/// A drop on a collection.
public typealias UICollectionViewDropCoordinator = ListDropCoordinator

extension UICollectionView: DraggingList {
    var dragRoles: (canDrag: Bool, canDrop: Bool) {
        (dragDelegate != nil && dragInteractionEnabled, dropDelegate != nil)
    }

    func path(at point: CGPoint) -> IndexPath? { indexPathForItem(at: point) }

    func canMoveItem(at path: IndexPath) -> Bool { dataSource?.collectionView(self, canMoveItemAt: path) == true }

    func dragItems(at path: IndexPath, for session: any UIDragSession) -> [UIDragItem] {
        dragDelegate?.collectionView(self, itemsForBeginning: session, at: path) ?? []
    }

    func dragParameters(at path: IndexPath) -> UIDragPreviewParameters? {
        dragDelegate?.collectionView(self, dragPreviewParametersForItemAt: path)
    }

    func allowsMove(in session: any UIDragSession) -> Bool {
        dragDelegate?.collectionView(self, dragSessionAllowsMoveOperation: session) ?? true
    }

    func canHandle(_ session: any UIDropSession) -> Bool? { dropDelegate?.collectionView(self, canHandle: session) }

    func proposal(for session: any UIDropSession, at path: IndexPath?) -> ListDropProposal? {
        dropDelegate?.collectionView(self, dropSessionDidUpdate: session, withDestinationIndexPath: path)
    }

    func performDrop(_ drop: any ListDropCoordinator) { dropDelegate?.collectionView(self, performDropWith: drop) }

    func tell(_ event: ListDragging.Event) {
        switch event {
        case .dragWillBegin(let session): dragDelegate?.collectionView(self, dragSessionWillBegin: session)
        case .dragDidEnd(let session): dragDelegate?.collectionView(self, dragSessionDidEnd: session)
        case .dropDidEnter(let session): dropDelegate?.collectionView(self, dropSessionDidEnter: session)
        case .dropDidExit(let session): dropDelegate?.collectionView(self, dropSessionDidExit: session)
        case .dropDidEnd(let session): dropDelegate?.collectionView(self, dropSessionDidEnd: session)
        }
    }
}
