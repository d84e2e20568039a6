import FingertipGeometry
import FingertipRaster

/// A layer as the last frame showed it.
struct ShownState {
    /// All that the layer and its sublayers may cover, in the superlayer's coordinates, so that moving a layer
    /// leaves the extents of those in it alone. It comes first since a frame reads it of every sibling.
    var extent = CGRect.null
    var style = LayerStyle()
    var placement = CGAffineTransform.identity
    /// Set in place of `placement` for a layer with perspective.
    var projection: Projection?
    /// How far to the front it is among its siblings.
    var depth: CGFloat = 0
    /// What the layer does to its sublayers, in its own coordinates.
    var lens: CATransform3D?
    var picture: Picture?
    var roundsPicture = false
    /// Back to front, if they are not simply the layer's own in their order.
    var sublayers: [CALayer]?
    var hasSublayers = false
    var mask: CALayer?
    var shadow: Shadow?
    var flattening: Flattening?
    var transition: Transition? {
        get { transitions.first }
        set { transitions = newValue.map { [$0] } ?? [] }
    }
    /// What each channel is multiplied by, in an instance of a replicator.
    var tint = Pixel.white
    var scale: CGFloat?
    /// Goes up when the contents or the sublayers change.
    var insidesRevision = 0
    /// None or one. An optional would make every layer larger.
    private var transitions: [Transition] = []
}

// On the layer, since a method of the state would be given a copy of all of it.
extension CALayer {
    /// From the layer's coordinates to pixels, given the same of its superlayer.
    ///
    /// A layer that clips moves and scrolls by whole pixels. All that is in it then moves as one, so its text and its
    /// shapes do not shimmer against each other, and its pixels can be kept.
    final func shownTransform(in outer: CGAffineTransform) -> CGAffineTransform {
        var transform = shown.placement.concatenating(outer)
        guard keepsToPixels(under: transform) else { return transform }
        // Moving a side that is no whole number of pixels long would open a seam at its far end.
        let box = shown.style.bounds.applying(transform)
        if abs(box.width.distanceToWholePixel) < 1e-6 { transform.tx += box.minX.distanceToWholePixel }
        if abs(box.height.distanceToWholePixel) < 1e-6 { transform.ty += box.minY.distanceToWholePixel }
        return transform
    }

    /// The transform that sublayers are placed by, given the layer's own.
    final func shownSublayersTransform(from own: CGAffineTransform) -> CGAffineTransform {
        guard keepsToPixels(under: own) else { return own }
        var transform = own
        transform.tx -= (shown.style.bounds.minX * own.a).distanceToWholePixel
        transform.ty -= (shown.style.bounds.minY * own.d).distanceToWholePixel
        return transform
    }

    /// The layers from the outermost to this one, each with the transforms to pixels of itself and of its sublayers.
    final func shownPath(through toPixels: CGAffineTransform)
        -> [(layer: CALayer, own: CGAffineTransform, inner: CGAffineTransform)]
    {
        var inner = toPixels
        return sequence(first: self, next: \.superlayer).reversed().map { layer in
            let own = layer.shownTransform(in: inner)
            inner = layer.shownSublayersTransform(from: own)
            return (layer, own, inner)
        }
    }

    private func keepsToPixels(under transform: CGAffineTransform) -> Bool {
        shown.style.masksToBounds && shown.projection == nil && transform.isUpright && transform.a == shown.scale
            && transform.d == shown.scale
    }
}

extension CGFloat {
    fileprivate var distanceToWholePixel: CGFloat { (self + PixelBox.roundingShift).rounded(.down) - self }
}
