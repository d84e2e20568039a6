/// How a section looks that is a list of rows.
public struct UICollectionLayoutListConfiguration {
    /// The style of the rows.
    public enum Appearance: Sendable {
        case plain, grouped, insetGrouped, sidebar, sidebarPlain
        var isSidebar: Bool { self == .sidebar || self == .sidebarPlain }
    }

    /// Where its header comes from.
    public enum HeaderMode: Sendable { case none, supplementary, firstItemInSection }

    /// Where its footer comes from.
    public enum FooterMode: Sendable { case none, supplementary }

    /// Returns the buttons that a swipe on a row uncovers.
    public typealias SwipeActionsConfigurationProvider = @MainActor (IndexPath) -> UISwipeActionsConfiguration?

    /// Returns the lines of a row, given the usual ones.
    public typealias ItemSeparatorHandler =
        @MainActor (IndexPath, UIListSeparatorConfiguration) -> UIListSeparatorConfiguration

    /// The style of the rows.
    public let appearance: Appearance

    /// Whether there are lines between the rows.
    public var showsSeparators: Bool

    /// How those look.
    public var separatorConfiguration: UIListSeparatorConfiguration

    /// Changes them for single rows.
    public var itemSeparatorHandler: ItemSeparatorHandler?

    /// The colour behind the rows; if nil, that of the appearance.
    public var backgroundColor: UIColor?

    /// Where its header comes from.
    public var headerMode = HeaderMode.none

    /// Where its footer comes from.
    public var footerMode = FooterMode.none

    /// The gap above its header.
    public var headerTopPadding: CGFloat?

    /// Supplies the buttons at a row's leading end.
    public var leadingSwipeActionsConfigurationProvider: SwipeActionsConfigurationProvider?

    /// Supplies those at its trailing end.
    public var trailingSwipeActionsConfigurationProvider: SwipeActionsConfigurationProvider?

    /// Makes a configuration.
    public init(appearance: Appearance) {
        self.appearance = appearance
        showsSeparators = !appearance.isSidebar
        separatorConfiguration = UIListSeparatorConfiguration(listAppearance: appearance)
    }

    var shownBackground: UIColor {
        backgroundColor
            ?? (appearance == .plain || appearance == .sidebarPlain
                ? .systemBackground : appearance == .sidebar ? .secondarySystemBackground : .systemGroupedBackground)
    }
    @MainActor func look(ofRowAt path: IndexPath, of count: Int) -> ListLook {
        let firstRow = headerMode == .firstItemInSection ? 1 : 0
        guard path.item >= firstRow else { return ListLook(appearance: appearance, role: .header) }
        let isFirst = path.item == firstRow
        let isLast = path.item == count - 1
        var look = ListLook(appearance: appearance, role: .row)
        if appearance == .insetGrouped {
            if isFirst { look.roundedCorners.formUnion([.layerMinXMinYCorner, .layerMaxXMinYCorner]) }
            if isLast { look.roundedCorners.formUnion([.layerMinXMaxYCorner, .layerMaxXMaxYCorner]) }
        }
        guard showsSeparators else { return look }
        let lines = itemSeparatorHandler?(path, separatorConfiguration) ?? separatorConfiguration

        func line(
            _ visibility: UIListSeparatorConfiguration.Visibility, usually isUsual: Bool,
            _ insets: NSDirectionalEdgeInsets, isOuter: Bool
        ) -> ListLook.Line? {
            guard visibility == .visible || (visibility == .automatic && isUsual) else { return nil }
            return ListLook.Line(color: lines.color, insets: isOuter && appearance == .grouped ? .zero : insets)
        }
        look.topLine = line(
            lines.topSeparatorVisibility, usually: isFirst && appearance == .grouped, lines.topSeparatorInsets,
            isOuter: isFirst)
        look.bottomLine = line(
            lines.bottomSeparatorVisibility, usually: !isLast || appearance != .insetGrouped,
            lines.bottomSeparatorInsets, isOuter: isLast)
        return look
    }
}

/// The lines above and below a row.
public struct UIListSeparatorConfiguration {
    /// Whether a line is shown.
    public enum Visibility: Sendable { case automatic, visible, hidden }

    /// Insets that start a line under the row's text.
    public static let automaticInsets = NSDirectionalEdgeInsets(top: 0, leading: -1, bottom: 0, trailing: -1)

    /// Whether each line is shown.
    public var topSeparatorVisibility = Visibility.automatic, bottomSeparatorVisibility = Visibility.automatic

    /// How far each keeps from the sides.
    public var topSeparatorInsets = automaticInsets, bottomSeparatorInsets = automaticInsets

    /// Their colour.
    public var color = UIColor.separator

    /// Makes the usual lines.
    public init(listAppearance: UICollectionLayoutListConfiguration.Appearance) {}
}

/// What a list section says of one of its cells.
struct ListLook: Equatable {
    enum Role { case row, header, footer }

    struct Line: Equatable {
        let color: UIColor
        let insets: NSDirectionalEdgeInsets
    }
    let appearance: UICollectionLayoutListConfiguration.Appearance
    let role: Role
    var roundedCorners: CACornerMask = []
    var topLine: Line?
    var bottomLine: Line?
}

extension NSCollectionLayoutSection {
    /// Makes a section of rows that size themselves.
    public static func list(
        using configuration: UICollectionLayoutListConfiguration, layoutEnvironment: any NSCollectionLayoutEnvironment
    ) -> NSCollectionLayoutSection {
        let size = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(51))
        let section = NSCollectionLayoutSection(
            group: .horizontal(layoutSize: size, subitems: [NSCollectionLayoutItem(layoutSize: size)]))
        section.list = configuration
        let appearance = configuration.appearance
        let isGrouped = appearance == .grouped || appearance == .insetGrouped
        let side: CGFloat = appearance == .insetGrouped ? 20 : appearance.isSidebar ? 16 : 0
        let gap: CGFloat = isGrouped ? 18 : appearance.isSidebar ? 8 : 0
        section.contentInsets = NSDirectionalEdgeInsets(
            top: configuration.headerMode == .none ? gap : 0, leading: side,
            bottom: configuration.footerMode == .none ? gap : 0, trailing: side)
        if configuration.headerMode == .supplementary {
            let header = NSCollectionLayoutBoundarySupplementaryItem(
                layoutSize: size, elementKind: UICollectionView.elementKindSectionHeader, alignment: .top)
            header.pinToVisibleBounds = appearance == .plain
            section.boundarySupplementaryItems.append(header)
        }
        if configuration.footerMode == .supplementary {
            section.boundarySupplementaryItems.append(
                .init(layoutSize: size, elementKind: UICollectionView.elementKindSectionFooter, alignment: .bottom))
        }
        return section
    }
}
