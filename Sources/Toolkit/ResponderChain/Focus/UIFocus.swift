/// The way in which the focus moves.
public struct UIFocusHeading: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt

    /// Makes a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// By an arrow key, and by Tab and Shift+Tab.
    public static let up = Self(rawValue: 1), down = Self(rawValue: 2), left = Self(rawValue: 4),
        right = Self(rawValue: 8), next = Self(rawValue: 16), previous = Self(rawValue: 32)
}

/// A view or a controller, which has a say in the focus within it.
@MainActor @preconcurrency
public protocol UIFocusEnvironment: UIResponder {
}

/// Something that can have the focus.
@MainActor @preconcurrency
public protocol UIFocusItem: UIFocusEnvironment {
}

extension UIView: UIFocusItem {}

extension UIViewController: UIFocusEnvironment {}

/// One move of the focus.
@MainActor @preconcurrency
open class UIFocusUpdateContext: NSObject {
    /// Where it was.
    open private(set) weak var previouslyFocusedView: UIView?

    /// Where it goes.
    open private(set) weak var nextFocusedView: UIView?

    /// The way in which it moves; empty if the app has moved it.
    open private(set) var focusHeading: UIFocusHeading

    init(from old: UIView?, to new: UIView?, heading: UIFocusHeading) {
        previouslyFocusedView = old
        nextFocusedView = new
        focusHeading = heading
    }

    /// Where it was.
    open var previouslyFocusedItem: (any UIFocusItem)? { previouslyFocusedView }

    /// Where it goes.
    open var nextFocusedItem: (any UIFocusItem)? { nextFocusedView }
}

/// Animates changes along with a move of the focus.
@MainActor @preconcurrency
open class UIFocusAnimationCoordinator: NSObject {
    /// Animates changes.
    open func addCoordinatedAnimations(_ animations: (() -> Void)?, completion: (() -> Void)? = nil) {
        UIView.animate(withDuration: 0.15, options: .allowUserInteraction) {
            animations?()
        } completion: { _ in
            completion?()
        }
    }
}

/// What shows the focus.
@MainActor @preconcurrency
open class UIFocusEffect: NSObject {
    /// Makes the usual ring.
    public override init() {}
}

/// A ring in the tint colour.
open class UIFocusHaloEffect: UIFocusEffect {
    private(set) var shape: (rect: CGRect, radius: CGFloat)?

    /// Makes a ring around a part of the view.
    public convenience init(roundedRect rect: CGRect, cornerRadius: CGFloat, curve cornerCurve: CALayerCornerCurve) {
        self.init()
        shape = (rect, cornerRadius)
    }

    /// Makes a ring with square corners.
    public convenience init(rect: CGRect) { self.init(roundedRect: rect, cornerRadius: 0, curve: .circular) }
}
