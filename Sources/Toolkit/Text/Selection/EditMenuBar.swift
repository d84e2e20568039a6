/// A dark bar of commands beside something on the screen.
@MainActor
final class EditMenuBar {
    typealias Command = (title: String, perform: () -> Void)

    private static let height: CGFloat = 44
    /// Clear of a handle's knob.
    private static let distance: CGFloat = 18
    private static let margin: CGFloat = 8

    let window = OverlayWindow(level: .alert + 9000)
    private let bar = UIView()

    /// The target is in the coordinates of the screen.
    init(_ commands: [Command], beside target: CGRect, prefersBelow: Bool = false) {
        bar.backgroundColor = UIColor(rgb: 0x55565C)
        bar.layer.cornerRadius = 9
        bar.clipsToBounds = true
        var x: CGFloat = 0
        for command in commands {
            let item = EditMenuItem(title: command.title, x: x, height: Self.height)
            item.addAction(UIAction { _ in command.perform() }, for: .touchUpInside)
            bar.addSubview(item)
            x = item.frame.maxX + 1
        }
        window.addSubview(bar)
        window.isHidden = false
        bar.frame = Self.frame(width: x - 1, beside: target, prefersBelow: prefersBelow, within: window.bounds)
    }

    var frame: CGRect { bar.frame }

    func close() { window.isHidden = true }

    private static func frame(width: CGFloat, beside target: CGRect, prefersBelow: Bool, within screen: CGRect)
        -> CGRect
    {
        let above = target.minY - distance - height
        let y = above >= margin && !prefersBelow ? above : min(target.maxY + distance, screen.height - height - margin)
        let x = max(margin, min(target.midX - width / 2, screen.width - width - margin))
        return CGRect(x: x.rounded(), y: y.rounded(), width: width, height: height)
    }
}

private final class EditMenuItem: UIControl {
    init(title: String, x: CGFloat, height: CGFloat) {
        let label = UILabel()
        label.text = title
        label.font = .systemFont(ofSize: 15)
        label.textColor = .white
        label.textAlignment = .center
        super.init(frame: CGRect(x: x, y: 0, width: label.sizeThatFits(.zero).width + 32, height: height))
        label.frame = bounds
        addSubview(label)
        isHighlighted = false
    }

    required init?(coder: NSCoder) { nil }

    override var isHighlighted: Bool { didSet { backgroundColor = UIColor(rgb: isHighlighted ? 0x6B6C73 : 0x26272B) } }
}
