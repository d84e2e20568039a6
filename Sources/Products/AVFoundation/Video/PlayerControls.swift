/// The buttons, the slider and the time that lie over a video.
final class PlayerControls: UIView {
    private static let lingering: TimeInterval = 4

    var canClose = false { didSet { closeButton.isHidden = !canClose } }

    var player: AVPlayer? {
        didSet {
            timeObserver.take().map { oldValue?.removeTimeObserver($0) }
            timeObserver = player?.addPeriodicTimeObserver(forInterval: CMTime(0.25), queue: nil) { [weak self] _ in
                self?.update()
            }
            observation = player?.observe(\.status) { [weak self] _, _ in MainActor.assumeIsolated { self?.update() } }
            update()
        }
    }

    private let bar = UIStackView()
    private let playButton = UIButton(configuration: .plain())
    private let closeButton = UIButton(configuration: .plain())
    private let slider = UISlider()
    private let time = UILabel()
    private var timeObserver: Any?
    private var observation: NSKeyValueObservation?
    private var fadeOut: DelayedAction?

    init(close: @escaping () -> Void) {
        super.init(frame: .zero)
        tintColor = .white
        closeButton.configuration?.image = UIImage(systemName: "xmark")
        closeButton.accessibilityLabel = Words.done
        closeButton.addAction(UIAction { _ in close() }, for: .touchUpInside)
        playButton.addAction(UIAction { [unowned self] _ in togglePlaying() }, for: .touchUpInside)
        slider.accessibilityLabel = Words.time
        slider.addAction(UIAction { [unowned self] _ in scrub() }, for: .valueChanged)
        slider.setContentHuggingPriority(.fittingSizeLevel, for: .horizontal)
        time.textColor = .white
        time.font = .monospacedDigitSystemFont(ofSize: 15, weight: .medium)
        for part in [playButton, slider, time, closeButton] { bar.addArrangedSubview(part) }
        bar.spacing = 12
        bar.alignment = .center
        bar.isLayoutMarginsRelativeArrangement = true
        bar.layoutMargins = UIEdgeInsets(top: 0, left: 8, bottom: 0, right: 16)
        bar.backgroundColor = UIColor(white: 0.1, alpha: 0.8)
        bar.layer.cornerRadius = 14
        addSubview(bar)
    }

    required init?(coder: NSCoder) { nil }

    override func layoutSubviews() {
        bar.frame =
            bounds.inset(by: safeAreaInsets).insetBy(dx: 16, dy: 16).divided(atDistance: 56, from: .maxYEdge).slice
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard touches.contains(where: { $0.view === self }) else { return }
        show(bar.alpha == 0)
    }

    private var isPlaying: Bool { player?.rate ?? 0 > 0 }
    private var duration: TimeInterval { (player?.currentItem?.duration.seconds ?? 0).clamped(to: 0...1e9) }

    private func show(_ isShown: Bool) {
        UIView.animate(withDuration: 0.2) { self.bar.alpha = isShown ? 1 : 0 }
        fadeOut.take()?.cancel()
        update()
    }

    private func togglePlaying() {
        if !isPlaying, player?.currentItem?.hasEnded == true { player?.seek(to: .zero) }
        if isPlaying { player?.pause() } else { player?.play() }
        show(true)
    }

    private func scrub() {
        player?.seek(to: CMTime(Double(slider.value) * duration))
        show(true)
    }

    private func update() {
        let position = (player?.currentTime().seconds ?? 0).clamped(to: 0...1e9)
        playButton.configuration?.image = UIImage(systemName: isPlaying ? "pause.fill" : "play.fill")
        playButton.accessibilityLabel = isPlaying ? Words.pause : Words.play
        if !slider.isTracking { slider.value = duration > 0 ? Float(position / duration) : 0 }
        time.text = [position, duration].map {
            Duration.seconds($0.rounded(.down)).formatted(
                .time(pattern: duration < 3600 ? .minuteSecond : .hourMinuteSecond))
        }.joined(separator: " / ")
        if !isPlaying {
            fadeOut.take()?.cancel()
            bar.alpha = 1
        } else if fadeOut == nil, bar.alpha > 0 {
            fadeOut = DelayedAction(after: Self.lingering) { [weak self] in self?.show(self?.slider.isTracking == true)
            }
        }
    }
}
