import FingertipGeometry
import FingertipGraphics
import FingertipRaster

/// The pixels that a layer has drawn, kept so that moving it draws nothing.
@MainActor
final class BackingStore {
    let bitmap: Bitmap
    /// From the layer's coordinates to pixels.
    let transform: CGAffineTransform
    private var invalid: Region?
    /// Also out of date. A stroke's boxes overlap, and joining them here costs far less than adding each to a region.
    private var latest = PixelBox.empty

    /// Has `layer` draw all of `bounds`, and returns nil if there is nothing to keep.
    init?(
        drawing layer: CALayer, through transform: CGAffineTransform, in bounds: PixelBox, over old: BackingStore? = nil
    ) {
        let kept = old?.transform == transform && old?.bitmap.bounds == bounds ? old?.bitmap : nil
        if layer.clearsBeforeDrawing { kept?.clear() }
        let context = CGContext(bounds: bounds, transform: transform, bitmap: kept)
        layer.drawContents(in: context)
        // A blank canvas gets its pixels now, or its first stroke would have to show all of it anew. They take no
        // memory until they are written.
        guard let bitmap = context.bitmap ?? (layer.clearsBeforeDrawing ? nil : Bitmap(bounds: bounds)) else {
            return nil
        }
        if layer.clearsBeforeDrawing, bitmap.touched.isEmpty { return nil }
        self.bitmap = bitmap
        self.transform = transform
    }

    func invalidate(_ rect: CGRect) {
        let box = PixelBox(enclosing: rect.applying(transform)).intersection(bitmap.bounds)
        let joined = latest.union(box)
        if joined.area <= latest.area + box.area {
            latest = joined
        } else {
            addLatest()
            latest = box
        }
    }

    /// Has `layer` draw the parts that are out of date, and returns them.
    @discardableResult
    func repair(drawing layer: CALayer) -> Region? {
        addLatest()
        latest = .empty
        guard let region = invalid.take() else { return nil }
        if layer.clearsBeforeDrawing { region.forEachBox(in: bitmap.bounds) { bitmap.set($0, to: 0) } }
        layer.drawContents(in: CGContext(bounds: bitmap.bounds, transform: transform, bitmap: bitmap, region: region))
        return region
    }

    private func addLatest() {
        guard !latest.isEmpty else { return }
        if invalid == nil { invalid = Region(bounds: bitmap.bounds) }
        invalid?.add(latest)
    }
}
