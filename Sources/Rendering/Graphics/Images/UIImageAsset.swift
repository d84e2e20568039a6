/// The light and the dark form of an image.
open class UIImageAsset: NSObject {
    private var light, dark: UIImage?

    /// Makes an asset with no image.
    public override init() {}

    init(_ image: UIImage) {
        light = image.traits.appearances?.light ?? image
        dark = image.traits.appearances?.dark
    }

    /// Sets the form for the appearance in some traits.
    open func register(_ image: UIImage, with traitCollection: UITraitCollection) {
        if traitCollection.userInterfaceStyle == .dark { dark = image } else { light = image }
    }

    /// Returns the form for some traits. An image view still changes it with its own appearance.
    open func image(with traitCollection: UITraitCollection) -> UIImage {
        guard let light, let dark else { return light ?? dark ?? UIImage() }
        return light.paired(withDark: dark).form(for: traitCollection.userInterfaceStyle)
    }
}
