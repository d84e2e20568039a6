/// Edges of a rectangle, whose sides follow the direction of reading.
public struct NSDirectionalRectEdge: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt
    /// Makes a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// The four edges.
    public static let top = Self(rawValue: 1), leading = Self(rawValue: 2), bottom = Self(rawValue: 4),
        trailing = Self(rawValue: 8)
    /// Every edge.
    public static let all: Self = [.top, .leading, .bottom, .trailing]
}

extension UIButton {
    /// Called when a button's state has changed, to change its configuration to suit.
    public typealias ConfigurationUpdateHandler = (UIButton) -> Void

    /// The whole look and content of a button, as a value.
    public struct Configuration {
        /// How much room there is around the content.
        public enum Size: Sendable { case mini, small, medium, large }
        /// How round the corners are.
        public enum CornerStyle: Sendable { case fixed, dynamic, small, medium, large, capsule }
        /// How the title and the subtitle line up.
        public enum TitleAlignment: Sendable { case automatic, leading, center, trailing }

        enum Style { case plain, gray, tinted, filled }

        /// The text.
        public var title: String? { didSet { styledTitle = nil } }
        /// A second, smaller text.
        public var subtitle: String? { didSet { styledSubtitle = nil } }

        /// That text, all of which is shown in the font and the colour of its start.
        public var attributedSubtitle: AttributedString? {
            get { styledSubtitle ?? subtitle.map { AttributedString($0) } }
            set {
                subtitle = newValue.map { String($0.characters) }
                styledSubtitle = newValue
            }
        }

        /// Changes the colour of the image.
        public var imageColorTransformer: UIConfigurationColorTransformer?

        /// Changes the colour of the turning wheel.
        public var activityIndicatorColorTransformer: UIConfigurationColorTransformer?
        /// The image.
        public var image: UIImage?
        /// The size of an image that is a symbol.
        public var preferredSymbolConfigurationForImage: UIImage.SymbolConfiguration?
        /// On which side of the text the image lies.
        public var imagePlacement = NSDirectionalRectEdge.leading
        /// The gap between the image and the text.
        public var imagePadding: CGFloat = 0
        /// The gap between the title and the subtitle.
        public var titlePadding: CGFloat = 1
        /// How the title and the subtitle line up.
        public var titleAlignment = TitleAlignment.automatic
        /// Whether a turning wheel stands in for the image.
        public var showsActivityIndicator = false
        /// The colour from which the content's is derived; if nil, that of the style.
        public var baseForegroundColor: UIColor?
        /// The colour from which the background's is derived; if nil, the tint colour.
        public var baseBackgroundColor: UIColor?
        /// What lies behind the content.
        public var background = UIBackgroundConfiguration(cornerRadius: 6)
        /// How round the corners are.
        public var cornerStyle = CornerStyle.dynamic
        /// How much room there is around the content, unless `contentInsets` is set.
        public var buttonSize = Size.medium

        /// The room around the content.
        public var contentInsets: NSDirectionalEdgeInsets {
            get {
                let (down, across): (CGFloat, CGFloat) =
                    buttonSize == .large ? (15, 20) : buttonSize == .medium ? (7, 12) : (5, 10)
                return ownInsets ?? NSDirectionalEdgeInsets(top: down, leading: across, bottom: down, trailing: across)
            }
            set { if newValue.resolved(isMirrored: false).isFinite { ownInsets = newValue } }
        }

        let style: Style
        /// Changes the font and the colour of the title.
        public var titleTextAttributesTransformer: UIConfigurationTextAttributesTransformer?

        /// The title, all of which is shown in the font and the colour of its start.
        public var attributedTitle: AttributedString? {
            get { styledTitle ?? title.map { AttributedString($0) } }
            set {
                title = newValue.map { String($0.characters) }
                styledTitle = newValue
            }
        }

        var titleStyle: TitleStyle { styledTitle?.runs.first.map { TitleStyle($0.attributes) } ?? TitleStyle() }

        var subtitleStyle: TitleStyle { styledSubtitle?.runs.first.map { TitleStyle($0.attributes) } ?? TitleStyle() }

        private var styledTitle, styledSubtitle: AttributedString?
        private var ownInsets: NSDirectionalEdgeInsets?

        private init(_ style: Style) { self.style = style }

        /// Tinted content with no background.
        public static func plain() -> Configuration { Self(.plain) }
        /// Tinted content on grey.
        public static func gray() -> Configuration { Self(.gray) }
        /// Tinted content on a faint tint.
        public static func tinted() -> Configuration { Self(.tinted) }
        /// White content on the tint colour.
        public static func filled() -> Configuration { Self(.filled) }
        /// The same as `plain()`.
        public static func borderless() -> Configuration { plain() }
        /// The same as `gray()`.
        public static func bordered() -> Configuration { gray() }
        /// The same as `tinted()`.
        public static func borderedTinted() -> Configuration { tinted() }
        /// The same as `filled()`.
        public static func borderedProminent() -> Configuration { filled() }

        /// Goes back to the room that `buttonSize` gives.
        public mutating func setDefaultContentInsets() { ownInsets = nil }
    }
}
