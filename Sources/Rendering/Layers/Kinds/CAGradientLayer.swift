import FingertipGeometry
import FingertipGraphics

/// How a gradient spreads.
public struct CAGradientLayerType: Hashable, RawRepresentable, Sendable {
    /// The name.
    public let rawValue: String

    /// Makes one from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// Along a line; in ellipses about the start; clockwise around the start.
    public static let axial = Self(rawValue: "axial"), radial = Self(rawValue: "radial"),
        conic = Self(rawValue: "conic")
}

/// A layer that is filled with a gradient, up to its round corners.
open class CAGradientLayer: CALayer {
    private struct Gradient {
        var colors: [CGColor]?
        var locations: [CGFloat]?
        var startPoint = CGPoint(x: 0.5, y: 0)
        var endPoint = CGPoint(x: 0.5, y: 1)
    }

    private typealias Property<Value: Animatable> = LayerProperty<CAGradientLayer, Gradient, Value>

    private static let colors = Property("colors", in: \.gradient, at: \.colors, redraws: true)
    private static let locations = Property("locations", in: \.gradient, at: \.locations, redraws: true)
    private static let startPoint = Property("startPoint", in: \.gradient, at: \.startPoint, redraws: true)
    private static let endPoint = Property("endPoint", in: \.gradient, at: \.endPoint, redraws: true)
    private static let properties: [any KeyedProperty] = [colors, locations, startPoint, endPoint]

    private var gradient = Gradient()

    /// The colours, as `CGColor`s; anything else is left out.
    open var colors: [Any]? {
        get { gradient.colors }
        set { Self.colors.change(to: newValue?.compactMap { $0 as? CGColor }, in: self) }
    }

    /// Where each colour lies, from 0 to 1; if nil, they are evenly spread.
    open var locations: [any NumberValue]? {
        get { gradient.locations }
        set { Self.locations.change(to: newValue?.map { $0.doubleValue.clamped(to: -1e9...1e9) }, in: self) }
    }

    /// Where the gradient starts, in fractions of the bounds.
    open var startPoint: CGPoint {
        get { gradient.startPoint }
        set { if newValue.isFinite { Self.startPoint.change(to: newValue, in: self) } }
    }

    /// Where it ends; for a radial one the corner of the box around its ellipse, and for a conic one where it points.
    open var endPoint: CGPoint {
        get { gradient.endPoint }
        set { if newValue.isFinite { Self.endPoint.change(to: newValue, in: self) } }
    }

    /// How the gradient spreads.
    open var type = CAGradientLayerType.axial { didSet { setNeedsDisplay() } }

    open override var bounds: CGRect { didSet { if bounds.size != oldValue.size { setNeedsDisplay() } } }

    open override func draw(in context: CGContext) {
        let shown = presented(gradient)
        let locations = shown.locations?.count == shown.colors?.count ? shown.locations : nil
        guard let colors = CGGradient(colors: shown.colors ?? [], locations: locations) else { return }
        let reach = shown.endPoint - shown.startPoint
        let everywhere: CGGradientDrawingOptions = [.drawsBeforeStartLocation, .drawsAfterEndLocation]
        context.saveGState()
        context.concatenate(CGAffineTransform(mapping: CGRect(x: 0, y: 0, width: 1, height: 1), onto: bounds))
        switch type {
        case .radial:
            context.concatenate(
                CGAffineTransform(a: reach.x, b: 0, c: 0, d: reach.y, tx: shown.startPoint.x, ty: shown.startPoint.y))
            context.drawRadialGradient(
                colors, startCenter: .zero, startRadius: 0, endCenter: .zero, endRadius: 1, options: everywhere)
        case .conic: context.drawConicGradient(colors, center: shown.startPoint, angle: reach.angle)
        default: context.drawLinearGradient(colors, start: shown.startPoint, end: shown.endPoint, options: everywhere)
        }
        context.restoreGState()
    }

    override var roundsContents: Bool { true }
    override var animatableProperties: [any KeyedProperty] { Self.properties + super.animatableProperties }
    override var libraryClass: CALayer.Type { CAGradientLayer.self }

    override func takeValues(of other: CALayer, asPresented: Bool) {
        super.takeValues(of: other, asPresented: asPresented)
        guard let other = other as? CAGradientLayer else { return }
        gradient = other.reading(other.gradient, asPresented: asPresented)
        type = other.type
    }
}
