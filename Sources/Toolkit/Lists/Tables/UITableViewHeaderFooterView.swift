/// The header or the footer of a section of a table.
open class UITableViewHeaderFooterView: UIView {
    /// The name under which it is used again.
    open var reuseIdentifier: String? { reuseKey?.identifier }
    /// Where your own views belong.
    open var contentView: UIView { parts.contentView }

    private static let firstFrame = CGRect(x: 0, y: 0, width: 320, height: 44)

    final var reuseKey: ReusePool.Key?
    final var isFooter = false
    final var isPinned = false { didSet { if isPinned != oldValue { setNeedsUpdateConfiguration() } } }
    final var sideInset: CGFloat = 0 { didSet { if sideInset != oldValue { setNeedsLayout() } } }

    private(set) final lazy var parts = CellParts(of: self)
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
        updateConfigurationIfNeeded()
        return parts.size(fitting: targetSize, priorities: (horizontalFittingPriority, verticalFittingPriority))
            ?? labels?
            .sizeThatFits(targetSize)
            ?? super.systemLayoutSizeFitting(
                targetSize, withHorizontalFittingPriority: horizontalFittingPriority,
                verticalFittingPriority: verticalFittingPriority)
    }

    open override func layoutSubviews() {
        updateConfigurationIfNeeded()
        parts.layOut(
            content: CGRect(x: sideInset, y: 0, width: max(0, bounds.width - 2 * sideInset), height: bounds.height))
        labels?.frame = contentView.bounds
    }

    /// Called when its state has changed, to change its configurations to suit.
    public typealias ConfigurationUpdateHandler = (UITableViewHeaderFooterView, UIViewConfigurationState) -> Void

    /// What its look may depend on. Override it to add values of your own.
    open var configurationState: UIViewConfigurationState {
        var state = UIViewConfigurationState(traitCollection: traitCollection)
        state.isPinned = isPinned
        return state
    }

    /// What lies behind the content, as a value.
    open var backgroundConfiguration: UIBackgroundConfiguration? {
        get { parts.backgroundConfiguration }
        set {
            parts.backgroundConfiguration = newValue
            announceChange()
        }
    }

    /// Whether the content configuration follows the state by itself.
    open var automaticallyUpdatesContentConfiguration: Bool {
        get { parts.updatesContent }
        set {
            parts.updatesContent = newValue
            announceChange()
        }
    }

    /// Whether the background configuration does.
    open var automaticallyUpdatesBackgroundConfiguration: Bool {
        get { parts.updatesBackground }
        set {
            parts.updatesBackground = newValue
            announceChange()
        }
    }

    /// Called after `updateConfiguration(using:)`.
    open var configurationUpdateHandler: ConfigurationUpdateHandler? {
        didSet {
            setNeedsUpdateConfiguration()
            announceChange()
        }
    }

    /// Has the configurations updated before the next frame.
    open func setNeedsUpdateConfiguration() { parts.setNeedsUpdate() }

    /// Override it to set the configurations for a state.
    open func updateConfiguration(using state: UIViewConfigurationState) {}

    /// Returns a background to change.
    open func defaultBackgroundConfiguration() -> UIBackgroundConfiguration { .listPlainHeaderFooter() }

    override class func makeProxy() -> UIView { instantiate(reuseIdentifier: nil) }

    var hasStandardContent: Bool { labels != nil }

    final func updateConfigurationIfNeeded() {
        parts.updateIfNeeded(for: configurationState) {
            updateConfiguration(using: $0)
            configurationUpdateHandler?(self, $0)
        }
    }
}

extension UITableViewHeaderFooterView: Reusable {

}
