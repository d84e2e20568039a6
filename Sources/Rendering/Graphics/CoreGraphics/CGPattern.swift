import CFingertipCairo
import FingertipRaster
import Synchronization

/// How the cells of a pattern are fitted to pixels. Here they are always evenly spaced.
public enum CGPatternTiling: Int32, Sendable { case noDistortion, constantSpacingMinimalDistortion, constantSpacing }

/// What draws a cell of a pattern.
public struct CGPatternCallbacks {
    /// Always 0.
    public var version: UInt32

    /// Draws one cell.
    public var drawPattern: ((UnsafeMutableRawPointer?, CGContext) -> Void)?

    /// Called when the pattern goes.
    public var releaseInfo: ((UnsafeMutableRawPointer?) -> Void)?

    /// Makes the callbacks.
    public init(
        version: UInt32, drawPattern: ((UnsafeMutableRawPointer?, CGContext) -> Void)?,
        releaseInfo: ((UnsafeMutableRawPointer?) -> Void)?
    ) {
        self.version = version
        self.drawPattern = drawPattern
        self.releaseInfo = releaseInfo
    }
}

/// A drawing that is repeated across whatever is painted with it.
public final class CGPattern: Hashable, @unchecked Sendable {
    private struct Tile {
        let image: CGImage
        let scale: CGFloat
        let ink: Pixel
    }

    private let step: CGRect
    private let bounds: CGRect
    private let matrix: CGAffineTransform
    private let draw: (CGContext) -> Void
    private let release: () -> Void

    /// The last ones that were asked for.
    private let tile = Mutex<Tile?>(nil)
    private let sheet = Mutex<(area: CGRect, scale: CGFloat, image: CGImage)?>(nil)

    /// Makes a pattern whose cells lie `xStep` and `yStep` apart. `matrix` places it in a context's first coordinates.
    public init?(
        info: UnsafeMutableRawPointer?, bounds: CGRect, matrix: CGAffineTransform, xStep: CGFloat, yStep: CGFloat,
        tiling: CGPatternTiling, isColored: Bool, callbacks: UnsafePointer<CGPatternCallbacks>
    ) {
        step = CGRect(
            origin: bounds.origin,
            size: CGSize(width: xStep == 0 ? bounds.width : abs(xStep), height: yStep == 0 ? bounds.height : abs(yStep))
        )
        guard step.isFinite, !step.isEmpty, matrix.isInvertible else { return nil }
        let callbacks = callbacks.pointee
        self.bounds = bounds
        self.matrix = matrix
        draw = { callbacks.drawPattern?(info, $0) }
        release = { callbacks.releaseInfo?(info) }
    }

    deinit { release() }

    /// Returns whether two are the same object.
    public static func == (a: CGPattern, b: CGPattern) -> Bool { a === b }

    /// Hashes its identity.
    public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

    /// Makes it cairo's source. `base` leads from the context's first coordinates to pixels.
    func becomeSource(of cairo: OpaquePointer?, ink: CGColor, through base: CGAffineTransform) {
        let toPixels = matrix.concatenating(base)
        guard toPixels.isInvertible, let bitmap = tile(scale: abs(toPixels.determinant).squareRoot(), ink: ink)?.bitmap,
            let copy = bitmap.copyAsCairoSurface()
        else {
            return cairo_set_source_rgba(cairo, 0, 0, 0, 0)
        }
        defer { cairo_surface_destroy(copy) }
        var toTile = cairo_matrix_t(
            CGAffineTransform(mapping: bitmap.bounds.rect, onto: step).concatenating(toPixels).inverted())
        cairo_set_source_surface(cairo, copy, 0, 0)
        cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_REPEAT)
        cairo_pattern_set_matrix(cairo_get_source(cairo), &toTile)
    }

    /// Returns a picture of an area that is filled with the colour of which this is the pattern.
    package func sheet(covering area: CGRect, scale: CGFloat, color: CGColor) -> CGImage? {
        if let known = sheet.withLock({ $0 }), known.area == area, known.scale == scale { return known.image }
        let box = PixelBox(size: area.size, scale: scale)
        let context = CGContext(bounds: box, transform: CGAffineTransform(mapping: area, onto: box.rect))
        context.setFillColor(color.copy(alpha: 1) ?? color)
        context.fill(area)
        guard let image = context.bitmap.map(CGImage.init) else { return nil }
        sheet.withLock { $0 = (area, scale, image) }
        return image
    }

    private func tile(scale: CGFloat, ink: CGColor) -> CGImage? {
        let plain = CGColor(red: ink.red, green: ink.green, blue: ink.blue, alpha: 1)
        if let known = tile.withLock({ $0 }), known.scale == scale, known.ink == plain.pixel() { return known.image }
        let box = PixelBox(
            width: Int((step.width * scale).rounded().clamped(to: 1...4096)),
            height: Int((step.height * scale).rounded().clamped(to: 1...4096)))
        let context = CGContext(bounds: box, transform: CGAffineTransform(mapping: step, onto: box.rect))
        context.clip(to: bounds)
        context.setFillColor(plain)
        context.setStrokeColor(plain)
        draw(context)
        guard let image = context.prepareBitmap().map(CGImage.init) else { return nil }
        tile.withLock { $0 = Tile(image: image, scale: scale, ink: plain.pixel()) }
        return image
    }
}

extension CGContext {
    /// Has fills paint a pattern. The components are those of the space for fills, and the opacity after them.
    public func setFillPattern(_ pattern: CGPattern, colorComponents components: UnsafePointer<CGFloat>) {
        state.fillSpace.flatMap { CGColor(patternSpace: $0, pattern: pattern, components: components) }.map(
            setFillColor)
    }

    /// Has lines paint a pattern.
    public func setStrokePattern(_ pattern: CGPattern, colorComponents components: UnsafePointer<CGFloat>) {
        (state.strokeSpace ?? state.fillSpace).flatMap {
            CGColor(patternSpace: $0, pattern: pattern, components: components)
        }.map(setStrokeColor)
    }

    /// Shifts all patterns.
    public func setPatternPhase(_ phase: CGSize) { if phase.isFinite { state.patternPhase = phase } }
}

extension UIColor {
    /// Makes a colour that repeats an image, from the top left corner of whatever it fills.
    public convenience init(patternImage image: UIImage) {
        var callbacks = CGPatternCallbacks(
            version: 0,
            drawPattern: { _, context in
                UIGraphicsPushContext(context)
                image.draw(at: .zero)
                UIGraphicsPopContext()
            }, releaseInfo: nil)
        let pattern = CGPattern(
            info: nil, bounds: CGRect(origin: .zero, size: image.size), matrix: .identity, xStep: 0, yStep: 0,
            tiling: .constantSpacing, isColored: true, callbacks: &callbacks)
        guard let pattern, let space = CGColorSpace(patternBaseSpace: nil),
            let color = CGColor(patternSpace: space, pattern: pattern, components: [1])
        else {
            self.init(cgColor: .clear)
            return
        }
        self.init(cgColor: color)
    }
}
