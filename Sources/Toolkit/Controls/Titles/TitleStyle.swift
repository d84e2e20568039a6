/// The font and the colour of a title. What is nil is left to the control.
struct TitleStyle {
    var font: UIFont?
    var color: UIColor?
    /// What it was made from, to be read back.
    var attributes: [NSAttributedString.Key: Any]?
}

extension TitleStyle {
    init(_ attributes: [NSAttributedString.Key: Any]?) {
        self.init(
            font: attributes?[.font] as? UIFont, color: attributes?[.foregroundColor] as? UIColor,
            attributes: attributes)
    }

    func over(_ other: TitleStyle) -> TitleStyle { TitleStyle(font: font ?? other.font, color: color ?? other.color) }

    init(_ container: AttributeContainer) { self.init(font: container.font, color: container.foregroundColor) }
}
