/// The title, the buttons and the search bar of one navigation item.
final class NavigationBarContent: UIView {
    struct Look {
        var rowHeight: CGFloat = 0

        /// How far a large title has scrolled up; nil if there is none.
        var largeTitleShift: CGFloat?

        /// How much shows of a search bar below the title; nil if there is none there.
        var searchHeight: CGFloat?
        var title = TitleStyle()
        var largeTitle = TitleStyle()
        var titleShift = CGPoint.zero
        var backImage: UIImage?
        var appearance: UINavigationBarAppearance?
    }

    static let promptHeight: CGFloat = 30

    private static let margin: CGFloat = 8
    private static let inlineSearchWidth: CGFloat = 280

    var look = Look() { didSet { setNeedsLayout() } }

    private let title = UILabel()
    private let subtitle = UILabel()
    private let prompt = UILabel()
    private let largeTitle = UILabel()
    private let largeTitleWindow = UIView()
    private let backItem = UIBarButtonItem()
    private var backTitle: String?
    private var titleView: UIView?
    private var titleMenu: TitleMenuView?
    private var searchBar: UISearchBar?
    private var leading: [BarButton] = []
    private var trailing: [BarButton] = []

    init() {
        super.init(frame: .zero)
        for label in [title, largeTitle] { label.accessibilityTraits = .header }
        for label in [title, subtitle, prompt] {
            label.textAlignment = .center
            addSubview(label)
        }
        subtitle.font = .systemFont(ofSize: 12)
        subtitle.textColor = .secondaryLabel
        prompt.font = .systemFont(ofSize: 13)
        largeTitleWindow.clipsToBounds = true
        largeTitleWindow.isUserInteractionEnabled = false
        largeTitleWindow.addSubview(largeTitle)
        addSubview(largeTitleWindow)
    }

    required init?(coder: NSCoder) { nil }

    /// `containerItem` comes before all else.
    func show(
        _ item: UINavigationItem?, after previous: UINavigationItem?, containerItem: UIBarButtonItem?,
        onBack: @escaping () -> Void
    ) {
        title.text = item?.title
        subtitle.text = item?.subtitle
        prompt.text = item?.prompt
        largeTitle.text = item?.largeTitle ?? item?.title
        titleMenu = item.flatMap { $0.hasTitleMenu ? TitleMenuView.showing($0, reusing: titleMenu) : nil }
        replace(&titleView, with: item?.titleView ?? titleMenu)
        replace(&searchBar, with: item?.searchController?.searchBar)
        backTitle = previous?.titleWhenBehind
        backItem.title = backTitle
        backItem.accessibilityLabel = Words.back
        backItem.tintColor = previous?.backBarButtonItem?.tintColor
        backItem.primaryAction = item?.backAction ?? UIAction { _ in onBack() }
        if let looks = previous?.backBarButtonItem?.looks { backItem.looks.fillGaps(from: looks) }
        let hasBack = (previous != nil || item?.backAction != nil) && item?.showsBackButton == true
        leading = BarButton.buttons(
            for: [containerItem, hasBack ? backItem : nil].compactMap(\.self) + (item?.leadingItems ?? []),
            reusing: leading, in: self)
        trailing = BarButton.buttons(for: item?.trailingItems ?? [], reusing: trailing, in: self)
        setNeedsLayout()
    }

    func setPresence(_ presence: CGFloat, drift: CGFloat) {
        alpha = presence
        for view in [title, subtitle, titleView, largeTitleWindow] {
            view?.transform = CGAffineTransform(translationX: drift, y: 0)
        }
    }

    /// The room of a large title lets touches through to what scrolls under it.
    override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
        bounds.contains(point) && (point.y < row.maxY || searchBar?.frame.contains(point) == true)
    }

    override func layoutSubviews() {
        Transaction.withoutAnimation {
            prompt.frame = CGRect(
                x: Self.margin, y: 4, width: max(0, bounds.width - 2 * Self.margin), height: Self.promptHeight)
            let searchWidth =
                searchBar != nil && look.searchHeight == nil ? min(Self.inlineSearchWidth, bounds.width / 2) : 0
            let start = place(leading, from: Self.margin, isLeading: true)
            let end = place(trailing, from: max(Self.margin, searchWidth), isLeading: false)
            layOutTitle(between: start + Self.margin, and: bounds.width - end - Self.margin)
            layOutLargeTitle()
            layOutSearchBar(inlineWidth: searchWidth)
        }
    }

    private var row: CGRect {
        CGRect(x: 0, y: prompt.text == nil ? 0 : Self.promptHeight, width: bounds.width, height: look.rowHeight)
    }

    private func replace<View: UIView>(_ old: inout View?, with new: View?) {
        guard old !== new else { return }
        if old?.superview === self { old?.removeFromSuperview() }
        old = new
        new.map(addSubview)
    }

    /// Returns how far from their edge the buttons reach.
    private func place(_ buttons: [BarButton], from start: CGFloat, isLeading: Bool) -> CGFloat {
        var reach = start
        for button in buttons where !button.item.isHidden {
            let isBack = button.item === backItem
            button.backImage =
                isBack
                ? look.backImage ?? button.backImage ?? .mark("chevron.backward", size: 20, weight: .semibold) : nil
            button.appearance =
                isBack
                ? look.appearance?.backButtonAppearance
                : button.item.style == .done ? look.appearance?.doneButtonAppearance : look.appearance?.buttonAppearance
            if isBack, backItem.title == backTitle, backTitle != Words.back, button.neededWidth > bounds.width / 3 {
                backItem.title = Words.back
            }
            let width = min(button.neededWidth, bounds.width / 3).rounded(.up)
            button.frame = mirrored(
                CGRect(
                    x: isLeading ? reach : bounds.width - reach - width, y: row.minY, width: width, height: row.height))
            reach += width
        }
        return reach
    }

    private func layOutTitle(between start: CGFloat, and end: CGFloat) {
        title.font = look.title.font ?? .systemFont(ofSize: 17, weight: .semibold)
        title.textColor = look.title.color ?? .label
        title.isHidden =
            titleView != nil || look.largeTitleShift.map { $0 < UINavigationBar.largeTitleHeight - 8 } == true
        subtitle.isHidden = titleView != nil

        func place(_ view: UIView, size natural: CGSize, drop: CGFloat) {
            let size = CGSize(width: min(natural.width, max(0, end - start)), height: min(natural.height, row.height))
            let x = max(start, min((bounds.width - size.width) / 2, end - size.width))
            let origin = CGPoint(x: x.rounded(), y: (row.midY - size.height / 2 + drop).rounded())
            view.layoutFrame = mirrored(CGRect(origin: origin + look.titleShift, size: size))
        }
        place(subtitle, size: subtitle.intrinsicContentSize, drop: 11)
        if let titleView {
            place(titleView, size: titleView is UISearchBar ? row.size : titleView.naturalSize, drop: 0)
        } else {
            place(title, size: title.intrinsicContentSize, drop: subtitle.text == nil ? 0 : -7)
        }
    }

    private func layOutLargeTitle() {
        let height = UINavigationBar.largeTitleHeight
        let shift = look.largeTitleShift ?? height
        largeTitleWindow.isHidden = shift >= height
        guard shift < height else { return }
        largeTitleWindow.layoutFrame = CGRect(x: 0, y: row.maxY, width: bounds.width, height: height - shift)
        largeTitle.font = look.largeTitle.font ?? .systemFont(ofSize: 34, weight: .bold)
        largeTitle.textColor = look.largeTitle.color ?? .label
        largeTitle.textAlignment = readsFromRight ? .right : .left
        let margin: CGFloat = traits.horizontalSizeClass == .compact ? 16 : 20
        largeTitle.frame = CGRect(x: margin, y: -shift - 4, width: bounds.width - 2 * margin, height: height)
    }

    private func layOutSearchBar(inlineWidth: CGFloat) {
        guard let searchBar, searchBar.superview === self else { return }
        guard let height = look.searchHeight else {
            searchBar.alpha = 1
            searchBar.frame = mirrored(row.divided(atDistance: inlineWidth, from: .maxXEdge).slice)
            return
        }
        let top = row.maxY + (look.largeTitleShift.map { UINavigationBar.largeTitleHeight - $0 } ?? 0)
        searchBar.frame = CGRect(x: Self.margin, y: top, width: max(0, bounds.width - 2 * Self.margin), height: height)
        searchBar.alpha = (3 * height / searchBar.intrinsicContentSize.height - 2).clamped(to: 0...1)
    }
}
