import FingertipPosix

/// One change from a controller to another. Subclass it, and override `perform()`, for a change of your own.
@MainActor @preconcurrency
open class UIStoryboardSegue: NSObject {
    /// What the storyboard calls it.
    open private(set) var identifier: String?
    /// The controller that it leaves.
    open private(set) var source: UIViewController
    /// The controller that it goes to.
    open private(set) var destination: UIViewController

    var change: (() -> Void)?

    /// Makes a segue.
    public init(identifier: String?, source: UIViewController, destination: UIViewController) {
        self.identifier = identifier
        self.source = source
        self.destination = destination
    }

    /// Makes a segue that a closure performs.
    public convenience init(
        identifier: String?, source: UIViewController, destination: UIViewController,
        performHandler: @escaping () -> Void
    ) {
        self.init(identifier: identifier, source: source, destination: destination)
        change = performHandler
    }

    /// Makes the change: by default, the one that the kind of segue in the storyboard stands for.
    open func perform() {
        guard let change else {
            return Program.warnOnce("a \(type(of: self)) changes nothing: a custom segue has to override perform()")
        }
        change()
    }
}
