import FingertipEnvironment
import FingertipGeometry
import FingertipPosix
import FingertipRaster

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

    /// The size of a symbol.
    open class SymbolConfiguration: Configuration, @unchecked Sendable {
        fileprivate let pointSize: CGFloat?
        fileprivate let scale: SymbolScale

        /// Suits text of a size.
        public convenience init(pointSize: CGFloat) {
            self.init(size: pointSize > 0 ? pointSize : nil, scale: .unspecified)
        }

        /// Is smaller or larger than suits the text.
        public convenience init(scale: SymbolScale) { self.init(size: nil, scale: scale) }

        private init(size: CGFloat?, scale: SymbolScale) {
            pointSize = size
            self.scale = scale
            super.init()
        }

        /// Returns the configuration with whatever another one specifies.
        open func applying(_ otherConfiguration: Configuration?) -> SymbolConfiguration {
            guard let other = otherConfiguration as? SymbolConfiguration else { return self }
            return SymbolConfiguration(
                size: other.pointSize ?? pointSize, scale: other.scale == .unspecified ? scale : other.scale)
        }
    }

    /// Returns the icon that stands in for one of iOS's symbols, or nil if the name is unknown.
    public convenience init?(systemName name: String) { self.init(systemName: name, withConfiguration: nil) }

    /// Returns the icon that stands in for one of iOS's symbols, in another size.
    public convenience init?(systemName name: String, withConfiguration configuration: Configuration?) {
        guard let image = Symbol(named: name)?.applying(configuration).image(like: UIImage()) else { return nil }
        self.init(image)
    }

    /// Whether it is a symbol, and so is tinted, and sharp at any size.
    public var isSymbolImage: Bool { traits.symbol != nil }

    /// What to call a symbol that has no better label.
    package var symbolName: String? { traits.symbol.map { String($0.name.map { $0 == "." ? " " : $0 }) } }

    /// Returns a symbol in another size, or nil if the image is none.
    public func applyingSymbolConfiguration(_ configuration: SymbolConfiguration) -> UIImage? {
        traits.symbol?.applying(configuration).image(like: self)
    }

    /// Returns a symbol in another size, and any other image as it is.
    public func withConfiguration(_ configuration: Configuration) -> UIImage {
        traits.symbol?.applying(configuration).image(like: self) ?? self
    }
}

/// An icon from the installed Bootstrap Icons.
struct Symbol: Equatable {
    private static let folder: String? = {
        let roots =
            (Program.variable("XDG_DATA_DIRS") ?? "").split(separator: ":") + ["/usr/local/share", "/usr/share"]
        let found = roots.map { "\($0)/bootstrap-icons/svg" }.first(where: FileSystem.exists)
        if found == nil { Program.warn("no icons are installed, so symbols are not shown; install bootstrap-icons") }
        return found
    }()

    var color: CGColor?
    let name: String
    private let path: String
    private var pointSize: CGFloat = 17
    private var scale = UIImage.SymbolScale.medium

    init?(named name: String) {
        let icons = SymbolNames.icons(for: name)
        guard !icons.isEmpty, let folder = Self.folder,
            let path = icons.map({ "\(folder)/\($0).svg" }).first(where: FileSystem.exists)
        else { return nil }
        self.name = name
        self.path = path
    }

    /// Returns it with the rendering mode of `model`; by default in its own size, for the screen.
    func image(side: CGFloat? = nil, scale: CGFloat = Environment.current.screenScale, like model: UIImage) -> UIImage?
    {
        let side = side ?? naturalSide
        guard side > 0, side.isFinite else { return nil }
        let pixelCount = Int((side * scale).rounded().clamped(to: 1...4096))
        if model.traits.symbol == self, model.cgImage?.width == pixelCount { return model }
        guard let shape = SVGPicture.bitmap(ofFile: path, side: pixelCount) else { return nil }
        let bitmap = color.flatMap { shape.silhouette(in: $0.pixel()) } ?? shape
        let traits = UIImage.Traits(scale: CGFloat(pixelCount) / side, renderingMode: model.renderingMode, symbol: self)
        return UIImage(CGImage(bitmap), traits)
    }

    fileprivate func applying(_ configuration: UIImage.Configuration?) -> Symbol {
        guard let configuration = configuration as? UIImage.SymbolConfiguration else { return self }
        var symbol = self
        symbol.pointSize = configuration.pointSize ?? pointSize
        if configuration.scale != .unspecified { symbol.scale = configuration.scale }
        return symbol
    }

    private var naturalSide: CGFloat {
        let factor: CGFloat = scale == .small ? 0.95 : scale == .large ? 1.5 : 1.2
        return (pointSize * factor).rounded().clamped(to: 1...4096)
    }
}
