/// What the look of a view may depend on.
public protocol UIConfigurationState {
    /// Makes a state in which nothing else is set.
    init(traitCollection: UITraitCollection)

    /// The view's traits.
    var traitCollection: UITraitCollection { get set }

    /// A value of your own.
    subscript(key: UIConfigurationStateCustomKey) -> AnyHashable? { get set }
}

/// Names a value of your own in a state.
public struct UIConfigurationStateCustomKey: RawRepresentable, Hashable, Sendable {
    /// The name.
    public let rawValue: String

    /// Makes a name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// Makes a name.
    public init(_ rawValue: String) { self.rawValue = rawValue }
}

/// The state of a header or a footer.
public struct UIViewConfigurationState: UIConfigurationState, Hashable {
    /// The view's traits.
    public var traitCollection: UITraitCollection

    /// What the user is doing with it.
    public var isDisabled = false, isHighlighted = false, isSelected = false, isFocused = false

    /// Whether it is held at an edge while its section scrolls.
    public var isPinned = false
    private var custom: [UIConfigurationStateCustomKey: AnyHashable] = [:]

    /// Makes a state in which nothing else is set.
    public init(traitCollection: UITraitCollection) { self.traitCollection = traitCollection }

    /// A value of your own.
    public subscript(key: UIConfigurationStateCustomKey) -> AnyHashable? {
        get { custom[key] }
        set { custom[key] = newValue }
    }
}

/// The state of a cell.
public struct UICellConfigurationState: UIConfigurationState, Hashable {
    /// How far a drag of its item has come.
    public enum DragState: Sendable { case none, lifting, dragging }

    /// Whether a drag would be dropped into it.
    public enum DropState: Sendable { case none, notTargeted, targeted }

    /// The cell's traits.
    public var traitCollection: UITraitCollection

    /// What the user is doing with it.
    public var isDisabled = false, isHighlighted = false, isSelected = false, isFocused = false

    /// What its list is doing with it.
    public var isPinned = false, isEditing = false, isExpanded = false, isSwiped = false, isReordering = false

    /// How far a drag of its item has come.
    public var cellDragState = DragState.none

    /// Whether a drag would be dropped into it.
    public var cellDropState = DropState.none
    private var custom: [UIConfigurationStateCustomKey: AnyHashable] = [:]

    /// Makes a state in which nothing else is set.
    public init(traitCollection: UITraitCollection) { self.traitCollection = traitCollection }

    /// A value of your own.
    public subscript(key: UIConfigurationStateCustomKey) -> AnyHashable? {
        get { custom[key] }
        set { custom[key] = newValue }
    }
}

/// Makes one colour of another.
public struct UIConfigurationColorTransformer {
    /// The function.
    public let transform: (UIColor) -> UIColor

    /// Makes a transformer.
    public init(_ transform: @escaping (UIColor) -> UIColor) { self.transform = transform }

    /// Returns what it makes of a colour.
    public func callAsFunction(_ input: UIColor) -> UIColor { transform(input) }

    /// Makes a colour grey.
    public static var grayscale: Self {
        Self { color in
            var white: CGFloat = 0
            var alpha: CGFloat = 0
            color.getWhite(&white, alpha: &alpha)
            return UIColor(white: white, alpha: alpha)
        }
    }

    /// Leaves a colour as it is, since there is no accent colour of the system's to prefer.
    public static var preferredTint: Self { Self { $0 } }

    /// Gives the grey of a tint that is dimmed.
    public static var monochromeTint: Self { Self { _ in .secondaryLabel } }
}
