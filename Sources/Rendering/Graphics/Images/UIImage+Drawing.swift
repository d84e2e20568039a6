import FingertipEnvironment
import FingertipGeometry
import FingertipRaster

extension UIImage {
    /// A cap or the middle along one axis: its pixels in the image, and where they go.
    private struct Slice {
        let source: Range<CGFloat>
        let target: Range<CGFloat>
    }

    /// Draws the image into the current context at its own size.
    public func draw(at point: CGPoint, blendMode: CGBlendMode = .normal, alpha: CGFloat = 1) {
        draw(in: CGRect(origin: point, size: size), blendMode: blendMode, alpha: alpha)
    }

    /// Draws the image into the current context, stretched or resized to fill `rect`.
    public func draw(in rect: CGRect, blendMode: CGBlendMode = .normal, alpha: CGFloat = 1) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        let shown = resolved(for: Environment.current.traits).prepared(
            toFill: rect.standardized.size, scale: abs(context.ctm.determinant).squareRoot())
        guard let pixels = shown.cgImage else { return }
        // Paper has no pixels by which to tell how many are enough.
        let isReduced = pixels.file != nil && context.pages == nil
        let placement = CGAffineTransform(mapping: pixels.bounds.rect, onto: rect).concatenating(context.ctm)
        let bitmap = isReduced ? pixels.bitmap(forMagnification: placement.magnification, use: .drawing) : pixels.bitmap
        context.saveGState()
        context.setBlendMode(blendMode)
        context.setAlpha(alpha)
        context.draw(bitmap, through: CGAffineTransform(mapping: bitmap.bounds.rect, onto: rect))
        context.restoreGState()
    }

    /// Fills a rectangle of the current context with copies of the image.
    public func drawAsPattern(in rect: CGRect) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        context.saveGState()
        context.setFillColor(UIColor(patternImage: self).cgColor)
        context.fill(rect)
        context.restoreGState()
    }

    /// Returns the image to stretch over an area: a resizable one resized, and a symbol drawn afresh to be sharp.
    package func prepared(toFill area: CGSize, scale: CGFloat) -> UIImage {
        if isResizable { return resized(to: area) ?? self }
        return traits.symbol?.image(side: max(area.width, area.height), scale: scale, like: self) ?? self
    }

    /// It keeps the image's own scale, so that the slices meet on whole pixels.
    private func resized(to area: CGSize) -> UIImage? {
        let box = PixelBox(size: area, scale: scale)
        guard let cgImage, let bitmap = Bitmap(bounds: box) else { return nil }
        let context = CGContext(bounds: box, transform: .identity, bitmap: bitmap)
        let columns = slices(of: cgImage.width, caps: (capInsets.left, capInsets.right), toFill: box.width)
        let rows = slices(of: cgImage.height, caps: (capInsets.top, capInsets.bottom), toFill: box.height)
        for row in rows {
            for column in columns {
                guard let part = cgImage.cropping(to: CGRect(column.source, row.source))?.bitmap else { continue }
                let target = CGRect(column.target, row.target)
                if resizingMode == .tile, target.width >= part.bounds.rect.width,
                    target.height >= part.bounds.rect.height
                {
                    bitmap.tile(PixelBox(nearest: target), with: part)
                } else {
                    context.draw(part, through: CGAffineTransform(mapping: part.bounds.rect, onto: target))
                }
            }
        }
        return UIImage(
            CGImage(bitmap), Traits(scale: scale, renderingMode: isTemplate ? .alwaysTemplate : renderingMode))
    }

    private func slices(of pixelCount: Int, caps: (CGFloat, CGFloat), toFill targetCount: Int) -> [Slice] {
        let length = CGFloat(pixelCount)
        let room = CGFloat(targetCount)
        // Caps that meet leave the middle one pixel.
        let lead = (caps.0 * scale).rounded().clamped(to: 0...length - 1)
        let trail = (caps.1 * scale).rounded().clamped(to: 0...length - 1 - lead)
        let shrinkage = min(1, room / max(1, lead + trail))
        let start = (lead * shrinkage).rounded()
        let end = max(start, room - (trail * shrinkage).rounded())
        let all = [
            Slice(source: 0..<lead, target: 0..<start), Slice(source: lead..<length - trail, target: start..<end),
            Slice(source: length - trail..<length, target: end..<room),
        ]
        return all.filter { !$0.source.isEmpty && !$0.target.isEmpty }
    }
}

extension CGRect {
    fileprivate init(_ across: Range<CGFloat>, _ down: Range<CGFloat>) {
        self.init(minX: across.lowerBound, minY: down.lowerBound, maxX: across.upperBound, maxY: down.upperBound)
    }
}
