/// A convex polygon, or a line.
struct Outline {
    /// Where two outlines overlap. The normal points from the first to the second.
    struct Overlap {
        var normal: CGPoint
        var points: [(place: CGPoint, depth: CGFloat)]
    }

    /// Outlines this near count as touching, so that a contact at rest does not flicker.
    static let margin: CGFloat = 0.25
    let corners: [CGPoint]
    let box: CGRect

    init(corners: [CGPoint]) {
        self.corners = corners
        box = corners.reduce(CGRect.null) { $0.union(CGRect(origin: $1, size: .zero)) }.insetBy(
            dx: -Self.margin, dy: -Self.margin)
    }

    /// Finds the axis along which they overlap least, and there the corners of one that lie within the other's reach.
    func overlap(with other: Outline) -> Overlap? {
        guard box.intersects(other.box) else { return nil }
        var least: (normal: CGPoint, depth: CGFloat)?
        for axis in normals + other.normals {
            let own = span(along: axis)
            let theirs = other.span(along: axis)
            for (normal, depth) in [
                (axis, own.upperBound - theirs.lowerBound), (axis * -1, theirs.upperBound - own.lowerBound),
            ] {
                guard depth > -Self.margin else { return nil }
                if depth < (least?.depth ?? .infinity) - 1e-6 { least = (normal, depth) }
            }
        }
        guard let (normal, depth) = least else { return nil }
        // What each pushes forward, from side to side. The contact is what those two have in common.
        let side = normal.turnedRight
        let own = front(towards: normal, side: side)
        let theirs = other.front(towards: normal * -1, side: side)
        let ends = [max(own.lowerBound, theirs.lowerBound), min(own.upperBound, theirs.upperBound)]
        let level = span(along: normal).upperBound - depth / 2
        let places = ends[1] - ends[0] > 1 ? ends : [(ends[0] + ends[1]) / 2]
        return Overlap(normal: normal, points: places.map { (normal * level + side * $0, depth) })
    }

    /// The corners that lie beyond a wall, whose normal points outwards.
    func overlap(withWall normal: CGPoint, at level: CGFloat) -> Overlap? {
        let points = corners.map { (place: $0, depth: $0.dot(normal) - level) }.filter { $0.depth > -Self.margin }
        return points.isEmpty ? nil : Overlap(normal: normal, points: points)
    }

    private var normals: [CGPoint] {
        zip(corners, corners.dropFirst() + corners.prefix(1)).map { ($1 - $0).turnedRight.direction }.filter {
            $0 != .zero
        }
    }

    private func span(along axis: CGPoint) -> ClosedRange<CGFloat> { Self.span(of: corners, along: axis) }

    private func front(towards normal: CGPoint, side: CGPoint) -> ClosedRange<CGFloat> {
        let furthest = span(along: normal).upperBound
        return Self.span(of: corners.filter { $0.dot(normal) > furthest - 2 * Self.margin }, along: side)
    }

    private static func span(of points: [CGPoint], along axis: CGPoint) -> ClosedRange<CGFloat> {
        let places = points.lazy.map { $0.dot(axis) }.filter(\.isFinite)
        return (places.min() ?? 0)...(places.max() ?? 0)
    }
}
