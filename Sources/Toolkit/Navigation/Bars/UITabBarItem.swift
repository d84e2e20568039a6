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

    /// How far the title is shifted.
    open var titlePositionAdjustment = UIOffset.zero {
        didSet {
            didChange()
            announceChange()
        }
    }

    /// The bar's look while this tab is selected, in place of its own.
    open var standardAppearance: UITabBarAppearance? {
        didSet {
            view?.superview?.setNeedsLayout()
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
