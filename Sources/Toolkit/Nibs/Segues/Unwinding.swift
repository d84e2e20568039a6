/// The way back to an earlier controller.
///
/// The search goes outwards from the source: to each container around it, and from the outermost to the controller
/// that presented it. At each step the children that have not been seen come first, the nearest of a stack first.
@MainActor
struct Unwinding {
    let source: UIViewController
    let action: Selector
    let sender: Any?

    init(from source: UIViewController, action: Selector, sender: Any?) {
        self.source = source
        self.action = action
        self.sender = sender
    }

    func findDestination() -> UIViewController? {
        var seen = source
        while let next = seen.parent ?? seen.presentingViewController {
            if let found = search(next, without: seen) { return found }
            seen = next
        }
        return nil
    }

    /// Brings the destination to the front of each container around it, and dismisses what covers them.
    static func perform(_ segue: UIStoryboardSegue, animated: Bool) {
        let around = Array(sequence(first: segue.destination, next: \.parent))
        let presenter = segue.destination.presentedViewController?.presentingViewController
        let bringToFront = {
            for (child, container) in zip(around, around.dropFirst()) { container.unwind(for: segue, towards: child) }
        }
        // What changes behind a presented controller is not seen to.
        if animated, presenter == nil { bringToFront() } else { UIView.performWithoutAnimation(bringToFront) }
        if let presenter, presenter.presentedViewController?.isBeingDismissed == false {
            presenter.dismiss(animated: animated)
        }
    }

    private func search(_ controller: UIViewController, without seen: UIViewController?) -> UIViewController? {
        let children = (controller as? UINavigationController)?.viewControllers.reversed() ?? controller.children
        for child in children where child !== seen {
            if let found = search(child, without: nil) { return found }
        }
        return controller.canPerformUnwindSegueAction(action, from: source, sender: sender) ? controller : nil
    }
}
