/// What a table or a collection asks its drag and drop delegates. An answer is nil where there is no delegate.
@MainActor
protocol DraggingList: ListHost {
    var dragRoles: (canDrag: Bool, canDrop: Bool) { get }

    func path(at point: CGPoint) -> IndexPath?

    func canMoveItem(at path: IndexPath) -> Bool

    func dragItems(at path: IndexPath, for session: any UIDragSession) -> [UIDragItem]

    func dragParameters(at path: IndexPath) -> UIDragPreviewParameters?

    func allowsMove(in session: any UIDragSession) -> Bool

    func canHandle(_ session: any UIDropSession) -> Bool?

    func proposal(for session: any UIDropSession, at path: IndexPath?) -> ListDropProposal?

    func performDrop(_ drop: any ListDropCoordinator)

    func tell(_ event: ListDragging.Event)
}

/// Joins a list to drag and drop. An item that its data source lets move is moved by that, and not by the drop delegate.
@MainActor
final class ListDragging: UIDragInteractionDelegate, UIDropInteractionDelegate {
    enum Event {
        case dragWillBegin(any UIDragSession)
        case dragDidEnd(any UIDragSession)
        case dropDidEnter(any UIDropSession)
        case dropDidExit(any UIDropSession)
        case dropDidEnd(any UIDropSession)
    }

    private(set) var isDragging = false
    private unowned let list: any DraggingList
    private lazy var interactions: [any UIInteraction] = [
        UIDragInteraction(delegate: self), UIDropInteraction(delegate: self),
    ]

    /// Followed through the list's updates. The cell may scroll away and be used again.
    private var source: IndexPath?
    private weak var liftedCell: (any ListCell)?
    private weak var targetedCell: (any ListCell)?
    private var aim: (path: IndexPath?, proposal: ListDropProposal)?
    private lazy var marker = UIView()
    private var scrolling: CADisplayLink?

    init(in list: any DraggingList) { self.list = list }
    var isTarget: Bool { scrolling != nil }

    func install() {
        for interaction in interactions { list.addInteraction(interaction) }
        list.engine.dragging = self
    }

    /// For no change, the list was reloaded.
    func follow(_ change: ListChange?) { source = source.flatMap { change?.newPath($0) } }

    // MARK: Dragging

    func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: any UIDragSession) -> [UIDragItem]
    {
        guard list.dragRoles.canDrag, list.engine.movement == nil, let path = list.path(at: session.location(in: list))
        else { return [] }
        let items = list.dragItems(at: path, for: session)
        source = items.isEmpty ? nil : path
        return items
    }

    func dragInteraction(
        _ interaction: UIDragInteraction, previewForLifting item: UIDragItem, session: any UIDragSession
    ) -> UITargetedDragPreview? {
        list.engine.selection.release()
        guard let source, let cell = list.engine.view(for: .cell(source)) as? any ListCell else { return nil }
        liftedCell = cell
        cell.showDrag(.lifting)
        return UITargetedDragPreview(
            view: cell, parameters: list.dragParameters(at: source) ?? UIDragPreviewParameters())
    }

    func dragInteraction(_ interaction: UIDragInteraction, sessionAllowsMoveOperation session: any UIDragSession)
        -> Bool
    { list.allowsMove(in: session) }

    func dragInteraction(_ interaction: UIDragInteraction, sessionWillBegin session: any UIDragSession) {
        isDragging = true
        liftedCell?.showDrag(.dragging)
        list.tell(.dragWillBegin(session))
    }

    func dragInteraction(
        _ interaction: UIDragInteraction, session: any UIDragSession, didEndWith operation: UIDropOperation
    ) {
        isDragging = false
        source = nil
        liftedCell.take()?.showDrag(.none)
        list.tell(.dragDidEnd(session))
    }

    // MARK: Dropping

    func dropInteraction(_ interaction: UIDropInteraction, canHandle session: any UIDropSession) -> Bool {
        list.canHandle(session) ?? (movableSource != nil)
    }

    func dropInteraction(_ interaction: UIDropInteraction, sessionDidEnter session: any UIDropSession) {
        scrolling = CADisplayLink { [weak self] link in
            if let self { scroll(under: session, for: link.duration) } else { link.invalidate() }
        }
        scrolling?.start(in: list.layer.environment)
        list.tell(.dropDidEnter(session))
    }

    func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: any UIDropSession)
        -> UIDropProposal
    {
        let path = list.path(at: session.location(in: list))
        let proposal =
            list.proposal(for: session, at: path)
            ?? ListDropProposal(operation: .move, intent: .insertAtDestinationIndexPath)
        show((path, proposal))
        scrolling?.isPaused = false
        return proposal
    }

    func dropInteraction(_ interaction: UIDropInteraction, sessionDidExit session: any UIDropSession) {
        stopAiming()
        list.tell(.dropDidExit(session))
    }

    func dropInteraction(_ interaction: UIDropInteraction, performDrop session: any UIDropSession) {
        guard let (path, proposal) = aim else { return }
        stopAiming()
        let isReorder =
            proposal.operation == .move && proposal.intent != .insertIntoDestinationIndexPath
            && session.items.count == 1
        // A collection's own drop delegate is the one to move its items.
        let isLeftToDelegate = list is UICollectionView && list.dragRoles.canDrop
        guard isReorder, !isLeftToDelegate, let source = movableSource else {
            return list.performDrop(
                ListDrop(session, on: list, from: isDragging ? self.source : nil, to: path, proposal: proposal))
        }
        guard let path, path != source else { return }
        list.commitMove(from: source, to: path)
        list.engine.update { $0.items.moves[source] = path }
        list.placement(of: .cell(path)).map { list.scrollRectToVisible($0.frame, animated: true) }
    }

    func dropInteraction(_ interaction: UIDropInteraction, sessionDidEnd session: any UIDropSession) {
        list.tell(.dropDidEnd(session))
    }
    private var movableSource: IndexPath? { source.flatMap { isDragging && list.canMoveItem(at: $0) ? $0 : nil } }

    private func stopAiming() {
        scrolling.take()?.invalidate()
        show(nil)
    }

    /// Lights the cell that a drop would go into, or draws a line where it would go between two.
    private func show(_ new: (path: IndexPath?, proposal: ListDropProposal)?) {
        aim = new
        targetedCell.take()?.parts.doings.drop = .none
        marker.removeFromSuperview()
        guard let (aimed, proposal) = new, let path = aimed, proposal.isWelcome,
            let cell = list.engine.view(for: .cell(path)) as? any ListCell
        else { return }
        guard proposal.intent != .insertIntoDestinationIndexPath else {
            targetedCell = cell
            cell.parts.doings.drop = .targeted
            return
        }
        guard proposal.intent != .unspecified, path != source else { return }
        let frame = cell.convert(cell.bounds, to: list)
        let isAfter = source.map { $0.section == path.section && $0 < path } ?? false
        let isRow = frame.width > list.bounds.width / 2
        let edge: CGRectEdge =
            isRow ? (isAfter ? .maxYEdge : .minYEdge) : isAfter != list.readsFromRight ? .maxXEdge : .minXEdge
        marker.frame = frame.divided(atDistance: 3, from: edge).slice
        marker.backgroundColor = list.tintColor
        marker.isUserInteractionEnabled = false
        list.addSubview(marker)
    }

    private func scroll(under session: any UIDropSession, for duration: TimeInterval) {
        let step = list.edgeScrollVelocity(at: session.location(in: list) - list.contentOffset) * duration
        let offset = list.clamped(list.contentOffset + step)
        guard step != .zero, offset != list.contentOffset else {
            scrolling?.isPaused = true
            return
        }
        list.contentOffset = offset
        list.layoutIfNeeded()
        (session as? DragSession)?.reconsider()
    }
}
