/// A view that a collection uses again and again, such as a header.
open class UICollectionReusableView: UIView {
    /// The name under which it is used again.
    open var reuseIdentifier: String? { reuseKey?.identifier }

    final var reuseKey: ReusePool.Key?
    final var appliedLook: (alpha: CGFloat, transform: CATransform3D)?
    final weak var collection: UICollectionView?
    /// What a list section says of it.
    var listLook: ListLook?

    /// The view is about to show another element.
    open func prepareForReuse() {}

    /// The view has been given a layout's attributes. Override it to take up those of a subclass.
    open func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {}

    /// Returns the attributes with the size that the view would like.
    open func preferredLayoutAttributesFitting(_ layoutAttributes: UICollectionViewLayoutAttributes)
        -> UICollectionViewLayoutAttributes
    {
        let fixed = layoutAttributes.fixedAxes
        let size = layoutAttributes.size
        let target =
            fixed.isEmpty
            ? size
            : CGSize(
                width: fixed.contains(.horizontal) ? size.width : 0, height: fixed.contains(.vertical) ? size.height : 0
            )
        let fitted =
            fixed.isEmpty
            ? systemLayoutSizeFitting(size)
            : systemLayoutSizeFitting(
                target,
                withHorizontalFittingPriority: fixed.contains(.horizontal) ? .required : .fittingSizeLevel,
                verticalFittingPriority: fixed.contains(.vertical) ? .required : .fittingSizeLevel)
        guard fitted.width > 0, fitted.height > 0,
            let preferred = layoutAttributes.copy() as? UICollectionViewLayoutAttributes
        else {
            return layoutAttributes
        }
        preferred.size = fitted
        return preferred
    }
}

extension UICollectionReusableView: Reusable {

}

/// An item of a collection.
open class UICollectionViewCell: UICollectionReusableView {
    /// Where your own views belong.
    open var contentView: UIView { parts.contentView }
    /// Whether it looks selected.
    open var isSelected = false {
        didSet {
            parts.light(isSelected || isHighlighted, animated: false)
            announceChange()
        }
    }
    /// Whether it looks pressed.
    open var isHighlighted = false {
        didSet {
            parts.light(isSelected || isHighlighted, animated: false)
            announceChange()
        }
    }

    final var selectionSegue: SegueTemplate?
    private(set) final lazy var parts = CellParts(of: self)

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

    open override var bounds: CGRect { didSet { parts.layOut(content: contentFrame) } }

    open override func layoutSubviews() {
        updateConfigurationIfNeeded()
        parts.layOut(content: contentFrame)
    }

    open override func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
        verticalFittingPriority: UILayoutPriority
    ) -> CGSize {
        updateConfigurationIfNeeded()
        return fittedContent(in: targetSize, priorities: (horizontalFittingPriority, verticalFittingPriority))
            ?? super.systemLayoutSizeFitting(
                targetSize, withHorizontalFittingPriority: horizontalFittingPriority,
                verticalFittingPriority: verticalFittingPriority)
    }

    open override func accessibilityActivate() -> Bool {
        guard let collection, let path = collection.indexPath(for: self),
            collection.mayHighlight(path)
        else { return false }
        collection.engine.selection.choose(path)
        return true
    }

    /// Called when its state has changed, to change its configurations to suit.
    public typealias ConfigurationUpdateHandler = (UICollectionViewCell, UICellConfigurationState) -> Void

    /// What its look may depend on. Override it to add values of your own.
    open var configurationState: UICellConfigurationState {
        parts.state(isSelected: isSelected, isHighlighted: isHighlighted, isEditing: collection?.isEditing == true)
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

    /// How far a drag of its item has come.
    public enum DragState: Int, Sendable { case none, lifting, dragging }

    /// Returns a background to change.
    open func defaultBackgroundConfiguration() -> UIBackgroundConfiguration { .clear() }

    /// A drag of its item has begun or ended.
    open func dragStateDidChange(_ dragState: DragState) {}
    open override var canBecomeFocused: Bool { collection?.canFocus(self) == true }

    open override func invalidateIntrinsicContentSize() {
        super.invalidateIntrinsicContentSize()
        if let collection, collection.selfSizingInvalidation != .disabled { collection.engine.setNeedsMeasuring(self) }
    }

    final func updateConfigurationIfNeeded() {
        parts.updateIfNeeded(for: configurationState) {
            updateConfiguration(using: $0)
            configurationUpdateHandler?(self, $0)
        }
    }

    /// A swipe moves the origin of the bounds, and the content must move with it.
    var contentFrame: CGRect { CGRect(origin: .zero, size: bounds.size) }

    func fittedContent(in size: CGSize, priorities: (UILayoutPriority, UILayoutPriority)) -> CGSize? {
        parts.size(fitting: size, priorities: priorities)
    }
}

extension UICollectionViewCell: ListCell, AccessibleByDefault {
    func show(isSelected: Bool, isHighlighted: Bool, animated: Bool) {
        UIView.animate(withDuration: animated ? 0.2 : 0, options: .allowUserInteraction) {
            if isHighlighted != self.isHighlighted { self.isHighlighted = isHighlighted }
            if isSelected != self.isSelected { self.isSelected = isSelected }
        }
    }

    func didJoinList() { updateConfigurationIfNeeded() }

    func showDrag(_ state: UICellConfigurationState.DragState) {
        parts.doings.drag = state
        dragStateDidChange(state == .none ? .none : state == .lifting ? .lifting : .dragging)
    }

    var accessibilityDefaults: AccessibilityDefaults { accessibilityDefaults(asCellThatIsSelected: isSelected) }
}
