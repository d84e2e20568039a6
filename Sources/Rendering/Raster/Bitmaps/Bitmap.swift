import CFingertipPixman
import Glibc
import Synchronization

/// Pixels in memory, addressed by the coordinates of `bounds`, which need not start at zero.
package final class Bitmap {
    /// The longest side; pixman's transforms overflow not far beyond it.
    package static let sideLimit = 16384

    /// The most pixels in a bitmap with memory of its own: 8,192 by 8,192, or 256 MB.
    package static let pixelLimit = 1 << 26

    private static let madeCount = Atomic(0)

    package let bounds: PixelBox
    /// Whether the alpha channel is ignored.
    package let isOpaque: Bool
    /// Goes up with every change to the pixels.
    @exclusivity(unchecked) package private(set) var revision = 0

    /// Unlike an address, it is never used again.
    let serial = madeCount.add(1, ordering: .relaxed).newValue
    let image: OpaquePointer
    @exclusivity(unchecked) var raster: Raster { didSet { revision &+= 1 } }
    /// What is known of the pixels, for as long as `revision` is this.
    var plain: (areas: [PlainArea], revision: Int) = ([], 0)
    var pages = ProvidedPages()
    private let owner: AnyObject?

    /// Makes a blank bitmap, or nil if it would be empty or too large.
    package convenience init?(bounds: PixelBox, isOpaque: Bool = false) {
        guard Self.canHold(bounds) else { return nil }
        self.init(bounds: bounds, isOpaque: isOpaque, zeroedMemory: nil, owner: nil)
    }

    /// The same for a picture that is about to be written whole, and may then be read in any direction.
    convenience init?(pictureWithBounds bounds: PixelBox, isOpaque: Bool) {
        self.init(bounds: bounds, isOpaque: isOpaque)
        // Turned, each of its rows lies in another page, and the processor can keep track of few small ones.
        let hugePage = 2 << 20
        let start = (Int(bitPattern: pixels) + hugePage - 1) / hugePage * hugePage
        let length = (Int(bitPattern: pixels + bounds.area) - start) / hugePage * hugePage
        if length > 0 { madvise(UnsafeMutableRawPointer(bitPattern: start), length, MADV_HUGEPAGE) }
    }

    /// Wraps tightly packed memory that `owner` keeps alive.
    package init?(bounds: PixelBox, isOpaque: Bool, zeroedMemory: UnsafeMutableRawPointer?, owner: AnyObject?) {
        guard !bounds.isEmpty, max(bounds.width, bounds.height) <= Self.sideLimit,
            let image = pixman_image_create_bits(
                isOpaque ? PIXMAN_x8r8g8b8 : PIXMAN_a8r8g8b8, Int32(bounds.width), Int32(bounds.height),
                zeroedMemory?.assumingMemoryBound(to: Pixel.self), Int32(bounds.width * 4))
        else { return nil }
        self.bounds = bounds
        self.isOpaque = isOpaque
        self.image = image
        self.owner = owner
        raster = Raster(first: pixman_image_get_data(image), bounds: bounds, isOpaque: isOpaque, touched: .empty)
    }

    deinit { pixman_image_unref(image) }

    /// Every pixel outside this box is still zero. Whoever writes to the pixels in another way must grow it.
    package var touched: PixelBox {
        get { raster.touched }
        set { raster.touched = newValue }
    }

    var pixels: UnsafeMutablePointer<Pixel> { raster.first }
    var bytes: UnsafeMutablePointer<UInt8> { UnsafeMutableRawPointer(pixels).assumingMemoryBound(to: UInt8.self) }

    /// Whether a bitmap with these bounds is within the limits.
    package static func canHold(_ bounds: PixelBox) -> Bool {
        max(bounds.width, bounds.height) <= sideLimit && bounds.area <= pixelLimit
    }

    /// The pixel at a place; clear outside the bounds.
    package subscript(x: Int, y: Int) -> Pixel {
        guard bounds.contains(PixelBox(minX: x, minY: y, maxX: x + 1, maxY: y + 1)) else { return 0 }
        return raster.address(x: x, y: y).pointee | (isOpaque ? .black : 0)
    }

    /// Sets `touched` by looking at every pixel.
    package func findTouchedPixels() {
        var found = PixelBox.empty
        for y in bounds.minY..<bounds.maxY {
            let row = UnsafeBufferPointer(start: raster.address(x: bounds.minX, y: y), count: bounds.width)
            guard let first = row.firstIndex(where: { $0 != 0 }), let last = row.lastIndex(where: { $0 != 0 }) else {
                continue
            }
            found = found.union(PixelBox(minX: bounds.minX + first, minY: y, maxX: bounds.minX + last + 1, maxY: y + 1))
        }
        touched = found
    }

    package func copy() -> Bitmap? {
        let copy = Bitmap(bounds: bounds, isOpaque: isOpaque)
        copy?.pixels.update(from: pixels, count: bounds.area)
        copy?.touched = touched
        return copy
    }

    package func hasSamePixels(as other: Bitmap) -> Bool {
        guard bounds == other.bounds, isOpaque == other.isOpaque else { return false }
        let significant: Pixel = isOpaque ? 0x00ff_ffff : 0xffff_ffff
        var index = bounds.area - 1
        while index >= 0, (pixels[index] ^ other.pixels[index]) & significant == 0 { index -= 1 }
        return index < 0
    }
}

extension Bitmap {
    /// Makes one a pixel at a time.
    package static func making(_ bounds: PixelBox, isOpaque: Bool = false, pixel: (_ x: Int, _ y: Int) -> Pixel)
        -> Bitmap?
    {
        guard let bitmap = Bitmap(bounds: bounds, isOpaque: isOpaque) else { return nil }
        for index in 0..<bounds.area {
            bitmap.pixels[index] =
                pixel(bounds.minX + index % bounds.width, bounds.minY + index / bounds.width) | (isOpaque ? .black : 0)
        }
        bitmap.touched = bounds
        return bitmap
    }
}
