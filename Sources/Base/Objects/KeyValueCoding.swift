import FingertipPosix

// These come from a protocol, since a class can neither override nor hide a member of an extension of its superclass.
extension NSObjectProtocol {
    /// Returns a property by its name: one of the toolkit's, or with the plugin one that is `@objc`.
    public func value(forKey key: String) -> Any? {
        if let property = Property(named: key, of: self) { return property.value }
        guard let answer = OptionalMethod.call("value(forUndefinedKey:)", of: self, with: [key]) else {
            return value(forUndefinedKey: key)
        }
        return flattened(answer)
    }

    /// Sets a property by its name. A number is converted to the type of the property.
    public func setValue(_ value: Any?, forKey key: String) {
        if let property = Property(named: key, of: self) { return property.set(value) }
        guard OptionalMethod.call("setValue(_:forUndefinedKey:)", of: self, with: [value, key]) == nil else { return }
        setValue(value, forUndefinedKey: key)
    }

    /// Returns a property of a property, as for "layer.cornerRadius".
    public func value(forKeyPath keyPath: String) -> Any? { KeyRoute(keyPath).value(from: self) }

    /// Sets a property of a property.
    public func setValue(_ value: Any?, forKeyPath keyPath: String) { KeyRoute(keyPath).set(value, from: self) }

    /// Returns several properties. `NSNull` stands for nil.
    public func dictionaryWithValues(forKeys keys: [String]) -> [String: Any] {
        Dictionary(keys.map { ($0, KeyRoute($0).value(from: self) ?? NSNull()) }) { first, _ in first }
    }

    /// Sets several properties. `NSNull` stands for nil.
    public func setValuesForKeys(_ keyedValues: [String: Any]) {
        for (key, value) in keyedValues { KeyRoute(key).set(value is NSNull ? nil : value, from: self) }
    }

    /// Warns and returns nil. iOS stops the app, but apps use the names of its private properties, which we lack.
    public func value(forUndefinedKey key: String) -> Any? {
        Program.warnOnce("a \(type(of: self)) has no property \"\(key)\" to read or observe")
        return nil
    }

    /// Warns.
    public func setValue(_ value: Any?, forUndefinedKey key: String) {
        Program.warnOnce("a \(type(of: self)) has no property \"\(key)\" to set")
    }
}

/// An object that takes any key, and has its own way with the rest of a key path.
package protocol KeyPathContainer: AnyObject {
    func containedValue(atKeyPath keyPath: String) -> Any?
    func setContainedValue(_ value: Any?, atKeyPath keyPath: String)
}

/// The way from an object along names with dots between them.
struct KeyRoute {
    let keys: [String]

    init(_ keyPath: String) { keys = keyPath.components(separatedBy: ".") }
    private init(keys: [String]) { self.keys = keys }

    var rest: KeyRoute? { keys.count > 1 ? KeyRoute(keys: Array(keys.dropFirst())) : nil }

    func value(from start: Any) -> Any? {
        if let container = start as? any KeyPathContainer { return container.containedValue(atKeyPath: text) }
        let first = firstValue(from: start)
        guard let rest else { return first }
        return first.flatMap(rest.value)
    }

    func set(_ value: Any?, from start: Any) {
        if let container = start as? any KeyPathContainer { return container.setContainedValue(value, atKeyPath: text) }
        if let rest { return firstValue(from: start).map { rest.set(value, from: $0) } ?? () }
        guard let object = start as? NSObject,
            OptionalMethod.call("setValue(_:forKey:)", of: object, with: [value, keys[0]]) == nil
        else { return }
        object.setValue(value, forKey: keys[0])
    }

    private var text: String { keys.joined(separator: ".") }

    private func firstValue(from start: Any) -> Any? {
        if let dictionary = start as? [String: Any] { return dictionary[keys[0]] }
        guard let object = start as? NSObject else { return nil }
        return flattened(
            OptionalMethod.call("value(forKey:)", of: object, with: [keys[0]]) ?? object.value(forKey: keys[0]))
    }
}
