import FingertipPosix

/// What an observer is told.
public struct NSKeyValueObservingOptions: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt
    /// Makes a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// The value after a change; the one before; also the value at the start; also that a change is coming.
    public static let new = Self(rawValue: 1), old = Self(rawValue: 2), initial = Self(rawValue: 4),
        prior = Self(rawValue: 8)
}

/// The keys of a change.
public struct NSKeyValueChangeKey: Hashable, RawRepresentable, Sendable {
    /// The name of the key.
    public let rawValue: String
    /// Makes a key.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// Of the kind of change, the value after it, the value before it, and whether it has yet to be made.
    public static let kindKey = Self(rawValue: "kind"), newKey = Self(rawValue: "new"), oldKey = Self(rawValue: "old"),
        notificationIsPriorKey = Self(rawValue: "notificationIsPrior")
}

/// The kind of a change. A Swift collection is always set as a whole.
public enum NSKeyValueChange: UInt, Sendable {
    case setting = 1
    case insertion, removal, replacement
}

/// A change of a property.
public struct NSKeyValueObservedChange<Value> {
    /// The value after it and before it, each if it was asked for.
    public let newValue, oldValue: Value?
    /// Whether it has yet to be made.
    public let isPrior: Bool
    /// Its kind.
    public let kind = NSKeyValueChange.setting
}

/// Watches a property for as long as it is held.
public final class NSKeyValueObservation: NSObject, Sendable {
    private let watch: Watch

    fileprivate init(_ watch: Watch) { self.watch = watch }

    deinit { watch.end() }

    /// Stops watching.
    public func invalidate() { watch.end() }
}

/// An observer by name. The plugin adds this to a class that overrides the method.
public protocol KeyValueObserving: AnyObject {
    /// A property has changed.
    @MainActor @preconcurrency
    func observeValue(
        forKeyPath keyPath: String?, of object: Any?, change: [NSKeyValueChangeKey: Any]?,
        context: UnsafeMutableRawPointer?)
}

extension NSObjectProtocol where Self: NSObject {
    /// Calls a closure whenever a property is set: one of the toolkit's, or with the plugin one that is `@objc dynamic`.
    public func observe<Value>(
        _ keyPath: KeyPath<Self, Value>, options: NSKeyValueObservingOptions = [],
        changeHandler: @escaping (Self, NSKeyValueObservedChange<Value>) -> Void
    ) -> NSKeyValueObservation {
        let watch = Watch(
            self, route: Watch.name(of: keyPath).map(KeyRoute.init), options: options,
            read: { ($0 as! Self)[keyPath: keyPath] },
            report: { object, change in
                let typed = NSKeyValueObservedChange(
                    newValue: change.new.map { $0 as! Value }, oldValue: change.old.map { $0 as! Value },
                    isPrior: change.isPrior)
                changeHandler(object as! Self, typed)
            })
        watch.start()
        return NSKeyValueObservation(watch)
    }

    /// Has an observer, which is held weakly, told whenever the property with a name is set.
    public func addObserver(
        _ observer: NSObject, forKeyPath keyPath: String, options: NSKeyValueObservingOptions = [],
        context: UnsafeMutableRawPointer?
    ) {
        guard observer is any KeyValueObserving else {
            return Program.warnOnce(
                "a \(type(of: observer)) cannot observe \"\(keyPath)\": it does not adopt KeyValueObserving")
        }
        let route = KeyRoute(keyPath)
        let read = { (object: NSObject) in route.value(from: object) as Any }
        let watch = Watch(self, route: route, options: options, read: read) {
            [weak observer] object, change in
            var values: [NSKeyValueChangeKey: Any] = [.kindKey: NSNumber(value: NSKeyValueChange.setting.rawValue)]
            values[.newKey] = change.new.map { flattened($0) ?? NSNull() }
            values[.oldKey] = change.old.map { flattened($0) ?? NSNull() }
            values[.notificationIsPriorKey] = change.isPrior ? NSNumber(value: true) : nil
            (observer as? any KeyValueObserving)?.hear(of: values, at: keyPath, in: object, context: context)
        }
        watch.registration = Watch.Registration(observer: observer, keyPath: keyPath, context: context)
        watch.start()
    }

    /// Undoes the latest such call.
    public func removeObserver(
        _ observer: NSObject, forKeyPath keyPath: String, context: UnsafeMutableRawPointer? = nil
    ) {
        Watch.all(of: self).last { watch in
            guard let registration = watch.registration, watch.object === self else { return false }
            return registration.observer === observer && registration.keyPath == keyPath
                && (context == nil || registration.context == context)
        }?.end()
    }

    /// Tells observers that a property is about to change.
    public func willChangeValue(forKey key: String) { Watch.propertyWillChange(key, of: self) }
    /// Tells observers that a property has changed.
    public func didChangeValue(forKey key: String) { Watch.propertyDidChange(key, of: self) }
    /// Tells observers that a property is about to change.
    public func willChangeValue<Value>(for keyPath: KeyPath<Self, Value>) {
        willChangeValue(forKey: Watch.name(of: keyPath) ?? "")
    }
    /// Tells observers that a property has changed.
    public func didChangeValue<Value>(for keyPath: KeyPath<Self, Value>) {
        didChangeValue(forKey: Watch.name(of: keyPath) ?? "")
    }

    /// Exists so that an observer can pass on what is not its own.
    public func observeValue(
        forKeyPath keyPath: String?, of object: Any?, change: [NSKeyValueChangeKey: Any]?,
        context: UnsafeMutableRawPointer?
    ) {}

    /// Returns whether setting an `@objc dynamic` property tells its observers. By default it does.
    public static func automaticallyNotifiesObservers(forKey key: String) -> Bool { true }

    /// Returns nothing. A property that can only be read is reported whenever another has changed its value.
    public static func keyPathsForValuesAffectingValue(forKey key: String) -> Set<String> { [] }
}

extension NSObject {
    /// Tells observers that the calling property has been set.
    @inline(__always) package func announceChange(of key: @autoclosure () -> String = #function) {
        if Watch.areAnyActive { Watch.propertyDidChange(key(), of: self) }
    }
}

extension KeyValueObserving {
    /// As on iOS, an observer is called on the thread that made the change.
    fileprivate func hear(
        of change: [NSKeyValueChangeKey: Any], at keyPath: String, in object: Any, context: UnsafeMutableRawPointer?
    ) {
        typealias Isolated = @MainActor (String?, Any?, [NSKeyValueChangeKey: Any]?, UnsafeMutableRawPointer?) -> Void
        typealias Free = (String?, Any?, [NSKeyValueChangeKey: Any]?, UnsafeMutableRawPointer?) -> Void
        nonisolated(unsafe) let observer = self
        let method: Isolated = { observer.observeValue(forKeyPath: $0, of: $1, change: $2, context: $3) }
        unsafeBitCast(method, to: Free.self)(keyPath, object, change, context)
    }
}
