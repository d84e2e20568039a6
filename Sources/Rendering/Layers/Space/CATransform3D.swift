// swift-format-ignore-file: AlwaysUseLowerCamelCase

import FingertipGeometry
import Glibc

/// A map of space: the row vector (x, y, z, 1) is multiplied by this matrix. A small negative `m34` gives perspective.
public struct CATransform3D: Hashable, Sendable {
    /// The entries, by row and column.
    public var m11, m12, m13, m14, m21, m22, m23, m24, m31, m32, m33, m34, m41, m42, m43, m44: CGFloat

    /// Makes a matrix from its entries.
    public init(
        m11: CGFloat, m12: CGFloat, m13: CGFloat, m14: CGFloat, m21: CGFloat, m22: CGFloat, m23: CGFloat, m24: CGFloat,
        m31: CGFloat, m32: CGFloat, m33: CGFloat, m34: CGFloat, m41: CGFloat, m42: CGFloat, m43: CGFloat, m44: CGFloat
    ) {
        self.m11 = m11
        self.m12 = m12
        self.m13 = m13
        self.m14 = m14
        self.m21 = m21
        self.m22 = m22
        self.m23 = m23
        self.m24 = m24
        self.m31 = m31
        self.m32 = m32
        self.m33 = m33
        self.m34 = m34
        self.m41 = m41
        self.m42 = m42
        self.m43 = m43
        self.m44 = m44
    }

    /// Makes a matrix of zeros.
    public init() { self.init(rows: .zero, .zero, .zero, .zero) }

    init(rows x: SIMD4<CGFloat>, _ y: SIMD4<CGFloat>, _ z: SIMD4<CGFloat>, _ w: SIMD4<CGFloat>) {
        self.init(
            m11: x.x, m12: x.y, m13: x.z, m14: x.w, m21: y.x, m22: y.y, m23: y.z, m24: y.w, m31: z.x, m32: z.y,
            m33: z.z, m34: z.w, m41: w.x, m42: w.y, m43: w.z, m44: w.w)
    }

    var rows: [SIMD4<CGFloat>] {
        [SIMD4(m11, m12, m13, m14), SIMD4(m21, m22, m23, m24), SIMD4(m31, m32, m33, m34), SIMD4(m41, m42, m43, m44)]
    }

    package var isFinite: Bool { affine.isFinite && (isAffine || rows.allSatisfy { ($0 * 0).sum() == 0 }) }
    @inline(__always) var affine: CGAffineTransform {
        CGAffineTransform(a: m11, b: m12, c: m21, d: m22, tx: m41, ty: m42)
    }

    @inline(__always) var isAffine: Bool {
        m13 == 0 && m14 == 0 && m23 == 0 && m24 == 0 && m31 == 0 && m32 == 0 && m33 == 1 && m34 == 0 && m43 == 0
            && m44 == 1
    }

    /// What it does to the plane z = 0, seen from the front.
    var projection: Projection { Projection(affine, p: m14, q: m24, w: m44) }

    /// Whether it turns space inside out, as a mirror does.
    var isMirror: Bool {
        m11 * (m22 * m33 - m23 * m32) - m12 * (m21 * m33 - m23 * m31) + m13 * (m21 * m32 - m22 * m31) < 0
    }

    /// The same map, acting about `center` instead of the origin.
    func about(_ center: CGPoint) -> CATransform3D {
        CATransform3DConcat(
            CATransform3DTranslate(self, -center.x, -center.y, 0), CATransform3DMakeTranslation(center.x, center.y, 0))
    }
}

/// The transform that changes nothing.
public let CATransform3DIdentity = CATransform3DMakeAffineTransform(.identity)

/// Returns whether a transform changes nothing.
public func CATransform3DIsIdentity(_ t: CATransform3D) -> Bool { t.isAffine && t.affine.isIdentity }

/// Returns whether two transforms are exactly the same.
public func CATransform3DEqualToTransform(_ a: CATransform3D, _ b: CATransform3D) -> Bool { a == b }

/// Returns whether a transform does no more than one of the plane can.
public func CATransform3DIsAffine(_ t: CATransform3D) -> Bool { t.isAffine }

/// Returns the entries that a transform of the plane has.
public func CATransform3DGetAffineTransform(_ t: CATransform3D) -> CGAffineTransform { t.affine }

/// Returns a transform of the plane as one of space.
public func CATransform3DMakeAffineTransform(_ m: CGAffineTransform) -> CATransform3D {
    CATransform3D(
        m11: m.a, m12: m.b, m13: 0, m14: 0, m21: m.c, m22: m.d, m23: 0, m24: 0, m31: 0, m32: 0, m33: 1, m34: 0,
        m41: m.tx,
        m42: m.ty, m43: 0, m44: 1)
}

/// Returns a translation.
public func CATransform3DMakeTranslation(_ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
    CATransform3D(rows: [1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [tx, ty, tz, 1])
}

/// Returns a scaling.
public func CATransform3DMakeScale(_ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
    CATransform3D(rows: [sx, 0, 0, 0], [0, sy, 0, 0], [0, 0, sz, 0], [0, 0, 0, 1])
}

/// Returns a rotation, in radians, about an axis. An axis of no length gives no rotation.
public func CATransform3DMakeRotation(_ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
    let length = hypot(hypot(x, y), z)
    guard length != 0 else { return CATransform3DIdentity }
    let axis = SIMD4(x, y, z, 0) / length
    let turn = axis * sin(angle)
    // What lies along the axis stays, and the rest turns. Written so, a turn about z is affine to the bit.
    func row(_ unit: SIMD4<CGFloat>, along: CGFloat, across: SIMD4<CGFloat>) -> SIMD4<CGFloat> {
        axis * along + (unit - axis * along) * cos(angle) + across
    }
    return CATransform3D(
        rows: row([1, 0, 0, 0], along: axis.x, across: [0, turn.z, -turn.y, 0]),
        row([0, 1, 0, 0], along: axis.y, across: [-turn.z, 0, turn.x, 0]),
        row([0, 0, 1, 0], along: axis.z, across: [turn.y, -turn.x, 0, 0]), [0, 0, 0, 1])
}

/// Returns a translation followed by `t`.
public func CATransform3DTranslate(_ t: CATransform3D, _ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeTranslation(tx, ty, tz), t)
}

/// Returns a scaling followed by `t`.
public func CATransform3DScale(_ t: CATransform3D, _ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeScale(sx, sy, sz), t)
}

/// Returns a rotation followed by `t`.
public func CATransform3DRotate(_ t: CATransform3D, _ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat)
    -> CATransform3D
{
    CATransform3DConcat(CATransform3DMakeRotation(angle, x, y, z), t)
}

/// Returns `a` followed by `b`.
public func CATransform3DConcat(_ a: CATransform3D, _ b: CATransform3D) -> CATransform3D {
    func mapped(_ x: CGFloat, _ y: CGFloat, _ z: CGFloat, _ w: CGFloat) -> SIMD4<CGFloat> {
        let first: CGFloat = x * b.m11 + y * b.m21 + z * b.m31 + w * b.m41
        let second: CGFloat = x * b.m12 + y * b.m22 + z * b.m32 + w * b.m42
        let third: CGFloat = x * b.m13 + y * b.m23 + z * b.m33 + w * b.m43
        let fourth: CGFloat = x * b.m14 + y * b.m24 + z * b.m34 + w * b.m44
        return SIMD4(first, second, third, fourth)
    }
    return CATransform3D(
        rows: mapped(a.m11, a.m12, a.m13, a.m14), mapped(a.m21, a.m22, a.m23, a.m24),
        mapped(a.m31, a.m32, a.m33, a.m34),
        mapped(a.m41, a.m42, a.m43, a.m44))
}

/// Returns the transform that undoes `t`, or `t` if there is none.
public func CATransform3DInvert(_ t: CATransform3D) -> CATransform3D {
    var left = t.rows
    var right = CATransform3DIdentity.rows
    for column in 0..<4 {
        guard let pivot = (column..<4).max(by: { abs(left[$0][column]) < abs(left[$1][column]) }),
            left[pivot][column].isNormal
        else { return t }
        left.swapAt(column, pivot)
        right.swapAt(column, pivot)
        right[column] /= left[column][column]
        left[column] /= left[column][column]
        for row in 0..<4 where row != column {
            right[row] -= right[column] * left[row][column]
            left[row] -= left[column] * left[row][column]
        }
    }
    return CATransform3D(rows: right[0], right[1], right[2], right[3])
}
