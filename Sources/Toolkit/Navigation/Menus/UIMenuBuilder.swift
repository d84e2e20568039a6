/// A kind of menu that responders can change in `buildMenu(with:)`.
@MainActor @preconcurrency
open class UIMenuSystem: NSObject {
    /// The app's main menu, which is not shown, but whose shortcuts work; and the edit menu of a text.
    public static let main = UIMenuSystem(), context = UIMenuSystem()

    /// Needs to do nothing, since a menu is built each time that it is used.
    open func setNeedsRebuild() {}

    /// The same.
    open func setNeedsRevalidate() {}
}

/// Changes a menu. A change that names a menu which is not there does nothing.
@MainActor @preconcurrency
public protocol UIMenuBuilder: AnyObject {
    /// The kind of menu.
    var system: UIMenuSystem { get }
    /// Returns a menu.
    func menu(for identifier: UIMenu.Identifier) -> UIMenu?
    /// Puts a menu in the place of another.
    func replace(menu replacedIdentifier: UIMenu.Identifier, with replacementMenu: UIMenu)
    /// Gives a menu other children.
    func replaceChildren(
        ofMenu parentIdentifier: UIMenu.Identifier, from childrenBlock: ([UIMenuElement]) -> [UIMenuElement])
    /// Adds a menu before another.
    func insertSibling(_ siblingMenu: UIMenu, beforeMenu siblingIdentifier: UIMenu.Identifier)
    /// Adds a menu after another.
    func insertSibling(_ siblingMenu: UIMenu, afterMenu siblingIdentifier: UIMenu.Identifier)
    /// Adds a menu at the start of another.
    func insertChild(_ childMenu: UIMenu, atStartOfMenu parentIdentifier: UIMenu.Identifier)
    /// Adds a menu at the end of another.
    func insertChild(_ childMenu: UIMenu, atEndOfMenu parentIdentifier: UIMenu.Identifier)
    /// Takes a menu out.
    func remove(menu removedIdentifier: UIMenu.Identifier)
}

extension UIMenu.Identifier {
    /// The menu around all others, and those of a menu bar.
    public static let root = Self("root"), application = Self("application"), file = Self("file"), edit = Self("edit"),
        format = Self("format"), view = Self("view"), window = Self("window"), help = Self("help")

    /// The parts of those.
    public static let about = Self("about"), preferences = Self("preferences"), services = Self("services"),
        newScene = Self("newScene"), openRecent = Self("openRecent"), close = Self("close"), print = Self("print"),
        undoRedo = Self("undoRedo"), find = Self("find"), spelling = Self("spelling"),
        substitutions = Self("substitutions"), transformations = Self("transformations"), speech = Self("speech"),
        font = Self("font"), toolbar = Self("toolbar"), sidebar = Self("sidebar")

    /// The parts of an edit menu. Only the first has anything in it.
    public static let standardEdit = Self("standardEdit"), replace = Self("replace"), lookup = Self("lookup"),
        learn = Self("learn"), share = Self("share"), autoFill = Self("autoFill")
}

final class MenuBuilder: UIMenuBuilder {
    let system: UIMenuSystem
    private var root: UIMenu

    private init(_ system: UIMenuSystem, menus: [UIMenu]) {
        self.system = system
        root = UIMenu(identifier: .root, children: menus)
    }

    /// What the app and its delegate have put in the main menu.
    static func keyCommands(from first: UIResponder) -> [UIKeyCommand] {
        let parts: KeyValuePairs<UIMenu.Identifier, [UIMenu.Identifier]> = [
            .application: [.about, .preferences, .services], .file: [.newScene, .openRecent, .close, .print],
            .edit: [.undoRedo, .standardEdit, .find, .spelling, .substitutions, .transformations, .speech],
            .format: [.font], .view: [.toolbar, .sidebar], .window: [], .help: [],
        ]
        let builder = MenuBuilder(
            .main, menus: parts.map { UIMenu(identifier: $0.key, children: $0.value.map { UIMenu(identifier: $0) }) })
        for responder in sequence(first: first, next: \.next)
        where !(responder is UIView || responder is UIViewController) {
            responder.buildMenu(with: builder)
        }
        return builder.root.leaves.compactMap { $0 as? UIKeyCommand }
    }

    /// What an edit menu offers once the responders have changed it.
    static func editMenu(of actions: [UIAction], from first: UIResponder) -> [UIMenuElement] {
        let others = [.replace, .lookup, .learn, .share, .autoFill].map { UIMenu(identifier: $0) }
        let builder = MenuBuilder(.context, menus: [UIMenu(identifier: .standardEdit, children: actions)] + others)
        for responder in sequence(first: first, next: \.next) { responder.buildMenu(with: builder) }
        return builder.root.leaves.filter { $0.offer.attributes.isDisjoint(with: [.hidden, .disabled]) }
    }

    func menu(for identifier: UIMenu.Identifier) -> UIMenu? {
        var found: UIMenu?
        change(identifier) { menu in
            found = menu
            return [menu]
        }
        return found
    }

    func replace(menu identifier: UIMenu.Identifier, with menu: UIMenu) { change(identifier) { _ in [menu] } }

    func replaceChildren(ofMenu identifier: UIMenu.Identifier, from children: ([UIMenuElement]) -> [UIMenuElement]) {
        change(identifier) { [$0.replacingChildren(children($0.children))] }
    }

    func insertSibling(_ menu: UIMenu, beforeMenu identifier: UIMenu.Identifier) { change(identifier) { [menu, $0] } }

    func insertSibling(_ menu: UIMenu, afterMenu identifier: UIMenu.Identifier) { change(identifier) { [$0, menu] } }

    func insertChild(_ menu: UIMenu, atStartOfMenu identifier: UIMenu.Identifier) {
        replaceChildren(ofMenu: identifier) { [menu] + $0 }
    }

    func insertChild(_ menu: UIMenu, atEndOfMenu identifier: UIMenu.Identifier) {
        replaceChildren(ofMenu: identifier) { $0 + [menu] }
    }

    func remove(menu identifier: UIMenu.Identifier) { change(identifier) { _ in [] } }

    private func change(_ identifier: UIMenu.Identifier, into replacement: (UIMenu) -> [UIMenuElement]) {
        func changed(_ element: UIMenuElement) -> [UIMenuElement] {
            guard let menu = element as? UIMenu else { return [element] }
            return menu.identifier == identifier
                ? replacement(menu) : [menu.replacingChildren(menu.children.flatMap { changed($0) })]
        }
        let result = changed(root)
        root =
            identifier == .root && result.count != 1
            ? UIMenu(identifier: .root, children: result) : result.first as? UIMenu ?? root
    }
}
