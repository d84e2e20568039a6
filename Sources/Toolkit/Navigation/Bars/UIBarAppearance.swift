/// The look of a bar. Set it on the bar after you have changed it.
@MainActor @preconcurrency
open class UIBarAppearance: NSObject {
    /// The colour of the bar.
    open var backgroundColor: UIColor? = .pair(0xf9f9f9, 0x1d1d1f)
    /// The colour of the thin line along its edge.
    open var shadowColor: UIColor? = .separator

    /// Makes the default look.
    public override init() {}

    /// Gives it the usual background, which here is opaque.
    open func configureWithDefaultBackground() {
        backgroundColor = UIBarAppearance().backgroundColor
        shadowColor = .separator
    }

    /// Gives it the colour of a screen.
    open func configureWithOpaqueBackground() {
        backgroundColor = .systemBackground
        shadowColor = .separator
    }

    /// Gives it no background.
    open func configureWithTransparentBackground() {
        backgroundColor = nil
        shadowColor = nil
    }
}

/// The look of a navigation bar.
open class UINavigationBarAppearance: UIBarAppearance {

    /// The font and the colour of the title.
    open var titleTextAttributes: [NSAttributedString.Key: Any] {
        get { titleStyle.attributes ?? [:] }
        set { titleStyle = TitleStyle(newValue) }
    }

    /// The font and the colour of a large title.
    open var largeTitleTextAttributes: [NSAttributedString.Key: Any] {
        get { largeTitleStyle.attributes ?? [:] }
        set { largeTitleStyle = TitleStyle(newValue) }
    }

    final var titleStyle = TitleStyle()
    final var largeTitleStyle = TitleStyle()
}

/// The look of a tab bar.
open class UITabBarAppearance: UIBarAppearance {}

/// A bar's colour, and the thin line along one edge.
final class BarBackground: UIView {
    private let edge: CGRectEdge
    private lazy var line = UIView.ornament(in: self)

    init(lineAt edge: CGRectEdge) {
        self.edge = edge
        super.init(frame: .zero)
        isUserInteractionEnabled = false
    }

    required init?(coder: NSCoder) { nil }

    func show(_ appearance: UIBarAppearance?, color: UIColor?, in frame: CGRect) {
        self.frame = frame
        backgroundColor = appearance.flatMap { color ?? $0.backgroundColor }
        line.backgroundColor = appearance?.shadowColor
        line.frame = bounds.divided(atDistance: 1 / traits.displayScale, from: edge).slice
    }
}
