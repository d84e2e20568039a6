/// Springs an item to a point, and turns it upright.
open class UISnapBehavior: UIDynamicBehavior {
    /// In radians a second.
    private static let frequency: CGFloat = 18

    /// Where the item's middle goes.
    open var snapPoint: CGPoint { didSet { wake() } }

    /// From 0, which swings most, to 1, which does not swing.
    open var damping: CGFloat = 0.5

    /// Makes a behaviour.
    public init(item: any UIDynamicItem, snapTo point: CGPoint) {
        snapPoint = point
        super.init()
        members = [item]
    }

    override func applyForces(for time: CGFloat) {
        let stiffness = Self.frequency * Self.frequency * time
        let drag = 2 * Self.frequency * (0.2 + damping.clamped(to: 0...1) * 0.9) * time
        for body in bodies {
            body.accelerate(by: (snapPoint - body.position) * stiffness - body.velocity * drag)
            body.spin -= body.angle.remainder(dividingBy: 2 * .pi) * stiffness + body.spin * drag
        }
    }
}
