import CFingertipPixman
import FingertipGeometry

extension Bitmap {
    /// Replaces the pixels of `box`.
    package func set(_ box: PixelBox, to pixel: Pixel) { raster.set(box, to: pixel) }

    /// Makes all of it blank again.
    package func clear() {
        set(bounds, to: 0)
        touched = .empty
    }

    /// Replaces the pixels of `box` with those of `bitmap`, moved by whole pixels.
    package func set(_ box: PixelBox, to bitmap: Bitmap, dx: Int, dy: Int) {
        withExtendedLifetime(bitmap) { raster.set(box, to: bitmap.raster.offset(dx: dx, dy: dy)) }
    }

    /// Lays `bitmap`, moved by whole pixels, over `box`.
    package func draw(_ bitmap: Bitmap, dx: Int = 0, dy: Int = 0, tint: Pixel = .white, in box: PixelBox) {
        let source = bitmap.raster.offset(dx: dx, dy: dy)
        withExtendedLifetime(bitmap) { raster.draw(source, tint: tint, in: box) }
    }

    /// Returns this bitmap's shape in one colour.
    package func silhouette(in pixel: Pixel) -> Bitmap? {
        let result = Bitmap(bounds: bounds)
        result?.composite(PIXMAN_OP_SRC, SolidImage(pixel).source, mask: source, in: bounds)
        return result
    }

    /// Returns a copy of half the width, half the height or both, each pixel the mean of those that it stands for.
    package func halved(width halvesWidth: Bool = true, height halvesHeight: Bool = true) -> Bitmap? {
        let size = PixelBox(
            width: halvesWidth ? (bounds.width + 1) / 2 : bounds.width,
            height: halvesHeight ? (bounds.height + 1) / 2 : bounds.height)
        guard let half = Bitmap(pictureWithBounds: size, isOpaque: isOpaque),
            let shrinking = Resampling(self, through: Projection(.init(mapping: bounds.rect, onto: size.rect)))
        else { return nil }
        shrinking.replacePixels(of: &half.raster)
        return half
    }

    /// A pixman image, and where its first pixel lies in our coordinates.
    fileprivate struct Source {
        let image: OpaquePointer
        var x = 0
        var y = 0
        let owner: AnyObject?
    }

    private var source: Source { Source(image: image, x: bounds.minX, y: bounds.minY, owner: self) }

    private func composite(_ operation: pixman_op_t, _ source: Source?, mask: Source? = nil, in box: PixelBox) {
        let box = box.intersection(bounds)
        guard let source, !box.isEmpty else { return }
        touched = touched.union(box)
        withExtendedLifetime((source, mask)) {
            pixman_image_composite32(
                operation, source.image, mask?.image, image,
                Int32(box.minX - source.x), Int32(box.minY - source.y),
                Int32(box.minX - (mask?.x ?? 0)), Int32(box.minY - (mask?.y ?? 0)),
                Int32(box.minX - bounds.minX), Int32(box.minY - bounds.minY), Int32(box.width), Int32(box.height))
        }
    }
}

/// An endless image of one colour.
private final class SolidImage {
    private let image: OpaquePointer?

    init(_ pixel: Pixel) {
        func channel(_ shift: Pixel) -> UInt16 { UInt16(pixel >> shift & 0xff) * 0x101 }
        var color = pixman_color_t(red: channel(16), green: channel(8), blue: channel(0), alpha: channel(24))
        image = pixman_image_create_solid_fill(&color)
    }

    deinit {
        if let image { pixman_image_unref(image) }
    }

    var source: Bitmap.Source? { image.map { Bitmap.Source(image: $0, owner: self) } }
}
