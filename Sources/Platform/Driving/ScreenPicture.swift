import FingertipGeometry
import FingertipRaster

/// A frame of the private Weston.
struct ScreenPicture: Sendable {
    private static let black: Pixel = 0xff00_0000
    /// As in the videos of an app's own replays.
    private static let ringRadius: CGFloat = 26.5, ringWidth: CGFloat = 3
    private static let orange = SIMD4<Double>(0, 149, 255, 255)

    private(set) var pixels: [Pixel]
    let width: Int, height: Int
    /// The colour around a window that does not fill the screen.
    let margin: Pixel

    /// Returns it with black in the margin, and a ring at each of some places.
    func bitmap(withRingsAt places: [CGPoint] = []) -> Bitmap? {
        var copy = self
        copy.blackenMargin()
        for place in places { copy.drawRing(at: place) }
        return Bitmap.making(PixelBox(width: width, height: height), isOpaque: true) { copy.pixels[$1 * width + $0] }
    }

    private mutating func blackenMargin() {
        for start in stride(from: 0, to: pixels.count, by: width) {
            let row = start..<start + width
            let first = row.first { pixels[$0] != margin } ?? row.upperBound
            let last = row.last { pixels[$0] != margin } ?? row.upperBound - 1
            for index in row.lowerBound..<first { pixels[index] = Self.black }
            for index in last + 1..<row.upperBound { pixels[index] = Self.black }
        }
    }

    private mutating func drawRing(at center: CGPoint) {
        let reach = Int(Self.ringRadius + Self.ringWidth)
        for y in (Int(center.y) - reach..<Int(center.y) + reach + 1).clamped(to: 0..<height) {
            for x in (Int(center.x) - reach..<Int(center.x) + reach + 1).clamped(to: 0..<width) {
                let distance = (CGPoint(x: CGFloat(x) + 0.5, y: CGFloat(y) + 0.5) - center).length
                let coverage = (Self.ringWidth / 2 + 0.5 - abs(distance - Self.ringRadius)).clamped(to: 0...1)
                let below = SIMD4<Double>(unsafeBitCast(pixels[y * width + x], to: SIMD4<UInt8>.self))
                let mixed = below + (Self.orange - below) * Double(coverage)
                pixels[y * width + x] = unsafeBitCast(SIMD4<UInt8>(mixed, rounding: .toNearestOrEven), to: Pixel.self)
            }
        }
    }
}
