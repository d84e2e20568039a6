import Fingertip
import FingertipPaintDocument

/// The retained image of the painting. New lines are added to it; only what is taken away is drawn again.
final class InkView: UIView {
    /// How long the ink must have rested before time goes into the checkpoint.
    private static let rest: TimeInterval = 0.05
    /// The width and the height together, in points.
    private static let largestBatch: CGFloat = 96

    /// Returns the finished strokes, and those that are still being painted.
    var source: () -> (drawing: Drawing, wet: [Stroke]) = { (Drawing(), []) }

    var viewport = Viewport(page: .zero) { didSet { if !viewport.isAligned(with: oldValue) { reload() } } }

    // Each sample changes these two, and checking them for overlapping access costs more than that.
    @exclusivity(unchecked) private var undrawn: [Line] = []
    /// Around the lines that have been added to one stroke since it was last shown.
    @exclusivity(unchecked) private var unshown = CGRect.null
    private var stale: CellGrid?
    private var checkpoint: Checkpoint?
    private var preparation: DelayedAction?
    private var isResting = true

    override init(frame: CGRect) {
        super.init(frame: frame)
        isUserInteractionEnabled = false
        clearsContextBeforeDrawing = false
    }

    required init?(coder: NSCoder) { nil }

    /// The line shows after the next `showAddedLines()`.
    func add(_ drawn: Line) {
        let line = viewport.shown(drawn)
        undrawn.append(line)
        // A fast stroke's lines lie far apart, and one box around them would be mostly empty.
        if unshown.width + unshown.height > Self.largestBatch { showAddedLines() }
        unshown = unshown.union(line.box)
    }

    func showAddedLines() {
        guard !unshown.isNull else { return }
        isResting = false
        setNeedsDisplay(exchange(&unshown, with: .null))
    }

    /// Lets the window show the next piece of a stroke if a repaint leaves us no time to.
    func promise(toContinue stroke: Stroke, with touch: UITouch) {
        guard stroke.ink != .eraser, let dab = stroke.dabs.last else { return }
        promiseInk(from: touch, color: stroke.ink.color, width: dab.width * viewport.scale)
    }

    /// Draws again wherever a stroke lies or lay.
    func repaint(under stroke: Stroke) {
        var tiles = stale.take() ?? StrokePainter.tiles(for: bounds.size, scale: contentScaleFactor)
        if stroke.isFilled {
            tiles.insert(viewport.shown(stroke.bounds).insetBy(dx: -1, dy: -1))
        } else {
            for line in stroke.lines { tiles.insert(viewport.shown(line).box.insetBy(dx: -1, dy: -1)) }
        }
        for run in tiles.runs { setNeedsDisplay(run) }
        stale = tiles
    }

    /// Shows another drawing.
    func reload() {
        checkpoint = nil
        setNeedsDisplay()
    }

    /// Gets ready for the next undo. `newStroke` is the index of the stroke that the edit added, if it added one.
    func drawingWasEdited(newStroke: Int? = nil) {
        if let newStroke { checkpoint?.forget(strokesFrom: newStroke) }
        if preparation == nil { prepareCheckpoint(after: Self.rest) }
    }

    override func draw(_ rect: CGRect) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        if checkpoint?.size != bounds.size || checkpoint?.scale != context.ctm.a {
            // All has to be drawn anyway, so the checkpoint comes nearly free.
            checkpoint = Checkpoint(size: bounds.size, scale: context.ctm.a, viewport: viewport)
            while needsPreparation { prepareBand() }
        }
        if rect != bounds {
            var painter = StrokePainter(context, erasesToClear: true)
            for line in undrawn { painter.draw(line) }
        }
        if let areas = rect == bounds ? [context.boundingBoxOfClipPath] : stale?.runs {
            let (drawing, wet) = source()
            checkpoint?.redraw(areas, with: drawing.visible, wet: wet, in: context)
        }
        undrawn.removeAll(keepingCapacity: true)
        stale = nil
    }

    private func prepareCheckpoint(after delay: TimeInterval) {
        isResting = true
        preparation = DelayedAction(after: delay) { [weak self] in
            guard let self else { return }
            preparation = nil
            if !isResting {
                prepareCheckpoint(after: Self.rest)
            } else if needsPreparation {
                prepareBand()
                prepareCheckpoint(after: 0.001)
            }
        }
    }

    private var needsPreparation: Bool { checkpoint?.isPrepared(for: source().drawing.visibleAfterUndo) == false }

    private func prepareBand() {
        let strokes = source().drawing.visibleAfterUndo
        checkpoint?.prepareBand(for: strokes)
    }
}
