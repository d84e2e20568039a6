/// Something that a user can choose.
@MainActor @preconcurrency
open class UIMenuElement: NSObject {
    /// How an element is offered.
    public struct Attributes: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: UInt

        /// Makes a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// It cannot be chosen; it destroys something; it is not listed; choosing it leaves its menu open.
        public static let disabled = Self(rawValue: 1), destructive = Self(rawValue: 2), hidden = Self(rawValue: 4),
            keepsMenuPresented = Self(rawValue: 8)
    }

    /// Whether an element is ticked.
    public enum State: Int, Sendable { case off, on, mixed }

    /// What the element is called.
    open var title: String
    /// A second, smaller line.
    open var subtitle: String?
    /// Its icon.
    open var image: UIImage?

    package init(title: String, image: UIImage?) {
        self.title = title
        self.image = image
    }
}

/// What a command does instead while more modifier keys are held.
@MainActor @preconcurrency
open class UICommandAlternate: NSObject {
    /// What the alternative is called.
    open private(set) var title: String
    /// The method to call.
    open private(set) var action: Selector
    /// The keys to hold besides the command's own.
    open private(set) var modifierFlags: UIKeyModifierFlags

    /// Makes an alternative.
    public init(title: String, action: Selector, modifierFlags: UIKeyModifierFlags) {
        self.title = title
        self.action = action
        self.modifierFlags = modifierFlags
    }
}

/// A method to call on the first responder up the chain that has it.
open class UICommand: UIMenuElement {
    /// The method to call.
    open private(set) var action: Selector
    /// A value of your own, by which one method can tell its commands apart.
    open private(set) var propertyList: Any?
    /// What it does instead while more modifier keys are held.
    open private(set) var alternates: [UICommandAlternate]
    /// A longer title.
    open var discoverabilityTitle: String?
    /// How the command is offered.
    open var attributes: Attributes
    /// Whether it is ticked.
    open var state: State

    /// Makes a command.
    public init(
        title: String = "", image: UIImage? = nil, action: Selector, propertyList: Any? = nil,
        alternates: [UICommandAlternate] = [], discoverabilityTitle: String? = nil, attributes: Attributes = [],
        state: State = .off
    ) {
        self.action = action
        self.propertyList = propertyList
        self.alternates = alternates
        self.discoverabilityTitle = discoverabilityTitle
        self.attributes = attributes
        self.state = state
        super.init(title: title, image: image)
    }
}
