/// The look of a bar. Set it on the bar after you have changed it.
@MainActor @preconcurrency
open class UIBarAppearance: NSObject, @preconcurrency NSCopying {
    struct Values: Equatable {
        var color: UIColor? = UIBarAppearance.usualColor
        var effect: UIBlurEffect?
        var image: UIImage?
        var imageMode = UIView.ContentMode.scaleToFill
        var shadowColor: UIColor? = .separator
        var shadowImage: UIImage?
    }

    private nonisolated static let usualColor = UIColor.pair(0xf9f9f9, 0x1d1d1f)

    final var values = Values()

    /// The colour of the bar.
    open var backgroundColor: UIColor? {
        get { values.color }
        set { values.color = newValue }
    }

    /// A blur behind that. There is none by default, since it costs time in every frame.
    open var backgroundEffect: UIBlurEffect? {
        get { values.effect }
        set { values.effect = newValue }
    }

    /// An image over that.
    open var backgroundImage: UIImage? {
        get { values.image }
        set { values.image = newValue }
    }

    /// How the image is placed.
    open var backgroundImageContentMode: UIView.ContentMode {
        get { values.imageMode }
        set { values.imageMode = newValue }
    }

    /// The colour of the thin line along its edge.
    open var shadowColor: UIColor? {
        get { values.shadowColor }
        set { values.shadowColor = newValue }
    }

    /// An image in place of that line.
    open var shadowImage: UIImage? {
        get { values.shadowImage }
        set { values.shadowImage = newValue }
    }

    /// Makes the default look.
    public override required init() {}

    /// Makes the default look.
    public convenience init(idiom: UIUserInterfaceIdiom) { self.init() }

    /// Makes a copy of a look.
    public convenience init(barAppearance: UIBarAppearance) {
        self.init()
        take(from: barAppearance)
    }

    /// Returns a copy.
    open func copy(with zone: NSZone? = nil) -> Any {
        let copy: UIBarAppearance = copy()
        return copy
    }

    /// Returns a copy.
    open func copy() -> Self {
        let copy = Self()
        copy.take(from: self)
        return copy
    }

    /// Gives it the usual background, which here is opaque.
    open func configureWithDefaultBackground() { values = Values() }

    /// Gives it the colour of a screen.
    open func configureWithOpaqueBackground() { values = Values(color: .systemBackground) }

    /// Gives it no background.
    open func configureWithTransparentBackground() { values = Values(color: nil, shadowColor: nil) }

    /// Whether nothing has been changed since it was made.
    var isUsual: Bool { values == Values() }

    func take(from other: UIBarAppearance) { values = other.values }
}

/// The look of a navigation bar.
open class UINavigationBarAppearance: UIBarAppearance {
    /// The font and the colour of the title.
    open var titleTextAttributes: [NSAttributedString.Key: Any] = [:]

    /// The font and the colour of a large title.
    open var largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:]

    /// How far the title is shifted.
    open var titlePositionAdjustment = UIOffset.zero

    /// The look of its buttons.
    open var buttonAppearance = UIBarButtonItemAppearance()

    /// That of the bold ones.
    open var doneButtonAppearance = UIBarButtonItemAppearance()

    /// That of the back button.
    open var backButtonAppearance = UIBarButtonItemAppearance()

    /// The mark of the back button.
    open var backIndicatorImage: UIImage { ownBackImage ?? .mark("chevron.backward", weight: .semibold) }

    private(set) final var ownBackImage: UIImage?

    /// Sets the mark of the back button. The mask is not needed, since titles fade as they move.
    open func setBackIndicatorImage(_ backIndicatorImage: UIImage?, transitionMaskImage: UIImage?) {
        ownBackImage = backIndicatorImage
    }

    override var isUsual: Bool {
        super.isUsual && titleTextAttributes.isEmpty && largeTitleTextAttributes.isEmpty
            && titlePositionAdjustment == .zero && ownBackImage == nil
            && [buttonAppearance, doneButtonAppearance, backButtonAppearance].allSatisfy(\.isUsual)
    }

    override func take(from other: UIBarAppearance) {
        super.take(from: other)
        guard let other = other as? UINavigationBarAppearance else { return }
        titleTextAttributes = other.titleTextAttributes
        largeTitleTextAttributes = other.largeTitleTextAttributes
        titlePositionAdjustment = other.titlePositionAdjustment
        buttonAppearance = other.buttonAppearance.copy()
        doneButtonAppearance = other.doneButtonAppearance.copy()
        backButtonAppearance = other.backButtonAppearance.copy()
        ownBackImage = other.ownBackImage
    }
}

/// The look of a toolbar.
open class UIToolbarAppearance: UIBarAppearance {
    /// The look of its buttons.
    open var buttonAppearance = UIBarButtonItemAppearance()

    /// That of the bold ones.
    open var doneButtonAppearance = UIBarButtonItemAppearance()
    override var isUsual: Bool { super.isUsual && buttonAppearance.isUsual && doneButtonAppearance.isUsual }

    override func take(from other: UIBarAppearance) {
        super.take(from: other)
        guard let other = other as? UIToolbarAppearance else { return }
        buttonAppearance = other.buttonAppearance.copy()
        doneButtonAppearance = other.doneButtonAppearance.copy()
    }
}

/// The look of a tab bar.
open class UITabBarAppearance: UIBarAppearance {
    /// The look of a tab whose title lies below its image.
    open var stackedLayoutAppearance = UITabBarItemAppearance()

    /// That of one whose title lies beside it.
    open var inlineLayoutAppearance = UITabBarItemAppearance()

    /// That of such a tab in a low window.
    open var compactInlineLayoutAppearance = UITabBarItemAppearance()
    override var isUsual: Bool {
        super.isUsual
            && [stackedLayoutAppearance, inlineLayoutAppearance, compactInlineLayoutAppearance].allSatisfy(\.isUsual)
    }

    override func take(from other: UIBarAppearance) {
        super.take(from: other)
        guard let other = other as? UITabBarAppearance else { return }
        stackedLayoutAppearance = other.stackedLayoutAppearance.copy()
        inlineLayoutAppearance = other.inlineLayoutAppearance.copy()
        compactInlineLayoutAppearance = other.compactInlineLayoutAppearance.copy()
    }
}
