import FingertipPosix

/// A property of one object, found by its name.
package struct Property {
    private let object: AnyObject
    private let name: String
    private let path: AnyKeyPath

    package init?(named name: String, of object: AnyObject) {
        guard let path = ClassDescription.properties(of: type(of: object))[KeyName.plain(name)] else { return nil }
        self.object = object
        self.name = name
        self.path = path
    }

    package var isSettable: Bool { path is any SettablePath }

    /// As Swift has it.
    package var rawValue: Any? { flattened((object as Any)[keyPath: path]) }

    /// As Objective-C would hand it over.
    package var value: Any? { rawValue.map(Self.boxed) }

    package func set(_ value: Any?) {
        guard (path as? any SettablePath)?.set(flattened(value), in: object) != true else { return }
        let reason = isSettable ? "it takes a \(type(of: path).valueType)" : "it can only be read"
        Program.warnOnce("\"\(name)\" of a \(type(of: object)) was not set: \(reason)")
    }

    /// Numbers and enumerations become an `NSNumber`, which an app can cast to any kind of number.
    static func boxed(_ value: Any) -> Any {
        let raw: Any = (value as? any RawRepresentable)?.rawValue ?? value
        let isNumber = raw is any BinaryInteger || raw is any BinaryFloatingPoint || raw is Bool
        return isNumber ? raw as? NSNumber ?? value : value
    }
}

/// Returns what an `Any` holds, however many optionals lie around it.
func flattened(_ value: Any?) -> Any? {
    guard let value else { return nil }
    guard let optional = value as? any AnyOptional else { return value }
    return flattened(optional.wrapped)
}

private protocol AnyOptional {
    var wrapped: Any? { get }
}

extension Optional: AnyOptional {
    fileprivate var wrapped: Any? { map { $0 } }
}

private protocol SettablePath {
    /// Returns false if the value does not suit the property.
    func set(_ value: Any?, in object: AnyObject) -> Bool
}

extension ReferenceWritableKeyPath: SettablePath {
    fileprivate func set(_ value: Any?, in object: AnyObject) -> Bool {
        guard let root = object as? Root, let value = converted(value, to: Value.self) else { return false }
        root[keyPath: self] = value
        return true
    }
}

private func converted<Value>(_ value: Any?, to _: Value.Type) -> Value? {
    if let exact = value as? Value { return exact }
    if let type = Value.self as? any RawRepresentable.Type { return type.make(fromRaw: value) as? Value }
    if let box = value as? GeometryValue { return box.heldValue as? Value }
    guard let number = value as? NSNumber else { return nil }
    let forms: [Any] = [number.doubleValue, number.floatValue, number.intValue, number.uintValue, number.boolValue]
    return forms.first { type(of: $0) == Value.self } as? Value
}

extension RawRepresentable {
    fileprivate static func make(fromRaw value: Any?) -> Self? {
        converted(value, to: RawValue.self).flatMap(Self.init)
    }
}
