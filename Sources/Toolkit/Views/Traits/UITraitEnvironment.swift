/// A view, a controller or a screen: something that has traits.
@MainActor @preconcurrency
public protocol UITraitEnvironment: AnyObject {
    /// Its traits.
    var traitCollection: UITraitCollection { get }

    /// Its traits have changed.
    func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?)
}

/// The way in which a view's content is laid out.
public enum UIUserInterfaceLayoutDirection: Int, Sendable { case leftToRight, rightToLeft }

/// Whether a view's content is mirrored for a language that reads from the right.
public enum UISemanticContentAttribute: Int, Sendable {
    case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft
}

/// Traits that a view or a controller has, with all in it, whatever its surroundings have.
public struct UITraitOverrides: Sendable {
    var traits = Traits()

    /// Light or dark.
    public var userInterfaceStyle: UIUserInterfaceStyle {
        get { traits.style }
        set { traits.style = newValue }
    }

    /// Whether content lies on the screen itself, or above it.
    public var userInterfaceLevel: UIUserInterfaceLevel {
        get { traits.level }
        set { traits.level = newValue }
    }

    /// How much room there is across.
    public var horizontalSizeClass: UIUserInterfaceSizeClass {
        get { traits.horizontalSizeClass }
        set { traits.horizontalSizeClass = newValue }
    }

    /// How much room there is down.
    public var verticalSizeClass: UIUserInterfaceSizeClass {
        get { traits.verticalSizeClass }
        set { traits.verticalSizeClass = newValue }
    }

    /// The size of text.
    public var preferredContentSizeCategory: UIContentSizeCategory {
        get { traits.contentSize }
        set { traits.contentSize = newValue }
    }

    /// The way in which content reads.
    public var layoutDirection: UITraitEnvironmentLayoutDirection {
        get { traits.direction }
        set { traits.direction = newValue }
    }
}

/// What a view or a controller keeps about traits, once it overrides or observes any.
@MainActor
final class TraitSettings {
    var overrides = UITraitOverrides()
    var semantics = UISemanticContentAttribute.unspecified
    var registrations: [TraitRegistration] = []
    var leastContentSize, greatestContentSize: UIContentSizeCategory?
    /// What a controller has set for this child of its own.
    var parentsOverrides: UITraitCollection?

    func applied(to traits: Traits) -> Traits {
        traits.overridden(by: parentsOverrides?.traits ?? Traits()).overridden(by: overrides.traits)
    }
}

extension UIResponder {
    var ownTraitSettings: TraitSettings {
        let settings = traitSettings ?? TraitSettings()
        traitSettings = settings
        return settings
    }

    func tellObservers(ofChangeFrom old: UITraitCollection, to new: UITraitCollection) {
        for registration in traitSettings?.registrations ?? [] where registration.isConcerned(old, new) {
            registration.handler(self, old)
        }
    }
}
