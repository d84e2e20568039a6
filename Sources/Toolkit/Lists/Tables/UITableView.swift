import FingertipPosix

/// Rows in sections, of which only those in sight have views. Give it a `UITableViewDelegate` as `delegate`.
///
/// An index path that names no row is ignored, where UIKit would raise an exception.
open class UITableView: UIScrollView {
    /// Whether sections run on under headers that stay in sight, stand apart, or stand apart with round corners.
    public enum Style: Int, Sendable { case plain, grouped, insetGrouped }

    /// Where a row is scrolled to; for `none`, no further than is needed to show it.
    public enum ScrollPosition: Int, Sendable { case none, top, middle, bottom }

    /// Where rows come from and go to.
    public enum RowAnimation: Int, Sendable {
        case fade, right, left, top, bottom, none, middle
        case automatic = 100
    }

    /// A height that the table is to work out.
    public nonisolated static let automaticDimension: CGFloat = -1

    /// How its sections look.
    open private(set) var style: Style
    /// Supplies the rows.
    open weak var dataSource: (any UITableViewDataSource)? {
        didSet {
            engine.setNeedsReload()
            announceChange()
        }
    }
    /// The height of each row; by default, what its cell needs.
    open var rowHeight = automaticDimension {
        didSet {
            if rowHeight != oldValue { heightsDidChange() }
            announceChange()
        }
    }
    /// The height to reckon with for rows that have not been seen. For 0, the delegate is asked for all heights at once.
    open var estimatedRowHeight = automaticDimension {
        didSet {
            if estimatedRowHeight != oldValue { heightsDidChange() }
            announceChange()
        }
    }
    /// The height of each section's header.
    open var sectionHeaderHeight = automaticDimension {
        didSet {
            if sectionHeaderHeight != oldValue { heightsDidChange() }
            announceChange()
        }
    }
    /// The height of each section's footer.
    open var sectionFooterHeight = automaticDimension {
        didSet {
            if sectionFooterHeight != oldValue { heightsDidChange() }
            announceChange()
        }
    }
    /// The height to reckon with for headers that have not been seen.
    open var estimatedSectionHeaderHeight = automaticDimension {
        didSet {
            if estimatedSectionHeaderHeight != oldValue { heightsDidChange() }
            announceChange()
        }
    }
    /// The height to reckon with for footers that have not been seen.
    open var estimatedSectionFooterHeight = automaticDimension {
        didSet {
            if estimatedSectionFooterHeight != oldValue { heightsDidChange() }
            announceChange()
        }
    }
    /// The gap above each header of a plain table.
    open var sectionHeaderTopPadding = automaticDimension {
        didSet {
            if sectionHeaderTopPadding != oldValue { heightsDidChange() }
            announceChange()
        }
    }
    /// Whether there are lines between the rows.
    open var separatorStyle = UITableViewCell.SeparatorStyle.singleLine {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }
    /// The colour of those lines.
    open var separatorColor: UIColor? = .separator {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }
    /// How far they keep from the leading and the trailing edge; until it is set, they start under the text.
    open var separatorInset: UIEdgeInsets {
        get { ownSeparatorInset ?? UIEdgeInsets(top: 0, left: 16, bottom: 0, right: 0) }
        set {
            ownSeparatorInset = newValue
            announceChange()
        }
    }

    /// Whether a plain or grouped table keeps its rows to a width that is easy to read.
    open var cellLayoutMarginsFollowReadableWidth = false {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }
    /// Whether a tap selects a row.
    open var allowsSelection = true { didSet { announceChange() } }
    /// Whether it does so while the table is being edited.
    open var allowsSelectionDuringEditing = false { didSet { announceChange() } }
    /// Whether several rows can be selected, and a tap on one of them deselects it.
    open var allowsMultipleSelection = false { didSet { announceChange() } }
    /// A view above the first section, in the height that it has when it is set.
    open var tableHeaderView: UIView? {
        didSet {
            replace(oldValue, with: tableHeaderView)
            announceChange()
        }
    }
    /// A view below the last section.
    open var tableFooterView: UIView? {
        didSet {
            replace(oldValue, with: tableFooterView)
            announceChange()
        }
    }
    /// A view that fills the table behind the rows, and does not scroll.
    open var backgroundView: UIView? {
        didSet {
            replace(oldValue, with: backgroundView)
            announceChange()
        }
    }

    final lazy var engine = ListEngine(for: self)
    final lazy var swipe = RowSwipe(in: self)
    final var geometry = TableGeometry()
    final var rowAnimation = RowAnimation.automatic
    final var ownSeparatorInset: UIEdgeInsets? { didSet { setNeedsLayout() } }
    /// Set by the defaults of the two methods by which an app asks for swipe to delete.
    final var didUseDefaultAnswer = false
    final var scrollGoal: (path: IndexPath, position: ScrollPosition)?
    private(set) final weak var tableDelegate: (any UITableViewDelegate)?

    private var isInEditingMode = false
    private var measuredWidth: CGFloat = 0
    private(set) final lazy var menus = MenuOpener { [weak self] place in
        guard let self, !isEditing, let path = indexPathForRow(at: place) else { return nil }
        return tableDelegate?.tableView(self, contextMenuConfigurationForRowAt: path, point: place)?.offer
    }
    private(set) final lazy var dragging = ListDragging(in: self)
    private(set) final var sectionIndex: SectionIndex?
    final var sectionIndexWidth: CGFloat { sectionIndex == nil || style == .insetGrouped ? 0 : SectionIndex.width - 8 }

    /// Makes an empty table.
    public init(frame: CGRect, style: Style) {
        self.style = style
        super.init(frame: frame)
        setUp()
    }

    /// Makes an empty plain table.
    public override convenience init(frame: CGRect) { self.init(frame: frame, style: .plain) }

    /// Makes an empty plain table with a zero frame.
    public convenience init() { self.init(frame: .zero, style: .plain) }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        style = coder.argument(Style.self) ?? .plain
        super.init(frame: .zero)
        setUp()
        guard coder.decode(self) else { return nil }
    }

    /// Has new cells with an identifier read from a xib, whose top object is the cell.
    @_disfavoredOverload open func register(_ nib: UINib?, forCellReuseIdentifier identifier: String) {
        engine.pool.register(.init(kind: nil, identifier: identifier), maker: nib?.maker(of: UITableViewCell.self))
    }

    /// The same for headers and footers.
    @_disfavoredOverload open func register(_ nib: UINib?, forHeaderFooterViewReuseIdentifier identifier: String) {
        engine.pool.register(
            .init(kind: TableGeometry.header, identifier: identifier),
            maker: nib?.maker(of: UITableViewHeaderFooterView.self))
    }

    open override weak var delegate: (any UIScrollViewDelegate)? {
        didSet {
            tableDelegate = delegate as? any UITableViewDelegate
            heightsDidChange()
        }
    }

    // MARK: Cells

    /// Names the class of the cells to make for an identifier; nil takes that back.
    open func register(_ cellClass: AnyClass?, forCellReuseIdentifier identifier: String) {
        let maker = (cellClass as? UITableViewCell.Type).map { type in
            { type.instantiate(style: .default, reuseIdentifier: identifier) as any Reusable }
        }
        engine.pool.register(.init(kind: nil, identifier: identifier), maker: maker)
    }

    /// Names the class of the headers and footers to make for an identifier.
    open func register(_ aClass: AnyClass?, forHeaderFooterViewReuseIdentifier identifier: String) {
        let maker = (aClass as? UITableViewHeaderFooterView.Type).map { type in
            { type.instantiate(reuseIdentifier: identifier) as any Reusable }
        }
        engine.pool.register(.init(kind: TableGeometry.header, identifier: identifier), maker: maker)
    }

    /// Returns a cell that has gone out of sight, or a new one if a class is registered.
    open func dequeueReusableCell(withIdentifier identifier: String) -> UITableViewCell? {
        engine.pool.dequeue(.init(kind: nil, identifier: identifier)) as? UITableViewCell
    }

    /// Returns a cell that has gone out of sight, or a new one of the registered class, in the size of its row.
    open func dequeueReusableCell(withIdentifier identifier: String, for indexPath: IndexPath) -> UITableViewCell {
        let reused = dequeueReusableCell(withIdentifier: identifier)
        if reused == nil { Program.warn("no class of cell is registered for '\(identifier)', so a plain one is used") }
        let cell = reused ?? UITableViewCell(style: .default, reuseIdentifier: identifier)
        // One that is being reconfigured is in its place already.
        guard cell.superview == nil, var frame = restingFrame(of: .cell(indexPath)) else { return cell }
        frame.size.height = givenHeight(of: .cell(indexPath)) ?? frame.height
        cell.takePlace(frame)
        cell.fitContent()
        return cell
    }

    /// Returns a header or footer that has gone out of sight, or a new one if a class is registered.
    open func dequeueReusableHeaderFooterView(withIdentifier identifier: String) -> UITableViewHeaderFooterView? {
        engine.pool.dequeue(.init(kind: TableGeometry.header, identifier: identifier)) as? UITableViewHeaderFooterView
    }

    /// How many sections there are.
    open var numberOfSections: Int { engine.counts.count }
    /// The cells in sight, in order.
    open var visibleCells: [UITableViewCell] { engine.visibleCells.compactMap { $0.view as? UITableViewCell } }
    /// The rows in sight, in order.
    open var indexPathsForVisibleRows: [IndexPath]? { engine.visibleCells.map(\.path) }

    /// Returns how many rows a section has.
    open func numberOfRows(inSection section: Int) -> Int { engine.count(in: section) }
    /// Returns the row that a cell shows.
    open func indexPath(for cell: UITableViewCell) -> IndexPath? { engine.path(of: cell) }

    /// Returns the cell of a row that is in sight, or that has the focus.
    open func cellForRow(at indexPath: IndexPath) -> UITableViewCell? {
        engine.layOutIfPossible()
        return engine.view(for: .cell(indexPath)) as? UITableViewCell
    }

    /// Returns the header of a section, if it is in sight.
    open func headerView(forSection section: Int) -> UITableViewHeaderFooterView? {
        engine.view(for: .header(of: section)) as? UITableViewHeaderFooterView
    }

    /// Returns the footer of a section, if it is in sight.
    open func footerView(forSection section: Int) -> UITableViewHeaderFooterView? {
        engine.view(for: .footer(of: section)) as? UITableViewHeaderFooterView
    }

    // MARK: Geometry

    /// Returns where a row lies, or zero if there is none.
    open func rectForRow(at indexPath: IndexPath) -> CGRect { restingFrame(of: .cell(indexPath)) ?? .zero }
    /// Returns where a header lies when it is not held at the top.
    open func rectForHeader(inSection section: Int) -> CGRect { restingFrame(of: .header(of: section)) ?? .zero }
    /// Returns where a footer lies.
    open func rectForFooter(inSection section: Int) -> CGRect { restingFrame(of: .footer(of: section)) ?? .zero }
    /// Returns where a section lies, with its header and footer.
    open func rect(forSection section: Int) -> CGRect {
        rectForHeader(inSection: section).union(rectForFooter(inSection: section))
    }

    /// Returns the row at a point.
    open func indexPathForRow(at point: CGPoint) -> IndexPath? {
        indexPathsForRows(in: CGRect(origin: point, size: CGSize(width: 0.001, height: 0.001)))?.first
    }

    /// Returns the rows that reach into a rectangle.
    open func indexPathsForRows(in rect: CGRect) -> [IndexPath]? {
        engine.loadIfNeeded()
        return placements(in: rect).filter { $0.element.isCell && $0.frame.intersects(rect) }.map(\.element.path)
    }

    /// Scrolls to a row. It lands exactly, even if the rows on the way were only estimated.
    open func scrollToRow(at indexPath: IndexPath, at scrollPosition: ScrollPosition, animated: Bool) {
        guard let offset = offset(showing: indexPath, at: scrollPosition) else { return }
        setContentOffset(offset, animated: animated && window != nil)
        scrollGoal = (indexPath, scrollPosition)
        setNeedsLayout()
        if !isScrollAnimating, !engine.isTiling { layoutIfNeeded() }
    }

    open override func setContentOffset(_ offset: CGPoint, animated: Bool) {
        scrollGoal = nil
        super.setContentOffset(offset, animated: animated)
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        if rowSpan.width != measuredWidth { engine.setNeedsMeasuring() }
        measuredWidth = rowSpan.width
        if isDragging { swipe.close(animated: true) }
        engine.tile()
        reachScrollGoal()
        layOutOwnViews()
    }

    /// Hears early of the rows that are about to come into sight.
    open weak var prefetchDataSource: (any UITableViewDataSourcePrefetching)? {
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

    /// Supplies what a long press on a row lifts.
    open weak var dragDelegate: (any UITableViewDragDelegate)? {
        didSet {
            dragging.install()
            announceChange()
        }
    }

    /// Takes what is dropped on it.
    open weak var dropDelegate: (any UITableViewDropDelegate)? {
        didSet {
            dragging.install()
            announceChange()
        }
    }

    /// Whether its rows can be lifted.
    open var dragInteractionEnabled = true { didSet { announceChange() } }

    /// Whether one of its rows is being dragged.
    open var hasActiveDrag: Bool { dragging.isDragging }

    /// Whether a drag is over it.
    open var hasActiveDrop: Bool { dragging.isTarget }

    /// Whether a batch of updates is open, or a reload is still to come.
    open var hasUncommittedUpdates: Bool { engine.batch != nil || engine.needsReload }

    /// Whether keys can move the focus to its rows.
    open var allowsFocus = true { didSet { announceChange() } }

    /// Whether they can while it is being edited.
    open var allowsFocusDuringEditing = true { didSet { announceChange() } }

    /// Whether the row that gets the focus is selected too.
    open var selectionFollowsFocus = false { didSet { announceChange() } }

    open override func didUpdateFocus(in context: UIFocusUpdateContext, with coordinator: UIFocusAnimationCoordinator) {
        for case let cell as any ListCell in [context.previouslyFocusedView, context.nextFocusedView] {
            cell.parts.setNeedsUpdate()
        }
        if selectionFollowsFocus, let path = context.nextFocusedView.flatMap(engine.path) {
            engine.selection.choose(path)
        }
    }

    /// An index title that is shown as a magnifying glass.
    public nonisolated static let indexSearch = "{search}"

    /// Whether rows get rings to tick while the table is being edited.
    open var allowsMultipleSelectionDuringEditing = false { didSet { announceChange() } }

    /// The index of sections is shown only if there are at least so many rows.
    open var sectionIndexMinimumDisplayRowCount = 0 {
        didSet {
            reloadSectionIndexTitles()
            announceChange()
        }
    }

    /// The colour of its titles; if nil, the tint colour.
    open var sectionIndexColor: UIColor? {
        didSet {
            sectionIndex?.setNeedsLayout()
            announceChange()
        }
    }

    /// The colour behind them.
    open var sectionIndexBackgroundColor: UIColor? {
        didSet {
            sectionIndex?.setNeedsLayout()
            announceChange()
        }
    }

    /// That colour while a finger is on them.
    open var sectionIndexTrackingBackgroundColor: UIColor? { didSet { announceChange() } }

    /// Asks the data source for the titles of the index again.
    open func reloadSectionIndexTitles() {
        let hasEnoughRows = engine.storedCounts.reduce(0, +) >= sectionIndexMinimumDisplayRowCount
        let titles = hasEnoughRows ? dataSource?.sectionIndexTitles(for: self) ?? [] : []
        guard titles != sectionIndex?.titles ?? [] else { return }
        sectionIndex?.removeFromSuperview()
        sectionIndex = titles.isEmpty ? nil : SectionIndex(titles: titles, of: self)
        sectionIndex.map(addSubview)
        for entry in engine.shown.values { entry.view.setNeedsLayout() }
        setNeedsLayout()
    }

    /// Scrolls to the selected row that is nearest to those in sight.
    open func scrollToNearestSelectedRow(at scrollPosition: ScrollPosition, animated: Bool) {
        let nearest = engine.selection.paths.min {
            abs(rectForRow(at: $0).midY - bounds.midY) < abs(rectForRow(at: $1).midY - bounds.midY)
        }
        nearest.map { scrollToRow(at: $0, at: scrollPosition, animated: animated) }
    }

    /// When a cell whose content changes is measured again.
    public enum SelfSizingInvalidation: Int, Sendable { case disabled, enabled, enabledIncludingConstraints }

    /// Whether a cell that calls `invalidateIntrinsicContentSize()` is measured again.
    open var selfSizingInvalidation = SelfSizingInvalidation.enabled { didSet { announceChange() } }

    /// From where the insets of the lines are measured.
    public enum SeparatorInsetReference: Int, Sendable { case fromCellEdges, fromAutomaticInsets }

    /// From where `separatorInset` is measured.
    open var separatorInsetReference = SeparatorInsetReference.fromCellEdges {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// Whether the content of its cells keeps out of the unsafe area at the sides, of which a panel has none.
    open var insetsContentViewsToSafeArea = true { didSet { announceChange() } }

    // MARK: Updates

    /// Asks the data source for its counts now, and for its cells before the next frame. The rows in sight stay where they
    /// are. Nothing is selected afterwards.
    open func reloadData() {
        guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.reloadData() } }

        swipe.close(animated: false)
        engine.setNeedsReload()
        engine.reloadGeometry()
    }

    /// Starts a batch of updates.
    open func beginUpdates() { engine.beginUpdates() }
    /// Animates the batch. The rows in sight are measured again, even if it is empty.
    open func endUpdates() { engine.endUpdates() }

    /// Animates the updates that a closure makes, as one.
    open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
        engine.beginUpdates()
        updates?()
        engine.endUpdates(completion: completion)
    }

    /// Rows have been added, at these places.
    open func insertRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
        update(animation) { $0.items.inserted.formUnion(indexPaths) }
    }
    /// The rows that were at these places are gone.
    open func deleteRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
        update(animation) { $0.items.deleted.formUnion(indexPaths) }
    }
    /// Gives rows new cells.
    open func reloadRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
        update(animation) { $0.items.reloaded.formUnion(indexPaths) }
    }
    /// Has the data source fill in the cells that rows have now.
    open func reconfigureRows(at indexPaths: [IndexPath]) { engine.update { $0.reconfigured.formUnion(indexPaths) } }
    /// A row has moved.
    open func moveRow(at indexPath: IndexPath, to newIndexPath: IndexPath) {
        engine.update { $0.items.moves[indexPath] = newIndexPath }
    }
    /// Sections have been added, at these places.
    open func insertSections(_ sections: IndexSet, with animation: RowAnimation) {
        update(animation) { $0.sections.inserted.formUnion(sections) }
    }
    /// The sections that were at these places are gone.
    open func deleteSections(_ sections: IndexSet, with animation: RowAnimation) {
        update(animation) { $0.sections.deleted.formUnion(sections) }
    }
    /// Asks for all of some sections again.
    open func reloadSections(_ sections: IndexSet, with animation: RowAnimation) {
        update(animation) { $0.sections.reloaded.formUnion(sections) }
    }
    /// A section has moved.
    open func moveSection(_ section: Int, toSection newSection: Int) {
        engine.update { $0.sections.moves[section] = newSection }
    }

    // MARK: Selecting and editing

    /// The first row that was selected.
    open var indexPathForSelectedRow: IndexPath? { engine.selection.paths.first }
    /// The rows that are selected, or nil if none is.
    open var indexPathsForSelectedRows: [IndexPath]? { engine.selection.paths.isEmpty ? nil : engine.selection.paths }

    /// Selects a row, or for nil none, without telling the delegate.
    open func selectRow(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
        engine.selection.select(indexPath, animated: animated)
        if let indexPath, scrollPosition != .none { scrollToRow(at: indexPath, at: scrollPosition, animated: animated) }
    }

    /// Deselects a row without telling the delegate.
    open func deselectRow(at indexPath: IndexPath, animated: Bool) {
        engine.selection.deselect(indexPath, animated: animated)
    }

    /// Whether the rows show their controls for deleting, inserting and moving.
    open var isEditing: Bool {
        get { isInEditingMode }
        set {
            setEditing(newValue, animated: false)
            announceChange()
        }
    }

    /// Shows or hides those controls.
    open func setEditing(_ editing: Bool, animated: Bool) {
        swipe.close(animated: animated)
        guard editing != isInEditingMode else { return }
        isInEditingMode = editing
        if allowsMultipleSelectionDuringEditing { engine.selection.select(nil, animated: false) }
        engine.movement?.end(isCancelled: true)
        for (path, view) in engine.visibleCells {
            (view as? UITableViewCell).map { showEditing(in: $0, at: path, animated: animated) }
        }
    }

    open override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        super.hitTest(point, with: event).map(swipe.receiver(ofTouchOn:))
    }

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        if swipe.isOpen { swipe.close(animated: true) } else { engine.selection.touchesBegan(touches) }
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

    func defaultAnswer<Answer>(_ answer: Answer) -> Answer {
        didUseDefaultAnswer = true
        return answer
    }

    private func update(_ animation: RowAnimation, _ edit: (inout ListUpdates) -> Void) {
        rowAnimation = animation
        engine.update(edit)
    }

    private func replace(_ old: UIView?, with new: UIView?) {
        if old !== new { old?.removeFromSuperview() }
        if let new { insertSubview(new, at: 0) }
        setNeedsLayout()
    }

    private func setUp() {
        backgroundColor = style == .plain ? .systemBackground : .systemGroupedBackground
        alwaysBounceVertical = true
        addGestureRecognizer(swipe.pan)
        menus.attach(to: self)
    }

    private func updatePrefetcher() {
        engine.prefetcher =
            prefetchDataSource == nil || !isPrefetchingEnabled
            ? nil
            : ListPrefetcher(
                prefetch: { [unowned self] in prefetchDataSource?.tableView(self, prefetchRowsAt: $0) },
                cancel: { [unowned self] in prefetchDataSource?.tableView(self, cancelPrefetchingForRowsAt: $0) })
        setNeedsLayout()
    }
}
