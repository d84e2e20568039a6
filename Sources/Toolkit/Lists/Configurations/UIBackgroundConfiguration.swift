/// What lies behind the content of a cell or a button.
public struct UIBackgroundConfiguration {
    private enum Role { case own, plainCell, groupedCell, sidebarCell }

    /// The fill. Until it is set, that of a cell follows the cell's state; that of a button, its style.
    public var backgroundColor: UIColor? {
        didSet {
            role = .own
            isListDefault = false
        }
    }

    /// Changes the fill.
    public var backgroundColorTransformer: UIConfigurationColorTransformer?

    /// The radius of the corners; in a button, for the corner styles `fixed` and `dynamic`.
    public var cornerRadius: CGFloat = 0

    /// How far it keeps from the edges of a cell.
    public var backgroundInsets = NSDirectionalEdgeInsets.zero

    /// The edges at which it keeps out of a cell's margins too.
    public var edgesAddingLayoutMarginsToBackgroundInsets: NSDirectionalRectEdge = []

    /// The colour of a line around it; if nil, the tint colour.
    public var strokeColor: UIColor?

    /// Changes that colour.
    public var strokeColorTransformer: UIConfigurationColorTransformer?

    /// The width of that line.
    public var strokeWidth: CGFloat = 0

    /// How far outside a cell's fill that line lies.
    public var strokeOutset: CGFloat = 0

    /// A picture over the fill.
    public var image: UIImage?

    /// How that is fitted in.
    public var imageContentMode = UIView.ContentMode.scaleToFill

    /// A blur under a cell's fill.
    public var visualEffect: UIVisualEffect?

    /// A view over a cell's fill.
    public var customView: UIView?
    private var role = Role.own
    /// Whether a list cell has given it to itself, and may change it for another appearance.
    private(set) var isListDefault = false

    init(cornerRadius: CGFloat) { self.cornerRadius = cornerRadius }

    private init(_ color: UIColor, role: Role = .own) {
        backgroundColor = color
        self.role = role
        cornerRadius = role == .sidebarCell ? 10 : 0
    }

    /// Shows nothing.
    public static func clear() -> Self { Self(.clear) }

    /// For a row.
    public static func listCell() -> Self { listGroupedCell() }

    /// For a row of a plain list.
    public static func listPlainCell() -> Self { Self(.systemBackground, role: .plainCell) }

    /// For a row of a grouped list.
    public static func listGroupedCell() -> Self { Self(.secondarySystemGroupedBackground, role: .groupedCell) }

    /// For a row of a sidebar.
    public static func listSidebarCell() -> Self { Self(.clear, role: .sidebarCell) }

    /// For a row of the column beside a sidebar.
    public static func listAccompaniedSidebarCell() -> Self { listSidebarCell() }

    /// For a header or a footer of a plain list.
    public static func listPlainHeaderFooter() -> Self { Self(.systemBackground) }

    /// For a header or a footer of a grouped list.
    public static func listGroupedHeaderFooter() -> Self { clear() }

    /// For a header of a sidebar.
    public static func listSidebarHeader() -> Self { clear() }

    /// For a header.
    public static func listHeader() -> Self { clear() }

    /// For a footer.
    public static func listFooter() -> Self { clear() }

    /// Returns it as it looks in a state.
    public func updated(for state: any UIConfigurationState) -> Self {
        guard let state = state as? UICellConfigurationState, role != .own else { return self }
        let isLit = state.isHighlighted || state.isSelected || state.cellDropState == .targeted
        let rest: UIColor =
            role == .plainCell ? .systemBackground : role == .groupedCell ? .secondarySystemGroupedBackground : .clear
        var updated = self
        updated.backgroundColor = isLit ? .systemGray4 : rest
        updated.role = role
        updated.isListDefault = isListDefault
        return updated
    }

    var asListDefault: Self {
        var marked = self
        marked.isListDefault = true
        return marked
    }
    /// Returns the fill as it is shown.
    public func resolvedBackgroundColor(for tintColor: UIColor) -> UIColor {
        backgroundColorTransformer?(backgroundColor ?? tintColor) ?? backgroundColor ?? tintColor
    }

    /// Returns the colour of the line as it is shown.
    public func resolvedStrokeColor(for tintColor: UIColor) -> UIColor {
        strokeColorTransformer?(strokeColor ?? tintColor) ?? strokeColor ?? tintColor
    }
}

extension UIBackgroundConfiguration: Hashable {
    /// Returns whether two look the same. Transformers cannot be compared, and are left out.
    public static func == (a: Self, b: Self) -> Bool { a.comparable == b.comparable }

    /// Hashes what is compared.
    public func hash(into hasher: inout Hasher) { hasher.combine(comparable) }

    private var comparable: [AnyHashable?] {
        let insets = [
            backgroundInsets.top, backgroundInsets.leading, backgroundInsets.bottom, backgroundInsets.trailing,
        ]
        return [
            backgroundColor, cornerRadius, insets, strokeColor, strokeWidth, strokeOutset, image, imageContentMode,
            visualEffect, customView,
        ]
    }
}
