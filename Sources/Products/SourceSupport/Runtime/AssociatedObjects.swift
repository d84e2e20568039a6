// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

import Synchronization

/// How an associated value is held.
public enum objc_AssociationPolicy: UInt, Sendable {
    case OBJC_ASSOCIATION_ASSIGN = 0
    case OBJC_ASSOCIATION_RETAIN_NONATOMIC = 1
    case OBJC_ASSOCIATION_COPY_NONATOMIC = 3
    case OBJC_ASSOCIATION_RETAIN = 0o1401
    case OBJC_ASSOCIATION_COPY = 0o1403
}

/// Nothing tells of an object's end, so its values stay until a sweep finds it gone.
private struct Associations: @unchecked Sendable {
    struct Entry {
        weak var owner: AnyObject?
        var values: [UnsafeRawPointer: () -> Any?] = [:]
    }

    static let all = Mutex(Associations())

    var entries: [ObjectIdentifier: Entry] = [:]
    private var changesUntilSweep = 0

    /// Returns what was let go of, to be freed outside the lock: a `deinit` may come back here.
    mutating func change(_ owner: AnyObject, _ body: (inout Entry) -> Void) -> [Entry] {
        let old = entries[ObjectIdentifier(owner)]
        var entry = old?.owner === owner ? old ?? Entry() : Entry(owner: owner)
        body(&entry)
        entries[ObjectIdentifier(owner)] = entry
        changesUntilSweep -= 1
        guard changesUntilSweep < 0 else { return Array([old].compactMap(\.self)) }
        let orphans = entries.filter { $0.value.owner == nil }
        for key in orphans.keys { entries[key] = nil }
        changesUntilSweep = entries.count / 4
        return orphans.values + [old].compactMap(\.self)
    }

    static func change(_ object: Any, _ body: (inout Entry) -> Void) {
        withExtendedLifetime(all.withLock { Held($0.change(object as AnyObject, body)) }) {}
    }
}

/// Returns the value that is kept with an object under a key.
public func objc_getAssociatedObject(_ object: Any, _ key: UnsafeRawPointer) -> Any? {
    let owner = object as AnyObject
    let entry = Associations.all.withLock { Held($0.entries[ObjectIdentifier(owner)]) }.value
    return entry?.owner === owner ? entry?.values[key]?() : nil
}

/// Keeps a value with an object. It is freed some time after the object, and not at once.
public func objc_setAssociatedObject(
    _ object: Any, _ key: UnsafeRawPointer, _ value: Any?, _ policy: objc_AssociationPolicy
) {
    let isObject = value.map { type(of: $0) is AnyClass } == true
    let isCopied = isObject && (policy == .OBJC_ASSOCIATION_COPY || policy == .OBJC_ASSOCIATION_COPY_NONATOMIC)
    let kept = isCopied ? (value as? any NSCopying)?.copy() ?? value : value
    let read: () -> Any? =
        isObject && policy == .OBJC_ASSOCIATION_ASSIGN ? { [weak held = value as AnyObject?] in held } : { kept }
    Associations.change(object) { $0.values[key] = value == nil ? nil : read }
}

/// Lets go of all values that are kept with an object.
public func objc_removeAssociatedObjects(_ object: Any) { Associations.change(object) { $0.values = [:] } }

/// Runs a closure. There is no pool to drain.
public func autoreleasepool<Result, Failure>(invoking body: () throws(Failure) -> Result) throws(Failure) -> Result {
    try body()
}
