import FingertipGeometry
import FingertipRaster

/// Whether a bitmap context has an alpha channel.
public enum CGImageAlphaInfo: UInt32, Sendable {
    case premultipliedLast = 1
    case premultipliedFirst = 2
    case noneSkipLast = 5
    case noneSkipFirst = 6

    /// One byte a pixel: of grey; of alpha. They are not cases, since a new case would break a `switch`.
    public static let none: CGBitmapInfo = [], alphaOnly = CGBitmapInfo(rawValue: 7)
}

/// How the pixels of a bitmap context lie in memory: the raw value of a `CGImageAlphaInfo`, with a byte order.
public struct CGBitmapInfo: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt32

    /// Makes a set from its bits.
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// The bits that hold the alpha information; those that hold the byte order.
    public static let alphaInfoMask = Self(rawValue: 0x1f), byteOrderMask = Self(rawValue: 0x7000)
    /// The channels lie in the order of their name; the same; in the reverse order.
    public static let byteOrderDefault: Self = [], byteOrder32Big = Self(rawValue: 4 << 12),
        byteOrder32Little = Self(rawValue: 2 << 12)

    func layout(in space: CGColorSpace) -> BitmapMemory.Layout? {
        let alpha = subtracting(.byteOrderMask)
        if alpha == CGImageAlphaInfo.alphaOnly { return .alpha }
        if space.numberOfComponents == 1 { return alpha.isEmpty ? .gray : nil }
        let order = intersection(.byteOrderMask)
        guard [.byteOrderDefault, .byteOrder32Big, .byteOrder32Little].contains(order) else { return nil }
        let isReversed = order == .byteOrder32Little
        return CGImageAlphaInfo(rawValue: alpha.rawValue).map {
            switch $0 {
            case .premultipliedLast: isReversed ? .abgr : .rgba
            case .premultipliedFirst: isReversed ? .bgra : .argb
            case .noneSkipLast: isReversed ? .xbgr : .rgbx
            case .noneSkipFirst: isReversed ? .bgrx : .xrgb
            }
        }
    }
}

extension CGContext {
    /// Makes a context of 8 bits a component that draws into `data`, which must outlive it, or for nil into memory of
    /// its own. As in Core Graphics, its y axis points up.
    public convenience init?(
        data: UnsafeMutableRawPointer?, width: Int, height: Int, bitsPerComponent: Int, bytesPerRow: Int,
        space: CGColorSpace, bitmapInfo: UInt32
    ) {
        guard bitsPerComponent == 8, let layout = CGBitmapInfo(rawValue: bitmapInfo).layout(in: space),
            let bitmap = Bitmap(bounds: PixelBox(width: width, height: height), isOpaque: layout.isOpaque)
        else { return nil }
        func make(bytesPerRow: Int) -> BitmapMemory? {
            BitmapMemory(data, bounds: bitmap.bounds, bytesPerRow: bytesPerRow, layout: layout)
        }
        guard
            let memory = make(bytesPerRow: bytesPerRow)
                ?? (data == nil ? make(bytesPerRow: width * layout.bytesPerPixel) : nil)
        else { return nil }
        let upwards = CGAffineTransform(a: 1, b: 0, c: 0, d: -1, tx: 0, ty: CGFloat(height))
        self.init(bounds: bitmap.bounds, transform: upwards, bitmap: bitmap)
        self.memory = memory
    }

    /// Makes a context with memory of its own.
    @_disfavoredOverload
    public convenience init?(
        data: Never?, width: Int, height: Int, bitsPerComponent: Int, bytesPerRow: Int, space: CGColorSpace,
        bitmapInfo: UInt32
    ) {
        self.init(
            data: UnsafeMutableRawPointer?.none, width: width, height: height, bitsPerComponent: bitsPerComponent,
            bytesPerRow: bytesPerRow, space: space, bitmapInfo: bitmapInfo)
    }

    /// The width in pixels.
    public var width: Int { bounds.width }
    /// The height in pixels.
    public var height: Int { bounds.height }
    /// The pixels of a bitmap context, from the top row down; nil for any other context.
    public var data: UnsafeMutableRawPointer? { memory?.data }
    /// How far apart the rows of `data` are.
    public var bytesPerRow: Int { memory?.bytesPerRow ?? 0 }
    /// The size of a pixel of `data`.
    public var bitsPerPixel: Int { 8 * (memory?.layout.bytesPerPixel ?? 0) }

    /// Returns a copy of what has been drawn.
    public func makeImage() -> CGImage? {
        guard let copy = prepareBitmap()?.copy() else { return nil }
        if coveredLayers.isEmpty { memory?.read(bounds, into: copy) }
        return CGImage(copy)
    }
}
