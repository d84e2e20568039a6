import FingertipRaster
import Synchronization

/// Pixels that are drawn when they are first needed, and kept from then on.
final class LateBitmap: Sendable {
    private let draw: @Sendable () -> Bitmap?
    private let drawn = Mutex<CGImage.Pinned?>(nil)

    init(drawnBy draw: @escaping @Sendable () -> Bitmap?) { self.draw = draw }

    /// It is nil while there is no memory for them.
    var bitmap: Bitmap? {
        drawn.withLock { drawn in
            drawn = drawn ?? draw().map(CGImage.Pinned.init)
            return drawn
        }?.bitmap
    }
}
