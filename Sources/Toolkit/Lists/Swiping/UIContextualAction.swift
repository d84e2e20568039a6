/// A button that a swipe on a row uncovers.
@MainActor @preconcurrency
open class UIContextualAction: NSObject {
    /// Whether it destroys the row.
    public enum Style: Int, Sendable { case normal, destructive }

    /// Does what the button is for, and then calls its last argument to say whether that worked.
    public typealias Handler = (UIContextualAction, UIView, @escaping (Bool) -> Void) -> Void

    /// Whether it destroys the row.
    open private(set) var style: Style
    /// What it does.
    open private(set) var handler: Handler
    /// Its text.
    open var title: String?
    /// Its image, above the text if the row is tall enough and else in its place.
    open var image: UIImage?
    /// Its colour.
    open var backgroundColor: UIColor!

    /// Makes a button.
    public init(style: Style, title: String?, handler: @escaping Handler) {
        self.style = style
        self.title = title
        self.handler = handler
        backgroundColor = style == .destructive ? .systemRed : .systemGray
    }
}

/// The buttons at one end of a row.
@MainActor @preconcurrency
open class UISwipeActionsConfiguration: NSObject {
    /// The buttons, from the outside in.
    open private(set) var actions: [UIContextualAction]
    /// Whether a swipe across most of the row performs the first.
    open var performsFirstActionWithFullSwipe = true

    /// Makes a configuration.
    public init(actions: [UIContextualAction]) { self.actions = actions }
}

/// A button that a swipe on a row uncovers, in its older form.
@MainActor @preconcurrency
open class UITableViewRowAction: NSObject {
    /// Whether it destroys the row.
    public enum Style: Int, Sendable {
        case `default`, normal
        /// The same as `default`.
        public static let destructive = Self.default
    }

    /// Whether it destroys the row.
    public let style: Style

    /// Its text.
    open var title: String?

    /// Its colour.
    open var backgroundColor: UIColor?
    private let handler: (UITableViewRowAction, IndexPath) -> Void

    /// Makes a button.
    public init(style: Style, title: String?, handler: @escaping (UITableViewRowAction, IndexPath) -> Void) {
        self.style = style
        self.title = title
        self.handler = handler
    }

    func action(at path: IndexPath) -> UIContextualAction {
        let action = UIContextualAction(style: style == .normal ? .normal : .destructive, title: title) { _, _, done in
            self.handler(self, path)
            done(true)
        }
        action.backgroundColor = backgroundColor ?? action.backgroundColor
        return action
    }
}
