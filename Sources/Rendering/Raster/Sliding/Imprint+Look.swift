import FingertipGeometry

extension Imprint {
    /// Enough of an operation to know it again.
    enum Look {
        case fill(Pixel)
        indirect case shape(RoundedBox, hole: RoundedBox?, Pixel)
        case copy(BitmapVersion.Stamp, dx: Int, dy: Int, tint: Pixel)
        indirect case resample(BitmapVersion.Stamp, CGAffineTransform, tint: Pixel)
        /// Never known again, and so always painted.
        case other

        init(of operation: DisplayList.Operation) {
            switch operation {
            case .fill(let pixel): self = .fill(pixel)
            case .shape(let shape, let hole, let pixel): self = .shape(shape, hole: hole, pixel)
            case .copy(let source, let dx, let dy, let tint): self = .copy(source.stamp, dx: dx, dy: dy, tint: tint)
            case .resample(let resampling, let tint):
                self = resampling.placement.map { .resample(resampling.source.stamp, $0, tint: tint) } ?? .other
            case .group, .mix: self = .other
            }
        }

        /// Whether it gives each pixel what `old` gave the one that `shift` has brought there.
        func isSame(as old: Look, movedBy shift: Shift) -> Bool {
            switch (self, old) {
            case (.fill(let pixel), .fill(let oldPixel)): pixel == oldPixel
            case (.shape(let shape, nil, let pixel), .shape(let oldShape, nil, let oldPixel)):
                pixel == oldPixel && shape.isSame(as: oldShape, movedBy: shift)
            case (.shape(let shape, let hole?, let pixel), .shape(let oldShape, let oldHole?, let oldPixel)):
                pixel == oldPixel && shape.isSame(as: oldShape, movedBy: shift)
                    && hole.isSame(as: oldHole, movedBy: shift)
            case (.copy(let source, let dx, let dy, let tint), .copy(let oldSource, let oldDX, let oldDY, let oldTint)):
                source == oldSource && tint == oldTint && Shift(dx: dx - oldDX, dy: dy - oldDY) == shift
            case (.resample(let source, let place, let tint), .resample(let oldSource, let oldPlace, let oldTint)):
                // The rounding of the steps along a row depends on the column.
                source == oldSource && tint == oldTint && shift.dx == 0
                    && place.isAlmost(oldPlace.concatenating(CGAffineTransform(translationX: 0, y: CGFloat(shift.dy))))
            default: false
            }
        }
    }
}

extension RoundedBox {
    fileprivate func isSame(as old: RoundedBox, movedBy shift: Shift) -> Bool {
        hasSameOutline(as: old)
            && fromPixels.isAlmost(old.fromPixels.translatedBy(x: CGFloat(-shift.dx), y: CGFloat(-shift.dy)))
    }
}

extension CGAffineTransform {
    /// Equal but for the errors of arithmetic in the translation.
    fileprivate func isAlmost(_ other: CGAffineTransform) -> Bool {
        (a, b, c, d) == (other.a, other.b, other.c, other.d) && max(abs(tx - other.tx), abs(ty - other.ty)) < 1e-9
    }
}
