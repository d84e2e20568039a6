import FingertipGeometry

/// An animation from one value to another.
///
/// Give at most two of its values. What the layer would otherwise show stands in for an end that they leave open.
open class CABasicAnimation: CAPropertyAnimation {
    /// Where it starts.
    open var fromValue: Any?
    /// Where it ends.
    open var toValue: Any?
    /// How far it goes.
    open var byValue: Any?

    override var sampleValue: Any? { fromValue ?? toValue ?? byValue }

    override func duplicate() -> CAAnimation { CABasicAnimation().takingEnds(of: self) }

    override func course<Value: Animatable>(lastShown: Value, duration: TimeInterval) -> ((Value, CGFloat) -> Value)? {
        let from: Value? = sampleValue == nil ? lastShown : read(fromValue)
        let to: Value? = read(toValue)
        let by: Value? = read(byValue)
        return { [isAdditive] beneath, progress in
            // To an additive animation, the layer's own value is an addition of nothing.
            let open = isAdditive ? beneath.plus(beneath, times: -1) : beneath
            let start = from ?? by.flatMap { to?.plus($0, times: -1) } ?? open
            return start.mixed(with: to ?? by.map { start.plus($0, times: 1) } ?? open, share: progress)
        }
    }

    final func takingEnds(of other: CABasicAnimation) -> Self {
        fromValue = other.fromValue
        toValue = other.toValue
        byValue = other.byValue
        return takingPropertyValues(of: other)
    }
}

/// An animation that moves as a mass on a spring does. Set its `duration` to `settlingDuration` to see all of that.
open class CASpringAnimation: CABasicAnimation {
    /// The mass, which must be positive.
    open var mass: CGFloat = 1 { didSet { if !(mass > 0) { mass = oldValue } } }
    /// How hard the spring pulls, which must be positive.
    open var stiffness: CGFloat = 100 { didSet { if !(stiffness > 0) { stiffness = oldValue } } }
    /// How much friction there is, which must not be negative.
    open var damping: CGFloat = 10 { didSet { if !(damping >= 0) { damping = oldValue } } }
    /// The speed at the start, where 1 is the whole way in a second.
    open var initialVelocity: CGFloat = 0
    /// Whether more damping than just prevents a swing slows the spring down further.
    open var allowsOverdamping = false

    /// Makes a spring whose swing takes `perceptualDuration`, with a `bounce` between -1 and 1.
    public convenience init(perceptualDuration: CFTimeInterval, bounce: CGFloat) {
        self.init()
        let spring = Spring(duration: perceptualDuration, bounce: bounce, velocity: .zero)
        stiffness = spring.frequency * spring.frequency
        damping = 2 * spring.dampingRatio * spring.frequency
        allowsOverdamping = true
        duration = settlingDuration
    }

    /// How long the spring takes to come to rest.
    open var settlingDuration: CFTimeInterval { spring.settlingTime }
    /// How long one swing would take without friction.
    open var perceptualDuration: CFTimeInterval { 2 * .pi / spring.frequency }
    /// 0 if it just does not swing; towards 1 it bounces, and towards -1 it creeps.
    open var bounce: CGFloat { spring.dampingRatio <= 1 ? 1 - spring.dampingRatio : 1 / spring.dampingRatio - 1 }

    override func duplicate() -> CAAnimation {
        let copy = CASpringAnimation().takingEnds(of: self)
        copy.mass = mass
        copy.stiffness = stiffness
        copy.damping = damping
        copy.initialVelocity = initialVelocity
        copy.allowsOverdamping = allowsOverdamping
        return copy
    }

    override func course<Value: Animatable>(lastShown: Value, duration: TimeInterval) -> ((Value, CGFloat) -> Value)? {
        let curve = TimingCurve.spring(spring.measured(in: duration))
        return super.course(lastShown: lastShown, duration: duration).map { straight in
            { straight($0, curve.progress(at: $1)) }
        }
    }

    private var spring: Spring {
        Spring(
            mass: mass, stiffness: stiffness, damping: damping,
            velocity: CGPoint(x: initialVelocity, y: initialVelocity),
            allowsOverdamping: allowsOverdamping)
    }
}
