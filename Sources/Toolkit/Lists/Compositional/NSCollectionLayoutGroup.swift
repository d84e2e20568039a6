/// A row or a column of items, or of other groups.
open class NSCollectionLayoutGroup: NSCollectionLayoutItem {
    enum Arrangement {
        case filling(UIAxis)
        case sharing(UIAxis, count: Int)
        case repeating(UIAxis, count: Int)
        case custom(NSCollectionLayoutGroupCustomItemProvider)
    }

    /// What is in it.
    public let subitems: [NSCollectionLayoutItem]

    /// The gap between those.
    open var interItemSpacing: NSCollectionLayoutSpacing?
    let arrangement: Arrangement

    private init(_ size: NSCollectionLayoutSize, _ subitems: [NSCollectionLayoutItem], _ arrangement: Arrangement) {
        self.subitems = subitems
        self.arrangement = arrangement
        super.init(layoutSize: size)
    }

    /// Makes a row of items, which repeat for as long as they fit.
    public class func horizontal(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem])
        -> NSCollectionLayoutGroup
    {
        .init(layoutSize, subitems, .filling(.horizontal))
    }

    /// Makes a row of some items that share its length equally.
    public class func horizontal(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int)
        -> NSCollectionLayoutGroup
    {
        .init(layoutSize, [subitem], .sharing(.horizontal, count: count))
    }

    /// Makes a row of some items of their own size.
    public class func horizontal(
        layoutSize: NSCollectionLayoutSize, repeatingSubitem subitem: NSCollectionLayoutItem, count: Int
    ) -> NSCollectionLayoutGroup {
        .init(layoutSize, [subitem], .repeating(.horizontal, count: count))
    }

    /// Makes a column of items, which repeat for as long as they fit.
    public class func vertical(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem])
        -> NSCollectionLayoutGroup
    {
        .init(layoutSize, subitems, .filling(.vertical))
    }

    /// Makes a column of some items that share its length equally.
    public class func vertical(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int)
        -> NSCollectionLayoutGroup
    {
        .init(layoutSize, [subitem], .sharing(.vertical, count: count))
    }

    /// Makes a column of some items of their own size.
    public class func vertical(
        layoutSize: NSCollectionLayoutSize, repeatingSubitem subitem: NSCollectionLayoutItem, count: Int
    ) -> NSCollectionLayoutGroup {
        .init(layoutSize, [subitem], .repeating(.vertical, count: count))
    }

    /// Makes a group whose frames a closure gives.
    public class func custom(
        layoutSize: NSCollectionLayoutSize, itemProvider: @escaping NSCollectionLayoutGroupCustomItemProvider
    ) -> NSCollectionLayoutGroup {
        .init(layoutSize, [], .custom(itemProvider))
    }
}

/// Returns the frames of a custom group.
public typealias NSCollectionLayoutGroupCustomItemProvider =
    @MainActor (any NSCollectionLayoutEnvironment) -> [NSCollectionLayoutGroupCustomItem]

/// The place of one cell in a custom group.
@MainActor @preconcurrency
open class NSCollectionLayoutGroupCustomItem: NSObject {
    /// Where it lies in the group.
    public let frame: CGRect

    /// A greater one lies in front.
    public let zIndex: Int

    /// Makes an item.
    public init(frame: CGRect, zIndex: Int = 0) {
        self.frame = frame
        self.zIndex = zIndex
    }
}

/// The room that a section or a group is given.
@MainActor @preconcurrency
public protocol NSCollectionLayoutContainer: AnyObject {
    /// Its whole size.
    var contentSize: CGSize { get }

    /// Its size inside the insets.
    var effectiveContentSize: CGSize { get }

    /// Its insets.
    var contentInsets: NSDirectionalEdgeInsets { get }

    /// The same, in points.
    var effectiveContentInsets: NSDirectionalEdgeInsets { get }
}

/// What a section or a group may depend on.
@MainActor @preconcurrency
public protocol NSCollectionLayoutEnvironment: AnyObject {
    /// The room that it is given.
    var container: any NSCollectionLayoutContainer { get }

    /// The collection's traits.
    var traitCollection: UITraitCollection { get }
}

final class LayoutRoom: NSCollectionLayoutEnvironment, NSCollectionLayoutContainer {
    let contentSize: CGSize
    let contentInsets: NSDirectionalEdgeInsets
    let traitCollection: UITraitCollection

    init(size: CGSize, insets: NSDirectionalEdgeInsets = .zero, traits: UITraitCollection) {
        contentSize = size
        contentInsets = insets
        traitCollection = traits
    }

    var container: any NSCollectionLayoutContainer { self }
    var effectiveContentInsets: NSDirectionalEdgeInsets { contentInsets }
    var effectiveContentSize: CGSize { contentSize.inset(by: contentInsets) }
}
