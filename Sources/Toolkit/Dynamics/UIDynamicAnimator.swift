/// Hears when an animator stops and starts. Every method is optional.
@MainActor @preconcurrency
public protocol UIDynamicAnimatorDelegate: AnyObject {
    /// Something is about to move.
    func dynamicAnimatorWillResume(_ animator: UIDynamicAnimator)
    /// Everything has come to rest.
    func dynamicAnimatorDidPause(_ animator: UIDynamicAnimator)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIDynamicAnimatorDelegate {
    public func dynamicAnimatorWillResume(_ animator: UIDynamicAnimator) { OptionalMethod.tell(self, animator) }

    public func dynamicAnimatorDidPause(_ animator: UIDynamicAnimator) { OptionalMethod.tell(self, animator) }
}

/// Moves items as its behaviours say.
///
/// Each item has a body. A frame is cut into equal steps, and in each the behaviours apply their forces, contacts are
/// found, contacts and ties correct the speeds in a few rounds, and the bodies move. Only after the frame are the items
/// changed and the app called, so that the app can change anything. Once all has been still for a moment, the animator
/// pauses and wakes nothing until a behaviour changes.
@MainActor @preconcurrency
open class UIDynamicAnimator: NSObject {
    private static let step: TimeInterval = 1.0 / 240
    private static let rounds = 8

    /// Slower than this, in points a second, for this many seconds, is at rest.
    private static let rest: (speed: CGFloat, time: TimeInterval) = (1.5, 0.25)

    /// The view in whose coordinates the items move.
    open private(set) weak var referenceView: UIView?

    /// Hears when it stops and starts.
    open weak var delegate: (any UIDynamicAnimatorDelegate)?

    /// The behaviours that were added.
    open private(set) var behaviors: [UIDynamicBehavior] = []

    /// For how long it has moved things.
    open private(set) var elapsedTime: TimeInterval = 0
    private weak var layout: UICollectionViewLayout?
    private var bodies: [ObjectIdentifier: Body] = [:]
    private var link: CADisplayLink?
    private var lastTime: TimeInterval?
    private var stillTime: TimeInterval = 0

    /// Makes an animator with no reference view.
    public override init() {}

    /// Makes an animator for the subviews of a view.
    public init(referenceView view: UIView) { referenceView = view }

    /// Makes an animator for the attributes of a layout.
    public init(collectionViewLayout layout: UICollectionViewLayout) { self.layout = layout }

    /// Whether anything moves.
    open var isRunning: Bool { link != nil }

    /// Adds a behaviour.
    open func addBehavior(_ behavior: UIDynamicBehavior) {
        guard !behaviors.contains(behavior) else { return }
        behaviors.append(behavior)
        behavior.join(self)
        behaviorsDidChange()
    }

    /// Removes a behaviour.
    open func removeBehavior(_ behavior: UIDynamicBehavior) {
        guard let index = behaviors.firstIndex(of: behavior) else { return }
        behaviors.remove(at: index).join(nil)
        behaviorsDidChange()
    }

    /// Removes all of them.
    open func removeAllBehaviors() { for behavior in behaviors { removeBehavior(behavior) } }

    /// Returns the items that reach into a rectangle.
    open func items(in rect: CGRect) -> [any UIDynamicItem] {
        bodies.values.filter { $0.outline.box.intersects(rect) }.compactMap(\.item)
    }

    /// Takes note of where you have put an item.
    open func updateItem(usingCurrentState item: any UIDynamicItem) {
        body(of: item)?.readItem()
        wake()
    }

    /// Returns the attributes of a cell, if they are among the items.
    open func layoutAttributesForCell(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        attributes(ofKind: nil, at: indexPath)
    }

    /// Returns those of a header or the like.
    open func layoutAttributesForSupplementaryView(ofKind kind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    { attributes(ofKind: kind, at: indexPath) }

    /// Returns those of a decoration.
    open func layoutAttributesForDecorationView(ofKind decorationViewKind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    { attributes(ofKind: decorationViewKind, at: indexPath) }
    final var referenceBounds: CGRect? {
        referenceView?.bounds ?? layout.map { CGRect(origin: .zero, size: $0.collectionViewContentSize) }
    }

    final func body(of item: any UIDynamicItem) -> Body? { bodies[ObjectIdentifier(item)] }

    final func behaviorsDidChange() {
        let all = behaviors.flatMap(\.family)
        bodies = Dictionary(all.flatMap(\.members).map { (ObjectIdentifier($0), body(of: $0) ?? Body($0)) }) {
            first, _ in first
        }
        for body in bodies.values { body.material = Body.Material() }
        for case let behavior as UIDynamicItemBehavior in all { behavior.shapeBodies() }
        wake()
    }

    final func wake() {
        stillTime = 0
        guard link == nil, !bodies.isEmpty else { return }
        link = CADisplayLink { [weak self] link in
            if let self { advance(to: link.timestamp, frame: link.duration) } else { link.invalidate() }
        }
        link?.start(in: referenceView?.layer.environment ?? .current)
        delegate?.dynamicAnimatorWillResume(self)
    }

    private func attributes(ofKind kind: String?, at path: IndexPath) -> UICollectionViewLayoutAttributes? {
        bodies.values.lazy.compactMap { $0.item as? UICollectionViewLayoutAttributes }.first {
            $0.representedElementKind == kind && $0.indexPath == path
        }
    }

    private func advance(to time: TimeInterval, frame: TimeInterval) {
        // After a stall, things go on from where they were.
        let duration = min(lastTime.map { time - $0 } ?? frame, 0.05)
        // Ties correct their error within a step, which in a step of almost no time would fling things away.
        guard duration >= Self.step / 2 else { return }
        lastTime = time
        let all = behaviors.flatMap(\.family)
        let collisions = all.compactMap { $0 as? UICollisionBehavior }
        let moving = Array(bodies.values)
        let before = moving.map { ($0.position, $0.angle) }
        let steps = max(1, (duration / Self.step).rounded())
        for _ in 0..<Int(steps) {
            for behavior in all { behavior.applyForces(for: duration / steps) }
            for collision in collisions { collision.findContacts(for: duration / steps) }
            for _ in 0..<Self.rounds {
                for behavior in all { behavior.constrain(for: duration / steps) }
            }
            for body in moving { body.advance(by: duration / steps) }
        }
        elapsedTime += duration
        let fastest = zip(moving, before).map { $0.position.distance(to: $1.0) + 50 * abs($0.angle - $1.1) }.max() ?? 0
        stillTime = fastest / duration < Self.rest.speed ? stillTime + duration : 0
        Transaction.withoutAnimation { for body in moving { body.writeItem() } }
        layout?.invalidateLayout()
        for collision in collisions { collision.tellDelegate() }
        for behavior in all where behavior.dynamicAnimator === self { behavior.action?() }
        guard stillTime >= Self.rest.time || bodies.isEmpty else { return }
        link.take()?.invalidate()
        lastTime = nil
        delegate?.dynamicAnimatorDidPause(self)
    }
}
