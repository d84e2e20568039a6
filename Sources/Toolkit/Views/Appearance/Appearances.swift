/// The looks that an app has set for whole classes.
///
/// There is no runtime to record calls with. So a proxy is a real object that is never shown, and what has been set on it
/// is whatever differs from when it was made. An object takes such a value only while it has the default itself.
@MainActor
final class Appearances: EnvironmentPart {
    @MainActor
    private final class Proxy {
        /// These follow the screen or the frame, and say nothing of the look.
        private static let derivedKeys: Set = [
            "frame", "bounds", "center", "contentScaleFactor", "accessibilityFrame", "accessibilityActivationPoint",
        ]

        let object: NSObject
        let traits: UITraitCollection
        let containers: [AnyClass]
        let defaults: [String: Any?]
        var changes: [String: Any?] = [:]

        init(_ object: NSObject, traits: UITraitCollection, containers: [AnyClass]) {
            self.object = object
            self.traits = traits
            self.containers = containers
            var defaults: [String: Any?] = [:]
            for key in ClassDescription.properties(of: type(of: object)).keys where !Self.derivedKeys.contains(key) {
                if let property = Property(named: key, of: object), property.isSettable {
                    defaults[key] = .some(property.rawValue)
                }
            }
            self.defaults = defaults
        }

        /// The narrower of two proxies wins.
        var narrowness: (Int, Int, Int) {
            (
                containers.count, traits == UITraitCollection() ? 0 : 1,
                Array(Appearances.lineage(of: type(of: object))).count
            )
        }

        func findChanges() {
            changes = [:]
            for (key, usual) in defaults {
                let value = Property(named: key, of: object)?.rawValue
                if !Appearances.areSame(value, usual) { changes[key] = .some(value) }
            }
        }
    }

    /// Spares an app that has none the search.
    private(set) static var areInUse = false
    static var current: Appearances { Environment.current.part(Appearances.self) }

    private let timeline: Timeline
    private var proxies: [Proxy] = []

    /// An app may keep a proxy, and change it in any later frame.
    private var timeOfLastLook: TimeInterval?

    init(in environment: Environment) { timeline = environment.timeline }

    func proxy(for type: NSObject.Type, traits: UITraitCollection, containers: [any UIAppearanceContainer.Type])
        -> NSObject
    {
        Self.areInUse = true
        timeOfLastLook = nil
        let known = proxies.first {
            Swift.type(of: $0.object) == type && $0.traits == traits
                && $0.containers.elementsEqual(containers) { $0 == $1 }
        }
        if let known { return known.object }
        let proxy = Proxy(
            (type as? UIView.Type)?.makeProxy() ?? type.instantiate(), traits: traits,
            containers: containers.map { $0 as AnyClass })
        proxies = (proxies + [proxy]).sorted { $0.narrowness > $1.narrowness }
        return proxy.object
    }

    func apply(to view: UIView) {
        // The keyboard and the window's decorations are not the app's.
        guard !proxies.isEmpty, view.window?.canBecomeKey == true else { return }
        apply(to: view, shownIn: view)
        if let item = (view as? any BarItemView)?.barItem { apply(to: item, shownIn: view) }
    }

    private func apply(to object: NSObject, shownIn view: UIView) {
        if exchange(&timeOfLastLook, with: timeline.now) != timeline.now {
            for proxy in proxies { proxy.findChanges() }
        }
        for proxy in proxies
        where Self.lineage(of: type(of: object)).contains(where: { $0 == type(of: proxy.object) }) && suits(proxy, view)
        {
            for (key, value) in proxy.changes {
                guard let property = Property(named: key, of: object), let usual = proxy.defaults[key] else { continue }
                let isDefault =
                    key == "tintColor" && object === view
                    ? view.ownTintColor == nil : Self.areSame(property.rawValue, usual)
                if isDefault { property.set(value) }
            }
            if let looks = (proxy.object as? any HasLooks)?.looks, !looks.isEmpty {
                (object as? any HasLooks)?.looks.fillGaps(from: looks)
            }
        }
    }

    private func suits(_ proxy: Proxy, _ view: UIView) -> Bool {
        var unmet = proxy.containers[...]
        for responder in sequence(first: view as UIResponder, next: \.next).dropFirst() {
            guard let wanted = unmet.first else { break }
            if Self.lineage(of: type(of: responder)).contains(where: { $0 == wanted }) { unmet.removeFirst() }
        }
        return unmet.isEmpty && view.traitCollection.containsTraits(in: proxy.traits)
    }

    private static func lineage(of type: AnyClass) -> some Sequence<AnyClass> {
        sequence(first: type, next: _getSuperclass)
    }

    private static func areSame(_ a: Any?, _ b: Any?) -> Bool {
        guard let a, let b else { return a == nil && b == nil }
        if let a = a as? UIBarAppearance, let b = b as? UIBarAppearance { return a === b || (a.isUsual && b.isUsual) }
        if let a = a as? AnyHashable, let b = b as? AnyHashable { return a == b }
        return String(describing: a) == String(describing: b)
    }
}
