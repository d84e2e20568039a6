/// How a table holds what is in it.
public enum NSPointerFunctions {
    /// Weakly or strongly, and by equality or by identity.
    public struct Options: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: UInt
        /// Makes a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }
        /// The default; weakly; by identity.
        public static let strongMemory: Self = [], weakMemory = Self(rawValue: 5),
            objectPointerPersonality = Self(rawValue: 2 << 8)
    }
}

private struct Reference<Object: AnyObject> {
    private(set) weak var object: Object?
    private let hold: Object?

    init(_ object: Object, _ options: NSPointerFunctions.Options) {
        self.object = object
        hold = options.contains(.weakMemory) ? nil : object
    }
}

/// A dictionary whose keys and values may be held weakly.
open class NSMapTable<KeyType: AnyObject, ObjectType: AnyObject>: NSObject {
    private typealias Entry = (key: Reference<KeyType>, value: Reference<ObjectType>)

    private let keyOptions: NSPointerFunctions.Options
    private let valueOptions: NSPointerFunctions.Options
    private var buckets: [Int: [Entry]] = [:]
    private var changesUntilSweep = 0

    /// Makes an empty table.
    public required init(
        keyOptions: NSPointerFunctions.Options = [], valueOptions: NSPointerFunctions.Options = [], capacity: Int = 0
    ) {
        self.keyOptions = keyOptions
        self.valueOptions = valueOptions
    }

    /// Makes a table that holds both sides.
    open class func strongToStrongObjects() -> Self { Self() }
    /// Makes a table that holds its keys.
    open class func strongToWeakObjects() -> Self { Self(valueOptions: .weakMemory) }
    /// Makes a table that holds its values.
    open class func weakToStrongObjects() -> Self { Self(keyOptions: .weakMemory) }
    /// Makes a table that holds neither side.
    open class func weakToWeakObjects() -> Self { Self(keyOptions: .weakMemory, valueOptions: .weakMemory) }

    /// How many pairs are still there.
    open var count: Int { pairs.count }

    /// Returns the value for a key.
    open func object(forKey aKey: KeyType?) -> ObjectType? {
        aKey.flatMap { key in buckets[hash(of: key)]?.first { matches($0.key.object, key) }?.value.object }
    }

    /// Sets the value for a key.
    open func setObject(_ anObject: ObjectType?, forKey aKey: KeyType?) {
        guard let aKey else { return }
        buckets[hash(of: aKey)]?.removeAll { matches($0.key.object, aKey) }
        if let anObject {
            buckets[hash(of: aKey), default: []].append(
                (Reference(aKey, keyOptions), Reference(anObject, valueOptions)))
        }
        changesUntilSweep -= 1
        guard changesUntilSweep < 0 else { return }
        buckets = buckets.mapValues { $0.filter { $0.key.object != nil && $0.value.object != nil } }.filter {
            !$0.value.isEmpty
        }
        changesUntilSweep = buckets.count
    }

    /// Removes a key and its value.
    open func removeObject(forKey aKey: KeyType?) { setObject(nil, forKey: aKey) }
    /// Empties the table.
    open func removeAllObjects() { buckets = [:] }
    /// Goes through the keys.
    open func keyEnumerator() -> NSEnumerator { NSArray(array: pairs.map(\.key)).objectEnumerator() }
    /// Goes through the values.
    open func objectEnumerator() -> NSEnumerator? { NSArray(array: pairs.map(\.value)).objectEnumerator() }

    fileprivate var pairs: [(key: KeyType, value: ObjectType)] {
        buckets.values.joined().compactMap { entry in
            entry.key.object.flatMap { key in entry.value.object.map { (key, $0) } }
        }
    }

    private func comparable(_ key: KeyType) -> AnyHashable {
        let value = keyOptions.contains(.objectPointerPersonality) ? nil : key as? AnyHashable
        return value ?? AnyHashable(ObjectIdentifier(key))
    }

    private func hash(of key: KeyType) -> Int { comparable(key).hashValue }

    private func matches(_ held: KeyType?, _ key: KeyType) -> Bool { held.map(comparable) == comparable(key) }
}

/// A set whose members may be held weakly.
open class NSHashTable<ObjectType: AnyObject>: NSObject {
    private let table: NSMapTable<ObjectType, ObjectType>

    /// Makes an empty set.
    public required init(options: NSPointerFunctions.Options = [], capacity: Int = 0) {
        table = NSMapTable(keyOptions: options, valueOptions: options)
    }

    /// Makes a set that does not hold its members.
    open class func weakObjects() -> Self { Self(options: .weakMemory) }

    /// The members that are still there.
    open var allObjects: [ObjectType] { table.pairs.map(\.key) }
    /// How many they are.
    open var count: Int { table.count }
    /// One of them.
    open var anyObject: ObjectType? { allObjects.first }

    /// Adds a member, unless an equal one is there.
    open func add(_ object: ObjectType?) { if !contains(object) { table.setObject(object, forKey: object) } }
    /// Removes a member.
    open func remove(_ object: ObjectType?) { table.removeObject(forKey: object) }
    /// Empties the set.
    open func removeAllObjects() { table.removeAllObjects() }
    /// Returns the member that equals an object.
    open func member(_ object: ObjectType?) -> ObjectType? { table.object(forKey: object) }
    /// Returns whether there is one.
    open func contains(_ anObject: ObjectType?) -> Bool { member(anObject) != nil }
    /// Goes through the members.
    open func objectEnumerator() -> NSEnumerator { table.keyEnumerator() }
}
