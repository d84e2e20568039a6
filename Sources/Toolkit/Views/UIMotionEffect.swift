// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// These would move a view as the device is tilted. A panel has no sensor for that, so it is as with Reduce Motion on.

@MainActor @preconcurrency
open class UIMotionEffect: NSObject {
    public override init() {}
}

open class UIInterpolatingMotionEffect: UIMotionEffect {
    public enum EffectType: Int, Sendable { case tiltAlongHorizontalAxis, tiltAlongVerticalAxis }

    open private(set) var keyPath: String
    open private(set) var type: EffectType
    open var minimumRelativeValue: Any?
    open var maximumRelativeValue: Any?

    public init(keyPath: String, type: EffectType) {
        self.keyPath = keyPath
        self.type = type
    }
}

open class UIMotionEffectGroup: UIMotionEffect {
    open var motionEffects: [UIMotionEffect]?
}
