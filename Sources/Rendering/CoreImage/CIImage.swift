import FingertipGraphics
import FingertipRaster

/// How to make a picture, which may be endless. Nothing is computed until it is shown. Its y axis points up.
open class CIImage: NSObject, @unchecked Sendable {
    /// Where it has pixels.
    public let extent: CGRect
    /// The pixels that it was made from, if it was.
    open private(set) var cgImage: CGImage?

    /// Whether it is enlarged with its pixels as squares, as a code has to be.
    let isBlocky: Bool
    /// Draws as much as the context's clip needs.
    let draw: (CGContext) -> Void

    init(extent: CGRect, isBlocky: Bool, draw: @escaping (CGContext) -> Void) {
        self.extent = extent
        self.isBlocky = isBlocky
        self.draw = draw
    }

    /// Makes an empty image.
    public override convenience init() { self.init(extent: .null, isBlocky: false) { _ in } }

    /// Wraps pixels.
    public convenience init(cgImage: CGImage) {
        let extent = CGRect(x: 0, y: 0, width: cgImage.width, height: cgImage.height)
        self.init(extent: extent, isBlocky: false) { $0.draw(cgImage, in: extent) }
        self.cgImage = cgImage
    }

    /// Wraps the pixels of an image, unless it is empty.
    public convenience init?(image: UIImage) {
        guard let pixels = image.cgImage else { return nil }
        self.init(cgImage: pixels)
    }

    /// Decodes a file, as `UIImage` does.
    public convenience init?(data: Data) { self.init(image: UIImage(data: data) ?? UIImage()) }

    /// Reads a file.
    public convenience init?(contentsOf url: URL) { self.init(image: UIImage(contentsOfFile: url.path) ?? UIImage()) }

    /// Makes an endless image of one colour.
    public convenience init(color: CIColor) {
        let fill = UIColor(ciColor: color).cgColor
        self.init(extent: .infinite, isBlocky: false) { context in
            context.setFillColor(fill)
            context.fill(context.boundingBoxOfClipPath.insetBy(dx: -1, dy: -1))
        }
    }

    /// Returns an empty image.
    open class func empty() -> CIImage { CIImage() }

    /// Returns it moved, scaled or turned.
    open func transformed(by matrix: CGAffineTransform) -> CIImage {
        guard matrix.isInvertible, !extent.isNull else { return CIImage() }
        return CIImage(extent: extent.isInfinite ? extent : extent.applying(matrix), isBlocky: isBlocky) { context in
            context.concatenate(matrix)
            self.draw(context)
        }
    }

    /// Returns a part of it.
    open func cropped(to rect: CGRect) -> CIImage {
        guard !rect.isInfinite else { return self }
        return CIImage(extent: extent.isInfinite ? rect : extent.intersection(rect), isBlocky: isBlocky) { context in
            context.clip(to: rect)
            self.draw(context)
        }
    }

    /// Returns it with the pixels at its edges going on for ever, so that a blur does not fade there.
    open func clampedToExtent() -> CIImage {
        guard !extent.isInfinite, !extent.isEmpty else { return self }
        let own = PixelBox(enclosing: extent)
        return Self.computed(extent: .infinite, isBlocky: isBlocky) { box in
            self.pixels(in: own).flatMap { source in
                Bitmap.making(box) { x, y in
                    source[min(max(x, own.minX), own.maxX - 1), min(max(y, own.minY), own.maxY - 1)]
                }
            }
        }
    }

    /// Returns it laid over another.
    open func composited(over background: CIImage) -> CIImage {
        blended(with: background, mode: .normal, extent: extent.union(background.extent))
    }

    /// Returns it blurred, which makes it larger.
    open func applyingGaussianBlur(sigma: Double) -> CIImage {
        let reach = (sigma.clamped(to: 0...1000) * Bitmap.blurReach).rounded(.up)
        return Self.computed(
            extent: extent.isInfinite ? extent : extent.insetBy(dx: -reach, dy: -reach), isBlocky: false
        ) { box in
            let pixels = self.pixels(in: box.grown(by: Int(reach)))
            pixels?.blur(deviation: sigma)
            return pixels
        }
    }

    /// Returns what a filter makes of it, or an empty image if there is no such filter.
    open func applyingFilter(_ filterName: String, parameters: [String: Any] = [:]) -> CIImage {
        CIFilter(name: filterName, parameters: parameters.merging([kCIInputImageKey: self]) { $1 })?.outputImage
            ?? CIImage()
    }

    /// Returns an image that is enlarged with its pixels as squares.
    open func samplingNearest() -> CIImage { sampled(isBlocky: true) }

    /// Returns one that is enlarged smoothly.
    open func samplingLinear() -> CIImage { sampled(isBlocky: false) }
}
