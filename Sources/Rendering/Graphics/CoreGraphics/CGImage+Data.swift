import FingertipPosix
import FingertipRaster

/// The bytes that an image or a PDF is made from.
public final class CGDataProvider: Sendable {
    /// The bytes.
    public let data: Data?

    /// Wraps bytes.
    public init?(data: Data) { self.data = data }

    /// Copies bytes.
    public convenience init?(data: NSData) { self.init(data: Data(referencing: data)) }

    /// Reads a file.
    public convenience init?(url: URL) {
        guard url.isFileURL, let data = try? Data(contentsOf: url) else { return nil }
        self.init(data: data)
    }

    /// Reads a file.
    public convenience init?(filename: String) { self.init(url: URL(filePath: filename)) }

    /// Copies bytes from memory, and has that released at once.
    public convenience init?(
        dataInfo info: UnsafeMutableRawPointer?, data: UnsafeRawPointer, size: Int,
        releaseData: (UnsafeMutableRawPointer?, UnsafeRawPointer, Int) -> Void
    ) {
        self.init(data: Data(bytes: data, count: max(0, size)))
        releaseData(info, data, size)
    }
}

extension CGImage {
    /// Makes an image from rows of pixels with 8 bits a component. It is nil if there are too few bytes.
    public convenience init?(
        width: Int, height: Int, bitsPerComponent: Int, bitsPerPixel: Int, bytesPerRow: Int, space: CGColorSpace,
        bitmapInfo: CGBitmapInfo, provider: CGDataProvider, decode: UnsafePointer<CGFloat>?, shouldInterpolate: Bool,
        intent: CGColorRenderingIntent
    ) {
        guard bitsPerComponent == 8, let layout = bitmapInfo.layout(in: space),
            bitsPerPixel == 8 * layout.bytesPerPixel,
            let bitmap = Self.read(
                provider.data, width: width, height: height, bytesPerRow: bytesPerRow, layout: layout)
        else { return nil }
        self.init(bitmap)
    }

    /// Makes a mask from rows of bytes, in which 0 paints and 255 does not; the other way round if `decode` starts with 1.
    public convenience init?(
        maskWidth width: Int, height: Int, bitsPerComponent: Int, bitsPerPixel: Int, bytesPerRow: Int,
        provider: CGDataProvider, decode: UnsafePointer<CGFloat>?, shouldInterpolate: Bool
    ) {
        let bytes = decode?.pointee == 1 ? provider.data : provider.data.map { Data($0.map { ~$0 }) }
        guard bitsPerComponent == 8, bitsPerPixel == 8,
            let bitmap = Self.read(bytes, width: width, height: height, bytesPerRow: bytesPerRow, layout: .alpha)
        else { return nil }
        self.init(bitmap, isMask: true)
    }

    /// Decodes a PNG file.
    public convenience init?(
        pngDataProviderSource source: CGDataProvider, decode: UnsafePointer<CGFloat>?, shouldInterpolate: Bool,
        intent: CGColorRenderingIntent
    ) {
        guard let data = source.data else { return nil }
        self.init(file: HeldFile(Array(data)))
    }

    /// Decodes a JPEG file.
    public convenience init?(
        jpegDataProviderSource source: CGDataProvider, decode: UnsafePointer<CGFloat>?, shouldInterpolate: Bool,
        intent: CGColorRenderingIntent
    ) {
        self.init(pngDataProviderSource: source, decode: decode, shouldInterpolate: shouldInterpolate, intent: intent)
    }

    /// A copy of the pixels, as red, green, blue and alpha.
    public var dataProvider: CGDataProvider? {
        var data = Data(count: bytesPerRow * height)
        data.withUnsafeMutableBytes { bytes in
            guard let whole = cropping(to: CGRect(x: 0, y: 0, width: width, height: height))?.bitmap else { return }
            BitmapMemory(bytes.baseAddress, bounds: whole.bounds, bytesPerRow: bytesPerRow, layout: .rgba)?.write(
                whole.bounds, from: whole)
        }
        return CGDataProvider(data: data)
    }

    /// Always 8.
    public var bitsPerComponent: Int { 8 }

    /// Always 32.
    public var bitsPerPixel: Int { 32 }

    /// How far apart the rows of `dataProvider` are.
    public var bytesPerRow: Int { 4 * width }

    /// Always sRGB, but nil for a mask.
    public var colorSpace: CGColorSpace? { isMask ? nil : CGColorSpaceCreateDeviceRGB() }

    /// Whether the last byte of a pixel of `dataProvider` counts.
    public var alphaInfo: CGImageAlphaInfo { isOpaque ? .noneSkipLast : .premultipliedLast }

    /// The layout of `dataProvider`.
    public var bitmapInfo: CGBitmapInfo { CGBitmapInfo(rawValue: alphaInfo.rawValue) }

    /// Returns the image itself, which never changes.
    public func copy() -> CGImage? { self }

    /// Returns what of the image shows through a mask.
    public func masking(_ mask: CGImage) -> CGImage? {
        let area = CGRect(x: 0, y: 0, width: width, height: height)
        let context = CGContext(
            bounds: PixelBox(width: width, height: height),
            transform: CGAffineTransform(a: 1, b: 0, c: 0, d: -1, tx: 0, ty: area.height))
        context.clip(to: area, mask: mask)
        context.draw(self, in: area)
        return context.makeImage()
    }

    /// An image whose opacity is what this one lets through as a mask.
    var coverage: CGImage {
        guard bitmap.isOpaque, let whole = cropping(to: CGRect(x: 0, y: 0, width: width, height: height))?.bitmap,
            let greys = BitmapMemory(nil, bounds: whole.bounds, bytesPerRow: width, layout: .gray)
        else { return CGImage(bitmap) }
        greys.write(whole.bounds, from: whole)
        return Self.read(
            Data(bytes: greys.data, count: width * height), width: width, height: height, bytesPerRow: width,
            layout: .alpha
        ).map(CGImage.init) ?? self
    }

    private static func read(_ data: Data?, width: Int, height: Int, bytesPerRow: Int, layout: BitmapMemory.Layout)
        -> Bitmap?
    {
        guard let data, let bitmap = Bitmap(bounds: PixelBox(width: width, height: height), isOpaque: layout.isOpaque),
            let memory = BitmapMemory(nil, bounds: bitmap.bounds, bytesPerRow: bytesPerRow, layout: layout),
            data.count >= bytesPerRow * (height - 1) + width * layout.bytesPerPixel
        else { return nil }
        data.copyBytes(
            to: UnsafeMutableRawBufferPointer(start: memory.data, count: bytesPerRow * height),
            count: min(data.count, bytesPerRow * height))
        memory.read(bitmap.bounds, into: bitmap)
        return bitmap
    }
}
