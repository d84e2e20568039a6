/// The bar beside a selection that offers to cut, copy and paste.
@MainActor
final class EditMenu {
    private static let height: CGFloat = 44
    /// Clear of a handle's knob.
    private static let distance: CGFloat = 18
    private static let margin: CGFloat = 8

    /// So that a tap which closes the menu does not open it again.
    private(set) var wasShownAtLanding = false

    private unowned let editor: TextEditor
    private var window: OverlayWindow?

    init(for editor: TextEditor) { self.editor = editor }

    func show() {
        hide()
        let actions = EditAction.allCases.filter { editor.offers($0) }
        guard editor.isFocused, !actions.isEmpty else { return }
        let bar = UIView()
        bar.backgroundColor = UIColor(rgb: 0x55565C)
        bar.layer.cornerRadius = 9
        bar.clipsToBounds = true
        var x: CGFloat = 0
        for action in actions {
            let item = EditMenuItem(title: action.rawValue, x: x, height: Self.height)
            item.addAction(UIAction { [weak self] _ in self?.choose(action) }, for: .touchUpInside)
            bar.addSubview(item)
            x = item.frame.maxX + 1
        }
        let window = OverlayWindow(level: .alert + 9000)
        window.addSubview(bar)
        window.isHidden = false
        bar.frame = frame(width: x - 1, within: window.bounds)
        self.window = window
    }

    func hide() { window.take()?.isHidden = true }

    func touchDidLand(_ touch: UITouch) {
        wasShownAtLanding = window != nil
        if touch.window !== window { hide() }
    }

    private func choose(_ action: EditAction) {
        let host = editor.host
        defer { withExtendedLifetime(host) {} }
        hide()
        editor.request(action)
        if action == .select || action == .selectAll { show() }
    }

    private func frame(width: CGFloat, within screen: CGRect) -> CGRect {
        let canvas = editor.canvas
        let range = editor.document.selection.range
        let ends = canvas.geometry.caretRect(at: range.lowerBound).union(
            canvas.geometry.caretRect(at: range.upperBound))
        let seen = ends.intersects(canvas.visibleRect) ? ends.intersection(canvas.visibleRect) : canvas.visibleRect
        let target = canvas.convert(seen, to: nil)
        let above = target.minY - Self.distance - Self.height
        let y =
            above >= Self.margin ? above : min(target.maxY + Self.distance, screen.height - Self.height - Self.margin)
        let x = max(Self.margin, min(target.midX - width / 2, screen.width - width - Self.margin))
        return CGRect(x: x.rounded(), y: y.rounded(), width: width, height: Self.height)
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
