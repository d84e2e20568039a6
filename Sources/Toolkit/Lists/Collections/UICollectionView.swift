import FingertipPosix

/// Items that a layout places, of which only those in sight have views. Give it a `UICollectionViewDelegate` as `delegate`.
///
/// An index path that names no item is ignored, where UIKit would raise an exception.
open class UICollectionView: UIScrollView {
    /// The way in which a flow layout scrolls.
    public enum ScrollDirection: Int, Sendable { case vertical, horizontal }
    /// What kind of element some attributes are for.
    public enum ElementCategory: UInt, Sendable { case cell, supplementaryView, decorationView }

    /// Where an item is scrolled to.
    public struct ScrollPosition: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: UInt
        /// Makes a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// The three places down.
        public static let top = Self(rawValue: 1), centeredVertically = Self(rawValue: 2), bottom = Self(rawValue: 4)
        /// The three places across.
        public static let left = Self(rawValue: 8), centeredHorizontally = Self(rawValue: 16),
            right = Self(rawValue: 32)
    }

    /// The kinds of a flow layout's headers and footers.
    public nonisolated static let elementKindSectionHeader = "UICollectionElementKindSectionHeader",
        elementKindSectionFooter = "UICollectionElementKindSectionFooter"

    /// Supplies the items.
    open weak var dataSource: (any UICollectionViewDataSource)? {
        didSet {
            reloadData()
            announceChange()
        }
    }
    /// Whether a tap selects an item.
    open var allowsSelection = true { didSet { announceChange() } }
    /// Whether several items can be selected, and a tap on one of them deselects it.
    open var allowsMultipleSelection = false { didSet { announceChange() } }

    /// A view that fills the collection behind the items, and does not scroll.
    open var backgroundView: UIView? {
        didSet {
            oldValue?.removeFromSuperview()
            if let backgroundView { insertSubview(backgroundView, at: 0) }
            announceChange()
        }
    }

    final lazy var engine = ListEngine(for: self)
    private(set) final var currentLayout: UICollectionViewLayout
    private(set) final weak var collectionDelegate: (any UICollectionViewDelegate)?
    /// What the layout was last asked about.
    final var laidOut: (bounds: CGRect, insets: UIEdgeInsets) = (.zero, .zero)
    final var isPreparing = false
    /// The size of the element whose view is being made.
    final var wantedSize = CGSize.zero

    private(set) final lazy var menus = MenuOpener { [weak self] place in
        guard let self, let path = indexPathForItem(at: place) else { return nil }
        let menu = collectionDelegate?.collectionView(self, contextMenuConfigurationForItemsAt: [path], point: place)
        return
            (menu ?? collectionDelegate?.collectionView(self, contextMenuConfigurationForItemAt: path, point: place))?
            .offer
    }
    private(set) final lazy var dragging = ListDragging(in: self)
    final var scrollers: [Int: SectionScroller] = [:]

    /// Only a collection with list cells pays for the recognizer.
    private(set) final var swipeIfUsed: RowSwipe?

    /// Makes an empty collection.
    public init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
        currentLayout = layout
        super.init(frame: frame)
        setUp()
    }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        currentLayout = coder.argument(UICollectionViewLayout.self) ?? UICollectionViewFlowLayout()
        super.init(frame: .zero)
        setUp()
        guard coder.decode(self) else { return nil }
    }

    /// Has new cells with an identifier read from a xib, whose top object is the cell.
    @_disfavoredOverload open func register(_ nib: UINib?, forCellWithReuseIdentifier identifier: String) {
        engine.pool.register(.init(kind: nil, identifier: identifier), maker: nib?.maker(of: UICollectionViewCell.self))
    }

    /// The same for headers and the like.
    @_disfavoredOverload open func register(
        _ nib: UINib?, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String
    ) {
        engine.pool.register(
            .init(kind: kind, identifier: identifier), maker: nib?.maker(of: UICollectionReusableView.self))
    }

    open override weak var delegate: (any UIScrollViewDelegate)? {
        didSet {
            collectionDelegate = delegate as? any UICollectionViewDelegate
            currentLayout.invalidateLayout()
        }
    }

    // MARK: Layout

    /// What places the items.
    open var collectionViewLayout: UICollectionViewLayout {
        get { currentLayout }
        set {
            setCollectionViewLayout(newValue, animated: false)
            announceChange()
        }
    }

    /// Changes to another layout.
    open func setCollectionViewLayout(
        _ layout: UICollectionViewLayout, animated: Bool, completion: ((Bool) -> Void)? = nil
    ) {
        currentLayout.collectionView = nil
        currentLayout = layout
        layout.collectionView = self
        layout.invalidateLayout()
        guard engine.canFollowChanges else { return engine.reload { completion?($0) } }
        engine.perform(ListUpdates().change, leadingTo: engine.counts, animated: animated) { completion?($0) }
    }

    /// Returns where the layout has a cell.
    open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        engine.counts.has(indexPath) ? placement(of: .cell(indexPath))?.attributes : nil
    }

    /// Returns where the layout has a header or the like.
    open func layoutAttributesForSupplementaryElement(ofKind kind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        engine.loadIfNeeded()
        return placement(of: ListElement(kind: kind, path: indexPath))?.attributes
    }

    /// Returns the item at a point.
    open func indexPathForItem(at point: CGPoint) -> IndexPath? {
        engine.loadIfNeeded()
        let near = placements(in: CGRect(center: point, size: CGSize(width: 2, height: 2)))
        return near.filter { $0.element.isCell && $0.frame.contains(point) }.max { $0.zIndex < $1.zIndex }?.element.path
    }

    /// Scrolls to an item; along an axis for which no place is named, no further than is needed to show it.
    open func scrollToItem(at indexPath: IndexPath, at scrollPosition: ScrollPosition, animated: Bool) {
        guard let attributes = layoutAttributesForItem(at: indexPath) else { return }
        let frame = attributes.frame
        var seen = bounds.inset(by: adjustedContentInset)
        if frame.minY > collapsibleInset {
            seen = seen.inset(by: UIEdgeInsets(top: -collapsibleInset, left: 0, bottom: 0, right: 0))
        }
        func step(_ toStart: CGFloat, _ toEnd: CGFloat, _ places: [ScrollPosition]) -> CGFloat {
            guard let index = places.firstIndex(where: scrollPosition.contains) else {
                return min(toStart, max(toEnd, 0))
            }
            return toStart + (toEnd - toStart) * CGFloat(index) / 2
        }
        let across = step(frame.minX - seen.minX, frame.maxX - seen.maxX, [.left, .centeredHorizontally, .right])
        let down = step(frame.minY - seen.minY, frame.maxY - seen.maxY, [.top, .centeredVertically, .bottom])
        if attributes.scrollsAcross {
            scroller(of: indexPath.section).scroll(by: CGPoint(x: across, y: down), animated: animated)
        }
        setContentOffset(clamped(contentOffset + CGPoint(x: across, y: down)), animated: animated)
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        if isDragging { swipeIfUsed?.close(animated: true) }
        engine.tile()
        dropIdleScrollers()
        // One that has no length yet may be about to take that of its content.
        if bounds.isEmpty, bounds.size != .zero { prepareLayoutIfNeeded() }
        backgroundView?.frame = bounds
        backgroundView.map(sendSubviewToBack)
    }

    // MARK: Cells

    /// Names the class of the cells to make for an identifier; nil takes that back.
    open func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {
        register(cellClass as? UICollectionViewCell.Type, for: .init(kind: nil, identifier: identifier))
    }

    /// Names the class of the headers or the like to make for an identifier.
    open func register(
        _ viewClass: AnyClass?, forSupplementaryViewOfKind elementKind: String, withReuseIdentifier identifier: String
    ) {
        register(viewClass as? UICollectionReusableView.Type, for: .init(kind: elementKind, identifier: identifier))
    }

    /// Returns a cell that has gone out of sight, or a new one of the registered class.
    open func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath)
        -> UICollectionViewCell
    {
        dequeue(.init(kind: nil, identifier: identifier), at: indexPath)
    }

    /// Returns a header or the like that has gone out of sight, or a new one of the registered class.
    open func dequeueReusableSupplementaryView(
        ofKind elementKind: String, withReuseIdentifier identifier: String, for indexPath: IndexPath
    )
        -> UICollectionReusableView
    {
        dequeue(.init(kind: elementKind, identifier: identifier), at: indexPath)
    }

    /// How many sections there are.
    open var numberOfSections: Int { engine.counts.count }
    /// The cells in sight.
    open var visibleCells: [UICollectionViewCell] {
        engine.visibleCells.compactMap { $0.view as? UICollectionViewCell }
    }
    /// The items in sight.
    open var indexPathsForVisibleItems: [IndexPath] { engine.visibleCells.map(\.path) }

    /// Returns how many items a section has.
    open func numberOfItems(inSection section: Int) -> Int { engine.count(in: section) }
    /// Returns the item that a cell shows.
    open func indexPath(for cell: UICollectionViewCell) -> IndexPath? { engine.path(of: cell) }
    /// Returns the cell of an item that is in sight.
    open func cellForItem(at indexPath: IndexPath) -> UICollectionViewCell? {
        engine.view(for: .cell(indexPath)) as? UICollectionViewCell
    }

    /// Returns a header or the like that is in sight.
    open func supplementaryView(forElementKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionReusableView?
    {
        engine.view(for: ListElement(kind: elementKind, path: indexPath)) as? UICollectionReusableView
    }

    /// Hears early of the items that are about to come into sight.
    open weak var prefetchDataSource: (any UICollectionViewDataSourcePrefetching)? {
        didSet {
            updatePrefetcher()
            announceChange()
        }
    }

    /// Whether it is told.
    open var isPrefetchingEnabled = true {
        didSet {
            updatePrefetcher()
            announceChange()
        }
    }

    /// Supplies what a long press on an item lifts.
    open weak var dragDelegate: (any UICollectionViewDragDelegate)? {
        didSet {
            dragging.install()
            announceChange()
        }
    }

    /// Takes what is dropped on it.
    open weak var dropDelegate: (any UICollectionViewDropDelegate)? {
        didSet {
            dragging.install()
            announceChange()
        }
    }

    /// Whether its items can be lifted.
    open var dragInteractionEnabled = true { didSet { announceChange() } }

    /// Whether one of its items is being dragged.
    open var hasActiveDrag: Bool { dragging.isDragging }

    /// Whether a drag is over it.
    open var hasActiveDrop: Bool { dragging.isTarget }

    /// Whether a batch of updates is open, or a reload is still to come.
    open var hasUncommittedUpdates: Bool { engine.batch != nil || engine.needsReload }

    /// Whether keys can move the focus to its items.
    open var allowsFocus = true { didSet { announceChange() } }

    /// Whether they can while it is being edited.
    open var allowsFocusDuringEditing = true { didSet { announceChange() } }

    /// Whether the item that gets the focus is selected too.
    open var selectionFollowsFocus = false { didSet { announceChange() } }

    open override func didUpdateFocus(in context: UIFocusUpdateContext, with coordinator: UIFocusAnimationCoordinator) {
        for case let cell as any ListCell in [context.previouslyFocusedView, context.nextFocusedView] {
            cell.parts.setNeedsUpdate()
        }
        if selectionFollowsFocus, let path = context.nextFocusedView.flatMap(engine.path) {
            engine.selection.choose(path)
        }
    }

    /// Whether its cells show their accessories for editing.
    open var isEditing = false {
        didSet {
            defer { announceChange() }
            guard isEditing != oldValue else { return }
            swipeIfUsed?.close(animated: true)
            engine.selection.select(nil, animated: false)
            for cell in visibleCells {
                cell.setNeedsUpdateConfiguration()
                cell.rearrange(animated: window != nil)
            }
        }
    }

    /// Whether a tap selects an item meanwhile.
    open var allowsSelectionDuringEditing = true { didSet { announceChange() } }

    /// Whether several can be selected meanwhile.
    open var allowsMultipleSelectionDuringEditing = false { didSet { announceChange() } }

    /// Returns the headers or the like of a kind that are in sight.
    open func visibleSupplementaryViews(ofKind elementKind: String) -> [UICollectionReusableView] {
        indexPathsForVisibleSupplementaryElements(ofKind: elementKind).compactMap {
            supplementaryView(forElementKind: elementKind, at: $0)
        }
    }

    /// Returns their places.
    open func indexPathsForVisibleSupplementaryElements(ofKind elementKind: String) -> [IndexPath] {
        engine.layOutIfPossible()
        return engine.shown.keys.filter { $0.kind == elementKind }.map(\.path).sorted()
    }

    /// Returns the place of a header or the like.
    open func indexPath(forSupplementaryView supplementaryView: UICollectionReusableView) -> IndexPath? {
        engine.path(of: supplementaryView)
    }

    /// When a cell whose content changes is measured again.
    public enum SelfSizingInvalidation: Int, Sendable { case disabled, enabled, enabledIncludingConstraints }

    /// Whether a cell that calls `invalidateIntrinsicContentSize()` is measured again.
    open var selfSizingInvalidation = SelfSizingInvalidation.enabled { didSet { announceChange() } }

    // MARK: Updates

    /// Asks the data source for everything again, before the next frame. Nothing is selected afterwards.
    open func reloadData() {
        guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.reloadData() } }
        engine.setNeedsReload()
    }

    /// Animates the updates that a closure makes, as one.
    open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
        engine.beginUpdates()
        updates?()
        engine.endUpdates(completion: completion)
    }

    /// Items have been added, at these places.
    open func insertItems(at indexPaths: [IndexPath]) { engine.update { $0.items.inserted.formUnion(indexPaths) } }
    /// The items that were at these places are gone.
    open func deleteItems(at indexPaths: [IndexPath]) { engine.update { $0.items.deleted.formUnion(indexPaths) } }
    /// Gives items new cells.
    open func reloadItems(at indexPaths: [IndexPath]) { engine.update { $0.items.reloaded.formUnion(indexPaths) } }
    /// Has the data source fill in the cells that items have now.
    open func reconfigureItems(at indexPaths: [IndexPath]) { engine.update { $0.reconfigured.formUnion(indexPaths) } }
    /// An item has moved.
    open func moveItem(at indexPath: IndexPath, to newIndexPath: IndexPath) {
        engine.update { $0.items.moves[indexPath] = newIndexPath }
    }
    /// Sections have been added, at these places.
    open func insertSections(_ sections: IndexSet) { engine.update { $0.sections.inserted.formUnion(sections) } }
    /// The sections that were at these places are gone.
    open func deleteSections(_ sections: IndexSet) { engine.update { $0.sections.deleted.formUnion(sections) } }
    /// Asks for all of some sections again.
    open func reloadSections(_ sections: IndexSet) { engine.update { $0.sections.reloaded.formUnion(sections) } }
    /// A section has moved.
    open func moveSection(_ section: Int, toSection newSection: Int) {
        engine.update { $0.sections.moves[section] = newSection }
    }

    // MARK: Selecting and moving

    /// The items that are selected.
    open var indexPathsForSelectedItems: [IndexPath]? { engine.selection.paths }

    /// Selects an item, or for nil none, without telling the delegate.
    open func selectItem(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
        engine.selection.select(indexPath, animated: animated)
        if let indexPath, !scrollPosition.isEmpty {
            scrollToItem(at: indexPath, at: scrollPosition, animated: animated)
        }
    }

    /// Deselects an item without telling the delegate.
    open func deselectItem(at indexPath: IndexPath, animated: Bool) {
        engine.selection.deselect(indexPath, animated: animated)
    }

    /// Lifts an item that is in sight, and returns whether the data source lets it move.
    @discardableResult
    open func beginInteractiveMovementForItem(at indexPath: IndexPath) -> Bool {
        guard engine.counts.has(indexPath), dataSource?.collectionView(self, canMoveItemAt: indexPath) == true,
            let movement = ListMovement(of: indexPath, in: engine)
        else { return false }
        engine.movement = movement
        return true
    }

    /// Carries the lifted item to a point.
    open func updateInteractiveMovementTargetPosition(_ targetPosition: CGPoint) {
        engine.movement?.move(to: targetPosition)
    }
    /// Puts it down there, and tells the data source.
    open func endInteractiveMovement() { engine.movement?.end(isCancelled: false) }
    /// Puts it back.
    open func cancelInteractiveMovement() { engine.movement?.end(isCancelled: true) }

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        if swipeIfUsed?.isOpen == true { swipe.close(animated: true) } else { engine.selection.touchesBegan(touches) }
    }

    open override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        super.hitTest(point, with: event).map { swipeIfUsed?.receiver(ofTouchOn: $0) ?? $0 }
    }
    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        engine.selection.touchesMoved(touches)
    }
    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        engine.selection.touchesEnded(touches, isCancelled: false)
    }
    open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        engine.selection.touchesEnded(touches, isCancelled: true)
    }

    /// A drag that starts on a button scrolls too, since a list may be full of them.
    open override func touchesShouldCancel(in view: UIView) -> Bool {
        view is UIButton || super.touchesShouldCancel(in: view)
    }

    private func make<View: UICollectionReusableView>(_ type: View.Type) -> View {
        type.instantiate(frame: CGRect(origin: .zero, size: wantedSize)) as! View
    }

    func register(_ type: UICollectionReusableView.Type?, for key: ReusePool.Key) {
        engine.pool.register(key, maker: type.map { type in { [unowned self] in make(type) } })
    }

    func dequeue<View: UICollectionReusableView>(_ key: ReusePool.Key, at path: IndexPath) -> View {
        let wanted = placement(of: ListElement(kind: key.kind, path: path))
        wantedSize = wanted?.frame.size ?? .zero
        if let view = engine.pool.dequeue(key) as? View {
            view.collection = self
            view.listLook = wanted?.attributes?.listLook
            (view as? UICollectionViewCell)?.setNeedsUpdateConfiguration()
            if view is UICollectionViewListCell { _ = swipe }
            return view
        }
        Program.warn("no class is registered for '\(key.identifier)', so a plain \(View.self) is used")
        return make(View.self)
    }

    private func setUp() {
        currentLayout.collectionView = self
        backgroundColor = .systemBackground
        menus.attach(to: self)
        restingOffsetChooser = { [unowned self] in
            currentLayout.targetContentOffset(forProposedContentOffset: $0, withScrollingVelocity: $1)
        }
    }

    private func updatePrefetcher() {
        engine.prefetcher =
            prefetchDataSource == nil || !isPrefetchingEnabled
            ? nil
            : ListPrefetcher(
                prefetch: { [unowned self] in prefetchDataSource?.collectionView(self, prefetchItemsAt: $0) },
                cancel: { [unowned self] in prefetchDataSource?.collectionView(self, cancelPrefetchingForItemsAt: $0) })
        setNeedsLayout()
    }

    final var swipe: RowSwipe {
        if let swipeIfUsed { return swipeIfUsed }
        let swipe = RowSwipe(in: self)
        swipeIfUsed = swipe
        addGestureRecognizer(swipe.pan)
        return swipe
    }

    override class func makeProxy() -> UIView {
        UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
    }
}
