/// What a navigation bar shows for one screen.
@MainActor @preconcurrency
open class UINavigationItem: NSObject {
    /// Whether the title is large, in a bar that prefers that. `automatic` follows the screen before.
    public enum LargeTitleDisplayMode: Int, Sendable { case automatic, always, never, inline }

    /// What the next screen's back button says: this one's title, "Back", or nothing.
    public enum BackButtonDisplayMode: Int, Sendable { case `default`, generic, minimal }

    /// The title.
    open var title: String? {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// A view to show in place of the title.
    open var titleView: UIView? {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// The buttons at the leading end, from the outside in. They take the place of the back button.
    open var leftBarButtonItems: [UIBarButtonItem]? {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// The buttons at the trailing end, from the outside in.
    open var rightBarButtonItems: [UIBarButtonItem]? {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// Whether the back button stays beside the leading buttons.
    open var leftItemsSupplementBackButton = false {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// Whether there is no back button.
    open var hidesBackButton = false {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// An item whose title the next screen's back button takes.
    open var backBarButtonItem: UIBarButtonItem? {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// What the next screen's back button says, in place of the title.
    open var backButtonTitle: String? {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// How much that button says.
    open var backButtonDisplayMode = BackButtonDisplayMode.default {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// Whether the title is large.
    open var largeTitleDisplayMode = LargeTitleDisplayMode.automatic {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// The bar's look for this screen, in place of its own.
    open var standardAppearance: UINavigationBarAppearance? {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// The same while the content is at its top.
    open var scrollEdgeAppearance: UINavigationBarAppearance? {
        didSet {
            didChange()
            announceChange()
        }
    }

    weak var bar: UINavigationBar?

    /// Makes an item.
    public init(title: String? = nil) { self.title = title }

    /// The outermost leading button.
    open var leftBarButtonItem: UIBarButtonItem? {
        get { leftBarButtonItems?.first }
        set {
            leftBarButtonItems = newValue.map { [$0] }
            announceChange()
        }
    }

    /// The outermost trailing button.
    open var rightBarButtonItem: UIBarButtonItem? {
        get { rightBarButtonItems?.first }
        set {
            rightBarButtonItems = newValue.map { [$0] }
            announceChange()
        }
    }

    /// Sets the leading button.
    open func setLeftBarButton(_ item: UIBarButtonItem?, animated: Bool) {
        change(animated) { leftBarButtonItem = item }
    }
    /// Sets the trailing button.
    open func setRightBarButton(_ item: UIBarButtonItem?, animated: Bool) {
        change(animated) { rightBarButtonItem = item }
    }
    /// Sets the leading buttons.
    open func setLeftBarButtonItems(_ items: [UIBarButtonItem]?, animated: Bool) {
        change(animated) { leftBarButtonItems = items }
    }
    /// Sets the trailing buttons.
    open func setRightBarButtonItems(_ items: [UIBarButtonItem]?, animated: Bool) {
        change(animated) { rightBarButtonItems = items }
    }
    /// Takes the back button away or brings it back.
    open func setHidesBackButton(_ hidesBackButton: Bool, animated: Bool) {
        change(animated) { self.hidesBackButton = hidesBackButton }
    }

    var showsBackButton: Bool { !hidesBackButton && (leftItemsSupplementBackButton || leftBarButtonItem == nil) }

    var titleWhenBehind: String? {
        if let title = backBarButtonItem?.title { return title }
        return switch backButtonDisplayMode {
        case .default: backButtonTitle ?? title ?? Words.back
        case .generic: Words.back
        case .minimal: nil
        }
    }

    private func didChange() { bar?.itemDidChange() }

    private func change(_ animated: Bool, _ change: () -> Void) {
        if animated { bar?.dissolveToNextLook() }
        change()
    }
}
