import FingertipGeometry
import Glibc

/// A transform of space taken apart: it scales, shears, turns about x, y and z, moves, and then gives perspective.
struct TransformParts {
    typealias Vector = SIMD3<CGFloat>

    var scale: Vector
    /// Of y along x, of z along x, and of z along y.
    var shear: Vector
    /// Where the three axes point once they are turned.
    var axes: [Vector]
    var translation: Vector
    var perspective: SIMD4<CGFloat>

    init(_ transform: CATransform3D) {
        var flat = transform
        flat.m14 = 0
        flat.m24 = 0
        flat.m34 = 0
        flat.m44 = 1
        let lens = CATransform3DConcat(CATransform3DInvert(flat), transform)
        let rows = flat.rows.map { Vector($0.x, $0.y, $0.z) }
        let isLensKnown = rows[0].cross(rows[1]).dot(rows[2]).isNormal
        let last = isLensKnown ? lens : transform
        perspective = SIMD4(last.m14, last.m24, last.m34, last.m44)
        translation = rows[3]

        // A mirror is a negative scale, of whichever of x and y then leaves the lesser turn.
        let xSign: CGFloat = transform.isMirror && transform.m11 < transform.m22 ? -1 : 1
        let ySign: CGFloat = transform.isMirror ? -xSign : 1
        let x = rows[0].direction.map { $0 * xSign } ?? rows[1].cross(rows[2]).direction ?? [1, 0, 0]
        let upright = (rows[1] - x * rows[1].dot(x)).direction.map { $0 * ySign }
        let y = upright ?? rows[2].cross(x).direction ?? Vector(0, 0, 1).cross(x).direction ?? [0, 1, 0]
        axes = [x, y, x.cross(y)]
        scale = Vector(rows[0].dot(x), rows[1].dot(y), rows[2].dot(axes[2]))
        shear = Vector(rows[1].dot(x), rows[2].dot(x), rows[2].dot(y))
        shear = (shear / Vector(scale.y, scale.z, scale.z)).replacing(
            with: 0, where: Vector(scale.y, scale.z, scale.z) .== 0)
    }

    var transform: CATransform3D {
        let y = (axes[1] + axes[0] * shear.x) * scale.y
        let z = (axes[2] + axes[0] * shear.y + axes[1] * shear.z) * scale.z
        func row(_ vector: Vector, w: CGFloat) -> SIMD4<CGFloat> {
            SIMD4(vector, (SIMD4(vector, w) * perspective).sum())
        }
        return CATransform3D(rows: row(axes[0] * scale.x, w: 0), row(y, w: 0), row(z, w: 0), row(translation, w: 1))
    }

    /// The turns about x, y and z, which are made in that order.
    var angles: Vector {
        get {
            let level = hypot(axes[0].x, axes[0].y)
            guard level > 1e-9 else { return Vector(atan2(-axes[2].y, axes[1].y), atan2(-axes[0].z, level), 0) }
            let one = Vector(atan2(axes[1].z, axes[2].z), atan2(-axes[0].z, level), atan2(axes[0].y, axes[0].x))
            // Past a quarter turn about y, the same pose has a plainer description.
            let other = Vector((one.x + .pi).asShortestTurn, (.pi - one.y).asShortestTurn, (one.z + .pi).asShortestTurn)
            return other.dot(other) < one.dot(one) - 1e-9 ? other : one
        }
        set {
            axes = [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
            turn(by: newValue.x, about: [1, 0, 0])
            turn(by: newValue.y, about: [0, 1, 0])
            turn(by: newValue.z, about: [0, 0, 1])
        }
    }

    mutating func turn(by angle: CGFloat, about axis: Vector) {
        axes = axes.map { vector in
            let along = axis * axis.dot(vector)
            return along + (vector - along) * cos(angle) + axis.cross(vector) * sin(angle)
        }
    }

    /// The shortest turn that takes these axes to those of `other`.
    func turn(to other: TransformParts) -> (angle: CGFloat, axis: Vector) {
        let sine = zip(axes, other.axes).reduce(Vector.zero) { $0 + $1.0.cross($1.1) / 2 }
        let cosine = (zip(axes, other.axes).reduce(0) { $0 + $1.0.dot($1.1) } - 1) / 2
        let angle = atan2(sine.length, cosine)
        if sine.length > 1e-12, let axis = sine.direction { return (angle, axis) }
        // Under a half turn, any vector and its image add up to one along the axis.
        let sums = zip(axes, other.axes).map(+)
        return (angle, sums.max { $0.length < $1.length }?.direction ?? [0, 0, 1])
    }
}

extension SIMD3<CGFloat> {
    fileprivate func dot(_ other: Self) -> CGFloat { (self * other).sum() }

    fileprivate func cross(_ other: Self) -> Self {
        Self(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x)
    }

    fileprivate var length: CGFloat { dot(self).squareRoot() }
    fileprivate var direction: Self? { length > 1e-150 ? self / length : nil }
}
