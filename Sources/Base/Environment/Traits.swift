import FingertipGeometry

/// Light or dark.
public enum UIUserInterfaceStyle: Int, Sendable { case unspecified, light, dark }

/// How much room there is along an axis.
public enum UIUserInterfaceSizeClass: Int, Sendable { case unspecified, compact, regular }

/// The kind of device, which here is always a pad.
public enum UIUserInterfaceIdiom: Int, Sendable {
    case unspecified = -1
    case phone, pad, tv, carPlay
    case mac = 5
    case vision
}

/// The way in which a screen reads.
public enum UITraitEnvironmentLayoutDirection: Int, Sendable {
    case unspecified = -1
    case leftToRight, rightToLeft
}

/// The surroundings of a view, as a value. What is unspecified is left to whatever it is laid over.
package struct Traits: Hashable, Sendable {
    package var style = UIUserInterfaceStyle.unspecified
    package var horizontalSizeClass = UIUserInterfaceSizeClass.unspecified
    package var verticalSizeClass = UIUserInterfaceSizeClass.unspecified
    package var idiom = UIUserInterfaceIdiom.unspecified
    package var direction = UITraitEnvironmentLayoutDirection.unspecified
    package var level = UIUserInterfaceLevel.unspecified
    package var displayScale: CGFloat = 0
    package var contentSize = UIContentSizeCategory.unspecified
    /// The red, green, blue and alpha of a view's tint colour, unless that is the app's.
    package var tint: SIMD4<Double>?

    package init() {}

    /// Those of a screen. The limits are where an iPad's split view and a phone on its side turn compact.
    package init(
        size: CGSize, scale: CGFloat, style: UIUserInterfaceStyle, readsFromRight: Bool,
        idiom: UIUserInterfaceIdiom = .pad, contentSize: UIContentSizeCategory = .large
    ) {
        self.style = style == .dark ? .dark : .light
        horizontalSizeClass = size.width < 660 || idiom == .phone ? .compact : .regular
        verticalSizeClass = size.height < 480 ? .compact : .regular
        self.idiom = idiom
        self.contentSize = contentSize
        level = .base
        direction = readsFromRight ? .rightToLeft : .leftToRight
        displayScale = scale
    }

    package func overridden(by other: Traits) -> Traits {
        var result = self
        if other.style != .unspecified { result.style = other.style }
        if other.horizontalSizeClass != .unspecified { result.horizontalSizeClass = other.horizontalSizeClass }
        if other.verticalSizeClass != .unspecified { result.verticalSizeClass = other.verticalSizeClass }
        if other.level != .unspecified { result.level = other.level }
        if other.idiom != .unspecified { result.idiom = other.idiom }
        if other.direction != .unspecified { result.direction = other.direction }
        if other.contentSize != .unspecified { result.contentSize = other.contentSize }
        if other.displayScale.isNormal, other.displayScale > 0 { result.displayScale = other.displayScale }
        return result
    }
}

/// Whether content lies on the screen itself, or in a sheet or a popover, whose dark backgrounds are lighter.
public enum UIUserInterfaceLevel: Int, Sendable {
    case unspecified = -1
    case base, elevated
}
