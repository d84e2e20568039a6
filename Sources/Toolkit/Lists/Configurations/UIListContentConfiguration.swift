/// A value that describes what a cell shows.
public protocol UIContentConfiguration {
    /// Returns a view that shows it.
    @MainActor func makeContentView() -> any UIView & UIContentView

    /// Returns it as it looks in a state.
    func updated(for state: any UIConfigurationState) -> Self
}

extension UIContentConfiguration {
    /// Returns it unchanged.
    public func updated(for state: any UIConfigurationState) -> Self { self }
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

        /// A change of letter case.
        public enum TextTransform: Sendable { case none, uppercase, lowercase, capitalized }

        /// Changes the case of the text.
        public var transform = TextTransform.none

        /// Changes the colour.
        public var colorTransformer: UIConfigurationColorTransformer?

        /// Whether the font follows the text size.
        public var adjustsFontForContentSizeCategory = true

        /// Whether a text that is too long shrinks.
        public var adjustsFontSizeToFitWidth = false

        /// How far it may shrink.
        public var minimumScaleFactor: CGFloat = 0

        /// Whether its letters move closer before it is cut short.
        public var allowsDefaultTighteningForTruncation = false

        /// Returns the colour as it is shown.
        public func resolvedColor() -> UIColor { colorTransformer?(color) ?? color }
        @MainActor func apply(to label: UILabel, text: String?, attributed: NSAttributedString?) {
            label.font = font
            label.textColor = resolvedColor()
            label.numberOfLines = numberOfLines
            label.lineBreakMode = lineBreakMode
            label.adjustsFontForContentSizeCategory = adjustsFontForContentSizeCategory
            label.adjustsFontSizeToFitWidth = adjustsFontSizeToFitWidth
            label.minimumScaleFactor = minimumScaleFactor
            label.allowsDefaultTighteningForTruncation = allowsDefaultTighteningForTruncation
            if let attributed {
                label.attributedText = attributed
                return
            }
            label.text =
                switch transform {
                case .none: text
                case .uppercase: text?.uppercased()
                case .lowercase: text?.lowercased()
                case .capitalized: text?.capitalized
                }
        }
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

        /// Changes the colour.
        public var tintColorTransformer: UIConfigurationColorTransformer?

        /// The colour of a line around it; if nil, the tint colour.
        public var strokeColor: UIColor?

        /// The width of that line.
        public var strokeWidth: CGFloat = 0

        /// A side of `reservedLayoutSize` that lines a symbol up with others.
        public static let standardDimension: CGFloat = 28

        /// Returns the colour as it is shown.
        public func resolvedTintColor(for tintColor: UIColor) -> UIColor {
            tintColorTransformer?(self.tintColor ?? tintColor) ?? self.tintColor ?? tintColor
        }
    }

    /// The main text.
    public var text: String? { didSet { if text != nil { attributedText = nil } } }

    /// The main text with attributes, which is shown in its place.
    public var attributedText: NSAttributedString?
    /// The text below or beside it.
    public var secondaryText: String? { didSet { if secondaryText != nil { secondaryAttributedText = nil } } }

    /// That text with attributes, which is shown in its place.
    public var secondaryAttributedText: NSAttributedString?

    /// How opaque it all is.
    public var alpha: CGFloat = 1

    /// Along which axes it keeps to its cell's margins, where those are wider than its own.
    public var axesPreservingSuperviewLayoutMargins: UIAxis = .horizontal
    /// The image before them.
    public var image: UIImage?
    /// The look of the main text.
    public var textProperties = TextProperties(font: .preferredFont(forTextStyle: .body), color: .label)
    /// The look of the other text.
    public var secondaryTextProperties = TextProperties(
        font: .preferredFont(forTextStyle: .subheadline), color: .secondaryLabel)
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

    private(set) var isDimmed = false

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
    public static func header() -> Self { caption(.preferredFont(forTextStyle: .headline), margin: 9) }
    /// For the footer of a section.
    public static func footer() -> Self { caption(.preferredFont(forTextStyle: .footnote), margin: 6) }

    /// For a row of a sidebar.
    public static func sidebarCell() -> Self {
        var configuration = Self()
        configuration.directionalLayoutMargins = NSDirectionalEdgeInsets(top: 11, leading: 8, bottom: 11, trailing: 8)
        configuration.imageToTextPadding = 10
        return configuration
    }

    /// For a row of a sidebar, with a second line.
    public static func sidebarSubtitleCell() -> Self { sidebarCell() }

    /// For a row of the column beside a sidebar.
    public static func accompaniedSidebarCell() -> Self { sidebarCell() }

    /// For such a row with a second line.
    public static func accompaniedSidebarSubtitleCell() -> Self { sidebarCell() }

    /// For a header of a sidebar.
    public static func sidebarHeader() -> Self {
        var configuration = sidebarCell()
        configuration.textProperties.font = UIFontMetrics(forTextStyle: .title3).scaledFont(
            for: .systemFont(ofSize: 20, weight: .semibold))
        return configuration
    }

    /// For a header of a plain list.
    public static func plainHeader() -> Self { header() }

    /// For a footer of a plain list.
    public static func plainFooter() -> Self { footer() }

    /// For a header of a grouped list.
    public static func groupedHeader() -> Self {
        var configuration = footer()
        configuration.textProperties.transform = .uppercase
        configuration.directionalLayoutMargins.top = 17
        return configuration
    }

    /// For a footer of a grouped list.
    public static func groupedFooter() -> Self { footer() }

    /// For a large header of a grouped list.
    public static func prominentInsetGroupedHeader() -> Self {
        var configuration = sidebarHeader()
        configuration.directionalLayoutMargins.leading = 16
        return configuration
    }

    /// For a yet larger one.
    public static func extraProminentInsetGroupedHeader() -> Self {
        var configuration = prominentInsetGroupedHeader()
        configuration.textProperties.font = UIFontMetrics(forTextStyle: .title2).scaledFont(
            for: .systemFont(ofSize: 22, weight: .bold))
        return configuration
    }

    /// Returns it as it looks in a state: faint in a cell that is disabled.
    public func updated(for state: any UIConfigurationState) -> Self {
        var updated = self
        updated.isDimmed = (state as? UICellConfigurationState)?.isDisabled == true
        return updated
    }

    func suits(_ state: any UIConfigurationState) -> Bool { updated(for: state).isDimmed == isDimmed }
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
