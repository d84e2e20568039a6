import FingertipGeometry
import FingertipRaster

extension CALayer {
    /// From the layer's coordinates to pixels, if whatever it drew in `box` would reach the screen as it is: neither
    /// covered, nor cut off, nor faded. It goes by the last frame, and errs towards nil.
    func transform(ifExposedIn box: PixelBox, under root: CALayer, through toPixels: CGAffineTransform)
        -> CGAffineTransform?
    {
        let path = shownPath(through: toPixels)
        guard path.first?.layer === root else { return nil }
        for (index, (layer, own, inner)) in path.enumerated() {
            guard layer.showsInsidesPlainly, inner.isInvertible else { return nil }
            if layer === self || layer.shown.style.masksToBounds {
                guard Silhouette(of: layer.shown.style, through: own).solidBox.contains(box) else { return nil }
            }
            let next = layer === self ? nil : path[index + 1].layer
            let area = box.grown(by: 1).rect.applying(inner.inverted())
            guard layer.paintedSublayers.last(where: { $0 === next || $0.shown.extent.intersects(area) }) === next
            else { return nil }
        }
        return path.last?.own
    }

    private var showsInsidesPlainly: Bool {
        !shown.style.isHidden && shown.style.opacity >= 1 && !(shown.style.borderWidth > 0) && shown.mask == nil
            && shown.flattening == nil && !shown.roundsPicture
    }
}
