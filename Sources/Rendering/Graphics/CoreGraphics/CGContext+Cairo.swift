import CFingertipCairo
import FingertipGeometry
import FingertipRaster

// Whatever the span code cannot draw goes to cairo, which is given the state afresh for each operation.
extension CGContext {
    func cairoFill(using rule: CGPathFillRule) {
        guard !isPathEmpty else { return }
        castShadow(from: currentPath.bounds) { $0.cairoFill(using: rule) }
        paint(within: currentPath.hull) { cairo in
            trace(currentPath, in: cairo)
            cairo_set_fill_rule(cairo, rule.cairoRule)
            paint(state.fillColor, in: cairo) { cairo_fill(cairo) }
        }
    }

    func cairoStroke() {
        let pen = state.stroke
        guard !isPathEmpty, ctm.isInvertible, pen.width > 0 else { return }
        let magnification = abs(ctm.a) + abs(ctm.b) + abs(ctm.c) + abs(ctm.d)
        let spikeLength = max(1, pen.join == .miter ? pen.miterLimit / 2 : 1)
        let reach = pen.width * spikeLength * magnification
        castShadow(from: currentPath.bounds.insetBy(dx: -reach, dy: -reach)) { $0.cairoStroke() }
        paint(within: currentPath.hull.insetBy(dx: -reach, dy: -reach)) { cairo in
            trace(currentPath, in: cairo)
            setMatrix(ctm, in: cairo)
            cairo_set_line_width(cairo, min(pen.width, Self.coordinates.upperBound))
            cairo_set_line_cap(cairo, pen.cap.cairoCap)
            cairo_set_line_join(cairo, pen.join.cairoJoin)
            cairo_set_miter_limit(cairo, pen.miterLimit)
            // Dashes far finer than a pixel look solid, and would take cairo for ever.
            if pen.dashes.allSatisfy({ $0 >= 0 }), pen.dashes.reduce(0, +) > 0.01, pen.dashPhase.isFinite {
                cairo_set_dash(cairo, pen.dashes, Int32(clamping: pen.dashes.count), pen.dashPhase)
            }
            paint(state.strokeColor, in: cairo) { cairo_stroke(cairo) }
        }
    }

    func cairoDraw(_ bitmap: Bitmap, through transform: CGAffineTransform) {
        guard transform.isInvertible else { return }
        castShadow(from: bitmap.bounds.rect.applying(transform)) { $0.cairoDraw(bitmap, through: transform) }
        bitmap.withCairoSurface { surface in
            paint(within: bitmap.bounds.rect.applying(transform), clipsItself: true) { cairo in
                trace(Outline(rect: bitmap.bounds.rect).applying(transform), in: cairo)
                cairo_clip(cairo)
                setMatrix(transform, in: cairo)
                cairo_set_source_surface(cairo, surface, 0, 0)
                cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD)
                cairo_pattern_set_filter(cairo_get_source(cairo), state.interpolation.cairoFilter)
                cairo_paint_with_alpha(cairo, state.alpha)
            }
        }
    }

    func cairoFillClip(with pattern: OpaquePointer?, through transform: CGAffineTransform) {
        guard transform.isInvertible else { return }
        castShadow(from: state.clipBox.rect) { $0.cairoFillClip(with: pattern, through: transform) }
        paint(within: state.clipBox.rect, clipsItself: true) { cairo in
            setMatrix(transform, in: cairo)
            cairo_set_source(cairo, pattern)
            cairo_paint_with_alpha(cairo, state.alpha)
        }
    }

    /// Lets `body` draw within `rect` with cairo, in the coordinates that we draw in and with `color` as its source.
    package func drawWithCairo(within rect: CGRect, color: CGColor, _ body: (OpaquePointer?) -> Void) {
        guard ctm.isInvertible else { return }
        castShadow(from: rect.applying(ctm)) { $0.drawWithCairo(within: rect, color: color, body) }
        paint(within: rect.applying(ctm)) { cairo in
            // `body` may bring colours of its own, which know nothing of our alpha.
            let isFaded = state.alpha < 1
            if isFaded { cairo_push_group(cairo) }
            setMatrix(ctm, in: cairo)
            paint(color, alpha: 1, in: cairo) { body(cairo) }
            guard isFaded else { return }
            cairo_pop_group_to_source(cairo)
            cairo_paint_with_alpha(cairo, state.alpha)
        }
    }

    /// cairo's fixed point overflows past this.
    private static let coordinates: ClosedRange<CGFloat> = -4_000_000...4_000_000

    private func withOpaqueInk(_ body: () -> Void) {
        saveGState()
        state.fillColor = .black
        state.strokeColor = .black
        state.alpha = 1
        body()
        restoreGState()
    }

    /// Runs `body`, which stays within `area`, under the clip and blend mode. If it `clipsItself` to its shape, it
    /// cannot spill.
    private func paint(
        within area: @autoclosure () -> CGRect, clipsItself: Bool = false, _ body: (OpaquePointer?) -> Void
    ) {
        guard !state.clipBox.isEmpty else { return }
        if let pages, coveredLayers.isEmpty {
            return pages.withCairo { paint(with: $0, clipsItself: clipsItself, body) }
        }
        changePixels(in: PixelBox(enclosing: area()).grown(by: 1)) { target in
            target.touched = target.touched.union(state.clipBox.intersection(target.bounds))
            target.withCairo { paint(with: $0, clipsItself: clipsItself, body) }
        }
    }

    private func paint(with cairo: OpaquePointer?, clipsItself: Bool, _ body: (OpaquePointer?) -> Void) {
        forEachClipBox(in: state.clipBox) {
            cairo_rectangle(cairo, $0.rect.minX, $0.rect.minY, $0.rect.width, $0.rect.height)
        }
        cairo_clip(cairo)
        cairo_set_antialias(cairo, antialiases ? CAIRO_ANTIALIAS_DEFAULT : CAIRO_ANTIALIAS_NONE)
        for (outline, rule) in state.clipOutlines {
            trace(outline, in: cairo)
            cairo_set_fill_rule(cairo, rule.cairoRule)
            cairo_clip(cairo)
        }
        if let mask = state.clipMask {
            cairo_push_group(cairo)
            body(cairo)
            cairo_pop_group_to_source(cairo)
            cairo_set_operator(cairo, state.blendMode.cairoOperator)
            return mask.withCairoSurface { cairo_mask_surface(cairo, $0, 0, 0) }
        }
        guard state.blendMode.erasesUnderClearSource, !clipsItself else {
            cairo_set_operator(cairo, state.blendMode.cairoOperator)
            return body(cairo)
        }
        // cairo applies these modes to the whole clip, Core Graphics only within the shape. So blend into a copy,
        // and take from it only what the shape covers.
        cairo_push_group(cairo)
        cairo_set_source_surface(cairo, cairo_get_target(cairo), 0, 0)
        cairo_paint(cairo)
        cairo_set_operator(cairo, state.blendMode.cairoOperator)
        body(cairo)
        let blended = cairo_pop_group(cairo)
        cairo_push_group(cairo)
        withOpaqueInk { body(cairo) }
        let shape = cairo_pop_group(cairo)
        cairo_set_source(cairo, blended)
        cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE)
        cairo_mask(cairo, shape)
        cairo_pattern_destroy(blended)
        cairo_pattern_destroy(shape)
    }

    private func trace(_ outline: Outline, in cairo: OpaquePointer?) {
        func safe(_ value: CGFloat) -> CGFloat { value.clamped(to: Self.coordinates) }
        for element in outline.elements {
            switch element {
            case .move(let point): cairo_move_to(cairo, safe(point.x), safe(point.y))
            case .line(let point): cairo_line_to(cairo, safe(point.x), safe(point.y))
            case .curve(let a, let b, let end):
                cairo_curve_to(cairo, safe(a.x), safe(a.y), safe(b.x), safe(b.y), safe(end.x), safe(end.y))
            case .close: cairo_close_path(cairo)
            }
        }
    }

    /// Runs `body` with a colour as cairo's source.
    private func paint(_ color: CGColor, alpha: CGFloat? = nil, in cairo: OpaquePointer?, _ body: () -> Void) {
        let alpha = color.alpha * (alpha ?? state.alpha)
        guard let pattern = color.pattern else {
            cairo_set_source_rgba(cairo, color.red, color.green, color.blue, alpha)
            return body()
        }
        if alpha < 1 { cairo_push_group(cairo) }
        var matrix = cairo_matrix_t()
        cairo_get_matrix(cairo, &matrix)
        cairo_identity_matrix(cairo)
        pattern.becomeSource(
            of: cairo, ink: color,
            through: baseTransform.translatedBy(x: state.patternPhase.width, y: state.patternPhase.height))
        cairo_set_matrix(cairo, &matrix)
        body()
        guard alpha < 1 else { return }
        cairo_pop_group_to_source(cairo)
        cairo_paint_with_alpha(cairo, alpha)
    }

    private func setMatrix(_ transform: CGAffineTransform, in cairo: OpaquePointer?) {
        var matrix = cairo_matrix_t(transform)
        cairo_set_matrix(cairo, &matrix)
    }
}

extension cairo_matrix_t {
    init(_ t: CGAffineTransform) { self.init(xx: t.a, yx: t.b, xy: t.c, yy: t.d, x0: t.tx, y0: t.ty) }
}
