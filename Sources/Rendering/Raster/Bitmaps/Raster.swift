import CFingertipPixelKernels
import CFingertipShapeSpans
import FingertipPosix

/// Tightly packed pixels that something else owns, and what can be done to a box of them.
///
/// It is a value, so threads can each work on other rows of the same pixels through a copy of their own.
struct Raster {
    /// The quickest that this processor can run. The benchmark also asks for those that Arm has.
    static let kernels = (isPortable ? kernels_portable() : kernels_avx512() ?? kernels_avx2() ?? kernels_portable())
        .pointee
    static let fillSpans = isPortable ? spans_portable() : spans_avx2() ?? spans_portable()
    private static let isPortable = Program.variable("FINGERTIP_KERNELS") == "portable"

    let first: UnsafeMutablePointer<Pixel>
    let bounds: PixelBox
    /// Whether the alpha channel is ignored.
    let isOpaque: Bool
    /// Every pixel outside this box is still zero. Leaving those alone spares the kernel from ever providing them.
    var touched: PixelBox

    /// What is not known to be clear.
    var inked: PixelBox { isOpaque ? bounds : touched }

    var kernelImage: kernel_image {
        kernel_image(
            pixels: first, width: Int32(bounds.width), height: Int32(bounds.height), forced_bits: isOpaque ? .black : 0)
    }

    func address(x: Int, y: Int) -> UnsafeMutablePointer<Pixel> {
        first + ((y - bounds.minY) * bounds.width + (x - bounds.minX))
    }

    /// The same pixels at other coordinates.
    func offset(dx: Int, dy: Int) -> Raster {
        Raster(
            first: first, bounds: bounds.offset(dx: dx, dy: dy), isOpaque: isOpaque,
            touched: touched.offset(dx: dx, dy: dy))
    }

    /// Asks for the memory of a box that is too narrow for the processor to see what comes next.
    func prefetch(_ box: PixelBox) {
        // A glyph or an icon lies in one piece, and is likely to be in the cache.
        guard bounds.width > 64, case let box = box.intersection(touched), !box.isEmpty, box.width < 1024 else {
            return
        }
        kernel_prefetch_rows(address(x: box.minX, y: box.minY), bounds.width, box.width, box.height)
    }

    /// Writes to the untouched pages of a box that is about to be blended. A page that is read first faults twice.
    func claimPages(of box: PixelBox) {
        let pixelsPerPage = 1024
        guard !isOpaque, bounds.width >= pixelsPerPage / 4 else { return }
        box.intersection(bounds).forEachPart(outside: touched) { part in
            for y in part.minY..<part.maxY {
                for x in stride(from: part.minX, to: part.maxX, by: pixelsPerPage) { address(x: x, y: y).pointee = 0 }
                address(x: part.maxX - 1, y: y).pointee = 0
            }
        }
    }

    /// Replaces the pixels of `box`.
    mutating func set(_ box: PixelBox, to pixel: Pixel) {
        let isBlank = (isOpaque ? pixel << 8 : pixel) == 0
        forEachRow(of: isBlank ? box.intersection(touched) : box) { row, _, _, count in kernel_fill(row, pixel, count) }
    }

    /// Replaces the pixels of `box` with those of `source`, whose alpha channel is copied even if it means nothing.
    mutating func set(_ box: PixelBox, to source: Raster) {
        forEachRow(of: box.intersection(source.bounds)) { row, x, y, count in
            row.update(from: source.address(x: x, y: y), count: count)
        }
    }

    /// Lays a colour over `box`.
    mutating func fill(_ box: PixelBox, with pixel: Pixel) {
        guard !pixel.isOpaque else { return set(box, to: pixel) }
        guard pixel != 0 else { return }
        forEachRow(of: box) { row, _, _, count in Self.kernels.wash(row, pixel, count) }
    }

    /// Lays `source`, with each channel multiplied by that of `tint`, over `box`.
    mutating func draw(_ source: Raster, tint: Pixel, in box: PixelBox) {
        source.prefetch(box)
        if isOpaque, source.isOpaque, tint == .white { return set(box, to: source) }
        let inked = box.intersection(source.inked)
        claimPages(of: inked)
        forEachRow(of: inked) { row, x, y, count in
            Self.kernels.blend(row, source.address(x: x, y: y), source.isOpaque ? .black : 0, tint, count)
        }
    }

    /// Keeps as much of each pixel as the alpha of `weights` says, and takes the rest from `other`.
    mutating func mix(with other: Raster, by weights: Raster) {
        forEachRow(of: other.bounds.intersection(weights.bounds)) { row, x, y, count in
            Self.kernels.mix(row, other.address(x: x, y: y), weights.address(x: x, y: y), count)
        }
    }

    @inline(__always)
    private mutating func forEachRow(
        of box: PixelBox, _ body: (_ row: UnsafeMutablePointer<Pixel>, _ x: Int, _ y: Int, _ count: Int) -> Void
    ) {
        let box = box.intersection(bounds)
        guard !box.isEmpty else { return }
        touched = touched.union(box)
        var row = address(x: box.minX, y: box.minY)
        var y = box.minY
        // A range is many times slower in a debug build.
        while y < box.maxY {
            body(row, box.minX, y, box.width)
            row += bounds.width
            y += 1
        }
    }
}
