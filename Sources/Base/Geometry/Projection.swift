/// A map of the plane that may have perspective: an affine transform, divided by `p·x + q·y + w`.
///
/// Where that divisor is not positive, the point lies behind the eye and is not seen.
package struct Projection: Equatable, Sendable {
    /// Nearer to the eye than this, a point is magnified beyond any use.
    private static let leastDivisor = 1e-4

    package var numerator: CGAffineTransform
    package var p, q, w: CGFloat

    package init(_ numerator: CGAffineTransform, p: CGFloat = 0, q: CGFloat = 0, w: CGFloat = 1) {
        self.numerator = numerator
        self.p = p
        self.q = q
        self.w = w
    }

    package static var identity: Projection { Projection(.identity) }

    /// The same map as a transform, if it has no perspective.
    package var affine: CGAffineTransform? {
        guard p == 0, q == 0, w > 0 else { return nil }
        return w == 1 ? numerator : numerator.concatenating(CGAffineTransform(scaleX: 1 / w, y: 1 / w))
    }

    /// It is negative for a plane that is seen from behind.
    package var determinant: CGFloat {
        let m = numerator
        return m.a * (m.d * w - q * m.ty) - m.b * (m.c * w - q * m.tx) + p * (m.c * m.ty - m.d * m.tx)
    }

    package var isInvertible: Bool { determinant.isNormal && numerator.isFinite }

    package func divisor(at point: CGPoint) -> CGFloat { p * point.x + q * point.y + w }

    /// Returns this map followed by `next`.
    package func concatenating(_ next: Projection) -> Projection {
        let m = numerator
        let n = next.numerator
        let product = CGAffineTransform(
            a: m.a * n.a + m.b * n.c + p * n.tx, b: m.a * n.b + m.b * n.d + p * n.ty,
            c: m.c * n.a + m.d * n.c + q * n.tx, d: m.c * n.b + m.d * n.d + q * n.ty,
            tx: m.tx * n.a + m.ty * n.c + w * n.tx, ty: m.tx * n.b + m.ty * n.d + w * n.ty)
        return Projection(
            product, p: m.a * next.p + m.b * next.q + p * next.w, q: m.c * next.p + m.d * next.q + q * next.w,
            w: m.tx * next.p + m.ty * next.q + w * next.w)
    }

    package func concatenating(_ next: CGAffineTransform) -> Projection {
        if let affine { Projection(affine.concatenating(next)) } else { concatenating(Projection(next)) }
    }

    /// Returns the map that undoes this one, or this one if there is none.
    package func inverted() -> Projection {
        if let affine { return Projection(affine.inverted()) }
        guard isInvertible else { return self }
        let m = numerator
        let k = 1 / determinant
        let inverse = CGAffineTransform(
            a: (m.d * w - q * m.ty) * k, b: (p * m.ty - m.b * w) * k, c: (q * m.tx - m.c * w) * k,
            d: (m.a * w - p * m.tx) * k, tx: (m.c * m.ty - m.d * m.tx) * k, ty: (m.b * m.tx - m.a * m.ty) * k)
        return Projection(inverse, p: (m.b * q - p * m.d) * k, q: (p * m.c - m.a * q) * k, w: m.determinant * k)
    }

    /// The upright rectangle that holds all that is seen of `rect`.
    package func bounds(of rect: CGRect) -> CGRect {
        if let affine { return rect.applying(affine) }
        guard rect.isFinite else { return .null }
        let corners = [
            CGPoint(x: rect.minX, y: rect.minY), CGPoint(x: rect.maxX, y: rect.minY),
            CGPoint(x: rect.maxX, y: rect.maxY), CGPoint(x: rect.minX, y: rect.maxY),
        ]
        var seen = corners.filter { divisor(at: $0) >= Self.leastDivisor }
        for (from, to) in zip(corners, corners.dropFirst() + corners.prefix(1)) {
            let share = (Self.leastDivisor - divisor(at: from)) / (divisor(at: to) - divisor(at: from))
            if (0...1).contains(share) { seen.append(from + (to - from) * share) }
        }
        return seen.reduce(.null) { $0.union(CGRect(origin: $1.applying(self), size: .zero)) }
    }
}

extension CGPoint {
    package func applying(_ projection: Projection) -> CGPoint {
        applying(projection.numerator) * (1 / projection.divisor(at: self))
    }
}
