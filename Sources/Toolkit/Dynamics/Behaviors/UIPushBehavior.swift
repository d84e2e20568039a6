/// Pushes items. A strength of 1 gives a mass of 1 a speed of 100 points a second: at once, or with each second.
open class UIPushBehavior: UIDynamicBehavior {
    /// Whether it goes on pushing, or pushes once.
    public enum Mode: Int, Sendable { case continuous, instantaneous }

    /// Whether it goes on pushing.
    public let mode: Mode

    /// Whether it pushes. One that pushes once turns this off afterwards.
    open var active = true { didSet { if active { wake() } } }

    /// Its direction and strength.
    open var pushDirection: CGVector {
        get { vector.cartesian }
        set { vector = PolarVector(newValue) }
    }

    private var vector = PolarVector(angle: 0, magnitude: 0) { didSet { wake() } }
    private var offsets: [ObjectIdentifier: UIOffset] = [:]

    /// Makes a behaviour with no strength.
    public init(items: [any UIDynamicItem] = [], mode: Mode = .continuous) {
        self.mode = mode
        super.init()
        members = items
    }

    /// The items that it acts on.
    open var items: [any UIDynamicItem] { members }

    /// Adds an item.
    open func addItem(_ item: any UIDynamicItem) { add(item) }

    /// Removes an item.
    open func removeItem(_ item: any UIDynamicItem) { remove(item) }

    /// Its direction, in radians clockwise from the right.
    open var angle: CGFloat {
        get { vector.angle }
        set { setAngle(newValue, magnitude: magnitude) }
    }

    /// Its strength.
    open var magnitude: CGFloat {
        get { vector.magnitude }
        set { setAngle(angle, magnitude: newValue) }
    }

    /// Sets both.
    open func setAngle(_ angle: CGFloat, magnitude: CGFloat) {
        vector = PolarVector(angle: angle, magnitude: magnitude)
    }

    /// Returns where an item is pushed, from its middle.
    open func targetOffsetFromCenter(for item: any UIDynamicItem) -> UIOffset {
        offsets[ObjectIdentifier(item)] ?? .zero
    }

    /// Has an item pushed off its middle, so that it turns.
    open func setTargetOffsetFromCenter(_ offset: UIOffset, for item: any UIDynamicItem) {
        offsets[ObjectIdentifier(item)] = offset
    }

    override func applyForces(for time: CGFloat) {
        guard active, vector.magnitude != 0 else { return }
        for body in bodies {
            let offset = body.item.map(targetOffsetFromCenter) ?? .zero
            body.push(
                vector.point * (mode == .continuous ? 100 * time : 100),
                at: body.place(of: CGPoint(x: offset.horizontal, y: offset.vertical)))
        }
        if mode == .instantaneous { active = false }
    }
}
