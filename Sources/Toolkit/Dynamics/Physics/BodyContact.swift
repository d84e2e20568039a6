/// Two bodies that touch at a point, and the impulses that keep them apart during one step.
@MainActor
final class BodyContact {
    /// Slower than this, in points a second, nothing bounces; or a body at rest would jitter.
    private static let leastBounceSpeed: CGFloat = 30

    /// The fastest that an overlap is undone, in points a second.
    private static let greatestPartingSpeed: CGFloat = 2000
    let place: CGPoint
    private let first: Body
    private let second: Body
    private let normal: CGPoint
    private let depth: CGFloat
    private let friction: CGFloat
    private var goal: CGFloat = 0
    private var pressure: CGFloat = 0
    private var rub: CGFloat = 0

    init(_ first: Body, _ second: Body, at place: CGPoint, normal: CGPoint, depth: CGFloat, step: CGFloat) {
        self.first = first
        self.second = second
        self.place = place
        self.normal = normal
        self.depth = depth
        friction =
            second.item == nil
            ? first.material.friction : (first.material.friction * second.material.friction).squareRoot()
        let approach = -relativeVelocity.dot(normal)
        let elasticity = max(first.material.elasticity, second.material.elasticity)
        goal = approach > Self.leastBounceSpeed ? elasticity * approach : min(0, depth) / step
    }

    func solve() {
        let mobility = mobility(along: normal)
        guard mobility > 0 else { return }
        let old = pressure
        pressure = max(0, old + (goal - relativeVelocity.dot(normal)) / mobility)
        apply(normal * (pressure - old))
        let side = normal.turnedRight
        let oldRub = rub
        rub = min(
            max(oldRub - relativeVelocity.dot(side) / self.mobility(along: side), -friction * pressure),
            friction * pressure)
        apply(side * (rub - oldRub))
    }

    /// Moves the bodies apart without giving them speed, which would be energy from nowhere.
    func separate(share: CGFloat, step: CGFloat) {
        let total = first.inverseMass + second.inverseMass
        guard total > 0, depth > 0 else { return }
        let shift = normal * (min(depth * 0.5, Self.greatestPartingSpeed * step) * share / total)
        first.position += shift * -first.inverseMass
        second.position += shift * second.inverseMass
    }

    private var relativeVelocity: CGPoint { second.velocity(at: place) - first.velocity(at: place) }

    private func mobility(along direction: CGPoint) -> CGFloat {
        first.mobility(at: place, along: direction) + second.mobility(at: place, along: direction)
    }

    private func apply(_ impulse: CGPoint) {
        first.push(impulse * -1, at: place)
        second.push(impulse, at: place)
    }
}
