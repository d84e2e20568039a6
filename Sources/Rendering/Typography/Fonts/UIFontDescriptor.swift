import FingertipGeometry
import FingertipGraphics

/// A description of a font, from which to make related ones.
open class UIFontDescriptor: NSObject, @unchecked Sendable {
    /// A key of a description.
    public struct AttributeName: Hashable, RawRepresentable, Sendable {
        /// The name.
        public let rawValue: String

        /// Makes a key from its name.
        public init(rawValue: String) { self.rawValue = rawValue }

        /// For a `String` each: the family, and the PostScript name.
        public static let family = Self(rawValue: "NSFontFamilyAttribute"), name = Self(rawValue: "NSFontNameAttribute")
        /// For a number of points, a `UIFont.TextStyle`, and a dictionary by `TraitKey`.
        public static let size = Self(rawValue: "NSFontSizeAttribute"),
            textStyle = Self(rawValue: "NSCTFontUIUsageAttribute"), traits = Self(rawValue: "NSCTFontTraitsAttribute")

        /// For an array of dictionaries by `FeatureKey`. Only digits of one width can be asked for.
        public static let featureSettings = Self(rawValue: "NSCTFontFeatureSettingsAttribute")
    }

    /// A key of one feature of a font.
    public struct FeatureKey: Hashable, RawRepresentable, Sendable {
        /// The name.
        public let rawValue: String

        /// Makes a name.
        public init(rawValue: String) { self.rawValue = rawValue }

        /// Makes a name.
        public init(_ rawValue: String) { self.rawValue = rawValue }

        /// The feature, and the choice for it.
        public static let type = Self("CTFeatureTypeIdentifier"), selector = Self("CTFeatureSelectorIdentifier")

        /// Their older names.
        public static let featureIdentifier = type, typeIdentifier = selector
    }

    /// A key of a description's traits.
    public struct TraitKey: Hashable, RawRepresentable, Sendable {
        /// The name.
        public let rawValue: String

        /// Makes a key from its name.
        public init(rawValue: String) { self.rawValue = rawValue }

        /// For `SymbolicTraits`, and for a `UIFont.Weight`; or for their raw values.
        public static let symbolic = Self(rawValue: "NSCTFontSymbolicTrait"),
            weight = Self(rawValue: "NSCTFontWeightTrait")
        /// For a number from -1 to 1, of which 0 is the regular face.
        public static let width = Self(rawValue: "NSCTFontProportionTrait"),
            slant = Self(rawValue: "NSCTFontSlantTrait")
    }

    /// The style of a font in broad terms.
    public struct SymbolicTraits: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: UInt32

        /// Makes a set from its bits.
        public init(rawValue: UInt32) { self.rawValue = rawValue }

        /// Slanted, heavy, wide, narrow, and of fixed width.
        public static let traitItalic = Self(rawValue: 1), traitBold = Self(rawValue: 1 << 1),
            traitExpanded = Self(rawValue: 1 << 5), traitCondensed = Self(rawValue: 1 << 6),
            traitMonoSpace = Self(rawValue: 1 << 10)

        /// Hints for the gap between lines, which stays as it is.
        public static let traitTightLeading = Self(rawValue: 1 << 15), traitLooseLeading = Self(rawValue: 1 << 16)

        /// Kinds of typeface, by which a font picker narrows its list.
        public static let classOldStyleSerifs = Self(rawValue: 1 << 28),
            classTransitionalSerifs = Self(rawValue: 2 << 28), classModernSerifs = Self(rawValue: 3 << 28),
            classSlabSerifs = Self(rawValue: 5 << 28), classSansSerif = Self(rawValue: 8 << 28),
            classMask = Self(rawValue: 15 << 28)
    }

    /// One of the desktop's standard families.
    public struct SystemDesign: Hashable, RawRepresentable, Sendable {
        /// The name of the family.
        public let rawValue: String

        /// Makes a design from the name of a family.
        public init(rawValue: String) { self.rawValue = rawValue }

        /// Desktops have no rounded font, so the default one stands in for it.
        public static let `default` = Self(rawValue: FontFace.system), serif = Self(rawValue: FontFace.serif),
            monospaced = Self(rawValue: FontFace.monospace), rounded = Self(rawValue: "ui-rounded")
    }

    /// The size in points, or 0 if the description has none.
    open private(set) var pointSize: CGFloat
    let face: FontFace
    let scaling: UIFont.Scaling?

    init(_ face: FontFace, size: CGFloat, scaling: UIFont.Scaling? = nil) {
        self.face = face
        self.scaling = scaling
        pointSize = size
    }

    /// Makes a description. What it leaves out, or names but is not installed, is as in the system font.
    public init(fontAttributes attributes: [AttributeName: Any] = [:]) {
        let font = Self.apply(attributes, to: .systemFont(ofSize: 0))
        face = font.face
        pointSize = font.pointSize
        scaling = font.scaling
    }

    /// Describes the font with a name.
    public convenience init(name fontName: String, size: CGFloat) {
        self.init(fontAttributes: [.name: fontName, .size: size])
    }

    /// Describes the system font at the size of a style.
    open class func preferredFontDescriptor(
        withTextStyle style: UIFont.TextStyle, compatibleWith traitCollection: UITraitCollection? = nil
    ) -> UIFontDescriptor {
        UIFont.preferredFont(forTextStyle: style, compatibleWith: traitCollection).fontDescriptor
    }

    /// The PostScript name of the installed face that comes nearest.
    open var postscriptName: String { font.fontName }

    /// The style in broad terms.
    open var symbolicTraits: SymbolicTraits {
        var traits: SymbolicTraits = []
        if face.isItalic { traits.insert(.traitItalic) }
        if face.isBold { traits.insert(.traitBold) }
        if face.width == .expanded { traits.insert(.traitExpanded) }
        if face.width == .condensed { traits.insert(.traitCondensed) }
        if face.isMonospaced { traits.insert(.traitMonoSpace) }
        return traits
    }

    /// The description as a dictionary.
    open var fontAttributes: [AttributeName: Any] {
        let traits: [TraitKey: Any] = [.symbolic: symbolicTraits.rawValue, .weight: face.weight.rawValue]
        return [.family: face.family, .size: pointSize, .traits: traits]
    }

    /// Returns one part of the description.
    open func object(forKey anAttribute: AttributeName) -> Any? {
        anAttribute == .name ? postscriptName : fontAttributes[anAttribute]
    }

    /// Returns the description with some parts replaced.
    open func addingAttributes(_ attributes: [AttributeName: Any] = [:]) -> UIFontDescriptor {
        Self.apply(attributes, to: font).fontDescriptor
    }

    /// Returns the description with another size.
    open func withSize(_ newPointSize: CGFloat) -> UIFontDescriptor { UIFontDescriptor(face, size: newPointSize) }

    /// Returns the description with another family.
    open func withFamily(_ newFamily: String) -> UIFontDescriptor { addingAttributes([.family: newFamily]) }

    /// Returns the description with these traits in place of its own.
    open func withSymbolicTraits(_ symbolicTraits: SymbolicTraits) -> UIFontDescriptor? {
        UIFontDescriptor(face.with(symbolicTraits), size: pointSize, scaling: scaling)
    }

    /// Returns the description with another of the standard families.
    open func withDesign(_ design: SystemDesign) -> UIFontDescriptor? {
        withFamily(InstalledFont.face(named: design.rawValue)?.family ?? FontFace.system)
    }

    private var font: UIFont { UIFont(face, size: pointSize, scaling: scaling) }

    private static func apply(_ attributes: [AttributeName: Any], to font: UIFont) -> UIFont {
        let font = (attributes[.textStyle] as? UIFont.TextStyle).map(UIFont.preferredFont(forTextStyle:)) ?? font
        func installedFace(_ key: AttributeName) -> FontFace? {
            (attributes[key] as? String).flatMap(InstalledFont.face)
        }
        var face = installedFace(.name) ?? font.face
        face.family = installedFace(.family)?.family ?? face.family
        let traits = attributes[.traits] as? [TraitKey: Any] ?? [:]
        let symbolic = traits[.symbolic] as? SymbolicTraits ?? (traits[.symbolic] as? UInt32).map(SymbolicTraits.init)
        if let symbolic { face = face.with(symbolic) }
        face.weight = traits[.weight] as? UIFont.Weight ?? number(traits[.weight]).map { .init($0) } ?? face.weight
        if let slant = number(traits[.slant]) { face.isItalic = slant > 0 }
        if let width = number(traits[.width]) { face.width = width < 0 ? .condensed : width > 0 ? .expanded : .normal }
        if (attributes[.featureSettings] as? [[FeatureKey: Int]])?.contains([
            .type: kNumberSpacingType, .selector: kMonospacedNumbersSelector,
        ]) == true {
            face.hasTabularDigits = true
        }
        let size = number(attributes[.size])
        return UIFont(face, size: size ?? font.pointSize, scaling: size == nil ? font.scaling : nil)
    }

    private static func number(_ value: Any?) -> CGFloat? { value as? CGFloat ?? (value as? Int).map(CGFloat.init) }
}

extension FontFace {
    fileprivate var isBold: Bool { weight.rawValue >= UIFont.Weight.semibold.rawValue }
    fileprivate var isMonospaced: Bool { InstalledFont.nearest(to: self)?.isMonospaced == true }

    fileprivate func with(_ traits: UIFontDescriptor.SymbolicTraits) -> FontFace {
        var face = self
        face.isItalic = traits.contains(.traitItalic)
        if traits.contains(.traitBold) != isBold { face.weight = isBold ? .regular : .bold }
        face.width =
            traits.contains(.traitCondensed) ? .condensed : traits.contains(.traitExpanded) ? .expanded : .normal
        if traits.contains(.traitMonoSpace), !isMonospaced { face.family = Self.monospace }
        return face
    }
}

/// The feature that is the spacing of digits.
public let kNumberSpacingType = 6
/// Its choice of one width for all.
public let kMonospacedNumbersSelector = 0
