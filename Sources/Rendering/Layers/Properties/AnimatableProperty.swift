import FingertipGeometry

/// A property of a layer subclass that can animate. It does the work of `@NSManaged`, which Linux lacks:
///
///     @AnimatableProperty("progress") var progress: CGFloat = 0
///
/// Return true from `needsDisplay(forKey:)` for its key, and `draw(in:)` sees each value on the way.
@propertyWrapper
@MainActor @preconcurrency
public struct AnimatableProperty<Value> {
    private let key: String
    private let initialValue: Value

    /// Makes a property with a value to start with, and the key that animations know it by.
    public init(wrappedValue: Value, _ key: String) {
        self.key = key
        initialValue = wrappedValue
    }

    /// Exists because the language asks for it.
    @available(*, unavailable, message: "only a property of a CALayer subclass can be an AnimatableProperty")
    public var wrappedValue: Value {
        get { initialValue }
        set {}
    }

    /// Reads and writes the value in the layer.
    public static subscript<Layer: CALayer>(
        _enclosingInstance layer: Layer, wrapped _: ReferenceWritableKeyPath<Layer, Value>,
        storage storage: ReferenceWritableKeyPath<Layer, Self>
    ) -> Value {
        get {
            let wrapper = layer[keyPath: storage]
            return layer.typedValue(forKey: wrapper.key) ?? wrapper.initialValue
        }
        set { layer.setTypedValue(newValue, forKey: layer[keyPath: storage].key) }
    }

    fileprivate static func converted(_ boxed: Any) -> Value? {
        let number = CGFloat(boxed: boxed)
        return boxed as? Value ?? number.map(Float.init) as? Value ?? number as? Value
            ?? number.flatMap { Int(exactly: $0.rounded()) } as? Value
    }

    fileprivate static func unwrapping(_ value: Value) -> Any? {
        let mirror = Mirror(reflecting: value)
        return mirror.displayStyle == .optional ? mirror.children.first?.value : value
    }
}

/// Lets a layer find the values that its subclass's properties start with.
@MainActor
protocol DeclaredProperty {
    var declaration: (key: String, value: Any?) { get }
}

extension AnimatableProperty: DeclaredProperty {
    var declaration: (key: String, value: Any?) { (key, Self.unwrapping(initialValue)) }
}

extension CALayer {
    package func typedValue<Value>(forKey key: String) -> Value? {
        ownValue(forKey: key).flatMap(AnimatableProperty<Value>.converted)
    }

    package func setTypedValue<Value>(_ value: Value, forKey key: String) {
        setValue(AnimatableProperty.unwrapping(value), forKey: key)
    }

    /// Gives the layer the first values of its subclass's animatable properties.
    func adoptDeclaredProperties() {
        guard type(of: self) != CALayer.self else { return }
        for mirror in sequence(first: Mirror(reflecting: self), next: \.superclassMirror)
        where mirror.subjectType != CALayer.self {
            for case let property as any DeclaredProperty in mirror.children.map(\.value) {
                ownValues.boxed[property.declaration.key] = property.declaration.value
                declaresProperties = true
            }
        }
    }
}
