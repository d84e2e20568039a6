import FingertipGeometry
import FingertipRaster

/// A frame of the private Weston.
struct ScreenPicture: Sendable {
    /// As in the videos of an app's own replays.
    private static let ringSize = CGSize(width: 56, height: 56)
    private static let ringWidth: CGFloat = 3
    private static let orange: Pixel = 0xffff_9500

    let pixels: [Pixel]
    let width: Int, height: Int
    /// The colour around a window that does not fill the screen.
    let margin: Pixel

    /// Returns it with black in the margin, and a ring at each of some places.
    func bitmap(withRingsAt places: [CGPoint] = []) -> Bitmap? {
        let shown = withBlackMargin
        let bitmap = Bitmap.making(PixelBox(width: width, height: height), isOpaque: true) { shown[$1 * width + $0] }
        for place in places {
            let outside = CGRect(center: place, size: Self.ringSize)
            guard let ring = Self.disc(in: outside) else { continue }
            let hole = Self.disc(in: outside.insetBy(dx: Self.ringWidth, dy: Self.ringWidth))
            bitmap?.fill(ring, around: hole, with: Self.orange, in: ring.pixelBox)
        }
        return bitmap
    }

    private var withBlackMargin: [Pixel] {
        var result = pixels
        for start in stride(from: 0, to: pixels.count, by: width) {
            let row = start..<start + width
            let first = row.first { pixels[$0] != margin } ?? row.upperBound
            let last = row.last { pixels[$0] != margin } ?? row.upperBound - 1
            for index in row.lowerBound..<first { result[index] = .black }
            for index in last + 1..<row.upperBound { result[index] = .black }
        }
        return result
    }

    private static func disc(in rect: CGRect) -> RoundedBox? {
        RoundedBox(rect, radius: rect.width / 2, through: .identity)
    }
}
