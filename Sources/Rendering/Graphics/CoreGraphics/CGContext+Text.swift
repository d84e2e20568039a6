import CFingertipCairo

/// How Core Text's glyphs are painted.
public enum CGTextDrawingMode: Int32, Sendable { case fill, stroke, fillStroke, invisible }

extension CGContext {
    /// Where the next glyphs start.
    public var textPosition: CGPoint {
        get { CGPoint(x: textMatrix.tx, y: textMatrix.ty) }
        set {
            textMatrix.tx = newValue.x
            textMatrix.ty = newValue.y
        }
    }

    /// Sets how Core Text's glyphs are painted.
    public func setTextDrawingMode(_ mode: CGTextDrawingMode) { state.textMode = mode }

    /// Has `glyphs` show itself, or add itself to cairo's path, about the text position. As in cairo, its y axis points down.
    package func drawGlyphs(within box: CGRect, color: CGColor?, _ glyphs: (OpaquePointer?, _ isPath: Bool) -> Void) {
        saveGState()
        defer { restoreGState() }
        concatenate(textMatrix.scaledBy(x: 1, y: -1))
        if state.textMode == .fill || state.textMode == .fillStroke {
            drawWithCairo(within: box, color: color ?? state.fillColor) { glyphs($0, false) }
        }
        guard state.textMode == .stroke || state.textMode == .fillStroke else { return }
        drawWithCairo(within: box, color: state.strokeColor) { cairo in
            glyphs(cairo, true)
            cairo_set_line_width(cairo, state.stroke.width)
            cairo_stroke(cairo)
        }
    }
}
