extension UIImage {
    /// Returns the image as a PNG file, or nil if it is empty.
    public func pngData() -> Data? { pngBytes().map { Data($0) } }
}

extension UIGraphicsImageRenderer {
    /// Returns what `actions` draws as a PNG file.
    public func pngData(actions: (UIGraphicsImageRendererContext) -> Void) -> Data {
        image(actions: actions).pngData() ?? Data()
    }
}

extension NSAttributedString.Key {
    /// The `UIFont` of drawn text.
    public static let font = Self("NSFont")
    /// The `UIColor` of drawn text.
    public static let foregroundColor = Self("NSColor")
}

extension String {
    /// Returns the size that the text takes when drawn.
    public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
        TextLayout(self, font: Self.font(in: attributes)).size
    }

    /// Draws the text into the current context, with its top left corner at `point`.
    public func draw(at point: CGPoint, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
        draw(in: CGRect(origin: point, size: size(withAttributes: attributes)), withAttributes: attributes)
    }

    /// Draws the text into the current context, wrapped to the width of `rect` and cut off at its edges.
    public func draw(in rect: CGRect, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        let color = attributes?[.foregroundColor] as? UIColor ?? .black
        context.saveGState()
        context.clip(to: rect.insetBy(dx: -1, dy: 0).integral)
        TextLayout(self, font: Self.font(in: attributes), width: rect.width).draw(
            in: rect, alignment: .left, color: color.cgColor, context: context)
        context.restoreGState()
    }

    private static func font(in attributes: [NSAttributedString.Key: Any]?) -> UIFont {
        attributes?[.font] as? UIFont ?? .systemFont(ofSize: 12)
    }
}

extension UIGestureRecognizer {
    /// Exists so that `allowedTouchTypes = [UITouch.TouchType.pencil.rawValue as NSNumber]` compiles.
    @_disfavoredOverload
    public var allowedTouchTypes: [NSNumber] {
        get { touchTypeNumbers.map { NSNumber(value: $0) } }
        set { touchTypeNumbers = newValue.map(\.intValue) }
    }
}
