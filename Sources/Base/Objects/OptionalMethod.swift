/// The optional methods of delegates and data sources.
///
/// Swift has none, so each has a default in its protocol's extension. Swift settles on that default for the class that
/// adopts the protocol, even if a subclass has the method. So a default first looks for the method by its name.
package enum OptionalMethod {
    /// Whether an object has a method of its own, as `responds(to:)` tells UIKit; nil if its class is not described.
    package static func exists(_ name: String, in object: AnyObject) -> Bool? {
        guard object is any DescribedObject else { return nil }
        let names = ClassDescription.of(type(of: object)).methodNames
        return name.hasSuffix(")") ? names.contains(name) : names.contains { $0.hasPrefix("\(name)(") }
    }

    /// Calls a subclass's method, if there is one.
    package static func tell(_ object: AnyObject, _ arguments: Any?..., name: String = #function) {
        _ = call(name, of: object, with: arguments)
    }

    /// Returns the answer of a subclass's method, or else the default.
    package static func ask<Answer>(
        _ object: AnyObject, _ arguments: Any?..., name: String = #function, otherwise answer: @autoclosure () -> Answer
    ) -> Answer {
        guard let result = call(name, of: object, with: arguments), let result = result as? Answer else {
            return answer()
        }
        return result
    }

    /// Returns nil if there is no such method.
    package static func call(_ name: String, of object: AnyObject, with arguments: [Any?]) -> Any? {
        guard object is any DescribedObject else { return nil }
        for method in ClassDescription.of(type(of: object)).methods[name] ?? [] {
            do { return .some(try method(object, arguments)) } catch { continue }
        }
        return nil
    }
}
