import CFingertipPango
import FingertipRaster

/// Shapes and draws lines of printable ASCII in one font, which is most of what a panel shows and nearly all that changes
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
    /// What Pango has found out about text with letters, and about text with none.
    private let latin, neutral: UnsafeMutablePointer<PangoItem>
    private let spacing: Int32
    private let shaped: UnsafeMutablePointer<PangoGlyphString> = pango_glyph_string_new()
    private var lines: [String: Line] = [:]
    private var pictures: [GlyphKey: Bitmap?] = [:]
    private var pixelCount = 0

    /// It is nil if the font lacks some of ASCII.
    init?(_ font: UIFont, shaper: Shaper) {
        // First, since it may make the shaper forget its fonts.
        metrics = shaper.metrics(of: font)
        func item(for bytes: some Collection<UInt8>) -> UnsafeMutablePointer<PangoItem>? {
            let layout = shaper.makeLayout(readingFromRight: false)
            defer { g_object_unref(UnsafeMutableRawPointer(layout)) }
            let text = String(decoding: bytes, as: UTF8.self)
            StyledText(text).fill(layout, defaultFont: font)
            let items = pango_itemize(
                pango_layout_get_context(layout), text, 0, Int32(text.utf8.count), pango_layout_get_attributes(layout),
                nil)
            defer { g_list_free_full(items) { pango_item_free($0?.assumingMemoryBound(to: PangoItem.self)) } }
            guard let only = items?.pointee, only.next == nil else { return nil }
            return pango_item_copy(only.data.assumingMemoryBound(to: PangoItem.self))
        }
        let latin = item(for: Self.printable.reversed())
        let neutral = item(for: Self.printable.reversed().filter { !$0.isASCIILetter })
        guard let latin, let neutral, latin.pointee.analysis.font != nil,
            latin.pointee.analysis.font == neutral.pointee.analysis.font
        else {
            for case let item? in [latin, neutral] { pango_item_free(item) }
            return nil
        }
        self.font = font
        self.latin = latin
        self.neutral = neutral

        spacing = font.face.tracking(atSize: font.pointSize).pangoUnits
    }

    deinit {
        pango_item_free(latin)
        pango_item_free(neutral)
        pango_glyph_string_free(shaped)
    }

    static var printable: ClosedRange<UInt8> { 32...126 }

    /// It is nil if the font does anything but set the glyphs side by side.
    func line(_ text: String) -> Line? {
        if let known = lines[text] { return known }
        let item = text.utf8.contains(where: \.isASCIILetter) ? latin : neutral
        var analysis = item.pointee.analysis
        pango_shape_with_flags(text, Int32(text.utf8.count), nil, 0, &analysis, shaped, PANGO_SHAPE_NONE)
        let glyphs = UnsafeBufferPointer(start: shaped.pointee.glyphs, count: Int(shaped.pointee.num_glyphs))
        guard spacing == 0 || glyphs.count == text.utf8.count,
            glyphs.allSatisfy({ $0.geometry.y_offset == 0 && $0.glyph <= UInt16.max })
        else { return nil }
        var end = -Int(spacing)
        let placed = glyphs.map { info in
            end += Int(spacing)
            defer { end += Int(info.geometry.width) }
            return (glyph: info.glyph, x: CGFloat(end + Int(info.geometry.x_offset)) / 1024)
        }
        if lines.count >= Self.lineLimit { lines.removeAll(keepingCapacity: true) }
        let line = Line(glyphs: placed, width: max(0, CGFloat(end) / 1024))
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

    private func makePicture(_ key: GlyphKey) -> Bitmap? {
        let font = latin.pointee.analysis.font
        var ink = PangoRectangle()
        pango_font_get_glyph_extents(font, key.glyph, &ink, nil)
        let toPixels = CGAffineTransform(scaleX: key.scale / 1024, y: key.scale / 1024)
        let area = CGRect(x: Int(ink.x), y: Int(ink.y), width: Int(ink.width), height: Int(ink.height)).applying(
            toPixels)
        // Hinting for another scale moves its edges.
        let picture =
            area.isEmpty ? nil : Bitmap(bounds: PixelBox(enclosing: area).grown(by: 1 + Int(key.scale.rounded(.up))))
        picture?.withCairo { cairo in
            cairo_move_to(cairo, CGFloat(key.phase) / Self.phaseCount, 0)
            cairo_scale(cairo, key.scale, key.scale)
            cairo_set_source_rgb(cairo, 1, 1, 1)
            pango_glyph_string_set_size(shaped, 1)
            shaped.pointee.glyphs[0] = PangoGlyphInfo()
            shaped.pointee.glyphs[0].glyph = key.glyph
            pango_cairo_show_glyph_string(cairo, font, shaped)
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

extension UInt8 {
    var isASCIILetter: Bool { (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(self | 32) }
}
