/// A white screen with some views on it.
package final class Page: UIViewController {
    private var onLoad: (Page) -> Void = { _ in }

    package convenience init(onLoad: @escaping (Page) -> Void) {
        self.init(nibName: nil, bundle: nil)
        self.onLoad = onLoad
    }

    package convenience init(showing views: UIView...) {
        self.init { page in for view in views { page.view.addSubview(view) } }
    }

    package override func viewDidLoad() {
        view.backgroundColor = .white
        onLoad(self)
    }
}

extension UIButton {
    package convenience init(_ frame: CGRect, onTap: @escaping () -> Void) {
        self.init(frame: frame)
        addAction(UIAction { _ in onTap() }, for: .touchUpInside)
    }
}

/// Each way in which one screen gives way to another.
package enum ScreenChange: CaseIterable, Sendable {
    case push, pushAtOnce, tab, sheet, fullScreen, overContext, alert, root, window

    /// Shows `page` in a stack, in a tab.
    @MainActor package static func screen(showing page: UIViewController) -> TestScreen {
        let tabs = UITabBarController()
        tabs.viewControllers = [UINavigationController(rootViewController: page), Page()]
        let screen = TestScreen(root: tabs)
        screen.settle()
        return screen
    }

    /// Puts `next` in the place of `page`, and returns how to undo that.
    @MainActor
    package func perform(from page: UIViewController, to next: UIViewController = Page()) -> () -> Void {
        let stack = page.navigationController
        let tabs = page.tabBarController
        let window = page.view.window
        switch self {
        case .push, .pushAtOnce:
            stack?.pushViewController(next, animated: self == .push)
            return { stack?.popViewController(animated: true) }
        case .tab:
            tabs?.viewControllers?[1] = next
            tabs?.selectedIndex = 1
            return { tabs?.selectedIndex = 0 }
        case .sheet, .fullScreen, .overContext, .alert:
            next.modalPresentationStyle =
                [.fullScreen: .fullScreen, .overContext: .overCurrentContext][self] ?? .automatic
            page.present(
                self == .alert ? UIAlertController(title: "!", message: nil, preferredStyle: .alert) : next,
                animated: true)
            return { page.dismiss(animated: true) }
        case .root:
            window?.rootViewController = next
            return { window?.rootViewController = tabs }
        case .window:
            let cover = UIWindow(frame: UIScreen.main.bounds)
            cover.rootViewController = next
            cover.makeKeyAndVisible()
            return { cover.isHidden = true }
        }
    }
}

extension ScreenChange {
    package static let allButAlert = allCases.filter { $0 != .alert }
}
