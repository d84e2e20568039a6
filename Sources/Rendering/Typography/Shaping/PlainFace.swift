import CFingertipPango

/// What Pango has found for a font, with which plain text is shaped and drawn in all the sizes that scale from it.
///
/// Finding a font takes Pango half a millisecond and two threads, and it does that anew for each size. Like all of
/// Pango, this is used only within `Shaper.use`.
final class PlainFace {
    /// What Pango has found out about text with letters, and about text with none.
    private let latin, neutral: UnsafeMutablePointer<PangoItem>
    private let shaped: UnsafeMutablePointer<PangoGlyphString> = pango_glyph_string_new()

    /// It is nil if the font lacks some of ASCII.
    init?(_ font: UIFont, shaper: Shaper) {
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
        let printable = (UInt8(ascii: " ")...UInt8(ascii: "~")).reversed()
        let latin = item(for: printable)
        let neutral = item(for: printable.filter { !$0.isASCIILetter })
        guard let latin, let neutral, latin.pointee.analysis.font != nil,
            latin.pointee.analysis.font == neutral.pointee.analysis.font
        else {
            for case let item? in [latin, neutral] { pango_item_free(item) }
            return nil
        }
        self.latin = latin
        self.neutral = neutral
    }

    deinit {
        pango_item_free(latin)
        pango_item_free(neutral)
        pango_glyph_string_free(shaped)
    }

    /// Whether text has only Latin letters that need no marks placed, and the signs that usually go with them.
    static func suits(_ text: String) -> Bool {
        text.unicodeScalars.allSatisfy { scalar in
            switch scalar {
            case "\u{ad}", "©", "®": false  // A soft hyphen, and two that may be emoji.
            case " "..."~", "\u{a0}"..."ž", "–", "—", "‘"..."„", "•", "…", "\u{202f}", "€": true
            default: false
            }
        }
    }

    /// The glyphs last until the next call of any method.
    func shape(_ text: String) -> UnsafeBufferPointer<PangoGlyphInfo> {
        let hasLetters = text.unicodeScalars.contains { g_unichar_get_script($0.value) == G_UNICODE_SCRIPT_LATIN }
        var analysis = (hasLetters ? latin : neutral).pointee.analysis
        pango_shape_with_flags(text, Int32(text.utf8.count), nil, 0, &analysis, shaped, PANGO_SHAPE_NONE)
        return UnsafeBufferPointer(start: shaped.pointee.glyphs, count: Int(shaped.pointee.num_glyphs))
    }

    /// In points, from the glyph's origin.
    func inkedRect(of glyph: PangoGlyph) -> CGRect {
        var ink = PangoRectangle()
        pango_font_get_glyph_extents(latin.pointee.analysis.font, glyph, &ink, nil)
        return CGRect(
            x: CGFloat(pangoUnits: ink.x), y: CGFloat(pangoUnits: ink.y), width: CGFloat(pangoUnits: ink.width),
            height: CGFloat(pangoUnits: ink.height))
    }

    /// Draws at cairo's current point, hinted for the size that its transform gives the glyph.
    func draw(_ glyph: PangoGlyph, with cairo: OpaquePointer?) {
        pango_glyph_string_set_size(shaped, 1)
        shaped.pointee.glyphs[0] = PangoGlyphInfo()
        shaped.pointee.glyphs[0].glyph = glyph
        pango_cairo_show_glyph_string(cairo, latin.pointee.analysis.font, shaped)
    }
}

extension UInt8 {
    var isASCIILetter: Bool { (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(self | 32) }
}
