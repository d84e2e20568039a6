/// Says what items are made of, and gives them speed. Only what has been set counts, so several can share an item.
open class UIDynamicItemBehavior: UIDynamicBehavior {
    /// How much items bounce, from 0 to 1.
    open var elasticity: CGFloat {
        get { material.elasticity }
        set { set(\.elasticity, to: newValue.clamped(to: 0...1e6)) }
    }

    /// How much they rub.
    open var friction: CGFloat {
        get { material.friction }
        set { set(\.friction, to: newValue.clamped(to: 0...1e6)) }
    }

    /// How heavy they are for their size.
    open var density: CGFloat {
        get { material.density }
        set { set(\.density, to: newValue.clamped(to: 0...1e6)) }
    }

    /// How quickly they slow.
    open var resistance: CGFloat {
        get { material.resistance }
        set { set(\.resistance, to: newValue.clamped(to: 0...1e6)) }
    }

    /// How quickly their turning slows.
    open var angularResistance: CGFloat {
        get { material.angularResistance }
        set { set(\.angularResistance, to: newValue.clamped(to: 0...1e6)) }
    }

    /// How strongly electric and magnetic fields act on them.
    open var charge: CGFloat {
        get { material.charge }
        set { set(\.charge, to: newValue) }
    }

    /// Whether they can turn.
    open var allowsRotation: Bool {
        get { material.allowsRotation }
        set { set(\.allowsRotation, to: newValue) }
    }

    /// Whether they stay where they are, and only stop others.
    open var isAnchored: Bool {
        get { material.isAnchored }
        set { set(\.isAnchored, to: newValue) }
    }

    private var material = Body.Material()
    private var changes: [AnyKeyPath: (inout Body.Material) -> Void] = [:]

    /// Given before the next step, since an item has no body until it is in an animator.
    private var kicks: [ObjectIdentifier: (velocity: CGPoint, spin: CGFloat)] = [:]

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

    /// Adds to an item's speed, in points a second.
    open func addLinearVelocity(_ velocity: CGPoint, for item: any UIDynamicItem) {
        kicks[ObjectIdentifier(item), default: (.zero, 0)].velocity += velocity
        wake()
    }

    /// Adds to its turning, in radians a second.
    open func addAngularVelocity(_ velocity: CGFloat, for item: any UIDynamicItem) {
        kicks[ObjectIdentifier(item), default: (.zero, 0)].spin += velocity
        wake()
    }

    /// Returns an item's speed.
    open func linearVelocity(for item: any UIDynamicItem) -> CGPoint {
        (dynamicAnimator?.body(of: item)?.velocity ?? .zero) + (kicks[ObjectIdentifier(item)]?.velocity ?? .zero)
    }

    /// Returns its turning.
    open func angularVelocity(for item: any UIDynamicItem) -> CGFloat {
        (dynamicAnimator?.body(of: item)?.spin ?? 0) + (kicks[ObjectIdentifier(item)]?.spin ?? 0)
    }

    final func shapeBodies() {
        for body in bodies {
            for change in changes.values { change(&body.material) }
        }
    }

    override func applyForces(for time: CGFloat) {
        guard !kicks.isEmpty else { return }
        for body in bodies {
            guard let kick = body.item.flatMap({ kicks[ObjectIdentifier($0)] }) else { continue }
            body.velocity += kick.velocity
            body.spin += kick.spin
        }
        kicks = [:]
    }

    private func set<Value>(_ path: WritableKeyPath<Body.Material, Value>, to value: Value) {
        material[keyPath: path] = value
        changes[path] = { $0[keyPath: path] = value }
        dynamicAnimator?.behaviorsDidChange()
    }
}
