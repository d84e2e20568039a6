import CFingertipPango
import FingertipGeometry
import FingertipPosix
import Synchronization

/// The process's Pango. Its fonts and layouts share caches that only one thread may use at a time.
final class Shaper {
    struct Metrics {
        var ascent: CGFloat = 0
        var descent: CGFloat = 0
    }

    /// Pango's lengths are 32-bit numbers of 1/1024 point, so no line can be much longer than this.
    static let lengthLimit: CGFloat = 1_000_000
    static let fontSizes: ClosedRange<CGFloat> = 0.25...4096

    private static let lock = Mutex(())
    /// Guarded by `lock`. Inside a mutex it could hand out no layouts, which are not sendable.
    private nonisolated(unsafe) static let shared = Shaper()
    private static let cacheLimit = 256

    private var contexts = Shaper.makeContexts()
    private var knownMetrics: [UIFont: Metrics] = [:]

    private var plainFonts: [UIFont: PlainFont?] = [:]
    private var plainFaces: [UIFont: PlainFace?] = [:]
    private var latestPlainFont: PlainFont?
    private static let plainFontLimit = 24

    private init() {}

    /// Every call into Pango goes inside one of these, which do not nest.
    static func use<Result>(_ body: (Shaper) -> Result) -> Result {
        lock.withLock { _ in body(shared) }
    }

    /// Returns a layout, which the caller must release.
    func makeLayout(readingFromRight: Bool) -> OpaquePointer {
        let layout: OpaquePointer = pango_layout_new(readingFromRight ? contexts.rightToLeft : contexts.leftToRight)
        pango_layout_set_auto_dir(layout, 0)
        return layout
    }

    /// The system font has iOS's. Any other has whole points, so that its lines are evenly far apart on any screen.
    func metrics(of font: UIFont) -> Metrics {
        if let known = knownMetrics[font] { return known }
        if knownMetrics.count >= Self.cacheLimit { forgetFonts() }
        var extents = cairo_font_extents_t()
        withScaledFont(font.master) { cairo_scaled_font_extents($0, &extents) }
        var metrics = Metrics(ascent: extents.ascent.rounded(.up), descent: extents.descent.rounded(.up))
        if font.face.isSystem {
            let size = font.pointSize.clamped(to: Self.fontSizes)
            // Sixty-fourths add up exactly, however the lines are grouped.
            metrics.ascent = (size * FontFace.systemAscent * 64).rounded() / 64
            metrics.descent = (size * FontFace.systemLineHeight * 64).rounded() / 64 - metrics.ascent
        }
        knownMetrics[font] = metrics
        return metrics
    }

    /// What it returns must not outlive the `use`.
    func plainFont(for font: UIFont) -> PlainFont? {
        if let latestPlainFont, latestPlainFont.font === font || latestPlainFont.font.isEqual(font) {
            return latestPlainFont
        }
        if plainFonts.count >= Self.plainFontLimit, plainFonts.index(forKey: font) == nil { plainFonts = [:] }
        latestPlainFont = plainFonts[font] ?? makePlainFont(for: font)
        plainFonts.updateValue(latestPlainFont, forKey: font)
        return latestPlainFont
    }

    private func makePlainFont(for font: UIFont) -> PlainFont? {
        // First, since it may forget all fonts.
        let metrics = metrics(of: font)
        let master = font.master
        let face = plainFaces[master] ?? PlainFace(master, shaper: self)
        plainFaces.updateValue(face, forKey: master)
        return face.map { PlainFont(font, metrics: metrics, face: $0) }
    }

    func height(of letter: String, in font: UIFont) -> CGFloat {
        var extents = cairo_text_extents_t()
        withScaledFont(font) { cairo_scaled_font_text_extents($0, letter, &extents) }
        return -extents.y_bearing
    }

    func withScaledFont(_ font: UIFont, _ body: (OpaquePointer) -> Void) {
        guard let loaded = font.withDescription({ pango_context_load_font(contexts.leftToRight, $0) }) else {
            return Program.warn("no font is installed, so text is not shown; install fonts-inter")
        }
        defer { g_object_unref(loaded) }
        if let scaled = pango_cairo_font_get_scaled_font(OpaquePointer(loaded)) { body(scaled) }
    }

    /// Pango's font map keeps some 24 kB of each size that it has ever been asked for, and has no call that frees them.
    /// Layouts hold the old map for as long as they need it.
    func forgetFonts() {
        knownMetrics.removeAll()
        plainFaces = [:]
        plainFonts = [:]
        latestPlainFont = nil
        for context in [contexts.leftToRight, contexts.rightToLeft] { g_object_unref(UnsafeMutableRawPointer(context)) }
        contexts = Self.makeContexts()
    }

    private static func makeContexts() -> (leftToRight: OpaquePointer, rightToLeft: OpaquePointer) {
        let fonts = pango_cairo_font_map_new()
        defer { g_object_unref(fonts) }
        return (
            makeContext(for: fonts, direction: PANGO_DIRECTION_LTR),
            makeContext(for: fonts, direction: PANGO_DIRECTION_RTL)
        )
    }

    /// Advances are neither hinted nor rounded, so text has one width and breaks alike at every scale.
    private static func makeContext(for fonts: UnsafeMutablePointer<PangoFontMap>?, direction: PangoDirection)
        -> OpaquePointer
    {
        let context: OpaquePointer = pango_font_map_create_context(fonts)
        let options = cairo_font_options_create()
        defer { cairo_font_options_destroy(options) }
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT)
        // Otherwise cairo clips hinted glyphs to their unhinted bounds. The advances come from HarfBuzz either way.
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_ON)
        pango_cairo_context_set_font_options(context, options)
        pango_context_set_round_glyph_positions(context, 0)
        pango_context_set_base_dir(context, direction)
        // It decides, for one, between the Chinese and the Japanese form of a character.
        pango_context_set_language(context, pango_language_from_string(UserLanguage.preferred.first ?? "en"))
        return context
    }
}

extension UIFont {
    func withDescription<Result>(_ body: (OpaquePointer?) -> Result) -> Result {
        let description = pango_font_description_new()
        defer { pango_font_description_free(description) }
        let stretch =
            switch face.width {
            case .condensed: PANGO_STRETCH_CONDENSED
            case .normal: PANGO_STRETCH_NORMAL
            case .expanded: PANGO_STRETCH_EXPANDED
            }
        pango_font_description_set_family(description, face.families(atSize: pointSize).joined(separator: ","))
        pango_font_description_set_weight(description, PangoWeight(UInt32(face.weight.openType)))
        pango_font_description_set_style(description, face.isItalic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL)
        pango_font_description_set_stretch(description, stretch)
        pango_font_description_set_absolute_size(
            description, Double(pointSize.clamped(to: Shaper.fontSizes).pangoUnits))
        return body(description)
    }
}

extension CGFloat {
    init(pangoUnits: Int32) { self = pango_units_to_double(pangoUnits) }

    var pangoUnits: Int32 { pango_units_from_double(clamped(to: -Shaper.lengthLimit...Shaper.lengthLimit)) }
}
