/// The outline with which an item collides.
public enum UIDynamicItemCollisionBoundsType: UInt, Sendable { case rectangle, ellipse, path }

/// Something that physics can move.
@MainActor @preconcurrency
public protocol UIDynamicItem: AnyObject {
    /// Its middle.
    var center: CGPoint { get set }

    /// Its size.
    var bounds: CGRect { get }

    /// Its rotation.
    var transform: CGAffineTransform { get set }

    /// Its outline; by default, a rectangle.
    var collisionBoundsType: UIDynamicItemCollisionBoundsType { get }

    /// A convex outline around its middle, for the type `path`.
    var collisionBoundingPath: UIBezierPath { get }
}
// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIDynamicItem {
    public var collisionBoundsType: UIDynamicItemCollisionBoundsType { .rectangle }
    public var collisionBoundingPath: UIBezierPath { UIBezierPath(rect: CGRect(center: .zero, size: bounds.size)) }
}

extension UIView: UIDynamicItem {}

extension UICollectionViewLayoutAttributes: UIDynamicItem {}

/// Items that move as one.
@MainActor @preconcurrency
open class UIDynamicItemGroup: NSObject, UIDynamicItem {
    /// The items.
    public let items: [any UIDynamicItem]

    /// The size of what they take up together.
    public let bounds: CGRect

    /// The middle of that.
    open var center: CGPoint { didSet { place() } }

    /// Its rotation.
    open var transform = CGAffineTransform.identity { didSet { place() } }
    private let offsets: [CGPoint]

    /// Makes a group of items as they now lie.
    public init(items: [any UIDynamicItem]) {
        let whole = items.reduce(CGRect.null) { $0.union(CGRect(center: $1.center, size: $1.bounds.size)) }
        let middle = whole.isNull ? .zero : whole.middle
        self.items = items
        bounds = CGRect(origin: .zero, size: whole.size)
        center = middle
        offsets = items.map { $0.center - middle }
    }

    private func place() {
        for (item, offset) in zip(items, offsets) {
            item.center = center + offset.applying(transform)
            item.transform = transform
        }
    }
}
