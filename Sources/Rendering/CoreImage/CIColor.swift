import FingertipGraphics

/// Core Image's colour, which apps use to take a `UIColor` apart or to archive it.
open class CIColor: NSObject, NSCoding {
    /// Black.
    public static var black: CIColor { CIColor(red: 0, green: 0, blue: 0) }
    /// White.
    public static var white: CIColor { CIColor(red: 1, green: 1, blue: 1) }
    /// No colour.
    public static var clear: CIColor { CIColor(red: 0, green: 0, blue: 0, alpha: 0) }

    /// Its parts, from 0 to 1.
    open private(set) var red, green, blue, alpha: CGFloat

    /// Makes a colour from its parts.
    public required init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat = 1) {
        self.red = red
        self.green = green
        self.blue = blue
        self.alpha = alpha
    }

    /// Makes a colour from Core Graphics'.
    public convenience init(cgColor color: CGColor) {
        self.init(red: color.red, green: color.green, blue: color.blue, alpha: color.alpha)
    }

    /// Makes a colour from UIKit's.
    public convenience init(color: UIColor) { self.init(cgColor: color.cgColor) }

    /// Reads a colour from an archive.
    public required convenience init?(coder: NSCoder) {
        let part = coder.decodeDouble(forKey:)
        self.init(red: part("red"), green: part("green"), blue: part("blue"), alpha: part("alpha"))
    }

    /// Writes it to an archive.
    open func encode(with coder: NSCoder) {
        for (key, part) in ["red": red, "green": green, "blue": blue, "alpha": alpha] {
            coder.encode(part, forKey: key)
        }
    }

    var parts: SIMD4<Double> { SIMD4(red, green, blue, alpha) }

    open override var hash: Int { UIColor(ciColor: self).hashValue }

    open override func isEqual(_ object: Any?) -> Bool {
        (object as? CIColor).map(UIColor.init) == UIColor(ciColor: self)
    }
}

extension UIColor {
    /// Makes a colour from Core Image's.
    public convenience init(ciColor color: CIColor) {
        self.init(red: color.red, green: color.green, blue: color.blue, alpha: color.alpha)
    }

    /// The colour as Core Image has it.
    public var ciColor: CIColor { CIColor(color: self) }
}
