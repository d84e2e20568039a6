/// Somebody to tell: a method of a target that is held weakly, or a closure.
@MainActor
struct TargetAction {
    private enum Receiver {
        case method(Selector)
        /// The first responder up the chain from the sender that has the method.
        case responderChain(Selector)
        case closure((AnyObject) -> Void)
    }

    private(set) weak var target: AnyObject?
    /// Set where the target is held strongly. A class that is a target comes in a box, which nobody else holds.
    private var heldTarget: AnyObject?
    private let receiver: Receiver

    init(target: Any?, action: Selector) {
        heldTarget = target is AnyClass ? target as AnyObject? : nil
        self.target = heldTarget ?? target as AnyObject?
        receiver = target == nil ? .responderChain(action) : .method(action)
    }

    /// Holds the target, as timers and display links do.
    init(retaining target: Any, action: Selector) {
        self.init(target: target, action: action)
        heldTarget = self.target
    }

    init(_ closure: @escaping (AnyObject) -> Void) {
        receiver = .closure(closure)
        heldTarget = nil
    }

    /// Whether the target is gone.
    var isOrphaned: Bool {
        if case .method = receiver { target == nil } else { false }
    }

    /// Whether both have one target and copies of one selector.
    func isSame(as other: TargetAction) -> Bool {
        guard let selector, let otherSelector = other.selector else { return false }
        return target === other.target && isOrphaned == other.isOrphaned && selector == otherSelector
    }

    func send(from sender: AnyObject, event: UIEvent? = nil) {
        switch receiver {
        case .closure(let closure):
            closure(sender)
        case .method(let action):
            if let target { action.sendOrWarn(to: target, from: sender, event: event) }
        case .responderChain(let action):
            var responder = sender as? UIResponder
            while let current = responder, !action.send(to: current, from: sender, event: event) {
                responder = current.next
            }
        }
    }

    /// Returns a test for the entries that `removeTarget` means; nil stands for any.
    ///
    /// A selector with no name matches its own copies, or if it has none among `entries`, the methods with the same
    /// signature.
    static func matcher(target: Any?, action: Selector?, among entries: [TargetAction]) -> (TargetAction) ->
        Bool
    {
        let hasCopies = action != nil && entries.contains { $0.selector == action }
        return { entry in
            guard let selector = entry.selector, target == nil || entry.target === target as AnyObject? else {
                return false
            }
            return action.map { hasCopies ? selector == $0 : selector.mayBe($0) } ?? true
        }
    }

    var selector: Selector? {
        switch receiver {
        case .method(let action), .responderChain(let action): action
        case .closure: nil
        }
    }
}
