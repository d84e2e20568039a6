/// What an action calls.
public typealias UIActionHandler = @MainActor (UIAction) -> Void

/// A closure for a control or a menu to call.
open class UIAction: UIMenuElement {
    /// A name for an action.
    public struct Identifier: Hashable, RawRepresentable, Sendable {
        /// The name.
        public let rawValue: String
        /// Makes a name.
        public init(rawValue: String) { self.rawValue = rawValue }
        /// Makes a name.
        public init(_ rawValue: String) { self.rawValue = rawValue }
    }

    /// The name that it was given, or else one of its own.
    open var identifier: Identifier { givenIdentifier ?? Identifier("action \(hashValue)") }
    /// A longer title.
    open var discoverabilityTitle: String?
    /// How a menu offers it.
    open var attributes: Attributes
    /// Whether a menu ticks it.
    open var state: State
    /// The control that is calling.
    open private(set) weak var sender: AnyObject?

    private let givenIdentifier: Identifier?
    private let handler: UIActionHandler

    /// Wraps a closure.
    public init(
        title: String = "", subtitle: String? = nil, image: UIImage? = nil, identifier: Identifier? = nil,
        discoverabilityTitle: String? = nil, attributes: Attributes = [], state: State = .off,
        handler: @escaping @MainActor (UIAction) -> Void
    ) {
        givenIdentifier = identifier
        self.discoverabilityTitle = discoverabilityTitle
        self.attributes = attributes
        self.state = state
        self.handler = handler
        super.init(title: title, image: image)
        self.subtitle = subtitle
    }

    package func perform(from sender: AnyObject) {
        self.sender = sender
        handler(self)
    }
}
