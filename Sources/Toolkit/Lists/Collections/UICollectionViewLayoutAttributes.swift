/// Where and how a layout shows one element of a collection.
open class UICollectionViewLayoutAttributes: NSObject, NSCopying {

    /// The element's place in the data.
    open var indexPath: IndexPath
    /// Its kind, or nil for a cell.
    open private(set) var representedElementKind: String?
    /// Its middle.
    open var center = CGPoint.zero
    /// Its size, before the transform.
    open var size = CGSize.zero
    /// Its transform in space.
    open var transform3D = CATransform3DIdentity
    /// How opaque it is.
    open var alpha: CGFloat = 1
    /// A greater one lies in front.
    open var zIndex = 0
    /// Whether it is left out.
    open var isHidden = false

    /// Along these, the view is given its size when it is measured.
    final var fixedAxes: UIAxis = []
    final var scrollsAcross = false
    final var listLook: ListLook?
    final var fill: UIColor?
    private var isDecoration = false
    /// Makes attributes that name no element.
    public override required init() { indexPath = IndexPath() }

    /// Makes attributes for a cell.
    public convenience init(forCellWith indexPath: IndexPath) {
        self.init()
        self.indexPath = indexPath
    }

    /// Makes attributes for a header or the like.
    public convenience init(forSupplementaryViewOfKind elementKind: String, with indexPath: IndexPath) {
        self.init(forCellWith: indexPath)
        representedElementKind = elementKind
    }

    /// Makes attributes for a view that the layout supplies.
    public convenience init(forDecorationViewOfKind decorationViewKind: String, with indexPath: IndexPath) {
        self.init(forSupplementaryViewOfKind: decorationViewKind, with: indexPath)
        isDecoration = true
    }
    /// What kind of element it is for.
    open var representedElementCategory: UICollectionView.ElementCategory {
        representedElementKind == nil ? .cell : isDecoration ? .decorationView : .supplementaryView
    }

    /// The upright rectangle that it takes up.
    open var frame: CGRect {
        get { CGRect(center: .zero, size: size).applying(transform).offsetBy(dx: center.x, dy: center.y) }
        set {
            center = newValue.middle
            size = newValue.size
        }
    }

    /// Its size, at the origin.
    open var bounds: CGRect {
        get { CGRect(origin: .zero, size: size) }
        set { size = newValue.size }
    }

    /// Its transform in the plane.
    open var transform: CGAffineTransform {
        get { CATransform3DGetAffineTransform(transform3D) }
        set { transform3D = CATransform3DMakeAffineTransform(newValue) }
    }

    /// Returns whether another object says the same. A subclass compares its own values too.
    open override func isEqual(_ object: Any?) -> Bool {
        guard let other = object as? UICollectionViewLayoutAttributes else { return false }
        return indexPath == other.indexPath && representedElementKind == other.representedElementKind
            && center == other.center && size == other.size && transform3D == other.transform3D
            && alpha == other.alpha && zIndex == other.zIndex && isHidden == other.isHidden
    }

    /// A hash of the element that they are for. A subclass may add its own values.
    open override var hash: Int { indexPath.hashValue }

    /// Returns a copy. A subclass adds its own values to it.
    open func copy(with zone: NSZone? = nil) -> Any {
        let copy = Self()
        copy.indexPath = indexPath
        copy.representedElementKind = representedElementKind
        copy.center = center
        copy.size = size
        copy.transform3D = transform3D
        copy.alpha = alpha
        copy.zIndex = zIndex
        copy.isHidden = isHidden
        copy.isDecoration = isDecoration
        copy.fixedAxes = fixedAxes
        copy.scrollsAcross = scrollsAcross
        copy.listLook = listLook
        copy.fill = fill
        return copy
    }

    var placement: Placement {
        Placement(
            element: ListElement(kind: representedElementKind, path: indexPath),
            frame: CGRect(center: center, size: size), alpha: alpha,
            zIndex: isDecoration && zIndex <= 0 ? min(-1, zIndex) : zIndex, attributes: self)
    }
}
