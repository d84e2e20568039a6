/// A view that a collection uses again and again, such as a header.
open class UICollectionReusableView: UIView {
    /// The name under which it is used again.
    open var reuseIdentifier: String? { reuseKey?.identifier }

    final var reuseKey: ReusePool.Key?
    final var appliedLook: (alpha: CGFloat, transform: CATransform3D)?

    /// The view is about to show another element.
    open func prepareForReuse() {}

    /// The view has been given a layout's attributes. Override it to take up those of a subclass.
    open func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {}

    /// Returns the attributes with the size that the view would like.
    open func preferredLayoutAttributesFitting(_ layoutAttributes: UICollectionViewLayoutAttributes)
        -> UICollectionViewLayoutAttributes
    {
        let fitted = systemLayoutSizeFitting(layoutAttributes.size)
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
    private lazy var parts = CellParts(of: self)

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

    open override var bounds: CGRect { didSet { parts.layOut(content: bounds) } }

    open override func layoutSubviews() { parts.layOut(content: bounds) }

    open override func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
        verticalFittingPriority: UILayoutPriority
    ) -> CGSize {
        parts.size(fitting: targetSize, priorities: (horizontalFittingPriority, verticalFittingPriority))
            ?? super.systemLayoutSizeFitting(
                targetSize, withHorizontalFittingPriority: horizontalFittingPriority,
                verticalFittingPriority: verticalFittingPriority)
    }

    open override func accessibilityActivate() -> Bool {
        guard let collection = superview as? UICollectionView, let path = collection.indexPath(for: self),
            collection.mayHighlight(path)
        else { return false }
        collection.engine.selection.choose(path)
        return true
    }
}

extension UICollectionViewCell: ListCell, AccessibleByDefault {
    func show(isSelected: Bool, isHighlighted: Bool, animated: Bool) {
        UIView.animate(withDuration: animated ? 0.2 : 0, options: .allowUserInteraction) {
            if isHighlighted != self.isHighlighted { self.isHighlighted = isHighlighted }
            if isSelected != self.isSelected { self.isSelected = isSelected }
        }
    }

    func didJoinList() {}

    var accessibilityDefaults: AccessibilityDefaults { accessibilityDefaults(asCellThatIsSelected: isSelected) }
}
