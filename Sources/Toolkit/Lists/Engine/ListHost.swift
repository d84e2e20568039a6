/// A cell, or a header or the like, at a place in a list.
struct ListElement: Hashable {
    /// Nil for a cell.
    let kind: String?
    var path: IndexPath

    static func cell(_ path: IndexPath) -> ListElement { ListElement(kind: nil, path: path) }

    var isCell: Bool { kind == nil }
}

/// Where and how an element is shown.
struct Placement {
    let element: ListElement
    var frame: CGRect
    var alpha: CGFloat = 1
    var zIndex = 0
    /// In a collection, all that its layout says.
    var attributes: UICollectionViewLayoutAttributes?
}

@MainActor
protocol ListCell: UIView {
    func show(isSelected: Bool, isHighlighted: Bool, animated: Bool)
    /// Called once a cell has been handed over for display, before it is told of the selection.
    func didJoinList()
    func showDrag(_ state: UICellConfigurationState.DragState)
    var parts: CellParts { get }
}

/// What a table or a collection does for the engine that they share.
@MainActor
protocol ListHost: UIScrollView {
    var engine: ListEngine { get }
    // MARK: Data

    /// Asks how many items each section has.
    func readCounts() -> [Int]
    /// `dataPath` differs from the element's while an item is being dragged, of which the data source knows nothing.
    func makeView(for element: ListElement, dataPath: IndexPath) -> UIView?
    func willDisplay(_ view: UIView, as element: ListElement)
    func didEndDisplaying(_ view: UIView, as element: ListElement)
    /// Closes whatever was made for an item by its path, which is about to mean another.
    func closeTransients()

    // MARK: Geometry

    /// For nil, the list was reloaded: what was known of sizes is now only an estimate.
    func countsDidChange(by change: ListChange?)
    func placements(in rect: CGRect) -> [Placement]
    func placement(of element: ListElement) -> Placement?
    /// Returns whether the view's size has moved anything.
    func measure(_ view: UIView, at placement: Placement) -> Bool
    func insert(_ view: UIView, as placement: Placement)
    func apply(_ placement: Placement, to view: UIView)
    /// Where a new element comes from, or an old one goes.
    func offstage(_ placement: Placement, isComing: Bool) -> Placement

    // MARK: Selection

    var selectionRules: (allowsAny: Bool, allowsSeveral: Bool) { get }

    func mayHighlight(_ path: IndexPath) -> Bool
    /// Lets a cell take a tap in place of being selected, and returns whether it did.
    func performOwnAction(at path: IndexPath) -> Bool
    /// These return what to select or deselect in its place, or nil for nothing.
    func approveSelecting(_ path: IndexPath) -> IndexPath?
    func approveDeselecting(_ path: IndexPath) -> IndexPath?
    func userDid(_ action: ListSelection.Action, at path: IndexPath)

    // MARK: Moving

    /// Returns where an item that is dragged to a point belongs, or nil to leave it where it is.
    func target(forMoveFrom source: IndexPath, nowAt current: IndexPath, to point: CGPoint) -> IndexPath?
    func commitMove(from source: IndexPath, to destination: IndexPath)
}

extension [Int] {
    /// Takes the array as the counts of a list's sections.
    func has(_ path: IndexPath) -> Bool {
        indices.contains(path.section) && (0..<self[path.section]).contains(path.item)
    }
}

extension UIView {
    /// Goes through `frame` where that is well defined, since apps override it to inset their cells.
    func takePlace(_ rect: CGRect) {
        if CATransform3DIsIdentity(transform3D) { frame = rect } else { layoutFrame = rect }
    }
}
