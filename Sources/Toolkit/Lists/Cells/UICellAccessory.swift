/// Something that a list cell shows at one of its ends.
public struct UICellAccessory {
    /// When it is shown.
    public enum DisplayedState: Sendable { case always, whenEditing, whenNotEditing }

    /// How much room it takes.
    public enum LayoutDimension: Hashable, Sendable {
        case actual, standard
        case custom(CGFloat)
    }

    /// What a tap on it does.
    public typealias ActionHandler = () -> Void

    /// Where a view of your own lies.
    public enum Placement {
        /// Returns its index among the accessories at the same end.
        public typealias Position = ([UICellAccessory]) -> Int
        case leading(displayed: DisplayedState = .always, at: Position = { $0.count })
        case trailing(displayed: DisplayedState = .always, at: Position = { _ in 0 })
        /// Returns the position before another accessory.
        public static func position(before accessory: UICellAccessory) -> Position {
            { $0.firstIndex { $0.accessoryType == accessory.accessoryType } ?? 0 }
        }

        /// Returns the position after another accessory.
        public static func position(after accessory: UICellAccessory) -> Position {
            { all in all.firstIndex { $0.accessoryType == accessory.accessoryType }.map { $0 + 1 } ?? all.count }
        }
    }

    /// What it is.
    public enum AccessoryType: Hashable {
        case multiselect, delete, insert, label, popUpMenu, checkmark, detail, disclosureIndicator, outlineDisclosure,
            reorder
        case customView(UIView)
    }

    /// How it looks. Each kind reads the options that apply to it.
    public struct Options {
        /// Whether a tap anywhere on the cell opens and closes it, as in a header, or only one on the arrow.
        public enum Style: Sendable { case automatic, header, cell }

        /// How an outline's cell opens and closes.
        public var style: Style

        /// Whether it is invisible, though it takes its room.
        public var isHidden: Bool

        /// How much room it takes.
        public var reservedLayoutWidth: LayoutDimension

        /// Its colour.
        public var tintColor: UIColor?

        /// The colour of the disc of a button for editing.
        public var backgroundColor: UIColor?

        /// The font of a label.
        public var font: UIFont

        /// Whether that follows the text size.
        public var adjustsFontForContentSizeCategory: Bool

        /// Whether a line parts a grip from the other accessories.
        public var showsVerticalSeparator: Bool

        /// Makes options. What is nil is as usual.
        public init(
            style: Style = .automatic, isHidden: Bool? = nil, reservedLayoutWidth: LayoutDimension? = nil,
            tintColor: UIColor? = nil,
            backgroundColor: UIColor? = nil, font: UIFont? = nil, adjustsFontForContentSizeCategory: Bool? = nil,
            showsVerticalSeparator: Bool? = nil
        ) {
            self.style = style
            self.isHidden = isHidden ?? false
            self.reservedLayoutWidth = reservedLayoutWidth ?? .actual
            self.tintColor = tintColor
            self.backgroundColor = backgroundColor
            self.font = font ?? .preferredFont(forTextStyle: .body)
            self.adjustsFontForContentSizeCategory = adjustsFontForContentSizeCategory ?? true
            self.showsVerticalSeparator = showsVerticalSeparator ?? true
        }
    }

    /// The options of an arrow.
    public typealias DisclosureIndicatorOptions = Options

    /// The options of an outline's arrow.
    public typealias OutlineDisclosureOptions = Options

    /// The options of a tick.
    public typealias CheckmarkOptions = Options

    /// The options of a button for details.
    public typealias DetailOptions = Options

    /// The options of a button that deletes.
    public typealias DeleteOptions = Options

    /// The options of a button that inserts.
    public typealias InsertOptions = Options

    /// The options of a grip.
    public typealias ReorderOptions = Options

    /// The options of a ring that is ticked.
    public typealias MultiselectOptions = Options

    /// The options of a label.
    public typealias LabelOptions = Options

    /// The options of a menu.
    public typealias PopUpMenuOptions = Options

    /// A view of your own, and where it lies.
    public struct CustomViewConfiguration {
        /// The view.
        public let customView: UIView

        /// Where it lies.
        public let placement: Placement

        /// Whether it is invisible, though it takes its room.
        public var isHidden: Bool

        /// How much room it takes.
        public var reservedLayoutWidth: LayoutDimension

        /// Its tint colour.
        public var tintColor: UIColor?

        /// Whether it keeps its size, rather than taking the one that fits it.
        public var maintainsFixedSize: Bool

        /// Makes a configuration. What is nil is as usual.
        public init(
            customView: UIView, placement: Placement, isHidden: Bool? = nil,
            reservedLayoutWidth: LayoutDimension? = nil, tintColor: UIColor? = nil, maintainsFixedSize: Bool? = nil
        ) {
            self.customView = customView
            self.placement = placement
            self.isHidden = isHidden ?? false
            self.reservedLayoutWidth = reservedLayoutWidth ?? .standard
            self.tintColor = tintColor
            self.maintainsFixedSize = maintainsFixedSize ?? false
        }
    }

    /// What it is.
    public let accessoryType: AccessoryType
    var displayed: DisplayedState
    var options: Options
    var action: ActionHandler?
    var text: String?
    var menu: (menu: UIMenu, didChange: ((UIMenu) -> Void)?)?
    var custom: CustomViewConfiguration?

    /// An arrow that promises another screen.
    public static func disclosureIndicator(displayed: DisplayedState = .always, options: Options = .init()) -> Self {
        Self(accessoryType: .disclosureIndicator, displayed: displayed, options: options)
    }

    /// An arrow that opens and closes the items under this one.
    public static func outlineDisclosure(
        displayed: DisplayedState = .always, options: Options = .init(), actionHandler: ActionHandler? = nil
    ) -> Self {
        Self(accessoryType: .outlineDisclosure, displayed: displayed, options: options, action: actionHandler)
    }

    /// A tick.
    public static func checkmark(displayed: DisplayedState = .always, options: Options = .init()) -> Self {
        Self(accessoryType: .checkmark, displayed: displayed, options: options)
    }

    /// A button for details.
    public static func detail(
        displayed: DisplayedState = .always, options: Options = .init(), actionHandler: ActionHandler? = nil
    ) -> Self {
        Self(accessoryType: .detail, displayed: displayed, options: options, action: actionHandler)
    }

    /// A button that, without a handler, uncovers the trailing swipe actions.
    public static func delete(
        displayed: DisplayedState = .whenEditing, options: Options = .init(), actionHandler: ActionHandler? = nil
    ) -> Self {
        Self(accessoryType: .delete, displayed: displayed, options: options, action: actionHandler)
    }

    /// A button that inserts.
    public static func insert(
        displayed: DisplayedState = .whenEditing, options: Options = .init(), actionHandler: ActionHandler? = nil
    ) -> Self {
        Self(accessoryType: .insert, displayed: displayed, options: options, action: actionHandler)
    }

    /// A grip to drag the item by, if the data source lets it move.
    public static func reorder(displayed: DisplayedState = .whenEditing, options: Options = .init()) -> Self {
        Self(accessoryType: .reorder, displayed: displayed, options: options)
    }

    /// A ring that is ticked while the item is selected.
    public static func multiselect(displayed: DisplayedState = .whenEditing, options: Options = .init()) -> Self {
        Self(accessoryType: .multiselect, displayed: displayed, options: options)
    }

    /// A short text.
    public static func label(text: String, displayed: DisplayedState = .always, options: Options = .init()) -> Self {
        Self(accessoryType: .label, displayed: displayed, options: options, text: text)
    }

    /// A pair of arrows, and a menu that a tap on the cell opens.
    public static func popUpMenu(
        _ menu: UIMenu, displayed: DisplayedState = .always, options: Options = .init(),
        selectedElementDidChangeHandler: ((UIMenu) -> Void)? = nil
    ) -> Self {
        Self(
            accessoryType: .popUpMenu, displayed: displayed, options: options,
            menu: (menu, selectedElementDidChangeHandler))
    }

    /// A view of your own.
    public static func customView(configuration: CustomViewConfiguration) -> Self {
        let options = Options(
            isHidden: configuration.isHidden, reservedLayoutWidth: configuration.reservedLayoutWidth,
            tintColor: configuration.tintColor)
        switch configuration.placement {
        case .leading(let displayed, _), .trailing(let displayed, _):
            return Self(
                accessoryType: .customView(configuration.customView), displayed: displayed, options: options,
                custom: configuration)
        }
    }
}
