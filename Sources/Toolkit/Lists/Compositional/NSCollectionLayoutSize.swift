/// A length in a compositional layout.
@MainActor @preconcurrency
open class NSCollectionLayoutDimension: NSObject {
    private enum Kind { case fractionalWidth, fractionalHeight, absolute, estimated }

    /// The number of points, or the fraction.
    public let dimension: CGFloat
    private let kind: Kind

    private init(_ dimension: CGFloat, _ kind: Kind) {
        self.dimension = dimension.clamped(to: 0...1e6)
        self.kind = kind
    }

    /// A share of the container's width.
    public class func fractionalWidth(_ fraction: CGFloat) -> NSCollectionLayoutDimension {
        .init(fraction, .fractionalWidth)
    }

    /// A share of the container's height.
    public class func fractionalHeight(_ fraction: CGFloat) -> NSCollectionLayoutDimension {
        .init(fraction, .fractionalHeight)
    }

    /// A number of points.
    public class func absolute(_ points: CGFloat) -> NSCollectionLayoutDimension { .init(points, .absolute) }

    /// What the view needs; until it has been measured, a number of points.
    public class func estimated(_ points: CGFloat) -> NSCollectionLayoutDimension { .init(points, .estimated) }

    /// Whether it is a share of the container's width.
    open var isFractionalWidth: Bool { kind == .fractionalWidth }

    /// Whether it is a share of the container's height.
    open var isFractionalHeight: Bool { kind == .fractionalHeight }

    /// Whether it is a number of points.
    open var isAbsolute: Bool { kind == .absolute }

    /// Whether the view decides it.
    open var isEstimated: Bool { kind == .estimated }

    func length(in container: CGSize) -> CGFloat {
        dimension * (isFractionalWidth ? container.width : isFractionalHeight ? container.height : 1)
    }
}

/// A size in a compositional layout.
@MainActor @preconcurrency
open class NSCollectionLayoutSize: NSObject {
    /// The two lengths.
    public let widthDimension, heightDimension: NSCollectionLayoutDimension

    /// Makes a size.
    public init(widthDimension: NSCollectionLayoutDimension, heightDimension: NSCollectionLayoutDimension) {
        self.widthDimension = widthDimension
        self.heightDimension = heightDimension
    }

    var estimatedAxes: UIAxis {
        (widthDimension.isEstimated ? UIAxis.horizontal : []).union(heightDimension.isEstimated ? .vertical : [])
    }

    func size(in container: CGSize, measured: CGSize? = nil) -> CGSize {
        CGSize(
            width: (widthDimension.isEstimated ? measured?.width : nil) ?? widthDimension.length(in: container),
            height: (heightDimension.isEstimated ? measured?.height : nil) ?? heightDimension.length(in: container))
    }
}

/// A gap between or around items.
@MainActor @preconcurrency
open class NSCollectionLayoutSpacing: NSObject {
    /// The gap, or the least that it can be.
    public let spacing: CGFloat

    /// Whether it takes a share of the room that is left over.
    public let isFlexible: Bool

    private init(_ spacing: CGFloat, isFlexible: Bool) {
        self.spacing = spacing.isFinite ? spacing.clamped(to: -1e6...1e6) : 0
        self.isFlexible = isFlexible
    }

    /// A gap of some points.
    public class func fixed(_ spacing: CGFloat) -> NSCollectionLayoutSpacing { .init(spacing, isFlexible: false) }

    /// A gap of at least some points.
    public class func flexible(_ spacing: CGFloat) -> NSCollectionLayoutSpacing { .init(spacing, isFlexible: true) }

    /// Whether it is exactly `spacing`.
    open var isFixed: Bool { !isFlexible }
}

/// The gaps around an item.
@MainActor @preconcurrency
open class NSCollectionLayoutEdgeSpacing: NSObject {
    /// The gap at each edge.
    public let leading, top, trailing, bottom: NSCollectionLayoutSpacing?

    /// Makes the gaps.
    public init(
        leading: NSCollectionLayoutSpacing?, top: NSCollectionLayoutSpacing?, trailing: NSCollectionLayoutSpacing?,
        bottom: NSCollectionLayoutSpacing?
    ) {
        self.leading = leading
        self.top = top
        self.trailing = trailing
        self.bottom = bottom
    }
}

/// A point of an item or of its container, by which one is pinned to the other.
@MainActor @preconcurrency
open class NSCollectionLayoutAnchor: NSObject {
    /// The edges at which it lies. Along an axis with none, it lies in the middle.
    public let edges: NSDirectionalRectEdge

    /// How far it lies from there.
    public let offset: CGPoint

    /// Whether the offset is a share of the item's size.
    public let isFractionalOffset: Bool

    /// Makes an anchor that is some points from some edges.
    public init(edges: NSDirectionalRectEdge, absoluteOffset: CGPoint = .zero) {
        self.edges = edges
        offset = absoluteOffset
        isFractionalOffset = false
    }

    /// Makes an anchor that is a share of the item's size from some edges.
    public init(edges: NSDirectionalRectEdge, fractionalOffset: CGPoint) {
        self.edges = edges
        offset = fractionalOffset
        isFractionalOffset = true
    }

    /// Whether the offset is in points.
    open var isAbsoluteOffset: Bool { !isFractionalOffset }

    func point(in rect: CGRect, offsetFor item: CGSize) -> CGPoint {
        func share(_ start: NSDirectionalRectEdge, _ end: NSDirectionalRectEdge) -> CGFloat {
            edges.contains(start) == edges.contains(end) ? 0.5 : edges.contains(end) ? 1 : 0
        }
        let shift = isFractionalOffset ? CGPoint(x: offset.x * item.width, y: offset.y * item.height) : offset
        return CGPoint(
            x: rect.minX + rect.width * share(.leading, .trailing), y: rect.minY + rect.height * share(.top, .bottom))
            + shift
    }
}
