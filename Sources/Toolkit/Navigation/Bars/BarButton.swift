/// Shows a bar button item.
final class BarButton: UIView, BarItemView {
    private static let padding: CGFloat = 10
    private static let leastWidth: CGFloat = 44

    let item: UIBarButtonItem
    let button = UIButton(type: .system)

    /// Set for a back button.
    var backImage: UIImage? { didSet { if backImage != oldValue { showItem() } } }
    var appearance: UIBarItemAppearance? { didSet { if appearance !== oldValue { showItem() } } }

    private var customView: UIView?
    private var pointsRight = false

    init(_ item: UIBarButtonItem) {
        self.item = item
        super.init(frame: .zero)
        item.view = self
        addPart(button)
        button.marksSelection = false
        button.addAction(UIAction { [unowned self] _ in item.perform(from: self) }, for: .primaryActionTriggered)
        showItem()
    }

    required init?(coder: NSCoder) { nil }

    /// Returns a button for each item, in a bar. One that stays is kept, since a finger may be on it.
    static func buttons(for items: [UIBarButtonItem], reusing old: [BarButton], in bar: UIView) -> [BarButton] {
        // One space may stand in several places.
        var unused = old
        let buttons = items.map { item in
            unused.firstIndex { $0.item === item }.map { unused.remove(at: $0) } ?? BarButton(item)
        }
        for button in unused { button.removeFromSuperview() }
        for button in buttons where button.superview == nil { bar.addPart(button) }
        return buttons
    }

    var barItem: UIBarItem { item }
    var neededWidth: CGFloat {
        guard item.width <= 0, !item.isSpace else { return item.width.clamped(to: 0...1e4) }
        if let customView { return customView.naturalSize.width + 2 * Self.padding }
        let titles = item.possibleTitles?.map { $0.size(withAttributes: [.font: font]).width + 2 * Self.padding }
        return max(Self.leastWidth, button.intrinsicContentSize.width, titles?.max() ?? 0)
    }

    func showItem() {
        if customView !== item.customView {
            if customView?.superview === self { customView?.removeFromSuperview() }
            customView = item.customView
            customView?.translatesAutoresizingMaskIntoConstraints = true
            customView.map(addSubview)
        }
        isHidden = item.isHidden
        pointsRight = readsFromRight
        button.isHidden = customView != nil || item.isSpace
        let picksFromMenu = item.changesSelectionAsPrimaryAction && item.menu != nil
        button.changesSelectionAsPrimaryAction = picksFromMenu
        button.setImage(backImage ?? item.image, for: .normal)
        button.setTitle(item.image == nil ? item.title : nil, for: .normal)
        button.tintColor = item.tintColor
        button.isEnabled = item.isEnabled
        button.isSelected = item.isSelected
        button.menu = item.menu
        button.showsMenuAsPrimaryAction = item.action == nil && item.primaryAction == nil
        button.isAccessibilityElement = item.isAccessibilityElement
        button.accessibilityLabel = item.accessibilityLabel ?? (picksFromMenu ? nil : item.title)
        button.accessibilityIdentifier = item.accessibilityIdentifier
        button.accessibilityHint = item.accessibilityHint
        button.accessibilityValue = item.accessibilityValue
        showLook()
        setNeedsLayout()
        superview?.setNeedsLayout()
    }

    override func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) { showItem() }

    override func layoutSubviews() {
        if pointsRight != readsFromRight { showItem() }
        let hasPlate = item.isSelected || button.currentBackgroundImage != nil
        let drop: CGFloat? = item.looks[backImage == nil ? .backgroundShift : .backBackgroundShift]
        button.frame = bounds.insetBy(dx: 0, dy: hasPlate ? max(0, bounds.height - 34) / 2 : 0).offsetBy(
            dx: 0, dy: drop ?? 0)
        if let customView { customView.layoutFrame = CGRect(center: bounds.middle, size: customView.naturalSize) }
    }

    private var font: UIFont {
        item.titleStyle(for: .normal, in: appearance).font
            ?? .systemFont(ofSize: 17, weight: item.style == .done ? .semibold : .regular)
    }

    private func showLook() {
        let isBack = backImage != nil
        for state in [UIControl.State.normal, .highlighted, .disabled] {
            let own =
                isBack
                ? item.backButtonBackgroundImage(for: state, barMetrics: .default)
                : item.backgroundImage(for: state, style: item.style, barMetrics: .default)
                    ?? item.backgroundImage(for: state, barMetrics: .default)
            button.setBackgroundImage(own ?? appearance?.look(for: state).backgroundImage, for: state)
            button.setTitleColor(item.titleStyle(for: state, in: appearance).color, for: state)
        }
        button.titleLabel?.font = font
        button.backgroundColor = item.isSelected ? button.tintColor.withAlphaComponent(0.18) : nil
        button.layer.cornerRadius = 8
        button.contentEdgeInsets = UIEdgeInsets(
            top: 0, left: isBack ? 0 : Self.padding, bottom: 0, right: isBack ? 0 : Self.padding)
        let shift: UIOffset =
            item.looks[isBack ? .backTitleShift : .titleShift] ?? appearance?.normal.titlePositionAdjustment ?? .zero
        button.titleEdgeInsets = UIEdgeInsets(
            top: shift.vertical, left: shift.horizontal, bottom: -shift.vertical, right: -shift.horizontal)
        button.imageEdgeInsets = item.imageInsets
    }
}

extension UIView {
    /// What its constraints or its content ask for, or else the size that it has.
    var naturalSize: CGSize {
        let fitted = systemLayoutSizeFitting(UIView.layoutFittingCompressedSize)
        return CGSize(
            width: fitted.width > 0 ? fitted.width : bounds.width,
            height: fitted.height > 0 ? fitted.height : bounds.height)
    }
}
