import FingertipGeometry
import FingertipRaster

/// A place to draw, with a current path and a stack of drawing state. Its y axis points down, as in a UIKit view.
public final class CGContext {
    struct State {
        var transform: CGAffineTransform
        var fillColor: CGColor = .black
        var strokeColor: CGColor = .black
        var stroke = StrokeStyle()
        var alpha: CGFloat = 1
        var blendMode: CGBlendMode = .normal
        var antialiases = true
        var interpolation = CGInterpolationQuality.default
        var shadow: Shadow?
        var fillSpace, strokeSpace: CGColorSpace?
        var patternPhase = CGSize.zero
        var textMode = CGTextDrawingMode.fill
        /// The clip is the context's region, this box and these outlines, all in pixels.
        var clipBox: PixelBox
        var clipOutlines: [(outline: Outline, rule: CGPathFillRule)] = []
        /// How much of each pixel within all that is painted.
        var clipMask: Bitmap?

        var clipsToBox: Bool { clipOutlines.isEmpty && clipMask == nil }
    }

    @exclusivity(unchecked) var state: State
    /// In pixels: a point is transformed as it is added.
    var currentPath = Outline()
    let region: Region?
    /// Nil until something is drawn, so that a view that draws nothing holds no pixels.
    @exclusivity(unchecked) package internal(set) var bitmap: Bitmap?
    private(set) var bounds: PixelBox
    /// The transform that the context started with.
    private(set) var baseTransform: CGAffineTransform
    /// What each transparency layer that is under way will be drawn into, and how.
    var coveredLayers: [(bitmap: Bitmap?, state: State)] = []

    /// Set for a bitmap context, whose pixels the app may read and write at any time.
    var memory: BitmapMemory?

    /// Set for a context that writes a PDF.
    var pages: PDFPages?

    /// From the coordinates of glyphs, whose y axis points up, to those that you draw in.
    public var textMatrix = CGAffineTransform.identity

    private var allowsAntialiasing = true
    private var savedStates: [State] = []

    /// Makes a context that draws within `region` of `bitmap`, or of a new bitmap with these bounds.
    package init(bounds: PixelBox, transform: CGAffineTransform, bitmap: Bitmap? = nil, region: Region? = nil) {
        state = State(transform: transform, clipBox: region?.extents ?? bounds)
        self.bounds = bounds
        self.bitmap = bitmap
        self.region = region
        baseTransform = transform
    }

    /// Starts afresh, for another page.
    func reset(to bounds: PixelBox, transform: CGAffineTransform) {
        self.bounds = bounds
        baseTransform = transform
        state = State(transform: transform, clipBox: bounds)
        savedStates = []
    }

    /// Returns the bitmap to draw into, which is made on first use.
    func prepareBitmap() -> Bitmap? {
        if bitmap == nil { bitmap = Bitmap(bounds: bounds) }
        return bitmap
    }

    /// Lends the bitmap for a change that stays within `box`.
    func changePixels(in box: @autoclosure () -> PixelBox, _ change: (Bitmap) -> Void) {
        guard let target = prepareBitmap() else { return }
        guard let memory, coveredLayers.isEmpty else { return change(target) }
        let box = box().intersection(state.clipBox)
        memory.read(box, into: target)
        change(target)
        memory.write(box, from: target)
    }

    var antialiases: Bool { state.antialiases && allowsAntialiasing }

    /// Pushes the drawing state, which does not include the path.
    public func saveGState() { savedStates.append(state) }

    /// Pops the drawing state.
    public func restoreGState() { state = savedStates.popLast() ?? state }

    /// The transform from the coordinates that you draw in to pixels.
    public var ctm: CGAffineTransform { state.transform }

    /// Applies `transform` to all that is drawn from now on.
    public func concatenate(_ transform: CGAffineTransform) { state.transform = transform.concatenating(ctm) }

    /// Moves the origin.
    public func translateBy(x: CGFloat, y: CGFloat) { state.transform = ctm.translatedBy(x: x, y: y) }

    /// Scales the axes.
    public func scaleBy(x: CGFloat, y: CGFloat) { state.transform = ctm.scaledBy(x: x, y: y) }

    /// Turns the axes, in radians.
    public func rotate(by angle: CGFloat) { state.transform = ctm.rotated(by: angle) }

    /// Sets the colour of fills.
    public func setFillColor(_ color: CGColor) { state.fillColor = color }

    /// Sets the colour of fills from its components.
    public func setFillColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        state.fillColor = CGColor(red: red, green: green, blue: blue, alpha: alpha)
    }

    /// Sets the colour of fills to a grey.
    public func setFillColor(gray: CGFloat, alpha: CGFloat) { state.fillColor = CGColor(gray: gray, alpha: alpha) }

    /// Sets the colour of lines to a grey.
    public func setStrokeColor(gray: CGFloat, alpha: CGFloat) { state.strokeColor = CGColor(gray: gray, alpha: alpha) }

    /// Sets the colour of lines.
    public func setStrokeColor(_ color: CGColor) { state.strokeColor = color }

    /// Sets the colour of lines from its components.
    public func setStrokeColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        state.strokeColor = CGColor(red: red, green: green, blue: blue, alpha: alpha)
    }

    /// Sets the width of lines.
    public func setLineWidth(_ width: CGFloat) { state.stroke.width = width }

    /// Sets how lines end.
    public func setLineCap(_ cap: CGLineCap) { state.stroke.cap = cap }

    /// Sets how lines meet.
    public func setLineJoin(_ join: CGLineJoin) { state.stroke.join = join }

    /// Sets how long a mitre may be, in line widths, before it is bevelled.
    public func setMiterLimit(_ limit: CGFloat) { state.stroke.miterLimit = limit }

    /// Sets the lengths of dashes and gaps in turn; none makes lines solid.
    public func setLineDash(phase: CGFloat, lengths: [CGFloat]) {
        state.stroke.dashPhase = phase
        state.stroke.dashes = lengths
    }

    package func setStrokeStyle(_ style: StrokeStyle) { state.stroke = style }

    /// Sets an opacity that applies to everything drawn.
    public func setAlpha(_ alpha: CGFloat) { state.alpha = alpha.clamped(to: 0...1) }

    /// Sets how drawing combines with what is there.
    public func setBlendMode(_ mode: CGBlendMode) { state.blendMode = mode }

    /// Sets whether edges are smoothed.
    public func setShouldAntialias(_ antialiases: Bool) { state.antialiases = antialiases }

    /// Sets whether edges may be smoothed at all. It is not part of the drawing state.
    public func setAllowsAntialiasing(_ allows: Bool) { allowsAntialiasing = allows }

    /// How images are resampled.
    public var interpolationQuality: CGInterpolationQuality {
        get { state.interpolation }
        set { state.interpolation = newValue }
    }

    /// A rectangle outside which drawing has no effect.
    public var boundingBoxOfClipPath: CGRect {
        state.clipBox.isEmpty ? .null : state.clipBox.rect.applying(ctm.inverted())
    }

    /// Narrows the clip to the current path, and clears the path.
    public func clip(using rule: CGPathFillRule = .winding) {
        guard !isPathEmpty else { return }
        state.clipBox = state.clipBox.intersection(PixelBox(enclosing: currentPath.bounds))
        state.clipOutlines.append((currentPath, rule))
        beginPath()
    }

    /// Narrows the clip to a rectangle, and clears the path.
    public func clip(to rect: CGRect) {
        beginPath()
        if let box = wholePixels(of: rect) {
            state.clipBox = state.clipBox.intersection(box)
        } else {
            addRect(rect)
            clip()
        }
    }

    /// Narrows the clip to some rectangles, and clears the path.
    public func clip(to rects: [CGRect]) {
        guard !rects.isEmpty else { return clip(to: CGRect.zero) }
        beginPath()
        addRects(rects)
        clip()
    }

    /// Narrows the clip to what an image covers when it is drawn in `rect`. Of an opaque image, its lightness counts.
    public func clip(to rect: CGRect, mask: CGImage) {
        state.clipBox = state.clipBox.intersection(PixelBox(enclosing: rect.applying(ctm)))
        let weights = CGContext(bounds: state.clipBox, transform: ctm)
        weights.state.clipMask = state.clipMask
        weights.draw(mask.coverage, in: rect)
        state.clipMask = weights.bitmap
        if state.clipMask == nil { state.clipBox = .empty }
    }

    /// Widens the clip to all that can be drawn.
    public func resetClip() {
        state.clipBox = region?.extents ?? bounds
        state.clipOutlines = []
        state.clipMask = nil
    }

    /// The pixels of `rect`, if its edges fall exactly between pixels.
    func wholePixels(of rect: CGRect) -> PixelBox? {
        let area = rect.applying(ctm)
        // At a fractional scale the product is a whole number only to within rounding.
        let box = PixelBox(nearest: area)
        let isWhole =
            PixelBox(enclosing: area.insetBy(dx: 1e-6, dy: 1e-6)) == box
            && PixelBox(within: area.insetBy(dx: -1e-6, dy: -1e-6)) == box
        return rect.isEmpty ? .empty : ctm.isUpright && isWhole ? box : nil
    }
}
