import CFingertipPixelKernels
import FingertipGeometry

extension Bitmap {
    /// How far `blur(deviation:)` spreads a shape, in deviations.
    package static let blurReach: CGFloat = 3

    /// Blurs the pixels, as if those at the edges went on for ever. Three box filters each way come close to a Gaussian.
    package func blur(deviation: CGFloat) {
        let radius = Int((deviation - 0.5).clamped(to: 0...1024).rounded())
        guard radius > 0, let spare = Bitmap(bounds: bounds) else { return }
        touched = bounds
        withExtendedLifetime(spare) {
            // Filtering down the columns reads whole rows, which suits vectors; so the rows take a turn as columns.
            for size in [bounds, PixelBox(width: bounds.height, height: bounds.width)] {
                let own = Raster(first: pixels, bounds: size, isOpaque: isOpaque, touched: size)
                let other = Raster(first: spare.pixels, bounds: size, isOpaque: isOpaque, touched: size)
                other.setToBoxFilteredColumns(of: own, radius: radius)
                own.setToBoxFilteredColumns(of: other, radius: radius)
                other.setToBoxFilteredColumns(of: own, radius: radius)
                kernel_transpose(pixels, other.kernelImage)
            }
        }
    }
}

extension Raster {
    fileprivate func setToBoxFilteredColumns(of source: Raster, radius: Int) {
        func row(_ y: Int, of raster: Raster) -> UnsafeMutablePointer<Pixel> {
            raster.address(x: bounds.minX, y: bounds.minY + min(max(0, y), bounds.height - 1))
        }
        let scale = 1 / Float(2 * radius + 1)
        let nothing = [Pixel](repeating: 0, count: bounds.width)
        var sums = [Int32](repeating: 0, count: 4 * bounds.width)
        for y in -radius...radius {
            Self.kernels.slide(row(0, of: self), &sums, row(y, of: source), nothing, scale, bounds.width)
        }
        for y in 1..<bounds.height {
            Self.kernels.slide(
                row(y, of: self), &sums, row(y + radius, of: source), row(y - radius - 1, of: source), scale,
                bounds.width)
        }
    }
}
