extension UIImage {
    /// How a symbol is to look.
    open class Configuration: NSObject, @unchecked Sendable {
        fileprivate override init() {}
    }

    /// The size of a symbol beside text of the same point size.
    public enum SymbolScale: Int, Sendable {
        case `default` = -1
        case unspecified, small, medium, large
    }

    /// How thick the lines of a symbol are.
    public enum SymbolWeight: Int, Sendable {
        case unspecified, ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
    }

    /// The size, the weight and the colours of a symbol.
    open class SymbolConfiguration: Configuration, @unchecked Sendable {
        let look: Symbol.Look

        init(_ look: Symbol.Look) {
            self.look = look
            super.init()
        }

        /// Suits text of a size.
        public convenience init(
            pointSize: CGFloat, weight: SymbolWeight = .unspecified, scale: SymbolScale = .unspecified
        ) {
            self.init(Symbol.Look(pointSize: pointSize > 0 ? pointSize : nil, weight: weight, scale: scale))
        }

        /// Is smaller or larger than suits the text.
        public convenience init(scale: SymbolScale) { self.init(Symbol.Look(scale: scale)) }

        /// Is thinner or thicker.
        public convenience init(weight: SymbolWeight) { self.init(Symbol.Look(weight: weight)) }

        /// Has a colour, and a fainter one for a circle or a square around it.
        public convenience init(hierarchicalColor: UIColor) {
            self.init(paletteColors: [hierarchicalColor, hierarchicalColor.withAlphaComponent(0.3)])
        }

        /// Has the first colour, and the second for a circle or a square around it.
        public convenience init(paletteColors: [UIColor]) {
            self.init(Symbol.Look(colors: paletteColors.map(\.cgColor)))
        }

        /// Specifies nothing.
        open class var unspecified: SymbolConfiguration { SymbolConfiguration(Symbol.Look()) }

        /// Asks for a symbol's own colours. No symbol here has any, so it keeps the tint colour.
        open class func preferringMulticolor() -> SymbolConfiguration { unspecified }

        /// Asks for one colour, which is the default.
        open class func preferringMonochrome() -> SymbolConfiguration { unspecified }

        /// Returns the configuration with whatever another one specifies.
        open func applying(_ otherConfiguration: Configuration?) -> SymbolConfiguration {
            SymbolConfiguration(look.applying(otherConfiguration))
        }

        open override func isEqual(_ object: Any?) -> Bool { (object as? SymbolConfiguration)?.look == look }
        open override var hash: Int { look.hashValue }
    }

    /// Returns the icon that stands in for one of iOS's symbols.
    ///
    /// An unknown name gives the icon of its nearest base name or a neutral mark, and one warning.
    public convenience init?(systemName name: String) { self.init(systemName: name, withConfiguration: nil) }

    /// Returns that icon in another look.
    public convenience init?(systemName name: String, withConfiguration configuration: Configuration?) {
        guard !name.isEmpty, let image = Symbol(named: name).applying(configuration).image(like: UIImage()) else {
            return nil
        }
        self.init(image)
    }

    /// Returns that icon, which is the same whatever the traits.
    public convenience init?(systemName name: String, compatibleWith traitCollection: UITraitCollection?) {
        self.init(systemName: name)
    }

    /// Returns that icon, the fainter the lower a value from 0 to 1 is.
    public convenience init?(systemName name: String, variableValue value: Double, configuration: Configuration? = nil)
    {
        var symbol = Symbol(named: name).applying(configuration)
        symbol.strength = 0.3 + 0.7 * value.clamped(to: 0...1)
        guard !name.isEmpty, let image = symbol.image(like: UIImage()) else { return nil }
        self.init(image)
    }

    /// Whether it is a symbol, and so is tinted, and sharp at any size.
    public var isSymbolImage: Bool { traits.symbol != nil }

    /// What to call a symbol that has no better label.
    package var symbolName: String? { traits.symbol.map { String($0.name.map { $0 == "." ? " " : $0 }) } }

    /// Returns a symbol in another look, or nil if the image is none.
    public func applyingSymbolConfiguration(_ configuration: SymbolConfiguration) -> UIImage? {
        traits.symbol?.applying(configuration).image(like: self)
    }

    /// Returns a symbol in another look, and any other image as it is.
    public func withConfiguration(_ configuration: Configuration) -> UIImage {
        traits.symbol?.applying(configuration).image(like: self) ?? self
    }

    /// Where a symbol lies in a line of text, measured up from the baseline.
    package func symbolBox(besideTextOfSize size: CGFloat) -> CGRect? {
        guard var look = traits.symbol?.look else { return nil }
        look.pointSize = look.pointSize ?? size
        return CGRect(x: 0, y: -look.baseline, width: look.side, height: look.side)
    }

    /// A plus in a disc.
    public static var add: UIImage { mark("plus.circle.fill") }

    /// A minus in a disc.
    public static var remove: UIImage { mark("minus.circle.fill") }

    /// A tick in a disc.
    public static var checkmark: UIImage { mark("checkmark.circle.fill") }

    /// Three dots in a disc.
    public static var actions: UIImage { mark("ellipsis.circle.fill") }

    /// A tick in a ring.
    public static var strokedCheckmark: UIImage { mark("checkmark.circle") }

    /// One of the toolkit's own marks, which are there whatever is installed.
    package static func mark(_ name: String, size: CGFloat = 0, weight: SymbolWeight = .unspecified) -> UIImage {
        UIImage(systemName: name, withConfiguration: SymbolConfiguration(pointSize: size, weight: weight)) ?? UIImage()
    }
}
