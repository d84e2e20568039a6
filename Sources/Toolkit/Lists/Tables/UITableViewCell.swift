/// A row of a table. Its height comes from the constraints in `contentView`, its configuration, or its own labels.
open class UITableViewCell: UIView {
    /// How the cell's own labels lie.
    public enum CellStyle: Int, Sendable { case `default`, value1, value2, subtitle }
    /// Whether it turns grey while it is pressed or selected; all but `none` do.
    public enum SelectionStyle: Int, Sendable { case none, blue, gray, `default` }
    /// What it shows at its trailing end.
    public enum AccessoryType: Int, Sendable {
        case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton
    }
    /// What it offers while it is being edited.
    public enum EditingStyle: Int, Sendable { case none, delete, insert }
    /// Whether there are lines between rows.
    public enum SeparatorStyle: Int, Sendable { case none, singleLine }

    /// What the table decides.
    struct Look: Equatable {
        var lineColor: UIColor?
        var lineInset: UIEdgeInsets?
        var roundsTop = false
        var roundsBottom = false

        var roundedCorners: CACornerMask {
            CACornerMask(roundsTop ? [.layerMinXMinYCorner, .layerMaxXMinYCorner] : [])
                .union(roundsBottom ? [.layerMinXMaxYCorner, .layerMaxXMaxYCorner] : [])
        }
    }

    /// The name under which it is used again.
    open var reuseIdentifier: String? { reuseKey?.identifier }
    /// Where your own views belong.
    open var contentView: UIView { parts.contentView }
    /// The cell's own label.
    open var textLabel: UILabel? { standardContent.label }
    /// Its second label, in the styles that have one.
    open var detailTextLabel: UILabel? { style == .default ? nil : standardContent.secondaryLabel }
    /// Its own image view.
    open var imageView: UIImageView? { standardContent.picture }
    /// Whether it turns grey while it is pressed or selected.
    open var selectionStyle = SelectionStyle.default {
        didSet {
            showSelection(animated: false)
            announceChange()
        }
    }
    /// What it shows at its trailing end.
    open var accessoryType = AccessoryType.none {
        didSet {
            if accessoryType != oldValue { controls.update() }
            announceChange()
        }
    }
    /// A view to show there instead.
    open var accessoryView: UIView? {
        didSet {
            if accessoryView !== oldValue { controls.update() }
            announceChange()
        }
    }
    /// What it offers while it is being edited, which the table's delegate decides.
    open internal(set) var editingStyle = EditingStyle.none
    /// Whether it has a grip to drag it by while it is being edited.
    open var showsReorderControl = false { didSet { announceChange() } }
    /// How many steps its content is indented.
    open var indentationLevel = 0 {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }
    /// How far one step goes.
    open var indentationWidth: CGFloat = 10 {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    private static let firstFrame = CGRect(x: 0, y: 0, width: 320, height: 44)

    final var reuseKey: ReusePool.Key?
    /// Whether a storyboard has it for one row of its own.
    final var isStatic = false
    final var selectionSegue, accessorySegue: SegueTemplate?
    final weak var table: UITableView?
    final var look = Look() {
        didSet {
            if look != oldValue { setNeedsLayout() }
            if look.roundedCorners != oldValue.roundedCorners { roundCorners() }
        }
    }

    private let style: CellStyle
    private(set) final lazy var parts = CellParts(of: self)
    private lazy var controls = RowControls(of: self)
    private lazy var line = UIView.ornament(in: self)
    private var labels: UIListContentView?
    private var ownSeparatorInset: UIEdgeInsets?
    private var condition = (isSelected: false, isHighlighted: false, isEditing: false)

    /// Makes an empty cell.
    public init(style: CellStyle, reuseIdentifier: String?) {
        self.style = style
        reuseKey = reuseIdentifier.map { ReusePool.Key(kind: nil, identifier: $0) }
        super.init(frame: Self.firstFrame)
        contentView.directionalLayoutMargins = NSDirectionalEdgeInsets(top: 11, leading: 16, bottom: 11, trailing: 16)
    }

    /// Makes an empty cell that is not used again.
    public convenience init() { self.init(style: .default, reuseIdentifier: nil) }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        style = coder.argument(CellStyle.self) ?? .default
        super.init(frame: Self.firstFrame)
        contentView.directionalLayoutMargins = NSDirectionalEdgeInsets(top: 11, leading: 16, bottom: 11, trailing: 16)
        guard coder.decode(self) else { return nil }
    }

    /// What it shows, as a value.
    open var contentConfiguration: (any UIContentConfiguration)? {
        get { parts.configuration }
        set {
            parts.configuration = newValue
            announceChange()
        }
    }

    /// A view behind the content.
    open var backgroundView: UIView? {
        get { parts.background }
        set {
            parts.background = newValue
            announceChange()
        }
    }

    /// A view behind the content while it is pressed or selected.
    open var selectedBackgroundView: UIView? {
        get { parts.selectedBackground }
        set {
            parts.selectedBackground = newValue
            announceChange()
        }
    }

    /// How far the line under it keeps from the leading and the trailing edge.
    open var separatorInset: UIEdgeInsets {
        get {
            let text = ((parts.configuredView as? UIListContentView) ?? labels)?.textIndent ?? 16
            return ownSeparatorInset ?? look.lineInset
                ?? UIEdgeInsets(top: 0, left: contentInsets.leading + text, bottom: 0, right: 0)
        }
        set {
            ownSeparatorInset = newValue
            setNeedsLayout()
            announceChange()
        }
    }

    /// Whether it looks selected.
    open var isSelected: Bool {
        get { condition.isSelected }
        set {
            setSelected(newValue, animated: false)
            announceChange()
        }
    }

    /// Whether it looks pressed.
    open var isHighlighted: Bool {
        get { condition.isHighlighted }
        set {
            setHighlighted(newValue, animated: false)
            announceChange()
        }
    }

    /// Whether it shows its controls for editing.
    open var isEditing: Bool {
        get { condition.isEditing }
        set {
            setEditing(newValue, animated: false)
            announceChange()
        }
    }

    /// Changes whether it looks selected.
    open func setSelected(_ selected: Bool, animated: Bool) {
        condition.isSelected = selected
        showSelection(animated: animated)
    }

    /// Changes whether it looks pressed.
    open func setHighlighted(_ highlighted: Bool, animated: Bool) {
        condition.isHighlighted = highlighted
        showSelection(animated: animated)
    }

    /// Shows or hides its controls for editing.
    open func setEditing(_ editing: Bool, animated: Bool) {
        let state: StateMask = editing ? .showingEditControl : []
        willTransition(to: state)
        defer { didTransition(to: state) }
        condition.isEditing = editing
        controls.update()
        setNeedsUpdateConfiguration()
        if animated { UIView.animate(withDuration: 0.25, options: .allowUserInteraction) { layoutIfNeeded() } }
    }

    /// Returns a configuration to fill in, which suits the cell's style.
    open func defaultContentConfiguration() -> UIListContentConfiguration {
        style == .value1 || style == .value2 ? .valueCell() : .cell()
    }

    /// The cell is about to show another row.
    open func prepareForReuse() {}

    /// Unless they are set, the buttons that swipes uncover.
    open override var accessibilityCustomActions: [UIAccessibilityCustomAction]? {
        get { super.accessibilityCustomActions ?? table?.swipe.actions(for: self) }
        set { super.accessibilityCustomActions = newValue }
    }

    open override func accessibilityActivate() -> Bool {
        guard let table, let path = table.indexPath(for: self), table.mayHighlight(path) else { return false }
        table.engine.selection.choose(path)
        return true
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        updateConfigurationIfNeeded()
        let room = CGSize(width: max(0, size.width - contentInsets.leading - contentInsets.trailing), height: 0)

        let content = parts.size(fitting: room, priorities: (.required, .fittingSizeLevel))?.height ?? 0
        return CGSize(width: size.width, height: max(content, labels?.sizeThatFits(room).height ?? 0))
    }

    open override func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
        verticalFittingPriority: UILayoutPriority
    ) -> CGSize {
        updateConfigurationIfNeeded()
        updateConstraintsIfNeeded()
        guard !constraints.isEmpty else { return sizeThatFits(targetSize) }
        return super.systemLayoutSizeFitting(
            targetSize, withHorizontalFittingPriority: horizontalFittingPriority,
            verticalFittingPriority: verticalFittingPriority)
    }

    open override func layoutSubviews() {
        updateConfigurationIfNeeded()
        // A swipe moves the origin of the bounds, and with it all that is placed here.
        let area = CGRect(origin: .zero, size: bounds.size)
        fitContent()
        labels?.frame = contentView.bounds
        multipleSelectionBackgroundView?.frame = area
        controls.layOut(in: area, trailingInset: table?.sectionIndexWidth ?? 0)
        let inset = NSDirectionalEdgeInsets(
            top: 0, leading: separatorInset.left, bottom: 0, trailing: separatorInset.right)
        line.frame =
            area.inset(by: inset.resolved(isMirrored: readsFromRight)).divided(
                atDistance: 1 / traits.displayScale, from: .maxYEdge
            ).slice
        line.backgroundColor = separatorInset.left < area.width ? look.lineColor : nil
        if bounds.origin.x != 0 { clipsToBounds = true }
    }

    /// Called when its state has changed, to change its configurations to suit.
    public typealias ConfigurationUpdateHandler = (UITableViewCell, UICellConfigurationState) -> Void

    /// What its look may depend on. Override it to add values of your own.
    open var configurationState: UICellConfigurationState {
        parts.state(isSelected: isSelected, isHighlighted: isHighlighted, isEditing: isEditing)
    }

    /// What lies behind the content, as a value.
    open var backgroundConfiguration: UIBackgroundConfiguration? {
        get { parts.backgroundConfiguration }
        set {
            parts.backgroundConfiguration = newValue
            announceChange()
        }
    }

    /// Whether the content configuration follows the state by itself.
    open var automaticallyUpdatesContentConfiguration: Bool {
        get { parts.updatesContent }
        set {
            parts.updatesContent = newValue
            announceChange()
        }
    }

    /// Whether the background configuration does.
    open var automaticallyUpdatesBackgroundConfiguration: Bool {
        get { parts.updatesBackground }
        set {
            parts.updatesBackground = newValue
            announceChange()
        }
    }

    /// Called after `updateConfiguration(using:)`.
    open var configurationUpdateHandler: ConfigurationUpdateHandler? {
        didSet {
            setNeedsUpdateConfiguration()
            announceChange()
        }
    }

    /// Has the configurations updated before the next frame.
    open func setNeedsUpdateConfiguration() { parts.setNeedsUpdate() }

    /// Override it to set the configurations for a state.
    open func updateConfiguration(using state: UICellConfigurationState) {}

    /// What it shows besides its content.
    public struct StateMask: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: UInt

        /// Makes a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// Its controls for editing, and the buttons that a swipe uncovers.
        public static let showingEditControl = Self(rawValue: 1), showingDeleteConfirmation = Self(rawValue: 2)
    }

    /// How far a drag of its row has come.
    public enum DragState: Int, Sendable { case none, lifting, dragging }

    /// Whether it shows the focus by itself.
    public enum FocusStyle: Int, Sendable { case `default`, custom }

    /// What it shows at its trailing end while it is being edited.
    open var editingAccessoryType = AccessoryType.none {
        didSet {
            controls.update()
            announceChange()
        }
    }

    /// A view to show there instead.
    open var editingAccessoryView: UIView? {
        didSet {
            controls.update()
            announceChange()
        }
    }

    /// Whether its content moves aside while it is being edited, even if it has no button for that.
    open var shouldIndentWhileEditing = true {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// A view behind the content while it is selected and being edited.
    open var multipleSelectionBackgroundView: UIView? {
        didSet {
            oldValue?.removeFromSuperview()
            multipleSelectionBackgroundView.map { insertSubview($0, belowSubview: contentView) }
            showSelection(animated: false)
            announceChange()
        }
    }

    /// Whether the keys' focus is shown by a ring, or by the cell itself.
    open var focusStyle = FocusStyle.default {
        didSet {
            focusEffect = focusStyle == .custom ? nil : UIFocusHaloEffect()
            announceChange()
        }
    }

    /// Whether it takes touches while its row is being dragged.
    open var userInteractionEnabledWhileDragging = false { didSet { announceChange() } }

    /// Whether a swipe has uncovered its buttons.
    open var showingDeleteConfirmation: Bool { parts.doings.isSwiped }

    /// Returns a background to change, which suits the table's style.
    open func defaultBackgroundConfiguration() -> UIBackgroundConfiguration {
        (table?.style ?? .plain == .plain ? UIBackgroundConfiguration.listPlainCell() : .listGroupedCell()).updated(
            for: configurationState)
    }

    /// It is about to show or hide controls.
    open func willTransition(to state: StateMask) {}

    /// It has done so.
    open func didTransition(to state: StateMask) {}

    /// A drag of its row has begun or ended.
    open func dragStateDidChange(_ dragState: DragState) {}
    open override var canBecomeFocused: Bool { table?.canFocus(self) == true }

    open override func invalidateIntrinsicContentSize() {
        super.invalidateIntrinsicContentSize()
        if let table, table.selfSizingInvalidation != .disabled { table.engine.setNeedsMeasuring(self) }
    }

    override class func makeProxy() -> UIView { instantiate(style: .default, reuseIdentifier: nil) }

    /// Gives the content view its size without waiting for a layout pass.
    func fitContent() {
        let area = CGRect(origin: .zero, size: bounds.size)
        parts.layOut(content: area.inset(by: contentInsets.resolved(isMirrored: readsFromRight)))
    }

    var hasStandardContent: Bool {
        parts.configuredView is UIListContentView || (parts.configuredView == nil && contentView.constraints.isEmpty)
    }

    /// The cell's own labels do not say when their text changes.
    func contentDidChange() {
        labels?.setNeedsLayout()
        setNeedsLayout()
    }

    private var contentInsets: NSDirectionalEdgeInsets {
        var insets = controls.insets
        insets.trailing += table?.sectionIndexWidth ?? 0
        insets.leading += (CGFloat(indentationLevel) * indentationWidth).clamped(to: 0...1e4)
        return insets
    }

    private var standardContent: UIListContentView {
        labels?.setNeedsLayout()
        if let labels { return labels }
        var configuration = defaultContentConfiguration()
        configuration.textProperties.numberOfLines = 1
        configuration.secondaryTextProperties.numberOfLines = 1
        let view = UIListContentView(configuration: configuration)
        contentView.insertSubview(view, at: 0)
        labels = view
        return view
    }

    /// Only a change of the look touches the corners, so that an app's own radius lasts.
    private func roundCorners() {
        let corners = look.roundedCorners
        layer.cornerRadius = corners.isEmpty ? 0 : 12
        layer.maskedCorners = corners.isEmpty ? Look(roundsTop: true, roundsBottom: true).roundedCorners : corners
        if !corners.isEmpty { clipsToBounds = true }
    }

    private func showSelection(animated: Bool) {
        let isLit = (condition.isSelected || condition.isHighlighted) && selectionStyle != .none
        if isLit, parts.selectedBackground == nil, backgroundConfiguration == nil {
            parts.selectedBackground = UIView()
            parts.selectedBackground?.backgroundColor = .systemGray4
        }
        parts.light(isLit, animated: animated)
        if isEditing, table?.allowsMultipleSelectionDuringEditing == true { controls.update() }
        multipleSelectionBackgroundView?.isHidden = !(isLit && isEditing)
    }

    final func updateConfigurationIfNeeded() {
        parts.updateIfNeeded(for: configurationState) {
            updateConfiguration(using: $0)
            configurationUpdateHandler?(self, $0)
        }
    }
}

extension UITableViewCell: Reusable, ListCell, AccessibleByDefault {
    func show(isSelected: Bool, isHighlighted: Bool, animated: Bool) {
        if isHighlighted != self.isHighlighted { setHighlighted(isHighlighted, animated: animated) }
        if isSelected != self.isSelected { setSelected(isSelected, animated: animated) }
    }

    func showDrag(_ state: UICellConfigurationState.DragState) {
        parts.doings.drag = state
        if !userInteractionEnabledWhileDragging { contentView.isUserInteractionEnabled = state == .none }
        dragStateDidChange(state == .none ? .none : state == .lifting ? .lifting : .dragging)
    }

    /// Apps give a cell its usual look in these two, which iOS calls for every row that it shows.
    func didJoinList() {
        setHighlighted(false, animated: false)
        setSelected(false, animated: false)
        updateConfigurationIfNeeded()
    }

    var accessibilityDefaults: AccessibilityDefaults {
        accessibilityDefaults(asCellThatIsSelected: isSelected || accessoryType == .checkmark)
    }

}
