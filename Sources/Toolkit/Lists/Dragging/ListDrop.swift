/// What a drop on a table or a collection would do.
open class ListDropProposal: UIDropProposal {
    /// Whether the items go between the list's, or into one of them.
    public enum Intent: Int, Sendable {
        case unspecified, insertAtDestinationIndexPath, insertIntoDestinationIndexPath, automatic
    }

    /// Where the items go.
    public let intent: Intent

    /// Makes a proposal.
    public init(operation: UIDropOperation, intent: Intent = .unspecified) {
        self.intent = intent
        super.init(operation: operation)
    }
}

/// One of the things that were dropped on a table or a collection.
@MainActor @preconcurrency
public protocol ListDropItem: AnyObject {
    /// What was dragged.
    var dragItem: UIDragItem { get }

    /// Where it came from, if that was the same list.
    var sourceIndexPath: IndexPath? { get }
}

/// A drop on a table or a collection.
@MainActor @preconcurrency
public protocol ListDropCoordinator: AnyObject {
    /// What was dropped.
    var items: [any ListDropItem] { get }

    /// Where, unless that was past the last item.
    var destinationIndexPath: IndexPath? { get }

    /// What the delegate last said of it.
    var proposal: ListDropProposal { get }

    /// The drag.
    var session: any UIDropSession { get }

    /// Brings the row that an item has become into sight.
    func drop(_ dragItem: UIDragItem, toRowAt indexPath: IndexPath)
    /// The same in a collection.
    func drop(_ dragItem: UIDragItem, toItemAt indexPath: IndexPath)
}

@MainActor
final class ListDrop: ListDropCoordinator {
    final class Item: ListDropItem {
        let dragItem: UIDragItem
        let sourceIndexPath: IndexPath?

        init(_ dragItem: UIDragItem, from source: IndexPath?) {
            self.dragItem = dragItem
            sourceIndexPath = source
        }
    }
    let items: [any ListDropItem]
    let destinationIndexPath: IndexPath?
    let proposal: ListDropProposal
    let session: any UIDropSession
    private let list: any DraggingList

    init(
        _ session: any UIDropSession, on list: any DraggingList, from source: IndexPath?, to destination: IndexPath?,
        proposal: ListDropProposal
    ) {
        items = session.items.map { Item($0, from: source) }
        destinationIndexPath = destination
        self.session = session
        self.list = list
        self.proposal = proposal
    }

    func drop(_ dragItem: UIDragItem, toRowAt indexPath: IndexPath) { drop(dragItem, toItemAt: indexPath) }

    func drop(_ dragItem: UIDragItem, toItemAt indexPath: IndexPath) {
        guard list.engine.batch == nil, list.engine.counts.has(indexPath),
            let frame = list.placement(of: .cell(indexPath))?.frame
        else { return }
        list.scrollRectToVisible(frame, animated: true)
    }
}
