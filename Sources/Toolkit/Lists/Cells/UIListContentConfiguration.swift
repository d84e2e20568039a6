/// A value that describes what a cell shows.
public protocol UIContentConfiguration {
    /// Returns a view that shows it.
    @MainActor func makeContentView() -> any UIView & UIContentView
}

/// A view that shows a content configuration.
@MainActor @preconcurrency
public protocol UIContentView: AnyObject {
    /// What it shows.
    var configuration: any UIContentConfiguration { get set }

    /// Returns whether it can show another configuration; by default, one of the same type.
    func supports(_ configuration: any UIContentConfiguration) -> Bool
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIContentView {
    public func supports(_ configuration: any UIContentConfiguration) -> Bool {
        type(of: configuration) == type(of: self.configuration)
    }
}

/// An image and two texts, as the rows of a list usually have them.
public struct UIListContentConfiguration: UIContentConfiguration {
    /// The look of one of the texts.
    public struct TextProperties {
        /// Where its lines lie.
        public enum TextAlignment: Sendable { case natural, center, justified }

        /// The font.
        public var font: UIFont
        /// The colour.
        public var color: UIColor
        /// Where its lines lie.
        public var alignment = TextAlignment.natural
        /// The most lines to show, or 0 for any number.
        public var numberOfLines = 0
        /// Where long lines wrap, and how the last one is cut short.
        public var lineBreakMode = NSLineBreakMode.byTruncatingTail
    }

    /// The look of the image.
    public struct ImageProperties {
        /// The colour of a symbol or a template; if nil, the tint colour.
        public var tintColor: UIColor?
        /// The radius of its corners.
        public var cornerRadius: CGFloat = 0
        /// It shrinks to fit this; a side of 0 sets no limit.
        public var maximumSize = CGSize.zero
        /// The room that it takes, so that the texts of several rows line up; a side of 0 is its own.
        public var reservedLayoutSize = CGSize.zero
        /// The size of a symbol.
        public var preferredSymbolConfiguration: UIImage.SymbolConfiguration?
    }

    /// The main text.
    public var text: String?
    /// The text below or beside it.
    public var secondaryText: String?
    /// The image before them.
    public var image: UIImage?
    /// The look of the main text.
    public var textProperties = TextProperties(font: .systemFont(ofSize: 17), color: .label)
    /// The look of the other text.
    public var secondaryTextProperties = TextProperties(font: .systemFont(ofSize: 15), color: .secondaryLabel)
    /// The look of the image.
    public var imageProperties = ImageProperties()
    /// Whether the other text lies at the trailing end, rather than below.
    public var prefersSideBySideTextAndSecondaryText = false
    /// The room around it all.
    public var directionalLayoutMargins = NSDirectionalEdgeInsets(top: 15, leading: 16, bottom: 15, trailing: 16)
    /// The gap between the image and the texts.
    public var imageToTextPadding: CGFloat = 16
    /// The least gap between the texts when they lie side by side.
    public var textToSecondaryTextHorizontalPadding: CGFloat = 8
    /// The gap between them when one is below the other.
    public var textToSecondaryTextVerticalPadding: CGFloat = 2

    private init() {}

    /// For a row.
    public static func cell() -> Self { Self() }
    /// For a row with a second line.
    public static func subtitleCell() -> Self { Self() }

    /// For a row with a value at its end.
    public static func valueCell() -> Self {
        var configuration = Self()
        configuration.prefersSideBySideTextAndSecondaryText = true
        configuration.secondaryTextProperties.font = configuration.textProperties.font
        return configuration
    }

    /// For the header of a section.
    public static func header() -> Self { caption(.systemFont(ofSize: 17, weight: .semibold), margin: 9) }
    /// For the footer of a section.
    public static func footer() -> Self { caption(.systemFont(ofSize: 13), margin: 6) }

    /// Returns a view that shows it.
    @MainActor @preconcurrency public func makeContentView() -> any UIView & UIContentView {
        UIListContentView(configuration: self)
    }

    private static func caption(_ font: UIFont, margin: CGFloat) -> Self {
        var configuration = Self()
        configuration.textProperties = TextProperties(font: font, color: .secondaryLabel)
        configuration.directionalLayoutMargins.top = margin
        configuration.directionalLayoutMargins.bottom = margin
        return configuration
    }
}
