extension UIView {
    /// How an animation of keyframes runs. It also takes the raw values of the curves in `AnimationOptions`.
    public struct KeyframeAnimationOptions: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: UInt

        /// Makes a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        private init(_ options: AnimationOptions) { rawValue = options.rawValue }

        /// As in `AnimationOptions`.
        public static let layoutSubviews = Self(AnimationOptions.layoutSubviews),
            allowUserInteraction = Self(AnimationOptions.allowUserInteraction),
            beginFromCurrentState = Self(AnimationOptions.beginFromCurrentState),
            `repeat` = Self(AnimationOptions.repeat), autoreverse = Self(AnimationOptions.autoreverse),
            overrideInheritedDuration = Self(AnimationOptions.overrideInheritedDuration),
            overrideInheritedOptions = Self(AnimationOptions.overrideInheritedOptions)
        /// The way between keyframes: straight; with a jump; straight at an even pace; curved; curved at an even pace.
        public static let calculationModeLinear: Self = [], calculationModeDiscrete = Self(rawValue: 1 << 10),
            calculationModePaced = Self(rawValue: 2 << 10), calculationModeCubic = Self(rawValue: 3 << 10),
            calculationModeCubicPaced = Self(rawValue: 4 << 10)

        fileprivate var mode: KeyframeMode {
            switch Self(rawValue: rawValue & (7 << 10)) {
            case .calculationModeDiscrete: .discrete
            case .calculationModePaced: .paced
            case .calculationModeCubic: .cubic
            case .calculationModeCubicPaced: .cubicPaced
            default: .linear
            }
        }
    }

    static func runKeyframes(
        withDuration duration: TimeInterval, delay: TimeInterval, options: KeyframeAnimationOptions = [],
        animations: () -> Void,
        completion: ((Bool) -> Void)? = nil
    ) {
        let common = AnimationOptions(rawValue: options.rawValue)
        let transaction = transaction(
            duration, delay: delay, curve: common.curve, options: common, completion: completion)
        transaction.keyframes = KeyframeRecorder(mode: options.mode)
        transaction.run(animations)
    }

    static func recordKeyframe(
        withRelativeStartTime frameStartTime: Double, relativeDuration frameDuration: Double, animations: () -> Void
    ) {
        guard let keyframes = Transaction.open?.keyframes else { return animations() }
        let outer = keyframes.window
        let start = frameStartTime.clamped(to: 0...1)
        keyframes.window = start...(start + frameDuration).clamped(to: start...1)
        animations()
        keyframes.window = outer
    }
}
