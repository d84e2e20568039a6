import Fingertip

/// The retained image of the painting. New lines are added to it; only what is taken away is drawn again.
final class InkView: UIView {
    /// Returns all that shows, oldest first.
    var strokes: () -> [Stroke] = { [] }

    private var undrawn: [Line] = []
    private var stale: CellGrid?

    override init(frame: CGRect) {
        super.init(frame: frame)
        isUserInteractionEnabled = false
        clearsContextBeforeDrawing = false
    }

    required init?(coder: NSCoder) { nil }

    var isUpToDate: Bool { undrawn.isEmpty && stale == nil }

    func add(_ line: Line) {
        undrawn.append(line)
        setNeedsDisplay(line.box)
    }

    /// Draws again wherever a stroke lies or lay.
    func repaint(under stroke: Stroke) {
        var tiles = stale.take() ?? StrokePainter.tiles(for: bounds.size, scale: contentScaleFactor)
        for index in stroke.dabs.indices { tiles.insert(stroke.line(to: index).box.insetBy(dx: -1, dy: -1)) }
        for run in tiles.runs { setNeedsDisplay(run) }
        stale = tiles
    }

    override func draw(_ rect: CGRect) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        var painter = StrokePainter(context, erasesToClear: true)
        if rect == bounds {
            painter.redraw([context.boundingBoxOfClipPath], with: strokes(), canvas: bounds.size)
        } else {
            for line in undrawn { painter.draw(line) }
            if let stale { painter.redraw(stale.runs, with: strokes(), canvas: bounds.size) }
        }
        undrawn.removeAll(keepingCapacity: true)
        stale = nil
    }
}
