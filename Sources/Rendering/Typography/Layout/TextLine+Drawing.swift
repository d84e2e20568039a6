import CFingertipPango
import FingertipGeometry
import FingertipGraphics
import FingertipRaster

extension [TextLine] {
    /// Draws the lines from the top of `rect` down, in `color` where they have none of their own.
    package func draw(in rect: CGRect, color: CGColor, context: CGContext) {
        let seen = context.boundingBoxOfClipPath
        let placed = map { (line: $0, frame: $0.frame(in: rect.width).offsetBy(dx: rect.minX, dy: rect.minY)) }
        // Marks and italics may stick out of their line.
        let inked = placed.map { $0.frame.insetBy(dx: -$0.frame.height, dy: -$0.frame.height) }
        let shown = indices.filter { context.castsShadow || inked[$0].intersects(seen) }
        guard let tallest = shown.map({ placed[$0].frame.height }).max(), context.canDrawGlyphs(ofHeight: tallest)
        else { return }
        guard !shown.contains(where: { self[$0].hasEffects }) else {
            for index in shown {
                self[index].drawRunByRun(in: placed[index].frame, top: rect.minY, color: color, context: context)
            }
            return
        }
        let rest = shown.filter { index in
            !self[index].drawPlainly(
                at: CGPoint(x: placed[index].frame.minX, y: rect.minY + self[index].baseline), color: color,
                context: context)
        }
        guard !rest.isEmpty else { return }
        context.drawWithCairo(within: rest.reduce(.null) { $0.union(inked[$1]) }, color: color) { cairo in
            for (line, frame) in rest.map({ placed[$0] }) {
                let start = context.onWholePixel(CGPoint(x: frame.minX, y: rect.minY + line.baseline))
                cairo_move_to(cairo, start.x, start.y)
                line.passage.withLine(line.index) { pango_cairo_show_layout_line(cairo, $0) }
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
        let color = passage.text.runs.first?.attributes.color?.cgColor ?? color
        guard let (font, line) = passage.plain, context.canStamp(color), ctm.b == 0, ctm.c == 0, ctm.a == ctm.d,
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
    fileprivate func drawRunByRun(in frame: CGRect, top: CGFloat, color: CGColor, context: CGContext) {
        let start = context.onWholePixel(CGPoint(x: frame.minX, y: top + baseline))
        let inked = frame.insetBy(dx: -frame.height, dy: -frame.height)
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
                let right = span.upperBound > frame.width - 0.5 ? inked.maxX : (start.x + span.upperBound).rounded()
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
        let stretches = [CGPoint(x: ctm.a, y: ctm.b).length, CGPoint(x: ctm.c, y: ctm.d).length]
        let thickness = abs(ctm.determinant) / (stretches.max() ?? 1)
        return (stretches + [thickness]).allSatisfy { (0.1...8192).contains($0 * height) }
    }

    /// Keeps underlines crisp, and gives a text the same spacing wherever it is.
    fileprivate func onWholePixel(_ point: CGPoint) -> CGPoint {
        guard ctm.isUpright else { return point }
        let pixel = point.applying(ctm)
        return CGPoint(x: pixel.x.rounded(), y: pixel.y.rounded()).applying(ctm.inverted())
    }
}
