/// Hears of collisions. Every method is optional.
@MainActor @preconcurrency
public protocol UICollisionBehaviorDelegate: AnyObject {
    /// Two items have met.
    func collisionBehavior(
        _ behavior: UICollisionBehavior, beganContactFor item1: any UIDynamicItem, with item2: any UIDynamicItem,
        at p: CGPoint)
    /// They have parted.
    func collisionBehavior(
        _ behavior: UICollisionBehavior, endedContactFor item1: any UIDynamicItem, with item2: any UIDynamicItem)
    /// An item has met a boundary, which for the reference view's has no identifier.
    func collisionBehavior(
        _ behavior: UICollisionBehavior, beganContactFor item: any UIDynamicItem,
        withBoundaryIdentifier identifier: (any NSCopying)?, at p: CGPoint)
    /// It has left it.
    func collisionBehavior(
        _ behavior: UICollisionBehavior, endedContactFor item: any UIDynamicItem,
        withBoundaryIdentifier identifier: (any NSCopying)?)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UICollisionBehaviorDelegate {
    public func collisionBehavior(
        _ behavior: UICollisionBehavior, beganContactFor item1: any UIDynamicItem, with item2: any UIDynamicItem,
        at p: CGPoint
    ) { OptionalMethod.tell(self, behavior, item1, item2, p) }

    public func collisionBehavior(
        _ behavior: UICollisionBehavior, endedContactFor item1: any UIDynamicItem, with item2: any UIDynamicItem
    ) { OptionalMethod.tell(self, behavior, item1, item2) }

    public func collisionBehavior(
        _ behavior: UICollisionBehavior, beganContactFor item: any UIDynamicItem,
        withBoundaryIdentifier identifier: (any NSCopying)?, at p: CGPoint
    ) { OptionalMethod.tell(self, behavior, item, identifier, p) }

    public func collisionBehavior(
        _ behavior: UICollisionBehavior, endedContactFor item: any UIDynamicItem,
        withBoundaryIdentifier identifier: (any NSCopying)?
    ) { OptionalMethod.tell(self, behavior, item, identifier) }
}

/// Makes items bump into each other, and into boundaries.
open class UICollisionBehavior: UIDynamicBehavior {
    /// What the items bump into.
    public struct Mode: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: UInt

        /// Makes a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// Each other, the boundaries, and both.
        public static let items = Self(rawValue: 1), boundaries = Self(rawValue: 2), everything = Self(rawValue: .max)
    }

    private struct Boundary {
        let identifier: any NSCopying
        let path: UIBezierPath
        let lines: [(body: Body, outline: Outline)]
    }

    private struct Meeting {
        let item: any UIDynamicItem

        /// Another item, a boundary's identifier, or nil for the walls.
        let other: AnyObject?
        let place: CGPoint
        var key: [ObjectIdentifier?] { [ObjectIdentifier(item), other.map(ObjectIdentifier.init)] }
    }

    /// What the items bump into.
    open var collisionMode = Mode.everything { didSet { wake() } }

    /// Hears of collisions.
    open weak var collisionDelegate: (any UICollisionBehaviorDelegate)?

    /// Whether the edges of the animator's reference view are walls.
    open var translatesReferenceBoundsIntoBoundary = false { didSet { wake() } }
    private var wallInsets = UIEdgeInsets.zero
    private var boundaries: [Boundary] = [] { didSet { wake() } }
    private lazy var wall = Body(from: .zero, to: .zero)
    private var contacts: [BodyContact] = []

    /// Those of this frame, and those that the delegate knows of.
    private var meetings: [Meeting] = []
    private var told: [Meeting] = []

    /// Makes a behaviour with no items.
    public override init() {}

    /// Makes a behaviour.
    public init(items: [any UIDynamicItem]) {
        super.init()
        members = items
    }

    /// The items that it acts on.
    open var items: [any UIDynamicItem] { members }

    /// Adds an item.
    open func addItem(_ item: any UIDynamicItem) { add(item) }

    /// Removes an item.
    open func removeItem(_ item: any UIDynamicItem) { remove(item) }

    /// The names of the boundaries.
    open var boundaryIdentifiers: [any NSCopying]? { boundaries.isEmpty ? nil : boundaries.map(\.identifier) }

    /// Makes walls that lie some way inside the reference view.
    open func setTranslatesReferenceBoundsIntoBoundary(with insets: UIEdgeInsets) {
        wallInsets = insets
        translatesReferenceBoundsIntoBoundary = true
    }

    /// Adds a path as a boundary.
    open func addBoundary(withIdentifier identifier: any NSCopying, for bezierPath: UIBezierPath) {
        let bodies = bezierPath.polylines.flatMap { zip($0, $0.dropFirst()) }.filter { $0 != $1 }.map {
            Body(from: $0, to: $1)
        }
        boundaries.append(Boundary(identifier: identifier, path: bezierPath, lines: bodies.map { ($0, $0.outline) }))
    }

    /// Adds a line as a boundary.
    open func addBoundary(withIdentifier identifier: any NSCopying, from p1: CGPoint, to p2: CGPoint) {
        let path = UIBezierPath()
        path.move(to: p1)
        path.addLine(to: p2)
        addBoundary(withIdentifier: identifier, for: path)
    }

    /// Returns a boundary.
    open func boundary(withIdentifier identifier: any NSCopying) -> UIBezierPath? {
        boundaries.first { Self.areSame($0.identifier, identifier) }?.path
    }

    /// Removes a boundary.
    open func removeBoundary(withIdentifier identifier: any NSCopying) {
        boundaries.removeAll { Self.areSame($0.identifier, identifier) }
    }

    /// Removes all of them.
    open func removeAllBoundaries() { boundaries = [] }

    final func findContacts(for time: CGFloat) {
        contacts = []
        let shapes = bodies.map { (body: $0, outline: $0.outline) }
        for (index, shape) in shapes.enumerated() {
            for other in shapes[(index + 1)...] where collisionMode.contains(.items) {
                touch(
                    shape.body, other.body, named: other.body.item, at: shape.outline.overlap(with: other.outline),
                    for: time)
            }
            guard collisionMode.contains(.boundaries) else { continue }
            for (normal, level) in walls {
                touch(shape.body, wall, named: nil, at: shape.outline.overlap(withWall: normal, at: level), for: time)
            }
            for boundary in boundaries {
                for line in boundary.lines {
                    touch(
                        shape.body, line.body, named: boundary.identifier as AnyObject,
                        at: shape.outline.overlap(with: line.outline), for: time)
                }
            }
        }
    }

    override func constrain(for time: CGFloat) { for contact in contacts { contact.solve() } }

    /// Called after a frame, since the delegate may change anything.
    final func tellDelegate() {
        let now = exchange(&meetings, with: [])
        let before = exchange(&told, with: now)
        let known = Set(before.map(\.key))
        let lasting = Set(now.map(\.key))
        for meeting in now where !known.contains(meeting.key) {
            if let other = meeting.other as? any UIDynamicItem {
                collisionDelegate?.collisionBehavior(
                    self, beganContactFor: meeting.item, with: other, at: meeting.place)
            } else {
                collisionDelegate?.collisionBehavior(
                    self, beganContactFor: meeting.item, withBoundaryIdentifier: meeting.other as? any NSCopying,
                    at: meeting.place)
            }
        }
        for meeting in before where !lasting.contains(meeting.key) {
            if let other = meeting.other as? any UIDynamicItem {
                collisionDelegate?.collisionBehavior(self, endedContactFor: meeting.item, with: other)
            } else {
                collisionDelegate?.collisionBehavior(
                    self, endedContactFor: meeting.item, withBoundaryIdentifier: meeting.other as? any NSCopying)
            }
        }
    }

    private static func areSame(_ a: any NSCopying, _ b: any NSCopying) -> Bool { (a as? NSObject)?.isEqual(b) == true }

    private var walls: [(normal: CGPoint, level: CGFloat)] {
        guard translatesReferenceBoundsIntoBoundary, let room = dynamicAnimator?.referenceBounds?.inset(by: wallInsets)
        else { return [] }
        return [
            (CGPoint(x: -1, y: 0), -room.minX), (CGPoint(x: 1, y: 0), room.maxX), (CGPoint(x: 0, y: -1), -room.minY),
            (CGPoint(x: 0, y: 1), room.maxY),
        ]
    }

    private func touch(
        _ body: Body, _ other: Body, named name: AnyObject?, at overlap: Outline.Overlap?, for time: CGFloat
    ) {
        guard let overlap, let item = body.item else { return }
        let new = overlap.points.map {
            BodyContact(body, other, at: $0.place, normal: overlap.normal, depth: $0.depth, step: time)
        }
        for contact in new { contact.separate(share: 1 / CGFloat(new.count), step: time) }
        contacts += new
        let meeting = Meeting(item: item, other: name, place: new[0].place)
        if collisionDelegate != nil, !meetings.contains(where: { $0.key == meeting.key }) { meetings.append(meeting) }
    }
}
