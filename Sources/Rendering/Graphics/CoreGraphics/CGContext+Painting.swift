import CFingertipCairo
import FingertipGeometry
import FingertipRaster

extension CGContext {
    /// Fills the current path, and clears it.
    public func fillPath(using rule: CGPathFillRule = .winding) {
        cairoFill(using: rule)
        beginPath()
    }

    /// Strokes the current path, and clears it.
    public func strokePath() {
        cairoStroke()
        beginPath()
    }

    /// Fills the current path, strokes it or both, and clears it.
    public func drawPath(using mode: CGPathDrawingMode) {
        if mode != .stroke { cairoFill(using: mode == .eoFill || mode == .eoFillStroke ? .evenOdd : .winding) }
        if mode != .fill, mode != .eoFill { cairoStroke() }
        beginPath()
    }

    /// Fills a rectangle.
    public func fill(_ rect: CGRect) {
        beginPath()
        if paintsPlainly { return fillSpans(of: RoundedBox(rect, through: ctm), color: state.fillColor) }
        addRect(rect)
        fillPath()
    }

    /// Fills the ellipse that fits `rect`.
    public func fillEllipse(in rect: CGRect) {
        beginPath()
        if paintsPlainly, rect.width == rect.height {
            return fillSpans(of: RoundedBox(rect, radius: rect.width / 2, through: ctm), color: state.fillColor)
        }
        addEllipse(in: rect)
        fillPath()
    }

    /// Strokes a rectangle.
    public func stroke(_ rect: CGRect) {
        beginPath()
        addRect(rect)
        strokePath()
    }

    /// Strokes a rectangle with a line of this width.
    public func stroke(_ rect: CGRect, width: CGFloat) {
        saveGState()
        setLineWidth(width)
        stroke(rect)
        restoreGState()
    }

    /// Strokes the ellipse that fits `rect`.
    public func strokeEllipse(in rect: CGRect) {
        beginPath()
        addEllipse(in: rect)
        strokePath()
    }

    /// Strokes a line between each pair of points. With round caps and an opaque colour, this is the fastest ink.
    public func strokeLineSegments(between points: [CGPoint]) {
        beginPath()
        // Translucent lines must not darken where they overlap, so they are stroked as one path.
        let isSolid = state.blendMode == .normal && state.strokeColor.alpha * state.alpha == 1
        let isPlainRoundPen = state.stroke.cap == .round && state.stroke.dashes.isEmpty
        let areCapsules = clipsPlainly && isPlainRoundPen && (isSolid || state.blendMode == .clear)
        for index in stride(from: 1, to: points.count, by: 2) {
            if areCapsules {
                fillCapsule(from: points[index - 1], to: points[index])
            } else {
                move(to: points[index - 1])
                addLine(to: points[index])
            }
        }
        strokePath()
    }

    /// Makes a rectangle transparent.
    public func clear(_ rect: CGRect) {
        if state.clipsToBox, let box = wholePixels(of: rect) {
            guard bitmap != nil else { return }
            return changePixels(in: box) { target in forEachClipBox(in: box) { target.set($0, to: 0) } }
        }
        saveGState()
        state.blendMode = .clear
        state.shadow = nil
        fill(rect)
        restoreGState()
    }

    /// Draws an image to fill `rect`. As in UIKit, it appears upside down in a view; `UIImage.draw(in:)` does not.
    /// A mask is painted in the colour of fills. With `byTiling`, the image is repeated across the whole clip.
    public func draw(_ image: CGImage, in rect: CGRect, byTiling: Bool = false) {
        let bitmap = image.isMask ? image.bitmap.silhouette(in: state.fillColor.pixel()) ?? image.bitmap : image.bitmap
        let flip = CGAffineTransform(a: 1, b: 0, c: 0, d: -1, tx: 0, ty: rect.minY + rect.maxY)
        let placement = CGAffineTransform(mapping: bitmap.bounds.rect, onto: rect).concatenating(flip)
        guard byTiling else { return draw(bitmap, through: placement) }
        bitmap.withCairoSurface { surface in
            let pattern = cairo_pattern_create_for_surface(surface)
            defer { cairo_pattern_destroy(pattern) }
            cairo_pattern_set_extend(pattern, CAIRO_EXTEND_REPEAT)
            cairoFillClip(with: pattern, through: placement.concatenating(ctm))
        }
    }

    /// Draws a bitmap, given the transform from its pixels to the coordinates that we draw in.
    package func draw(_ bitmap: Bitmap, through placement: CGAffineTransform) {
        let transform = placement.concatenating(ctm)
        guard paintsPlainly, let (dx, dy) = transform.nearestPixelOffset else {
            return cairoDraw(bitmap, through: transform)
        }
        let tint = Pixel(fadingTo: state.alpha)
        changePixels(in: bitmap.bounds.offset(dx: dx, dy: dy)) { target in
            forEachClipBox(in: state.clipBox) { target.draw(bitmap, dx: dx, dy: dy, tint: tint, in: $0) }
        }
    }

    /// Whether `stamp` gives what drawing with this colour should.
    package func canStamp(_ color: CGColor) -> Bool { paintsPlainly && color.pattern == nil && state.alpha == 1 }

    /// Draws a white shape in a colour, moved by whole pixels.
    package func stamp(_ shape: Bitmap, dx: Int, dy: Int, color: CGColor) {
        let box = shape.touched.offset(dx: dx, dy: dy)
        let tint = color.pixel()
        changePixels(in: box) { target in
            forEachClipBox(in: box.intersection(state.clipBox)) {
                target.draw(shape, dx: dx, dy: dy, tint: tint, in: $0)
            }
        }
    }

    private var clipsPlainly: Bool {
        state.clipsToBox && antialiases && state.shadow == nil && pages == nil && state.fillColor.pattern == nil
            && state.strokeColor.pattern == nil
    }
    private var paintsPlainly: Bool { state.blendMode == .normal && clipsPlainly }

    /// The pen must be opaque, or an eraser.
    private func fillCapsule(from start: CGPoint, to end: CGPoint) {
        let width = state.stroke.width
        guard let capsule = SmallCapsule(from: start, to: end, width: width, through: ctm) else {
            return fillSpans(of: RoundedBox(from: start, to: end, width: width, through: ctm), color: state.strokeColor)
        }
        let pixel = state.blendMode == .clear ? 0 : state.strokeColor.pixel(opacity: state.alpha)
        changePixels(in: capsule.pixelBox) { target in
            forEachClipBox(in: capsule.pixelBox) { target.set(capsule, to: pixel, in: $0) }
        }
    }

    private func fillSpans(of shape: RoundedBox?, color: CGColor) {
        guard let shape else { return }
        let pixel = state.blendMode == .clear ? nil : color.pixel(opacity: state.alpha)
        changePixels(in: shape.pixelBox) { target in
            forEachClipBox(in: shape.pixelBox) { box in
                if let pixel { target.fill(shape, with: pixel, in: box) } else { target.erase(shape, in: box) }
            }
        }
    }

    func forEachClipBox(in area: PixelBox, _ body: (PixelBox) -> Void) {
        let area = area.intersection(state.clipBox)
        guard !area.isEmpty else { return }
        guard let region else { return body(area) }
        region.forEachBox(in: area, body)
    }
}

extension CGAffineTransform {
    /// If this is a translation, the same to the nearest pixel: resampling for the rest would only blur.
    package var nearestPixelOffset: (dx: Int, dy: Int)? {
        guard abs(a - 1) + abs(d - 1) + abs(b) + abs(c) < 1e-6, abs(tx) + abs(ty) < PixelBox.limit else { return nil }
        return (Int((tx + PixelBox.roundingShift).rounded(.down)), Int((ty + PixelBox.roundingShift).rounded(.down)))
    }
}
