import FingertipGeometry

/// A path together with the pen that strokes it, drawn into the current context.
open class UIBezierPath: NSObject, NSCopying {
    private var outline = Outline()
    private var pen = StrokeStyle()

    /// Whether fills, clips and `contains(_:)` use the even-odd rule.
    open var usesEvenOddFillRule = false

    /// Makes an empty path.
    public override init() {}

    /// Makes a copy of a Core Graphics path.
    public convenience init(cgPath: CGPath) { self.init(cgPath.outline) }

    /// Makes a rectangle.
    public convenience init(rect: CGRect) { self.init(Outline(rect: rect)) }

    /// Makes the ellipse that fits `rect`.
    public convenience init(ovalIn rect: CGRect) { self.init(Outline(ellipseIn: rect)) }

    /// Makes a rectangle with round corners.
    public convenience init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
        self.init(Outline(roundedRect: rect, corner: CGSize(width: cornerRadius, height: cornerRadius)))
    }

    /// Makes a rectangle with some round corners.
    public convenience init(roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize) {
        self.init(Outline(roundedRect: rect, corner: cornerRadii, at: corners))
    }

    /// Makes an arc; `clockwise` is as seen on the screen.
    public convenience init(
        arcCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
    ) {
        self.init(Outline(arcAbout: center, radius: radius, from: startAngle, to: endAngle, increasing: clockwise))
    }

    private convenience init(_ outline: Outline) {
        self.init()
        self.outline = outline
    }

    /// Returns a `UIBezierPath` with the same lines and pen.
    open func copy(with zone: NSZone? = nil) -> Any {
        let copy = UIBezierPath(outline)
        copy.pen = pen
        copy.usesEvenOddFillRule = usesEvenOddFillRule
        return copy
    }

    /// The lines and curves as they are now.
    open var cgPath: CGPath {
        get { CGPath(outline) }
        set { outline = newValue.outline }
    }

    /// The width of the line.
    open var lineWidth: CGFloat {
        get { pen.width }
        set { pen.width = newValue }
    }

    /// How the line ends.
    open var lineCapStyle: CGLineCap {
        get { pen.cap }
        set { pen.cap = newValue }
    }

    /// How segments meet.
    open var lineJoinStyle: CGLineJoin {
        get { pen.join }
        set { pen.join = newValue }
    }

    /// How long a mitre may be, in line widths, before it is bevelled.
    open var miterLimit: CGFloat {
        get { pen.miterLimit }
        set { pen.miterLimit = newValue }
    }

    /// Sets the lengths of dashes and gaps in turn, from the first `count` of `pattern`.
    open func setLineDash(_ pattern: [CGFloat]?, count: Int, phase: CGFloat) {
        pen.dashes = Array((pattern ?? []).prefix(max(0, count)))
        pen.dashPhase = phase
    }

    /// Gives the lengths of dashes and gaps, how many there are, and where they start.
    open func getLineDash(
        _ pattern: UnsafeMutablePointer<CGFloat>?, count: UnsafeMutablePointer<Int>?,
        phase: UnsafeMutablePointer<CGFloat>?
    ) {
        pattern?.update(from: pen.dashes, count: pen.dashes.count)
        count?.pointee = pen.dashes.count
        phase?.pointee = pen.dashPhase
    }

    /// A hint of how coarse curves may be. They are always smooth.
    open var flatness: CGFloat = 0.6

    /// Whether the path has no elements.
    open var isEmpty: Bool { outline.elements.isEmpty }
    /// The smallest rectangle that holds the path.
    open var bounds: CGRect { outline.bounds }
    /// Where the next line would start.
    open var currentPoint: CGPoint { outline.currentPoint ?? .zero }

    /// Returns whether filling the path would cover `point`.
    open func contains(_ point: CGPoint) -> Bool { outline.contains(point, using: fillRule) }

    /// Starts a subpath.
    open func move(to point: CGPoint) { outline.move(to: point) }

    /// Adds a straight line.
    open func addLine(to point: CGPoint) { outline.addLine(to: point) }

    /// Adds a quadratic curve.
    open func addQuadCurve(to end: CGPoint, controlPoint: CGPoint) { outline.addQuadCurve(to: end, controlPoint) }

    /// Adds a cubic curve.
    open func addCurve(to end: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
        outline.addCurve(to: end, controlPoint1, controlPoint2)
    }

    /// Adds an arc; `clockwise` is as seen on the screen.
    open func addArc(
        withCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
    ) {
        let arc = Outline(arcAbout: center, radius: radius, from: startAngle, to: endAngle, increasing: clockwise)
        outline.append(arc, joined: true)
    }

    /// Ends the subpath with a line back to its start.
    open func close() { outline.close() }

    /// Adds another path's lines and curves.
    open func append(_ path: UIBezierPath) {
        let addition = path.outline
        outline.append(addition)
    }

    /// Empties the path.
    open func removeAllPoints() { outline.removeAll() }

    /// Returns the same shape, traced the other way.
    open func reversing() -> UIBezierPath {
        let reversed = UIBezierPath(outline.reversed())
        reversed.pen = pen
        reversed.usesEvenOddFillRule = usesEvenOddFillRule
        return reversed
    }

    /// Transforms every point.
    open func apply(_ transform: CGAffineTransform) { outline = outline.applying(transform) }

    /// Fills the path with the current fill colour.
    open func fill() { paint { $0.fillPath(using: fillRule) } }

    /// Strokes the path with the current line colour.
    open func stroke() { paint { $0.strokePath() } }

    /// Fills the path with a blend mode and an opacity.
    open func fill(with blendMode: CGBlendMode, alpha: CGFloat) {
        paint(blending: (blendMode, alpha)) { $0.fillPath(using: fillRule) }
    }

    /// Strokes the path with a blend mode and an opacity.
    open func stroke(with blendMode: CGBlendMode, alpha: CGFloat) {
        paint(blending: (blendMode, alpha)) { $0.strokePath() }
    }

    /// Narrows the current context's clip to the path.
    open func addClip() {
        let context = UIGraphicsGetCurrentContext()
        context?.beginPath()
        context?.add(outline)
        context?.clip(using: fillRule)
    }

    /// Returns whether two paths have one shape.
    open override func isEqual(_ object: Any?) -> Bool {
        guard let other = object as? UIBezierPath else { return false }
        return outline == other.outline
    }

    /// A hash that agrees with `isEqual(_:)`.
    open override var hash: Int { bounds.hashValue }

    private var fillRule: CGPathFillRule { usesEvenOddFillRule ? .evenOdd : .winding }

    private func paint(blending: (mode: CGBlendMode, alpha: CGFloat)? = nil, _ body: (CGContext) -> Void) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        context.saveGState()
        context.setStrokeStyle(pen)
        if let blending {
            context.setBlendMode(blending.mode)
            context.setAlpha(blending.alpha)
        }
        context.beginPath()
        context.add(outline)
        body(context)
        context.restoreGState()
    }
}
