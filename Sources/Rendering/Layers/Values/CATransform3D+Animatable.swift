import FingertipGeometry
import Glibc

/// Transforms mix as a stretch and a turn, so that a turning view does not shrink on the way.
extension CATransform3D: Animatable {
    struct Difference {
        fileprivate let from, to: CATransform3D
        /// Set if both lie in the plane, which is far quicker.
        fileprivate let flat: FlatParts?
    }

    init?(boxed: Any) {
        guard let transform: CATransform3D = unboxed(boxed) ?? unboxed(boxed).map(CATransform3DMakeAffineTransform),
            transform.isFinite
        else { return nil }
        self = transform
    }

    func difference(to other: CATransform3D) -> Difference {
        Difference(
            from: self, to: other,
            flat: isAffine && other.isAffine ? FlatParts(affine).difference(to: FlatParts(other.affine)) : nil)
    }

    func adding(_ difference: Difference, times share: CGFloat) -> CATransform3D {
        adding(difference, shares: CGPoint(x: share, y: share))
    }

    func adding(_ difference: Difference, shares: CGPoint) -> CATransform3D {
        if isAffine, let flat = difference.flat {
            return CATransform3DMakeAffineTransform(FlatParts(affine).adding(flat, shares: shares))
        }
        let from = TransformParts(difference.from)
        let to = TransformParts(difference.to)
        let turn = from.turn(to: to)
        var parts = TransformParts(self)
        parts.scale += (to.scale - from.scale) * shares.x
        parts.shear += (to.shear - from.shear) * shares.x
        parts.translation += (to.translation - from.translation) * SIMD3(shares.x, shares.y, shares.x)
        parts.perspective += (to.perspective - from.perspective) * shares.x
        parts.turn(by: turn.angle * shares.x, about: turn.axis)
        return parts.transform
    }

    func plus(_ other: CATransform3D, times factor: CGFloat) -> CATransform3D {
        CATransform3DConcat(factor == 1 ? other : CATransform3DIdentity.mixed(with: other, share: factor), self)
    }

    static func component(named name: String) -> PartialKeyPath<CATransform3D>? {
        let components: [String: PartialKeyPath<CATransform3D>] = [
            "rotation": \.parts.angles.z, "rotation.x": \.parts.angles.x, "rotation.y": \.parts.angles.y,
            "rotation.z": \.parts.angles.z,
            "scale": \.meanScale, "scale.xy": \.meanScale, "scale.x": \.parts.scale.x, "scale.y": \.parts.scale.y,
            "scale.z": \.parts.scale.z,
            "translation": \.shift, "translation.x": \.parts.translation.x, "translation.y": \.parts.translation.y,
            "translation.z": \.parts.translation.z,
        ]
        return components[name]
    }

    private var parts: TransformParts {
        get { TransformParts(self) }
        set { self = newValue.transform }
    }

    /// It leaves z alone, so that a transform of the plane stays one.
    private var meanScale: CGFloat {
        get { (parts.scale.x + parts.scale.y) / 2 }
        set { parts.scale = SIMD3(newValue, newValue, parts.scale.z) }
    }

    private var shift: CGSize {
        get { CGSize(width: parts.translation.x, height: parts.translation.y) }
        set { parts.translation = SIMD3(newValue.width, newValue.height, parts.translation.z) }
    }
}

/// A transform of the plane, taken apart.
private struct FlatParts {
    var angle: CGFloat
    var scale: CGPoint
    var shear: CGFloat
    var translation: CGPoint

    func difference(to other: FlatParts) -> FlatParts {
        // An exact half turn goes clockwise.
        let nudge = 1e-9
        return FlatParts(
            angle: (other.angle - angle + nudge).asShortestTurn - nudge, scale: other.scale - scale,
            shear: other.shear - shear, translation: other.translation - translation)
    }

    func adding(_ difference: FlatParts, shares: CGPoint) -> CGAffineTransform {
        let scale = scale + difference.scale * shares.x
        let translation = translation.adding(difference.translation, shares: shares)
        let stretch = CGAffineTransform(
            a: scale.x, b: 0, c: shear + difference.shear * shares.x, d: scale.y, tx: 0, ty: 0)
        return stretch.concatenating(
            CGAffineTransform(translationX: translation.x, y: translation.y).rotated(
                by: angle + difference.angle * shares.x))
    }
}

extension FlatParts {
    init(_ transform: CGAffineTransform) {
        let isMirror = transform.isUpright && transform.determinant < 0
        let angle = isMirror ? 0 : atan2(transform.b, transform.a)
        let stretch = transform.concatenating(CGAffineTransform(rotationAngle: -angle))
        self.init(
            angle: angle, scale: CGPoint(x: stretch.a, y: stretch.d), shear: stretch.c,
            translation: CGPoint(x: transform.tx, y: transform.ty))
    }
}
