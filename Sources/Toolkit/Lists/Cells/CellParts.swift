/// What the cells of tables and of collections both have: a content view, its configuration, and two backgrounds.
@MainActor
final class CellParts {
    let contentView = UIView()
    private(set) var configuredView: (any UIView & UIContentView)?
    var background: UIView? { didSet { replace(oldValue, with: background) } }
    var selectedBackground: UIView? { didSet { replace(oldValue, with: selectedBackground) } }

    var updatesContent = true
    var updatesBackground = true

    /// What only the list knows of the cell's state.
    var doings = CellDoings() { didSet { if doings != oldValue { setNeedsUpdate() } } }
    private var needsUpdate = true
    private var isUpdating = false
    private var traitsOfUpdate: Traits?
    private var backdrop: CellBackground?
    private unowned let cell: UIView
    private var isLit = false

    init(of cell: UIView) {
        self.cell = cell
        contentView.frame = cell.bounds
        contentView.isHeightNegotiable = true
        cell.addSubview(contentView)
    }

    var backgroundConfiguration: UIBackgroundConfiguration? {
        get { backdrop?.configuration }
        set {
            guard let newValue else { return backdrop.take()?.removeFromSuperview() ?? () }
            if backdrop == nil {
                backdrop = CellBackground(frame: CGRect(origin: .zero, size: cell.bounds.size))
                backdrop?.isUserInteractionEnabled = false
                backdrop.map { cell.insertSubview($0, at: 0) }
            }
            backdrop?.configuration = newValue
            setNeedsUpdate()
        }
    }

    func setNeedsUpdate() {
        guard !isUpdating else { return }
        needsUpdate = true
        cell.setNeedsLayout()
    }

    /// Brings both configurations up to a state, and then lets the cell have its say.
    func updateIfNeeded<State: UIConfigurationState>(
        for state: @autoclosure () -> State, then ownUpdate: (State) -> Void
    ) {
        guard needsUpdate || traitsOfUpdate != cell.traits, !isUpdating else { return }
        needsUpdate = false
        traitsOfUpdate = cell.traits
        isUpdating = true
        defer { isUpdating = false }
        let state = state()
        if updatesContent, let content = configuration {
            // Showing a list's content is dear, and few states change it.
            let isSame = (content as? UIListContentConfiguration)?.suits(state) == true
            if !isSame { configuration = content.updated(for: state) }
        }
        if updatesBackground { backgroundConfiguration = backgroundConfiguration?.updated(for: state) }
        ownUpdate(state)
    }

    func state(isSelected: Bool, isHighlighted: Bool, isEditing: Bool) -> UICellConfigurationState {
        var state = UICellConfigurationState(traitCollection: cell.traitCollection)
        state.isSelected = isSelected
        state.isHighlighted = isHighlighted
        state.isEditing = isEditing
        state.isDisabled = !cell.isUserInteractionEnabled
        state.isFocused = cell.isFocused
        state.isExpanded = doings.isExpanded
        state.isSwiped = doings.isSwiped
        state.isReordering = doings.isReordering
        state.cellDragState = doings.drag
        state.cellDropState = doings.drop
        return state
    }
    var configuration: (any UIContentConfiguration)? {
        get { configuredView?.configuration }
        set {
            setNeedsUpdate()
            // A row that is already shown takes the size of its new content.
            defer { cell.invalidateIntrinsicContentSize() }
            if let newValue, let configuredView, configuredView.supports(newValue) {
                configuredView.configuration = newValue
                return
            }
            configuredView?.removeFromSuperview()
            configuredView = newValue?.makeContentView()
            configuredView?.isHeightNegotiable = true
            if let configuredView { contentView.addSubview(configuredView) }
            cell.setNeedsLayout()
        }
    }

    /// Nil unless a configuration or constraints decide it.
    func size(fitting target: CGSize, priorities: (UILayoutPriority, UILayoutPriority)) -> CGSize? {
        contentView.updateConstraintsIfNeeded()
        guard let view = configuredView ?? (contentView.constraints.isEmpty ? nil : contentView) else { return nil }
        return view.systemLayoutSizeFitting(
            target, withHorizontalFittingPriority: priorities.0, verticalFittingPriority: priorities.1)
    }

    func light(_ isLit: Bool, animated: Bool) {
        self.isLit = isLit
        setNeedsUpdate()
        UIView.animate(withDuration: animated ? 0.3 : 0, options: .allowUserInteraction) {
            selectedBackground?.alpha = isLit ? 1 : 0
        }
    }

    func layOut(content: CGRect) {
        for view in [backdrop, background, selectedBackground] {
            view?.frame = CGRect(origin: .zero, size: cell.bounds.size)
        }
        contentView.frame = content
        configuredView?.frame = contentView.bounds
    }

    private func replace(_ old: UIView?, with new: UIView?) {
        guard old !== new else { return }
        old?.removeFromSuperview()
        for view in [selectedBackground, background, backdrop] { view.map { cell.insertSubview($0, at: 0) } }
        selectedBackground?.alpha = isLit ? 1 : 0
        cell.setNeedsLayout()
    }
}

extension UIView {
    /// A cell with controls in it is a container, so that a screen reader can reach them. Any other is read as one.
    func accessibilityDefaults(asCellThatIsSelected isSelected: Bool) -> AccessibilityDefaults {
        var hasControls = false
        forEachInSubtree {
            if $0 !== self, !$0.isHidden, $0.isUserInteractionEnabled, $0.isAccessibilityElement { hasControls = true }
        }
        return AccessibilityDefaults(
            isElement: !hasControls, label: accessibleSummary, traits: isSelected ? .selected : [], role: .listItem)
    }
}

struct CellDoings: Equatable {
    var isExpanded = false
    var isSwiped = false
    var isReordering = false
    var drag = UICellConfigurationState.DragState.none
    var drop = UICellConfigurationState.DropState.none
}
