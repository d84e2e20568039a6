/// The controllers of a split view, and their way onto one navigation stack and back when the window is narrow.
@MainActor
final class SplitColumns {
    typealias Column = UISplitViewController.Column

    /// As the app gave them.
    private(set) var given: [Column: UIViewController] = [:]

    /// As they are shown: in a split view with a style, each in a navigation controller.
    private(set) var shown: [Column: UIViewController] = [:]

    /// The one column that is shown while the split view is narrow.
    private(set) var sole: Column?

    private unowned let split: UISplitViewController

    /// The screens of each column that has moved onto the primary stack, in order.
    private var merged: [(column: Column, screens: [UIViewController])] = []

    init(of split: UISplitViewController) { self.split = split }

    var primaryStack: UINavigationController? {
        shown[.primary] as? UINavigationController ?? (shown[.primary] as? UITabBarController)?.selectedViewController
            as? UINavigationController
    }

    func set(_ controller: UIViewController?, for column: Column) {
        guard controller !== given[column] else { return }
        if let index = merged.firstIndex(where: { $0.column == column }) {
            let leaving = merged.remove(at: index).screens
            primaryStack?.viewControllers.removeAll(where: leaving.contains)
        }
        let old = shown[column]
        old?.willMove(toParent: nil)
        old?.viewIfLoaded?.removeFromSuperview()
        old?.removeFromParent()
        given[column] = controller
        let needsBar =
            split.style != .unspecified && column != .compact
            && !(controller is UINavigationController || controller is UITabBarController)
        shown[column] = controller.map { needsBar ? UINavigationController(rootViewController: $0) : $0 }
        guard let new = shown[column] else { return }
        if column == .primary || column == .supplementary { new.traitOverrides.horizontalSizeClass = .compact }
        split.addChild(new)
        new.didMove(toParent: split)
    }

    func collapse() {
        guard split.style != .unspecified else {
            sole = .primary
            guard let primary = shown[.primary], let secondary = shown[.secondary],
                split.delegate?.splitViewController(split, collapseSecondary: secondary, onto: primary) != true
            else { return }
            return primaryStack == nil
                ? primary.collapseSecondaryViewController(secondary, for: split) : merge(.secondary, animated: false)
        }
        let proposed = [.compact, .secondary, .supplementary].first { shown[$0] != nil } ?? Column.primary
        let top =
            split.delegate?.splitViewController(split, topColumnForCollapsingToProposedTopColumn: proposed) ?? proposed
        sole = top == .compact && shown[.compact] != nil ? .compact : .primary
        if top == .supplementary || top == .secondary { merge(.supplementary, animated: false) }
        if top == .secondary { merge(.secondary, animated: false) }
    }

    /// Brings a column to the top of the primary stack.
    func bringToTop(_ column: Column) {
        guard let stack = primaryStack else { return }
        if column == .primary {
            let others = merged.flatMap(\.screens)
            stack.setViewControllers(Array(stack.viewControllers.prefix { !others.contains($0) }), animated: true)
        } else if let last = merged.first(where: { $0.column == column })?.screens.last(
            where: stack.viewControllers.contains)
        {
            stack.popToViewController(last, animated: true)
        } else {
            merge(column, animated: true)
        }
    }

    func expand() {
        sole = nil
        let own =
            split.style == .unspecified
            ? shown[.primary].flatMap {
                split.delegate?.splitViewController(split, separateSecondaryFrom: $0)
                    ?? $0.separateSecondaryViewController(for: split)
            } : nil
        for (column, screens) in exchange(&merged, with: []).reversed() {
            let stack = primaryStack?.viewControllers ?? []
            // With whatever has been pushed after them.
            let start = stack.firstIndex(where: screens.contains)
            primaryStack?.setViewControllers(Array(stack[..<(start ?? stack.count)]), animated: false)
            primaryStack?.screens.startPendingChange()
            if let home = shown[column] as? UINavigationController {
                home.viewControllers = start.map { Array(stack[$0...]) } ?? screens
            } else if let screen = shown[column] {
                split.addChild(screen)
            }
        }
        if let own { set(own, for: .secondary) }
    }

    private func merge(_ column: Column, animated: Bool) {
        guard let stack = primaryStack, let controller = shown[column] else { return }
        let known = merged.firstIndex { $0.column == column }.map { merged.remove(at: $0).screens }
        let screens = known ?? (controller as? UINavigationController)?.viewControllers ?? [controller]
        if controller.parent === split { controller.viewIfLoaded?.removeFromSuperview() }
        if let home = controller as? UINavigationController {
            home.viewControllers = []
            home.screens.startPendingChange()
        }
        merged.append((column, screens))
        stack.setViewControllers(stack.viewControllers + screens, animated: animated)
    }
}
