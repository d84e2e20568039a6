import FingertipGeometry
import FingertipRaster

/// The shape of the surface for the next frames, in whole points.
package struct SurfaceLayout: Equatable, Sendable {
    package var size: CGSize
    /// The visible window. The rest of the surface is clear, and there for fingers to resize it by.
    package var geometry: CGRect
    package var minimumSize: CGSize
    package var scale: CGFloat

    package init(size: CGSize, geometry: CGRect, minimumSize: CGSize, scale: CGFloat) {
        self.size = size
        self.geometry = geometry
        self.minimumSize = minimumSize
        self.scale = scale
    }

    var pixels: PixelBox { PixelBox(size: size, scale: scale) }
    var isOpaque: Bool { geometry.size == size }
}
