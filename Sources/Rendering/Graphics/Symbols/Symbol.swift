import FingertipEnvironment
import FingertipRaster
import Synchronization

/// What stands in for one of iOS's symbols. It is drawn for each size that is shown, and the latest pictures are kept.
struct Symbol: Hashable, Sendable {
    /// What is nil, unspecified or empty is left to the default.
    struct Look: Hashable {
        var pointSize: CGFloat?
        var weight = UIImage.SymbolWeight.unspecified
        var scale = UIImage.SymbolScale.unspecified
        var colors: [CGColor] = []
        var side: CGFloat {
            (textSize * (scale == .small ? 0.95 : scale == .large ? 1.5 : 1.2)).rounded().clamped(to: 1...4096)
        }

        /// From the bottom. The symbol is centred on the text's capitals.
        var baseline: CGFloat { ((side - 0.72 * textSize) / 2).rounded() }

        /// In sixteenths of the side.
        var lineWidth: CGFloat { weight == .unspecified ? 1.25 : 0.25 + 0.25 * CGFloat(weight.rawValue) }

        func applying(_ configuration: UIImage.Configuration?) -> Look {
            guard let other = (configuration as? UIImage.SymbolConfiguration)?.look else { return self }
            return Look(
                pointSize: other.pointSize ?? pointSize, weight: other.weight == .unspecified ? weight : other.weight,
                scale: other.scale == .unspecified ? scale : other.scale,
                colors: other.colors.isEmpty ? colors : other.colors)
        }

        private var textSize: CGFloat { pointSize ?? 17 }
    }

    private struct Sized: Hashable {
        let symbol: Symbol
        let side: Int
    }

    /// 2 MB.
    private static let mostKeptPixels = 1 << 19
    /// A button asks for its symbol several times in each layout, and a list for each cell.
    private static let kept = Mutex<(pictures: [Sized: CGImage], pixelCount: Int)>(([:], 0))

    let name: String
    var look = Look()
    var tint: CGColor?
    var strength: CGFloat = 1
    private let shape: SymbolShape
    private var isMirrored = false

    init(named name: String) {
        self.name = name
        shape = SymbolShape(named: name)
    }

    var mirrored: Symbol {
        var symbol = self
        symbol.isMirrored.toggle()
        return symbol
    }

    func applying(_ configuration: UIImage.Configuration?) -> Symbol {
        var symbol = self
        symbol.look = look.applying(configuration)
        return symbol
    }

    /// Returns it with the rendering mode of `model`; by default in its own size, for the screen.
    func image(side: CGFloat? = nil, scale: CGFloat = Environment.current.screenScale, like model: UIImage) -> UIImage?
    {
        let side = side ?? look.side
        guard side > 0, side.isFinite else { return nil }
        let pixelCount = Int((side * scale).rounded().clamped(to: 1...4096))
        if model.traits.symbol == self, model.cgImage?.width == pixelCount { return model }
        var traits = UIImage.Traits(scale: CGFloat(pixelCount) / side, renderingMode: model.renderingMode, symbol: self)
        traits.baseline = look.baseline * side / look.side
        traits.flipsForRightToLeft =
            !isMirrored && (model.traits.flipsForRightToLeft || SymbolShape.followsReading(name))
        return UIImage(picture(side: pixelCount), traits)
    }

    private func picture(side: Int) -> CGImage {
        let key = Sized(symbol: self, side: side)
        if let known = Self.kept.withLock({ $0.pictures[key] }) { return known }
        let picture = CGImage(bounds: PixelBox(width: side, height: side)) { bitmap(side: side) }
        guard side * side <= Self.mostKeptPixels / 4 else { return picture }
        Self.kept.withLock { kept in
            if kept.pixelCount + side * side > Self.mostKeptPixels { kept = ([:], 0) }
            kept.pictures[key] = picture
            kept.pixelCount += side * side
        }
        return picture
    }

    private func bitmap(side: Int) -> Bitmap? {
        let box = PixelBox(width: side, height: side)
        let context = CGContext(bounds: box, transform: CGAffineTransform(mapping: SymbolShape.grid, onto: box.rect))
        if isMirrored {
            context.concatenate(CGAffineTransform(a: -1, b: 0, c: 0, d: 1, tx: SymbolShape.grid.width, ty: 0))
        }
        context.setAlpha(strength)
        context.beginTransparencyLayer(auxiliaryInfo: nil)
        shape.draw(in: context, lineWidth: look.lineWidth, colors: tint.map { [$0] } ?? look.colors)
        context.endTransparencyLayer()
        return context.prepareBitmap()
    }
}
