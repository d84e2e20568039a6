/// What a screen says while it has nothing to show.
public struct UIContentUnavailableConfiguration: UIContentConfiguration {
    /// The look of one of the texts.
    public typealias TextProperties = UIListContentConfiguration.TextProperties

    /// The look of the image.
    public typealias ImageProperties = UIListContentConfiguration.ImageProperties

    /// What one of the buttons does.
    public struct ButtonProperties {
        /// What a tap does.
        public var primaryAction: UIAction?

        /// A menu that a tap opens instead.
        public var menu: UIMenu?

        /// Whether it responds.
        public var isEnabled = true
    }

    /// The image at the top.
    public var image: UIImage?

    /// Its look.
    public var imageProperties = ImageProperties(
        tintColor: .secondaryLabel, preferredSymbolConfiguration: .init(pointSize: 44))

    /// The heading.
    public var text: String?

    /// Its look.
    public var textProperties = TextProperties(font: .systemFont(ofSize: 22, weight: .bold), color: .label)

    /// The text below that.
    public var secondaryText: String?

    /// Its look.
    public var secondaryTextProperties = TextProperties(
        font: .preferredFont(forTextStyle: .subheadline), color: .secondaryLabel)

    /// A button, which is shown if it has a title or an image.
    public var button = UIButton.Configuration.plain()

    /// What it does.
    public var buttonProperties = ButtonProperties()

    /// Another.
    public var secondaryButton = UIButton.Configuration.plain()

    /// What that does.
    public var secondaryButtonProperties = ButtonProperties()

    /// What lies behind it all.
    public var background = UIBackgroundConfiguration.clear()

    /// The gap below the image.
    public var imageToTextPadding: CGFloat = 15

    /// The gap below the heading.
    public var textToSecondaryTextPadding: CGFloat = 3

    /// The gap above the buttons.
    public var textToButtonPadding: CGFloat = 15

    /// The gap between them.
    public var buttonToSecondaryButtonPadding: CGFloat = 15
    var showsSpinner = false
    private var isForSearch = false

    private init() {}

    /// Shows nothing yet.
    public static func empty() -> Self { Self() }

    /// Shows a turning wheel.
    public static func loading() -> Self {
        var configuration = Self()
        configuration.showsSpinner = true
        configuration.text = Words.loading
        configuration.textProperties = configuration.secondaryTextProperties
        return configuration
    }

    /// Says that a search has found nothing.
    public static func search() -> Self {
        var configuration = Self()
        configuration.isForSearch = true
        configuration.image = .mark("magnifyingglass")
        configuration.text = Words.noResults
        return configuration
    }

    /// Returns a view that shows it.
    @MainActor @preconcurrency public func makeContentView() -> any UIView & UIContentView {
        UIContentUnavailableView(configuration: self)
    }

    /// Returns it with what was searched for in its heading.
    public func updated(for state: any UIConfigurationState) -> Self {
        guard isForSearch, text == Words.noResults,
            let query = (state as? UIContentUnavailableConfigurationState)?.searchText, !query.isEmpty
        else { return self }
        var configuration = self
        configuration.text = "\(Words.noResults): “\(query)”"
        return configuration
    }
}

/// What a screen's lack of content may depend on.
public struct UIContentUnavailableConfigurationState: UIConfigurationState, Hashable {
    /// The screen's traits.
    public var traitCollection: UITraitCollection

    /// What is being searched for.
    public var searchText: String?
    private var custom: [UIConfigurationStateCustomKey: AnyHashable] = [:]

    /// Makes a state.
    public init(traitCollection: UITraitCollection) { self.traitCollection = traitCollection }

    /// A value of your own.
    public subscript(key: UIConfigurationStateCustomKey) -> AnyHashable? {
        get { custom[key] }
        set { custom[key] = newValue }
    }
}
