import FingertipGraphics
import FingertipRaster

/// Which part of a layer's image is shown, and which part of that stretches. Both are in fractions of the size.
@MainActor
final class Slicing {
    static let whole = CGRect(x: 0, y: 0, width: 1, height: 1)

    let part: CGRect
    let center: CGRect
    private var latest: (source: CGImage, size: CGSize?, result: CGImage)?

    init?(part: CGRect, center: CGRect) {
        guard part != Self.whole || center != Self.whole, part.isFinite, center.isFinite else { return nil }
        self.part = part
        self.center = center
    }

    func picture(of image: CGImage, _ placed: PlacedImage, in bounds: CGRect, scale: CGFloat) -> Picture? {
        let size = center != Self.whole && placed.gravity == .stretch ? bounds.size : nil
        if latest?.source !== image || latest?.size != size {
            latest = cut(image, toFill: size, scale: scale).map { (image, size, $0) }
        }
        guard let result = latest?.result else { return nil }
        let pixels = result.bitmap.bounds.rect
        let place = placed.gravity.rect(
            for: CGSize(width: pixels.width / scale, height: pixels.height / scale), in: bounds)
        return Picture(
            .image(result), placement: CGAffineTransform(mapping: pixels, onto: place), isBlocky: placed.isBlocky)
    }

    private func cut(_ image: CGImage, toFill size: CGSize?, scale: CGFloat) -> CGImage? {
        let area = part.applying(CGAffineTransform(scaleX: CGFloat(image.width), y: CGFloat(image.height)))
        guard let cropped = image.cropping(to: PixelBox(nearest: area).rect) else { return nil }
        guard let size else { return cropped }
        let whole = UIImage(cgImage: cropped, scale: scale)
        let caps = UIEdgeInsets(
            top: center.minY * whole.size.height, left: center.minX * whole.size.width,
            bottom: (1 - center.maxY) * whole.size.height, right: (1 - center.maxX) * whole.size.width)
        return whole.resizableImage(withCapInsets: caps, resizingMode: .stretch).prepared(toFill: size, scale: scale)
            .cgImage
    }
}
