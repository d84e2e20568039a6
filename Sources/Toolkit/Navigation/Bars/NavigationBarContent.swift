/// The title and the buttons of one navigation item.
final class NavigationBarContent: UIView {
    struct Look {
        var rowHeight: CGFloat = 0
        /// How far a large title has scrolled up; nil if there is none.
        var largeTitleShift: CGFloat?
        var title = TitleStyle()
        var largeTitle = TitleStyle()
    }

    private static let margin: CGFloat = 8

    var look = Look() { didSet { setNeedsLayout() } }

    private let title = UILabel()
    private let largeTitle = UILabel()
    private let largeTitleWindow = UIView()
    private let backItem = UIBarButtonItem()
    private var titleView: UIView?
    private var leading: [BarButton] = []
    private var trailing: [BarButton] = []

    init() {
        super.init(frame: .zero)
        title.textAlignment = .center
        for label in [title, largeTitle] { label.accessibilityTraits = .header }
        largeTitleWindow.clipsToBounds = true
        largeTitleWindow.addSubview(largeTitle)
        addSubview(title)
        addSubview(largeTitleWindow)
    }

    required init?(coder: NSCoder) { nil }

    func show(_ item: UINavigationItem?, after previous: UINavigationItem?, onBack: @escaping () -> Void) {
        title.text = item?.title
        largeTitle.text = item?.title
        if titleView !== item?.titleView {
            if titleView?.superview === self { titleView?.removeFromSuperview() }
            titleView = item?.titleView
            titleView.map(addSubview)
        }
        backItem.title = previous?.titleWhenBehind
        backItem.accessibilityLabel = Words.back
        backItem.primaryAction = UIAction { _ in onBack() }
        let hasBack = previous != nil && item?.showsBackButton == true
        leading = buttons(for: (hasBack ? [backItem] : []) + (item?.leftBarButtonItems ?? []), reusing: leading)
        trailing = buttons(for: item?.rightBarButtonItems ?? [], reusing: trailing)
        setNeedsLayout()
    }

    func setPresence(_ presence: CGFloat, drift: CGFloat) {
        alpha = presence
        for view in [title, titleView, largeTitleWindow] {
            view?.transform = CGAffineTransform(translationX: drift, y: 0)
        }
    }

    override func layoutSubviews() {
        Transaction.withoutAnimation {
            let start = place(leading, fromLeading: true)
            let end = place(trailing, fromLeading: false)
            layOutTitle(between: start + Self.margin, and: bounds.width - end - Self.margin)
            layOutLargeTitle()
        }
    }

    /// A button that stays is kept, since a finger may be on it.
    private func buttons(for items: [UIBarButtonItem], reusing old: [BarButton]) -> [BarButton] {
        for button in old where !items.contains(button.item) { button.removeFromSuperview() }
        return items.map { item in
            let button = old.first { $0.item === item } ?? BarButton(item, pointsBack: item === backItem)
            if button.superview == nil { addPart(button) }
            return button
        }
    }

    /// Returns how far from their edge the buttons reach.
    private func place(_ buttons: [BarButton], fromLeading: Bool) -> CGFloat {
        var reach = Self.margin
        for button in buttons where !button.item.isHidden {
            let width = min(button.neededWidth, bounds.width / 3).rounded(.up)
            let x = fromLeading ? reach : bounds.width - reach - width
            button.frame = mirrored(CGRect(x: x, y: 0, width: width, height: look.rowHeight))
            reach += width
        }
        return reach
    }

    private func layOutTitle(between start: CGFloat, and end: CGFloat) {
        title.font = look.title.font ?? .systemFont(ofSize: 17, weight: .semibold)
        title.textColor = look.title.color ?? .label
        title.isHidden =
            titleView != nil || look.largeTitleShift.map { $0 < UINavigationBar.largeTitleHeight - 8 } == true
        let view = titleView ?? title
        let natural = titleView?.naturalSize ?? title.intrinsicContentSize
        let size = CGSize(width: min(natural.width, max(0, end - start)), height: min(natural.height, look.rowHeight))
        let x = max(start, min((bounds.width - size.width) / 2, end - size.width))
        view.layoutFrame = mirrored(
            CGRect(origin: CGPoint(x: x.rounded(), y: ((look.rowHeight - size.height) / 2).rounded()), size: size))
    }

    private func layOutLargeTitle() {
        let height = UINavigationBar.largeTitleHeight
        let shift = look.largeTitleShift ?? height
        largeTitleWindow.isHidden = shift >= height
        guard shift < height else { return }
        largeTitleWindow.layoutFrame = CGRect(x: 0, y: look.rowHeight, width: bounds.width, height: height - shift)
        largeTitle.font = look.largeTitle.font ?? .systemFont(ofSize: 34, weight: .bold)
        largeTitle.textColor = look.largeTitle.color ?? .label
        largeTitle.textAlignment = readsFromRight ? .right : .left
        let margin: CGFloat = traits.horizontalSizeClass == .compact ? 16 : 20
        largeTitle.frame = CGRect(x: margin, y: -shift - 4, width: bounds.width - 2 * margin, height: height)
    }
}

/// Shows a bar button item.
final class BarButton: UIView, BarItemView {
    private static let padding: CGFloat = 10
    private static let chevronGap: CGFloat = 8
    private static let leastWidth: CGFloat = 44

    let item: UIBarButtonItem

    private let pointsBack: Bool
    private let button = UIButton(type: .system)
    private var customView: UIView?
    private var pointsRight = false

    init(_ item: UIBarButtonItem, pointsBack: Bool) {
        self.item = item
        self.pointsBack = pointsBack
        super.init(frame: .zero)
        item.view = self
        addPart(button)
        button.addAction(UIAction { [unowned self] _ in item.perform(from: self) }, for: .primaryActionTriggered)
        showItem()
    }

    required init?(coder: NSCoder) { nil }

    var neededWidth: CGFloat {
        item.width > 0
            ? item.width
            : customView.map { $0.naturalSize.width + 2 * Self.padding }
                ?? max(Self.leastWidth, button.intrinsicContentSize.width)
    }

    func showItem() {
        if customView !== item.customView {
            if customView?.superview === self { customView?.removeFromSuperview() }
            customView = item.customView
            customView?.translatesAutoresizingMaskIntoConstraints = true
            customView.map(addSubview)
        }
        let chevron = pointsBack ? UIImage(systemName: readsFromRight ? "chevron.right" : "chevron.left") : nil
        isHidden = item.isHidden
        button.isHidden = customView != nil
        button.setImage(chevron ?? item.image, for: .normal)
        button.setTitle(item.image == nil ? item.title : nil, for: .normal)
        button.titleLabel?.font = .systemFont(ofSize: 17, weight: item.style == .done ? .semibold : .regular)
        let gap = chevron != nil && item.title != nil ? Self.chevronGap : 0
        let side = Self.padding + gap / 2
        button.contentEdgeInsets = UIEdgeInsets(top: 0, left: side, bottom: 0, right: side)
        let shift = (readsFromRight ? -gap : gap) / 2
        button.titleEdgeInsets = UIEdgeInsets(top: 0, left: shift, bottom: 0, right: -shift)
        button.imageEdgeInsets = UIEdgeInsets(top: 0, left: -shift, bottom: 0, right: shift)
        pointsRight = readsFromRight
        button.tintColor = item.tintColor
        button.isEnabled = item.isEnabled
        button.menu = item.menu
        button.showsMenuAsPrimaryAction = item.action == nil && item.primaryAction == nil
        button.accessibilityLabel = item.accessibilityLabel ?? item.title
        button.accessibilityIdentifier = item.accessibilityIdentifier
        button.accessibilityHint = item.accessibilityHint
        button.accessibilityValue = item.accessibilityValue
        superview?.setNeedsLayout()
    }

    override func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) { showItem() }

    override func layoutSubviews() {
        if pointsRight != readsFromRight { showItem() }
        button.frame = bounds
        if let customView { customView.layoutFrame = CGRect(center: bounds.middle, size: customView.naturalSize) }
    }
}

extension UIView {
    /// What its constraints or its content ask for, or else the size that it has.
    fileprivate var naturalSize: CGSize {
        let fitted = systemLayoutSizeFitting(UIView.layoutFittingCompressedSize)
        return CGSize(
            width: fitted.width > 0 ? fitted.width : bounds.width,
            height: fitted.height > 0 ? fitted.height : bounds.height)
    }
}
