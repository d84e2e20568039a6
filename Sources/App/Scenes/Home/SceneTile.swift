import Fingertip

/// A scene's picture, name and purpose.
final class SceneTile: PressableControl {
    let scene: Scene
    private let icon: SceneIcon
    private let name = UILabel()
    private let summary = UILabel()

    init(_ scene: Scene) {
        self.scene = scene
        icon = SceneIcon(scene)
        super.init(frame: .zero)
        backgroundColor = .panel
        layer.cornerRadius = 20
        name.text = scene.title
        name.font = .boldSystemFont(ofSize: 20)
        name.textColor = .white
        summary.text = scene.summary
        summary.font = .systemFont(ofSize: 14)
        summary.textColor = .systemGray
        summary.numberOfLines = 2
        for label in [name, summary] { label.textAlignment = .center }
        for view in [icon, name, summary] { addOrnament(view) }
    }

    required init?(coder: NSCoder) { nil }

    override func layoutSubviews() {
        summary.isHidden = bounds.height < 180
        // Room for two lines in every tile, so that their names stay level.
        let summaryRoom = (2 * summary.font.lineHeight).rounded(.up)
        let textHeight = 28 + (summary.isHidden ? 0 : summaryRoom)
        let side = max(0, min(128, bounds.width - 32, bounds.height - textHeight - 24))
        let top = ((bounds.height - side - textHeight - 8) / 2).rounded()
        icon.frame = CGRect(x: (bounds.midX - side / 2).rounded(), y: top, width: side, height: side)
        name.frame = CGRect(x: 8, y: icon.frame.maxY + 8, width: bounds.width - 16, height: 28)
        let summaryHeight = summary.sizeThatFits(CGSize(width: bounds.width - 16, height: summaryRoom)).height
        summary.frame = CGRect(x: 8, y: name.frame.maxY + 4, width: bounds.width - 16, height: summaryHeight)
    }
}
