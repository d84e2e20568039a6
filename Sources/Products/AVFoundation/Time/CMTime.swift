// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation, AlwaysUseLowerCamelCase

public typealias CMTimeValue = Int64
public typealias CMTimeScale = Int32

/// A time as a fraction of seconds. It may also be infinite, not yet known, or invalid.
public struct CMTime: Hashable, Comparable, Sendable {
    /// In the order in which they compare.
    private enum Kind: Comparable { case negativeInfinity, numeric, indefinite, positiveInfinity, invalid }

    public static let zero = CMTime(value: 0, timescale: 1)
    public static let invalid = CMTime(.invalid), indefinite = CMTime(.indefinite)
    public static let positiveInfinity = CMTime(.positiveInfinity), negativeInfinity = CMTime(.negativeInfinity)

    public var value: CMTimeValue = 0
    public var timescale: CMTimeScale = 0
    private let kind: Kind

    private init(_ kind: Kind) { self.kind = kind }

    public init() { self = .invalid }

    public init(value: CMTimeValue, timescale: CMTimeScale) {
        self.value = value
        self.timescale = timescale
        kind = timescale > 0 ? .numeric : .invalid
    }

    public init(seconds: Double, preferredTimescale: CMTimeScale) {
        guard !seconds.isNaN, preferredTimescale > 0 else {
            self = .invalid
            return
        }
        // As on iOS, what is finer than the scale is cut off. The allowance keeps 0.3 from becoming 0.29.
        let units = (seconds * Double(preferredTimescale) * (1 + 1e-14)).rounded(.towardZero)
        self =
            Int64(exactly: units).map { CMTime(value: $0, timescale: preferredTimescale) }
            ?? (seconds > 0 ? .positiveInfinity : .negativeInfinity)
    }

    /// Indefinite for nil.
    init(_ seconds: TimeInterval?) {
        self = seconds.map { CMTime(seconds: $0, preferredTimescale: 1_000_000_000) } ?? .indefinite
    }

    public var seconds: Double {
        switch kind {
        case .numeric: Double(value) / Double(timescale)
        case .positiveInfinity: .infinity
        case .negativeInfinity: -.infinity
        case .indefinite, .invalid: .nan
        }
    }

    public var isValid: Bool { kind != .invalid }
    public var isNumeric: Bool { kind == .numeric }
    public var isIndefinite: Bool { kind == .indefinite }
    public var isPositiveInfinity: Bool { kind == .positiveInfinity }
    public var isNegativeInfinity: Bool { kind == .negativeInfinity }

    public func hash(into hasher: inout Hasher) { hasher.combine(isNumeric ? seconds : 0) }

    public static func == (a: CMTime, b: CMTime) -> Bool {
        a.kind == b.kind && (!a.isNumeric || a.seconds == b.seconds)
    }
    public static func < (a: CMTime, b: CMTime) -> Bool {
        a.isNumeric && b.isNumeric ? a.seconds < b.seconds : a.kind < b.kind
    }
    public static func + (a: CMTime, b: CMTime) -> CMTime { combining(a, b, into: a.seconds + b.seconds) }
    public static func - (a: CMTime, b: CMTime) -> CMTime { combining(a, b, into: a.seconds - b.seconds) }

    fileprivate static func combining(_ a: CMTime, _ b: CMTime, into seconds: Double) -> CMTime {
        guard a.isValid, b.isValid else { return .invalid }
        guard !a.isIndefinite, !b.isIndefinite else { return .indefinite }
        let scale =
            a.timescale == b.timescale ? a.timescale : CMTimeScale(min(1e9, Double(a.timescale) * Double(b.timescale)))
        return CMTime(
            seconds: seconds.isFinite ? (seconds * Double(scale)).rounded() / Double(scale) : seconds,
            preferredTimescale: max(1, scale))
    }
}

/// A stretch of time.
public struct CMTimeRange: Hashable, Sendable {
    public static let zero = CMTimeRange(start: .zero, duration: .zero),
        invalid = CMTimeRange(start: .invalid, duration: .invalid)

    public var start, duration: CMTime

    public init(start: CMTime, duration: CMTime) {
        self.start = start
        self.duration = duration
    }

    public init(start: CMTime, end: CMTime) { self.init(start: start, duration: end - start) }

    public var end: CMTime { start + duration }
    public var isValid: Bool { start.isValid && duration.isValid && duration >= .zero }
    public var isEmpty: Bool { isValid && duration == .zero }

    public func containsTime(_ time: CMTime) -> Bool { isValid && start <= time && time < end }
}

public func CMTimeMake(value: Int64, timescale: Int32) -> CMTime { CMTime(value: value, timescale: timescale) }
public func CMTimeMakeWithSeconds(_ seconds: Double, preferredTimescale: Int32) -> CMTime {
    CMTime(seconds: seconds, preferredTimescale: preferredTimescale)
}
public func CMTimeGetSeconds(_ time: CMTime) -> Double { time.seconds }
public func CMTimeAdd(_ a: CMTime, _ b: CMTime) -> CMTime { a + b }
public func CMTimeSubtract(_ a: CMTime, _ b: CMTime) -> CMTime { a - b }
public func CMTimeMultiply(_ time: CMTime, multiplier: Int32) -> CMTime {
    .combining(time, time, into: time.seconds * Double(multiplier))
}
public func CMTimeMultiplyByFloat64(_ time: CMTime, multiplier: Double) -> CMTime {
    .combining(time, CMTime(0), into: time.seconds * multiplier)
}
public func CMTimeCompare(_ a: CMTime, _ b: CMTime) -> Int32 { a < b ? -1 : a == b ? 0 : 1 }
public func CMTimeMinimum(_ a: CMTime, _ b: CMTime) -> CMTime { min(a, b) }
public func CMTimeMaximum(_ a: CMTime, _ b: CMTime) -> CMTime { max(a, b) }
public func CMTIME_IS_VALID(_ time: CMTime) -> Bool { time.isValid }
public func CMTIME_IS_INVALID(_ time: CMTime) -> Bool { !time.isValid }
public func CMTIME_IS_NUMERIC(_ time: CMTime) -> Bool { time.isNumeric }
public func CMTIME_IS_INDEFINITE(_ time: CMTime) -> Bool { time.isIndefinite }
public func CMTimeRangeMake(start: CMTime, duration: CMTime) -> CMTimeRange {
    CMTimeRange(start: start, duration: duration)
}
public func CMTimeRangeGetEnd(_ range: CMTimeRange) -> CMTime { range.end }

@available(swift, obsoleted: 4.2) public let kCMTimeZero = CMTime.zero
@available(swift, obsoleted: 4.2) public func CMTimeMake(_ value: Int64, _ timescale: Int32) -> CMTime {
    CMTime(value: value, timescale: timescale)
}
@available(swift, obsoleted: 4.2) public func CMTimeMakeWithSeconds(_ seconds: Double, _ timescale: Int32) -> CMTime {
    CMTime(seconds: seconds, preferredTimescale: timescale)
}

extension FactoryMade where Self: NSValue {
    public init(time: CMTime) { self.init(existing: GeometryValue(holding: time) as! Self) }
    public init(timeRange: CMTimeRange) { self.init(existing: GeometryValue(holding: timeRange) as! Self) }
}

extension NSValue {
    public var timeValue: CMTime { (self as? GeometryValue)?.heldValue as? CMTime ?? .invalid }
    public var timeRangeValue: CMTimeRange { (self as? GeometryValue)?.heldValue as? CMTimeRange ?? .invalid }
}
