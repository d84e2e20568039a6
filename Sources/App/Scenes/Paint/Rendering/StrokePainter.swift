import Fingertip
import FingertipPaintDocument

/// Draws strokes into a context whose transform is a plain scale. Lines and areas are in the view's coordinates.
struct StrokePainter {
    /// Lines of a stroke that show. A thumbnail hides next to nothing, so there may be as many as there are strokes.
    private struct Run {
        let stroke: Int32
        let lines: Range<Int32>
    }

    private static let tilePixels: CGFloat = 32

    let context: CGContext
    /// Whether the eraser leaves clear pixels, or black ones.
    let erasesToClear: Bool
    /// Used again, so that a line allocates nothing.
    private var ends: [CGPoint] = []
    private var ink: Ink?

    init(_ context: CGContext, erasesToClear: Bool) {
        self.context = context
        self.erasesToClear = erasesToClear
        context.setLineCap(.round)
        context.setLineJoin(.round)
    }

    /// An empty grid of squares that fall on whole pixels, in which to note what is out of date.
    static func tiles(for size: CGSize, scale: CGFloat) -> CellGrid { CellGrid(size: size, side: tilePixels / scale) }

    mutating func draw(_ line: Line) {
        take(line.ink)
        ends.removeAll(keepingCapacity: true)
        ends.append(line.start)
        ends.append(line.end)
        context.setLineWidth(line.width)
        context.strokeLineSegments(between: ends)
    }

    /// Replaces `areas`, which fall on whole pixels, with the strokes over what `underlay` draws. What later ink hides
    /// is not drawn, so a full canvas costs much the same however many strokes lie under its surface.
    mutating func redraw(
        _ areas: [CGRect], with picture: Picture, under wet: [Stroke] = [], through viewport: Viewport, canvas: CGSize,
        underlay: () -> Void = {}
    ) {
        for area in areas {
            clipped(to: area) {
                $0.context.clear(area)
                underlay()
            }
        }
        guard !picture.isEmpty || !wet.isEmpty else { return }
        var bare = CellGrid(size: canvas, side: max(2, pixel))
        for area in areas { bare.insert(area) }
        let reach = areas.reduce(CGRect.null) { $0.union($1) }.insetBy(dx: -pixel, dy: -pixel)
        func stroke(at index: Int) -> Stroke {
            index < picture.endIndex ? picture[index] : wet[index - picture.endIndex]
        }
        var runs: [Run] = []
        for index in (picture.startIndex..<picture.endIndex + wet.count).reversed() {
            for lines in showingRuns(of: stroke(at: index), through: viewport, within: reach, bare: &bare) {
                runs.append(Run(stroke: Int32(index), lines: Int32(lines.lowerBound)..<Int32(lines.upperBound)))
            }
        }
        var rest = runs.reversed()[...]
        while let index = rest.first?.stroke {
            let own = rest.prefix { $0.stroke == index }
            let lines = own.map { Int($0.lines.lowerBound)..<Int($0.lines.upperBound) }
            draw(lines, of: stroke(at: Int(index)), through: viewport, in: areas)
            rest = rest[own.endIndex...]
        }
    }

    private var pixel: CGFloat { 1 / context.ctm.a }

    private mutating func take(_ next: Ink) {
        guard next != ink else { return }
        ink = next
        context.setStrokeColor(next.color.cgColor)
        context.setFillColor(next.color.cgColor)
        context.setBlendMode(next == .eraser && erasesToClear ? .clear : .normal)
    }

    private mutating func clipped(to area: CGRect, _ work: (inout Self) -> Void) {
        context.saveGState()
        context.clip(to: area)
        work(&self)
        context.restoreGState()
        ink = nil
    }

    private mutating func draw(_ runs: [Range<Int>], of stroke: Stroke, through viewport: Viewport, in areas: [CGRect])
    {
        let all = stroke.lines
        let lines = runs.flatMap { all[$0].map(viewport.shown) }
        let path = stroke.isFilled ? CGPath.joining(stroke.outlines.map { $0.map(viewport.shown) }, closed: true) : nil
        let bounds = stroke.isFilled ? viewport.shown(stroke.bounds) : lines.reduce(.null) { $0.union($1.box) }
        for area in areas {
            let reach = area.insetBy(dx: -pixel, dy: -pixel)
            guard bounds.intersects(reach) else { continue }
            clipped(to: area) { painter in
                if let path { return painter.fill(path, edge: lines[0]) }
                for line in lines where line.box.intersects(reach) { painter.draw(line) }
            }
        }
    }

    private mutating func fill(_ path: CGPath, edge: Line) {
        take(edge.ink)
        context.setLineWidth(edge.width)
        context.addPath(path)
        context.drawPath(using: .eoFillStroke)
    }

    /// Newest first. Also takes what the lines hide out of `bare`. An area is drawn whole, in the manner of its first line.
    private func showingRuns(of stroke: Stroke, through viewport: Viewport, within reach: CGRect, bare: inout CellGrid)
        -> [Range<Int>]
    {
        let pixel = pixel
        let bounds = viewport.shown(stroke.bounds).insetBy(dx: -pixel, dy: -pixel)
        guard !stroke.dabs.isEmpty, bounds.intersects(reach), bare.intersects(bounds) else { return [] }
        guard !stroke.isFilled else { return [0..<1] }
        let top = reach.minY
        let bottom = reach.maxY
        let lines = stroke.lines
        var runs: [Range<Int>] = []
        for index in lines.indices.reversed() {
            let line = viewport.shown(lines[index])
            // Most lines miss a band, and this is the quickest way to tell.
            guard max(line.start.y, line.end.y) + line.width > top, min(line.start.y, line.end.y) - line.width < bottom,
                bare.intersects(line.box.insetBy(dx: -pixel, dy: -pixel))
            else { continue }
            let end = runs.last?.lowerBound == index + 1 ? runs.removeLast().upperBound : index + 1
            runs.append(index..<end)
            bare.sweep(from: line.start, to: line.end, radius: line.width / 2 - pixel, setting: false)
        }
        return runs
    }
}
