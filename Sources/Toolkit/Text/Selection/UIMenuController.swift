/// A command of an app's own in the edit menu.
@MainActor @preconcurrency
open class UIMenuItem: NSObject {
    /// What the menu calls it.
    open var title: String
    /// The method to call, of the first in the responder chain that takes it.
    open var action: Selector

    /// Makes an item.
    public init(title: String, action: Selector) {
        self.title = title
        self.action = action
    }
}

/// Shows the edit menu beside any view. It offers the items that the first responder, or one above it, can perform.
@MainActor @preconcurrency
open class UIMenuController: NSObject {
    /// Where the menu would point, from which follows on what side of its target it lies.
    public enum ArrowDirection: Int, Sendable { case `default`, up, down, left, right }

    /// Posted around each showing and each hiding.
    public nonisolated static let
        willShowMenuNotification = Notification.Name("UIMenuControllerWillShowMenuNotification"),
        didShowMenuNotification = Notification.Name("UIMenuControllerDidShowMenuNotification"),
        willHideMenuNotification = Notification.Name("UIMenuControllerWillHideMenuNotification"),
        didHideMenuNotification = Notification.Name("UIMenuControllerDidHideMenuNotification")

    private final class Part: EnvironmentPart {
        let controller = UIMenuController()

        init(in environment: Environment) {}
    }

    /// The app's menu.
    open class var shared: UIMenuController { Environment.current.part(Part.self).controller }

    /// The app's own commands. A text field's menu offers them too.
    open var menuItems: [UIMenuItem]?
    /// With `up` the menu lies below its target, and else above if there is room.
    open var arrowDirection = ArrowDirection.default
    /// Where the menu is on the screen, or zero.
    open var menuFrame: CGRect { bar?.frame ?? .zero }
    /// Whether the menu shows.
    open var isMenuVisible: Bool {
        get { bar != nil }
        set { setMenuVisible(newValue, animated: false) }
    }

    private weak var view: UIView?
    private var rect = CGRect.zero
    private var bar: EditMenuBar?

    /// Shows the menu beside a part of a view.
    open func showMenu(from targetView: UIView, rect targetRect: CGRect) {
        setTargetRect(targetRect, in: targetView)
        setMenuVisible(true, animated: true)
    }

    /// Hides the menu, as a touch outside it does.
    open func hideMenu() { setMenuVisible(false, animated: true) }

    /// Hides the menu if it is beside a view.
    open func hideMenu(from targetView: UIView) { if view === targetView { hideMenu() } }

    /// Says beside what the menu is to show.
    open func setTargetRect(_ targetRect: CGRect, in targetView: UIView) {
        view = targetView
        rect = targetRect
    }

    /// Shows or hides the menu. With nothing to offer it does not show.
    open func setMenuVisible(_ menuVisible: Bool, animated: Bool) {
        if bar != nil { announce(Self.willHideMenuNotification, Self.didHideMenuNotification) { bar.take()?.close() } }
        guard menuVisible, let view, let window = view.window else { return }
        let commands = commands(for: window.focus.responder ?? view) { [weak self] in self?.hideMenu() }
        guard !commands.isEmpty else { return }
        announce(Self.willShowMenuNotification, Self.didShowMenuNotification) {
            bar = EditMenuBar(commands, beside: view.convert(rect, to: nil), prefersBelow: arrowDirection == .up)
        }
        view.screenLife.own(self)
    }

    /// Asks again what the menu is to offer.
    open func update() { if isMenuVisible { setMenuVisible(true, animated: false) } }

    func commands(for responder: UIResponder, closing close: @escaping () -> Void) -> [EditMenuBar.Command] {
        (menuItems ?? []).compactMap { item in
            guard let target = responder.target(forAction: item.action, withSender: self) as AnyObject? else {
                return nil
            }
            return (
                item.title,
                { [weak target, unowned self] in
                    close()
                    if let target { UIScreen.main.sendAction(item.action, to: target, from: self, for: nil) }
                }
            )
        }
    }

    func touchDidLand(_ touch: UITouch) { if let bar, touch.window !== bar.window { hideMenu() } }

    private func announce(_ before: Notification.Name, _ after: Notification.Name, change: () -> Void) {
        NotificationCenter.default.post(name: before, object: self)
        change()
        NotificationCenter.default.post(name: after, object: self)
    }
}

extension UIMenuController: ScreenTransient {
    package func closeWithScreen() { hideMenu() }
}
