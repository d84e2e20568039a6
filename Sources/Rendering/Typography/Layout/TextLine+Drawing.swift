import CFingertipPango
import FingertipGeometry
import FingertipGraphics
import FingertipRaster

/// A line in the coordinates that it is drawn in.
private struct PlacedLine {
    let line: TextLine
    let frame: CGRect
    /// The left end of its baseline.
    let start: CGPoint

    init(_ line: TextLine, in rect: CGRect) {
        self.line = line
        frame = line.frame(in: rect.width).offsetBy(dx: rect.minX, dy: rect.minY)
        start = CGPoint(x: frame.minX, y: rect.minY + line.baseline)
    }

    /// Marks and italics may stick out of their line.
    var inked: CGRect { frame.insetBy(dx: -frame.height, dy: -frame.height) }
}

extension [TextLine] {
    /// Draws the lines from the top of `rect` down, in `color` where they have none of their own.
    package func draw(in rect: CGRect, color: CGColor, context: CGContext) {
        let seen = context.boundingBoxOfClipPath
        var shown = compactMap { line in
            let placed = PlacedLine(line, in: rect)
            return context.castsShadow || placed.inked.intersects(seen) ? placed : nil
        }
        guard let tallest = shown.lazy.map(\.frame.height).max(), context.canDrawGlyphs(ofHeight: tallest) else {
            return
        }
        guard !shown.contains(where: \.line.hasEffects) else {
            for placed in shown { placed.line.drawRunByRun(placed, color: color, context: context) }
            return
        }
        shown.removeAll { $0.line.drawPlainly(at: $0.start, color: color, context: context) }
        guard !shown.isEmpty else { return }
        context.drawWithCairo(within: shown.reduce(.null) { $0.union($1.inked) }, color: color) { cairo in
            for placed in shown {
                let start = context.onWholePixel(placed.start)
                cairo_move_to(cairo, start.x, start.y)
                placed.line.passage.withLine(placed.line.index) { pango_cairo_show_layout_line(cairo, $0) }
            }
        }
    }
}

extension TextLine {
    /// In pixels. The pictures of larger glyphs are not worth keeping.
    private static let largestKeptSize: CGFloat = 100

    /// Draws it from kept pictures of its glyphs, or returns false if that cannot be done.
    fileprivate func drawPlainly(at start: CGPoint, color: CGColor, context: CGContext) -> Bool {
        let ctm = context.ctm
        guard let (font, line) = passage.plain else { return false }
        let color = passage.text.runs[0].attributes.color?.cgColor ?? color
        guard context.canStamp(color), ctm.b == 0, ctm.c == 0, ctm.a == ctm.d,
            ctm.a > 0,
            ctm.a * font.pointSize <= Self.largestKeptSize
        else { return false }
        let pixel = start.applying(ctm)
        let origin = PixelBox(within: CGRect(x: pixel.x.rounded(), y: pixel.y.rounded(), width: 0, height: 0))
        return Shaper.use { shaper in
            guard let plain = shaper.plainFont(for: font) else { return false }
            plain.forEachPicture(of: line, scale: ctm.a) {
                context.stamp($0, dx: origin.minX + $1, dy: origin.minY, color: color)
            }
            return true
        }
    }

    /// Whether it has anything that Pango does not draw.
    fileprivate var hasEffects: Bool {
        passage.text.runs.contains {
            $0.attributes.shadow != nil || $0.attributes.strokeWidth != 0 || $0.attributes.attachment != nil
        }
    }

    /// Draws the whole line for each run, clipped to that run, so that the letters keep their places.
    fileprivate func drawRunByRun(_ placed: PlacedLine, color: CGColor, context: CGContext) {
        let start = context.onWholePixel(placed.start)
        let inked = placed.inked
        for run in passage.text.runs {
            let font = run.attributes.font ?? passage.setting.font
            let ink = run.attributes.color?.cgColor ?? color
            context.saveGState()
            defer { context.restoreGState() }
            if let shadow = run.attributes.shadow {
                context.setShadow(offset: shadow.offset, blur: shadow.blur, color: shadow.color.cgColor)
            }
            for span in spans(of: run.range.moved(by: origin.offset)) {
                if let attachment = run.attributes.attachment {
                    draw(
                        attachment, beside: font, at: start + CGPoint(x: span.lowerBound, y: 0), color: ink,
                        context: context)
                    continue
                }
                let left = span.lowerBound < 0.5 ? inked.minX : (start.x + span.lowerBound).rounded()
                let right =
                    span.upperBound > placed.frame.width - 0.5 ? inked.maxX : (start.x + span.upperBound).rounded()
                context.drawWithCairo(within: inked, color: color) { cairo in
                    cairo_rectangle(cairo, left, inked.minY, right - left, inked.height)
                    cairo_clip(cairo)
                    drawLetters(
                        at: start, outline: run.attributes.strokeWidth * font.pointSize / 100,
                        in: run.attributes.strokeColor?.cgColor ?? ink, cairo: cairo)
                }
            }
        }
    }

    private func drawLetters(at start: CGPoint, outline width: CGFloat, in color: CGColor, cairo: OpaquePointer?) {
        cairo_move_to(cairo, start.x, start.y)
        if width <= 0 { passage.withLine(index) { pango_cairo_show_layout_line(cairo, $0) } }
        guard width != 0 else { return }
        cairo_move_to(cairo, start.x, start.y)
        passage.withLine(index) { pango_cairo_layout_line_path(cairo, $0) }
        cairo_set_source_rgba(cairo, color.red, color.green, color.blue, color.alpha)
        cairo_set_line_width(cairo, min(abs(width), 1000))
        cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND)
        cairo_stroke(cairo)
    }

    private func draw(
        _ attachment: NSTextAttachment, beside font: UIFont, at start: CGPoint, color: CGColor, context: CGContext
    ) {
        guard let image = attachment.image else { return }
        let bounds = attachment.bounds(beside: font)
        UIGraphicsPushContext(context)
        (image.isTemplate ? image.withTintColor(UIColor(cgColor: color)) : image).draw(
            in: CGRect(x: start.x + bounds.minX, y: start.y - bounds.maxY, width: bounds.width, height: bounds.height))
        UIGraphicsPopContext()
    }
}

extension CGContext {
    /// FreeType fails far outside these sizes, and cairo then gives up on the font for good.
    fileprivate func canDrawGlyphs(ofHeight height: CGFloat) -> Bool {
        let stretches = ctm.magnification
        let longest = max(stretches.width, stretches.height)
        // No direction is stretched less than this.
        let thickness = abs(ctm.determinant) / longest
        return thickness * height >= 0.1 && longest * height <= 8192
    }

    /// Keeps underlines crisp, and gives a text the same spacing wherever it is.
    fileprivate func onWholePixel(_ point: CGPoint) -> CGPoint {
        guard ctm.isUpright else { return point }
        let pixel = point.applying(ctm)
        return CGPoint(x: pixel.x.rounded(), y: pixel.y.rounded()).applying(ctm.inverted())
    }
}
