/// A number of any of the usual types. It stands where Core Animation takes an `NSNumber`.
public protocol NumberValue {
    /// The number as a `Double`.
    var doubleValue: Double { get }
}

extension NumberValue {
    /// The number as a `Float`.
    public var floatValue: Float { Float(doubleValue) }
}

extension Double: NumberValue {
    /// The number itself.
    public var doubleValue: Double { self }
}

extension Float: NumberValue {
    /// The number as a `Double`.
    public var doubleValue: Double { Double(self) }
}

extension Int: NumberValue {
    /// The number as a `Double`.
    public var doubleValue: Double { Double(self) }
}

extension NSNumber: NumberValue {}

extension FactoryMade where Self: NSValue {
    /// Holds a transform of space.
    public init(caTransform3D value: CATransform3D) { self.init(existing: Self.holding(value)) }
}

extension NSValue {
    /// The transform of space that it holds, or else the identity.
    public var caTransform3DValue: CATransform3D { unboxed(self) ?? CATransform3DIdentity }
}

/// Returns what an app gave as `Any`, if it is or holds a `Value`.
func unboxed<Value>(_ boxed: Any) -> Value? { boxed as? Value ?? (boxed as? GeometryValue)?.heldValue as? Value }
