import FingertipPosix

extension UIImage {
    /// Reads an image from a bundle, or from its asset catalogues, in the scale that suits the screen.
    ///
    /// Without a bundle it looks beside the program, and in the resources of the program's targets.
    public convenience init?(named name: String, in bundle: Bundle? = nil, with configuration: Configuration? = nil) {
        self.init(named: name, in: bundle, compatibleWith: nil)
    }

    /// Reads an image from a bundle, in the appearance of some traits. An image view shows the one that suits itself.
    public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traitCollection: UITraitCollection?)
    {
        guard let image = NamedImages.image(named: name, in: bundle ?? .main) else {
            if !name.isEmpty { Program.warnOnce("the app has no image named '\(name)'") }
            return nil
        }
        self.init(image.form(for: traitCollection?.traits.style ?? Environment.current.traits.style))
    }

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

extension UIImage {
    /// Returns an animated image of the app's images whose names end in 0 or 1, and on from there.
    public static func animatedImageNamed(_ name: String, duration: TimeInterval) -> UIImage? {
        animatedImage(with: frames(named: name), duration: duration)
    }

    /// The same, with edges that keep their size.
    public static func animatedResizableImageNamed(
        _ name: String, capInsets: UIEdgeInsets, resizingMode: ResizingMode = .tile, duration: TimeInterval
    ) -> UIImage? {
        animatedImage(
            with: frames(named: name).map { $0.resizableImage(withCapInsets: capInsets, resizingMode: resizingMode) },
            duration: duration)
    }

    private static func frames(named name: String) -> [UIImage] {
        let later = (1...1024).lazy.map { NamedImages.image(named: "\(name)\($0)", in: .main) }.prefix { $0 != nil }
        return ([NamedImages.image(named: name + "0", in: .main)] + later).compactMap(\.self)
    }
}
