import FingertipGeometry
import FingertipRaster
import Synchronization

/// A picture whose pixels never change.
public final class CGImage: @unchecked Sendable {
    private struct Reduction: @unchecked Sendable { let bitmap: Bitmap }

    // Nobody writes to these bitmaps once the image has them, which is what makes it safe to share.
    package let bitmap: Bitmap
    /// By how often the width and the height were halved.
    private let reductions = Mutex<[SIMD2<Int>: Reduction]>([:])

    /// Whether it is only a shape, to paint with a colour or to clip to.
    public let isMask: Bool

    package convenience init(_ bitmap: Bitmap) { self.init(bitmap, isMask: false) }

    init(_ bitmap: Bitmap, isMask: Bool) {
        self.bitmap = bitmap
        self.isMask = isMask
    }

    /// The width in pixels.
    public var width: Int { bitmap.bounds.width }
    /// The height in pixels.
    public var height: Int { bitmap.bounds.height }

    /// Returns the colour of a pixel, counted from the top left; clear outside the image. Core Graphics has no such method.
    public func color(x: Int, y: Int) -> CGColor {
        guard (0..<width).contains(x), (0..<height).contains(y) else { return .clear }
        let pixel = bitmap[bitmap.bounds.minX + x, bitmap.bounds.minY + y]
        func channel(_ shift: Pixel) -> Double { Double(pixel >> shift & 0xff) / Double(max(1, pixel >> 24)) }
        return CGColor(red: channel(16), green: channel(8), blue: channel(0), alpha: Double(pixel >> 24) / 255)
    }

    /// Returns the pixels that `rect` touches, counted from the top left, or nil if there are none.
    public func cropping(to rect: CGRect) -> CGImage? {
        let box = PixelBox(enclosing: rect).offset(dx: bitmap.bounds.minX, dy: bitmap.bounds.minY).intersection(
            bitmap.bounds)
        guard let part = Bitmap(bounds: PixelBox(width: box.width, height: box.height), isOpaque: bitmap.isOpaque)
        else { return nil }
        part.draw(bitmap, dx: -box.minX, dy: -box.minY, in: part.bounds)
        return CGImage(part)
    }

    /// The version to resample when a pixel of the image spans `magnification` pixels of the target.
    /// Bilinear filtering skips pixels, and so sparkles, below a half.
    package func bitmap(forMagnification magnification: CGSize) -> Bitmap {
        var current = bitmap
        var halvings = SIMD2<Int>.zero
        while true {
            let halvesWidth = current.bounds.width > 1 && magnification.width * CGFloat(1 << halvings.x) <= 0.5
            let halvesHeight = current.bounds.height > 1 && magnification.height * CGFloat(1 << halvings.y) <= 0.5
            guard halvesWidth || halvesHeight else { return current }
            halvings &+= SIMD2(halvesWidth ? 1 : 0, halvesHeight ? 1 : 0)
            let known = reductions.withLock { $0[halvings] }
            guard let next = known ?? current.halved(width: halvesWidth, height: halvesHeight).map(Reduction.init)
            else { return current }
            reductions.withLock { $0[halvings] = next }
            current = next.bitmap
        }
    }
}
