import CFingertipPango
import FingertipRaster

/// Shapes and draws lines of Latin text in one font, which is most of what a panel shows and nearly all that changes
/// from frame to frame. It gives what a Pango layout would, and sooner, since it has to look for no font, no
/// direction and no break, and keeps the pictures of its glyphs.
///
/// Like all of Pango, it is used only within `Shaper.use`.
final class PlainFont {
    /// In points, from the start of the line.
    struct Line {
        let glyphs: [(glyph: PangoGlyph, x: CGFloat)]
        let width: CGFloat
    }

    private struct GlyphKey: Hashable {
        let glyph: PangoGlyph
        let phase: Int32
        let scale: CGFloat
    }

    /// In bytes.
    static let longestLine = 200
    private static let lineLimit = 256
    private static let pixelLimit = 1 << 17
    /// Where within a pixel cairo can start a glyph.
    private static let phaseCount: CGFloat = cairo_version() >= 11704 ? 4 : 1

    let font: UIFont
    let metrics: Shaper.Metrics
    private let face: PlainFace
    /// How much larger the font is than its face.
    private let zoom: CGFloat
    private let spacing: Int32
    private var lines: [String: Line] = [:]
    private var figurePairs = FigurePairs()
    private var pictures: [GlyphKey: Bitmap?] = [:]
    private var pixelCount = 0

    init(_ font: UIFont, metrics: Shaper.Metrics, face: PlainFace) {
        self.font = font
        self.metrics = metrics
        self.face = face
        zoom = font.pointSize.clamped(to: Shaper.fontSizes) / font.master.pointSize.clamped(to: Shaper.fontSizes)
        spacing = font.face.tracking(atSize: font.pointSize).pangoUnits
    }

    /// It is nil if the font lacks a glyph, or does anything but set them side by side.
    func line(_ text: String) -> Line? {
        if font.face.isSystem, FigurePairs.suits(text) {
            return line(ofCount: text.utf8.count) { figurePairs.forEachGlyph(of: text, in: face, $0) }
        }
        if let known = lines[text] { return known }
        let glyphs = face.shape(text)
        guard spacing == 0 || glyphs.count == text.unicodeScalars.count else { return nil }
        if lines.count >= Self.lineLimit { lines.removeAll(keepingCapacity: true) }
        let line = line(ofCount: glyphs.count) { place in for glyph in glyphs { place(glyph) } }
        lines[text] = line
        return line
    }

    /// Calls `body` with each glyph in white, and with how many pixels from the start of the line it lies.
    func forEachPicture(of line: Line, scale: CGFloat, _ body: (Bitmap, _ dx: Int) -> Void) {
        for (glyph, x) in line.glyphs {
            let steps = (x * scale * Self.phaseCount + 0.5).rounded(.down)
            let whole = (steps / Self.phaseCount).rounded(.down)
            let key = GlyphKey(glyph: glyph, phase: Int32(steps - whole * Self.phaseCount), scale: scale)
            if let picture = pictures[key] ?? makePicture(key) { body(picture, Int(whole)) }
        }
    }

    private func line(ofCount count: Int, forEachGlyph: ((PangoGlyphInfo) -> Void) -> Void) -> Line? {
        var placed: [(glyph: PangoGlyph, x: CGFloat)] = []
        placed.reserveCapacity(count)
        var end = -CGFloat(spacing)
        forEachGlyph { info in
            guard info.geometry.y_offset == 0, info.glyph <= UInt16.max else { return }
            end += CGFloat(spacing)
            placed.append((info.glyph, (end + CGFloat(info.geometry.x_offset) * zoom) / 1024))
            end += (CGFloat(info.geometry.width) * zoom).rounded()
        }
        return placed.count == count ? Line(glyphs: placed, width: max(0, end / 1024)) : nil
    }

    private func makePicture(_ key: GlyphKey) -> Bitmap? {
        let scale = key.scale * zoom
        let area = face.inkedRect(of: key.glyph).applying(CGAffineTransform(scaleX: scale, y: scale))
        // Hinting for another scale moves its edges.
        let picture =
            area.isEmpty ? nil : Bitmap(bounds: PixelBox(enclosing: area).grown(by: 1 + Int(scale.rounded(.up))))
        picture?.withCairo { cairo in
            cairo_move_to(cairo, CGFloat(key.phase) / Self.phaseCount, 0)
            cairo_scale(cairo, scale, scale)
            cairo_set_source_rgb(cairo, 1, 1, 1)
            face.draw(key.glyph, with: cairo)
        }
        picture?.findTouchedPixels()
        if pixelCount > Self.pixelLimit {
            pictures = [:]
            pixelCount = 0
        }
        pixelCount += picture?.bounds.area ?? 1
        pictures.updateValue(picture, forKey: key)
        return picture
    }
}

extension UIFont {
    /// The font whose shapes this one has. Only of the system font is it known how those depend on the size.
    var master: UIFont { face.isSystem ? withSize(face.masterSize(for: pointSize)) : self }
}
