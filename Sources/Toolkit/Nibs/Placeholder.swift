/// Stands where a storyboard has something that the toolkit lacks, and says what.
@MainActor
protocol Placeholder: AnyObject {
    var missingName: String { get set }
}

final class PlaceholderView: UIView, Placeholder {
    var missingName = "" {
        didSet {
            label.text = missingName
            label.frame = bounds
            designedSize = bounds.size
        }
    }

    private lazy var label: UILabel = {
        let label = UILabel()
        label.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        label.backgroundColor = .secondarySystemFill
        label.textColor = .secondaryLabel
        label.textAlignment = .center
        label.numberOfLines = 0
        label.font = .systemFont(ofSize: 15)
        insertSubview(label, at: 0)
        return label
    }()

    /// What it stands for may have had a size of its own, for which the frame in the storyboard will do.
    private var designedSize = CGSize.zero

    override var intrinsicContentSize: CGSize { designedSize }
}

final class PlaceholderController: UIViewController, Placeholder {
    var missingName = ""

    override func loadView() {
        let placeholder = PlaceholderView(frame: UIScreen.main.bounds)
        placeholder.backgroundColor = .systemBackground
        placeholder.missingName = missingName
        view = placeholder
    }
}
