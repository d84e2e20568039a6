/// A bar that fills as a task goes on.
open class UIProgressView: UIView {
    /// The look: rounded and on a track, or square and without one, to lie along a bar.
    public enum Style: Int, Sendable { case `default`, bar }

    /// The look.
    open var progressViewStyle = Style.default {
        didSet {
            invalidateIntrinsicContentSize()
            setNeedsLayout()
            announceChange()
        }
    }

    /// How much is done, from 0 to 1.
    open var progress: Float {
        get { fraction }
        set {
            setProgress(newValue, animated: false)
            announceChange()
        }
    }

    /// The colour of what is done; if nil, the tint colour.
    open var progressTintColor: UIColor? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }
    /// The colour of what is left.
    open var trackTintColor: UIColor? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// An image for what is done, in place of its colour.
    open var progressImage: UIImage? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// An image for what is left.
    open var trackImage: UIImage? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// A task whose progress it shows.
    open var observedProgress: Progress? {
        didSet {
            follow()
            announceChange()
        }
    }

    private var poll: DelayedAction?

    private var fraction: Float = 0
    private lazy var track = UIView.ornament(in: self)
    private lazy var filled = UIView.ornament(in: track)

    /// Makes an empty bar.
    public convenience init(progressViewStyle style: Style) {
        self.init(frame: .zero)
        progressViewStyle = style
        bounds.size = CGSize(width: 150, height: intrinsicContentSize.height)
        frame.origin = .zero
    }

    /// Sets how much is done.
    open func setProgress(_ progress: Float, animated: Bool) {
        guard MainThread.isCurrent else {
            return MainThread.redo(of: self) { self.setProgress(progress, animated: animated) }
        }

        guard !progress.isNaN else { return }
        if animated { layoutIfNeeded() }
        fraction = min(max(0, progress), 1)
        rearrange(animated: animated)
    }

    open override var intrinsicContentSize: CGSize {
        CGSize(width: Self.noIntrinsicMetric, height: progressViewStyle == .bar ? 2.5 : 4)
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(width: bounds.width, height: intrinsicContentSize.height)
    }

    open override func tintColorDidChange() { setNeedsLayout() }

    open override func layoutSubviews() {
        let width = bounds.width * CGFloat(fraction)
        track.frame = bounds
        filled.frame = CGRect(x: readsFromRight ? bounds.width - width : 0, y: 0, width: width, height: bounds.height)
        track.backgroundColor = trackTintColor ?? (progressViewStyle == .bar ? nil : .systemFill)
        filled.backgroundColor = progressTintColor ?? tintColor
        for (part, image) in [(track, trackImage), (filled, progressImage)] {
            part.layer.contents = image?.prepared(toFill: part.bounds.size, scale: traits.displayScale).cgImage
            if image != nil { part.backgroundColor = nil }
        }
        for part in [track, filled] { part.layer.cornerRadius = progressViewStyle == .bar ? 0 : bounds.height / 2 }
    }

    open override func didMoveToWindow() { follow() }

    /// A `Progress` on Linux tells nobody of its changes, so it is read while the bar can be seen and is not full.
    private func follow() {
        poll.take()?.cancel()
        guard let observedProgress else { return }
        if Float(observedProgress.fractionCompleted) != progress {
            setProgress(Float(observedProgress.fractionCompleted), animated: window != nil)
        }
        guard window != nil, !observedProgress.isFinished else { return }
        poll = DelayedAction(after: 0.1, on: layer.environment.timeline) { [weak self] in self?.follow() }
    }
}
