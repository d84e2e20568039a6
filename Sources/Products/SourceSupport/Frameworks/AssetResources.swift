/// A colour set, by the name that Xcode gives it in Swift.
public struct ColorResource: Hashable, Sendable {
    fileprivate let name: String
    fileprivate let bundle: Bundle

    /// Names a colour set of a bundle.
    public init(name: String, bundle: Bundle) {
        self.name = name
        self.bundle = bundle
    }
}

/// An image set, by the name that Xcode gives it in Swift.
public struct ImageResource: Hashable, Sendable {
    fileprivate let name: String
    fileprivate let bundle: Bundle

    /// Names an image set of a bundle.
    public init(name: String, bundle: Bundle) {
        self.name = name
        self.bundle = bundle
    }
}

extension UIColor {
    /// Reads a colour set. One that is empty warns, and is clear.
    public convenience init(resource: ColorResource) {
        let color = UIColor(named: resource.name, in: resource.bundle, compatibleWith: nil) ?? .clear
        self.init(resolving: color.cgColor(for:))
    }
}

extension UIImage {
    /// Reads an image set. One that is empty warns, and gives an empty image.
    public convenience init(resource: ImageResource) {
        self.init(UIImage(named: resource.name, in: resource.bundle) ?? UIImage())
    }
}
