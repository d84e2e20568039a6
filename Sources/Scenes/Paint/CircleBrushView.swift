import Fingertip

/// A black canvas on which every finger paints with a round brush.
final class CircleBrushView: UIView {
    private struct Stroke {
        let touch: UITouch
        let id: Int
        let color: CGColor
        var tip: CGPoint
    }

    /// The colour of the strokes that start from now on.
    var color = UIColor.white

    private let ink = InkView()
    /// Oldest first, so that strokes cross the same way in every replay.
    private var strokes: [Stroke] = []
    private var strokeCount = 0
    private var isPenNear = false

    override init(frame: CGRect) {
        super.init(frame: frame)
        backgroundColor = .black
        clipsToBounds = true
        isMultipleTouchEnabled = true
        addSubview(ink)
        let hover = UIHoverGestureRecognizer(target: self, action: Selector(Self.penMoved(_:)))
        hover.allowedTouchTypes = [UITouch.TouchType.pencil.rawValue]
        addGestureRecognizer(hover)
    }

    required init?(coder: NSCoder) { nil }

    func clear() { ink.removeSegments { _ in true } }

    /// The ink only ever grows, and in steps, so that resizing the window seldom draws it again.
    override func layoutSubviews() {
        func side(_ needed: CGFloat, _ present: CGFloat) -> CGFloat { max(present, (needed / 256).rounded(.up) * 256) }
        ink.frame.size = CGSize(
            width: side(bounds.width, ink.frame.width), height: side(bounds.height, ink.frame.height))
    }

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        if touches.contains(where: { $0.type == .pencil }) { discardStrokes { $0.type == .direct } }
        let hasPen = isPenNear || (touches + strokes.map(\.touch)).contains { $0.type == .pencil }
        for touch in touches.inReadingOrder where touch.type != .direct || !hasPen {
            strokeCount += 1
            strokes.append(Stroke(touch: touch, id: strokeCount, color: color.cgColor, tip: touch.location(in: self)))
        }
        touchesMoved(touches, with: event)
    }

    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        for (index, stroke) in strokes.enumerated() where touches.contains(stroke.touch) {
            for sample in event?.coalescedTouches(for: stroke.touch) ?? [] {
                let place = sample.location(in: self)
                ink.add(InkView.Segment(stroke: stroke.id, start: strokes[index].tip, end: place, color: stroke.color))
                strokes[index].tip = place
            }
        }
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        strokes.removeAll { touches.contains($0.touch) }
    }

    /// A touch that turned out to be a desktop gesture leaves no mark.
    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        discardStrokes(where: touches.contains)
    }

    /// While a pen is near, what touches the glass is the hand that holds it.
    private func penMoved(_ hover: UIHoverGestureRecognizer) {
        isPenNear = hover.state == .began || hover.state == .changed
        if hover.state == .began { discardStrokes { $0.type == .direct } }
    }

    private func discardStrokes(where isUnwanted: (UITouch) -> Bool) {
        let unwanted = strokes.filter { isUnwanted($0.touch) }.map(\.id)
        guard !unwanted.isEmpty else { return }
        strokes.removeAll { unwanted.contains($0.id) }
        ink.removeSegments { unwanted.contains($0.stroke) }
    }
}
