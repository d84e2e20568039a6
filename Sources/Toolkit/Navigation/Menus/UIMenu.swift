/// A list of actions and of further menus.
open class UIMenu: UIMenuElement {
    /// How a menu is offered.
    public struct Options: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: UInt
        /// Makes a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// Its children stand in the menu around it, as a group; it is red; choosing one of its actions ticks only that.
        public static let displayInline = Self(rawValue: 1), destructive = Self(rawValue: 2),
            singleSelection = Self(rawValue: 32)
    }

    /// The name of a menu.
    public struct Identifier: Hashable, RawRepresentable, Sendable {
        /// The name.
        public let rawValue: String
        /// Makes a name.
        public init(rawValue: String) { self.rawValue = rawValue }
        /// Makes a name.
        public init(_ rawValue: String) { self.rawValue = rawValue }
    }

    /// The name that it was given, or else one of its own.
    open var identifier: Identifier { givenIdentifier ?? Identifier("menu \(hashValue)") }
    /// How it is offered.
    open private(set) var options: Options
    /// What it lists.
    open private(set) var children: [UIMenuElement]

    private let givenIdentifier: Identifier?

    /// Makes a menu.
    public init(
        title: String = "", subtitle: String? = nil, image: UIImage? = nil, identifier: Identifier? = nil,
        options: Options = [], children: [UIMenuElement] = []
    ) {
        givenIdentifier = identifier
        self.options = options
        self.children = children
        super.init(title: title, image: image)
        self.subtitle = subtitle
    }

    /// The elements that are ticked, also in the menus inside.
    open var selectedElements: [UIMenuElement] { leaves.filter { $0.offer.state == .on } }

    /// Returns the same menu with other children.
    open func replacingChildren(_ newChildren: [UIMenuElement]) -> UIMenu {
        UIMenu(
            title: title, subtitle: subtitle, image: image, identifier: identifier, options: options,
            children: newChildren)
    }

    /// Asks for what is deferred, in it and in the menus inside.
    func load(then didLoad: @escaping () -> Void) {
        for child in children {
            (child as? UIMenu)?.load(then: didLoad)
            (child as? UIDeferredMenuElement)?.load(then: didLoad)
        }
    }

    private var shownChildren: [UIMenuElement] { children.flatMap { ($0 as? UIDeferredMenuElement)?.elements ?? [$0] } }

    var leaves: [UIMenuElement] { shownChildren.flatMap { ($0 as? UIMenu)?.leaves ?? [$0] } }

    /// What is listed, in the groups that inline menus make.
    var groups: [[UIMenuElement]] {
        var groups: [[UIMenuElement]] = [[]]
        for child in shownChildren where !child.offer.attributes.contains(.hidden) {
            if let inner = child as? UIMenu, inner.options.contains(.displayInline) {
                groups += inner.groups + [[]]
            } else {
                groups[groups.count - 1].append(child)
            }
        }
        return groups.filter { !$0.isEmpty }
    }

    /// Moves the tick to an element, in the menus that have only one.
    func noteChoice(of element: UIMenuElement, isSingle: Bool) {
        guard leaves.contains(element) else { return }
        if isSingle || options.contains(.singleSelection) {
            for case let action as UIAction in leaves { action.state = action === element ? .on : .off }
        }
        for case let inner as UIMenu in children { inner.noteChoice(of: element, isSingle: false) }
    }
}

extension UIMenuElement {
    var offer: (attributes: Attributes, state: State) {
        switch self {
        case let action as UIAction: (action.attributes, action.state)
        case let command as UICommand: (command.attributes, command.state)
        default: ((self as? UIMenu)?.options.contains(.destructive) == true ? .destructive : [], .off)
        }
    }

    func carryOut(from view: UIView) {
        (self as? UIAction)?.perform(from: view)
        guard let command = self as? UICommand, let target = view.target(forAction: command.action, withSender: command)
        else { return }
        TargetAction(target: target, action: command.action).send(from: command)
    }
}
