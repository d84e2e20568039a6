/// Has a say in how a split view arranges its columns. Every method is optional.
@MainActor @preconcurrency
public protocol UISplitViewControllerDelegate: AnyObject {
    /// Other columns are about to be shown.
    func splitViewController(_ svc: UISplitViewController, willChangeTo displayMode: UISplitViewController.DisplayMode)
    /// A column is about to come.
    func splitViewController(_ svc: UISplitViewController, willShow column: UISplitViewController.Column)
    /// A column is about to go.
    func splitViewController(_ svc: UISplitViewController, willHide column: UISplitViewController.Column)
    /// Returns true if you have shown a detail yourself.
    func splitViewController(
        _ splitViewController: UISplitViewController, showDetail vc: UIViewController, sender: Any?
    ) -> Bool
    /// Returns true to leave the detail out as a split view with no style becomes narrow.
    func splitViewController(
        _ splitViewController: UISplitViewController, collapseSecondary secondaryViewController: UIViewController,
        onto primaryViewController: UIViewController
    ) -> Bool
    /// Returns the detail as it becomes wide again, or nil for the one that it had.
    func splitViewController(
        _ splitViewController: UISplitViewController, separateSecondaryFrom primaryViewController: UIViewController
    ) -> UIViewController?
    /// Returns the column to show as a split view with a style becomes narrow.
    func splitViewController(
        _ svc: UISplitViewController,
        topColumnForCollapsingToProposedTopColumn proposedTopColumn: UISplitViewController.Column
    ) -> UISplitViewController.Column
    /// Returns the columns to show as it becomes wide again.
    func splitViewController(
        _ svc: UISplitViewController,
        displayModeForExpandingToProposedDisplayMode proposedDisplayMode: UISplitViewController.DisplayMode
    ) -> UISplitViewController.DisplayMode
    /// It has become narrow.
    func splitViewControllerDidCollapse(_ svc: UISplitViewController)
    /// It has become wide.
    func splitViewControllerDidExpand(_ svc: UISplitViewController)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UISplitViewControllerDelegate {
    public func splitViewController(
        _ svc: UISplitViewController, willChangeTo displayMode: UISplitViewController.DisplayMode
    ) { OptionalMethod.tell(self, svc, displayMode) }

    public func splitViewController(_ svc: UISplitViewController, willShow column: UISplitViewController.Column) {
        OptionalMethod.tell(self, svc, column)
    }

    public func splitViewController(_ svc: UISplitViewController, willHide column: UISplitViewController.Column) {
        OptionalMethod.tell(self, svc, column)
    }

    public func splitViewController(
        _ splitViewController: UISplitViewController, showDetail vc: UIViewController, sender: Any?
    ) -> Bool { OptionalMethod.ask(self, splitViewController, vc, sender, otherwise: false) }

    public func splitViewController(
        _ splitViewController: UISplitViewController, collapseSecondary secondaryViewController: UIViewController,
        onto primaryViewController: UIViewController
    ) -> Bool {
        OptionalMethod.ask(self, splitViewController, secondaryViewController, primaryViewController, otherwise: false)
    }

    public func splitViewController(
        _ splitViewController: UISplitViewController, separateSecondaryFrom primaryViewController: UIViewController
    ) -> UIViewController? { OptionalMethod.ask(self, splitViewController, primaryViewController, otherwise: nil) }

    public func splitViewController(
        _ svc: UISplitViewController,
        topColumnForCollapsingToProposedTopColumn proposedTopColumn: UISplitViewController.Column
    ) -> UISplitViewController.Column { OptionalMethod.ask(self, svc, proposedTopColumn, otherwise: proposedTopColumn) }

    public func splitViewController(
        _ svc: UISplitViewController,
        displayModeForExpandingToProposedDisplayMode proposedDisplayMode: UISplitViewController.DisplayMode
    ) -> UISplitViewController.DisplayMode {
        OptionalMethod.ask(self, svc, proposedDisplayMode, otherwise: proposedDisplayMode)
    }

    public func splitViewControllerDidCollapse(_ svc: UISplitViewController) { OptionalMethod.tell(self, svc) }

    public func splitViewControllerDidExpand(_ svc: UISplitViewController) { OptionalMethod.tell(self, svc) }
}
