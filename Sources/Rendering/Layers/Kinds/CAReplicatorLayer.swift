import FingertipCollections
import FingertipEnvironment
import FingertipGeometry
import FingertipGraphics
import FingertipRaster

/// A layer that shows its sublayers several times, each time moved, tinted and delayed a step further.
open class CAReplicatorLayer: CALayer {
    private struct Steps {
        var count: CGFloat = 1
        var delay: CGFloat = 0
        var transform = CATransform3DIdentity
        var color: CGColor? = CGColor(gray: 1, alpha: 1)
        var colorOffset = SIMD4<CGFloat>.zero
    }

    private static let instanceLimit: CGFloat = 1000

    private typealias Property<Value: Animatable> = LayerProperty<CAReplicatorLayer, Steps, Value>

    private static let instanceCount = Property("instanceCount", in: \.steps, at: \.count)
    private static let instanceDelay = Property("instanceDelay", in: \.steps, at: \.delay)
    private static let instanceTransform = Property("instanceTransform", in: \.steps, at: \.transform)
    private static let instanceColor = Property("instanceColor", in: \.steps, at: \.color)
    private static let instanceRedOffset = Property("instanceRedOffset", in: \.steps, at: \.colorOffset.x)
    private static let instanceGreenOffset = Property("instanceGreenOffset", in: \.steps, at: \.colorOffset.y)
    private static let instanceBlueOffset = Property("instanceBlueOffset", in: \.steps, at: \.colorOffset.z)
    private static let instanceAlphaOffset = Property("instanceAlphaOffset", in: \.steps, at: \.colorOffset.w)
    private static let properties: [any KeyedProperty] = [
        instanceCount, instanceDelay, instanceTransform, instanceColor, instanceRedOffset, instanceGreenOffset,
        instanceBlueOffset, instanceAlphaOffset,
    ]

    private var steps = Steps()

    /// How often the sublayers are shown, up to 1,000 times.
    open var instanceCount: Int {
        get { Int(steps.count) }
        set { Self.instanceCount.change(to: CGFloat(newValue).clamped(to: 0...Self.instanceLimit), in: self) }
    }

    /// How much later each instance runs its animations than the one before.
    open var instanceDelay: CFTimeInterval {
        get { steps.delay }
        set { if newValue.isFinite { Self.instanceDelay.change(to: newValue, in: self) } }
    }

    /// The transform from each instance to the next, about this layer's anchor point.
    open var instanceTransform: CATransform3D {
        get { steps.transform }
        set { if newValue.isFinite { Self.instanceTransform.change(to: newValue, in: self) } }
    }

    /// What the first instance's colours are multiplied by.
    open var instanceColor: CGColor? {
        get { steps.color }
        set { Self.instanceColor.change(to: newValue, in: self) }
    }

    /// What is added to the red of that colour for each instance.
    open var instanceRedOffset: Float {
        get { Float(steps.colorOffset.x) }
        set { if newValue.isFinite { Self.instanceRedOffset.change(to: CGFloat(newValue), in: self) } }
    }

    /// What is added to the green of that colour for each instance.
    open var instanceGreenOffset: Float {
        get { Float(steps.colorOffset.y) }
        set { if newValue.isFinite { Self.instanceGreenOffset.change(to: CGFloat(newValue), in: self) } }
    }

    /// What is added to the blue of that colour for each instance.
    open var instanceBlueOffset: Float {
        get { Float(steps.colorOffset.z) }
        set { if newValue.isFinite { Self.instanceBlueOffset.change(to: CGFloat(newValue), in: self) } }
    }

    /// What is added to the alpha of that colour for each instance.
    open var instanceAlphaOffset: Float {
        get { Float(steps.colorOffset.w) }
        set { if newValue.isFinite { Self.instanceAlphaOffset.change(to: CGFloat(newValue), in: self) } }
    }

    override var spreadsChanges: Bool { true }
    override var animatableProperties: [any KeyedProperty] { Self.properties + super.animatableProperties }
    override var libraryClass: CALayer.Type { CAReplicatorLayer.self }

    override func takeValues(of other: CALayer, asPresented: Bool) {
        super.takeValues(of: other, asPresented: asPresented)
        if let other = other as? CAReplicatorLayer { steps = other.reading(other.steps, asPresented: asPresented) }
    }

    override func arrangeSublayers(scale: CGFloat) -> [CALayer]? {
        let steps = presented(steps)
        let sources = super.arrangeSublayers(scale: scale) ?? children.read()
        let count = Int(steps.count.clamped(to: 0...Self.instanceLimit).rounded())
        let step = steps.transform.about(shown.style.anchor)
        var transform = CATransform3DIdentity
        insidesDidChange()
        // The last instance goes on moving after the first has stopped asking for frames.
        if steps.delay > 0, sources.contains(where: { $0.isMoving(lag: steps.delay * CGFloat(count - 1)) }) {
            environment.timeline.atNextFrame { [weak self] in self?.appearanceChanged() }
        }
        return (0..<count).map { index in
            let instance = CALayer()
            instance.shown.style.transform = transform
            instance.shown.tint = Self.tint(of: index, by: steps)
            instance.shown.sublayers = sources.map {
                $0.echo(lag: steps.delay * CGFloat(index), lens: shown.lens, scale: scale)
            }
            instance.place(through: nil)
            instance.finishShowing(scale: scale)
            transform = CATransform3DConcat(transform, step)
            return instance
        }
    }

    private static func tint(of index: Int, by steps: Steps) -> Pixel {
        let first = steps.color ?? CGColor(gray: 1, alpha: 1)
        let sum = SIMD4(first.red, first.green, first.blue, first.alpha) + steps.colorOffset * CGFloat(index)
        return CGColor(red: sum.x, green: sum.y, blue: sum.z, alpha: sum.w).pixel()
    }
}

extension CALayer {
    private var hasAnimationInside: Bool { !tracks.isEmpty || dependents.contains(where: \.hasAnimationInside) }

    fileprivate func isMoving(lag: TimeInterval) -> Bool {
        tracks.read().contains { $0.isMoving(lag: lag) } || dependents.contains { $0.isMoving(lag: lag) }
    }

    /// Returns a layer that is shown as this one was `lag` ago. It is good for painting, and for nothing else.
    fileprivate func echo(lag: TimeInterval, lens: CATransform3D?, scale: CGFloat) -> CALayer {
        guard lag != 0, hasAnimationInside else { return self }
        presentationLag = lag
        defer { presentationLag = 0 }
        drawIfPutOff()
        let echo = CALayer()
        echo.shown = shown
        echo.takePresentedValues(of: self, lens: lens)
        let bounds = echo.shown.style.bounds
        echo.shown.picture =
            tracks.read().contains(where: \.effect.redraws)
            ? Drawing(of: self, scale: contentsScale, over: nil).flatMap { picture(of: $0, in: bounds) }
            : picture(in: bounds)
        echo.shown.sublayers = paintedSublayers.map { $0.echo(lag: lag, lens: echo.shown.lens, scale: scale) }
        echo.shown.mask = shown.mask?.echo(lag: lag, lens: nil, scale: scale)
        if echo.shown.picture != shown.picture || !dependents.isEmpty { echo.shown.insidesRevision += 1 }
        echo.finishShowing(scale: scale, source: self)
        return echo
    }
}
