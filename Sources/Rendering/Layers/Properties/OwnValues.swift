import FingertipGeometry
import FingertipGraphics

/// The values that an app keeps in a layer by keys of its own.
struct OwnValues {
    /// A key whose value can animate as a `Value`.
    struct Key<Value: Animatable>: Hashable {
        let name: String
    }

    var boxed: [String: Any] = [:]

    subscript<Value>(key: Key<Value>) -> Value? {
        get { boxed[key.name].flatMap(Value.init(boxed:)) }
        set { boxed[key.name] = newValue?.boxed }
    }
}

extension CALayer {
    /// Finds the property, or the part of one, that a key path names. One of the app's own has the type of its value,
    /// or while it has none that of `sample`.
    func property(atKeyPath keyPath: String, holdingValuesLike sample: Any? = nil) -> (any KeyedProperty)? {
        let name = String(keyPath.prefix { $0 != "." })
        let rest = String(keyPath.dropFirst(name.count + 1))
        let whole =
            animatableProperties.first { $0.name == name }
            ?? ownProperty(named: name, sample: rest.isEmpty ? sample : nil)
        return rest.isEmpty ? whole : whole?.component(named: rest)
    }

    /// While a layer draws, its own values are those of the moment that it draws.
    func ownValue(forKey key: String) -> Any? {
        (contentsSource.isDrawing ? presented(ownValues) : ownValues).boxed[key] ?? Self.defaultValue(forKey: key)
    }

    func setOwnValue(_ value: Any?, forKey key: String) {
        let isSet = ownProperty(named: key, sample: value)?.assign(boxed: value, to: self) == true
        // What can animate is held as the type that it animates as, but must read back as the type that it was given.
        ownValues.boxed[key] = value
        if !isSet, Self.needsDisplay(forKey: key) { setNeedsDisplay() }
    }

    private func ownProperty(named name: String, sample: Any?) -> (any KeyedProperty)? {
        let present = ownValues.boxed[name] ?? Self.defaultValue(forKey: name)
        // A misspelt key must not pass for one of the app's own.
        guard present != nil || Self.needsDisplay(forKey: name), let example = present ?? sample else { return nil }
        ownValues.boxed[name] = present
        func property<Value: Animatable>(_: Value.Type) -> (any KeyedProperty)? {
            guard Value(boxed: example) != nil else { return nil }
            let key = OwnValues.Key<Value>(name: name)
            return LayerProperty<CALayer, OwnValues, Value?>(
                name, in: \.ownValues, at: \.[key], blending: .replacing, redraws: Self.needsDisplay(forKey: name))
        }
        let types: [any Animatable.Type] = [
            CGFloat.self, CGPoint.self, CGSize.self, CGRect.self, CGColor.self, CATransform3D.self, Outline.self,
            [CGFloat].self, [CGColor].self,
        ]
        for type in types { if let found = property(type) { return found } }
        return nil
    }
}
