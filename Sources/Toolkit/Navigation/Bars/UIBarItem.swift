/// Something that a bar shows.
@MainActor @preconcurrency
open class UIBarItem: NSObject {
    /// The text.
    open var title: String? {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// The image.
    open var image: UIImage? {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// Whether it responds.
    open var isEnabled = true {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// A number for your own use.
    open var tag = 0 { didSet { announceChange() } }
    /// What a screen reader calls it, in place of its title.
    open var accessibilityLabel: String? {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// What a screen reader says that it holds.
    open var accessibilityValue: String? {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// What a screen reader says that it does.
    open var accessibilityHint: String? {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// A name for tests to find it by.
    open var accessibilityIdentifier: String? {
        didSet {
            didChange()
            announceChange()
        }
    }

    /// The control that shows it now.
    weak var view: (any BarItemView)?

    /// Makes an empty item.
    public override init() {}

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public init?(coder: NSCoder) {
        super.init()
        adoptSystemItem(of: coder)
        guard coder.decode(self) else { return nil }
    }

    func didChange() { view?.showItem() }

    func adoptSystemItem(of coder: NSCoder) {}
}

@MainActor
protocol BarItemView: UIView {
    func showItem()
}

/// A button of a navigation bar.
open class UIBarButtonItem: UIBarItem {
    /// Whether the title is bold.
    public enum Style: Int, Sendable {
        case plain
        case done = 2
    }

    /// The usual buttons.
    public enum SystemItem: Int, Sendable {
        case done, cancel, edit, save, add, flexibleSpace, fixedSpace, compose, reply, action, organize, bookmarks
        case search, refresh, stop, camera, trash, play, pause, rewind, fastForward, undo, redo, pageCurl, close
    }

    /// Whether the title is bold.
    open var style = Style.plain {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// Whom to tell of a tap; if nil, the first responder up the chain that has the method.
    open weak var target: AnyObject? { didSet { announceChange() } }
    /// The method to call.
    open var action: Selector? { didSet { announceChange() } }
    /// A closure to call.
    open var primaryAction: UIAction? { didSet { announceChange() } }
    /// A menu that a tap opens, or a long press if there is an action too.
    open var menu: UIMenu? {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// A view to show in place of a button.
    open var customView: UIView? {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// Its colour; if nil, the bar's.
    open var tintColor: UIColor? {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// Its width; if 0, what it needs.
    open var width: CGFloat = 0 {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// Whether it is left out.
    open var isHidden = false {
        didSet {
            didChange()
            announceChange()
        }
    }

    /// Makes a button with a title.
    public convenience init(title: String?, style: Style, target: Any?, action: Selector?) {
        self.init(title: title)
        set(style: style, target: target, action: action)
    }

    /// Makes a button with an image.
    public convenience init(image: UIImage?, style: Style, target: Any?, action: Selector?) {
        self.init(image: image)
        set(style: style, target: target, action: action)
    }

    /// Makes one of the usual buttons.
    public convenience init(barButtonSystemItem systemItem: SystemItem, target: Any?, action: Selector?) {
        self.init(systemItem: systemItem)
        set(style: style, target: target, action: action)
    }

    /// Makes one of the usual buttons.
    public convenience init(systemItem: SystemItem, primaryAction: UIAction? = nil, menu: UIMenu? = nil) {
        self.init(primaryAction: primaryAction, menu: menu)
        adopt(systemItem)
    }

    /// Makes a button whose title and image, unless they are given, are those of the action.
    public convenience init(
        title: String? = nil, image: UIImage? = nil, primaryAction: UIAction? = nil, menu: UIMenu? = nil
    ) {
        self.init(empty: ())
        self.title = title ?? primaryAction?.title
        self.image = image ?? primaryAction?.image
        self.primaryAction = primaryAction
        self.menu = menu
    }

    /// Makes an item that shows a view.
    public convenience init(customView: UIView) {
        self.init(empty: ())
        self.customView = customView
    }

    /// Makes an empty item.
    public override init() { super.init() }

    public override init?(coder: NSCoder) { super.init(coder: coder) }

    private convenience init(empty: Void) { self.init() }

    override func adoptSystemItem(of coder: NSCoder) { coder.argument(SystemItem.self).map(adopt) }

    private func adopt(_ systemItem: SystemItem) {
        title = [.done: Words.done, .cancel: Words.cancel, .edit: Words.edit, .save: Words.save][systemItem]
        image = Self.symbols[systemItem].flatMap { UIImage(systemName: $0) }
        style = systemItem == .done || systemItem == .save ? .done : .plain
        if image != nil { accessibilityLabel = "\(systemItem)" }
    }

    private static let symbols: [SystemItem: String] = [
        .add: "plus", .compose: "square.and.pencil", .reply: "arrow.uturn.backward", .action: "square.and.arrow.up",
        .organize: "folder", .bookmarks: "book", .search: "magnifyingglass", .refresh: "arrow.clockwise",
        .stop: "xmark", .camera: "camera", .trash: "trash", .play: "play.fill", .pause: "pause.fill",
        .rewind: "backward.fill", .fastForward: "forward.fill", .undo: "arrow.uturn.backward",
        .redo: "arrow.uturn.forward", .pageCurl: "doc", .close: "xmark.circle.fill",
    ]

    func perform(from view: UIView) {
        primaryAction?.perform(from: self)
        guard let action else { return }
        let receiver = target ?? view.target(forAction: action, withSender: self)
        (view.window?.screen ?? .main).sendAction(action, to: receiver, from: self, for: nil)
    }

    private func set(style: Style, target: Any?, action: Selector?) {
        self.style = style
        self.target = target as AnyObject?
        self.action = action
    }
}

/// A tab of a tab bar.
open class UITabBarItem: UIBarItem {
    /// The items that come with a title and an icon.
    public enum SystemItem: Int, Sendable {
        case more, favorites, featured, topRated, recents, contacts, history, bookmarks, search, downloads, mostRecent,
            mostViewed
    }

    private static let systemLooks: [(title: String, symbol: String)] = [
        ("More", "ellipsis"), ("Favorites", "star.fill"), ("Featured", "star.fill"), ("Top Rated", "star.fill"),
        ("Recents", "clock.fill"), ("Contacts", "person.circle"), ("History", "clock.fill"), ("Bookmarks", "book.fill"),
        ("Search", "magnifyingglass"), ("Downloads", "square.and.arrow.down"), ("Most Recent", "clock.fill"),
        ("Most Viewed", "list.bullet"),
    ]
    /// The image while the tab is selected.
    open var selectedImage: UIImage? {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// A short text in a red oval.
    open var badgeValue: String? {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// The colour of that oval.
    open var badgeColor: UIColor? {
        didSet {
            didChange()
            announceChange()
        }
    }

    /// Makes a tab.
    public convenience init(title: String?, image: UIImage?, tag: Int) {
        self.init()
        self.title = title
        self.image = image
        self.tag = tag
    }

    /// Makes a tab whose image changes when it is selected.
    public convenience init(title: String?, image: UIImage?, selectedImage: UIImage?) {
        self.init(title: title, image: image, tag: 0)
        self.selectedImage = selectedImage
    }

    /// Makes one of the standard items.
    public convenience init(tabBarSystemItem systemItem: SystemItem, tag: Int) {
        self.init(title: nil, image: nil, tag: tag)
        adopt(systemItem)
    }

    override func adoptSystemItem(of coder: NSCoder) { coder.argument(SystemItem.self).map(adopt) }

    private func adopt(_ systemItem: SystemItem) {
        let look = Self.systemLooks[systemItem.rawValue]
        title = look.title
        image = UIImage(systemName: look.symbol)
    }
}

extension UIBarButtonItem: StandInMaking {
    static func standIn(for sent: Any?) -> Any? { UIBarButtonItem() }
}
