import FingertipGraphics

/// An image that stands in a line of text.
open class NSTextAttachment: NSObject {
    /// The character that stands for it.
    public static let character = 0xfffc

    private let collectableTag = CollectableTag()

    /// The image. A symbol takes the size and the colour of the text.
    open var image: UIImage?

    /// Where it lies, measured up from the baseline; if empty, it stands there in its own size.
    open var bounds = CGRect.zero

    /// Makes an attachment with no image.
    public override init() {}

    /// Makes an attachment for an image.
    public convenience init(image: UIImage) {
        self.init()
        self.image = image
    }

    /// Makes an attachment for the bytes of an image file.
    public convenience init(data contentData: Data?, ofType uti: String?) {
        self.init()
        image = contentData.flatMap { UIImage(data: $0) }
    }

    func bounds(beside font: UIFont) -> CGRect {
        guard bounds.isEmpty || !bounds.isFinite else { return bounds }
        guard let image else { return .zero }
        let size = image.symbolBox(besideTextOfSize: font.pointSize)
        return size ?? CGRect(origin: CGPoint(x: 0, y: -(image.baselineOffsetFromBottom ?? 0)), size: image.size)
    }
}

extension NSAttributedString {
    /// Makes a string of one attachment.
    public convenience init(attachment: NSTextAttachment) {
        self.init(string: "\u{fffc}", attributes: [.attachment: attachment])
    }
}
