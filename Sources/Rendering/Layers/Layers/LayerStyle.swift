import FingertipGeometry
import FingertipGraphics
import FingertipRaster

/// The values that place and decorate a layer.
struct LayerStyle: Equatable {
    var bounds = CGRect.zero
    var position = CGPoint.zero
    var anchorPoint = CGPoint(x: 0.5, y: 0.5)
    var transform = CATransform3DIdentity
    var zPosition: CGFloat = 0
    var anchorPointZ: CGFloat = 0
    var isHidden = false
    var isDoubleSided = true
    var masksToBounds = false
    var hasContinuousCorners = false
    var shouldRasterize = false
    var rasterizationScale: CGFloat?
    var maskedCorners = CACornerMask.all
    var opacity: CGFloat = 1
    var cornerRadius: CGFloat = 0
    var backgroundColor: CGColor?
    var borderWidth: CGFloat = 0
    var borderColor: CGColor? = .black

    /// The anchor point in the layer's coordinates.
    @inline(__always) var anchor: CGPoint {
        CGPoint(x: bounds.minX + anchorPoint.x * bounds.width, y: bounds.minY + anchorPoint.y * bounds.height)
    }

    /// From the layer's coordinates to its superlayer's, if the transform is affine.
    @inline(__always) var placement: CGAffineTransform {
        var placement = transform.affine.translatedBy(x: -anchor.x, y: -anchor.y)
        placement.tx += position.x
        placement.ty += position.y
        return placement
    }

    /// The same in space, for any transform.
    var placementInSpace: CATransform3D {
        let turned = CATransform3DTranslate(transform, -anchor.x, -anchor.y, -anchorPointZ)
        return CATransform3DConcat(turned, CATransform3DMakeTranslation(position.x, position.y, zPosition))
    }

    var frame: CGRect {
        guard transform.isAffine else { return placementInSpace.projection.bounds(of: bounds) }
        guard transform.affine.isIdentity else { return bounds.applying(placement) }
        // Kept apart so that a frame reads back with exactly the size it was given.
        let anchor = CGPoint(x: anchorPoint.x * bounds.width, y: anchorPoint.y * bounds.height)
        return CGRect(origin: position - anchor, size: bounds.standardized.size)
    }

    /// Without what says where the layer stands and how much of it shows, which leaves what it looks like.
    var look: LayerStyle {
        var look = self
        look.position = .zero
        look.anchorPoint = .zero
        look.transform = CATransform3DIdentity
        look.zPosition = 0
        look.anchorPointZ = 0
        look.opacity = 1
        return look
    }

    var corners: RoundedBox.Corners {
        let square = UInt32(CACornerMask.all.subtracting(maskedCorners).rawValue)
        return RoundedBox.Corners(
            radius: maskedCorners.isEmpty ? 0 : cornerRadius, square: square, areContinuous: hasContinuousCorners)
    }

    @inline(__always) var isInvisible: Bool { isHidden || !(opacity > 0) }
    var visibleBackground: CGColor? { backgroundColor.flatMap { $0.alpha > 0 ? $0 : nil } }
    var visibleBorder: CGColor? { borderWidth > 0 ? borderColor : nil }
}
