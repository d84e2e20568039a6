import FingertipEnvironment
import FingertipGeometry

/// The surroundings of a view: light or dark, roomy or not, and so on.
open class UITraitCollection: NSObject, NSCopying, @unchecked Sendable {
    package let traits: Traits

    package init(_ traits: Traits) { self.traits = traits }

    /// Makes a collection that specifies nothing.
    public override convenience init() { self.init(Traits()) }

    /// Merges collections; a later one wins.
    public convenience init(traitsFrom traitCollections: [UITraitCollection]) {
        self.init(traitCollections.reduce(Traits()) { $0.overridden(by: $1.traits) })
    }

    /// Makes a collection of one trait.
    public convenience init(userInterfaceStyle: UIUserInterfaceStyle) { self.init(\.style, userInterfaceStyle) }
    /// Makes a collection of one trait.
    public convenience init(userInterfaceIdiom idiom: UIUserInterfaceIdiom) { self.init(\.idiom, idiom) }
    /// Makes a collection of one trait.
    public convenience init(displayScale scale: CGFloat) { self.init(\.displayScale, scale) }

    /// Makes a collection of one trait.
    public convenience init(layoutDirection: UITraitEnvironmentLayoutDirection) {
        self.init(\.direction, layoutDirection)
    }

    /// Makes a collection of one trait.
    public convenience init(horizontalSizeClass: UIUserInterfaceSizeClass) {
        self.init(\.horizontalSizeClass, horizontalSizeClass)
    }

    /// Makes a collection of one trait.
    public convenience init(verticalSizeClass: UIUserInterfaceSizeClass) {
        self.init(\.verticalSizeClass, verticalSizeClass)
    }

    /// Makes a collection of one trait.
    public convenience init(preferredContentSizeCategory: UIContentSizeCategory) {
        self.init(\.contentSize, preferredContentSizeCategory)
    }

    private convenience init<Value>(_ trait: WritableKeyPath<Traits, Value>, _ value: Value) {
        var traits = Traits()
        traits[keyPath: trait] = value
        self.init(traits)
    }

    /// What dynamic colours go by: a view's traits while it lays out or draws, and else the screen's.
    open class var current: UITraitCollection {
        get { UITraitCollection(Environment.current.traits) }
        set { Environment.current.traits = Environment.current.traits.overridden(by: newValue.traits) }
    }

    /// Light or dark.
    open var userInterfaceStyle: UIUserInterfaceStyle { traits.style }
    /// Compact in a window under 660 points wide.
    open var horizontalSizeClass: UIUserInterfaceSizeClass { traits.horizontalSizeClass }
    /// Compact in a window under 480 points tall.
    open var verticalSizeClass: UIUserInterfaceSizeClass { traits.verticalSizeClass }
    /// The kind of device.
    open var userInterfaceIdiom: UIUserInterfaceIdiom { traits.idiom }
    /// The way in which the user's language reads.
    open var layoutDirection: UITraitEnvironmentLayoutDirection { traits.direction }
    /// Pixels per point, or 0 if unspecified.
    open var displayScale: CGFloat { traits.displayScale }

    /// Whether a finger's force is measured. As on an iPad, only a pen's is.
    open var forceTouchCapability: UIForceTouchCapability { .unavailable }

    /// How large the user wants text to be.
    open var preferredContentSizeCategory: UIContentSizeCategory { traits.contentSize }

    /// Always normal.
    open var accessibilityContrast: UIAccessibilityContrast { .normal }

    /// Makes this the current collection for as long as `actions` runs.
    open func performAsCurrent(_ actions: () -> Void) {
        Environment.current.with(Environment.current.traits.overridden(by: traits), actions)
    }

    /// Returns whether the system's colours differ between the two.
    open func hasDifferentColorAppearance(comparedTo traitCollection: UITraitCollection?) -> Bool {
        traits.style != traitCollection?.traits.style || traits.level != traitCollection?.traits.level
    }

    /// Returns whether this has every trait that the other specifies.
    open func containsTraits(in trait: UITraitCollection?) -> Bool {
        traits.overridden(by: trait?.traits ?? Traits()) == traits
    }

    /// Returns whether all of the traits are equal.
    open override func isEqual(_ object: Any?) -> Bool {
        guard let other = object as? UITraitCollection else { return false }
        return traits == other.traits
    }

    /// Returns the object itself, which never changes.
    open func copy(with zone: NSZone? = nil) -> Any { self }

    /// A hash that agrees with `isEqual(_:)`.
    open override var hash: Int { traits.hashValue }

    /// Makes a collection of one trait.
    public convenience init(userInterfaceLevel: UIUserInterfaceLevel) { self.init(\.level, userInterfaceLevel) }

    /// Elevated in a sheet or a popover.
    open var userInterfaceLevel: UIUserInterfaceLevel { traits.level }

}

/// Whether a screen measures how hard a finger presses.
public enum UIForceTouchCapability: Int, Sendable { case unknown, unavailable, available }

/// Whether the user wants more contrast.
public enum UIAccessibilityContrast: Int, Sendable {
    case unspecified = -1
    case normal, high
}
