// What the plugin writes for `#selector`.
extension Selector {
    /// Wraps a method under its name in Objective-C. If the name has no colon, it gets one for each argument.
    public nonisolated init<Target, each Argument, Result>(
        named name: String, _ method: @escaping @MainActor (Target) -> (repeat each Argument) throws -> Result
    ) {
        var colons = ""
        for _ in repeat (each Argument).self { colons += ":" }
        self.init(name: name.hasSuffix(":") ? name : name + colons) { object in
            guard let target = object as? Target else { return nil }
            return { sender, event in
                var arguments = ([sender] + ((event as? FurtherArguments)?.values ?? [event]))[...]
                return (try? method(target)(repeat Self.argument(from: arguments.popFirst() ?? nil) as each Argument))
                    ?? ()
                    as Any
            }
        }
    }

    /// Wraps a method of the class that a value has. The value is not looked at.
    public nonisolated init<Target, each Argument, Result>(
        named name: String, of _: @autoclosure () -> Target?,
        _ method: @escaping @MainActor (Target) -> (repeat each Argument) throws -> Result
    ) {
        self.init(named: name, method)
    }

    /// Wraps the getter of a property.
    public nonisolated init<Target, Value>(named name: String, getter path: KeyPath<Target, Value>) {
        nonisolated(unsafe) let path = path
        self.init(named: name) { (target: Target) in { target[keyPath: path] } }
    }

    /// Wraps the setter of a property.
    public nonisolated init<Target, Value>(named name: String, setter path: ReferenceWritableKeyPath<Target, Value>) {
        nonisolated(unsafe) let path = path
        self.init(name: name) { object in
            guard let target = object as? Target else { return nil }
            return { sent, _ in
                if let value = try? Self.argument(from: sent) as Value { target[keyPath: path] = value }
                return ()
            }
        }
    }

    /// Returns the selector as that of an optional method, to which only a class that has the method responds.
    public nonisolated func optional(_ swiftName: String) -> Selector {
        var selector = self
        selector.optionalMethodName = swiftName
        return selector
    }

    /// Makes a selector to which nothing responds.
    public nonisolated init(named name: String) { self.init(name: name) { _ in nil } }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Returns a selector's name.
public func NSStringFromSelector(_ selector: Selector) -> String { selector.description }
