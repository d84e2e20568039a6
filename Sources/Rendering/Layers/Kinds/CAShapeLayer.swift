import FingertipGeometry
import FingertipGraphics

/// How a shape layer's lines end.
public typealias CAShapeLayerLineCap = CGLineCap
/// How a shape layer's lines meet.
public typealias CAShapeLayerLineJoin = CGLineJoin

/// Which parts of a shape layer's path are inside it.
public enum CAShapeLayerFillRule: Sendable { case nonZero, evenOdd }

/// A layer that shows a path, which may reach outside its bounds.
open class CAShapeLayer: CALayer {
    private struct Shape {
        var outline: Outline?
        var fillColor: CGColor? = .black
        var strokeColor: CGColor?
        var strokeStart: CGFloat = 0
        var strokeEnd: CGFloat = 1
        var lineWidth: CGFloat = 1
        var miterLimit: CGFloat = 10
        var lineDashPhase: CGFloat = 0
    }

    private typealias Property<Value: Animatable> = LayerProperty<CAShapeLayer, Shape, Value>

    private static let path = Property("path", in: \.shape, at: \.outline, redraws: true)
    private static let fillColor = Property("fillColor", in: \.shape, at: \.fillColor, redraws: true)
    private static let strokeColor = Property("strokeColor", in: \.shape, at: \.strokeColor, redraws: true)
    private static let strokeStart = Property("strokeStart", in: \.shape, at: \.strokeStart, redraws: true)
    private static let strokeEnd = Property("strokeEnd", in: \.shape, at: \.strokeEnd, redraws: true)
    private static let lineWidth = Property("lineWidth", in: \.shape, at: \.lineWidth, redraws: true)
    private static let miterLimit = Property("miterLimit", in: \.shape, at: \.miterLimit, redraws: true)
    private static let lineDashPhase = Property("lineDashPhase", in: \.shape, at: \.lineDashPhase, redraws: true)
    private static let properties: [any KeyedProperty] = [
        path, fillColor, strokeColor, strokeStart, strokeEnd, lineWidth, miterLimit, lineDashPhase,
    ]

    private var shape = Shape()

    /// The path, copied when it is set.
    open var path: CGPath? {
        get { shape.outline.map(CGPath.init) }
        set { Self.path.change(to: newValue?.outline, in: self) }
    }

    /// The colour inside the path.
    open var fillColor: CGColor? {
        get { shape.fillColor }
        set { Self.fillColor.change(to: newValue, in: self) }
    }

    /// The colour of the line.
    open var strokeColor: CGColor? {
        get { shape.strokeColor }
        set { Self.strokeColor.change(to: newValue, in: self) }
    }

    /// Where the line starts, as a fraction of the path's length.
    open var strokeStart: CGFloat {
        get { shape.strokeStart }
        set { if !newValue.isNaN { Self.strokeStart.change(to: newValue, in: self) } }
    }

    /// Where the line ends, as a fraction of the path's length.
    open var strokeEnd: CGFloat {
        get { shape.strokeEnd }
        set { if !newValue.isNaN { Self.strokeEnd.change(to: newValue, in: self) } }
    }

    /// The width of the line.
    open var lineWidth: CGFloat {
        get { shape.lineWidth }
        set { if !newValue.isNaN { Self.lineWidth.change(to: newValue, in: self) } }
    }

    /// How long a mitre may be, in line widths, before it is bevelled.
    open var miterLimit: CGFloat {
        get { shape.miterLimit }
        set { if !newValue.isNaN { Self.miterLimit.change(to: newValue, in: self) } }
    }

    /// How far into the dash pattern the line starts.
    open var lineDashPhase: CGFloat {
        get { shape.lineDashPhase }
        set { if !newValue.isNaN { Self.lineDashPhase.change(to: newValue, in: self) } }
    }

    /// Which parts of the path are inside it.
    open var fillRule = CAShapeLayerFillRule.nonZero { didSet { setNeedsDisplay() } }
    /// How the line ends.
    open var lineCap = CAShapeLayerLineCap.butt { didSet { setNeedsDisplay() } }
    /// How segments meet.
    open var lineJoin = CAShapeLayerLineJoin.miter { didSet { setNeedsDisplay() } }
    /// The lengths of dashes and gaps in turn.
    open var lineDashPattern: [CGFloat]? { didSet { setNeedsDisplay() } }

    open override func draw(in context: CGContext) {
        let shape = shownShape
        guard let outline = shape.outline else { return }
        if let fillColor = shape.fillColor {
            context.add(outline)
            context.setFillColor(fillColor)
            context.fillPath(using: fillRule == .nonZero ? .winding : .evenOdd)
        }
        if let strokeColor = shape.strokeColor {
            context.add(outline.trimmed(from: shape.strokeStart, to: shape.strokeEnd))
            context.setStrokeColor(strokeColor)
            context.setStrokeStyle(pen(for: shape))
            context.strokePath()
        }
    }

    override var drawingRect: CGRect {
        let shape = shownShape
        let margin = 1 + (shape.strokeColor == nil ? 0 : max(0, pen(for: shape).reach))
        return shape.outline?.bounds.insetBy(dx: -margin, dy: -margin).integral ?? .null
    }

    override var drawingFollowsBounds: Bool { false }
    override var animatableProperties: [any KeyedProperty] { Self.properties + super.animatableProperties }
    override var libraryClass: CALayer.Type { CAShapeLayer.self }

    override func takeValues(of other: CALayer, asPresented: Bool) {
        super.takeValues(of: other, asPresented: asPresented)
        guard let other = other as? CAShapeLayer else { return }
        shape = other.reading(other.shape, asPresented: asPresented)
        fillRule = other.fillRule
        lineCap = other.lineCap
        lineJoin = other.lineJoin
        lineDashPattern = other.lineDashPattern
    }

    /// It goes through the getters, which a subclass may override.
    private var shownShape: Shape {
        presented(
            Shape(
                outline: shape.outline, fillColor: fillColor, strokeColor: strokeColor, strokeStart: strokeStart,
                strokeEnd: strokeEnd, lineWidth: lineWidth, miterLimit: miterLimit, lineDashPhase: lineDashPhase))
    }

    private func pen(for shape: Shape) -> StrokeStyle {
        var pen = StrokeStyle()
        pen.width = shape.lineWidth
        pen.cap = lineCap
        pen.join = lineJoin
        pen.miterLimit = shape.miterLimit
        pen.dashes = lineDashPattern ?? []
        pen.dashPhase = shape.lineDashPhase
        return pen
    }
}
