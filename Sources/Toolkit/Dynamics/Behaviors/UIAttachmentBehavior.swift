/// Ties an item to a point or to another item, by a rod or a spring.
open class UIAttachmentBehavior: UIDynamicBehavior {
    /// What the item is tied to.
    public enum AttachmentType: Int, Sendable { case items, anchor }

    /// The point that the item is tied to.
    open var anchorPoint: CGPoint { didSet { wake() } }

    /// The length of the tie; at first, the distance between its ends.
    open var length: CGFloat = 0 { didSet { wake() } }

    /// How many times a second a spring swings. For 0, it is a rod.
    open var frequency: CGFloat = 0 { didSet { wake() } }

    /// From 0, where a spring swings for ever, to 1, where it does not swing.
    open var damping: CGFloat = 0
    private let offsets: [CGPoint]
    private var isRope = false

    /// The angle between the items, if that is held.
    private var fixedAngle: CGFloat?

    /// Ties a point of an item to a point.
    public init(item: any UIDynamicItem, offsetFromCenter offset: UIOffset = .zero, attachedToAnchor point: CGPoint) {
        anchorPoint = point
        offsets = [CGPoint(x: offset.horizontal, y: offset.vertical)]
        super.init()
        members = [item]
        length = (item.center + offsets[0].applying(item.transform)).distance(to: point)
    }

    /// Ties a point of one item to a point of another.
    public init(
        item item1: any UIDynamicItem, offsetFromCenter offset1: UIOffset = .zero, attachedTo item2: any UIDynamicItem,
        offsetFromCenter offset2: UIOffset = .zero
    ) {
        anchorPoint = .zero
        offsets = [offset1, offset2].map { CGPoint(x: $0.horizontal, y: $0.vertical) }
        super.init()
        members = [item1, item2]
        length = (item1.center + offsets[0].applying(item1.transform)).distance(
            to: item2.center + offsets[1].applying(item2.transform))
    }

    /// Ties two items by a rope.
    open class func limitAttachment(
        with item1: any UIDynamicItem, offsetFromCenter offset1: UIOffset, attachedTo item2: any UIDynamicItem,
        offsetFromCenter offset2: UIOffset
    ) -> UIAttachmentBehavior {
        let rope = UIAttachmentBehavior(
            item: item1, offsetFromCenter: offset1, attachedTo: item2, offsetFromCenter: offset2)
        rope.isRope = true
        return rope
    }

    /// Joins two items at a point, about which they turn.
    open class func pinAttachment(
        with item1: any UIDynamicItem, attachedTo item2: any UIDynamicItem, attachmentAnchor point: CGPoint
    ) -> UIAttachmentBehavior {
        let ends = [item1, item2].map { (point - $0.center).applying($0.transform.inverted()) }.map {
            UIOffset(horizontal: $0.x, vertical: $0.y)
        }
        return UIAttachmentBehavior(
            item: item1, offsetFromCenter: ends[0], attachedTo: item2, offsetFromCenter: ends[1])
    }

    /// Joins two items so that they move as one.
    open class func fixedAttachment(
        with item1: any UIDynamicItem, attachedTo item2: any UIDynamicItem, attachmentAnchor point: CGPoint
    ) -> UIAttachmentBehavior {
        let joint = pinAttachment(with: item1, attachedTo: item2, attachmentAnchor: point)
        joint.fixedAngle = atan2(item2.transform.b, item2.transform.a) - atan2(item1.transform.b, item1.transform.a)
        return joint
    }

    /// The one or two items.
    open var items: [any UIDynamicItem] { members }

    /// What the item is tied to.
    open var attachedBehaviorType: AttachmentType { members.count > 1 ? .items : .anchor }

    override func applyForces(for time: CGFloat) {
        guard frequency > 0 else { return }
        // Solved for the end of the step, so that a stiff spring cannot blow up.
        let rate = 2 * .pi * frequency
        let stiffness = rate * rate * time
        let drag = 2 * rate * max(0, damping)
        pull { stretch, speed in
            (stiffness * stretch + (drag + stiffness) * time * speed) / (1 + (drag + stiffness) * time)
        }
    }

    override func constrain(for time: CGFloat) {
        guard frequency <= 0 else { return }
        pull { stretch, speed in isRope ? max(0, speed + stretch * 0.2 / time) : speed + stretch * 0.2 / time }
        let pair = bodies
        guard let fixedAngle, pair.count == 2, pair[0].inverseInertia + pair[1].inverseInertia > 0 else { return }
        let error = (pair[1].angle - pair[0].angle - fixedAngle) * 0.2 / time + pair[1].spin - pair[0].spin
        let twist = error / (pair[0].inverseInertia + pair[1].inverseInertia)
        pair[0].spin += twist * pair[0].inverseInertia
        pair[1].spin -= twist * pair[1].inverseInertia
    }

    /// `slowing` is given how far the tie is stretched and how fast it grows, and returns how much of that speed to take away.
    private func pull(_ slowing: (_ stretch: CGFloat, _ speed: CGFloat) -> CGFloat) {
        let pair = bodies
        guard pair.count == members.count else { return }
        let other = pair.count > 1 ? pair[1] : nil
        let start = pair[0].place(of: offsets[0])
        let end = other?.place(of: offsets[1]) ?? anchorPoint
        // A tie of no length has no direction, and holds along both axes.
        for direction in length < 1 ? [CGPoint(x: 1, y: 0), CGPoint(x: 0, y: 1)] : [(end - start).direction] {
            let mobility =
                pair[0].mobility(at: start, along: direction) + (other?.mobility(at: end, along: direction) ?? 0)
            guard mobility > 0 else { continue }
            let speed = ((other?.velocity(at: end) ?? .zero) - pair[0].velocity(at: start)).dot(direction)
            let impulse =
                direction * (slowing((end - start).dot(direction) - (length < 1 ? 0 : length), speed) / mobility)
            pair[0].push(impulse, at: start)
            other?.push(impulse * -1, at: end)
        }
    }
}
