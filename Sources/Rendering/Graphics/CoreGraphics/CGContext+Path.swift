import FingertipGeometry

extension CGContext {
    /// Whether there is no current path.
    public var isPathEmpty: Bool { currentPath.elements.isEmpty }

    /// Where the next line would start.
    public var currentPointOfPath: CGPoint { currentPath.currentPoint?.applying(ctm.inverted()) ?? .zero }

    /// Clears the current path.
    public func beginPath() { currentPath.removeAll() }

    /// Starts a subpath.
    public func move(to point: CGPoint) { currentPath.move(to: point.applying(ctm)) }

    /// Adds a straight line.
    public func addLine(to point: CGPoint) { currentPath.addLine(to: point.applying(ctm)) }

    /// Adds a subpath of straight lines.
    public func addLines(between points: [CGPoint]) { currentPath.addLines(between: points.map { $0.applying(ctm) }) }

    /// Adds a quadratic curve.
    public func addQuadCurve(to end: CGPoint, control: CGPoint) {
        currentPath.addQuadCurve(to: end.applying(ctm), control.applying(ctm))
    }

    /// Adds a cubic curve.
    public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
        currentPath.addCurve(to: end.applying(ctm), control1.applying(ctm), control2.applying(ctm))
    }

    /// Adds an arc. As in Core Graphics, `clockwise` assumes that y points up, so it looks anticlockwise in a view.
    public func addArc(center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
        let arc = Outline(arcAbout: center, radius: radius, from: startAngle, to: endAngle, increasing: !clockwise)
        currentPath.append(arc, through: ctm, joined: true)
    }

    /// Adds a rectangle.
    public func addRect(_ rect: CGRect) { add(Outline(rect: rect)) }

    /// Adds several rectangles.
    public func addRects(_ rects: [CGRect]) { for rect in rects { addRect(rect) } }

    /// Adds a line towards a corner, and the arc that rounds it towards another point.
    public func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat) {
        currentPath.append(
            Outline(roundingCorner: tangent1End, from: currentPointOfPath, to: tangent2End, radius: radius),
            through: ctm, joined: true)
    }

    /// A copy of the path so far.
    public var path: CGPath? { isPathEmpty ? nil : CGPath(currentPath.applying(ctm.inverted())) }
    /// The rectangle around it.
    public var boundingBoxOfPath: CGRect { path?.boundingBox ?? .null }

    /// Fills several rectangles.
    public func fill(_ rects: [CGRect]) { for rect in rects { fill(rect) } }

    /// Adds the ellipse that fits `rect`.
    public func addEllipse(in rect: CGRect) { add(Outline(ellipseIn: rect)) }

    /// Adds a path.
    public func addPath(_ path: CGPath) { add(path.outline) }

    package func add(_ outline: Outline) { currentPath.append(outline, through: ctm) }

    /// Replaces the path with the shape that stroking it would paint.
    public func replacePathWithStrokedPath() {
        guard let outline = path?.outline else { return }
        currentPath = outline.stroked(by: state.stroke).applying(ctm)
    }

    /// Returns whether painting the path would cover a point.
    public func pathContains(_ point: CGPoint, mode: CGPathDrawingMode) -> Bool {
        guard let outline = path?.outline else { return false }
        let isFilled =
            mode != .stroke
            && outline.contains(point, using: mode == .eoFill || mode == .eoFillStroke ? .evenOdd : .winding)
        return isFilled
            || (mode != .fill && mode != .eoFill && outline.stroked(by: state.stroke).contains(point, using: .winding))
    }

    /// Ends the subpath with a line back to its start.
    public func closePath() { currentPath.close() }
}
