import FingertipGeometry
import FingertipPosix
import FingertipRaster
import Synchronization

/// A picture whose pixels never change. A large one from a file is decoded when it is shown, at that size.
public final class CGImage: @unchecked Sendable {
    struct Pinned: @unchecked Sendable {
        let bitmap: Bitmap
    }

    package let bounds: PixelBox
    package let isOpaque: Bool
    // It has one of these three. Nobody writes to a bitmap once an image has it, which is what makes it safe to share.
    let ownBitmap: Bitmap?
    let file: PictureFile?
    let late: LateBitmap?
    /// By how often the width and the height were halved.
    let pinned = Mutex<[SIMD2<Int>: Pinned]>([:])
    /// How many pixels have been filtered for the screen.
    let resampledAreas = Mutex<[ImageFit: Int]>([:])
    /// Whether it is only a shape, to paint with a colour or to clip to.
    public let isMask: Bool

    package convenience init(_ bitmap: Bitmap) { self.init(bitmap, isMask: false) }

    init(_ bitmap: Bitmap, isMask: Bool) {
        bounds = bitmap.bounds
        isOpaque = bitmap.isOpaque
        ownBitmap = bitmap
        file = nil
        late = nil
        self.isMask = isMask
    }

    /// `draw` is called when the pixels are first needed, on whichever thread needs them.
    init(bounds: PixelBox, drawnBy draw: @escaping @Sendable () -> Bitmap?) {
        self.bounds = bounds
        isOpaque = false
        ownBitmap = nil
        file = nil
        late = LateBitmap(drawnBy: draw)
        isMask = false
    }

    private init(_ file: PictureFile) {
        bounds = file.bounds
        isOpaque = file.isOpaque
        ownBitmap = nil
        self.file = file
        late = nil
        isMask = false
    }

    convenience init?(file: HeldFile) {
        if let large = PictureFile(file) {
            self.init(large)
        } else if let bitmap = Bitmap.decoding(file: file.read()) {
            self.init(bitmap)
        } else {
            return nil
        }
    }

    deinit { PixelCache.shared.forget(ObjectIdentifier(self)) }

    /// All of its pixels, which may have to be decoded.
    package var bitmap: Bitmap { ownBitmap ?? bitmap(halved: .zero, use: .drawing) }

    /// The width in pixels.
    public var width: Int { bounds.width }
    /// The height in pixels.
    public var height: Int { bounds.height }

    /// Returns the colour of a pixel, counted from the top left; clear outside the image. Core Graphics has no such method.
    public func color(x: Int, y: Int) -> CGColor {
        guard (0..<width).contains(x), (0..<height).contains(y) else { return .clear }
        let pixel = bitmap[bounds.minX + x, bounds.minY + y]
        func channel(_ shift: Pixel) -> Double { Double(pixel >> shift & 0xff) / Double(max(1, pixel >> 24)) }
        return CGColor(red: channel(16), green: channel(8), blue: channel(0), alpha: Double(pixel >> 24) / 255)
    }

    /// Returns the pixels that `rect` touches, counted from the top left, or nil if there are none.
    public func cropping(to rect: CGRect) -> CGImage? {
        let box = PixelBox(enclosing: rect).offset(dx: bounds.minX, dy: bounds.minY).intersection(bounds)
        guard let part = Bitmap(bounds: PixelBox(width: box.width, height: box.height), isOpaque: isOpaque)
        else { return nil }
        part.draw(bitmap, dx: -box.minX, dy: -box.minY, in: part.bounds)
        return CGImage(part)
    }

}
