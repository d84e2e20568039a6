/// Shows an image, placed as `contentMode` says. A symbol or a template is shown in the tint colour.
open class UIImageView: UIView {
    /// What the layer's contents were made from.
    private struct Source: Equatable {
        let image: UIImage?
        let tint: CGColor?
        /// For an image that is made afresh for each size.
        let area: CGSize?
        let scale: CGFloat?
    }

    /// The image.
    open var image: UIImage? {
        didSet {
            guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.imageDidChange() } }
            imageDidChange()
            announceChange()
        }
    }
    /// The size of a symbol, in place of its own.
    open var preferredSymbolConfiguration: UIImage.SymbolConfiguration? {
        didSet {
            imageDidChange()
            announceChange()
        }
    }

    /// The image to show while the view is highlighted.
    open var highlightedImage: UIImage? {
        didSet {
            imageDidChange()
            announceChange()
        }
    }
    /// Whether that is shown.
    open var isHighlighted = false {
        didSet {
            if highlightedImage != nil { imageDidChange() }
            announceChange()
        }
    }
    /// The images to show in turn.
    open var animationImages: [UIImage]? { didSet { announceChange() } }

    /// Those to show instead while it is highlighted.
    open var highlightedAnimationImages: [UIImage]? { didSet { announceChange() } }

    /// How long one round of them takes; if 0, a thirtieth of a second each.
    open var animationDuration: TimeInterval = 0 { didSet { announceChange() } }
    /// How many rounds there are; if 0, they never end.
    open var animationRepeatCount = 0 { didSet { announceChange() } }

    private var source: Source?
    private var playing: (image: UIImage, next: DelayedAction)? { didSet { showImage() } }

    /// Makes an empty view that takes no touches.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        isUserInteractionEnabled = false
    }

    /// Makes a view of the image's size that takes no touches.
    public init(image: UIImage?) {
        self.image = image
        super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
        isUserInteractionEnabled = false
        showImage()
    }

    /// Makes an empty view with a zero frame.
    public convenience init() { self.init(frame: .zero) }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        super.init(frame: .zero)
        isUserInteractionEnabled = false
        guard coder.decode(self) else { return nil }
    }

    /// Makes a view with a second image for while it is highlighted.
    public convenience init(image: UIImage?, highlightedImage: UIImage?) {
        self.init(image: image)
        self.highlightedImage = highlightedImage
    }

    /// Whether it shows `animationImages`.
    open var isAnimating: Bool { playing != nil }

    /// Starts to show `animationImages`, from the first.
    open func startAnimating() { play(0) }

    /// Goes back to `image`.
    open func stopAnimating() { playing.take()?.next.cancel() }

    /// Has the image move in some way.
    open func addSymbolEffect(
        _ effect: SymbolEffect, options: SymbolEffectOptions = .default, animated: Bool = true,
        completion: ((UISymbolEffectCompletionContext) -> Void)? = nil
    ) {
        effect.start(in: self, options: options, animated: animated, completion: completion)
    }

    /// Ends that.
    open func removeSymbolEffect(
        ofType effect: SymbolEffect, options: SymbolEffectOptions = .default, animated: Bool = true,
        completion: ((UISymbolEffectCompletionContext) -> Void)? = nil
    ) {
        layer.removeAnimation(forKey: effect.key)
        completion?(UISymbolEffectCompletionContext(isFinished: true, sender: self))
    }

    /// Ends all such movement.
    open func removeAllSymbolEffects(options: SymbolEffectOptions = .default, animated: Bool = true) {
        SymbolEffect.stopAll(in: self)
    }

    /// Dissolves to another image.
    open func setSymbolImage(
        _ image: UIImage, contentTransition: SymbolEffect, options: SymbolEffectOptions = .default,
        completion: ((UISymbolEffectCompletionContext) -> Void)? = nil
    ) {
        UIView.transition(
            with: self, duration: 0.25 / options.pace, options: [.transitionCrossDissolve, .allowUserInteraction]
        ) {
            self.image = image
        } completion: {
            completion?(UISymbolEffectCompletionContext(isFinished: $0, sender: self))
        }
    }

    open override var contentMode: ContentMode { didSet { setNeedsLayout() } }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { configuredImage?.size ?? .zero }

    open override var intrinsicContentSize: CGSize {
        configuredImage.map { alignmentRect(forFrame: CGRect(origin: .zero, size: $0.size)).size }
            ?? super.intrinsicContentSize
    }

    open override var alignmentRectInsets: UIEdgeInsets { image?.alignmentRectInsets ?? .zero }

    open override func didMoveToWindow() { playAnimatedImage() }
    open override func layoutSubviews() { if currentSource != source { showImage() } }

    open override func tintColorDidChange() { if currentSource != source { showImage() } }

    private var shownImage: UIImage? {
        var surroundings = traits
        surroundings.direction = readsFromRight ? .rightToLeft : .leftToRight
        return (playing?.image ?? (isHighlighted ? highlightedImage : nil) ?? image)?.resolved(for: surroundings)
    }

    private var configuredImage: UIImage? {
        preferredSymbolConfiguration.flatMap { shownImage?.withConfiguration($0) } ?? shownImage
    }

    private var frames: [UIImage]? {
        (isHighlighted ? highlightedAnimationImages : nil) ?? animationImages ?? image?.images
    }

    private func play(_ step: Int) {
        guard let images = frames, !images.isEmpty,
            animationRepeatCount <= 0 || step / images.count < animationRepeatCount
        else { return stopAnimating() }
        playing?.next.cancel()
        let duration = animationImages == nil ? image?.duration ?? 0 : animationDuration
        let interval = duration > 0 ? duration / Double(images.count) : 1 / 30
        playing = (
            images[step % images.count],
            DelayedAction(after: max(interval, 1 / 240), on: layer.environment.timeline) { [weak self] in
                self?.play(step + 1)
            }
        )
    }

    private var currentSource: Source {
        let image = shownImage
        let isSymbol = image?.isSymbolImage == true
        let area: CGSize? =
            switch contentMode {
            case .scaleToFill, .redraw: isSymbol || image?.isResizable == true ? bounds.size : nil
            case .scaleAspectFit where isSymbol: square(min(bounds.width, bounds.height))
            case .scaleAspectFill where isSymbol: bounds.size
            default: nil
            }
        return Source(
            image: image, tint: image?.isTemplate == true ? tintColor.cgColor(for: traits) : nil, area: area,
            scale: isSymbol ? layer.environment.screenScale : nil)
    }

    private func square(_ side: CGFloat) -> CGSize { CGSize(width: side, height: side) }

    private func imageDidChange() {
        playAnimatedImage()
        invalidateIntrinsicContentSize()
        showImage()
    }

    private func showImage() {
        let source = currentSource
        self.source = source
        var shown = configuredImage
        if let area = source.area ?? (source.scale == nil ? nil : shown?.size) {
            shown = shown?.prepared(toFill: area, scale: source.scale ?? 1)
        }
        if let tint = source.tint { shown = shown?.withTintColor(UIColor(cgColor: tint)) }
        layer.contents = shown?.cgImage
        layer.contentsScale = shown?.scale ?? 1
    }

    /// An animated image plays by itself, for as long as it can be seen.
    private func playAnimatedImage() {
        guard animationImages == nil, highlightedAnimationImages == nil, isAnimating || image?.images != nil else {
            return
        }
        if window == nil { stopAnimating() } else { startAnimating() }
    }
}
