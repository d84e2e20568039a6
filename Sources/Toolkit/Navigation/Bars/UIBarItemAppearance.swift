/// The look of a bar's button, or of a tab, in one state.
@MainActor @preconcurrency
open class UIBarItemStateAppearance: NSObject {
    /// The font and the colour of the title.
    open var titleTextAttributes: [NSAttributedString.Key: Any] = [:]

    /// How far the title is shifted.
    open var titlePositionAdjustment = UIOffset.zero

    /// An image behind a button.
    open var backgroundImage: UIImage?

    /// The colour of a tab's image.
    open var iconColor: UIColor?

    /// The colour of a tab's badge.
    open var badgeBackgroundColor: UIColor?

    /// The font and the colour of the badge's text.
    open var badgeTextAttributes: [NSAttributedString.Key: Any] = [:]
    var isUsual: Bool {
        titleTextAttributes.isEmpty && titlePositionAdjustment == .zero && backgroundImage == nil && iconColor == nil
            && badgeBackgroundColor == nil && badgeTextAttributes.isEmpty
    }

    func take(from other: UIBarItemStateAppearance) {
        titleTextAttributes = other.titleTextAttributes
        titlePositionAdjustment = other.titlePositionAdjustment
        backgroundImage = other.backgroundImage
        iconColor = other.iconColor
        badgeBackgroundColor = other.badgeBackgroundColor
        badgeTextAttributes = other.badgeTextAttributes
    }
}

/// The look of a button in one state.
public typealias UIBarButtonItemStateAppearance = UIBarItemStateAppearance

/// The look of a tab in one state.
public typealias UITabBarItemStateAppearance = UIBarItemStateAppearance

/// The look of a bar's buttons, or of its tabs.
@MainActor @preconcurrency
open class UIBarItemAppearance: NSObject {
    /// At rest.
    open private(set) var normal = UIBarItemStateAppearance()

    /// While a button is pressed.
    open private(set) var highlighted = UIBarItemStateAppearance()

    /// While a tab is chosen.
    open private(set) var selected = UIBarItemStateAppearance()

    /// While it does not respond.
    open private(set) var disabled = UIBarItemStateAppearance()

    /// Makes the default look.
    public override required init() {}

    /// Returns a copy.
    open func copy() -> Self {
        let copy = Self()
        for (new, own) in zip(copy.states, states) { new.take(from: own) }
        return copy
    }

    var isUsual: Bool { states.allSatisfy(\.isUsual) }

    private var states: [UIBarItemStateAppearance] { [normal, highlighted, selected, disabled] }

    func look(for state: UIControl.State) -> UIBarItemStateAppearance {
        [.highlighted: highlighted, .selected: selected, .disabled: disabled][state] ?? normal
    }
}

/// The look of a bar's buttons.
open class UIBarButtonItemAppearance: UIBarItemAppearance {
    /// Makes the default look, which is the same for every style.
    public convenience init(style: UIBarButtonItem.Style) { self.init() }
}

/// The look of tabs.
open class UITabBarItemAppearance: UIBarItemAppearance {
    /// Where a tab's title lies.
    public enum Style: Int, Sendable { case stacked, inline, compactInline }

    /// Makes the default look, which is the same for every style.
    public convenience init(style: Style) { self.init() }
}
