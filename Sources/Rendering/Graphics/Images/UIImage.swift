import FingertipEnvironment
import FingertipGeometry
import FingertipPosix
import FingertipRaster
import Synchronization

/// A picture with a size in points.
open class UIImage: NSObject, NSCopying, @unchecked Sendable {
    private let collectableTag = CollectableTag()

    /// How the pixels are turned to be shown. A photo is made upright as it is read.
    public enum Orientation: Int, Sendable {
        case up, down, left, right, upMirrored, downMirrored, leftMirrored, rightMirrored
    }

    /// Whether a view shows an image's own colours, or only its shape in the tint colour.
    public enum RenderingMode: Int, Sendable {
        /// Symbols are tinted everywhere, and other images only in system buttons.
        case automatic
        case alwaysOriginal, alwaysTemplate
    }

    /// How the part between an image's caps fills more room.
    public enum ResizingMode: Int, Sendable { case tile, stretch }

    /// All but the pixels.
    struct Traits: Equatable {
        var scale: CGFloat = 1
        var renderingMode = RenderingMode.automatic
        /// Nil for an image that is stretched as a whole.
        var resizingMode: ResizingMode?
        var capInsets = UIEdgeInsets.zero
        var symbol: Symbol?
        var appearances: Appearances?
        var orientation = Orientation.up
        var flipsForRightToLeft = false
        var frames: [UIImage]?
        var duration: TimeInterval = 0
        var alignmentInsets = UIEdgeInsets.zero
        var baseline: CGFloat?
        /// The `CIImage` that it was made from.
        var origin: NSObject?
    }

    /// The two forms of an image that has a dark one.
    struct Appearances: Equatable {
        let light, dark: UIImage
    }

    /// The pixels; nil for an empty image.
    open private(set) var cgImage: CGImage?
    let traits: Traits
    /// The pixels as they were last turned.
    let turned = Mutex<(orientation: Orientation, pixels: CGImage)?>(nil)

    init(_ cgImage: CGImage?, _ traits: Traits) {
        self.cgImage = cgImage
        self.traits = traits
    }

    /// Makes an empty image.
    public override convenience init() { self.init(nil, Traits()) }

    /// Wraps pixels.
    public convenience init(cgImage: CGImage, scale: CGFloat = 1, orientation: Orientation = .up) {
        self.init(cgImage, Traits(scale: scale > 0 ? scale : 1, orientation: orientation))
    }

    /// Decodes a PNG, JPEG or WebP file of up to 16,384 pixels a side and 8,192 × 8,192 in all, or returns nil.
    public convenience init?(data: some Sequence<UInt8>, scale: CGFloat = 1) {
        guard let pixels = CGImage(file: HeldFile(Array(data))) else { return nil }
        self.init(cgImage: pixels, scale: scale)
    }

    /// Reads a PNG, JPEG or WebP file, or returns nil.
    public convenience init?(contentsOfFile path: String) { self.init(contentsOfFile: path, scale: 1) }

    package convenience init?(contentsOfFile path: String, scale: CGFloat) {
        guard let file = try? File(path, for: .read), file.status.size < 1 << 30, let held = try? HeldFile(file),
            let pixels = CGImage(file: held)
        else { return nil }
        self.init(cgImage: pixels, scale: scale)
    }

    /// Wraps pixels, and keeps what they were made from.
    package convenience init(cgImage: CGImage?, scale: CGFloat, orientation: Orientation, origin: NSObject) {
        self.init(cgImage, Traits(scale: scale > 0 ? scale : 1, orientation: orientation, origin: origin))
    }

    package final var origin: NSObject? { traits.origin }

    /// Makes an image that shares another's pixels.
    package convenience init(_ other: UIImage) { self.init(other.cgImage, other.traits) }

    /// Pixels per point.
    open var scale: CGFloat { traits.scale }
    /// Which way up the pixels are.
    open var imageOrientation: Orientation { traits.orientation }
    /// Whether a view shows its own colours.
    open var renderingMode: RenderingMode { traits.renderingMode }
    /// The edges that keep their size when the image is resized.
    open var capInsets: UIEdgeInsets { traits.capInsets }
    /// How the part between the caps fills more room.
    open var resizingMode: ResizingMode { traits.resizingMode ?? .tile }

    /// The size in points.
    open var size: CGSize {
        let size = CGSize(width: CGFloat(cgImage?.width ?? 0) / scale, height: CGFloat(cgImage?.height ?? 0) / scale)
        return imageOrientation.swapsSides ? CGSize(width: size.height, height: size.width) : size
    }

    /// Returns the object itself, which never changes.
    open func copy(with zone: NSZone? = nil) -> Any { self }

    /// The frames of an animated image.
    open var images: [UIImage]? { traits.frames }

    /// How long one round of them takes.
    open var duration: TimeInterval { traits.duration }

    /// Returns an image that an image view shows frame after frame.
    open class func animatedImage(with images: [UIImage], duration: TimeInterval) -> UIImage? {
        images.first?.changing {
            $0.frames = images
            $0.duration = duration > 0 ? duration : Double(images.count) / 30
        }
    }

    /// What of its edges, such as a shadow, constraints leave out of account.
    open var alignmentRectInsets: UIEdgeInsets { traits.alignmentInsets }

    /// Returns the image with other such edges.
    open func withAlignmentRectInsets(_ alignmentInsets: UIEdgeInsets) -> UIImage {
        changing { $0.alignmentInsets = alignmentInsets.isFinite ? alignmentInsets : .zero }
    }

    /// Whether it is mirrored in a view that reads from the right.
    open var flipsForRightToLeftLayoutDirection: Bool { traits.flipsForRightToLeft }

    /// Returns an image that is.
    open func imageFlippedForRightToLeftLayoutDirection() -> UIImage { changing { $0.flipsForRightToLeft = true } }

    /// Returns the image mirrored.
    open func withHorizontallyFlippedOrientation() -> UIImage { changing { $0.orientation = $0.orientation.mirrored } }

    /// How far above its bottom the baseline of text beside it lies.
    open var baselineOffsetFromBottom: CGFloat? { traits.baseline }

    /// Returns the image with a baseline.
    open func withBaselineOffset(fromBottom baselineOffset: CGFloat) -> UIImage {
        changing { $0.baseline = baselineOffset.isFinite ? baselineOffset : nil }
    }

    /// Returns the image without one.
    open func imageWithoutBaseline() -> UIImage { changing { $0.baseline = nil } }

    /// The look of a symbol.
    open var symbolConfiguration: SymbolConfiguration? { traits.symbol.map { SymbolConfiguration($0.look) } }

    /// The same.
    open var configuration: Configuration? { symbolConfiguration }

    /// Its scale, as a trait.
    open var traitCollection: UITraitCollection { UITraitCollection(displayScale: scale) }

    /// Its light and its dark form.
    open var imageAsset: UIImageAsset? { UIImageAsset(self) }

    /// A format in which a renderer makes images like it.
    open var imageRendererFormat: UIGraphicsImageRendererFormat {
        let format = UIGraphicsImageRendererFormat()
        format.scale = scale
        format.opaque = cgImage?.isOpaque == true
        return format
    }

    /// Decodes the image now, so that showing it takes the main thread little time, and returns it.
    open func preparingForDisplay() -> UIImage? {
        cgImage?.prepare()
        return cgImage == nil ? nil : self
    }

    /// Returns a copy that fits within so many pixels.
    open func preparingThumbnail(of size: CGSize) -> UIImage? { thumbnail(within: size) }

    /// Makes such a copy on another thread, and calls back there.
    open func prepareThumbnail(of size: CGSize, completionHandler: @escaping @Sendable (UIImage?) -> Void) {
        DispatchQueue.global().async { completionHandler(self.preparingThumbnail(of: size)) }
    }

    /// Calls back on another thread with an image that is ready to be shown.
    open func prepareForDisplay(completionHandler: @escaping @Sendable (UIImage?) -> Void) {
        DispatchQueue.global().async { completionHandler(self.preparingForDisplay()) }
    }

    /// Makes a thumbnail away from the main thread.
    open func byPreparingThumbnail(ofSize size: CGSize) async -> UIImage? { preparingThumbnail(of: size) }

    /// Decodes the image away from the main thread.
    open func byPreparingForDisplay() async -> UIImage? { preparingForDisplay() }

    /// Returns the image as the light form of a pair.
    package func paired(withDark dark: UIImage) -> UIImage {
        changing { $0.appearances = Appearances(light: self, dark: dark) }
    }

    /// Returns the upright form for a view's traits, with what has been set on this one.
    package func resolved(for surroundings: FingertipEnvironment.Traits) -> UIImage {
        let image = form(for: surroundings.style)
        let isMirrored = traits.flipsForRightToLeft && surroundings.direction == .rightToLeft
        if isMirrored, let symbol = traits.symbol { return symbol.mirrored.image(like: self) ?? self }
        return image.upright(from: isMirrored ? imageOrientation.mirrored : imageOrientation)
    }

    package func form(for style: UIUserInterfaceStyle) -> UIImage {
        guard let form = style == .dark ? traits.appearances?.dark : traits.appearances?.light, form.cgImage !== cgImage
        else { return self }
        var traits = traits
        traits.scale = form.scale
        return UIImage(form.cgImage, traits)
    }

    package var isTemplate: Bool {
        renderingMode == .alwaysTemplate || (renderingMode == .automatic && traits.symbol?.look.colors.isEmpty == true)
    }
    package var isResizable: Bool { traits.resizingMode != nil }

    /// Returns the image as a PNG file, or nil if it is empty.
    open func pngData() -> Data? { pngBytes().map { Data($0) } }

    /// Returns the image over white as a JPEG file, at a quality from 0 to 1; or nil if it is empty.
    open func jpegData(compressionQuality: CGFloat) -> Data? {
        upright(from: imageOrientation).cgImage?.bitmap.encodedAsJPEG(quality: compressionQuality).map { Data($0) }
    }

    /// Returns the bytes of `pngData()`.
    open func pngBytes() -> [UInt8]? { upright(from: imageOrientation).cgImage?.bitmap.encodedAsPNG() }

    /// Returns the same pixels, to be shown in another way.
    open func withRenderingMode(_ renderingMode: RenderingMode) -> UIImage {
        changing { $0.renderingMode = renderingMode }
    }

    /// Returns the image's shape in one colour.
    open func withTintColor(_ color: UIColor) -> UIImage {
        var traits = traits
        traits.symbol?.tint = color.cgColor
        traits.appearances = nil
        guard let cgImage else { return self }
        let pixel = color.cgColor.pixel()
        if cgImage.late != nil {
            return UIImage(CGImage(bounds: cgImage.bounds) { cgImage.bitmap.silhouette(in: pixel) }, traits)
        }
        return cgImage.bitmap.silhouette(in: pixel).map { UIImage(CGImage($0), traits) } ?? self
    }

    /// Returns the image's shape in one colour, to be shown in another way.
    open func withTintColor(_ color: UIColor, renderingMode: RenderingMode) -> UIImage {
        withTintColor(color).withRenderingMode(renderingMode)
    }

    /// Returns an image whose edges keep their size, and whose middle is repeated.
    open func resizableImage(withCapInsets capInsets: UIEdgeInsets) -> UIImage {
        resizableImage(withCapInsets: capInsets, resizingMode: .tile)
    }

    /// Returns an image whose edges keep their size.
    open func resizableImage(withCapInsets capInsets: UIEdgeInsets, resizingMode: ResizingMode) -> UIImage {
        changing {
            $0.capInsets = capInsets.isFinite ? capInsets : .zero
            $0.resizingMode = resizingMode
        }
    }

    /// Returns the image with one column and one row, just after the caps, that stretch. A cap of 0 lets the whole side stretch.
    open func stretchableImage(withLeftCapWidth leftCapWidth: Int, topCapHeight: Int) -> UIImage {
        let left = CGFloat(leftCapWidth)
        let top = CGFloat(topCapHeight)
        let insets = UIEdgeInsets(
            top: top, left: left, bottom: top > 0 ? max(0, size.height - top - 1) : 0,
            right: left > 0 ? max(0, size.width - left - 1) : 0)
        return resizableImage(withCapInsets: insets, resizingMode: .stretch)
    }

    /// The width of the left cap.
    open var leftCapWidth: Int { Int(capInsets.left.clamped(to: 0...1e9)) }
    /// The height of the top cap.
    open var topCapHeight: Int { Int(capInsets.top.clamped(to: 0...1e9)) }

    open override func isEqual(_ object: Any?) -> Bool {
        guard let other = object as? UIImage else { return false }
        return cgImage === other.cgImage && traits == other.traits
    }

    /// A hash that agrees with `isEqual(_:)`.
    open override var hash: Int { cgImage.map(ObjectIdentifier.init).hashValue }

    func changing(_ change: (inout Traits) -> Void) -> UIImage {
        var traits = traits
        change(&traits)
        return UIImage(cgImage, traits)
    }
}
