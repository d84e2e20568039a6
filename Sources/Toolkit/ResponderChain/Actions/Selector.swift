import FingertipPosix

/// A method to call on a target. Linux has no `#selector`: use the plugin `UIKitSource`, or write
/// `Selector(Self.pan(_:))`. Swift 6.0 refuses that in the Swift 6 language mode; `Selector { (target: Self) in target.pan }` always works.
@MainActor @preconcurrency
public struct Selector {
    /// A method of one object. It takes the sender and the event, and returns its result.
    package typealias Method = @MainActor (Any?, Any?) -> Any

    private final class Identity: Sendable {}

    /// The name that it has in Objective-C, if the plugin has made it.
    package nonisolated let name: String?
    /// For a protocol's optional method, its name in Swift. The labels may be left out.
    package nonisolated(unsafe) var optionalMethodName: String?
    private let identity = Identity()
    private let signature: Any.Type
    private let bind: @MainActor (AnyObject) -> Method?

    /// Wraps a method that takes nothing.
    public init<Target: AnyObject>(_ method: @escaping @MainActor (Target) -> @MainActor () -> Void) {
        self.init(signature: type(of: method)) { target, _, _ in method(target)() }
    }

    /// Wraps a method that takes the sender.
    public init<Target: AnyObject, Sender>(_ method: @escaping @MainActor (Target) -> @MainActor (Sender) -> Void) {
        self.init(signature: type(of: method)) { target, sender, _ in try method(target)(Self.argument(from: sender)) }
    }

    /// Wraps a method that takes the sender and the event.
    public init<Target: AnyObject, Sender, Event>(
        _ method: @escaping @MainActor (Target) -> @MainActor (Sender, Event) -> Void
    ) {
        self.init(signature: type(of: method)) { try method($0)(Self.argument(from: $1), Self.argument(from: $2)) }
    }

    private init<Target>(signature: Any.Type, call: @escaping @MainActor (Target, Any?, Any?) throws -> Void) {
        name = nil
        self.signature = signature
        bind = { @MainActor (object: AnyObject) -> Method? in
            guard let target = object as? Target else { return nil }
            return { @MainActor in (try? call(target, $0, $1)) as Any }
        }
    }

    package nonisolated init(name: String, bind: @escaping @MainActor (AnyObject) -> Method?) {
        self.name = name
        self.bind = bind
        signature = Never.self
    }

    package func named(_ name: String) -> Selector { Selector(name: name, bind: bind) }

    /// Nil if `target` is not of the method's class.
    package func method(of target: AnyObject) -> Method? { bind(target) }

    /// Calls the method, and returns false if `target` is not of its class.
    package func send(to target: AnyObject, from sender: Any?, event: AnyObject?) -> Bool {
        bind(target)?(sender, event) != nil
    }

    func sendOrWarn(to target: AnyObject, from sender: Any?, event: AnyObject?) {
        guard !send(to: target, from: sender, event: event) else { return }
        Program.warn("the action \(self) was not sent: it is not a method of its target, a \(type(of: target))")
    }

    package func isMethod(of target: AnyObject) -> Bool {
        bind(target) != nil && optionalMethodName.flatMap { OptionalMethod.exists($0, in: target) } != false
    }

    /// Swift cannot compare methods, so this is the best guess for two that have no names.
    func mayBe(_ other: Selector) -> Bool { name == nil && signature == other.signature }

}

extension Selector: Hashable, CustomStringConvertible {
    /// The method's name, if the plugin has given it one.
    public nonisolated var description: String { name ?? "\(signature)" }

    /// Returns whether two have one name or, if they have none, are copies of one selector.
    public nonisolated static func == (a: Selector, b: Selector) -> Bool {
        a.name == b.name && (a.name != nil || a.identity === b.identity)
    }

    /// Feeds the name to `hasher`.
    public nonisolated func hash(into hasher: inout Hasher) { hasher.combine(name) }
}
