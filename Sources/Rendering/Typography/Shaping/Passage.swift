import CFingertipPango
import FingertipGeometry

/// Some lines of one paragraph, shaped and broken by Pango. Places count from its own start and top.
final class Passage {
    /// What its lines depend on, besides their text.
    struct Setting: Equatable {
        let font: UIFont
        var width: CGFloat
        let format: ParagraphFormat
        let readsFromRight: Bool
        var startsParagraph: Bool

        var lineGap: CGFloat { format.lineSpacing + (font.leading * 64).rounded() / 64 }

        func indent(ofLine index: Int) -> CGFloat {
            index == 0 && startsParagraph ? format.firstLineIndent : format.headIndent
        }
    }

    struct Line {
        let range: Range<Int>
        let width: CGFloat
        let top: CGFloat
        let baseline: CGFloat
        let bottom: CGFloat
    }

    let text: StyledText
    let setting: Setting
    let lines: [Line]
    /// Set for one line that needs no layout of Pango's to be measured and drawn.
    let plain: (font: UIFont, line: PlainFont.Line)?
    /// Guarded by the shaper.
    private var madeLayout: OpaquePointer?

    /// With an `ellipsis` other than none, it makes one line.
    static func of(_ text: StyledText, in setting: Setting, ellipsis: PangoEllipsizeMode = PANGO_ELLIPSIZE_NONE)
        -> Passage
    {
        (ellipsis == PANGO_ELLIPSIZE_NONE ? Passage(plain: text, in: setting) : nil)
            ?? Passage(text, in: setting, ellipsis: ellipsis)
    }

    /// It is nil unless the text is one plain line that fits.
    init?(plain text: StyledText, in setting: Setting) {
        guard let (font, line, metrics) = Self.plainLine(of: text, in: setting) else { return nil }
        self.text = text
        self.setting = setting
        let bottom = setting.format.lineHeight(forNatural: metrics.ascent + metrics.descent)
        lines = [
            Line(range: 0..<text.length, width: line.width, top: 0, baseline: bottom - metrics.descent, bottom: bottom)
        ]
        plain = (font, line)
    }

    private init(_ text: StyledText, in setting: Setting, ellipsis: PangoEllipsizeMode) {
        self.text = text
        self.setting = setting
        let layout = Shaper.use { Self.makeLayout(of: text, in: setting, ellipsis: ellipsis, with: $0) }
        madeLayout = layout
        lines = Shaper.use { Self.measureLines(of: layout, holding: text, in: setting, with: $0) }
        plain = nil
    }

    private static func plainLine(of text: StyledText, in setting: Setting) -> (UIFont, PlainFont.Line, Shaper.Metrics)?
    {
        guard text.runs.count == 1, text.length <= PlainFont.longestLine, !setting.readsFromRight,
            PlainFace.suits(text.string), text.runs[0].attributes.isPlain
        else { return nil }
        let font = text.runs[0].attributes.font(or: setting.font)
        let room = setting.format.reach(in: setting.width) - setting.indent(ofLine: 0)
        return Shaper.use { shaper in
            guard let plain = shaper.plainFont(for: font), let line = plain.line(text.string), line.width <= room else {
                return nil
            }
            return (font, line, plain.metrics)
        }
    }

    private static func makeLayout(
        of text: StyledText, in setting: Setting, ellipsis: PangoEllipsizeMode, with shaper: Shaper
    ) -> OpaquePointer {
        let layout = shaper.makeLayout(readingFromRight: setting.readsFromRight)
        text.fill(layout, defaultFont: setting.font)
        limit(layout, to: setting, wraps: ellipsis == PANGO_ELLIPSIZE_NONE)
        pango_layout_set_ellipsize(layout, ellipsis)
        if ellipsis != PANGO_ELLIPSIZE_NONE { fitEllipsis(of: layout) }
        return layout
    }

    /// A plain line gets one only when its carets or its outlines are asked for.
    private func withLayout<Result>(_ body: (OpaquePointer) -> Result) -> Result {
        Shaper.use { shaper in
            var unbroken = setting
            unbroken.width = Shaper.lengthLimit
            let layout =
                madeLayout ?? Self.makeLayout(of: text, in: unbroken, ellipsis: PANGO_ELLIPSIZE_NONE, with: shaper)
            madeLayout = layout
            return body(layout)
        }
    }

    /// Pango leaves the letter spacing at the ends of a line out of its reckoning, so a line that it has cut may stick out.
    private static func fitEllipsis(of layout: OpaquePointer) {
        let room = pango_layout_get_width(layout)
        for _ in 0..<3 where room > 0 && pango_layout_is_ellipsized(layout) != 0 {
            var extents = PangoRectangle()
            pango_layout_line_get_extents(pango_layout_get_line_readonly(layout, 0), nil, &extents)
            guard extents.width > room else { return }
            pango_layout_set_width(layout, max(1, pango_layout_get_width(layout) - 1024))
        }
    }

    deinit {
        if let madeLayout { Shaper.use { _ in g_object_unref(UnsafeMutableRawPointer(madeLayout)) } }
    }

    /// Lends one of Pango's lines.
    func withLine<Result>(_ index: Int, _ body: (UnsafeMutablePointer<PangoLayoutLine>) -> Result) -> Result {
        withLayout { body(pango_layout_get_line_readonly($0, Int32(index))) }
    }

    /// The places, in order, where Pango finds what `test` asks about, such as the start of a word.
    func places(where test: (PangoLogAttr) -> Bool) -> [Int] {
        let offsets = text.string.unicodeScalars.indices.map(text.string.offset) + [text.length]
        return withLayout { layout in
            var count: Int32 = 0
            let first = pango_layout_get_log_attrs_readonly(layout, &count)
            return zip(offsets, UnsafeBufferPointer(start: first, count: Int(count))).filter { test($1) }.map(\.0)
        }
    }

    private static func limit(_ layout: OpaquePointer, to setting: Setting, wraps: Bool) {
        let firstIndent = setting.indent(ofLine: 0)
        let laterIndent = setting.indent(ofLine: 1)
        // Text that was measured must fit its own width, whatever rounding that has been through.
        let room = setting.format.reach(in: setting.width) - min(firstIndent, laterIndent) + (wraps ? 0.002 : 0)
        pango_layout_set_width(layout, max(1, room.pangoUnits))
        pango_layout_set_justify(layout, setting.format.alignment == .justified ? 1 : 0)
        pango_layout_set_indent(layout, (firstIndent - laterIndent).pangoUnits)
        pango_layout_set_wrap(
            layout, setting.format.lineBreakMode == .byCharWrapping ? PANGO_WRAP_CHAR : PANGO_WRAP_WORD_CHAR)
    }

    private static func measureLines(
        of layout: OpaquePointer, holding text: StyledText, in setting: Setting, with shaper: Shaper
    ) -> [Line] {
        var lines: [Line] = []
        for line in elements(of: pango_layout_get_lines_readonly(layout), as: PangoLayoutLine.self) {
            let start = Int(line.pointee.start_index)
            let range = start..<start + Int(line.pointee.length)
            let part = text[range]
            var metrics = shaper.metrics(of: part, defaultFont: setting.font)
            var logical = PangoRectangle()
            pango_layout_line_get_extents(line, nil, &logical)
            // The stacked marks of a font that stands in for ours may need more room than ours has.
            if !part.string.utf8.allSatisfy(UTF8.isASCII) {
                var ink = PangoRectangle()
                pango_layout_line_get_extents(line, &ink, nil)
                // Hinting alone can take an accent one point beyond, which must not move the line.
                func room(_ own: CGFloat, for inked: Int32) -> CGFloat {
                    let needed = CGFloat(pangoUnits: inked).rounded()
                    return needed > own + 1 ? needed : own
                }
                metrics.ascent = room(metrics.ascent, for: 0 &- ink.y)
                metrics.descent = room(metrics.descent, for: ink.y &+ ink.height)
            }
            let top = lines.last.map { $0.bottom + setting.lineGap } ?? 0
            let bottom = top + setting.format.lineHeight(forNatural: metrics.ascent + metrics.descent)
            lines.append(
                Line(
                    range: range, width: max(0, CGFloat(pangoUnits: logical.width)), top: top,
                    baseline: bottom - metrics.descent, bottom: bottom))
        }
        return lines
    }
}

extension Passage.Setting {
    /// For the start of a paragraph.
    init(for paragraph: StyledText, font: UIFont, format: ParagraphFormat, width: CGFloat) {
        let readsFromRight =
            switch format.direction {
            case .natural: paragraph.startsFromRight ?? UserLanguage.readsFromRight
            case .leftToRight: false
            case .rightToLeft: true
            }
        self.init(
            font: font, width: width.clamped(to: 0...Shaper.lengthLimit), format: format,
            readsFromRight: readsFromRight, startsParagraph: true)
    }
}

extension Shaper {
    /// What the tallest and the deepest of the fonts in `text` need.
    fileprivate func metrics(of text: StyledText, defaultFont: UIFont) -> Metrics {
        guard !text.isEmpty else { return metrics(of: defaultFont) }
        return text.runs.reduce(into: Metrics()) { needed, run in
            let font = run.attributes.font(or: defaultFont)
            var own = metrics(of: font)
            if let bounds = run.attributes.attachment?.bounds(beside: font) {
                own = Metrics(ascent: max(own.ascent, bounds.maxY), descent: max(own.descent, -bounds.minY))
            }
            needed.ascent = max(needed.ascent, own.ascent + run.attributes.rise)
            needed.descent = max(needed.descent, own.descent - run.attributes.rise)
        }
    }
}

/// The elements of one of GLib's lists.
func elements<Element>(of list: UnsafeMutablePointer<GSList>?, as type: Element.Type) -> [UnsafeMutablePointer<Element>]
{
    guard let list else { return [] }
    return sequence(first: list, next: \.pointee.next).map { $0.pointee.data.assumingMemoryBound(to: type) }
}
