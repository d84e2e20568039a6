/// Changes the pointer while it is over a view.
@MainActor @preconcurrency
open class UIPointerInteraction: NSObject, UIInteraction {
    /// Says where the pointer changes, and into what.
    open private(set) weak var delegate: (any UIPointerInteractionDelegate)?
    /// The view that it was added to.
    open private(set) weak var view: UIView?
    /// Whether the interaction has any effect.
    open var isEnabled = true { didSet { invalidate() } }

    /// Makes an interaction.
    public init(delegate: (any UIPointerInteractionDelegate)? = nil) { self.delegate = delegate }

    /// Has the delegate asked again for its region and style.
    open func invalidate() { view?.window?.dispatcher?.pointer.restyle() }

    open func willMove(to view: UIView?) {}

    open func didMove(to view: UIView?) {
        let window = (view ?? self.view)?.window
        self.view = view
        window?.dispatcher?.pointer.restyle()
    }
}

/// A part of a view in which the pointer has one style.
@MainActor @preconcurrency
open class UIPointerRegion: NSObject {
    /// The part, in the view's coordinates.
    open private(set) var rect: CGRect
    /// A value of your own that tells regions apart.
    open private(set) var identifier: AnyHashable?
    /// The directions in which the pointer can leave the region and keep its style, while a button is down.
    open var latchingAxes: UIAxis = []

    /// Makes a region.
    public init(rect: CGRect, identifier: AnyHashable? = nil) {
        self.rect = rect
        self.identifier = identifier
    }
}

/// Where the pointer is, when a delegate is asked for a region.
@MainActor @preconcurrency
open class UIPointerRegionRequest: NSObject {
    /// The place in the interaction's view.
    open private(set) var location: CGPoint
    /// The modifier keys that are held.
    open private(set) var modifiers: UIKeyModifierFlags

    init(location: CGPoint, modifiers: UIKeyModifierFlags) {
        self.location = location
        self.modifiers = modifiers
    }
}

/// Runs changes to views as the pointer enters or leaves a region.
@MainActor @preconcurrency
public protocol UIPointerInteractionAnimating: AnyObject {
    /// Adds changes to animate.
    func addAnimations(_ animations: @escaping () -> Void)

    /// Adds something to do when the animation is over.
    func addCompletion(_ completion: @escaping (Bool) -> Void)
}

/// Says where the pointer changes, and into what. Every method is optional.
@MainActor @preconcurrency
public protocol UIPointerInteractionDelegate: AnyObject {
    /// Returns the region that the pointer is in, or nil to leave it to the views around; by default the whole view.
    func pointerInteraction(
        _ interaction: UIPointerInteraction, regionFor request: UIPointerRegionRequest, defaultRegion: UIPointerRegion
    ) -> UIPointerRegion?

    /// Returns the style for a region that the pointer has entered, or nil for the arrow.
    func pointerInteraction(_ interaction: UIPointerInteraction, styleFor region: UIPointerRegion) -> UIPointerStyle?

    /// The pointer enters a region.
    func pointerInteraction(
        _ interaction: UIPointerInteraction, willEnter region: UIPointerRegion,
        animator: any UIPointerInteractionAnimating)

    /// The pointer leaves a region.
    func pointerInteraction(
        _ interaction: UIPointerInteraction, willExit region: UIPointerRegion,
        animator: any UIPointerInteractionAnimating)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIPointerInteractionDelegate {
    public func pointerInteraction(
        _ sender: UIPointerInteraction, regionFor: UIPointerRegionRequest, defaultRegion: UIPointerRegion
    ) -> UIPointerRegion? {
        OptionalMethod.ask(self, sender, regionFor, defaultRegion, otherwise: .some(defaultRegion))
    }
    public func pointerInteraction(_ sender: UIPointerInteraction, styleFor: UIPointerRegion) -> UIPointerStyle? {
        OptionalMethod.ask(self, sender, styleFor, otherwise: nil)
    }
    public func pointerInteraction(
        _ sender: UIPointerInteraction, willEnter: UIPointerRegion, animator: any UIPointerInteractionAnimating
    ) { OptionalMethod.tell(self, sender, willEnter, animator) }
    public func pointerInteraction(
        _ sender: UIPointerInteraction, willExit: UIPointerRegion, animator: any UIPointerInteractionAnimating
    ) { OptionalMethod.tell(self, sender, willExit, animator) }
}
