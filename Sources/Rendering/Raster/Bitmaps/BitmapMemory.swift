import CFingertipPixman
import Glibc

/// Pixels in a layout of the app's choice, which are copied to and from a bitmap of the same size.
package final class BitmapMemory {
    /// The bytes of a pixel, in the order of their addresses. An x is not used.
    package enum Layout {
        case rgba, rgbx, argb, xrgb, bgra, bgrx, abgr, xbgr
        case alpha, gray

        package var bytesPerPixel: Int { self == .alpha || self == .gray ? 1 : 4 }
        package var isOpaque: Bool { [.rgbx, .xrgb, .bgrx, .xbgr, .gray].contains(self) }

        /// Pixman names the bits of a word, from the highest. It has no plain format for grey.
        fileprivate var pixmanFormat: pixman_format_code_t? {
            switch self {
            case .rgba: PIXMAN_a8b8g8r8
            case .rgbx: PIXMAN_x8b8g8r8
            case .argb: PIXMAN_b8g8r8a8
            case .xrgb: PIXMAN_b8g8r8x8
            case .bgra: PIXMAN_a8r8g8b8
            case .bgrx: PIXMAN_x8r8g8b8
            case .abgr: PIXMAN_r8g8b8a8
            case .xbgr: PIXMAN_r8g8b8x8
            case .alpha, .gray: nil
            }
        }
    }

    package let data: UnsafeMutableRawPointer
    package let bytesPerRow: Int
    package let layout: Layout

    private let isOwned: Bool
    private let image: OpaquePointer?

    /// Uses `data`, which must outlive it, or for nil zeroed memory of its own. It is nil if the rows do not hold
    /// their pixels, or if those are four bytes long and not aligned to that.
    package init?(_ data: UnsafeMutableRawPointer?, bounds: PixelBox, bytesPerRow: Int, layout: Layout) {
        let size = layout.bytesPerPixel
        guard !bounds.isEmpty, Bitmap.canHold(bounds), bytesPerRow >= bounds.width * size,
            bytesPerRow <= Int(Int32.max) / bounds.height, bytesPerRow.isMultiple(of: size),
            Int(bitPattern: data).isMultiple(of: size), let memory = data ?? calloc(bounds.height, bytesPerRow)
        else { return nil }
        self.data = memory
        self.bytesPerRow = bytesPerRow
        self.layout = layout
        isOwned = data == nil
        image = layout.pixmanFormat.flatMap {
            pixman_image_create_bits(
                $0, Int32(bounds.width), Int32(bounds.height), memory.assumingMemoryBound(to: Pixel.self),
                Int32(bytesPerRow))
        }
    }

    deinit {
        if let image { pixman_image_unref(image) }
        if isOwned { free(data) }
    }

    package func read(_ box: PixelBox, into bitmap: Bitmap) {
        guard case let box = box.intersection(bitmap.bounds), !box.isEmpty else { return }
        bitmap.touched = bitmap.touched.union(box)
        if let image { return Self.copy(box, from: image, to: bitmap.image) }
        forEachByte(in: box, of: bitmap) { byte, pixel in
            pixel = layout == .alpha ? Pixel(byte) << 24 : Pixel(byte) * 0x01_0101
        }
    }

    package func write(_ box: PixelBox, from bitmap: Bitmap) {
        guard case let box = box.intersection(bitmap.bounds), !box.isEmpty else { return }
        if let image { return Self.copy(box, from: bitmap.image, to: image) }
        forEachByte(in: box, of: bitmap) { byte, pixel in
            let red: Pixel = pixel >> 16 & 0xff
            let green: Pixel = pixel >> 8 & 0xff
            let blue: Pixel = pixel & 0xff
            let weighted: Pixel = 77 * red + 150 * green + 29 * blue
            let grey: Pixel = (weighted + 128) >> 8
            byte = UInt8(layout == .alpha ? pixel >> 24 : grey)
        }
    }

    private static func copy(_ box: PixelBox, from source: OpaquePointer, to target: OpaquePointer) {
        let x = Int32(box.minX)
        let y = Int32(box.minY)
        pixman_image_composite32(
            PIXMAN_OP_SRC, source, nil, target, x, y, 0, 0, x, y, Int32(box.width), Int32(box.height))
    }

    private func forEachByte(in box: PixelBox, of bitmap: Bitmap, _ body: (inout UInt8, inout Pixel) -> Void) {
        for y in box.minY..<box.maxY {
            let bytes = (data + y * bytesPerRow).assumingMemoryBound(to: UInt8.self)
            let pixels = bitmap.raster.address(x: 0, y: y)
            for x in box.minX..<box.maxX { body(&bytes[x], &pixels[x]) }
        }
    }
}
