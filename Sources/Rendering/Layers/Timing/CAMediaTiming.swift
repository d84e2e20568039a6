import FingertipGeometry

/// A time or duration in seconds.
public typealias CFTimeInterval = Double

/// Something with a time of its own, which follows from that of the layer or the group that it is in.
@MainActor @preconcurrency
public protocol CAMediaTiming: AnyObject {
    /// When it begins, in its parent's time.
    var beginTime: CFTimeInterval { get set }
    /// How long one run takes.
    var duration: CFTimeInterval { get set }
    /// How fast its time passes beside its parent's.
    var speed: Float { get set }
    /// What is added to its time.
    var timeOffset: CFTimeInterval { get set }
    /// How often it runs; it need not be whole.
    var repeatCount: Float { get set }
    /// For how long it runs again and again.
    var repeatDuration: CFTimeInterval { get set }
    /// Whether each run goes there and back.
    var autoreverses: Bool { get set }
    /// What it shows before its beginning and after its end.
    var fillMode: CAMediaTimingFillMode { get set }
}

/// What an animation shows while it is not running.
public struct CAMediaTimingFillMode: Hashable, RawRepresentable, Sendable {
    /// The name.
    public let rawValue: String

    /// Makes one from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// Its last value afterwards; its first value before; both; nothing.
    public static let forwards = Self(rawValue: "forwards"), backwards = Self(rawValue: "backwards"),
        both = Self(rawValue: "both"), removed = Self(rawValue: "removed")
}

/// The values behind `CAMediaTiming`. They are kept finite, except that a repetition may be endless.
struct MediaTiming {
    private static let times = -1e12...1e12

    var beginTime: TimeInterval = 0 { didSet { beginTime = Self.accept(beginTime, or: oldValue) } }
    var duration: TimeInterval = 0 { didSet { duration = Self.accept(duration, or: oldValue) } }
    var speed: Float = 1 { didSet { if !speed.isFinite { speed = oldValue } } }
    var timeOffset: TimeInterval = 0 { didSet { timeOffset = Self.accept(timeOffset, or: oldValue) } }
    var repeatCount: Float = 0
    var repeatDuration: TimeInterval = 0
    var autoreverses = false
    var fillMode = CAMediaTimingFillMode.removed

    func resolved(usualDuration: TimeInterval, curve: TimingCurve) -> AnimationTiming {
        var timing = AnimationTiming(duration: duration > 0 ? duration : usualDuration)
        timing.delay = beginTime
        timing.curve = curve
        timing.autoreverses = autoreverses
        timing.speed = Double(speed)
        timing.timeOffset = timeOffset
        timing.fillsBackwards = fillMode == .backwards || fillMode == .both
        timing.fillsForwards = fillMode == .forwards || fillMode == .both
        if repeatCount > 0 { timing.repeatCount = Double(repeatCount) }
        if repeatDuration > 0, timing.cycle > 0 { timing.repeatCount = repeatDuration / timing.cycle }
        return timing
    }

    private static func accept(_ time: TimeInterval, or old: TimeInterval) -> TimeInterval {
        time.isNaN ? old : time.clamped(to: times)
    }
}
