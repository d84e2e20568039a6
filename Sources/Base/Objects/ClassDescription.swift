import Synchronization

/// What Objective-C's runtime would know of a class: its properties and its methods, by name.
///
/// The plugin `UIKitSource` describes an app's classes, and `scripts/generate-keys` those of the library. It is not
/// for your own use.
public struct ClassDescription {
    /// Calls a method of an object. It throws if the method is another with the same name, for other types.
    package typealias Method = (AnyObject, [Any?]) throws -> Any

    /// Adds members to a description.
    public typealias Describer = @MainActor (inout ClassDescription) -> Void

    /// The arguments of a call.
    public struct Arguments {
        private struct Mismatch: Error {}

        fileprivate let values: [Any?]

        /// Returns an argument, or throws if it has another type.
        public func value<Value>(at index: Int, as _: Value.Type) throws -> Value {
            guard values.indices.contains(index), let value = values[index] as? Value else { throw Mismatch() }
            return value
        }
    }

    private static let extensions = Mutex<[Held<(type: AnyClass, describe: Describer)>]>([])
    private static let known = Mutex<[ObjectIdentifier: Held<ClassDescription>]>([:])

    /// Of all methods that the app's own classes declare, as in `tableView(_:didSelectRowAt:)`.
    package private(set) var methodNames: Set<String> = []
    /// Those that have to be called by name. A subclass's come first.
    package private(set) var methods: [String: [Method]] = [:]
    private var properties: [String: AnyKeyPath] = [:]
    /// An `init()` that overrides nothing, and so cannot be reached through a superclass.
    package private(set) var initializer: (() -> AnyObject)?
    /// The selectors of `@IBAction` methods, by their names.
    package var actions: [String: Any] = [:]
    private var decoders: [ObjectIdentifier: (NSCoder) -> AnyObject?] = [:]
    private var listsProperties: Bool

    /// Empty for a class that nobody has described.
    package static func of(_ type: AnyClass) -> ClassDescription { of(type, withProperties: false) }

    /// Apart from the rest, since key paths take long to make, and few classes are asked for them.
    package static func properties(of type: AnyClass) -> [String: AnyKeyPath] {
        of(type, withProperties: true).properties
    }

    private static func of(_ type: AnyClass, withProperties: Bool) -> ClassDescription {
        if let description = known.withLock({ $0[ObjectIdentifier(type)] })?.value,
            description.listsProperties || !withProperties
        {
            return description
        }
        var description = ClassDescription(listsProperties: withProperties)
        let described = Held<AnyClass>(type)
        description.fill {
            if withProperties { (described.value as? any KeyedObject.Type)?.listKeys(in: &$0) }
            (described.value as? any DescribedObject.Type)?.describeClass(in: &$0)
        }
        for entry in extensions.withLock({ $0 })
        where sequence(first: type, next: _getSuperclass).contains(where: { $0 == entry.value.type }) {
            description.fill(by: entry.value.describe)
        }
        known.withLock { [held = Held(description)] in $0[ObjectIdentifier(type)] = held }
        return description
    }

    /// Adds to the description of a class, and of its subclasses, what an extension from elsewhere declares.
    public static func extend(_ type: AnyClass, with describe: @escaping Describer) {
        extensions.withLock { [entry = Held((type: type, describe: describe))] in $0.append(entry) }
        known.withLock { $0 = [:] }
    }

    /// Says how to call an `init(coder:)` that the superclass does not require.
    public mutating func add(decoder: @escaping (NSCoder) -> AnyObject?, for type: AnyClass) {
        decoders[ObjectIdentifier(type)] = decoder
    }

    package func decoder(for type: AnyClass) -> ((NSCoder) -> AnyObject?)? { decoders[ObjectIdentifier(type)] }

    /// Notes that the class declares methods.
    public mutating func add(methodNames names: [String]) { methodNames.formUnion(names) }

    /// Lets a method be called by its name.
    public mutating func add<Object>(method name: String, _ call: @escaping (Object, Arguments) throws -> Any) {
        methods[name, default: []].insert({ try call($0 as! Object, Arguments(values: $1)) }, at: 0)
    }

    /// Lets properties be read, set and observed by their names.
    public mutating func add(properties paths: @autoclosure () -> KeyValuePairs<String, AnyKeyPath>) {
        guard listsProperties else { return }
        for (name, path) in paths() { properties[KeyName.plain(name)] = path }
    }

    /// Says how to make an instance with no arguments.
    public mutating func add(initializer make: @escaping () -> AnyObject) { initializer = make }

    /// A description names members that belong to the main actor but uses none, so any thread may make it.
    private mutating func fill(by describe: @escaping @MainActor (inout ClassDescription) -> Void) {
        unsafeBitCast(describe, to: ((inout ClassDescription) -> Void).self)(&self)
    }
}

/// A class of an app's that the plugin `UIKitSource` has described. It is not for your own use.
public protocol DescribedObject: AnyObject {
    /// Adds the members of the class, after those of its superclass.
    @MainActor static func describeClass(in description: inout ClassDescription)
}

/// One of the library's own classes whose properties have names.
package protocol KeyedObject: AnyObject {
    @MainActor static func listKeys(in description: inout ClassDescription)
}

enum KeyName {
    /// Objective-C knows `isHidden` as `hidden`, and finds it by either name.
    static func plain(_ name: String) -> String {
        guard name.hasPrefix("is"), let initial = name.dropFirst(2).first, initial.isUppercase else { return name }
        return initial.lowercased() + name.dropFirst(3)
    }
}

/// Carries across threads what Objective-C would carry with no check.
package struct Held<Value>: @unchecked Sendable {
    package let value: Value

    package init(_ value: Value) { self.value = value }
}
