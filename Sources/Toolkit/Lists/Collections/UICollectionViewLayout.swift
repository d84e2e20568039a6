/// Says where the elements of a collection lie. Subclass it for a layout of your own.
@MainActor @preconcurrency
open class UICollectionViewLayout: NSObject {
    /// The collection that it lays out.
    open internal(set) weak var collectionView: UICollectionView?

    final var needsPreparing = true
    final var decorations: [String: () -> (any Reusable)?] = [:]

    /// Makes a layout.
    public override init() {}

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        super.init()
        guard coder.decode(self) else { return nil }
    }

    /// The size of all that it lays out.
    open var collectionViewContentSize: CGSize { .zero }
    /// Whether its frames are mirrored for a language that reads from the right.
    open var flipsHorizontallyInOppositeLayoutDirection: Bool { false }

    /// Works out whatever the other methods need. It is called before them, and again after each `invalidateLayout()`.
    open func prepare() {}

    /// Has the layout prepared and asked again before the next frame.
    open func invalidateLayout() {
        needsPreparing = true
        collectionView?.setNeedsLayout()
    }

    /// Returns the elements that reach into a rectangle.
    open func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? { nil }

    /// Returns where a cell lies.
    open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? { nil }

    /// Returns where a header or the like lies.
    open func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    { nil }

    /// Returns whether scrolling changes the layout. A change of size always does.
    open func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { false }

    /// Returns whether the size that a cell would like changes the layout.
    open func shouldInvalidateLayout(
        forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
        withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
    ) -> Bool { false }

    /// Returns where scrolling is to come to rest.
    open func targetContentOffset(
        forProposedContentOffset proposedContentOffset: CGPoint, withScrollingVelocity velocity: CGPoint
    ) -> CGPoint {
        proposedContentOffset
    }

    /// Returns where an inserted cell comes from; for nil, it fades in.
    open func initialLayoutAttributesForAppearingItem(at itemIndexPath: IndexPath) -> UICollectionViewLayoutAttributes?
    { nil }

    /// Returns where a deleted cell goes; for nil, it fades out.
    open func finalLayoutAttributesForDisappearingItem(at itemIndexPath: IndexPath) -> UICollectionViewLayoutAttributes?
    { nil }

    /// The class of the attributes that it makes.
    open class var layoutAttributesClass: AnyClass { UICollectionViewLayoutAttributes.self }

    /// Names the class of the views of a kind of decoration.
    open func register(_ viewClass: AnyClass?, forDecorationViewOfKind elementKind: String) {
        decorations[elementKind] = (viewClass as? UICollectionReusableView.Type).map { type in
            { type.instantiate(frame: .zero) as? UICollectionReusableView }
        }
    }

    /// Has those read from a xib.
    @_disfavoredOverload open func register(_ nib: UINib?, forDecorationViewOfKind elementKind: String) {
        decorations[elementKind] = nib?.maker(of: UICollectionReusableView.self)
    }

    /// Returns where a decoration lies.
    open func layoutAttributesForDecorationView(ofKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    { nil }

    /// Whether cells are to be asked for their sizes.
    var measuresCells: Bool { true }

    func measures(_ attributes: UICollectionViewLayoutAttributes) -> Bool {
        measuresCells && attributes.representedElementCategory == .cell
    }

    /// Returns whether the size that a view would like has moved anything.
    func takeMeasurement(_ preferred: UICollectionViewLayoutAttributes, of original: UICollectionViewLayoutAttributes)
        -> Bool
    {
        guard shouldInvalidateLayout(forPreferredLayoutAttributes: preferred, withOriginalAttributes: original) else {
            return false
        }
        invalidateLayout()
        return true
    }
    /// For nil, the list was reloaded.
    func itemsDidChange(by change: ListChange?) {}

    /// The size that a cell is to start from when it is measured, if that is not the one that it has.
    func sizeToOffer(at path: IndexPath) -> CGSize? { nil }
}
