/// Says where a toolbar lies.
@MainActor @preconcurrency
public protocol UIToolbarDelegate: UIBarPositioningDelegate {
}

/// A row of buttons, usually along the bottom of a screen or above the keyboard.
open class UIToolbar: UIView, UIBarPositioning, HasLooks {
    private static let margin: CGFloat = 8

    /// Whether it is dark, whatever the screen is.
    open var barStyle = UIBarStyle.default {
        didSet {
            overrideUserInterfaceStyle = barStyle.interfaceStyle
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

    /// The colour of the bar, in place of its appearance's.
    open var barTintColor: UIColor? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// The look of the bar.
    open var standardAppearance = UIToolbarAppearance() {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// Its look in a low window.
    open var compactAppearance: UIToolbarAppearance? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// Its look at the end of the content. The bar keeps its standard look there.
    open var scrollEdgeAppearance: UIToolbarAppearance? { didSet { announceChange() } }

    /// The buttons and the gaps between them.
    open var items: [UIBarButtonItem]? {
        get { buttons.isEmpty ? nil : buttons.map(\.item) }
        set {
            setItems(newValue, animated: false)
            announceChange()
        }
    }

    /// Says where it lies.
    open weak var delegate: (any UIToolbarDelegate)? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// Where it lies.
    open var barPosition: UIBarPosition {
        delegate.map { $0.position(for: self) }.flatMap { $0 == .any ? nil : $0 } ?? .bottom
    }

    final var looks = Looks() { didSet { setNeedsLayout() } }

    private let background = BarBackground(lineAt: .minYEdge)
    private var buttons: [BarButton] = []

    /// Makes an empty bar.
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

    /// Replaces the buttons.
    open func setItems(_ items: [UIBarButtonItem]?, animated: Bool) {
        guard items ?? [] != buttons.map(\.item) else { return }
        if animated {
            UIView.transition(
                with: self, duration: 0.2, options: [.transitionCrossDissolve, .allowUserInteraction], animations: nil)
        }
        buttons = BarButton.buttons(for: items ?? [], reusing: buttons, in: self)
        setNeedsLayout()
    }

    /// Sets an image in place of the background. An empty one makes the bar clear.
    open func setBackgroundImage(
        _ backgroundImage: UIImage?, forToolbarPosition topOrBottom: UIBarPosition, barMetrics: UIBarMetrics
    ) { looks[.background, variant: barMetrics.rawValue] = backgroundImage }

    /// Returns that.
    open func backgroundImage(forToolbarPosition topOrBottom: UIBarPosition, barMetrics: UIBarMetrics) -> UIImage? {
        looks[.background, variant: barMetrics.rawValue]
    }

    /// Sets an image in place of the line along its edge.
    open func setShadowImage(_ shadowImage: UIImage?, forToolbarPosition topOrBottom: UIBarPosition) {
        looks[.divider] = shadowImage
    }

    /// Returns that.
    open func shadowImage(forToolbarPosition topOrBottom: UIBarPosition) -> UIImage? { looks[.divider] }
    open override var intrinsicContentSize: CGSize {
        CGSize(width: Self.noIntrinsicMetric, height: traits.horizontalSizeClass == .compact ? 44 : 50)
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(width: size.width > 0 ? size.width : UIScreen.main.bounds.width, height: intrinsicContentSize.height)
    }

    open override func layoutSubviews() {
        let appearance = (traits.verticalSizeClass == .compact ? compactAppearance : nil) ?? standardAppearance
        background.edge = barPosition == .bottom ? .minYEdge : .maxYEdge
        background.show(
            appearance, .init(color: barTintColor, image: looks[.background], shadowImage: looks[.divider]), in: bounds)
        let shown = buttons.filter { !$0.item.isHidden }
        for button in shown {
            button.appearance =
                button.item.style == .done ? appearance.doneButtonAppearance : appearance.buttonAppearance
        }
        let widths = shown.map(\.neededWidth)
        let room = max(0, bounds.width - 2 * Self.margin)
        let needed = widths.reduce(0, +)
        let gap = max(0, room - needed) / CGFloat(max(1, shown.count { $0.item.systemItem == .flexibleSpace }))
        var x = Self.margin
        for (button, width) in zip(shown, widths) {
            let end = x + (button.item.systemItem == .flexibleSpace ? gap : width * min(1, room / max(1, needed)))
            button.frame = mirrored(
                CGRect(x: x.rounded(), y: 0, width: end.rounded(.up) - x.rounded(), height: bounds.height))
            x = end
        }
    }

    private func setUp() { addSubview(background) }
}

extension UIToolbar: AccessibleByDefault {
    var accessibilityDefaults: AccessibilityDefaults { AccessibilityDefaults(isElement: false, role: .toolbar) }
}
