import FingertipCollections
import FingertipGeometry

extension CALayer {
    /// What is painted in the layer, back to front.
    var paintedSublayers: [CALayer] { shown.sublayers ?? children.read() }

    /// All that the layer, its sublayers and its shadow may cover, in its own coordinates.
    var coveredRect: CGRect { rectOfParts.union(shown.shadow?.picture?.rect ?? .null) }

    /// Shows this layer with the values that `source` is presented with, seen through its superlayer's `lens`.
    func takePresentedValues(of source: CALayer, lens: CATransform3D?) {
        shown.style = source.presentedStyle()
        shown.roundsPicture = source.roundsContents && shown.style.cornerRadius > 0 && !shown.style.masksToBounds
        let own = source.presented(source.lens)
        shown.lens = own.isActive ? own.transform.about(shown.style.anchor) : nil
        shown.transition = source.presented(Transition?.none)
        if shown.transition != nil {
            // A layer that hides, or fades, does so within the transition.
            shown.transition?.newOpacity = shown.style.isInvisible ? 0 : shown.style.opacity
            shown.style.isHidden = false
            shown.style.opacity = 1
        }
        place(through: lens)
    }

    /// Works out from the shown style where the layer lies in its superlayer.
    func place(through lens: CATransform3D?) {
        guard lens != nil || !shown.style.transform.isAffine else {
            shown.placement = shown.style.placement
            shown.projection = nil
            shown.depth = shown.style.zPosition.isNaN ? 0 : shown.style.zPosition
            return
        }
        let pose = pose(of: shown.style, through: lens)
        shown.placement = pose.projection.affine ?? .identity
        shown.projection = pose.projection.affine == nil ? pose.projection : nil
        shown.depth = pose.depth
        if !pose.isSeen { shown.style.isHidden = true }
    }

    /// Makes the pictures that depend on all that is in the layer, and measures its extent.
    func finishShowing(scale: CGFloat, source: CALayer? = nil) {
        FrameProfile.current?.enter(.compositing, of: self)
        defer { FrameProfile.current?.leave() }
        let source = source ?? self
        var covered = rectOfParts
        shown.shadow =
            shown.style.masksToBounds
            ? nil
            : Shadow(
                source.presented(source.shadowStyle), of: self, extent: covered, scale: scale, reusing: shown.shadow)
        covered = covered.union(shown.shadow?.picture?.rect ?? .null)

        if shown.projection != nil || shown.transition != nil || shown.style.shouldRasterize {
            let resolution = shown.style.shouldRasterize ? shown.style.rasterizationScale ?? scale : scale
            shown.flattening = Flattening.of(self, extent: covered, scale: resolution, reusing: shown.flattening)
            covered = shown.flattening?.picture?.rect ?? .null
        } else {
            shown.flattening = nil
        }
        if let transition = shown.transition {
            let sheets = transition.sheets(new: shown.flattening?.picture, in: shown.style.bounds)
            covered = transition.slides ? shown.style.bounds : sheets.reduce(.null) { $0.union($1.rect) }
        }
        shown.extent = extent(covering: covered)
    }

    /// From a rectangle in the layer to one in its superlayer that holds what shows of it.
    func extent(covering rect: CGRect) -> CGRect {
        guard !shown.style.isInvisible, shown.placement.isInvertible else { return .null }
        let seen = shown.style.masksToBounds && shown.flattening == nil ? shown.style.bounds : rect
        let extent = shown.projection?.bounds(of: seen) ?? seen.applying(shown.placement)
        return extent.isFinite ? extent : .null
    }

    func sublayersByDepth() -> [CALayer]? {
        let sublayers = children.read()
        return sublayers.contains { $0.shown.depth != 0 } ? sublayers.sorted { $0.shown.depth < $1.shown.depth } : nil
    }

    private var rectOfParts: CGRect {
        guard !shown.style.masksToBounds else { return shown.style.bounds }
        var covered = shown.style.bounds.union(shown.picture?.rect ?? .null)
        if mayDrawLate {
            // Its drawing, once it has one, is rounded up to whole pixels.
            let bounds = shown.style.bounds.standardized
            let size = CGSize(
                width: (bounds.width * contentsScale).rounded(.up) / contentsScale,
                height: (bounds.height * contentsScale).rounded(.up) / contentsScale)
            covered = covered.union(CGRect(origin: bounds.origin, size: size))
        }
        for sublayer in paintedSublayers { covered = covered.union(sublayer.shown.extent) }
        return covered
    }
}
