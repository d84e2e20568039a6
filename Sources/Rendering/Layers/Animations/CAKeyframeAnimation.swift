import FingertipGeometry
import FingertipGraphics
import Glibc

/// How the way from one keyframe to the next is filled in.
public struct CAAnimationCalculationMode: Hashable, RawRepresentable, Sendable {
    /// The name.
    public let rawValue: String

    /// Makes one from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// Straight; with a jump; straight at an even pace; curved; curved at an even pace.
    public static let linear = Self(rawValue: "linear"), discrete = Self(rawValue: "discrete"),
        paced = Self(rawValue: "paced"), cubic = Self(rawValue: "cubic"), cubicPaced = Self(rawValue: "cubicPaced")
}

/// How a layer turns as it follows a path.
public struct CAAnimationRotationMode: Hashable, RawRepresentable, Sendable {
    /// The name.
    public let rawValue: String

    /// Makes one from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// Along the path; against it.
    public static let rotateAuto = Self(rawValue: "auto"), rotateAutoReverse = Self(rawValue: "autoReverse")
}

/// An animation through several values, or along a path.
open class CAKeyframeAnimation: CAPropertyAnimation {
    /// The values to pass through.
    open var values: [Any]?
    /// For a point, the path to follow in place of `values`. Each of its segments is one step.
    open var path: CGPath?
    /// When each value is reached, from 0 to 1; if nil, at even times. The discrete mode takes one more.
    open var keyTimes: [any NumberValue]?
    /// The pace of each step.
    open var timingFunctions: [CAMediaTimingFunction]?
    /// How the steps are filled in. The paced modes ignore `keyTimes` and `timingFunctions`.
    open var calculationMode = CAAnimationCalculationMode.linear
    /// How the layer turns as it follows `path`; if nil, it does not.
    open var rotationMode: CAAnimationRotationMode?
    /// In the cubic modes, how tight the curve is at each value.
    open var tensionValues: [any NumberValue]?
    /// In the cubic modes, how sharp a corner the curve has at each value.
    open var continuityValues: [any NumberValue]?
    /// In the cubic modes, whether the curve swings out before or after each value.
    open var biasValues: [any NumberValue]?

    override var sampleValue: Any? { path == nil ? values?.first : CGPoint.zero }

    override func duplicate() -> CAAnimation {
        let copy = CAKeyframeAnimation().takingPropertyValues(of: self)
        copy.values = values
        copy.path = path?.copy()
        copy.keyTimes = keyTimes
        copy.timingFunctions = timingFunctions
        copy.calculationMode = calculationMode
        copy.rotationMode = rotationMode
        copy.tensionValues = tensionValues
        copy.continuityValues = continuityValues
        copy.biasValues = biasValues
        return copy
    }

    override func course<Value: Animatable>(lastShown: Value, duration: TimeInterval) -> ((Value, CGFloat) -> Value)? {
        if let place = placeOnPath { return { beneath, progress in place(progress) as? Value ?? beneath } }
        guard
            var keyframes = Keyframes<Value>(
                (values ?? []).compactMap { read($0) }, mode: mode, times: times, curves: curves)
        else { return nil }
        keyframes.bends = keyframes.values.indices.map { index in
            func number(_ numbers: [any NumberValue]?) -> CGFloat {
                numbers?.dropFirst(index).first.flatMap { CGFloat(boxed: $0) } ?? 0
            }
            return Keyframes.Bend(
                tension: number(tensionValues), continuity: number(continuityValues), bias: number(biasValues))
        }
        return { [keyframes] _, progress in keyframes.value(at: progress) }
    }

    override func effect(on layer: CALayer, duration: TimeInterval) -> Effect? {
        let move = super.effect(on: layer, duration: duration)
        guard let move, let rotationMode, let place = placeOnPath else { return move }
        let turn = ModelEffect<LayerStyle> { style, moment in
            let heading = place(min(1, moment.progress.x + 1e-4)) - place(max(0, moment.progress.x - 1e-4))
            let angle = heading.angle + (rotationMode == .rotateAutoReverse ? .pi : 0)
            style.transform = CATransform3DConcat(style.transform, CATransform3DMakeRotation(angle, 0, 0, 1))
        }
        return CombinedEffect([move, turn])
    }

    private var times: [Double] { keyTimes?.map(\.doubleValue) ?? [] }
    private var curves: [TimingCurve] { timingFunctions?.map(\.curve) ?? [] }

    private var mode: KeyframeMode {
        [.discrete: .discrete, .paced: .paced, .cubic: .cubic, .cubicPaced: .cubicPaced][calculationMode] ?? .linear
    }

    private var placeOnPath: ((_ progress: CGFloat) -> CGPoint)? {
        guard let outline = path?.outline, case let segments = outline.segments, let last = segments.last else {
            return nil
        }
        if mode.isPaced { return Keyframes(Array(outline.polylines.joined()), mode: .paced)?.value(at:) }
        if mode == .discrete {
            return Keyframes(segments.map(\.start) + [last.end], mode: mode, times: times)?.value(at:)
        }
        let schedule = KeyframeSchedule(stepCount: segments.count, times: times, curves: curves)
        return { progress in
            let step = schedule.step(at: progress)
            return segments[step.index].point(at: step.share)
        }
    }
}
