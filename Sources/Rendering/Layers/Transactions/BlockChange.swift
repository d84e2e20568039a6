import FingertipGeometry

/// One thing that an animation block did to one layer.
@MainActor
protocol BlockChange {
    var layer: CALayer { get }
    var name: String { get }
    var effect: Effect { get }

    /// Returns a closure that makes the value which `tracks` show now the model's.
    func settling(under tracks: [AnimationTrack]) -> () -> Void
}

/// The model has its new value from the start. The effect adds the difference to the old one, which shrinks to
/// nothing, so that several changes to one property add up and an interrupted move keeps its speed.
struct PropertyChange<Layer: CALayer, Model, Value: Animatable>: BlockChange {
    let property: LayerProperty<Layer, Model, Value>
    /// A layer holds its tracks, and they hold this.
    unowned let target: Layer
    let from: Value
    var to: Value
    /// If set, the value takes this course instead of the straight way.
    var course: Keyframes<Value>?

    var layer: CALayer { target }
    var name: String { property.name }

    var effect: Effect {
        guard let course else {
            let difference = to.difference(to: from)
            return property.effect { $0.adding(difference, shares: CGPoint(x: 1, y: 1) - $1.progress) }
        }
        return property.effect { [to] in $0.adding(to.difference(to: course.value(at: $1.progress.x)), times: 1) }
    }

    func settling(under tracks: [AnimationTrack]) -> () -> Void {
        let value = target.presented(target[keyPath: property.model], under: tracks)[keyPath: property.path]
        return { [weak target, property] in if let target { property.assign(value, to: target) } }
    }
}

struct TransitionChange: BlockChange {
    unowned let layer: CALayer
    let effect: Effect

    var name: String { kCATransition }

    /// A transition has no model value.
    func settling(under tracks: [AnimationTrack]) -> () -> Void { {} }
}
