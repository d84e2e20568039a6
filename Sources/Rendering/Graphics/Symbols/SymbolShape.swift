import CFingertipCairo
import FingertipCollections
import FingertipPosix
import FingertipRaster

/// What a symbol's name is drawn as, on a grid of 16 by 16.
///
/// A name is one of our own marks, or one of the installed Bootstrap Icons, or is put together from its parts:
/// `3.circle.fill` is the text "3" cut out of a disc.
package indirect enum SymbolShape: Hashable, Sendable {
    case mark(String, isFilled: Bool)
    case icon(path: String)
    case text(String)
    case enclosed(SymbolShape, by: String, isFilled: Bool)
    case slashed(SymbolShape)

    static let grid = CGRect(x: 0, y: 0, width: 16, height: 16)

    /// As they lie where the language reads from the left.
    private static let sides: [Substring: Substring] = [
        "backward": "left", "forward": "right", "leading": "left", "trailing": "right",
    ]
    private static let iconFolder: String? = {
        let roots =
            (Program.variable("XDG_DATA_DIRS") ?? "").split(separator: ":") + ["/usr/local/share", "/usr/share"]
        return roots.map { "\($0)/bootstrap-icons/svg" }.first(where: FileSystem.exists)
    }()

    init(named name: String) {
        if let exact = Self(exactly: name) {
            self = exact
            return
        }
        let parts = name.split(separator: ".").prefix(8)
        let fill = parts.contains("fill") ? ".fill" : ""
        let base = parts.indices.reversed().firstResult {
            Self(exactly: parts[...$0].joined(separator: ".") + fill)
        }
        self = base ?? .mark(Marks.unknown, isFilled: false)
        Program.warnOnce(
            Self.iconFolder == nil
                ? "no icons are installed, so some symbols are plain marks; install bootstrap-icons"
                : "the symbol '\(name)' is unknown, so \(base == nil ? "a plain mark" : "a simpler one") stands in")
    }

    package init?(exactly name: String) {
        let all = name.split(separator: ".")
        var parts = all.filter { $0 != "fill" }
        let isFilled = parts.count < all.count
        guard let last = parts.last, parts.count < 12 else { return nil }
        if Self.followsReading(name) { parts = parts.map { Self.sides[$0] ?? $0 } }
        let key = parts.joined(separator: ".")
        let rest = parts.dropLast().joined(separator: ".")
        if let steps = Marks.all[key] {
            self = .mark(steps, isFilled: isFilled)
        } else if let path = Self.icon(for: key, isFilled: isFilled) {
            self = .icon(path: path)
        } else if last == "circle" || last == "square",
            let inner = Self(text: rest) ?? Self(exactly: rest + (isFilled ? ".fill" : "")),
            let outer = Marks.all[String(last)]
        {
            self = .enclosed(inner, by: outer, isFilled: isFilled)
        } else if last == "slash", let inner = Self(exactly: rest + (isFilled ? ".fill" : "")) {
            self = .slashed(inner)
        } else {
            return nil
        }
    }

    private init?(text: String) {
        guard (text.count == 1 && text.allSatisfy(\.isLetter)) || (text.count <= 2 && Int(text) != nil) else {
            return nil
        }
        self = .text(text.uppercased())
    }

    /// Draws an icon. The first takes half a frame, most of it to load librsvg.
    package static func warmUp() {
        _ = icon(for: "bag", isFilled: false).flatMap { SVGPicture.bitmap(ofFile: $0, side: 1) }
    }

    /// Whether the name has a word such as `backward` after its first, and so points the other way from the right.
    static func followsReading(_ name: String) -> Bool {
        name.split(separator: ".").dropFirst().contains { sides[$0] != nil }
    }

    /// With no colours it is black. A second colour is that of what encloses it.
    func draw(in context: CGContext, lineWidth: CGFloat, colors: [CGColor]) {
        let ink = colors.first ?? .black
        switch self {
        case .mark(let steps, let isFilled):
            Marks.draw(steps, isFilled: isFilled, lineWidth: lineWidth, color: ink, in: context)
        case .icon(let path): Self.drawIcon(at: path, lineWidth: lineWidth, color: ink, in: context)
        case .text(let text): Self.draw(text, color: ink, in: context)
        case .enclosed(let inner, let outer, let isFilled):
            Marks.draw(
                outer, isFilled: isFilled, lineWidth: lineWidth, color: colors.count > 1 ? colors[1] : ink, in: context)
            context.saveGState()
            context.concatenate(CGAffineTransform(mapping: Self.grid, onto: Self.grid.insetBy(dx: 3.6, dy: 3.6)))
            if isFilled, colors.count < 2 { context.setBlendMode(.destinationOut) }
            context.beginTransparencyLayer(auxiliaryInfo: nil)
            inner.draw(in: context, lineWidth: lineWidth * 1.8, colors: [ink])
            context.endTransparencyLayer()
            context.restoreGState()
        case .slashed(let inner):
            inner.draw(in: context, lineWidth: lineWidth, colors: colors)
            context.saveGState()
            context.setBlendMode(.destinationOut)
            Marks.draw(Marks.slash, isFilled: false, lineWidth: 3 * lineWidth, color: .black, in: context)
            context.restoreGState()
            Marks.draw(Marks.slash, isFilled: false, lineWidth: lineWidth, color: ink, in: context)
        }
    }

    /// Not every icon has a filled form.
    private static func icon(for name: String, isFilled: Bool) -> String? {
        guard let iconFolder, let icon = SymbolNames.icons[name] else { return nil }
        return ((isFilled ? ["\(icon)-fill"] : []) + [icon]).map { "\(iconFolder)/\($0).svg" }.first(
            where: FileSystem.exists)
    }

    /// Icons come in one weight. Drawing one several times, a little apart, gives the heavier ones.
    private static func drawIcon(at path: String, lineWidth: CGFloat, color: CGColor, in context: CGContext) {
        let side = Int((grid.width * abs(context.ctm.a)).rounded().clamped(to: 1...4096))
        guard let bitmap = SVGPicture.bitmap(ofFile: path, side: side)?.silhouette(in: color.pixel()) else { return }
        let growth = max(0, lineWidth - 1.25) / 3
        let shifts = growth == 0 ? [CGPoint.zero] : (0..<8).map { CGPoint(angle: CGFloat($0) * .pi / 4) * growth }
        for shift in shifts {
            context.draw(
                bitmap,
                through: CGAffineTransform(
                    mapping: bitmap.bounds.rect,
                    onto: grid.insetBy(dx: growth, dy: growth).offsetBy(dx: shift.x, dy: shift.y)))
        }
    }

    private static func draw(_ text: String, color: CGColor, in context: CGContext) {
        context.drawWithCairo(within: grid.insetBy(dx: -2, dy: -2), color: color) { cairo in
            var extents = cairo_text_extents_t()
            cairo_select_font_face(cairo, "Inter", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD)
            cairo_set_font_size(cairo, text.count == 1 ? 17 : 13)
            cairo_text_extents(cairo, text, &extents)
            cairo_move_to(
                cairo, grid.midX - extents.x_bearing - extents.width / 2,
                grid.midY - extents.y_bearing - extents.height / 2)
            cairo_text_path(cairo, text)
            cairo_fill(cairo)
        }
    }
}
