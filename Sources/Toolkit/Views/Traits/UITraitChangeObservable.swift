/// Names one trait, for `registerForTraitChanges`.
public protocol UITraitDefinition {
    /// Returns the trait's value in a collection.
    static func value(in collection: UITraitCollection) -> AnyHashable
}

/// One trait.
public typealias UITrait = any UITraitDefinition.Type

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
/// Light or dark.
public struct UITraitUserInterfaceStyle: UITraitDefinition {
    public static func value(in collection: UITraitCollection) -> AnyHashable { collection.userInterfaceStyle }
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
/// How much room there is across.
public struct UITraitHorizontalSizeClass: UITraitDefinition {
    public static func value(in collection: UITraitCollection) -> AnyHashable { collection.horizontalSizeClass }
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
/// How much room there is down.
public struct UITraitVerticalSizeClass: UITraitDefinition {
    public static func value(in collection: UITraitCollection) -> AnyHashable { collection.verticalSizeClass }
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
/// The way in which content reads.
public struct UITraitLayoutDirection: UITraitDefinition {
    public static func value(in collection: UITraitCollection) -> AnyHashable { collection.layoutDirection }
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
/// Pixels per point.
public struct UITraitDisplayScale: UITraitDefinition {
    public static func value(in collection: UITraitCollection) -> AnyHashable { collection.displayScale }
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
/// The user's size of text.
public struct UITraitPreferredContentSizeCategory: UITraitDefinition {
    public static func value(in collection: UITraitCollection) -> AnyHashable {
        collection.preferredContentSizeCategory
    }
}

/// What to pass to `unregisterForTraitChanges`.
@MainActor @preconcurrency
public protocol UITraitChangeRegistration: AnyObject {}

final class TraitRegistration: UITraitChangeRegistration {
    let handler: (UIResponder, UITraitCollection) -> Void
    private let traits: [UITrait]

    init(_ traits: [UITrait], handler: @escaping (UIResponder, UITraitCollection) -> Void) {
        self.traits = traits
        self.handler = handler
    }

    func isConcerned(_ old: UITraitCollection, _ new: UITraitCollection) -> Bool {
        traits.contains { $0.value(in: old) != $0.value(in: new) }
    }
}

/// A view or a controller, which can tell others when some of its traits change.
@MainActor @preconcurrency
public protocol UITraitChangeObservable: UIResponder, UITraitEnvironment {}

extension UITraitChangeObservable {
    /// Has a closure called, with this object and its former traits, whenever one of the traits changes.
    @discardableResult
    public func registerForTraitChanges<Observed: UITraitEnvironment>(
        _ traits: [UITrait], handler: @escaping (Observed, UITraitCollection) -> Void
    ) -> any UITraitChangeRegistration {
        register(TraitRegistration(traits) { observed, old in (observed as? Observed).map { handler($0, old) } })
    }

    /// Has a method of a target, which is held weakly, called whenever one of the traits changes.
    @discardableResult
    public func registerForTraitChanges(_ traits: [UITrait], target: Any, action: Selector)
        -> any UITraitChangeRegistration
    {
        let target = { [weak target = target as AnyObject] in target }
        return register(
            TraitRegistration(traits) { observed, old in
                _ = target().map { action.send(to: $0, from: observed, event: old) }
            })
    }

    /// Has a method of this object called whenever one of the traits changes.
    @discardableResult
    public func registerForTraitChanges(_ traits: [UITrait], action: Selector) -> any UITraitChangeRegistration {
        registerForTraitChanges(traits, target: self, action: action)
    }

    /// Ends the calls.
    public func unregisterForTraitChanges(_ registration: any UITraitChangeRegistration) {
        traitSettings?.registrations.removeAll { $0 === registration }
    }

    private func register(_ registration: TraitRegistration) -> TraitRegistration {
        ownTraitSettings.registrations.append(registration)
        return registration
    }
}
