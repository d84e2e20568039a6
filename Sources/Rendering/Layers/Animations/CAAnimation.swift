import FingertipGeometry

/// Something that a layer does when one of its properties changes.
@MainActor @preconcurrency
public protocol CAAction {
    /// Acts on `anObject`, the layer, whose property `event` has just changed.
    func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?)
}

extension NSNull: CAAction {
    /// Does nothing. As a layer's action, it ends the search for one.
    public func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?) {}
}

/// Hears when an animation starts and stops.
@MainActor @preconcurrency
public protocol CAAnimationDelegate: AnyObject {
    /// The animation has begun.
    func animationDidStart(_ anim: CAAnimation)

    /// The animation has come to its end, or else has been removed.
    func animationDidStop(_ anim: CAAnimation, finished flag: Bool)
}

extension CAAnimationDelegate {
    /// Does nothing.
    public func animationDidStart(_ anim: CAAnimation) { OptionalMethod.tell(self, anim) }

    /// Does nothing.
    public func animationDidStop(_ anim: CAAnimation, finished flag: Bool) { OptionalMethod.tell(self, anim, flag) }
}

/// What all animations of a layer have. A layer takes a copy of one that is added to it.
@MainActor @preconcurrency
open class CAAnimation: NSObject, CAMediaTiming, CAAction, NSCopying {
    /// The pace; if nil, that of the transaction, or else an even one.
    open var timingFunction: CAMediaTimingFunction?
    /// Who hears of the start and the end. As in Core Animation, it is held strongly.
    open var delegate: (any CAAnimationDelegate)?
    /// Whether the layer lets go of the animation at its end. Only one that stays can fill forwards.
    open var isRemovedOnCompletion = true

    private var timing = MediaTiming()
    private var ownValues: [String: Any] = [:]

    /// Makes an animation.
    public override init() {}

    /// When it begins, in the time of its layer or its group. For a layer, 0 means now.
    open var beginTime: CFTimeInterval {
        get { timing.beginTime }
        set { timing.beginTime = newValue }
    }

    /// How long one run takes; 0 means as long as the transaction or the group says.
    open var duration: CFTimeInterval {
        get { timing.duration }
        set { timing.duration = newValue }
    }

    /// How fast it runs; below 0 it runs backwards.
    open var speed: Float {
        get { timing.speed }
        set { timing.speed = newValue }
    }

    /// How far into a run it starts.
    open var timeOffset: CFTimeInterval {
        get { timing.timeOffset }
        set { timing.timeOffset = newValue }
    }

    /// How often it runs; it need not be whole, and may be infinite.
    open var repeatCount: Float {
        get { timing.repeatCount }
        set { timing.repeatCount = newValue }
    }

    /// For how long it runs again and again.
    open var repeatDuration: CFTimeInterval {
        get { timing.repeatDuration }
        set { timing.repeatDuration = newValue }
    }

    /// Whether each run goes there and back.
    open var autoreverses: Bool {
        get { timing.autoreverses }
        set { timing.autoreverses = newValue }
    }

    /// What it shows before its beginning and after its end.
    open var fillMode: CAMediaTimingFillMode {
        get { timing.fillMode }
        set { timing.fillMode = newValue }
    }

    /// Returns a property, or a value of your own.
    open func value(forKey key: String) -> Any? { Property(named: key, of: self)?.value ?? ownValues[key] }

    /// Sets a property, or keeps a value of your own, by which a delegate can tell the animation's copy from others.
    open func setValue(_ value: Any?, forKey key: String) {
        if let property = Property(named: key, of: self) { property.set(value) } else { ownValues[key] = value }
    }

    /// Returns an animation with the same values, of the nearest of the library's classes.
    open nonisolated func copy(with zone: NSZone? = nil) -> Any { onMainThread { $0.duplicate() } }

    /// Adds the animation to `anObject`, if that is a layer.
    open func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?) {
        (anObject as? CALayer)?.add(self, forKey: event)
    }

    func duplicate() -> CAAnimation { CAAnimation().takingValues(of: self) }

    /// What the animation does to a layer, or nil if that is nothing.
    func effect(on layer: CALayer, duration: TimeInterval) -> Effect? { nil }

    final func timing(usualDuration: TimeInterval) -> AnimationTiming {
        timing.resolved(usualDuration: usualDuration, curve: timingFunction?.curve ?? .linear)
    }

    final func takingValues(of other: CAAnimation) -> Self {
        timingFunction = other.timingFunction
        delegate = other.delegate
        isRemovedOnCompletion = other.isRemovedOnCompletion
        timing = other.timing
        ownValues = other.ownValues
        return self
    }
}

/// Animations that run together, on the group's time. It cuts short any that outlast it.
open class CAAnimationGroup: CAAnimation {
    /// The members. Their delegates are not told anything.
    open var animations: [CAAnimation]?
    private var isBeingCopied = false

    override func duplicate() -> CAAnimation {
        let copy = CAAnimationGroup().takingValues(of: self)
        // A group that holds itself ends there.
        guard !isBeingCopied else { return copy }
        isBeingCopied = true
        copy.animations = animations?.map { $0.duplicate() }
        isBeingCopied = false
        return copy
    }

    override func effect(on layer: CALayer, duration: TimeInterval) -> Effect? {
        GroupEffect(
            (animations ?? []).compactMap { member in
                let timing = member.timing(usualDuration: duration)
                return member.effect(on: layer, duration: timing.duration).map { ($0, timing) }
            })
    }
}
