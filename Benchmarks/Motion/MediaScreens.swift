import FingertipAVFoundation

/// A loop under a label.
final class VideoScreen: UIView {
    private let looper: AVPlayerLooper

    init(frame: CGRect, url: URL) {
        let player = AVQueuePlayer()
        looper = AVPlayerLooper(player: player, templateItem: AVPlayerItem(url: url))
        super.init(frame: frame)
        let video = AVPlayerLayer(player: player)
        video.frame = bounds
        layer.addSublayer(video)
        let label = UILabel(frame: bounds)
        label.text = "Touch to begin"
        label.font = .systemFont(ofSize: 72, weight: .bold)
        label.textAlignment = .center
        label.textColor = .white
        addSubview(label)
        player.play()
    }

    required init?(coder: NSCoder) { nil }
}

/// Plays a prepared sound as a finger lands.
final class SoundScreen: UIView {
    private let player: AVAudioPlayer?

    init(frame: CGRect, url: URL) {
        player = try? AVAudioPlayer(contentsOf: url)
        super.init(frame: frame)
    }

    required init?(coder: NSCoder) { nil }

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { player?.play() }
}
