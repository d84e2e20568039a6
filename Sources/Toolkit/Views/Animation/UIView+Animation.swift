extension UIView {
    /// How an animation runs.
    public struct AnimationOptions: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: UInt

        /// Makes a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// The views are laid out at the end of the block, so that their subviews move with them.
        public static let layoutSubviews = Self(rawValue: 1 << 0)
        /// The views take touches while they move.
        public static let allowUserInteraction = Self(rawValue: 1 << 1)
        /// The animation starts from what is on the screen, as every animation does here.
        public static let beginFromCurrentState = Self(rawValue: 1 << 2)
        /// It runs until it is removed.
        public static let `repeat` = Self(rawValue: 1 << 3)
        /// It runs forwards and then backwards.
        public static let autoreverse = Self(rawValue: 1 << 4)
        /// Inside another animation block, it keeps its own duration; its own pace; its own other options.
        public static let overrideInheritedDuration = Self(rawValue: 1 << 5),
            overrideInheritedCurve = Self(rawValue: 1 << 6),
            overrideInheritedOptions = Self(rawValue: 1 << 9)
        /// The pace: slow at both ends, which is the default; slow at the start; slow at the end; even.
        public static let curveEaseInOut: Self = [], curveEaseIn = Self(rawValue: 1 << 16),
            curveEaseOut = Self(rawValue: 2 << 16), curveLinear = Self(rawValue: 3 << 16)

        /// The changes in a transition's block animate too; its views are shown and hidden, not added and removed.
        public static let allowAnimatedContent = Self(rawValue: 1 << 7),
            showHideTransitionViews = Self(rawValue: 1 << 8)
        /// The kind of a transition. The two curls turn a stiff page about the top edge.
        public static let transitionFlipFromLeft = Self(rawValue: 1 << 20),
            transitionFlipFromRight = Self(rawValue: 2 << 20),
            transitionCurlUp = Self(rawValue: 3 << 20), transitionCurlDown = Self(rawValue: 4 << 20),
            transitionCrossDissolve = Self(rawValue: 5 << 20), transitionFlipFromTop = Self(rawValue: 6 << 20),
            transitionFlipFromBottom = Self(rawValue: 7 << 20)

        var curve: TimingCurve {
            // The bits of `curveLinear` are those of the other two together.
            switch intersection(.curveLinear) {
            case .curveEaseIn: .easeIn
            case .curveEaseOut: .easeOut
            case .curveLinear: .linear
            default: .easeInOut
            }
        }
    }

    /// The view, this one or one around it, whose animation swallows the touches that hit this one.
    package var swallower: UIView? {
        sequence(first: self, next: \.superview).first(where: \.layer.isBlockedByAnimation)
    }

    /// An animation that the system has ready.
    public enum SystemAnimation: UInt, Sendable { case delete }

    static func animateRemoval(
        of views: [UIView], options: AnimationOptions, alongside: (() -> Void)?, completion: ((Bool) -> Void)?
    ) {
        animate(withDuration: 0.3, options: options) {
            for view in views {
                view.alpha = 0
                view.transform = view.transform.scaledBy(x: 0.5, y: 0.5)
            }
            alongside?()
        } completion: { isFinished in
            for view in views { view.removeFromSuperview() }
            completion?(isFinished)
        }
    }

    static func withAnimationsOff(_ actions: () -> Void) {
        let environment = Environment.current
        let wereEnabled = environment.areAnimationsEnabled
        environment.areAnimationsEnabled = false
        Transaction.withoutAnimation(actions)
        environment.areAnimationsEnabled = wereEnabled
    }

    /// Makes a transaction that takes on from the one around it what its options do not override.
    static func transaction(
        _ duration: TimeInterval, delay: TimeInterval, curve: TimingCurve, options: AnimationOptions,
        repeatCount: Double = 1, completion: ((Bool) -> Void)?
    ) -> Transaction {
        MainThread.require(for: "UIView.animate")
        var timing = AnimationTiming(duration: duration.clamped(to: 0...1e9))
        timing.delay = delay.clamped(to: 0...1e9)
        timing.curve = curve
        timing.repeatCount = options.contains(.repeat) ? .infinity : repeatCount
        timing.autoreverses = options.contains(.autoreverse)
        var allowsInteraction = options.contains(.allowUserInteraction)
        if let outer = Transaction.open {
            if !options.contains(.overrideInheritedDuration) { timing.duration = outer.timing.duration }
            if !options.contains(.overrideInheritedCurve) { timing.curve = outer.timing.curve }
            if !options.contains(.overrideInheritedOptions) {
                timing.repeatCount = max(timing.repeatCount, outer.timing.repeatCount)
                timing.autoreverses = timing.autoreverses || outer.timing.autoreverses
                allowsInteraction = allowsInteraction || outer.allowsInteraction
            }
        }
        let transaction = Transaction(
            timing, allowsInteraction: allowsInteraction, playhead: Transaction.open?.playhead, completion: completion)
        transaction.laysOutChangedLayers = options.contains(.layoutSubviews)
        return transaction
    }
}
