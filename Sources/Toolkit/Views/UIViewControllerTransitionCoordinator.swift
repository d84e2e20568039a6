/// Names one of the two controllers of a transition.
public struct UITransitionContextViewControllerKey: Hashable, RawRepresentable, Sendable {
    /// The name.
    public let rawValue: String
    /// Makes a key.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// The one that goes, and the one that comes.
    public static let from = Self(rawValue: "UITransitionContextFromViewController"),
        to = Self(rawValue: "UITransitionContextToViewController")
}

/// Names one of the two views of a transition.
public struct UITransitionContextViewKey: Hashable, RawRepresentable, Sendable {
    /// The name.
    public let rawValue: String
    /// Makes a key.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// The one that goes, and the one that comes.
    public static let from = Self(rawValue: "UITransitionContextFromView"),
        to = Self(rawValue: "UITransitionContextToView")
}

/// How a transition is going.
@MainActor @preconcurrency
public protocol UIViewControllerTransitionCoordinatorContext: AnyObject {
    /// Whether it takes time.
    var isAnimated: Bool { get }
    /// Whether a finger moves it now.
    var isInteractive: Bool { get }
    /// Whether a finger began it.
    var initiallyInteractive: Bool { get }
    /// Whether it goes back to where it started.
    var isCancelled: Bool { get }
    /// How long it takes when nobody interferes.
    var transitionDuration: TimeInterval { get }
    /// How far a finger has moved it, from 0 to 1.
    var percentComplete: CGFloat { get }
    /// The view in which it takes place.
    var containerView: UIView { get }

    /// Returns one of its controllers.
    func viewController(forKey key: UITransitionContextViewControllerKey) -> UIViewController?
    /// Returns one of its views, unless that stays where it is.
    func view(forKey key: UITransitionContextViewKey) -> UIView?
}

/// Lets other changes go along with a transition.
@MainActor @preconcurrency
public protocol UIViewControllerTransitionCoordinator: UIViewControllerTransitionCoordinatorContext {
    /// Animates changes along with the transition, and returns whether it was not too late for that.
    @discardableResult
    func animate(
        alongsideTransition animation: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?,
        completion: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?
    ) -> Bool

    /// Has a closure called whenever a finger takes hold of the transition or lets go.
    func notifyWhenInteractionChanges(_ handler: @escaping (any UIViewControllerTransitionCoordinatorContext) -> Void)
}

extension UIViewControllerTransitionCoordinator {
    /// Animates changes along with the transition, and returns whether it was not too late for that.
    @discardableResult
    public func animate(alongsideTransition animation: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?)
        -> Bool
    {
        animate(alongsideTransition: animation, completion: nil)
    }
}

/// A change of the window's size, which takes no time here and which no finger can hold.
final class InstantTransition: UIViewControllerTransitionCoordinator {
    typealias Step = (any UIViewControllerTransitionCoordinatorContext) -> Void

    let containerView: UIView
    let isAnimated = false
    let isInteractive = false
    let initiallyInteractive = false
    let isCancelled = false
    let transitionDuration: TimeInterval = 0
    let percentComplete: CGFloat = 0

    private var changes: [Step?] = []
    private var completions: [Step?] = []

    init(in view: UIView) { containerView = view }

    func viewController(forKey key: UITransitionContextViewControllerKey) -> UIViewController? { nil }
    func view(forKey key: UITransitionContextViewKey) -> UIView? { nil }
    func notifyWhenInteractionChanges(_ handler: @escaping Step) {}

    func animate(alongsideTransition animation: Step?, completion: Step?) -> Bool {
        changes.append(animation)
        completions.append(completion)
        return true
    }

    func run() {
        guard !changes.isEmpty else { return }
        containerView.layoutIfNeeded()
        for step in changes + completions { step?(self) }
    }
}
