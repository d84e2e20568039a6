import FingertipGeometry
import FingertipGraphics
import FingertipRaster

/// Pixels and their place in a layer.
struct Picture: Equatable {
    enum Source {
        case bitmap(Bitmap)
        /// It keeps smaller versions of itself.
        case image(CGImage)
        case tiles(TiledStore)
    }

    let source: Source
    /// From pixels to the layer's coordinates.
    let placement: CGAffineTransform
    /// Whether its pixels show as squares when it is enlarged.
    let isBlocky: Bool

    init?(_ source: Source, placement: CGAffineTransform, isBlocky: Bool = false) {
        guard placement.isInvertible else { return nil }
        self.source = source
        self.placement = placement
        self.isBlocky = isBlocky
    }

    var pixels: PixelBox {
        switch source {
        case .bitmap(let bitmap): bitmap.bounds
        case .image(let image): image.bounds
        case .tiles(let store): store.bounds
        }
    }

    var rect: CGRect { pixels.rect.applying(placement) }

    /// What is not known to be clear, and the neighbours that filtering mixes it into.
    var inkedRect: CGRect {
        guard case .bitmap(let bitmap) = source, !bitmap.isOpaque else { return rect }
        return bitmap.touched.isEmpty ? .null : bitmap.touched.grown(by: 1).rect.applying(placement)
    }

    /// Whether they are the same pixels in the same place, whatever has been drawn into them since.
    static func == (a: Self, b: Self) -> Bool {
        a.owner === b.owner && a.placement == b.placement && a.isBlocky == b.isBlocky
    }

    private var owner: AnyObject {
        switch source {
        case .bitmap(let bitmap): bitmap
        case .image(let image): image
        case .tiles(let store): store
        }
    }
}

extension CALayer {
    func contentsPicture(in bounds: CGRect) -> Picture? {
        let placed = presented(contentsSource.placed)
        if let image = placed.image?.image {
            if let slicing = contentsSource.slicing {
                return slicing.picture(of: image, placed, in: bounds, scale: contentsScale)
            }
            let pixels = image.bounds.rect
            let size = CGSize(width: pixels.width / contentsScale, height: pixels.height / contentsScale)
            let placement = CGAffineTransform(mapping: pixels, onto: placed.gravity.rect(for: size, in: bounds))
            return Picture(.image(image), placement: placement, isBlocky: placed.isBlocky)
        }
        return contentsSource.drawing.flatMap { picture(of: $0, in: bounds) }
    }

    func picture(of drawing: Drawing, in bounds: CGRect) -> Picture? {
        let stretch = drawingFollowsBounds ? CGAffineTransform(mapping: drawing.rect, onto: bounds) : .identity
        let placement = drawing.transform.inverted().concatenating(stretch)
        return switch drawing.store {
        case .whole(let store):
            Picture(.bitmap(store.bitmap), placement: placement, isBlocky: contentsSource.placed.isBlocky)
        case .tiled(let store): Picture(.tiles(store), placement: placement)
        }
    }
}
