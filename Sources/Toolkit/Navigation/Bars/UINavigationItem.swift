/// What a navigation bar shows for one screen.
@MainActor @preconcurrency
open class UINavigationItem: NSObject {
    /// Whether the title is large, in a bar that prefers that. `automatic` follows the screen before.
    public enum LargeTitleDisplayMode: Int, Sendable { case automatic, always, never, inline }

    /// What the next screen's back button says: this one's title, "Back", or nothing.
    public enum BackButtonDisplayMode: Int, Sendable { case `default`, generic, minimal }

    /// Whether a search bar lies beside the title or below it.
    public enum SearchBarPlacement: Int, Sendable { case automatic, inline, stacked }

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

    /// A smaller line below the title.
    open var subtitle: String? {
        didSet {
            didChange()
            announceChange()
        }
    }

    /// What a large title says, in place of the title.
    open var largeTitle: String? {
        didSet {
            didChange()
            announceChange()
        }
    }

    /// A line above the title.
    open var prompt: String? {
        didSet {
            didChange()
            announceChange()
        }
    }

    /// What the back button does, in place of going back.
    open var backAction: UIAction? {
        didSet {
            didChange()
            announceChange()
        }
    }

    /// More buttons after the leading ones.
    open var leadingItemGroups: [UIBarButtonItemGroup] = [] {
        didSet {
            didChange()
            announceChange()
        }
    }

    /// More buttons, which are shown after the title.
    open var centerItemGroups: [UIBarButtonItemGroup] = [] {
        didSet {
            didChange()
            announceChange()
        }
    }

    /// More buttons before the trailing ones.
    open var trailingItemGroups: [UIBarButtonItemGroup] = [] {
        didSet {
            didChange()
            announceChange()
        }
    }

    /// The last of those.
    open var pinnedTrailingGroup: UIBarButtonItemGroup? {
        didSet {
            didChange()
            announceChange()
        }
    }

    /// What has its search bar in the navigation bar.
    open var searchController: UISearchController? {
        didSet {
            searchController?.searchBar.navigationItem = self
            didChange()
            announceChange()
        }
    }

    /// Whether a search bar below the title scrolls away with the content.
    open var hidesSearchBarWhenScrolling = true {
        didSet {
            didChange()
            announceChange()
        }
    }

    /// Where the search bar is to lie.
    open var preferredSearchBarPlacement = SearchBarPlacement.automatic {
        didSet {
            didChange()
            announceChange()
        }
    }

    /// The bar's look for this screen in a low window.
    open var compactAppearance: UINavigationBarAppearance? {
        didSet {
            didChange()
            announceChange()
        }
    }

    /// The same while the content is at its top.
    open var compactScrollEdgeAppearance: UINavigationBarAppearance? {
        didSet {
            didChange()
            announceChange()
        }
    }

    /// Makes the menu that a tap on the title opens, given what is suggested.
    open var titleMenuProvider: (([UIMenuElement]) -> UIMenu?)? {
        didSet {
            didChange()
            announceChange()
        }
    }

    /// With one, the title's menu offers to rename it.
    open weak var renameDelegate: (any UINavigationItemRenameDelegate)? {
        didSet {
            didChange()
            announceChange()
        }
    }

    /// The document whose name heads the title's menu.
    open var documentProperties: UIDocumentProperties? {
        didSet {
            didChange()
            announceChange()
        }
    }

    /// What a button with three dots offers, at the trailing end.
    open var additionalOverflowItems: UIDeferredMenuElement? {
        didSet {
            overflowItem = additionalOverflowItems.map {
                UIBarButtonItem(title: Words.more, image: .mark("ellipsis.circle"), menu: UIMenu(children: [$0]))
            }
            didChange()
            announceChange()
        }
    }

    /// That button, for a popover to point at.
    open var overflowPresentationSource: (any UIPopoverPresentationControllerSourceItem)? { overflowItem }

    private var overflowItem: UIBarButtonItem?

    /// Where it lies: beside the title in a wide bar, unless it has scopes or is to be stacked.
    open var searchBarPlacement: SearchBarPlacement {
        let hasRoom =
            bar?.traits.horizontalSizeClass == .regular
            && searchController?.searchBar.scopeButtonTitles?.isEmpty != false
        return hasRoom && preferredSearchBarPlacement != .stacked ? .inline : .stacked
    }

    weak var bar: UINavigationBar?

    /// Makes an item.
    public init(title: String?) { self.title = title }

    /// Makes an item with no title.
    public override convenience init() { self.init(title: nil) }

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

    var leadingItems: [UIBarButtonItem] { (leftBarButtonItems ?? []) + items(of: leadingItemGroups) }

    /// From the outside in.
    var trailingItems: [UIBarButtonItem] {
        [overflowItem].compactMap(\.self) + (rightBarButtonItems ?? [])
            + items(of: centerItemGroups + trailingItemGroups + [pinnedTrailingGroup].compactMap(\.self)).reversed()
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

    private func items(of groups: [UIBarButtonItemGroup]) -> [UIBarButtonItem] {
        for group in groups { group.navigationItem = self }
        return groups.filter { !$0.isHidden }.flatMap(\.barButtonItems)
    }
}
