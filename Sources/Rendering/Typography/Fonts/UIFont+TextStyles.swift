import FingertipEnvironment
import FingertipGraphics

extension UIFont {
    /// The part that text plays, which decides its size.
    public struct TextStyle: Hashable, RawRepresentable, Sendable {
        /// The name.
        public let rawValue: String

        /// Makes a name.
        public init(rawValue: String) { self.rawValue = rawValue }

        /// Makes a name.
        public init(_ rawValue: String) { self.rawValue = rawValue }

        /// The styles, from large to small.
        public static let extraLargeTitle = Self(named: "ExtraLargeTitle"),
            extraLargeTitle2 = Self(named: "ExtraLargeTitle2"), largeTitle = Self(named: "Title0"),
            title1 = Self(named: "Title1"), title2 = Self(named: "Title2"), title3 = Self(named: "Title3"),
            headline = Self(named: "Headline"), body = Self(named: "Body"), callout = Self(named: "Callout"),
            subheadline = Self(named: "Subhead"), footnote = Self(named: "Footnote"),
            caption1 = Self(named: "Caption1"), caption2 = Self(named: "Caption2")

        /// iOS's size at each step of the user's choice, and the distance between lines at the default step.
        private typealias Ramp = (sizes: [CGFloat], pitch: CGFloat)

        private static let bodyRamp: Ramp = ([14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53], 22)
        private static let title1Ramp: Ramp = ([25, 26, 27, 28, 30, 32, 34, 38, 43, 48, 53, 58], 34)
        private static let ramps: [Self: Ramp] = [
            .extraLargeTitle: ([33, 34, 35, 36, 38, 40, 42, 46, 50, 54, 58, 62], 43), .extraLargeTitle2: title1Ramp,
            .largeTitle: ([31, 32, 33, 34, 36, 38, 40, 44, 48, 52, 56, 60], 41), .title1: title1Ramp,
            .title2: ([19, 20, 21, 22, 24, 26, 28, 34, 39, 44, 50, 56], 28),
            .title3: ([17, 18, 19, 20, 22, 24, 26, 31, 37, 43, 49, 55], 25),
            .callout: ([13, 14, 15, 16, 18, 20, 22, 26, 32, 38, 44, 51], 21),
            .subheadline: ([12, 13, 14, 15, 17, 19, 21, 25, 30, 36, 42, 49], 20),
            .footnote: ([12, 12, 12, 13, 15, 17, 19, 23, 27, 33, 38, 44], 18),
            .caption1: ([11, 11, 11, 12, 14, 16, 18, 22, 26, 32, 37, 43], 16),
            .caption2: ([11, 11, 11, 11, 13, 15, 17, 20, 24, 29, 34, 40], 13),
        ]

        private init(named name: String) { rawValue = "UICTFontTextStyle" + name }
        var weight: Weight {
            [.headline: .semibold, .extraLargeTitle: .bold, .extraLargeTitle2: .bold][self] ?? .regular
        }

        /// From one baseline to the next, as a multiple of the size.
        var pitch: CGFloat { ramp.pitch / size(for: .large) }

        func size(for category: UIContentSizeCategory) -> CGFloat {
            ramp.sizes[(category == .unspecified ? .large : category).step]
        }

        private var ramp: Ramp { Self.ramps[self] ?? Self.bodyRamp }
    }

    /// How a font follows the user's size of text.
    struct Scaling {
        let style: TextStyle

        /// At the default step.
        var usualSize: CGFloat
        var greatestSize = CGFloat.infinity

        func size(for category: UIContentSizeCategory) -> CGFloat {
            guard category != .large else { return min(usualSize, greatestSize) }
            return min((usualSize * style.size(for: category) / style.size(for: .large)).rounded(), greatestSize)
        }
    }

    /// Returns the font for another size of text, if it is one that follows that.
    package func adjusted(for category: UIContentSizeCategory) -> UIFont {
        scaling.map { UIFont(face, size: $0.size(for: category), scaling: $0) } ?? self
    }
}

/// Scales fonts and lengths as a text style scales with the user's size of text.
open class UIFontMetrics: NSObject, @unchecked Sendable {
    /// Those of body text.
    public static let `default` = UIFontMetrics(forTextStyle: .body)

    private let style: UIFont.TextStyle

    /// Makes the metrics of a style.
    public init(forTextStyle textStyle: UIFont.TextStyle) { style = textStyle }

    /// Returns a length for the user's size of text.
    open func scaledValue(for value: CGFloat, compatibleWith traitCollection: UITraitCollection? = nil) -> CGFloat {
        value * style.size(for: .wanted(in: traitCollection)) / style.size(for: .large)
    }

    /// Returns a font for the user's size of text. A view that adjusts its font scales it again when that changes.
    open func scaledFont(
        for font: UIFont, maximumPointSize: CGFloat = .infinity,
        compatibleWith traitCollection: UITraitCollection? = nil
    ) -> UIFont {
        let scaling = UIFont.Scaling(
            style: style, usualSize: font.scaling?.usualSize ?? font.pointSize,
            greatestSize: maximumPointSize > 0 ? maximumPointSize : .infinity)
        return UIFont(font.face, size: scaling.size(for: .wanted(in: traitCollection)), scaling: scaling)
    }
}

extension UIContentSizeCategory {
    /// Posted when the user's size of text has changed.
    public static let didChangeNotification = Notification.Name("UIContentSizeCategoryDidChangeNotification")

    /// The key of the new size in that notification.
    public static let newValueUserInfoKey = "UIContentSizeCategoryNewValueKey"

    static func wanted(in traitCollection: UITraitCollection?) -> Self {
        Environment.current.traits.overridden(by: traitCollection?.traits ?? Traits()).contentSize
    }
}

extension UIImage.SymbolConfiguration {
    /// Suits text of a font.
    public convenience init(font: UIFont, scale: UIImage.SymbolScale = .unspecified) {
        self.init(
            pointSize: font.pointSize, weight: .init(rawValue: font.face.weight.openType / 100) ?? .regular,
            scale: scale)
    }

    /// Suits text of a style.
    public convenience init(textStyle: UIFont.TextStyle, scale: UIImage.SymbolScale = .unspecified) {
        self.init(font: .preferredFont(forTextStyle: textStyle), scale: scale)
    }
}
