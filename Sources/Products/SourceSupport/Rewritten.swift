import FingertipCollections

/// What the code that the plugin `UIKitSource` writes relies on. It is not for your own.
public enum Rewritten {
    /// Thrown in place of an optional member that a class leaves out.
    public struct Unimplemented: Error {
        /// Makes the error.
        public init() {}
    }

    /// Calls an optional method that only a subclass of the adopting class has, or throws if there is none.
    public static func askSubclass<Answer>(of object: AnyObject, _ name: String, _ arguments: [Any?]) throws -> Answer {
        guard let answer = OptionalMethod.call(name, of: object, with: arguments), let answer = answer as? Answer else {
            throw Unimplemented()
        }
        return answer
    }

    /// Returns a value as an optional, whether or not it is one already.
    @discardableResult
    public static func optional<Value>(_ value: Value?) -> Value? { value }

    /// Returns a key path, after noting the name that observers know it by.
    public static func named<Path: AnyKeyPath>(_ name: String, _ keyPath: Path) -> Path {
        Watch.setName(name, of: keyPath)
        return keyPath
    }
}

extension CALayer {
    /// Reads an `@NSManaged` property, which is zero until it is set.
    public func managedValue<Value>(forKey key: String) -> Value {
        let zeros: [Any] = [
            0.0, 0 as Float, 0, false, CGPoint.zero, CGSize.zero, CGRect.zero, CATransform3D(), Any?.none as Any,
        ]
        guard
            let value: Value = typedValue(forKey: key)
                ?? zeros.firstResult(of: { $0 as? Value })
        else {
            preconditionFailure("\(type(of: self)).\(key) was read before it was set")
        }
        return value
    }

    /// Sets an `@NSManaged` property.
    public func setManagedValue<Value>(_ value: Value, forKey key: String) { setTypedValue(value, forKey: key) }
}
