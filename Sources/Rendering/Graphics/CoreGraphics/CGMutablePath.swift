import FingertipGeometry

/// A path that can be added to. Each addition goes through a transform of its own.
public final class CGMutablePath: CGPath {
    /// Makes an empty path.
    public convenience init() { self.init(Outline()) }

    /// Starts a new subpath.
    public func move(to point: CGPoint, transform: CGAffineTransform = .identity) {
        outline.move(to: point.applying(transform))
    }

    /// Adds a straight line.
    public func addLine(to point: CGPoint, transform: CGAffineTransform = .identity) {
        outline.addLine(to: point.applying(transform))
    }

    /// Adds a subpath of straight lines.
    public func addLines(between points: [CGPoint], transform: CGAffineTransform = .identity) {
        outline.addLines(between: points.map { $0.applying(transform) })
    }

    /// Adds a quadratic curve.
    public func addQuadCurve(to end: CGPoint, control: CGPoint, transform: CGAffineTransform = .identity) {
        outline.addQuadCurve(to: end.applying(transform), control.applying(transform))
    }

    /// Adds a cubic curve.
    public func addCurve(
        to end: CGPoint, control1: CGPoint, control2: CGPoint, transform: CGAffineTransform = .identity
    ) {
        outline.addCurve(to: end.applying(transform), control1.applying(transform), control2.applying(transform))
    }

    /// Adds an arc. `clockwise` is meant for a y axis that points up, so on the screen it runs the other way.
    public func addArc(
        center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool,
        transform: CGAffineTransform = .identity
    ) {
        let arc = Outline(arcAbout: center, radius: radius, from: startAngle, to: endAngle, increasing: !clockwise)
        outline.append(arc, through: transform, joined: true)
    }

    /// Adds an arc that turns by `delta`.
    public func addRelativeArc(
        center: CGPoint, radius: CGFloat, startAngle: CGFloat, delta: CGFloat, transform: CGAffineTransform = .identity
    ) {
        addArc(
            center: center, radius: radius, startAngle: startAngle, endAngle: startAngle + delta, clockwise: delta < 0,
            transform: transform)
    }

    /// Adds a line towards a corner, and the arc that rounds it towards another point.
    public func addArc(
        tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
    ) {
        let start = currentPoint.applying(transform.inverted())
        outline.append(
            Outline(roundingCorner: tangent1End, from: start, to: tangent2End, radius: radius), through: transform,
            joined: true)
    }

    /// Adds a rectangle.
    public func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
        outline.append(Outline(rect: rect), through: transform)
    }

    /// Adds several.
    public func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
        for rect in rects { addRect(rect, transform: transform) }
    }

    /// Adds a rectangle with round corners.
    public func addRoundedRect(
        in rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat, transform: CGAffineTransform = .identity
    ) {
        outline.append(
            Outline(roundedRect: rect, corner: CGSize(width: cornerWidth, height: cornerHeight)), through: transform)
    }

    /// Adds an ellipse.
    public func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
        outline.append(Outline(ellipseIn: rect), through: transform)
    }

    /// Adds another path.
    public func addPath(_ path: CGPath, transform: CGAffineTransform = .identity) {
        let addition = path.outline
        outline.append(addition, through: transform)
    }

    /// Closes the subpath with a straight line.
    public func closeSubpath() { outline.close() }
}
