import Fingertip

/// The retained image of the painting. New segments are added to it; it is drawn afresh only when it has to be.
final class InkView: UIView {
    struct Segment {
        let stroke: Int
        let start, end: CGPoint
        let color: CGColor
    }

    static let brushRadius: CGFloat = 10

    private var segments: [Segment] = []
    private var drawnCount = 0

    override init(frame: CGRect) {
        super.init(frame: frame)
        isUserInteractionEnabled = false
        clearsContextBeforeDrawing = false
    }

    required init?(coder: NSCoder) { nil }

    func add(_ segment: Segment) {
        segments.append(segment)
        let (start, end) = (segment.start, segment.end)
        let span = CGRect(x: start.x, y: start.y, width: end.x - start.x, height: end.y - start.y)
        setNeedsDisplay(span.insetBy(dx: -Self.brushRadius, dy: -Self.brushRadius))
    }

    func removeSegments(where isUnwanted: (Segment) -> Bool) {
        segments.removeAll(where: isUnwanted)
        setNeedsDisplay()
    }

    override func draw(_ rect: CGRect) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        if rect == bounds {
            context.clear(rect)
            drawnCount = 0
        }
        context.setLineWidth(2 * Self.brushRadius)
        context.setLineCap(.round)
        var ends = [CGPoint.zero, .zero]
        for segment in segments[drawnCount...] {
            (ends[0], ends[1]) = (segment.start, segment.end)
            context.setStrokeColor(segment.color)
            context.strokeLineSegments(between: ends)
        }
        drawnCount = segments.count
    }
}
