import FingertipGraphics

/// The shadow of some text.
open class NSShadow: NSObject {
    private let collectableTag = CollectableTag()

    /// How far it lies to the right and down.
    open var shadowOffset = CGSize(width: 0, height: -3)

    /// How soft it is.
    open var shadowBlurRadius: CGFloat = 0

    /// A `UIColor` or a `CGColor`.
    open var shadowColor: Any? = UIColor(white: 0, alpha: 1 / 3)

    /// Makes a sharp grey shadow.
    public override init() {}

    init(_ value: TextAttributes.Shadow) {
        shadowOffset = value.offset
        shadowBlurRadius = value.blur
        shadowColor = value.color
    }

    var value: TextAttributes.Shadow {
        let color = shadowColor as? UIColor ?? (shadowColor as? CGColor).map(UIColor.init) ?? .clear
        return TextAttributes.Shadow(offset: shadowOffset, blur: shadowBlurRadius, color: color)
    }
}
