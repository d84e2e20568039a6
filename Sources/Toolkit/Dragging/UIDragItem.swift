/// One thing that is dragged.
@MainActor @preconcurrency
open class UIDragItem: NSObject {
    /// What it carries.
    public let itemProvider: NSItemProvider

    /// A value for your own use.
    open var localObject: Any?

    /// Returns what is to follow the finger, in place of a picture of where it came from.
    open var previewProvider: (() -> UIDragPreview?)?

    /// Makes an item.
    public init(itemProvider: NSItemProvider) { self.itemProvider = itemProvider }
}

/// The shape and the background of what follows the finger.
open class UIDragPreviewParameters: UIPreviewParameters {}

/// A view that follows the finger.
@MainActor @preconcurrency
open class UIDragPreview: NSObject {
    /// The view.
    public let view: UIView

    /// Its shape and background.
    public let parameters: UIDragPreviewParameters

    /// Makes a preview.
    public init(view: UIView, parameters: UIDragPreviewParameters = .init()) {
        self.view = view
        self.parameters = parameters
    }
}

/// A view on the screen, of which a picture follows the finger.
open class UITargetedDragPreview: UITargetedPreview {}

/// What a drop does.
public enum UIDropOperation: UInt, Sendable { case cancel, forbidden, copy, move }

/// What a drop would do here and now.
@MainActor @preconcurrency
open class UIDropProposal: NSObject {
    /// What it would do.
    public let operation: UIDropOperation

    /// Makes a proposal.
    public init(operation: UIDropOperation) { self.operation = operation }
    var isWelcome: Bool { operation == .copy || operation == .move }
}

/// A drag, as both of its ends see it.
@MainActor @preconcurrency
public protocol UIDragDropSession: AnyObject {
    /// What is dragged.
    var items: [UIDragItem] { get }

    /// Whether a drop may move that, rather than copy it.
    var allowsMoveOperation: Bool { get }

    /// Whether it cannot leave the app, as is always so here.
    var isRestrictedToDraggingApplication: Bool { get }

    /// Returns where the finger is.
    func location(in view: UIView) -> CGPoint
    /// Returns whether any item has any of some types.
    func hasItemsConforming(toTypeIdentifiers typeIdentifiers: [String]) -> Bool
    /// Returns whether any item can give an object of a class.
    func canLoadObjects(ofClass aClass: any NSItemProviderReading.Type) -> Bool
}

/// A drag, as its source sees it.
@MainActor @preconcurrency
public protocol UIDragSession: UIDragDropSession {
    /// A value for your own use.
    var localContext: Any? { get set }
}

/// A drag, as a view under it sees it.
@MainActor @preconcurrency
public protocol UIDropSession: UIDragDropSession {
    /// The same drag as its source sees it.
    var localDragSession: (any UIDragSession)? { get }

    /// Calls back soon with the objects of a class that the items give.
    @discardableResult func loadObjects(
        ofClass aClass: any NSItemProviderReading.Type, completion: @escaping ([any NSItemProviderReading]) -> Void
    ) -> Progress
}
