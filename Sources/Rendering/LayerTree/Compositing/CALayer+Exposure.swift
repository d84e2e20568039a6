import PixmanRaster
import PlaneGeometry

extension CALayer {
    /// From the layer's coordinates to pixels, if whatever it drew in `box` would reach the screen as it is: neither
    /// covered, nor cut off, nor faded. It goes by the last frame, and errs towards nil.
    func transform(ifExposedIn box: PixelBox, under root: CALayer, through toPixels: CGAffineTransform)
        -> CGAffineTransform?
    {
        let path = Array(sequence(first: self, next: \.superlayer).reversed())
        guard path.first === root else { return nil }
        var own = toPixels
        var outer = toPixels
        for (index, layer) in path.enumerated() {
            own = layer.shownTransform(in: outer)
            outer = layer.shownSublayersTransform(from: own)
            guard layer.showsInsidesPlainly, outer.isInvertible else { return nil }
            if layer === self || layer.shown.style.masksToBounds {
                guard Silhouette(of: layer.shown.style, through: own).solidBox.contains(box) else { return nil }
            }
            let next = layer === self ? nil : path[index + 1]
            let area = box.grown(by: 1).rect.applying(outer.inverted())
            guard layer.paintedSublayers.last(where: { $0 === next || $0.shown.extent.intersects(area) }) === next
            else { return nil }
        }
        return own
    }

    private var showsInsidesPlainly: Bool {
        !shown.style.isHidden && shown.style.opacity >= 1 && !(shown.style.borderWidth > 0) && shown.mask == nil
            && shown.flattening == nil && !shown.roundsPicture
    }
}
