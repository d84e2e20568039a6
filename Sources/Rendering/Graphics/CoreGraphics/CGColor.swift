import FingertipGeometry
import FingertipRaster

/// An sRGB colour with alpha.
public struct CGColor: Hashable, Sendable {
    package let red, green, blue: CGFloat
    /// The opacity, from 0 to 1.
    public let alpha: CGFloat
    /// What is painted in place of a plain colour. One that has no colours of its own takes the components.
    public private(set) var pattern: CGPattern?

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
        switch space.numberOfComponents {
        case 0: self.init(gray: 0.5, alpha: components[0])
        case 1: self.init(gray: components[0], alpha: components[1])
        case 3: self.init(red: components[0], green: components[1], blue: components[2], alpha: components[3])
        default:
            self.init(
                genericCMYKCyan: components[0], magenta: components[1], yellow: components[2], black: components[3],
                alpha: components[4])
        }
    }

    /// Makes a colour that paints a pattern. The components are those of the space's base, and the opacity after them.
    public init?(patternSpace space: CGColorSpace, pattern: CGPattern, components: UnsafePointer<CGFloat>) {
        self.init(colorSpace: space, components: components)
        self.pattern = pattern
    }

    /// Makes a colour from the amounts of four inks.
    public init(genericCMYKCyan cyan: CGFloat, magenta: CGFloat, yellow: CGFloat, black: CGFloat, alpha: CGFloat) {
        self.init(
            red: (1 - cyan) * (1 - black), green: (1 - magenta) * (1 - black), blue: (1 - yellow) * (1 - black),
            alpha: alpha)
    }

    /// Returns the colour with another opacity.
    public func copy(alpha: CGFloat) -> CGColor? {
        var copy = CGColor(red: red, green: green, blue: blue, alpha: alpha)
        copy.pattern = pattern
        return copy
    }

    package func pixel(opacity: CGFloat = 1) -> Pixel {
        let alpha = self.alpha * opacity.clamped(to: 0...1) * 255
        return Pixel(alpha + 0.5) << 24 | Pixel(red * alpha + 0.5) << 16 | Pixel(green * alpha + 0.5) << 8
            | Pixel(blue * alpha + 0.5)
    }
}
