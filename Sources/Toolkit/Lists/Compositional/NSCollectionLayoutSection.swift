/// How a section scrolls across the way in which its collection does.
public enum UICollectionLayoutSectionOrthogonalScrollingBehavior: Int, Sendable {
    case none, continuous, continuousGroupLeadingBoundary, paging, groupPaging, groupPagingCentered
}

/// From where a section's insets are measured.
public enum UIContentInsetsReference: Int, Sendable { case automatic, none, safeArea, layoutMargins, readableContent }

/// An element that is in sight, whose look a section's handler can change.
@MainActor @preconcurrency
public protocol NSCollectionLayoutVisibleItem: AnyObject {
    /// Its place in the data.
    var indexPath: IndexPath { get }

    /// Its kind, or nil for a cell.
    var representedElementKind: String? { get }

    /// What kind of element it is.
    var representedElementCategory: UICollectionView.ElementCategory { get }

    /// Where it lies.
    var frame: CGRect { get }

    /// Its size, at the origin.
    var bounds: CGRect { get }

    /// Its middle.
    var center: CGPoint { get set }

    /// Its transform in the plane.
    var transform: CGAffineTransform { get set }

    /// Its transform in space.
    var transform3D: CATransform3D { get set }

    /// How opaque it is.
    var alpha: CGFloat { get set }

    /// A greater one lies in front.
    var zIndex: Int { get set }

    /// Whether it is left out.
    var isHidden: Bool { get set }
}

extension UICollectionViewLayoutAttributes: NSCollectionLayoutVisibleItem {}

/// Given the elements of a section that are in sight, and how far it has scrolled.
public typealias NSCollectionLayoutSectionVisibleItemsInvalidationHandler =
    @MainActor ([any NSCollectionLayoutVisibleItem], CGPoint, any NSCollectionLayoutEnvironment) -> Void

/// A group that repeats until a section's items run out, and what lies around them.
@MainActor @preconcurrency
open class NSCollectionLayoutSection: NSObject {
    /// The room around the groups.
    open var contentInsets = NSDirectionalEdgeInsets.zero

    /// From where that is measured at the sides.
    open var contentInsetsReference = UIContentInsetsReference.automatic

    /// The gap between two groups.
    open var interGroupSpacing: CGFloat = 0

    /// Whether the groups scroll across, and where they come to rest.
    open var orthogonalScrollingBehavior = UICollectionLayoutSectionOrthogonalScrollingBehavior.none

    /// Its headers and footers.
    open var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []

    /// Whether those keep within the insets at the sides.
    open var supplementariesFollowContentInsets = true

    /// The views behind it.
    open var decorationItems: [NSCollectionLayoutDecorationItem] = []

    /// Called whenever it has scrolled, to change the look of what is in sight.
    open var visibleItemsInvalidationHandler: NSCollectionLayoutSectionVisibleItemsInvalidationHandler?

    /// The same as `supplementariesFollowContentInsets`, which `none` turns off.
    open var supplementaryContentInsetsReference: UIContentInsetsReference {
        get { supplementariesFollowContentInsets ? .automatic : .none }
        set { supplementariesFollowContentInsets = newValue != .none }
    }
    let group: NSCollectionLayoutGroup
    var list: UICollectionLayoutListConfiguration?

    /// Makes a section.
    public init(group: NSCollectionLayoutGroup) { self.group = group }
}
