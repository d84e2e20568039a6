import FingertipGeometry
import FingertipPosix

/// An animation of one property of a layer.
open class CAPropertyAnimation: CAAnimation {
    /// The property, or a part of it such as "position.x" or "transform.rotation.z".
    open var keyPath: String?
    /// Whether its values are added to the property's, rather than shown in its place.
    open var isAdditive = false
    /// Whether each repetition starts from where the last one ended.
    open var isCumulative = false

    /// Makes an animation of a property.
    public convenience init(keyPath path: String?) {
        self.init()
        keyPath = path
    }

    /// A value from which the type of a property that has none yet can be told.
    var sampleValue: Any? { nil }

    /// Returns the value at each moment, given what the property would otherwise show; nil if there is none.
    func course<Value: Animatable>(lastShown: Value, duration: TimeInterval) -> (
        (_ beneath: Value, _ progress: CGFloat) -> Value
    )? { nil }

    override func duplicate() -> CAAnimation { CAPropertyAnimation().takingPropertyValues(of: self) }

    override func effect(on layer: CALayer, duration: TimeInterval) -> Effect? {
        guard let keyPath else { return nil }
        guard let property = layer.property(atKeyPath: keyPath, holdingValuesLike: sampleValue) else {
            Program.warn(
                "an animation of \"\(keyPath)\" shows nothing: \(type(of: layer)) has no such property that can animate"
            )
            return nil
        }
        return property.effect(of: self, on: layer, duration: duration)
    }

    /// The course, with what `isAdditive` and `isCumulative` make of it.
    final func change<Value: Animatable>(lastShown: Value, duration: TimeInterval) -> ((Value, Moment) -> Value)? {
        guard let course = course(lastShown: lastShown, duration: duration) else { return nil }
        return { [isAdditive, isCumulative] beneath, moment in
            var value = course(beneath, moment.progress.x)
            if isCumulative, moment.iteration != 0 {
                value = value.adding(course(beneath, 0).difference(to: course(beneath, 1)), times: moment.iteration)
            }
            return isAdditive ? beneath.plus(value, times: 1) : value
        }
    }

    /// Reads one of the animation's values, and tells the user of one that does not suit the property.
    final func read<Value: Animatable>(_ boxed: Any?) -> Value? {
        guard let boxed else { return nil }
        if let value = Value(boxed: boxed) { return value }
        Program.warn(
            "an animation of \"\(keyPath ?? "")\" leaves out a \(type(of: boxed)): it is of the wrong type, or not finite"
        )
        return nil
    }

    final func takingPropertyValues(of other: CAPropertyAnimation) -> Self {
        keyPath = other.keyPath
        isAdditive = other.isAdditive
        isCumulative = other.isCumulative
        return takingValues(of: other)
    }
}
