import FingertipCollections

/// A row of a list in a collection, with accessories at its ends and a line below.
open class UICollectionViewListCell: UICollectionViewCell {
    private static let leastHeight: CGFloat = 44

    /// What it shows at its ends.
    open var accessories: [UICellAccessory] {
        get { ends.accessories }
        set {
            ends.accessories = newValue
            setNeedsLayout()
            announceChange()
        }
    }

    /// How many steps its content is indented. A section snapshot sets it.
    open var indentationLevel = 0 {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// How far one step goes.
    open var indentationWidth: CGFloat = 10 {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// Whether its leading accessories are indented too.
    open var indentsAccessories = true {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// Constrain its leading or trailing edge to say where the line below the cell lies.
    open var separatorLayoutGuide: UILayoutGuide {
        if let lineGuide { return lineGuide }
        let guide = UILayoutGuide()
        lineGuide = guide
        addLayoutGuide(guide)
        let usual = [
            guide.leadingAnchor.constraint(equalTo: contentView.layoutMarginsGuide.leadingAnchor),
            guide.trailingAnchor.constraint(equalTo: trailingAnchor),
            guide.bottomAnchor.constraint(equalTo: bottomAnchor), guide.heightAnchor.constraint(equalToConstant: 0),
        ]
        for constraint in usual { constraint.priority = .fittingSizeLevel }
        NSLayoutConstraint.activate(usual)
        return guide
    }

    private lazy var ends = AccessoryViews(of: self)
    private lazy var lines = (top: UIView.ornament(in: self), bottom: UIView.ornament(in: self))
    private var lineGuide: UILayoutGuide?
    private lazy var menus = MenuOpener { [weak self] _ in self?.menuOffer }

    /// Makes an empty cell.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        setUp()
    }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        super.init(frame: .zero)
        setUp()
        guard coder.decode(self) else { return nil }
    }

    /// Returns a configuration to fill in, which suits the list's appearance and the cell's place in it.
    open func defaultContentConfiguration() -> UIListContentConfiguration {
        let appearance = listLook?.appearance ?? .plain
        switch listLook?.role ?? .row {
        case .row: return appearance.isSidebar ? .sidebarCell() : .cell()
        case .header:
            return appearance.isSidebar ? .sidebarHeader() : appearance == .plain ? .plainHeader() : .groupedHeader()
        case .footer: return .footer()
        }
    }

    open override func defaultBackgroundConfiguration() -> UIBackgroundConfiguration {
        let appearance = listLook?.appearance ?? .plain
        guard listLook?.role ?? .row == .row else { return appearance == .plain ? .listPlainHeaderFooter() : .clear() }
        return appearance.isSidebar ? .listSidebarCell() : appearance == .plain ? .listPlainCell() : .listGroupedCell()
    }

    /// Unless they are set, the buttons that swipes uncover.
    open override var accessibilityCustomActions: [UIAccessibilityCustomAction]? {
        get { super.accessibilityCustomActions ?? collection?.swipe.actions(for: self) }
        set { super.accessibilityCustomActions = newValue }
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        let area = CGRect(origin: .zero, size: bounds.size)
        ends.layOut(in: area, indent: indentsAccessories ? indent : 0)
        layOut(lines.top, at: .minYEdge, of: area, as: listLook?.topLine)
        layOut(lines.bottom, at: .maxYEdge, of: area, as: listLook?.bottomLine)
        if bounds.origin.x != 0 { clipsToBounds = true }
    }

    /// The buttons that a swipe uncovers at its leading end, unless its list has a provider for them.
    open var leadingSwipeActionsConfiguration: UISwipeActionsConfiguration? { didSet { announceChange() } }

    /// The same for its trailing end.
    open var trailingSwipeActionsConfiguration: UISwipeActionsConfiguration? { didSet { announceChange() } }

    override var listLook: ListLook? {
        didSet {
            guard listLook != oldValue else { return }
            if listLook?.appearance != oldValue?.appearance || listLook?.role != oldValue?.role {
                showUsualBackground()
            }
            let corners = listLook?.roundedCorners ?? []
            if corners != oldValue?.roundedCorners ?? [] { round(corners) }
            setNeedsLayout()
        }
    }

    override var contentFrame: CGRect {
        super.contentFrame.inset(by: contentInsets.resolved(isMirrored: readsFromRight))
    }

    override func fittedContent(in size: CGSize, priorities: (UILayoutPriority, UILayoutPriority)) -> CGSize? {
        let sides = contentInsets.leading + contentInsets.trailing
        let content =
            super.fittedContent(
                in: CGSize(width: max(0, size.width - sides), height: size.height), priorities: priorities) ?? .zero
        let isRow =
            listLook?.role ?? .row == .row
            && (content.height == 0 || contentConfiguration is UIListContentConfiguration)
        return CGSize(
            width: max(size.width, content.width + sides), height: max(content.height, isRow ? Self.leastHeight : 1))
    }

    /// Whether a tap anywhere on it opens and closes it.
    var togglesOnTap: Bool {
        let style = accessories.first { $0.accessoryType == .outlineDisclosure }?.options.style
        return style == .header || (style == .automatic && listLook?.role == .header)
    }

    /// Does what an accessory does with a tap on the cell, and returns whether there was such a one.
    func performAccessoryAction() -> Bool {
        if togglesOnTap {
            (accessories.first { $0.accessoryType == .outlineDisclosure }?.action ?? toggleExpansion)()
            return true
        }
        guard menuOffer != nil else { return false }
        menus.attach(to: self)
        return menus.open(at: CGPoint(x: readsFromRight ? 24 : bounds.width - 24, y: bounds.midY))
    }

    func toggleExpansion() {
        guard let collection, let path = collection.indexPath(for: self) else { return }
        (collection.dataSource as? any OutlineSource)?.toggleExpansion(at: path)
    }

    private var menuOffer: MenuOpener.Offer? {
        guard let (menu, didChange) = accessories.firstResult(of: \.menu) else { return nil }
        var offer = MenuOpener.Offer(menu)
        offer.onChoice = { _ in didChange?(menu) }
        return offer
    }

    private var indent: CGFloat { (CGFloat(indentationLevel) * indentationWidth).clamped(to: 0...1e4) }

    private var contentInsets: NSDirectionalEdgeInsets {
        let room = ends.insets
        return NSDirectionalEdgeInsets(top: 0, leading: room.leading + indent, bottom: 0, trailing: room.trailing)
    }

    private func setUp() {
        contentView.directionalLayoutMargins = NSDirectionalEdgeInsets(top: 11, leading: 8, bottom: 11, trailing: 8)
        showUsualBackground()
    }

    private func showUsualBackground() {
        let side: CGFloat = listLook?.appearance.isSidebar == true ? 8 : 16
        contentView.directionalLayoutMargins.leading = side
        contentView.directionalLayoutMargins.trailing = side
        if backgroundConfiguration?.isListDefault != false {
            backgroundConfiguration = defaultBackgroundConfiguration().asListDefault
        }
    }

    private func round(_ corners: CACornerMask) {
        layer.cornerRadius = corners.isEmpty ? 0 : 10
        if !corners.isEmpty { layer.maskedCorners = corners }
        clipsToBounds = !corners.isEmpty
    }

    private func layOut(_ view: UIView, at edge: CGRectEdge, of area: CGRect, as line: ListLook.Line?) {
        view.isHidden = line == nil
        guard let line else { return }
        var insets = line.insets
        if insets.leading == UIListSeparatorConfiguration.automaticInsets.leading {
            let guided = lineGuide.map { readsFromRight ? area.width - $0.layoutFrame.maxX : $0.layoutFrame.minX }
            insets.leading =
                guided ?? contentInsets.leading + ((parts.configuredView as? UIListContentView)?.textIndent ?? 16)
        }
        let sides = NSDirectionalEdgeInsets(
            top: 0, leading: insets.leading, bottom: 0, trailing: max(0, insets.trailing))
        view.frame =
            area.inset(by: sides.resolved(isMirrored: readsFromRight)).divided(
                atDistance: 1 / traits.displayScale, from: edge
            ).slice
        view.backgroundColor = line.color
    }
}
