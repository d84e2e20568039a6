import FingertipEnvironment
import FingertipGeometry

/// The kind of image that a renderer makes.
open class UIGraphicsImageRendererFormat: NSObject {
    /// Pixels per point; the screen's by default.
    open var scale: CGFloat = Environment.current.screenScale
    /// Whether the image has no alpha channel, and starts out black.
    open var opaque = false
    /// What a renderer's images show; zero in a format that is not a renderer's own.
    public fileprivate(set) var bounds = CGRect.zero

    /// Makes the format that suits the screen.
    public override init() {}

    /// Returns the format that suits the screen.
    public static func `default`() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
}

/// What a renderer's drawing closure draws into.
open class UIGraphicsRendererContext: NSObject {
    /// The context, which is also the current one.
    open private(set) var cgContext: CGContext

    init(_ context: CGContext) { cgContext = context }

    /// Fills a rectangle with the fill colour.
    open func fill(_ rect: CGRect) { cgContext.fill(rect) }

    /// Draws a line round the inside of a rectangle.
    open func stroke(_ rect: CGRect) {
        let inset = cgContext.state.stroke.width / 2
        cgContext.stroke(rect.insetBy(dx: inset, dy: inset))
    }

    /// Keeps what follows within a rectangle.
    open func clip(to rect: CGRect) { cgContext.clip(to: rect) }
}

/// That of an image.
open class UIGraphicsImageRendererContext: UIGraphicsRendererContext {
    /// The kind of image that is being made.
    open private(set) var format: UIGraphicsImageRendererFormat

    fileprivate init(_ context: CGContext, format: UIGraphicsImageRendererFormat) {
        self.format = format
        super.init(context)
    }
}

/// Makes images from drawing code.
open class UIGraphicsImageRenderer: NSObject {
    /// The kind of image that it makes.
    open private(set) var format = UIGraphicsImageRendererFormat()

    /// Makes a renderer whose images show `bounds`.
    public init(bounds: CGRect, format: UIGraphicsImageRendererFormat = .default()) {
        self.format.bounds = bounds
        self.format.scale = format.scale
        self.format.opaque = format.opaque
    }

    /// Makes a renderer of images of this size.
    public convenience init(size: CGSize, format: UIGraphicsImageRendererFormat = .default()) {
        self.init(bounds: CGRect(origin: .zero, size: size), format: format)
    }

    /// Returns what `actions` draws; the image is empty if the size is empty or too large.
    open func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
        let bounds = format.bounds
        UIGraphicsBeginImageContextWithOptions(bounds.size, format.opaque, format.scale)
        defer { UIGraphicsEndImageContext() }
        if let context = UIGraphicsGetCurrentContext() {
            context.translateBy(x: -bounds.minX, y: -bounds.minY)
            actions(UIGraphicsImageRendererContext(context, format: format))
        }
        return UIGraphicsGetImageFromCurrentImageContext() ?? UIImage()
    }

    /// Returns what `actions` draws as a PNG file.
    open func pngData(actions: (UIGraphicsImageRendererContext) -> Void) -> Data {
        image(actions: actions).pngData() ?? Data()
    }

    /// Returns what `actions` draws as a JPEG file, at a quality from 0 to 1.
    open func jpegData(
        withCompressionQuality compressionQuality: CGFloat, actions: (UIGraphicsImageRendererContext) -> Void
    ) -> Data {
        image(actions: actions).jpegData(compressionQuality: compressionQuality) ?? Data()
    }

}
