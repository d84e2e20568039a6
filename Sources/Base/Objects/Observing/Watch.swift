import FingertipPosix
import Synchronization

/// One observation of a property, or of a property of a property.
///
/// It is listed under each object along its route, and hears of a change in one of three ways:
/// - The property announces that it has been set. That is reported even if the value is the same, as on iOS.
/// - Another property of the object does so. One that can only be read may depend on that, so it is compared.
/// - A frame is drawn. The toolkit changes some of its properties past their setters, so those are compared then.
///
/// It holds none of the objects, and no value unless the observer has asked for the old one.
package final class Watch: @unchecked Sendable {
    struct Change {
        var new, old: Any?
        var isPrior = false
    }

    struct Registration {
        weak var observer: NSObject?
        let keyPath: String
        let context: UnsafeMutableRawPointer?
    }

    private struct Link {
        weak var object: NSObject?
        let id: ObjectIdentifier
        /// Nil for a key path whose name is not known.
        let key: String?
        let isDerived: Bool
    }

    private struct State {
        var links: [Link] = []
        var old = Held<Any?>(nil)
        var fingerprint: Int?
        var hasSentPrior = false
        var hasEnded = false
    }

    private static let byObject = Mutex<[ObjectIdentifier: [Watch]]>([:])
    private static let activeCount = Atomic(0)
    private static let keyPathNames = Mutex(Held<[AnyKeyPath: String]>([:]))

    private(set) weak var object: NSObject?
    /// Set before it starts, for an observer by name.
    var registration: Registration?

    private let route: KeyRoute?
    private let options: NSKeyValueObservingOptions
    private let read: (NSObject) -> Any
    private let report: (NSObject, Change) -> Void
    private let lock = NSLock()
    private var state = State()

    init(
        _ object: NSObject, route: KeyRoute?, options: NSKeyValueObservingOptions, read: @escaping (NSObject) -> Any,
        report: @escaping (NSObject, Change) -> Void
    ) {
        self.object = object
        self.route = route
        self.options = options
        self.read = read
        self.report = report
    }

    // MARK: All watches

    package static var areAnyActive: Bool { activeCount.load(ordering: .relaxed) > 0 }

    /// Swift cannot tell the name of a key path, so the plugin does.
    package static func setName(_ name: String, of keyPath: AnyKeyPath) {
        keyPathNames.withLock { [path = Held(keyPath)] in $0 = Held($0.value.merging([path.value: name]) { $1 }) }
    }

    static func name(of keyPath: AnyKeyPath) -> String? {
        if let name = keyPathNames.withLock({ $0 }).value[keyPath] { return name }
        let root: AnyClass? = type(of: keyPath).rootType as? AnyClass
        return root.flatMap { ClassDescription.properties(of: $0).first { $0.value == keyPath }?.key }
    }

    static func all(of object: NSObject) -> [Watch] {
        areAnyActive ? byObject.withLock { [id = ObjectIdentifier(object)] in $0[id] } ?? [] : []
    }

    static func propertyWillChange(_ name: String, of object: NSObject) {
        for watch in all(of: object) where watch.links(to: object).contains(where: { $0.key == KeyName.plain(name) }) {
            watch.willChange()
        }
    }

    package static func propertyDidChange(_ name: String, of object: NSObject) {
        for watch in all(of: object) {
            let links = watch.links(to: object)
            if links.contains(where: { $0.key == KeyName.plain(name) }) {
                watch.didChange(onlyIfDifferent: false)
            } else if links.contains(where: \.isDerived) {
                watch.didChange(onlyIfDifferent: true)
            }
        }
    }

    /// Reports what has changed in the toolkit or in a `Progress` with no announcement, and lets go of the watches of what is gone.
    @MainActor package static func compareToolkitProperties() {
        guard areAnyActive else { return }
        var seen: Set<ObjectIdentifier> = []
        for watch in byObject.withLock({ Array($0.values.joined()) })
        where seen.insert(ObjectIdentifier(watch)).inserted {
            if watch.isOrphaned {
                watch.end()
            } else if let last = watch.lock.withLock({ watch.state.links }).last?.object,
                last is any KeyedObject || last is Progress
            {
                watch.didChange(onlyIfDifferent: true)
            }
        }
    }

    // MARK: One watch

    func start() {
        guard let object else { return }
        Self.activeCount.add(1, ordering: .relaxed)
        follow(object)
        if let last = lock.withLock({ state.links }).last?.object,
            !(last is any KeyedObject || last is any DescribedObject || last is Progress)
        {
            Program.warnOnce("a \(type(of: last)) tells its observers only what it passes to didChangeValue(forKey:)")
        }
        let value = read(object)
        remember(value)
        if options.contains(.initial) { report(object, Change(new: options.contains(.new) ? .some(value) : nil)) }
    }

    func end() {
        guard !lock.withLock({ exchange(&state.hasEnded, with: true) }) else { return }
        relink([])
        Self.activeCount.subtract(1, ordering: .relaxed)
    }

    private var isOrphaned: Bool { object == nil || (registration != nil && registration?.observer == nil) }

    private func links(to object: NSObject) -> [Link] { lock.withLock { state.links }.filter { $0.object === object } }

    private func willChange() {
        guard let object else { return }
        remember(read(object))
        guard options.contains(.prior) else { return }
        lock.withLock { state.hasSentPrior = true }
        report(object, Change(old: lock.withLock { state.old }.value, isPrior: true))
    }

    private func didChange(onlyIfDifferent: Bool) {
        guard let object, !isOrphaned else { return end() }
        let value = read(object)
        let before = lock.withLock { state }
        guard !before.hasEnded, !onlyIfDifferent || Self.fingerprint(of: value) != before.fingerprint else { return }
        if route?.rest != nil { follow(object) }
        remember(value)
        if options.contains(.prior), !before.hasSentPrior {
            report(object, Change(old: before.old.value, isPrior: true))
        }
        report(object, Change(new: options.contains(.new) ? .some(value) : nil, old: before.old.value))
    }

    private func remember(_ value: Any) {
        let old = Held<Any?>(options.contains(.old) ? .some(value) : nil)
        let fingerprint = Self.fingerprint(of: value)
        // The value that goes is freed outside the lock, since its `deinit` may come back here.
        _ = lock.withLock {
            state.fingerprint = fingerprint
            state.hasSentPrior = false
            return exchange(&state.old, with: old)
        }
    }

    private static func fingerprint(of value: Any) -> Int? {
        flattened(value).map { ($0 as? AnyHashable)?.hashValue ?? String(describing: $0).hashValue }
    }

    /// Lists the watch under the objects that are now along its route.
    private func follow(_ start: NSObject) {
        guard let route else {
            return relink([Link(object: start, id: ObjectIdentifier(start), key: nil, isDerived: true)])
        }
        var links: [Link] = []
        var next: NSObject? = start
        for key in route.keys {
            guard let object = next else { break }
            let property = Property(named: key, of: object)
            links.append(
                Link(
                    object: object, id: ObjectIdentifier(object), key: KeyName.plain(key),
                    isDerived: property?.isSettable != true))
            next = property?.rawValue.flatMap { type(of: $0) is AnyClass ? $0 as? NSObject : nil }
        }
        relink(links)
    }

    private func relink(_ links: [Link]) {
        let old = Set(lock.withLock { exchange(&state.links, with: links) }.map(\.id))
        let new = Set(links.map(\.id))
        Self.byObject.withLock { byObject in
            for id in new.subtracting(old) { byObject[id, default: []].append(self) }
            for id in old.subtracting(new) {
                byObject[id]?.removeAll { $0 === self }
                if byObject[id]?.isEmpty == true { byObject[id] = nil }
            }
        }
    }
}
