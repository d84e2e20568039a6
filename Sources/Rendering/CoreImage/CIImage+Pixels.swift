import FingertipGraphics
import FingertipRaster

extension CIImage {
    /// An image whose pixels `compute` makes for a box, one to a unit. Rows count upwards there, as the y axis does.
    static func computed(extent: CGRect, isBlocky: Bool, _ compute: @escaping (PixelBox) -> Bitmap?) -> CIImage {
        CIImage(extent: extent, isBlocky: isBlocky) { context in
            let needed = context.boundingBoxOfClipPath.insetBy(dx: -1, dy: -1)
            guard case let area = extent.isInfinite ? needed : extent.intersection(needed), !area.isEmpty,
                let bitmap = compute(PixelBox(enclosing: area))
            else { return }
            context.clip(to: area)
            context.interpolationQuality = isBlocky ? .none : .default
            context.draw(bitmap, through: .identity)
        }
    }

    /// Dark and light squares, counted from the top left.
    static func code(width: Int, height: Int, isDark: @escaping (_ x: Int, _ y: Int) -> Bool) -> CIImage {
        computed(extent: CGRect(x: 0, y: 0, width: width, height: height), isBlocky: true) { box in
            Bitmap.making(box) { x, y in isDark(x, height - 1 - y) ? .black : .white }
        }
    }

    func pixels(in box: PixelBox) -> Bitmap? { rendered(box, through: .identity) }

    func rendered(_ box: PixelBox, through transform: CGAffineTransform) -> Bitmap? {
        guard let bitmap = Bitmap(bounds: box) else { return nil }
        draw(CGContext(bounds: box, transform: transform, bitmap: bitmap))
        return bitmap
    }

    func sampled(isBlocky: Bool) -> CIImage { Self.computed(extent: extent, isBlocky: isBlocky, pixels) }

    /// `change` gets red, green, blue and alpha from 0 to 1, not premultiplied.
    func recolored(_ change: @escaping (SIMD4<Double>) -> SIMD4<Double>) -> CIImage {
        Self.computed(extent: extent, isBlocky: isBlocky) { box in
            self.pixels(in: box).flatMap { source in
                Bitmap.making(box) { x, y in Pixel(parts: change(source[x, y].parts)) }
            }
        }
    }

    func blended(with background: CIImage, mode: CGBlendMode, extent: CGRect) -> CIImage {
        Self.computed(extent: extent, isBlocky: isBlocky) { box in
            guard let below = background.pixels(in: box), let above = self.pixels(in: box) else { return nil }
            let context = CGContext(bounds: box, transform: .identity, bitmap: below)
            context.setBlendMode(mode)
            context.draw(above, through: .identity)
            return below
        }
    }
}

extension Pixel {
    init(parts: SIMD4<Double>) {
        let alpha = parts.w.clamped(to: 0...1)
        func level(_ part: Double) -> Pixel { Pixel(part.clamped(to: 0...1) * alpha * 255 + 0.5) }
        self = level(1) << 24 | level(parts.x) << 16 | level(parts.y) << 8 | level(parts.z)
    }

    fileprivate var parts: SIMD4<Double> {
        let alpha = Double(self >> 24)
        func part(_ shift: Pixel) -> Double { Double(self >> shift & 0xff) / Swift.max(1, alpha) }
        return SIMD4(part(16), part(8), part(0), alpha / 255)
    }
}
