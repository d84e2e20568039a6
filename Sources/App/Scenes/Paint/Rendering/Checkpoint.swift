import Fingertip
import FingertipPaintDocument

/// A picture of the older strokes of a full drawing, so that no undo has to draw more than the newest ones again.
/// It is kept in bands, each of which is quick enough to make between two touches.
struct Checkpoint {
    private struct Band {
        let frame: CGRect
        /// Which of the drawing's strokes the image shows.
        var strokes = 0..<0
        var image: UIImage?

        func isStart(of shown: Range<Int>) -> Bool {
            strokes.lowerBound == shown.lowerBound && strokes.upperBound <= shown.upperBound
        }
    }

    private static let bandPixels: CGFloat = 96
    /// The most lines that an undo should have to draw. A drawing with fewer needs no picture.
    private static let lineBudget = 7500

    let size: CGSize
    let scale: CGFloat
    let viewport: Viewport
    private var bands: [Band]

    init(size: CGSize, scale: CGFloat, viewport: Viewport) {
        self.viewport = viewport
        self.size = size
        self.scale = scale
        let height = Self.bandPixels / scale
        bands = stride(from: 0, to: size.height, by: height).map {
            Band(frame: CGRect(x: 0, y: $0, width: size.width, height: height))
        }
    }

    /// Replaces `areas` with the strokes that show and the `wet` ones above them.
    func redraw(_ areas: [CGRect], with shown: Picture, wet: [Stroke], in context: CGContext) {
        for band in bands { redraw(areas, of: band, with: shown, wet: wet, in: context) }
    }

    /// Whether every band is fit for an undo that leaves `strokes`.
    func isPrepared(for strokes: Picture) -> Bool { indexOfUnfitBand(for: strokes) == nil }

    /// Makes one band fit for an undo that leaves `strokes`.
    mutating func prepareBand(for strokes: Picture) {
        guard let index = indexOfUnfitBand(for: strokes) else { return }
        let band = bands[index]
        let kept = strokes.droppingNewest(lines: Self.lineBudget * 3 / 4)
        bands[index].strokes = kept.indices
        bands[index].image = UIGraphicsImageRenderer(size: band.frame.size, scale: scale).image {
            $0.cgContext.translateBy(x: 0, y: -band.frame.minY)
            redraw([band.frame], of: band, with: kept, wet: [], in: $0.cgContext)
        }
    }

    /// Drops what shows the stroke at `index`, whose place another has taken.
    mutating func forget(strokesFrom index: Int) {
        bands = bands.map { $0.strokes.upperBound > index ? Band(frame: $0.frame) : $0 }
    }

    private func indexOfUnfitBand(for strokes: Picture) -> Int? {
        let least = strokes.droppingNewest(lines: Self.lineBudget).endIndex
        guard least > strokes.startIndex else { return nil }
        // A band is made again well before undos reach it, so that a run of them finds it ready.
        let most = strokes.droppingNewest(lines: Self.lineBudget / 3).indices
        return bands.firstIndex { !$0.isStart(of: most) || $0.strokes.upperBound < least }
    }

    private func redraw(
        _ areas: [CGRect], of band: Band, with shown: Picture, wet: [Stroke], in context: CGContext
    ) {
        let parts = areas.map(band.frame.intersection).filter { $0.height * scale > 0.5 }
        guard !parts.isEmpty else { return }
        let start = band.isStart(of: shown.indices) ? band : nil
        var painter = StrokePainter(context, erasesToClear: true)
        let newer = shown[(start?.strokes.upperBound ?? shown.startIndex)...]
        painter.redraw(parts, with: newer, under: wet, through: viewport, canvas: size) {
            start?.image?.draw(at: band.frame.origin)
        }
    }
}

extension Picture {
    /// Without as many of the newest strokes as have no more than `lines` between them.
    fileprivate func droppingNewest(lines: Int) -> Self {
        var rest = self
        var spare = lines
        while let stroke = rest.last {
            // An area may have few dabs and yet cover the whole canvas.
            spare -= stroke.dabs.count + (stroke.isFilled ? Int(stroke.bounds.width * stroke.bounds.height / 2000) : 0)
            guard spare >= 0 else { break }
            rest = rest.dropLast()
        }
        return rest
    }
}
