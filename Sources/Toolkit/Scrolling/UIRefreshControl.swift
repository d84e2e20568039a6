/// A spinner above a scroll view's content. Pulling it far enough into sight sends `valueChanged`.
open class UIRefreshControl: UIControl {
    static let height: CGFloat = 60
    /// How far past its top the content must be pulled, unless the view is too small for that.
    private static let triggerDistance: CGFloat = 90

    /// Whether it is spinning, and holds the content down.
    open private(set) var isRefreshing = false

    /// A line of text under the wheel.
    open var attributedTitle: NSAttributedString? {
        didSet {
            setNeedsDisplay()
            announceChange()
        }
    }

    private weak var scrollView: UIScrollView?
    private var spinnerColor: UIColor?
    /// From 0 to 1, as the content is pulled.
    private var progress: CGFloat = 0 { didSet { if progress != oldValue { setNeedsDisplay() } } }
    private var leadingSpoke = 0
    private var spinTimer: DelayedAction?
    /// One drag refreshes once.
    private var isArmed = false

    /// Makes a control, which its scroll view will place.
    public override init(frame: CGRect) {
        super.init(frame: CGRect(x: 0, y: 0, width: frame.width, height: Self.height))
        isUserInteractionEnabled = false
    }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        super.init(frame: CGRect(x: 0, y: 0, width: 0, height: Self.height))
        isUserInteractionEnabled = false
        guard coder.decode(self) else { return nil }
    }

    /// The colour of the spinner; grey unless it is set.
    open override var tintColor: UIColor! {
        get { spinnerColor ?? .systemGray }
        set {
            spinnerColor = newValue
            setNeedsDisplay()
        }
    }

    /// Starts spinning, without telling the targets. As in UIKit, it does not scroll into sight by itself.
    open func beginRefreshing() { setRefreshing(true) }

    /// Stops spinning, and lets the content slide back.
    open func endRefreshing() {
        guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.endRefreshing() } }
        setRefreshing(false)
    }

    open override func didMoveToSuperview() {
        let former = scrollView
        scrollView = superview as? UIScrollView
        if former?.refreshControl === self { former?.refreshControl = nil }
        guard let scrollView else { return }
        scrollView.refreshControl = self
        follow(scrollView)
    }

    open override func didMoveToWindow() { spin() }

    open override func draw(_ rect: CGRect) {
        if let title = attributedTitle, progress > 0 || isRefreshing {
            let label = UILabel()
            label.font = .systemFont(ofSize: 12)
            label.textColor = .secondaryLabel
            label.attributedText = title
            label.textAlignment = .center
            label.drawText(in: bounds.divided(atDistance: 20, from: .maxYEdge).slice)
        }
        Spokes.draw(
            around: bounds.middle - CGPoint(x: 0, y: attributedTitle == nil ? 0 : 8), radius: 15, color: tintColor
        ) { index in
            isRefreshing
                ? Spokes.opacity(of: index, leading: leadingSpoke)
                : (progress * CGFloat(Spokes.count) - CGFloat(index)).clamped(to: 0...1)
        }
    }

    func dragDidBegin() { isArmed = !isRefreshing }

    /// Keeps to the top of the scroll view while that is pulled, and refreshes once it is pulled far enough.
    func follow(_ scrollView: UIScrollView) {
        let pull = -scrollView.lastingInset.top - scrollView.contentOffset.y
        let top = -scrollView.lastingInset.top - max(pull, Self.height)
        frame = CGRect(x: scrollView.contentOffset.x, y: top, width: scrollView.bounds.width, height: Self.height)
        progress = (pull / min(Self.triggerDistance, scrollView.bounds.height / 4)).clamped(to: 0...1)
        guard progress == 1, isArmed, isEnabled, scrollView.isDragging else { return }
        beginRefreshing()
        sendActions(for: [.valueChanged, .primaryActionTriggered])
    }

    private func setRefreshing(_ isRefreshing: Bool) {
        isArmed = false
        guard isRefreshing != self.isRefreshing else { return }
        self.isRefreshing = isRefreshing
        spin()
        scrollView?.refreshingDidChange()
    }

    private func spin() {
        spinTimer.take()?.cancel()
        setNeedsDisplay()
        guard isRefreshing, window != nil else { return }
        leadingSpoke = (leadingSpoke + 1) % Spokes.count
        spinTimer = DelayedAction(after: Spokes.interval) { [weak self] in self?.spin() }
    }
}
