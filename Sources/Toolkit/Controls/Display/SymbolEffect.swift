/// A way in which a symbol moves. A symbol here has one layer, and so always moves as a whole.
public struct SymbolEffect: Sendable {
    private static let keyPrefix = "symbol effect "

    private let name: String
    private let keyPath: String
    private var values: [CGFloat]
    private var duration: TimeInterval = 0.5
    private var repeatsByDefault = false

    /// Whether its last value stays until it is removed.
    private var holds = false

    /// It swells once; it shakes once.
    public static let bounce = Self(name: "bounce", keyPath: "transform.scale", values: [1, 1.25, 0.92, 1]),
        wiggle = Self(name: "wiggle", keyPath: "transform.rotation.z", values: [0, 0.2, -0.2, 0.1, 0])

    /// It fades and comes back, over and over.
    public static let
        pulse = Self(name: "pulse", keyPath: "opacity", values: [1, 0.3, 1], duration: 1.5, repeatsByDefault: true),
        variableColor = pulse

    /// It swells slowly, or turns, over and over.
    public static let
        breathe = Self(
            name: "breathe", keyPath: "transform.scale", values: [1, 1.15, 1], duration: 2.5, repeatsByDefault: true),
        rotate = Self(
            name: "rotate", keyPath: "transform.rotation.z", values: [0, .pi, 2 * .pi], duration: 1.5,
            repeatsByDefault: true)

    /// It grows, and stays so.
    public static let scale = Self(
        name: "scale", keyPath: "transform.scale", values: [1, 1.25], duration: 0.2, holds: true)

    /// It fades out and stays away; it comes back.
    public static let
        disappear = Self(name: "presence", keyPath: "opacity", values: [1, 0], duration: 0.2, holds: true),
        appear = Self(name: "presence", keyPath: "opacity", values: [0, 1], duration: 0.2)

    /// For `setSymbolImage`.
    public static let replace = appear, automatic = appear

    /// The effect with a change of size that shrinks.
    public var down: Self {
        var effect = self
        if keyPath == "transform.scale" { effect.values = values.map { 2 - $0 } }
        return effect
    }

    /// The same effect.
    public var up: Self { self }

    /// The same effect.
    public var byLayer: Self { self }

    /// The same effect.
    public var wholeSymbol: Self { self }

    /// The same effect.
    public var iterative: Self { self }

    /// The same effect.
    public var reversing: Self { self }

    var key: String { Self.keyPrefix + name }

    @MainActor static func stopAll(in view: UIView) {
        for key in view.layer.animationKeys() ?? [] where key.hasPrefix(keyPrefix) {
            view.layer.removeAnimation(forKey: key)
        }
    }

    @MainActor func start(
        in view: UIView, options: SymbolEffectOptions, animated: Bool,
        completion: ((UISymbolEffectCompletionContext) -> Void)?
    ) {
        let animation = CAKeyframeAnimation(keyPath: keyPath)
        animation.values = values
        animation.duration = animated || !holds ? duration / options.pace : 1e-3
        animation.repeatCount = holds ? 1 : options.count ?? (repeatsByDefault ? .infinity : 1)
        animation.fillMode = .forwards
        animation.isRemovedOnCompletion = !holds
        CATransaction.begin()
        CATransaction.setCompletionBlock { [weak view] in
            completion?(UISymbolEffectCompletionContext(isFinished: true, sender: view))
        }
        view.layer.add(animation, forKey: key)
        CATransaction.commit()
    }
}

/// How often and how fast a symbol moves.
public struct SymbolEffectOptions: Sendable {
    var count: Float?
    var pace: Double = 1

    /// As the effect has it; for ever; once.
    public static let `default` = Self(), repeating = Self(count: .infinity), nonRepeating = Self(count: 1)

    /// So many times, or for nil for ever.
    public static func `repeat`(_ count: Int?) -> Self { Self(count: count.map { Float(max(1, $0)) } ?? .infinity) }

    /// So many times as fast.
    public static func speed(_ speed: Double) -> Self { Self().speed(speed) }

    /// Returns the options with another speed.
    public func speed(_ speed: Double) -> Self { Self(count: count, pace: speed.clamped(to: 0.01...100)) }
}

/// How a symbol's effect has ended.
public struct UISymbolEffectCompletionContext {
    /// Whether it ran to its end.
    public let isFinished: Bool

    /// The view.
    public private(set) weak var sender: AnyObject?
}
