import FingertipGeometry
import FingertipGraphics
import FingertipPosix

/// A typeface at a size. Characters that it lacks come from other installed fonts.
open class UIFont: NSObject, NSCopying, @unchecked Sendable {
    private let collectableTag = CollectableTag()

    /// How heavy the strokes are; the nearest installed weight is used.
    public struct Weight: Hashable, RawRepresentable, Sendable {
        /// From -1 for the thinnest to 1 for the heaviest.
        public let rawValue: CGFloat

        /// Makes a weight.
        public init(rawValue: CGFloat) { self.rawValue = rawValue.isNaN ? 0 : rawValue }

        /// Makes a weight.
        public init(_ rawValue: CGFloat) { self.init(rawValue: rawValue) }

        /// The weights, from thin to heavy.
        public static let ultraLight = Weight(-0.8), thin = Weight(-0.6), light = Weight(-0.4), regular = Weight(0),
            medium = Weight(0.23), semibold = Weight(0.3), bold = Weight(0.4), heavy = Weight(0.56),
            black = Weight(0.62)
    }

    /// How wide the letters are; the nearest installed width is used.
    public struct Width: Hashable, RawRepresentable, Sendable {
        /// From -0.5 for the narrowest to 0.5 for the widest.
        public let rawValue: CGFloat

        /// Makes a width.
        public init(rawValue: CGFloat) { self.rawValue = rawValue }

        /// The widths, from narrow to wide.
        public static let compressed = Self(rawValue: -0.3), condensed = Self(rawValue: -0.2),
            standard = Self(rawValue: 0), expanded = Self(rawValue: 0.2)
    }

    /// The standard sizes.
    public static let labelFontSize: CGFloat = 17, buttonFontSize: CGFloat = 18, systemFontSize: CGFloat = 14,
        smallSystemFontSize: CGFloat = 12

    /// The size in points.
    open private(set) var pointSize: CGFloat
    let face: FontFace
    let scaling: Scaling?

    init(_ face: FontFace, size: CGFloat, scaling: Scaling? = nil) {
        self.face = face
        self.scaling = scaling
        pointSize = size.isNaN ? 0 : size
    }

    /// Makes a font from a family, PostScript or full name, or returns nil if no such font is installed.
    public convenience init?(name: String, size: CGFloat) {
        guard let face = InstalledFont.face(named: name) else { return nil }
        self.init(face, size: size)
    }

    /// Makes the font that comes nearest to a description. A size of 0 stands for the description's own.
    public convenience init(descriptor: UIFontDescriptor, size pointSize: CGFloat) {
        let size = [pointSize, descriptor.pointSize].first { $0 > 0 }
        self.init(
            descriptor.face, size: size ?? Self.smallSystemFontSize, scaling: pointSize > 0 ? nil : descriptor.scaling)
    }

    /// Returns the system font, which is Inter.
    open class func systemFont(ofSize size: CGFloat, weight: Weight = .regular) -> UIFont {
        UIFont(FontFace(weight: weight), size: size)
    }

    /// Returns the system font for a style, at the user's size of text.
    open class func preferredFont(forTextStyle style: TextStyle) -> UIFont {
        preferredFont(forTextStyle: style, compatibleWith: nil)
    }

    /// Returns the system font for a style, at the size of text in some traits.
    open class func preferredFont(forTextStyle style: TextStyle, compatibleWith traitCollection: UITraitCollection?)
        -> UIFont
    {
        UIFontMetrics(forTextStyle: style).scaledFont(
            for: systemFont(ofSize: style.size(for: .large), weight: style.weight), compatibleWith: traitCollection)
    }

    /// Returns the system font in a width.
    open class func systemFont(ofSize size: CGFloat, weight: Weight, width: Width) -> UIFont {
        UIFont(
            FontFace(weight: weight, width: width.rawValue < 0 ? .condensed : width.rawValue > 0 ? .expanded : .normal),
            size: size)
    }

    /// Returns the system font in bold.
    open class func boldSystemFont(ofSize size: CGFloat) -> UIFont { systemFont(ofSize: size, weight: .bold) }

    /// Returns the system font in italics.
    open class func italicSystemFont(ofSize size: CGFloat) -> UIFont { UIFont(FontFace(isItalic: true), size: size) }

    /// Returns the desktop's fixed-width font.
    open class func monospacedSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
        UIFont(FontFace(family: FontFace.monospace, weight: weight), size: size)
    }

    /// Returns the system font, with digits of one width.
    open class func monospacedDigitSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
        UIFont(FontFace(weight: weight, hasTabularDigits: true), size: size)
    }

    /// The installed families.
    open class var familyNames: [String] { Set(InstalledFont.all.map(\.face.family)).sorted() }

    /// Returns the PostScript names of a family's installed faces.
    open class func fontNames(forFamilyName familyName: String) -> [String] {
        Set(InstalledFont.all.filter { $0.face.family == familyName }.map(\.postScriptName)).sorted()
    }

    /// Returns whether some installed font can draw a character. UIKit has no such method.
    open class func isAnyInstalled(for character: Character) -> Bool {
        // Joiners and variation selectors have no shape of their own.
        InstalledFont.isAnyInstalled(
            covering: character.unicodeScalars.filter { !$0.properties.isDefaultIgnorableCodePoint })
    }

    /// Returns the same font at another size.
    open func withSize(_ size: CGFloat) -> UIFont { UIFont(face, size: size) }

    /// The PostScript name of the installed face that is used.
    open var fontName: String { InstalledFont.nearest(to: face)?.postScriptName ?? "" }
    /// The family of the installed face that is used.
    open var familyName: String { InstalledFont.nearest(to: face)?.face.family ?? "" }
    /// A description from which to make related fonts.
    open var fontDescriptor: UIFontDescriptor { UIFontDescriptor(face, size: pointSize, scaling: scaling) }

    /// How far letters rise above the baseline.
    open var ascender: CGFloat { Shaper.use { $0.metrics(of: self).ascent } }
    /// How far letters hang below the baseline, as a negative number.
    open var descender: CGFloat { -Shaper.use { $0.metrics(of: self).descent } }
    /// The distance from one line to the next.
    open var lineHeight: CGFloat { ascender - descender }

    /// The further gap between lines, which only the font of a text style has.
    open var leading: CGFloat {
        scaling.map { face.isSystem ? max(0, pointSize * ($0.style.pitch - FontFace.systemLineHeight)) : 0 } ?? 0
    }
    /// How tall capitals are.
    open var capHeight: CGFloat { Shaper.use { $0.height(of: "H", in: self) } }
    /// How tall small letters are.
    open var xHeight: CGFloat { Shaper.use { $0.height(of: "x", in: self) } }

    /// Returns whether two fonts are the same face and size.
    open override func isEqual(_ object: Any?) -> Bool {
        guard let other = object as? UIFont else { return false }
        return face == other.face && pointSize == other.pointSize
    }

    /// Returns the object itself, which never changes.
    open func copy(with zone: NSZone? = nil) -> Any { self }

    /// A hash that agrees with `isEqual(_:)`.
    open override var hash: Int { face.hashValue ^ pointSize.hashValue }

    /// Has another thread read the list of installed fonts, which is most of the cost of the first text.
    package static func warmUp() { DetachedThread.start { _ = systemFont(ofSize: labelFontSize).lineHeight } }
}
