import FingertipPosix

extension UIImage {
    /// Reads an image from a bundle, or from its asset catalogues, in the scale that suits the screen.
    ///
    /// Without a bundle it looks beside the program, and in the resources of the program's targets.
    public convenience init?(named name: String, in bundle: Bundle? = nil, with configuration: Never? = nil) {
        self.init(named: name, in: bundle, compatibleWith: nil)
    }

    /// Reads an image from a bundle, in the appearance of some traits. An image view shows the one that suits itself.
    public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traitCollection: UITraitCollection?)
    {
        guard let image = NamedImages.image(named: name, in: bundle ?? .main) else {
            if !name.isEmpty { Program.warnOnce("the app has no image named '\(name)'") }
            return nil
        }
        self.init(image.resolved(for: traitCollection?.traits.style ?? Environment.current.traits.style))
    }

}

extension UIImage.SymbolConfiguration {
    /// Suits text in a font.
    public convenience init(font: UIFont) { self.init(pointSize: font.pointSize) }

    /// Suits text of a style.
    public convenience init(textStyle: UIFont.TextStyle) { self.init(font: .preferredFont(forTextStyle: textStyle)) }
}

// swift-format-ignore: NoLeadingUnderscores
/// What the compiler looks for when it meets `#imageLiteral`.
public typealias _ImageLiteralType = UIImage

extension UIImage: FactoryMade, _ExpressibleByImageLiteral {}

extension FactoryMade where Self: UIImage {
    /// Reads an image by its name. As on iOS, it stops the app if there is none.
    public init(imageLiteralResourceName name: String) {
        guard let image = UIImage(named: name) as? Self else { preconditionFailure("There is no image named \(name)") }
        self.init(existing: image)
    }
}
