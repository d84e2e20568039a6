/// Hears of taps on a tab bar.
@MainActor @preconcurrency
public protocol UITabBarDelegate: AnyObject {
    /// The user has tapped a tab.
    func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UITabBarDelegate {
    public func tabBar(_ sender: UITabBar, didSelect: UITabBarItem) { OptionalMethod.tell(self, sender, didSelect) }
}

/// A row of tabs, each an image and a title.
open class UITabBar: UIView {
    static let height: CGFloat = 56

    /// Hears of taps.
    open weak var delegate: (any UITabBarDelegate)? { didSet { announceChange() } }
    /// The tab that is lit.
    open weak var selectedItem: UITabBarItem? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }
    /// The colour of the other tabs.
    open var unselectedItemTintColor: UIColor? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }
    /// The colour of the bar, in place of its appearance's.
    open var barTintColor: UIColor? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }
    /// Whether screens reach under the bar.
    open var isTranslucent = true {
        didSet {
            superview?.setNeedsLayout()
            announceChange()
        }
    }
    /// The look of the bar.
    open var standardAppearance = UITabBarAppearance() {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// Whether tabs fill the bar, or gather in its middle.
    public enum ItemPositioning: Int, Sendable { case automatic, fill, centered }

    /// Its look at the end of the content. The bar keeps its standard look there.
    open var scrollEdgeAppearance: UITabBarAppearance? { didSet { announceChange() } }

    /// Whether it is dark, whatever the screen is.
    open var barStyle = UIBarStyle.default {
        didSet {
            overrideUserInterfaceStyle = barStyle.interfaceStyle
            announceChange()
        }
    }

    /// An image in place of the background.
    open var backgroundImage: UIImage? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// An image in place of the line along its edge.
    open var shadowImage: UIImage? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// An image behind the tab that is lit.
    open var selectionIndicatorImage: UIImage? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// Whether the tabs fill the bar.
    open var itemPositioning = ItemPositioning.automatic {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// The width of a tab where they do not; if 0, the usual one.
    open var itemWidth: CGFloat = 0 {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// The gap between tabs of that width.
    open var itemSpacing: CGFloat = 0 {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    private let background = BarBackground(lineAt: .minYEdge)
    private var buttons: [TabButton] = []

    /// Makes an empty bar.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        addSubview(background)
    }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        super.init(frame: .zero)
        addSubview(background)
        guard coder.decode(self) else { return nil }
    }

    /// The tabs.
    open var items: [UITabBarItem]? {
        get { buttons.map(\.item) }
        set {
            setItems(newValue, animated: false)
            announceChange()
        }
    }

    /// Replaces the tabs.
    open func setItems(_ items: [UITabBarItem]?, animated: Bool) {
        guard items ?? [] != self.items else { return }
        if animated { UIView.transition(with: self, duration: 0.2, options: .transitionCrossDissolve, animations: nil) }
        for button in buttons { button.removeFromSuperview() }
        buttons = (items ?? []).map(TabButton.init)
        for button in buttons {
            addPart(button)
            button.addAction(UIAction { [weak self, item = button.item] _ in self?.pick(item) }, for: .touchUpInside)
        }
    }

    open override var isHidden: Bool { didSet { superview?.setNeedsLayout() } }
    open override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: Self.height) }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: size.width, height: Self.height) }
    open override func tintColorDidChange() { setNeedsLayout() }

    open override func layoutSubviews() {
        let appearance = selectedItem?.standardAppearance ?? standardAppearance
        background.show(
            appearance, .init(color: barTintColor, image: backgroundImage, shadowImage: shadowImage), in: bounds)
        let share = bounds.width / CGFloat(max(1, buttons.count))
        let width = (itemPositioning == .fill ? share : min(itemWidth > 0 ? itemWidth + itemSpacing : 200, share))
            .rounded(.down)
        let start = ((bounds.width - width * CGFloat(buttons.count)) / 2).rounded()
        for (index, button) in buttons.enumerated() {
            button.frame = mirrored(CGRect(x: start + CGFloat(index) * width, y: 0, width: width, height: Self.height))
            button.isSelected = button.item === selectedItem
            let isRoomy = traits.horizontalSizeClass != .compact
            button.appearance =
                !isRoomy
                ? appearance.stackedLayoutAppearance
                : traits.verticalSizeClass == .compact
                    ? appearance.compactInlineLayoutAppearance : appearance.inlineLayoutAppearance
            button.tintColor =
                button.look?.iconColor ?? (button.isSelected ? nil : unselectedItemTintColor ?? .systemGray)
            button.layer.contents = button.isSelected ? selectionIndicatorImage?.cgImage : nil
            button.showItem()
        }
    }

    private func pick(_ item: UITabBarItem) {
        selectedItem = item
        delegate?.tabBar(self, didSelect: item)
    }
}

private final class TabButton: UIControl, BarItemView, AccessibleByDefault {
    let item: UITabBarItem

    var appearance: UITabBarItemAppearance?
    private let picture = UIImageView()
    private let label = UILabel()
    private let badge = UILabel()

    init(_ item: UITabBarItem) {
        self.item = item
        super.init(frame: .zero)
        item.view = self
        picture.contentMode = .scaleAspectFit
        badge.font = .systemFont(ofSize: 12)
        badge.textColor = .white
        badge.textAlignment = .center
        badge.layer.cornerRadius = 9
        for part in [picture, label, badge] { addSubview(part) }
    }

    required init?(coder: NSCoder) { nil }

    override var isHighlighted: Bool { didSet { showItem() } }

    var barItem: UIBarItem { item }
    var look: UIBarItemStateAppearance? { appearance?.look(for: isSelected ? .selected : .normal) }

    private var titleStyle: TitleStyle { item.titleStyle(for: isSelected ? .selected : .normal, in: appearance) }

    var accessibilityDefaults: AccessibilityDefaults {
        AccessibilityDefaults(
            label: item.accessibilityLabel ?? item.title, value: item.badgeValue, traits: stateTraits.union(.button),
            role: .tab)
    }

    func showItem() {
        let image = isSelected ? item.selectedImage ?? item.image : item.image
        picture.image = image?.renderingMode == .automatic ? image?.withRenderingMode(.alwaysTemplate) : image
        label.text = item.title
        label.textColor = titleStyle.color ?? tintColor
        badge.textColor = TitleStyle(look?.badgeTextAttributes).color ?? .white
        badge.text = item.badgeValue
        badge.backgroundColor = item.badgeColor ?? look?.badgeBackgroundColor ?? .systemRed
        badge.isHidden = item.badgeValue == nil
        if isEnabled != item.isEnabled { isEnabled = item.isEnabled }
        alpha = isHighlighted || !item.isEnabled ? 0.4 : 1
        accessibilityIdentifier = item.accessibilityIdentifier
        accessibilityHint = item.accessibilityHint
        accessibilityValue = item.accessibilityValue
        setNeedsLayout()
    }

    /// The title lies beside the image where there is room, and else below it.
    override func layoutSubviews() {
        let isRoomy = traits.horizontalSizeClass != .compact
        label.font =
            titleStyle.font ?? item.titleStyle(for: .normal, in: appearance).font
            ?? .systemFont(ofSize: isRoomy ? 15 : 11, weight: .medium)
        let side: CGFloat = picture.image == nil ? 0 : 24
        let lead = isRoomy && side > 0 ? side + 10 : 0
        let text = CGSize(width: min(label.intrinsicContentSize.width, max(0, bounds.width - lead)), height: 20)
        let x = ((bounds.width - lead - text.width) / 2).rounded()
        picture.frame = mirrored(
            CGRect(x: isRoomy ? x : bounds.midX - 12, y: isRoomy ? 16 : 8, width: side, height: side))
        label.frame = mirrored(CGRect(origin: CGPoint(x: x + lead, y: isRoomy || side == 0 ? 18 : 32), size: text))
        picture.center +=
            CGPoint(
                x: item.imageInsets.left - item.imageInsets.right, y: item.imageInsets.top - item.imageInsets.bottom)
            * 0.5
        label.center += item.titlePositionAdjustment.point + (look?.titlePositionAdjustment.point ?? .zero)
        let badgeSize = CGSize(width: max(18, badge.intrinsicContentSize.width + 10), height: 18)
        badge.frame = CGRect(
            center: CGPoint(x: readsFromRight ? picture.frame.minX : picture.frame.maxX, y: picture.frame.minY + 1),
            size: badgeSize)
    }
}
