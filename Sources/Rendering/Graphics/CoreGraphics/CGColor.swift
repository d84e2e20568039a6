import FingertipGeometry
import FingertipRaster

/// An sRGB colour with alpha.
public struct CGColor: Hashable, Sendable {
    package let red, green, blue: CGFloat
    /// The opacity, from 0 to 1.
    public let alpha: CGFloat

    package static let clear = CGColor(gray: 0, alpha: 0)
    package static let black = CGColor(gray: 0, alpha: 1)

    /// Makes a colour from components between 0 and 1; others are clamped.
    public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.red = red.clamped(to: 0...1)
        self.green = green.clamped(to: 0...1)
        self.blue = blue.clamped(to: 0...1)
        self.alpha = alpha.clamped(to: 0...1)
    }

    /// Makes a grey.
    public init(gray: CGFloat, alpha: CGFloat) { self.init(red: gray, green: gray, blue: gray, alpha: alpha) }

    /// Red, green, blue and alpha.
    public var components: [CGFloat]? { [red, green, blue, alpha] }
    /// Four, for a grey too.
    public var numberOfComponents: Int { 4 }
    /// Always RGB.
    public var colorSpace: CGColorSpace? { CGColorSpaceCreateDeviceRGB() }

    /// Makes a colour.
    public init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(red: red, green: green, blue: blue, alpha: alpha)
    }

    /// Makes a colour from the components of a space, and the opacity after them.
    public init?(colorSpace space: CGColorSpace, components: UnsafePointer<CGFloat>) {
        let count = space.numberOfComponents
        self.init(
            red: components[0], green: components[1 % count], blue: components[2 % count], alpha: components[count])
    }

    /// Returns the colour with another opacity.
    public func copy(alpha: CGFloat) -> CGColor? { CGColor(red: red, green: green, blue: blue, alpha: alpha) }

    package func pixel(opacity: CGFloat = 1) -> Pixel {
        let alpha = self.alpha * opacity.clamped(to: 0...1) * 255
        return Pixel(alpha + 0.5) << 24 | Pixel(red * alpha + 0.5) << 16 | Pixel(green * alpha + 0.5) << 8
            | Pixel(blue * alpha + 0.5)
    }
}
