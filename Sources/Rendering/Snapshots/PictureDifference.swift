import FingertipGraphics
import FingertipPosix
import FingertipRaster

// This module is public so that the command can use it. No product exports it.

/// How two pictures differ.
public struct PictureDifference: CustomStringConvertible {
    /// A file that is no picture.
    public struct Unreadable: Error, CustomStringConvertible {
        /// Names the file.
        public let description: String
    }

    /// How many pixels differ by more than the tolerance, or lie in only one of the pictures.
    public private(set) var count = 0
    /// The first picture, pale, with those pixels in red.
    public private(set) var picture: UIImage?

    private let sizes: [PixelBox]
    private var greatest = 0
    private var area: PixelBox?

    /// Compares two pictures. `tolerance` is how far each channel of a pixel, from 0 to 255, may be off.
    public init(between first: CGImage, and second: CGImage, tolerance: Int) {
        sizes = [first, second].map { PixelBox(width: $0.width, height: $0.height) }
        let both = PixelBox(width: max(first.width, second.width), height: max(first.height, second.height))
        let marks = Bitmap.making(both, isOpaque: true) { x, y in
            let pixel = first.pixel(x: x, y: y)
            let distance = Self.distance(pixel, second.pixel(x: x, y: y))
            guard distance > tolerance else { return 0xc0_c0c0 + ((pixel ?? 0) >> 2 & 0x3f_3f3f) }
            let place = PixelBox(width: 1, height: 1).offset(dx: x, dy: y)
            count += 1
            greatest = max(greatest, distance)
            area = area?.union(place) ?? place
            return 0xff_0000
        }
        // Two pictures that can each be held are too large together only if their shapes differ.
        if marks == nil {
            count = both.area
            area = both
        }
        picture = marks.map { UIImage(cgImage: CGImage($0)) }
    }

    /// Reads a picture's file.
    public static func image(at path: String) throws -> CGImage {
        guard let image = UIImage(data: try File(path, for: .read).readAll())?.cgImage else {
            throw Unreadable(
                description: "\(path) is not a whole PNG, JPEG or WebP picture of at most \(Bitmap.pixelLimit) pixels")
        }
        return image
    }

    /// What differs, in a sentence.
    public var description: String {
        guard let area else { return "the pictures match" }
        guard sizes[0] == sizes[1] else {
            return "the pictures differ in size: " + sizes.map { "\($0.width)×\($0.height)" }.joined(separator: " and ")
        }
        return
            "\(count) of \(sizes[0].area) pixels differ, by up to \(greatest), within \(area.width)×\(area.height) at (\(area.minX), \(area.minY))"
    }

    private static func distance(_ first: Pixel?, _ second: Pixel?) -> Int {
        guard let first, let second else { return .max }
        guard first != second else { return 0 }
        func channel(of pixel: Pixel, at shift: Pixel) -> Int { Int((pixel >> shift) & 255) }
        let shifts: [Pixel] = [0, 8, 16, 24]
        return shifts.map { abs(channel(of: first, at: $0) - channel(of: second, at: $0)) }.max() ?? 0
    }
}

extension CGImage {
    fileprivate func pixel(x: Int, y: Int) -> Pixel? {
        x < width && y < height ? bitmap[bitmap.bounds.minX + x, bitmap.bounds.minY + y] : nil
    }
}
