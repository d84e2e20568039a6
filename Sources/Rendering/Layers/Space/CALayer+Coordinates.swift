import FingertipCollections
import FingertipGeometry

/// What a layer does to all its sublayers at once.
struct Lens {
    var transform = CATransform3DIdentity

    var isActive: Bool { !CATransform3DIsIdentity(transform) }
}

extension CALayer {
    /// The map from another layer's coordinates to ours.
    package func projection(from layer: CALayer?) -> Projection {
        // Stopping at `layer`, if it is an ancestor, is quicker and keeps whole numbers whole.
        let (outward, isInLayer) = projection(outTo: layer)
        guard !isInLayer, let layer else { return outward.inverted() }
        return layer.projection(outTo: nil).outward.concatenating(outward.inverted())
    }

    /// Converts a touch's place from the superlayer's coordinates, or returns nil if it cannot fall on the layer.
    package func convertFromSuperlayer(_ point: CGPoint) -> CGPoint? {
        guard !isBehindLens, style.transform.isAffine, !isTouchedWhereShown else { return unproject(point) }
        let placement = style.placement
        if placement.isTranslation { return CGPoint(x: point.x - placement.tx, y: point.y - placement.ty) }
        return placement.isInvertible ? point.applying(placement.inverted()) : nil
    }

    /// The size and position that give the layer this frame under its present transform, if any do.
    package func geometry(forFrame frame: CGRect) -> (size: CGSize, position: CGPoint)? {
        // Too large an inset gives this, and the layer should then vanish.
        if frame == .null { return (.zero, position) }
        guard frame.isFinite else { return nil }
        let transform = style.transform.affine
        let upright = frame.standardized.size.applying(transform.inverted())
        let size = CGSize(width: abs(upright.width), height: abs(upright.height))
        let anchor = CGPoint(x: (anchorPoint.x - 0.5) * size.width, y: (anchorPoint.y - 0.5) * size.height)
        let moved = anchor.applying(transform) - CGPoint(x: transform.tx, y: transform.ty) * 2
        return (size, frame.middle + moved)
    }

    func frontmostLayer(at point: CGPoint) -> CALayer? {
        guard !style.isInvisible, let own = convertFromSuperlayer(point) else { return nil }
        guard !masksToBounds || contains(own) else { return nil }
        let sublayers = presentedLayer?.children.read().map { $0.presentationCopy() } ?? children.read()
        for sublayer in sublayers.sorted(by: { $0.zPosition < $1.zPosition }).reversed() {
            if let hit = sublayer.hitTest(own) { return hit }
        }
        return contains(own) ? self : nil
    }

    /// How a layer with this style lies in its superlayer.
    func pose(of style: LayerStyle, through lens: CATransform3D?) -> (
        projection: Projection, depth: CGFloat, isSeen: Bool
    ) {
        let own = style.placementInSpace
        let space = lens.map { CATransform3DConcat(own, $0) } ?? own
        let projection = space.projection
        let isTurnedAway = (projection.determinant < 0) != style.transform.isMirror
        let depth = style.bounds.midX * space.m13 + style.bounds.midY * space.m23 + space.m43
        return (projection, depth.isNaN ? 0 : depth, projection.isInvertible && (style.isDoubleSided || !isTurnedAway))
    }

    @inline(never) private func unproject(_ point: CGPoint) -> CGPoint? {
        let pose = pose(of: isTouchedWhereShown ? presentedStyle() : style, through: superlayerLens)
        guard pose.isSeen, case let back = pose.projection.inverted(), back.divisor(at: point) > 0 else { return nil }
        return point.applying(back)
    }

    private var superlayerLens: CATransform3D? {
        guard isBehindLens, let superlayer else { return nil }
        return superlayer.lens.transform.about(superlayer.style.anchor)
    }

    func projection(to layer: CALayer?) -> Projection {
        layer?.projection(from: self) ?? projection(outTo: nil).outward
    }

    private func projection(outTo ancestor: CALayer?) -> (outward: Projection, isReached: Bool) {
        var outward = Projection.identity
        var next: CALayer? = self
        while let current = next, current !== ancestor {
            outward =
                current.isBehindLens || !current.style.transform.isAffine
                ? outward.concatenating(current.pose(of: current.style, through: current.superlayerLens).projection)
                : outward.concatenating(current.style.placement)
            next = current.superlayer
        }
        return (outward, next != nil)
    }
}
