import Fingertip
import FingertipPaintDocument

/// A black canvas on which every finger paints with a round brush, or fills or stamps.
final class CircleBrushView: UIView {
    private struct WetStroke {
        let touch: UITouch
        let radius: CGFloat
        let tip: PredictedTip?
        var stroke: Stroke
        var smoother = StrokeSmoother()
        var hasPressure = false
        /// Whether another ink was on the canvas meanwhile. The drawing stacks whole strokes, the screen did not.
        var isInterleaved = false
    }

    /// What the strokes that start from now on are made with.
    var brush: (ink: Ink, radius: CGFloat) = (.white, 10)
    var tool = Tool.brush
    var document: Document {
        willSet { if judge == nil { dryWetStrokes() } }
        didSet { startAfresh() }
    }
    var viewport = Viewport(page: .zero) { didSet { if viewport != oldValue { viewportChanged(from: oldValue) } } }
    /// Lies under the ink.
    var underlay: UIView? {
        didSet {
            oldValue?.removeFromSuperview()
            if let underlay { paper.insertSubview(underlay, at: 0) }
        }
    }
    /// Says whether a finished stroke is kept. One that is not fades away.
    var judge: ((Stroke) -> Bool)?
    /// Whether strokes are shown reaching to where their fingers are about to be.
    var predicts = false
    /// Called after every edit.
    var onEdit: (Edit) -> Void = { _ in }
    private(set) var penStrokeCount = 0

    /// The page, with the same coordinates as the canvas.
    private let paper = UIView()
    private let ink = InkView()
    /// Oldest first, so that strokes cross the same way in every replay.
    /// Each sample reads it many times, and checking for overlapping access costs more than that.
    @exclusivity(unchecked) private var wet: [WetStroke] = []
    /// Touches that fill or stamp when they lift.
    private var presses: Set<UITouch> = []
    private var isPenNear = false

    init(document: Document) {
        self.document = document
        super.init(frame: .zero)
        paper.backgroundColor = .black
        paper.clipsToBounds = true
        paper.isUserInteractionEnabled = false
        isMultipleTouchEnabled = true

        ink.source = { [unowned self] in (self.document.drawing, wet.map(\.stroke)) }
        paper.addSubview(ink)
        addSubview(paper)
        let hover = UIHoverGestureRecognizer(target: self, action: Selector { (target: Self) in target.penMoved(_:) })
        hover.allowedTouchTypes = [UITouch.TouchType.pencil.rawValue]
        addGestureRecognizer(hover)
    }

    required init?(coder: NSCoder) { nil }

    /// Whether a pen hovers over the canvas or is down on it.
    var isPenAtWork: Bool { isPenNear || wet.contains { $0.touch.type == .pencil } }

    /// Clears, undoes or redoes.
    func apply(_ edit: Edit) {
        // What a resting hand has painted so far goes too, and comes back with the rest.
        if edit == .clear { dryWetStrokes() }
        let before = document.drawing.visible.indices
        let newest = document.drawing.visible.last
        guard document.drawing.isChanged(by: edit) else { return }
        document.apply(edit)
        let after = document.drawing.visible
        if after.startIndex != before.lowerBound {
            ink.setNeedsDisplay()
        } else if let changed = after.endIndex < before.upperBound ? newest : after.last {
            ink.repaint(under: changed)
        }
        ink.drawingWasEdited()
        onEdit(edit)
    }

    /// Puts what is being painted into the drawing. The fingers go on with new strokes once they move.
    func dryWetStrokes() {
        for index in wet.indices {
            let finished = wet[index]
            wet[index].stroke = Stroke(ink: finished.stroke.ink)
            commit(finished.stroke, needsRepaint: finished.isInterleaved)
        }
    }

    /// The ink only ever grows, and in steps, so that resizing the window seldom draws it again.
    override func layoutSubviews() {
        func side(_ needed: CGFloat, _ present: CGFloat) -> CGFloat { max(present, (needed / 256).rounded(.up) * 256) }
        ink.frame.size = CGSize(
            width: side(bounds.width, ink.frame.width), height: side(bounds.height, ink.frame.height))
        placePaper()
    }

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        let isPenLanding = touches.contains { $0.type == .pencil }
        if isPenLanding {
            penStrokeCount += 1
            discardStrokes { $0.type == .direct }
        }
        let hasPen = isPenLanding || isPenAtWork
        for touch in touches.inReadingOrder where viewport.page.contains(place(of: touch)) {
            let isHand = touch.type == .direct && (hasPen || touch.isPalm)
            let isOtherButton = touch.type == .indirectPointer && event?.buttonMask.contains(.primary) == false
            guard !isHand, !isOtherButton else { continue }
            guard tool == .brush || touch.isEraser else {
                presses.insert(touch)
                continue
            }
            let tip = predicts ? PredictedTip(over: self.ink) : nil
            let ink = touch.isEraser ? .eraser : brush.ink
            wet.append(
                WetStroke(
                    touch: touch, radius: brush.radius * (ink == .eraser ? 2 : 1), tip: tip, stroke: Stroke(ink: ink)))
        }
        if Set(wet.map(\.stroke.ink)).count > 1 { for index in wet.indices { wet[index].isInterleaved = true } }
        touchesMoved(touches, with: event)
    }

    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        // The canvas is never scaled or turned, so one conversion serves all samples.
        let corner = convert(CGPoint.zero, from: nil)
        for index in wet.indices where touches.contains(wet[index].touch) {
            let touch = wet[index].touch
            if !wet[index].hasPressure, touch.maximumPossibleForce > 0 { takeUpPressure(inStrokeAt: index) }
            for sample in event?.coalescedTouches(for: touch) ?? [] {
                let inWindow = sample.location(in: nil)
                let place = viewport.place(inDrawing: CGPoint(x: corner.x + inWindow.x, y: corner.y + inWindow.y))
                extendStroke(at: index, to: place, weight: Self.weight(of: sample))
            }
            ink.showAddedLines()
            if wet.count == 1 { ink.promise(toContinue: wet[index].stroke, with: touch) }
            wet[index].tip?.show(
                after: wet[index].stroke, through: viewport,
                reaching: event?.predictedTouches(for: touch)?.last?.location(in: self))
        }
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        let pressed = presses.intersection(touches)
        for finished in takeStrokes(where: touches.contains) {
            commit(finished.stroke, needsRepaint: finished.isInterleaved)
        }
        for touch in pressed.inReadingOrder { useTool(at: place(of: touch)) }
    }

    /// A touch that turned out to be a desktop gesture leaves no mark. One that the app's end cuts short was meant.
    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard UIApplication.shared.applicationState != .background else { return touchesEnded(touches, with: event) }
        discardStrokes(where: touches.contains)
    }

    private func place(of touch: UITouch) -> CGPoint { viewport.place(inDrawing: touch.location(in: self)) }

    private func useTool(at place: CGPoint) {
        let area: Stroke? =
            switch tool {
            case .fill: FloodFill.stroke(at: place, ink: brush.ink, in: document.drawing.visible, page: viewport.page)
            case .stamp(let stamp): stamp.stroke(at: place, brushRadius: brush.radius / viewport.scale, ink: brush.ink)
            case .brush, .zoom: nil
            }
        if let area { commit(area, needsRepaint: true) }
    }

    /// A pen may report its pressure only after it is down. What it drew until then, at full width, would be a blot.
    private func takeUpPressure(inStrokeAt index: Int) {
        let blot = wet[index].stroke
        wet[index].hasPressure = true
        guard blot.dabs.count == 1 else { return }
        wet[index].stroke = Stroke(ink: blot.ink)
        wet[index].smoother = StrokeSmoother()
        ink.repaint(under: blot)
        let touch = wet[index].touch
        extendStroke(
            at: index, to: viewport.place(inDrawing: touch.previousLocation(in: self)), weight: Self.weight(of: touch))
        ink.showAddedLines()
    }

    private func extendStroke(at index: Int, to place: CGPoint, weight: CGFloat) {
        var smoother = wet[index].smoother
        smoother.add(place, radius: wet[index].radius * weight / viewport.scale) { dab in
            guard dab != wet[index].stroke.dabs.last else { return }
            ink.add(Line(ink: wet[index].stroke.ink, start: wet[index].stroke.dabs.last ?? dab, end: dab))
            wet[index].stroke.add(dab)
        }
        wet[index].smoother = smoother
    }

    /// From a quarter of the brush at the lightest to seven quarters at the hardest. A pen that lies flatter than it
    /// does in writing shades like the side of a crayon, up to two and a half times as wide.
    private static func weight(of touch: UITouch) -> CGFloat {
        let pressure = touch.maximumPossibleForce > 0 ? 0.25 + 1.5 * touch.force / touch.maximumPossibleForce : 1
        let writingAngle: CGFloat = 0.7
        let flatness = touch.type == .pencil ? min(1, max(0, (writingAngle - touch.altitudeAngle) / 0.45)) : 0
        return pressure * (1 + 1.5 * flatness)
    }

    /// While a pen is near, what touches the glass is the hand that holds it.
    private func penMoved(_ hover: UIHoverGestureRecognizer) {
        isPenNear = hover.state == .began || hover.state == .changed
        if hover.state == .began { discardStrokes { $0.type == .direct } }
    }

    private func commit(_ stroke: Stroke, needsRepaint: Bool) {
        guard !stroke.dabs.isEmpty else { return }
        guard judge?(stroke) != false else {
            ink.repaint(under: stroke)
            return paper.showFading(stroke, through: viewport)
        }
        document.apply(.canvas(width: max(1, Int(viewport.page.maxX)), height: max(1, Int(viewport.page.maxY))))
        document.apply(.stroke(stroke))
        ink.drawingWasEdited(newStroke: document.drawing.visible.indices.last)
        if needsRepaint { ink.repaint(under: stroke) }
        onEdit(.stroke(stroke))
    }

    private func viewportChanged(from old: Viewport) {
        ink.viewport = viewport
        placePaper()
        guard !viewport.isAligned(with: old) else { return }
        // The picture has moved under the fingers, which must not draw a line from where they were.
        dryWetStrokes()
        for index in wet.indices { wet[index].smoother = StrokeSmoother() }
    }

    private func placePaper() {
        let shown = viewport.shown(viewport.page).integral.intersection(bounds)
        paper.frame = shown.isNull ? .zero : shown
        paper.bounds.origin = paper.frame.origin
        backgroundColor = shown == bounds ? nil : .surround
    }

    private func takeStrokes(where matches: (UITouch) -> Bool) -> [WetStroke] {
        let taken = wet.filter { matches($0.touch) }
        wet.removeAll { matches($0.touch) }
        presses = presses.filter { !matches($0) }
        for stroke in taken { stroke.tip?.remove() }
        return taken
    }

    private func discardStrokes(where isUnwanted: (UITouch) -> Bool) {
        for unwanted in takeStrokes(where: isUnwanted) { ink.repaint(under: unwanted.stroke) }
    }

    private func startAfresh() {
        _ = takeStrokes { _ in true }
        ink.reload()
    }
}
