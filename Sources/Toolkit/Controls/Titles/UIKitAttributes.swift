extension AttributeScopes {
    /// The attributes of an `AttributedString` that a button's title can have.
    public struct UIKitAttributes: AttributeScope {
        /// The key of the font.
        public enum FontAttribute: AttributedStringKey {
            /// The type of its values.
            public typealias Value = UIFont
            /// Its name.
            public static let name = "NSFont"
        }

        /// The key of the colour.
        public enum ForegroundColorAttribute: AttributedStringKey {
            /// The type of its values.
            public typealias Value = UIColor
            /// Its name.
            public static let name = "NSColor"
        }

        /// The font.
        public let font: FontAttribute
        /// The colour.
        public let foregroundColor: ForegroundColorAttribute
    }
}

extension AttributeDynamicLookup {
    /// Lets `font` and `foregroundColor` be written as properties.
    public subscript<Key: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.UIKitAttributes, Key>)
        -> Key
    { self[Key.self] }
}

/// Changes the font and the colour of a configured button's title.
public struct UIConfigurationTextAttributesTransformer {
    /// Returns the attributes to use, given those that the button would.
    public let transform: (AttributeContainer) -> AttributeContainer

    /// Makes a transformer.
    public init(_ transform: @escaping (AttributeContainer) -> AttributeContainer) { self.transform = transform }

    func applied(to style: TitleStyle) -> TitleStyle {
        var container = AttributeContainer()
        container.font = style.font
        container.foregroundColor = style.color
        let new = TitleStyle(transform(container))
        return TitleStyle(font: new.font ?? style.font, color: new.color ?? style.color)
    }
}
