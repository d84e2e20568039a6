import FingertipPosix
import Glibc

/// Writes an animated GIF through giflib, which is loaded only for this. Each frame holds only what has changed.
package final class GIFWriter {
    package struct Failure: Error, CustomStringConvertible {
        package let description: String
    }

    private typealias Handle = OpaquePointer?

    private let library: SharedLibrary
    private let draft: File
    private var gif: Handle
    private var isSound = true
    /// What the file shows so far.
    private var written: [Pixel] = []
    private var bounds: PixelBox?

    package init() throws {
        library = try SharedLibrary("libgif.so.7", having: "GifQuantizeBuffer", neededFor: "a video", from: "libgif7")
        draft = try File.scratch()
        gif = library["EGifOpenFileHandle", (@convention(c) (Int32, Handle) -> Handle).self](
            draft.duplicateDescriptor(), nil)
        guard gif != nil else { throw Failure(description: "giflib could not start a video") }
        library["EGifSetGifVersion", (@convention(c) (Handle, Bool) -> Void).self](gif, true)
    }

    deinit { close() }

    /// A frame of another size than the first is cut to that.
    package func add(_ frame: Bitmap, lasting hundredths: Int) {
        if bounds == nil { begin(width: frame.bounds.width, height: frame.bounds.height) }
        let (box, pixels) = changes(in: frame)
        let (colors, indices) = palette(for: pixels)
        let delay = UInt16(clamping: hundredths)
        let keepsFrameBefore: UInt8 = 1 << 2
        check(
            library["EGifPutExtension", (@convention(c) (Handle, Int32, Int32, UnsafePointer<UInt8>) -> Int32).self](
                gif, 0xf9, 4, [keepsFrameBefore, UInt8(delay & 255), UInt8(delay >> 8), 0]))
        let map = library["GifMakeMapObject", (@convention(c) (Int32, UnsafePointer<UInt8>) -> Handle).self](
            256, colors)
        defer { library["GifFreeMapObject", (@convention(c) (Handle) -> Void).self](map) }
        check(
            library[
                "EGifPutImageDesc", (@convention(c) (Handle, Int32, Int32, Int32, Int32, Bool, Handle) -> Int32).self](
                    gif, Int32(box.minX), Int32(box.minY), Int32(box.width), Int32(box.height), false, map))
        var line = indices
        check(
            library["EGifPutLine", (@convention(c) (Handle, UnsafeMutablePointer<UInt8>, Int32) -> Int32).self](
                gif, &line, Int32(indices.count)))
    }

    package func finish(as path: String) throws {
        close()
        guard isSound else { throw Failure(description: "\(path): giflib could not write the video") }
        try File.writeWhole(File(draft.path, for: .read).readAll(), to: path)
    }

    private func check(_ result: Int32) { isSound = isSound && result != 0 }

    private func close() {
        if let gif = gif.take() {
            check(library["EGifCloseFile", (@convention(c) (Handle, Handle) -> Int32).self](gif, nil))
        }
    }

    private func begin(width: Int, height: Int) {
        bounds = PixelBox(width: width, height: height)
        // No opaque pixel is zero, so all of the first frame differs.
        written = Array(repeating: 0, count: width * height)
        check(
            library["EGifPutScreenDesc", (@convention(c) (Handle, Int32, Int32, Int32, Int32, Handle) -> Int32).self](
                gif, Int32(width), Int32(height), 8, 0, nil))
        // This extension makes it loop.
        check(library["EGifPutExtensionLeader", (@convention(c) (Handle, Int32) -> Int32).self](gif, 0xff))
        for block in [Array("NETSCAPE2.0".utf8), [1, 0, 0]] {
            check(
                library["EGifPutExtensionBlock", (@convention(c) (Handle, Int32, UnsafePointer<UInt8>) -> Int32).self](
                    gif, Int32(block.count), block))
        }
        check(library["EGifPutExtensionTrailer", (@convention(c) (Handle) -> Int32).self](gif))
    }

    /// The box around all that differs from the frame before, or else one pixel, and what is in it.
    private func changes(in frame: Bitmap) -> (PixelBox, [Pixel]) {
        let whole = bounds ?? frame.bounds
        var box: PixelBox?
        for y in 0..<min(frame.bounds.height, whole.height) {
            for x in 0..<min(frame.bounds.width, whole.width) {
                let pixel = frame[frame.bounds.minX + x, frame.bounds.minY + y] | 0xff00_0000
                guard pixel != written[y * whole.width + x] else { continue }
                written[y * whole.width + x] = pixel
                let place = PixelBox(width: 1, height: 1).offset(dx: x, dy: y)
                box = box?.union(place) ?? place
            }
        }
        let changed = box ?? PixelBox(width: 1, height: 1)
        return (
            changed,
            (changed.minY..<changed.maxY).flatMap {
                written[$0 * whole.width + changed.minX..<$0 * whole.width + changed.maxX]
            }
        )
    }

    /// 256 colours as red, green and blue, and each pixel's place among them.
    private func palette(for pixels: [Pixel]) -> ([UInt8], [UInt8]) {
        typealias Bytes = UnsafeMutablePointer<UInt8>
        typealias Quantize =
            @convention(c) (
                UInt32, UInt32, UnsafeMutablePointer<Int32>, UnsafePointer<UInt8>, UnsafePointer<UInt8>,
                UnsafePointer<UInt8>, Bytes, Bytes
            ) -> Int32
        var count: Int32 = 256
        var colors = [UInt8](repeating: 0, count: 3 * 256)
        var indices = [UInt8](repeating: 0, count: pixels.count)
        let planes = [16, 8, 0].map { shift in pixels.map { UInt8(truncatingIfNeeded: $0 >> shift) } }
        check(
            library["GifQuantizeBuffer", Quantize.self](
                UInt32(pixels.count), 1, &count, planes[0], planes[1], planes[2], &indices, &colors))
        // giflib keeps five bits of a colour. The mean of its pixels keeps a flat area exact, so that it does not flicker.
        var sums = [SIMD4<Int>](repeating: .zero, count: 256)
        for index in pixels.indices {
            sums[Int(indices[index])] &+= SIMD4(Int(planes[0][index]), Int(planes[1][index]), Int(planes[2][index]), 1)
        }
        return (sums.flatMap { sum in (0..<3).map { UInt8((sum[$0] + sum.w / 2) / max(1, sum.w)) } }, indices)
    }
}
