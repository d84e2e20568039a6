import FingertipGeometry

/// Gathers the changes in a block of keyframes into one course for each property.
@MainActor
package final class KeyframeRecorder {
    private struct Key: Hashable {
        let layer: CALayer
        let property: String
    }

    private struct Course<Layer: CALayer, Model, Value: Animatable>: RecordedCourse {
        var change: PropertyChange<Layer, Model, Value>
        var steps: [(window: ClosedRange<Double>, value: Value)] = []

        func change(in mode: KeyframeMode) -> any BlockChange {
            var values = [change.from]
            var times = [0.0]
            for step in steps.sorted(by: { $0.window.lowerBound < $1.window.lowerBound }) {
                if !mode.isPaced, mode != .discrete, step.window.lowerBound > times[times.count - 1] + 1e-9 {
                    values.append(values[values.count - 1])
                    times.append(step.window.lowerBound)
                }
                values.append(step.value)
                times.append(mode == .discrete ? step.window.lowerBound : step.window.upperBound)
            }
            var whole = change
            whole.course = Keyframes(values, mode: mode, times: times)
            return whole
        }
    }

    /// The part of the animation that changes are made for now.
    package var window = 0.0...1.0

    private let mode: KeyframeMode
    private var courses: [Key: any RecordedCourse] = [:]
    private var order: [Key] = []

    package init(mode: KeyframeMode) { self.mode = mode }

    var changes: [any BlockChange] { order.compactMap { courses[$0]?.change(in: mode) } }

    func record<Layer, Model, Value>(_ change: PropertyChange<Layer, Model, Value>) {
        let key = Key(layer: change.layer, property: change.name)
        if courses[key] == nil { order.append(key) }
        var course = courses[key] as? Course<Layer, Model, Value> ?? Course(change: change)
        course.change.to = change.to
        if course.steps.last?.window == window { course.steps.removeLast() }
        course.steps.append((window, change.to))
        courses[key] = course
    }
}

@MainActor
private protocol RecordedCourse {
    func change(in mode: KeyframeMode) -> any BlockChange
}
