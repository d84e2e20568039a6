import FingertipGeometry
import FingertipGraphics

/// Colours mix premultiplied, so that fading in from clear does not pass through black.
extension CGColor: Animatable {
    init?(boxed: Any) {
        guard let color = boxed as? CGColor else { return nil }
        self = color
    }

    static var absent: CGColor? { .clear }

    func difference(to other: CGColor) -> SIMD4<CGFloat> { other.premultiplied - premultiplied }

    func adding(_ difference: SIMD4<CGFloat>, times share: CGFloat) -> CGColor {
        let sum = premultiplied + difference * share
        let alpha = sum.w
        return CGColor(red: sum.x / alpha, green: sum.y / alpha, blue: sum.z / alpha, alpha: alpha)
    }

    func plus(_ other: CGColor, times factor: CGFloat) -> CGColor {
        CGColor(
            red: red + other.red * factor, green: green + other.green * factor, blue: blue + other.blue * factor,
            alpha: alpha + other.alpha * factor)
    }

    func separation(from other: CGColor) -> CGFloat {
        let difference = difference(to: other)
        return (difference * difference).sum().squareRoot()
    }

    private var premultiplied: SIMD4<CGFloat> { SIMD4(red, green, blue, 1) * alpha }
}

extension Outline: Animatable {
    init?(boxed: Any) {
        guard let path = boxed as? CGPath else { return nil }
        self = path.outline
    }

    var boxed: Any? { CGPath(self) }

    func difference(to other: Outline) -> Outline { other }

    func adding(_ other: Outline, times share: CGFloat) -> Outline { morphed(into: other, share: share) }
}

/// An image as a value.
struct ImageReference: Jumping {
    let image: CGImage

    init?(boxed: Any) {
        guard let image = boxed as? CGImage else { return nil }
        self.image = image
    }

    var boxed: Any? { image }

    static func == (a: Self, b: Self) -> Bool { a.image === b.image }
}
