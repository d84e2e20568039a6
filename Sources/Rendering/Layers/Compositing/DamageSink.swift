import FingertipGeometry
import FingertipGraphics
import FingertipRaster

/// Collects the pixels that a change affects.
@MainActor
struct DamageSink {
    let region: Region
    var transform: CGAffineTransform
    var clip: PixelBox

    func add(_ rect: CGRect) {
        guard !clip.isEmpty, !rect.isNull else { return }
        // Snapping to pixels can move an edge into the next one.
        region.add(PixelBox(enclosing: rect.applying(transform)).grown(by: 1).intersection(clip))
    }

    private func add(_ pixels: Region, of picture: Picture) {
        let toScreen = picture.placement.concatenating(transform)
        if let (dx, dy) = toScreen.nearestPixelOffset { return region.add(pixels, dx: dx, dy: dy, within: clip) }
        // Resampling mixes each pixel with its neighbours.
        for box in pixels { add(box.grown(by: 1).rect.applying(picture.placement)) }
    }

    /// Takes what was `repaired` of a layer's drawing, and returns the sink for its sublayers. That takes nothing if
    /// the whole layer is damaged anyway.
    func entering(_ layer: CALayer, repaired: Region?, isAllDamaged: Bool) -> DamageSink {
        var inner = DamageSink(region: region, transform: layer.shownTransform(in: transform), clip: clip)
        if isAllDamaged || layer.shown.style.isInvisible {
            inner.clip = .empty
        } else if layer.shown.style.masksToBounds {
            inner.clip = clip.intersection(
                PixelBox(enclosing: layer.shown.style.bounds.applying(inner.transform)).grown(by: 1))
        }
        if let repaired, let picture = layer.shown.picture { inner.add(repaired, of: picture) }
        inner.transform = layer.shownSublayersTransform(from: inner.transform)
        return inner
    }
}
