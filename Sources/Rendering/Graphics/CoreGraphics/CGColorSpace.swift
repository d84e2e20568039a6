// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// What the components of a colour stand for.
public enum CGColorSpaceModel: Int32, Sendable {
    case unknown = -1
    case monochrome, rgb, cmyk, lab, deviceN, indexed, pattern
}

/// How colours that a device cannot show are brought within what it can. Here they are always clipped.
public enum CGColorRenderingIntent: Int32, Sendable {
    case defaultIntent, absoluteColorimetric, relativeColorimetric, perceptual, saturation
}

/// The meaning of a colour's components. Whatever it is, the colour is kept in sRGB.
public final class CGColorSpace: Sendable {
    /// The names of spaces.
    public static let sRGB = "kCGColorSpaceSRGB", extendedSRGB = "kCGColorSpaceExtendedSRGB",
        genericGrayGamma2_2 = "kCGColorSpaceGenericGrayGamma2_2", genericCMYK = "kCGColorSpaceGenericCMYK"

    /// How many components a colour has, without its alpha.
    public let numberOfComponents: Int

    /// What they stand for.
    public let model: CGColorSpaceModel

    fileprivate init(_ model: CGColorSpaceModel, numberOfComponents: Int) {
        self.model = model
        self.numberOfComponents = numberOfComponents
    }

    /// Makes the space with one of the names above.
    public convenience init?(name: String) {
        switch name {
        case Self.sRGB, Self.extendedSRGB: self.init(.rgb, numberOfComponents: 3)
        case Self.genericGrayGamma2_2: self.init(.monochrome, numberOfComponents: 1)
        case Self.genericCMYK: self.init(.cmyk, numberOfComponents: 4)
        default: return nil
        }
    }

    /// Makes the space of patterns: with no base for those that have colours of their own.
    public convenience init?(patternBaseSpace baseSpace: CGColorSpace?) {
        self.init(.pattern, numberOfComponents: baseSpace?.numberOfComponents ?? 0)
    }
}

/// Returns the sRGB colour space.
public func CGColorSpaceCreateDeviceRGB() -> CGColorSpace { CGColorSpace(.rgb, numberOfComponents: 3) }

/// Returns the colour space of greys.
public func CGColorSpaceCreateDeviceGray() -> CGColorSpace { CGColorSpace(.monochrome, numberOfComponents: 1) }

/// Returns the colour space of four inks.
public func CGColorSpaceCreateDeviceCMYK() -> CGColorSpace { CGColorSpace(.cmyk, numberOfComponents: 4) }

extension CGContext {
    /// Sets the meaning of the components that fills are given.
    public func setFillColorSpace(_ space: CGColorSpace) { state.fillSpace = space }

    /// Sets the meaning of the components that lines are given.
    public func setStrokeColorSpace(_ space: CGColorSpace) { state.strokeSpace = space }

    /// Sets the colour of fills from its components, and the opacity after them.
    public func setFillColor(_ components: UnsafePointer<CGFloat>) {
        CGColor(colorSpace: state.fillSpace ?? CGColorSpaceCreateDeviceGray(), components: components).map(setFillColor)
    }

    /// Sets the colour of lines from its components, and the opacity after them.
    public func setStrokeColor(_ components: UnsafePointer<CGFloat>) {
        CGColor(colorSpace: state.strokeSpace ?? CGColorSpaceCreateDeviceGray(), components: components).map(
            setStrokeColor)
    }

    /// Sets the colour of fills from the amounts of four inks.
    public func setFillColor(cyan: CGFloat, magenta: CGFloat, yellow: CGFloat, black: CGFloat, alpha: CGFloat) {
        setFillColor(CGColor(genericCMYKCyan: cyan, magenta: magenta, yellow: yellow, black: black, alpha: alpha))
    }

    /// Sets the colour of lines from the amounts of four inks.
    public func setStrokeColor(cyan: CGFloat, magenta: CGFloat, yellow: CGFloat, black: CGFloat, alpha: CGFloat) {
        setStrokeColor(CGColor(genericCMYKCyan: cyan, magenta: magenta, yellow: yellow, black: black, alpha: alpha))
    }
}
