/// An item as the physics sees it. Lengths are in points; 100 by 100 of them at density 1 have a mass of 1.
@MainActor
final class Body {
    struct Material: Equatable {
        var elasticity: CGFloat = 0
        var friction: CGFloat = 0
        var density: CGFloat = 1
        var resistance: CGFloat = 0
        var angularResistance: CGFloat = 0
        var charge: CGFloat = 0
        var allowsRotation = true
        var isAnchored = false
    }

    /// Nil for a boundary.
    let item: (any UIDynamicItem)?
    var material = Material()
    var position = CGPoint.zero
    var angle: CGFloat = 0
    var velocity = CGPoint.zero
    var spin: CGFloat = 0

    /// Around the position, before the rotation.
    private var corners: [CGPoint] = []
    private var size = CGSize.zero

    init(_ item: any UIDynamicItem) {
        self.item = item
        readItem()
    }

    /// Makes a line that never moves.
    init(from start: CGPoint, to end: CGPoint) {
        item = nil
        corners = [start, end]
        material.isAnchored = true
    }

    var mass: CGFloat { max(1e-4, material.density * size.width * size.height / 10_000) }
    var inverseMass: CGFloat { material.isAnchored ? 0 : 1 / mass }
    var inverseInertia: CGFloat {
        material.allowsRotation ? inverseMass * 12 / max(1, size.width * size.width + size.height * size.height) : 0
    }
    var outline: Outline { Outline(corners: corners.map(place)) }

    func place(of offset: CGPoint) -> CGPoint { position + offset.applying(CGAffineTransform(rotationAngle: angle)) }

    func velocity(at point: CGPoint) -> CGPoint { velocity + (point - position).turnedRight * spin }

    /// How much speed along a direction a unit of impulse at a point gives that point.
    func mobility(at point: CGPoint, along direction: CGPoint) -> CGFloat {
        let lever = (point - position).cross(direction)
        return inverseMass + lever * lever * inverseInertia
    }

    func push(_ impulse: CGPoint, at point: CGPoint) {
        velocity += impulse * inverseMass
        spin += (point - position).cross(impulse) * inverseInertia
    }

    func accelerate(by change: CGPoint) { if !material.isAnchored { velocity += change } }

    func advance(by time: CGFloat) {
        guard !material.isAnchored, velocity.isFinite, spin.isFinite else {
            velocity = .zero
            spin = 0
            return
        }
        velocity = velocity * (1 / (1 + material.resistance * time))
        spin = material.allowsRotation ? spin / (1 + material.angularResistance * time) : 0
        position += velocity * time
        angle += spin * time
    }

    func readItem() {
        guard let item else { return }
        position = item.center
        angle = atan2(item.transform.b, item.transform.a)
        size = item.bounds.size
        let half = CGPoint(x: size.width / 2, y: size.height / 2)
        corners =
            switch item.collisionBoundsType {
            case .rectangle:
                [CGPoint(x: -half.x, y: -half.y), CGPoint(x: half.x, y: -half.y), half, CGPoint(x: -half.x, y: half.y)]
            case .ellipse:
                (0..<24).map { CGFloat($0) * .pi / 12 }.map { CGPoint(x: half.x * cos($0), y: half.y * sin($0)) }
            case .path: item.collisionBoundingPath.polylines.first ?? []
            }
    }

    func writeItem() {
        guard let item, !material.isAnchored else { return }
        if item.center != position { item.center = position }
        let turn = angle - atan2(item.transform.b, item.transform.a)
        if abs(sin(turn / 2)) > 1e-6 {
            item.transform = item.transform.concatenating(CGAffineTransform(rotationAngle: turn))
        }
    }
}

extension CGPoint {
    func dot(_ other: CGPoint) -> CGFloat { x * other.x + y * other.y }

    func cross(_ other: CGPoint) -> CGFloat { x * other.y - y * other.x }

    /// A quarter turn clockwise on the screen.
    var turnedRight: CGPoint { CGPoint(x: -y, y: x) }
    var direction: CGPoint { length > 1e-9 ? self * (1 / length) : .zero }
}

extension UIBezierPath {
    /// Each part of the path, with its curves as short lines.
    var polylines: [[CGPoint]] {
        var lines: [[CGPoint]] = []

        func curve(_ controls: [CGPoint]) {
            guard let start = lines.last?.last else { return }
            lines[lines.count - 1] += (1...8).map { step in
                var points = [start] + controls
                while points.count > 1 {
                    points = zip(points, points.dropFirst()).map { $0 + ($1 - $0) * (CGFloat(step) / 8) }
                }
                return points[0]
            }
        }
        cgPath.applyWithBlock { element in
            let points = element.pointee.points
            switch element.pointee.type {
            case .moveToPoint: lines.append([points[0]])
            case .addLineToPoint: if !lines.isEmpty { lines[lines.count - 1].append(points[0]) }
            case .addQuadCurveToPoint: curve([points[0], points[1]])
            case .addCurveToPoint: curve([points[0], points[1], points[2]])
            case .closeSubpath: if let first = lines.last?.first { lines[lines.count - 1].append(first) }
            }
        }
        return lines
    }
}
