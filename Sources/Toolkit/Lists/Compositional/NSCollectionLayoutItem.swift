/// The place of one cell in a compositional layout.
@MainActor @preconcurrency
open class NSCollectionLayoutItem: NSObject {
    /// Its size.
    public let layoutSize: NSCollectionLayoutSize

    /// How far its view keeps from its edges. Along an estimated axis this does not count.
    open var contentInsets = NSDirectionalEdgeInsets.zero

    /// The gaps around it.
    open var edgeSpacing: NSCollectionLayoutEdgeSpacing?

    /// Badges and the like that are pinned to it.
    open var supplementaryItems: [NSCollectionLayoutSupplementaryItem]

    /// Makes an item.
    public init(layoutSize: NSCollectionLayoutSize, supplementaryItems: [NSCollectionLayoutSupplementaryItem] = []) {
        self.layoutSize = layoutSize
        self.supplementaryItems = supplementaryItems
    }

    func inset(_ frame: CGRect) -> CGRect {
        let sides = layoutSize.widthDimension.isEstimated ? .zero : contentInsets
        let ends = layoutSize.heightDimension.isEstimated ? .zero : contentInsets
        return frame.inset(
            by: UIEdgeInsets(top: ends.top, left: sides.leading, bottom: ends.bottom, right: sides.trailing))
    }
}

/// A badge or the like, which is pinned to an item or a group.
open class NSCollectionLayoutSupplementaryItem: NSCollectionLayoutItem {
    /// The kind of its view.
    public let elementKind: String

    /// The point of the item or the group to which it is pinned.
    public let containerAnchor: NSCollectionLayoutAnchor

    /// Its own point that lies there; if nil, the same edges.
    public let itemAnchor: NSCollectionLayoutAnchor?

    /// A greater one lies in front.
    open var zIndex = 1

    /// Makes an item.
    public init(
        layoutSize: NSCollectionLayoutSize, elementKind: String, containerAnchor: NSCollectionLayoutAnchor,
        itemAnchor: NSCollectionLayoutAnchor? = nil
    ) {
        self.elementKind = elementKind
        self.containerAnchor = containerAnchor
        self.itemAnchor = itemAnchor
        super.init(layoutSize: layoutSize)
    }

    func frame(ofSize size: CGSize, pinnedTo rect: CGRect) -> CGRect {
        let own = (itemAnchor ?? NSCollectionLayoutAnchor(edges: containerAnchor.edges)).point(
            in: CGRect(origin: .zero, size: size), offsetFor: size)
        return CGRect(origin: containerAnchor.point(in: rect, offsetFor: size) - own, size: size)
    }
}

/// An edge or a corner of a rectangle.
public enum NSRectAlignment: Int, Sendable {
    case none, top, topLeading, leading, bottomLeading, bottom, bottomTrailing, trailing, topTrailing
}

/// A header or a footer of a section, or of the whole layout.
open class NSCollectionLayoutBoundarySupplementaryItem: NSCollectionLayoutSupplementaryItem {
    /// Where it lies.
    public let alignment: NSRectAlignment

    /// Whether it takes room of its own, rather than lying over the items.
    open var extendsBoundary = true

    /// Whether it stays in sight for as long as its section is.
    open var pinToVisibleBounds = false

    /// Makes an item.
    public init(
        layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: NSRectAlignment,
        absoluteOffset: CGPoint = .zero
    ) {
        self.alignment = alignment
        let edges: [NSDirectionalRectEdge] = [
            [], .top, [.top, .leading], .leading, [.bottom, .leading], .bottom, [.bottom, .trailing], .trailing,
            [.top, .trailing],
        ]
        super.init(
            layoutSize: layoutSize, elementKind: elementKind,
            containerAnchor: NSCollectionLayoutAnchor(edges: edges[alignment.rawValue], absoluteOffset: absoluteOffset))
    }

    /// How far it lies from its place.
    open var offset: CGPoint { containerAnchor.offset }
}

/// A view behind a section, of a class that is registered with the layout.
open class NSCollectionLayoutDecorationItem: NSCollectionLayoutItem {
    /// The kind of its view.
    public let elementKind: String

    /// One that is greater than 0 lies in front of the cells.
    open var zIndex = 0

    private init(elementKind: String) {
        self.elementKind = elementKind
        super.init(
            layoutSize: NSCollectionLayoutSize(
                widthDimension: .fractionalWidth(1), heightDimension: .fractionalHeight(1)))
    }

    /// Makes an item.
    public class func background(elementKind: String) -> NSCollectionLayoutDecorationItem {
        .init(elementKind: elementKind)
    }
}
