/// The part of the plane in which a field acts, around the field's position.
@MainActor @preconcurrency
open class UIRegion: NSObject {
    private let test: (CGPoint) -> Bool

    private init(test: @escaping (CGPoint) -> Bool) { self.test = test }

    /// Makes a disc.
    public convenience init(radius: CGFloat) { self.init { $0.length <= radius } }

    /// Makes a rectangle.
    public convenience init(size: CGSize) { self.init { CGRect(center: .zero, size: size).contains($0) } }

    /// The whole plane.
    open class var infinite: UIRegion { UIRegion { _ in true } }

    /// Returns whether a point is in it.
    open func contains(_ point: CGPoint) -> Bool { test(point) }

    /// Returns all that is not in it.
    open func inverse() -> UIRegion { UIRegion { !self.contains($0) } }

    /// Returns what is in either.
    open func byUnion(with region: UIRegion) -> UIRegion { UIRegion { self.contains($0) || region.contains($0) } }

    /// Returns what is in both.
    open func byIntersection(with region: UIRegion) -> UIRegion {
        UIRegion { self.contains($0) && region.contains($0) }
    }

    /// Returns what is not in another.
    open func byDifference(from region: UIRegion) -> UIRegion { byIntersection(with: region.inverse()) }
}

/// A force that depends on where an item is, and on how it moves. Distances count in hundreds of points.
open class UIFieldBehavior: UIDynamicBehavior {
    private typealias Law = @MainActor (_ field: UIFieldBehavior, _ body: Body) -> CGPoint

    /// Its middle.
    open var position = CGPoint.zero { didSet { wake() } }

    /// Where it acts.
    open var region = UIRegion.infinite { didSet { wake() } }

    /// How strong it is.
    open var strength: CGFloat = 1 { didSet { wake() } }

    /// The power of the distance by which it weakens.
    open var falloff: CGFloat = 0

    /// Nearer than this, it grows no stronger.
    open var minimumRadius: CGFloat = 1

    /// The direction of a linear or a velocity field.
    open var direction = CGVector.zero { didSet { wake() } }

    /// Gives a force.
    private let law: Law

    private init(law: @escaping Law) { self.law = law }

    /// The items that it acts on.
    open var items: [any UIDynamicItem] { members }

    /// Adds an item.
    open func addItem(_ item: any UIDynamicItem) { add(item) }

    /// Removes an item.
    open func removeItem(_ item: any UIDynamicItem) { remove(item) }

    /// Slows items.
    open class func dragField() -> UIFieldBehavior { UIFieldBehavior { $1.velocity * -0.01 } }

    /// Pulls items to its middle, the harder the further they are.
    open class func springField() -> UIFieldBehavior { UIFieldBehavior { ($0.position - $1.position) * 0.01 } }

    /// Swirls items about its middle.
    open class func vortexField() -> UIFieldBehavior {
        UIFieldBehavior { ($1.position - $0.position).direction.turnedRight }
    }

    /// Pushes charged items away from its middle.
    open class func electricField() -> UIFieldBehavior {
        UIFieldBehavior { ($1.position - $0.position).direction * $1.material.charge }
    }

    /// Bends the paths of charged items.
    open class func magneticField() -> UIFieldBehavior {
        UIFieldBehavior { $1.velocity.turnedRight * ($1.material.charge * -0.01) }
    }

    /// Pulls items to a point.
    open class func radialGravityField(position: CGPoint) -> UIFieldBehavior {
        let field = UIFieldBehavior { ($0.position - $1.position).direction * $1.mass }
        field.position = position
        return field
    }

    /// Pulls items one way.
    open class func linearGravityField(direction: CGVector) -> UIFieldBehavior {
        let field = UIFieldBehavior { CGPoint(x: $0.direction.dx, y: $0.direction.dy) * $1.mass }
        field.direction = direction
        return field
    }

    /// Gives items a speed.
    open class func velocityField(direction: CGVector) -> UIFieldBehavior {
        let field = UIFieldBehavior {
            (CGPoint(x: $0.direction.dx, y: $0.direction.dy) - $1.velocity * 0.01) * (30 * $1.mass)
        }
        field.direction = direction
        return field
    }

    /// Makes a field of your own, from an item's position, speed, mass and charge, and the time.
    open class func field(
        evaluationBlock block:
            @escaping (UIFieldBehavior, CGPoint, CGVector, CGFloat, CGFloat, TimeInterval) -> CGVector
    ) -> UIFieldBehavior {
        UIFieldBehavior { field, body in
            let force = block(
                field, body.position, CGVector(dx: body.velocity.x, dy: body.velocity.y), body.mass,
                body.material.charge, field.dynamicAnimator?.elapsedTime ?? 0)
            return CGPoint(x: force.dx, y: force.dy)
        }
    }

    override func applyForces(for time: CGFloat) {
        for body in bodies where region.contains(body.position - position) {
            let weakening = pow(max(body.position.distance(to: position), minimumRadius, 1) / 100, -falloff)
            body.push(law(self, body) * (100 * strength * weakening * time), at: body.position)
        }
    }
}
