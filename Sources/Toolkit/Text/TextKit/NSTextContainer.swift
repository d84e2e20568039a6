/// The room in which text is laid out: that of a text view, or one of your own.
@MainActor @preconcurrency
open class NSTextContainer: NSObject {
    /// The space at both ends of each line.
    open var lineFragmentPadding: CGFloat = 5 { didSet { view?.setNeedsLayout() } }

    /// The most lines that count, or 0 for any number.
    open var maximumNumberOfLines = 0 { didSet { view?.invalidateIntrinsicContentSize() } }

    /// How the last of those lines ends, in a container of your own. A text view always wraps at words.
    open var lineBreakMode = NSLineBreakMode.byWordWrapping

    /// Its size, in which 0 means no limit. A text view's follows the view.
    open var size: CGSize {
        get {
            guard let view else { return ownSize }
            view.layOutText()
            return CGSize(
                width: view.textEditor.canvas.bounds.width + 2 * lineFragmentPadding, height: .greatestFiniteMagnitude)
        }
        set { ownSize = newValue }
    }

    /// What lays the text out in it.
    open internal(set) weak var layoutManager: NSLayoutManager?

    weak var view: UITextView?
    private var ownSize: CGSize

    /// Makes a container.
    public init(size: CGSize) { ownSize = size }

    /// Makes a container with no limits.
    public override convenience init() { self.init(size: .zero) }
}
