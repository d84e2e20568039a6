import CFingertipPixelKernels
import FingertipGeometry

/// A short line with round ends, such as a brush leaves from one sample to the next.
///
/// It is so small that trying every pixel around it is quicker than finding where each row meets it, as `RoundedBox` does.
package struct SmallCapsule {
    /// In pixels. Of a thinner line, a pixel's cover does not follow from its distance alone.
    private static let widths: ClosedRange<CGFloat> = 4...48
    private static let longest: CGFloat = 16

    /// Every pixel that it may touch.
    package let pixelBox: PixelBox
    /// From the corner of `pixelBox`, so that a pixel gets the same value whichever box it is painted in.
    fileprivate let shape: kernel_capsule

    /// It is nil for a line of another size, or under a transform that does more than move and scale evenly.
    package init?(from start: CGPoint, to end: CGPoint, width: CGFloat, through transform: CGAffineTransform) {
        guard transform.b == 0, transform.c == 0, abs(transform.a) == abs(transform.d) else { return nil }
        let width = width * abs(transform.a)
        let start = start.applying(transform)
        let end = end.applying(transform)
        let step = end - start
        guard Self.widths.contains(width), abs(step.x) <= Self.longest, abs(step.y) <= Self.longest else { return nil }
        let ends = CGRect(minX: start.x, minY: start.y, maxX: end.x, maxY: end.y)
        pixelBox = PixelBox(enclosing: ends.insetBy(dx: -width / 2, dy: -width / 2))
        let origin = start - pixelBox.rect.origin
        shape = kernel_capsule(
            x: Float(origin.x), y: Float(origin.y), dx: Float(step.x), dy: Float(step.y), radius: Float(width / 2))
    }
}

extension Bitmap {
    /// Replaces the pixels of `box` that are in `capsule`, and in part those on its edge.
    package func set(_ capsule: SmallCapsule, to pixel: Pixel, in box: PixelBox) {
        let box = box.intersection(capsule.pixelBox).intersection(bounds)
        guard !box.isEmpty else { return }
        touched = touched.union(box)
        pages.provide(rowsOf: box, in: raster)
        raster.prefetch(box)
        let part = kernel_box(
            x: Int32(box.minX - capsule.pixelBox.minX), y: Int32(box.minY - capsule.pixelBox.minY),
            width: Int32(box.width), height: Int32(box.height))
        Raster.kernels.dab(raster.address(x: box.minX, y: box.minY), bounds.width, part, capsule.shape, pixel)
    }
}
