import Synchronization

/// A picture whose pixels never change.
public final class CGImage: @unchecked Sendable {
    // Nobody writes to these bitmaps once the image has them, which is what makes it safe to share.
    package let bitmap: Bitmap
    private let half = Mutex<CGImage?>(nil)

    package init(_ bitmap: Bitmap) { self.bitmap = bitmap }

    /// The width in pixels.
    public var width: Int { bitmap.bounds.width }
    /// The height in pixels.
    public var height: Int { bitmap.bounds.height }

    /// The version to resample when a pixel of the image spans `magnification` pixels of the target.
    /// Bilinear filtering skips pixels, and so sparkles, below a half.
    package func bitmap(forMagnification magnification: Double) -> Bitmap {
        guard magnification < 0.5, min(width, height) > 1 else { return bitmap }
        let smaller = half.withLock { half in
            half = half ?? bitmap.halved().map(CGImage.init)
            return half
        }
        return smaller?.bitmap(forMagnification: magnification * 2) ?? bitmap
    }
}
