/// Pulls items one way. A strength of 1 is 1,000 points a second, each second.
open class UIGravityBehavior: UIDynamicBehavior {
    /// Its direction and strength.
    open var gravityDirection: CGVector {
        get { vector.cartesian }
        set { vector = PolarVector(newValue) }
    }

    private var vector = PolarVector(angle: .pi / 2, magnitude: 1) { didSet { wake() } }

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

    override func applyForces(for time: CGFloat) {
        for body in bodies { body.accelerate(by: vector.point * (1000 * time)) }
    }
}

/// Keeps its angle while its length is zero, since apps set the two in either order.
struct PolarVector {
    var angle: CGFloat
    var magnitude: CGFloat
    var point: CGPoint {
        func clean(_ part: CGFloat) -> CGFloat { abs(part) < 1e-12 ? 0 : part }
        return CGPoint(x: clean(cos(angle)), y: clean(sin(angle))) * magnitude
    }

    var cartesian: CGVector { CGVector(dx: point.x, dy: point.y) }
}

extension PolarVector {
    init(_ vector: CGVector) { self.init(angle: atan2(vector.dy, vector.dx), magnitude: hypot(vector.dx, vector.dy)) }
}
