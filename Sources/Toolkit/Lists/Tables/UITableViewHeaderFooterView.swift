/// The header or the footer of a section of a table.
open class UITableViewHeaderFooterView: UIView {
    /// The name under which it is used again.
    open var reuseIdentifier: String? { reuseKey?.identifier }
    /// Where your own views belong.
    open var contentView: UIView { parts.contentView }

    private static let firstFrame = CGRect(x: 0, y: 0, width: 320, height: 44)

    final var reuseKey: ReusePool.Key?
    final var isFooter = false
    final var sideInset: CGFloat = 0 { didSet { if sideInset != oldValue { setNeedsLayout() } } }

    private lazy var parts = CellParts(of: self)
    private var labels: UIListContentView?

    /// Makes an empty view.
    public init(reuseIdentifier: String?) {
        reuseKey = reuseIdentifier.map { ReusePool.Key(kind: TableGeometry.header, identifier: $0) }
        super.init(frame: Self.firstFrame)
        contentView.directionalLayoutMargins = NSDirectionalEdgeInsets(top: 8, leading: 16, bottom: 8, trailing: 16)
    }

    /// Makes an empty view that is not used again.
    public convenience init() { self.init(reuseIdentifier: nil) }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        super.init(frame: Self.firstFrame)
        contentView.directionalLayoutMargins = NSDirectionalEdgeInsets(top: 8, leading: 16, bottom: 8, trailing: 16)
        guard coder.decode(self) else { return nil }
    }

    /// The view's own label.
    open var textLabel: UILabel? {
        let view = labels ?? UIListContentView(configuration: defaultContentConfiguration())
        if labels == nil { contentView.addSubview(view) }
        labels = view
        view.setNeedsLayout()
        return view.label
    }

    /// What it shows, as a value.
    open var contentConfiguration: (any UIContentConfiguration)? {
        get { parts.configuration }
        set {
            parts.configuration = newValue
            announceChange()
        }
    }

    /// A view behind the content.
    open var backgroundView: UIView? {
        get { parts.background }
        set {
            parts.background = newValue
            announceChange()
        }
    }

    /// Returns a configuration to fill in.
    open func defaultContentConfiguration() -> UIListContentConfiguration { isFooter ? .footer() : .header() }

    /// The view is about to show another section.
    open func prepareForReuse() {}

    open override func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
        verticalFittingPriority: UILayoutPriority
    ) -> CGSize {
        parts.size(fitting: targetSize, priorities: (horizontalFittingPriority, verticalFittingPriority)) ?? labels?
            .sizeThatFits(targetSize)
            ?? super.systemLayoutSizeFitting(
                targetSize, withHorizontalFittingPriority: horizontalFittingPriority,
                verticalFittingPriority: verticalFittingPriority)
    }

    open override func layoutSubviews() {
        parts.layOut(
            content: CGRect(x: sideInset, y: 0, width: max(0, bounds.width - 2 * sideInset), height: bounds.height))
        labels?.frame = contentView.bounds
    }

    var hasStandardContent: Bool { labels != nil }
}

extension UITableViewHeaderFooterView: Reusable {

}
