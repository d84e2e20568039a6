/// A wheel that turns while a task of unknown length goes on.
open class UIActivityIndicatorView: UIView {
    /// The size of the wheel.
    public enum Style: Int, Sendable {
        /// From before dark mode: each has its own colour.
        case whiteLarge, white, gray
        case medium = 100
        case large
    }

    /// The size of the wheel.
    open var style: Style {
        didSet {
            invalidateIntrinsicContentSize()
            setNeedsDisplay()
            announceChange()
        }
    }

    /// Whether it is hidden while it stands still.
    open var hidesWhenStopped = true {
        didSet {
            isHidden = hidesWhenStopped && !isAnimating
            announceChange()
        }
    }
    /// The colour of the wheel.
    open var color: UIColor! = .secondaryLabel {
        didSet {
            setNeedsDisplay()
            announceChange()
        }
    }
    /// Whether it turns.
    open private(set) var isAnimating = false

    private var leadingSpoke = 0
    private var timer: DelayedAction?

    /// Makes a wheel that stands still.
    public init(style: Style) {
        self.style = style
        super.init(frame: .zero)
        setUp()
    }

    /// Makes a medium wheel that stands still.
    public override convenience init(frame: CGRect) {
        self.init(style: .medium)
        self.frame = frame
    }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        style = coder.argument(Style.self) ?? .medium
        super.init(frame: .zero)
        setUp()
        guard coder.decode(self) else { return nil }
    }

    /// Starts turning.
    open func startAnimating() {
        guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.startAnimating() } }
        setAnimating(true)
    }
    /// Stops turning.
    open func stopAnimating() {
        guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.stopAnimating() } }
        setAnimating(false)
    }

    open override var intrinsicContentSize: CGSize {
        style == .large || style == .whiteLarge ? CGSize(width: 37, height: 37) : CGSize(width: 20, height: 20)
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }
    open override func didMoveToWindow() { turn() }

    open override func draw(_ rect: CGRect) {
        Spokes.draw(around: bounds.middle, radius: intrinsicContentSize.width / 2, color: color ?? .secondaryLabel) {
            Spokes.opacity(of: $0, leading: leadingSpoke)
        }
    }

    private func setAnimating(_ isAnimating: Bool) {
        guard isAnimating != self.isAnimating else { return }
        self.isAnimating = isAnimating
        if hidesWhenStopped { isHidden = !isAnimating }
        turn()
    }

    private func turn() {
        timer.take()?.cancel()
        guard isAnimating, window != nil else { return }
        leadingSpoke = (leadingSpoke + 1) % Spokes.count
        setNeedsDisplay()
        timer = DelayedAction(after: Spokes.interval, on: layer.environment.timeline) { [weak self] in self?.turn() }
    }

    private func setUp() {
        if style == .white || style == .whiteLarge { color = .white }
        isUserInteractionEnabled = false
        isHidden = true
        for axis in [NSLayoutConstraint.Axis.horizontal, .vertical] {
            setContentHuggingPriority(.defaultHigh, for: axis)
        }
        sizeToFit()
    }
}
