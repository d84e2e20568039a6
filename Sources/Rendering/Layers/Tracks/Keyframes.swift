import FingertipGeometry

/// How the way from one keyframe to the next is filled in.
package enum KeyframeMode {
    case linear, discrete, paced, cubic, cubicPaced

    var isPaced: Bool { self == .paced || self == .cubicPaced }
    var isCubic: Bool { self == .cubic || self == .cubicPaced }
}

/// Divides the course of an animation into steps.
struct KeyframeSchedule {
    /// Where each step starts, and where the last one ends.
    private let times: [Double]
    private let curves: [TimingCurve]

    /// `times` that do not fit the number of steps are cut short or filled up; with none, the steps are equal.
    init(stepCount: Int, times: [Double] = [], curves: [TimingCurve] = []) {
        var latest = 0.0
        self.times = (0...stepCount).map { index in
            let time = times.isEmpty ? Double(index) / Double(stepCount) : index < times.count ? times[index] : 1
            latest = time.clamped(to: latest...1)
            return latest
        }
        self.curves = curves
    }

    /// Gives each step as much time as it is long.
    init(lengths: [CGFloat]) {
        let total = lengths.reduce(0, +)
        let times = lengths.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1 / total) }
        self.init(stepCount: lengths.count, times: total.isNormal ? times : [])
    }

    func step(at progress: Double) -> (index: Int, share: CGFloat) {
        let index = times.dropLast().lastIndex { $0 <= progress } ?? 0
        let length = times[index + 1] - times[index]
        let share =
            length > 0 ? ((progress - times[index]) / length).clamped(to: 0...1) : progress < times[index] ? 0 : 1
        return (index, index < curves.count ? curves[index].progress(at: share) : share)
    }
}

/// The course of a value through some given ones.
struct Keyframes<Value: Animatable> {
    /// The shape of a cubic course at one keyframe, after Kochanek and Bartels. All zeros make a Catmull-Rom spline.
    struct Bend {
        var tension: CGFloat = 0
        var continuity: CGFloat = 0
        var bias: CGFloat = 0

        /// What the step before a keyframe and the step after it add to the tangent on one side of it.
        func weights(isLeaving: Bool) -> (before: CGFloat, after: CGFloat) {
            let kink = isLeaving ? continuity : -continuity
            return ((1 - tension) * (1 + bias) * (1 + kink) / 2, (1 - tension) * (1 - bias) * (1 - kink) / 2)
        }
    }

    let values: [Value]
    var bends: [Bend] = []
    private let mode: KeyframeMode
    private let schedule: KeyframeSchedule

    init?(_ values: [Value], mode: KeyframeMode, times: [Double] = [], curves: [TimingCurve] = []) {
        guard !values.isEmpty else { return nil }
        self.values = values.count == 1 ? values + values : values
        self.mode = mode
        let steps = zip(self.values, self.values.dropFirst())
        schedule =
            mode.isPaced
            ? KeyframeSchedule(lengths: steps.map { $0.separation(from: $1) })
            : KeyframeSchedule(stepCount: self.values.count - (mode == .discrete ? 0 : 1), times: times, curves: curves)
    }

    func value(at progress: Double) -> Value {
        let (index, t) = schedule.step(at: progress)
        guard mode != .discrete else { return values[index] }
        guard mode.isCubic else { return values[index].mixed(with: values[index + 1], share: t) }

        func step(from index: Int) -> Value.Difference {
            let index = min(max(0, index), values.count - 2)
            return values[index].difference(to: values[index + 1])
        }
        func bend(_ index: Int) -> Bend { index < bends.count ? bends[index] : Bend() }
        let leaving = bend(index).weights(isLeaving: true)
        let arriving = bend(index + 1).weights(isLeaving: false)
        let start = t * (1 - t) * (1 - t)
        let end = t * t * (t - 1)
        return values[index]
            .adding(step(from: index), times: t * t * (3 - 2 * t) + start * leaving.after + end * arriving.before)
            .adding(step(from: index - 1), times: start * leaving.before)
            .adding(step(from: index + 1), times: end * arriving.after)
    }
}
