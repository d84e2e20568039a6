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
