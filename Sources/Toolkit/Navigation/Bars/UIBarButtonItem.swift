/// A button of a navigation bar or of a toolbar.
open class UIBarButtonItem: UIBarItem {
    /// Whether the title is bold.
    public enum Style: Int, Sendable {
        case plain
        case done = 2

        /// The newer name of `done`.
        public static var prominent: Self { .done }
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

    /// Whether it looks chosen.
    open var isSelected = false {
        didSet {
            didChange()
            announceChange()
        }
    }

    /// Whether a tap turns `isSelected` on and off, or with a menu picks one of its actions.
    open var changesSelectionAsPrimaryAction = false {
        didSet {
            didChange()
            announceChange()
        }
    }

    /// The titles that it may get. It is as wide as the widest.
    open var possibleTitles: Set<String>? {
        didSet {
            didChange()
            announceChange()
        }
    }

    /// The order of the menu, which here is always as it was given.
    open var preferredMenuElementOrder = UIContextMenuConfiguration.ElementOrder.automatic {
        didSet { announceChange() }
    }

    /// Whether its symbol may move by itself. Here it never does.
    open var isSymbolAnimationEnabled = false { didSet { announceChange() } }

    /// A name for your own use.
    open var identifier: String? { didSet { announceChange() } }

    /// The group that it is in.
    open internal(set) weak var buttonGroup: UIBarButtonItemGroup?

    private(set) final var systemItem: SystemItem?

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

    /// Makes a button with an image. The second is for an iPhone on its side.
    public convenience init(
        image: UIImage?, landscapeImagePhone: UIImage?, style: Style, target: Any?, action: Selector?
    ) {
        self.init(image: image, style: style, target: target, action: action)
        self.landscapeImagePhone = landscapeImagePhone
    }

    /// Makes a button that calls a method, and has a menu.
    public convenience init(title: String?, image: UIImage?, target: AnyObject?, action: Selector?, menu: UIMenu? = nil)
    {
        self.init(title: title, image: image, menu: menu)
        set(style: .plain, target: target, action: action)
    }

    /// Returns a gap of a width.
    open class func fixedSpace(_ width: CGFloat = 0) -> UIBarButtonItem {
        let item = UIBarButtonItem(systemItem: .fixedSpace)
        item.width = width
        return item
    }

    /// Returns a gap that takes what room a toolbar has to spare.
    open class func flexibleSpace() -> UIBarButtonItem { UIBarButtonItem(systemItem: .flexibleSpace) }

    /// Returns a group of only this item.
    open func creatingFixedGroup() -> UIBarButtonItemGroup { .fixedGroup(items: [self]) }

    /// The same. The user cannot rearrange a bar.
    open func creatingMovableGroup(customizationIdentifier: String) -> UIBarButtonItemGroup { creatingFixedGroup() }

    /// The same, hidden unless it is there by default.
    open func creatingOptionalGroup(customizationIdentifier: String, isInDefaultCustomization: Bool = true)
        -> UIBarButtonItemGroup
    {
        let group = creatingFixedGroup()
        group.isHidden = !isInDefaultCustomization
        return group
    }

    /// Sets the image behind it for a state.
    open func setBackgroundImage(_ image: UIImage?, for state: UIControl.State, barMetrics: UIBarMetrics) {
        looks[.background, state, variant: barMetrics.rawValue] = image
    }

    /// Returns that.
    open func backgroundImage(for state: UIControl.State, barMetrics: UIBarMetrics) -> UIImage? {
        looks[.background, state, variant: barMetrics.rawValue]
    }

    /// Sets the image behind a back button for a state.
    open func setBackButtonBackgroundImage(_ image: UIImage?, for state: UIControl.State, barMetrics: UIBarMetrics) {
        looks[.backBackground, state, variant: barMetrics.rawValue] = image
    }

    /// Returns that.
    open func backButtonBackgroundImage(for state: UIControl.State, barMetrics: UIBarMetrics) -> UIImage? {
        looks[.backBackground, state, variant: barMetrics.rawValue]
    }

    /// Shifts the title.
    open func setTitlePositionAdjustment(_ adjustment: UIOffset, for barMetrics: UIBarMetrics) {
        looks[.titleShift, variant: barMetrics.rawValue] = adjustment
    }

    /// Returns that.
    open func titlePositionAdjustment(for barMetrics: UIBarMetrics) -> UIOffset {
        looks[.titleShift, variant: barMetrics.rawValue] ?? .zero
    }

    /// Shifts the title of a back button.
    open func setBackButtonTitlePositionAdjustment(_ adjustment: UIOffset, for barMetrics: UIBarMetrics) {
        looks[.backTitleShift, variant: barMetrics.rawValue] = adjustment
    }

    /// Returns that.
    open func backButtonTitlePositionAdjustment(for barMetrics: UIBarMetrics) -> UIOffset {
        looks[.backTitleShift, variant: barMetrics.rawValue] ?? .zero
    }

    /// Shifts the whole button down.
    open func setBackgroundVerticalPositionAdjustment(_ adjustment: CGFloat, for barMetrics: UIBarMetrics) {
        looks[.backgroundShift, variant: barMetrics.rawValue] = adjustment
    }

    /// Returns that.
    open func backgroundVerticalPositionAdjustment(for barMetrics: UIBarMetrics) -> CGFloat {
        looks[.backgroundShift, variant: barMetrics.rawValue] ?? 0
    }

    /// Shifts a back button down.
    open func setBackButtonBackgroundVerticalPositionAdjustment(_ adjustment: CGFloat, for barMetrics: UIBarMetrics) {
        looks[.backBackgroundShift, variant: barMetrics.rawValue] = adjustment
    }

    /// Returns that.
    open func backButtonBackgroundVerticalPositionAdjustment(for barMetrics: UIBarMetrics) -> CGFloat {
        looks[.backBackgroundShift, variant: barMetrics.rawValue] ?? 0
    }

    /// Sets the image behind it for a state, if it has a style.
    open func setBackgroundImage(_ image: UIImage?, for state: UIControl.State, style: Style, barMetrics: UIBarMetrics)
    { looks[.background, state, variant: Self.variant(style, barMetrics)] = image }

    /// Returns that.
    open func backgroundImage(for state: UIControl.State, style: Style, barMetrics: UIBarMetrics) -> UIImage? {
        looks[.background, state, variant: Self.variant(style, barMetrics)]
    }

    /// Has its image move in some way.
    open func addSymbolEffect(_ effect: SymbolEffect, options: SymbolEffectOptions = .default, animated: Bool = true) {
        picture?.addSymbolEffect(effect, options: options, animated: animated)
    }

    /// Ends that.
    open func removeSymbolEffect(
        ofType effect: SymbolEffect, options: SymbolEffectOptions = .default, animated: Bool = true
    ) { picture?.removeSymbolEffect(ofType: effect) }

    /// Ends all such movement.
    open func removeAllSymbolEffects(options: SymbolEffectOptions = .default, animated: Bool = true) {
        picture?.removeAllSymbolEffects()
    }

    /// Dissolves to another image.
    open func setSymbolImage(
        _ symbolImage: UIImage, contentTransition: SymbolEffect, options: SymbolEffectOptions = .default
    ) {
        picture?.setSymbolImage(symbolImage, contentTransition: contentTransition, options: options)
        image = symbolImage
    }

    var isSpace: Bool { systemItem == .fixedSpace || systemItem == .flexibleSpace }

    private var picture: UIImageView? { (view as? BarButton)?.button.imageView }

    private static func variant(_ style: Style, _ metrics: UIBarMetrics) -> Int {
        1000 * (style.rawValue + 1) + metrics.rawValue
    }

    private convenience init(empty: Void) { self.init() }

    override func adoptSystemItem(of coder: NSCoder) { coder.argument(SystemItem.self).map(adopt) }

    private func adopt(_ systemItem: SystemItem) {
        self.systemItem = systemItem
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
        if changesSelectionAsPrimaryAction, menu == nil { isSelected.toggle() }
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

extension UIBarButtonItem: StandInMaking {
    static func standIn(for sent: Any?) -> Any? { UIBarButtonItem() }
}

/// Some buttons that belong together.
@MainActor @preconcurrency
open class UIBarButtonItemGroup: NSObject {
    /// The buttons.
    open var barButtonItems: [UIBarButtonItem] { didSet { adoptItems() } }

    /// What would stand for them all where there is no room. They are always shown.
    open var representativeItem: UIBarButtonItem?

    /// Whether they are left out.
    open var isHidden = false { didSet { navigationItem?.bar?.itemDidChange() } }

    final weak var navigationItem: UINavigationItem?

    /// Makes a group.
    public init(barButtonItems: [UIBarButtonItem], representativeItem: UIBarButtonItem?) {
        self.barButtonItems = barButtonItems
        self.representativeItem = representativeItem
        super.init()
        adoptItems()
    }

    /// Makes a group.
    open class func fixedGroup(representativeItem: UIBarButtonItem? = nil, items: [UIBarButtonItem])
        -> UIBarButtonItemGroup
    { UIBarButtonItemGroup(barButtonItems: items, representativeItem: representativeItem) }

    private func adoptItems() {
        for item in barButtonItems { item.buttonGroup = self }
        navigationItem?.bar?.itemDidChange()
    }
}
