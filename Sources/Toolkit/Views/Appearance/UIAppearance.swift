/// A view or a controller that can narrow an appearance to what is in it.
@MainActor @preconcurrency
public protocol UIAppearanceContainer: AnyObject {
}

/// A view or an item of a bar, whose look can be set for all of its class at once.
@MainActor @preconcurrency
public protocol UIAppearance: NSObject {
}

extension UIView: UIAppearance, UIAppearanceContainer {}

extension UIBarItem: UIAppearance {}

extension UIViewController: UIAppearanceContainer {}

extension UIPresentationController: UIAppearanceContainer {}

extension UIAppearance {
    /// Returns an object on which to set the look. Each of the class takes that as it enters a window, where it has its default.
    public static func appearance() -> Self { appearance(whenContainedInInstancesOf: []) }

    /// The same for those that lie in some containers, named from the inside out.
    public static func appearance(whenContainedInInstancesOf containerTypes: [any UIAppearanceContainer.Type]) -> Self {
        appearance(for: UITraitCollection(), whenContainedInInstancesOf: containerTypes)
    }

    /// The same for those that have some traits as they enter.
    public static func appearance(
        for trait: UITraitCollection, whenContainedInInstancesOf containerTypes: [any UIAppearanceContainer.Type] = []
    ) -> Self {
        Appearances.current.proxy(for: self, traits: trait, containers: containerTypes) as! Self
    }
}
