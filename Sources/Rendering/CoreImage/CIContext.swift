import FingertipGraphics
import FingertipRaster

/// A setting of a context. All are hints that change nothing here.
public enum CIContextOption: Sendable {
    case useSoftwareRenderer, workingColorSpace, outputColorSpace, highQualityDownsample, cacheIntermediates
}

/// How pixels are stored. Here they always have eight bits to a channel.
public enum CIFormat: Sendable {
    // swift-format-ignore: AlwaysUseLowerCamelCase
    case RGBA8, BGRA8, ARGB8, L8
}

/// Computes the pixels of a `CIImage`.
open class CIContext: NSObject, @unchecked Sendable {
    /// Makes a context.
    public init(options: [CIContextOption: Any]?) {}

    /// Makes a context.
    public override init() {}

    /// Returns a part of an image, or nil if that is empty, endless or too large for a `CGImage`.
    open func createCGImage(
        _ image: CIImage, from rect: CGRect, format: CIFormat = .RGBA8, colorSpace: CGColorSpace? = nil
    ) -> CGImage? {
        guard !rect.isInfinite, !rect.isEmpty, case let box = PixelBox(enclosing: rect.insetBy(dx: 1e-6, dy: 1e-6))
        else { return nil }
        let upright = CGAffineTransform(scaleX: 1, y: -1).translatedBy(x: -CGFloat(box.minX), y: -CGFloat(box.maxY))
        return image.rendered(PixelBox(width: box.width, height: box.height), through: upright).map(CGImage.init)
    }

    /// Returns an image as a PNG file.
    open func pngRepresentation(of image: CIImage, format: CIFormat, colorSpace: CGColorSpace) -> Data? {
        UIImage(ciImage: image).pngData()
    }

    /// Returns an image as a JPEG file.
    open func jpegRepresentation(of image: CIImage, colorSpace: CGColorSpace) -> Data? {
        UIImage(ciImage: image).jpegData(compressionQuality: 0.9)
    }
}

extension UIImage {
    /// Computes an image, which is empty if that cannot be done.
    public convenience init(ciImage: CIImage, scale: CGFloat = 1, orientation: Orientation = .up) {
        self.init(
            cgImage: CIContext().createCGImage(ciImage, from: ciImage.extent), scale: scale, orientation: orientation,
            origin: ciImage)
    }

    /// What it was computed from, if it was.
    public var ciImage: CIImage? { origin as? CIImage }
}

/// Up to four numbers, as a filter takes them.
public final class CIVector: NSObject, Sendable {
    /// The numbers.
    public let x, y, z, w: CGFloat

    /// Makes a vector.
    public init(x: CGFloat, y: CGFloat = 0, z: CGFloat = 0, w: CGFloat = 0) {
        self.x = x
        self.y = y
        self.z = z
        self.w = w
    }

    /// Holds a rectangle.
    public convenience init(cgRect rect: CGRect) {
        self.init(x: rect.minX, y: rect.minY, z: rect.width, w: rect.height)
    }

    /// The rectangle that it holds.
    public var cgRectValue: CGRect { CGRect(x: x, y: y, width: z, height: w) }

    var parts: SIMD4<Double> { SIMD4(x, y, z, w) }
}
