import Glibc

/// A map of the plane that keeps parallel lines parallel: `x′ = a·x + c·y + tx`, `y′ = b·x + d·y + ty`.
public struct CGAffineTransform: Hashable, Sendable {
    /// The entries of the matrix.
    public var a, b, c, d, tx, ty: CGFloat

    /// The transform that changes nothing.
    @inlinable public static var identity: CGAffineTransform { CGAffineTransform(translationX: 0, y: 0) }

    /// Makes the transform whose entries are all zero.
    @inlinable public init() { self.init(a: 0, b: 0, c: 0, d: 0, tx: 0, ty: 0) }

    /// Makes a transform from its entries.
    @inlinable public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
        self.a = a
        self.b = b
        self.c = c
        self.d = d
        self.tx = tx
        self.ty = ty
    }

    /// Makes a translation.
    @inlinable public init(translationX x: CGFloat, y: CGFloat) { self.init(a: 1, b: 0, c: 0, d: 1, tx: x, ty: y) }

    /// Makes a scaling about the origin.
    @inlinable public init(scaleX x: CGFloat, y: CGFloat) { self.init(a: x, b: 0, c: 0, d: y, tx: 0, ty: 0) }

    /// Makes a clockwise rotation about the origin, in radians.
    public init(rotationAngle angle: CGFloat) {
        self.init(a: cos(angle), b: sin(angle), c: -sin(angle), d: cos(angle), tx: 0, ty: 0)
    }

    /// Makes the upright transform that takes `source` onto `destination`.
    package init(mapping source: CGRect, onto destination: CGRect) {
        let x = destination.width / source.width
        let y = destination.height / source.height
        self.init(
            a: x, b: 0, c: 0, d: y, tx: destination.minX - x * source.minX, ty: destination.minY - y * source.minY)
    }

    /// Whether the transform changes nothing.
    @inlinable public var isIdentity: Bool { isTranslation && tx == 0 && ty == 0 }

    @inlinable package var isTranslation: Bool { a == 1 && d == 1 && isUpright }
    @inlinable package var isFinite: Bool {
        a.isFinite && b.isFinite && c.isFinite && d.isFinite && tx.isFinite && ty.isFinite
    }
    @inlinable package var isUpright: Bool { b == 0 && c == 0 }
    @inlinable package var determinant: CGFloat { a * d - b * c }
    @inlinable package var isInvertible: Bool { determinant.isNormal && tx.isFinite && ty.isFinite }

    /// Returns this transform followed by `next`.
    @inlinable public func concatenating(_ next: CGAffineTransform) -> CGAffineTransform {
        CGAffineTransform(
            a: a * next.a + b * next.c, b: a * next.b + b * next.d,
            c: c * next.a + d * next.c, d: c * next.b + d * next.d,
            tx: tx * next.a + ty * next.c + next.tx, ty: tx * next.b + ty * next.d + next.ty)
    }

    /// Returns a translation followed by this transform.
    @inlinable public func translatedBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
        CGAffineTransform(translationX: x, y: y).concatenating(self)
    }

    /// Returns a scaling followed by this transform.
    @inlinable public func scaledBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
        CGAffineTransform(scaleX: x, y: y).concatenating(self)
    }

    /// Returns a rotation followed by this transform.
    public func rotated(by angle: CGFloat) -> CGAffineTransform {
        CGAffineTransform(rotationAngle: angle).concatenating(self)
    }

    /// Returns the transform that undoes this one, or this one if there is none.
    @inlinable public func inverted() -> CGAffineTransform {
        guard isInvertible else { return self }
        let k = 1 / determinant
        return CGAffineTransform(
            a: d * k, b: -b * k, c: -c * k, d: a * k, tx: (c * ty - d * tx) * k, ty: (b * tx - a * ty) * k)
    }
}
