import FingertipEnvironment
import FingertipGeometry
import Glibc

/// An sRGB colour with alpha, which may depend on traits such as the dark appearance.
open class UIColor: NSObject, NSCopying, NSSecureCoding, @unchecked Sendable {
    private let collectableTag = CollectableTag()

    /// True.
    public static var supportsSecureCoding: Bool { true }
    private static let archiveKeys = ["UIRed", "UIGreen", "UIBlue", "UIAlpha"]
    /// For a dynamic colour, that of the light appearance.
    private let base: CGColor
    private let resolve: (@Sendable (Traits) -> CGColor)?

    /// Wraps a Core Graphics colour.
    public init(cgColor: CGColor) {
        base = cgColor
        resolve = nil
    }

    /// Makes a colour that is worked out from the traits of wherever it is shown.
    public convenience init(dynamicProvider: @escaping (UITraitCollection) -> UIColor) {
        // UIKit's signature does not ask for a sendable closure, and UIKit too calls it on any thread.
        nonisolated(unsafe) let provider = dynamicProvider
        self.init(resolving: { provider(UITraitCollection($0)).cgColor(for: $0) })
    }

    package init(resolving resolve: @escaping @Sendable (Traits) -> CGColor) {
        base = resolve(UITraitCollection(userInterfaceStyle: .light).traits)
        self.resolve = resolve
    }

    /// Makes a colour from components between 0 and 1.
    public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(cgColor: CGColor(red: red, green: green, blue: blue, alpha: alpha))
    }

    /// Makes a grey.
    public convenience init(white: CGFloat, alpha: CGFloat) { self.init(cgColor: CGColor(gray: white, alpha: alpha)) }

    /// Makes a colour from a place on the colour wheel; all four run from 0 to 1.
    public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
        func channel(_ offset: CGFloat) -> CGFloat {
            let sector = (offset + hue.clamped(to: 0...1) * 6).truncatingRemainder(dividingBy: 6)
            return brightness * (1 - saturation * min(sector, 4 - sector).clamped(to: 0...1))
        }
        self.init(red: channel(5), green: channel(3), blue: channel(1), alpha: alpha)
    }

    /// Makes a colour from its parts in Display P3. What sRGB cannot show is clipped.
    public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        let linear = [red, green, blue].map { (part: CGFloat) -> CGFloat in
            if part <= 0.04045 { return part / 12.92 }
            return pow((part + 0.055) / 1.055, 2.4)
        }
        let rows: [[CGFloat]] = [[1.2249, -0.2249, 0], [-0.0421, 1.0421, 0], [-0.0196, -0.0786, 1.0982]]
        let parts = rows.map { row -> CGFloat in
            let part: CGFloat = zip(row, linear).map(*).reduce(0, +)
            return part <= 0.0031308 ? part * 12.92 : 1.055 * pow(part, 1 / 2.4) - 0.055
        }
        self.init(red: parts[0], green: parts[1], blue: parts[2], alpha: alpha)
    }

    /// Reads a colour from an archive.
    public required convenience init?(coder: NSCoder) {
        let parts = Self.archiveKeys.map(coder.decodeDouble)
        self.init(red: parts[0], green: parts[1], blue: parts[2], alpha: parts[3])
    }

    /// Makes a clear colour.
    public override convenience init() { self.init(cgColor: .clear) }

    package convenience init(rgb: Int, alpha: CGFloat = 1) {
        func channel(_ shift: Int) -> CGFloat { CGFloat(rgb >> shift & 0xff) / 255 }
        self.init(red: channel(16), green: channel(8), blue: channel(0), alpha: alpha)
    }

    /// The colour as layers and contexts take it; a dynamic one as it is for the current traits.
    open var cgColor: CGColor { resolve?(Environment.current.traits) ?? base }

    package var isDynamic: Bool { resolve != nil }

    package func cgColor(for traits: Traits) -> CGColor { resolve?(traits) ?? base }

    /// Returns a colour that stays as this one is for some traits.
    open func resolvedColor(with traitCollection: UITraitCollection) -> UIColor {
        UIColor(cgColor: cgColor(for: traitCollection.traits))
    }

    /// Returns the colour with another opacity.
    open func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
        guard let resolve else { return UIColor(cgColor: base.copy(alpha: alpha) ?? base) }
        return UIColor(resolving: { resolve($0).copy(alpha: alpha) ?? .clear })
    }

    /// Reads the components; it always succeeds.
    @discardableResult
    open func getRed(
        _ red: UnsafeMutablePointer<CGFloat>?, green: UnsafeMutablePointer<CGFloat>?,
        blue: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        red?.pointee = cgColor.red
        green?.pointee = cgColor.green
        blue?.pointee = cgColor.blue
        alpha?.pointee = cgColor.alpha
        return true
    }

    /// Reads the colour as a place on the colour wheel; it always succeeds.
    @discardableResult
    open func getHue(
        _ hue: UnsafeMutablePointer<CGFloat>?, saturation: UnsafeMutablePointer<CGFloat>?,
        brightness: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        let red = cgColor.red
        let green = cgColor.green
        let blue = cgColor.blue
        let most = max(red, green, blue)
        let range = most - min(red, green, blue)
        let sector =
            switch most {
            case red: 6 + (green - blue) / range
            case green: 2 + (blue - red) / range
            default: 4 + (red - green) / range
            }
        hue?.pointee = range > 0 ? sector.truncatingRemainder(dividingBy: 6) / 6 : 0
        saturation?.pointee = most > 0 ? range / most : 0
        brightness?.pointee = most
        alpha?.pointee = cgColor.alpha
        return true
    }

    /// Makes this the current context's fill colour.
    open func setFill() { UIGraphicsGetCurrentContext()?.setFillColor(cgColor) }

    /// Makes this the current context's line colour.
    open func setStroke() { UIGraphicsGetCurrentContext()?.setStrokeColor(cgColor) }

    /// Makes this the current context's fill and line colour.
    open func set() {
        setFill()
        setStroke()
    }

    /// Returns whether two colours have the same components, both now and in the light appearance.
    open override func isEqual(_ object: Any?) -> Bool {
        guard let other = object as? UIColor else { return false }
        return self === other || (base == other.base && cgColor == other.cgColor)
    }

    /// The components, the first three out of 255.
    open override var description: String {
        let channels = [cgColor.red, cgColor.green, cgColor.blue].map { String(Int($0 * 255 + 0.5)) }
        return "rgba(\(channels.joined(separator: ", ")), \(cgColor.alpha))"
    }

    /// Returns the colour itself, which never changes.
    open func copy(with zone: NSZone? = nil) -> Any { self }

    /// Writes the components; those of a dynamic colour as they are now.
    open func encode(with coder: NSCoder) {
        let color = cgColor
        for (key, value) in zip(Self.archiveKeys, [color.red, color.green, color.blue, color.alpha]) {
            coder.encode(value, forKey: key)
        }
    }

    /// Gives the colour's lightness and opacity, and returns true.
    @discardableResult
    open func getWhite(_ white: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?) -> Bool {
        let color = cgColor
        white?.pointee = color.green + 0.299 * (color.red - color.green) + 0.114 * (color.blue - color.green)
        alpha?.pointee = color.alpha
        return true
    }

    /// A hash that agrees with `isEqual(_:)`.
    open override var hash: Int { base.hashValue }
}
