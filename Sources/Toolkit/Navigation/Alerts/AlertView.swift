/// The panel of an alert or an action sheet. It scrolls if the window is too low for it.
final class AlertView: UIView, AccessibleByDefault {
    private static let width: CGFloat = 320
    private static let margin: CGFloat = 20
    private static let rowHeight: CGFloat = 50
    private static let fieldHeight: CGFloat = 44

    private let scroller = UIScrollView()
    private let title = UILabel()
    private let message = UILabel()
    private var fields: [UIView] = []
    private var rows: [ChoiceRow] = []
    private var isAlert = true

    init() {
        super.init(frame: .zero)
        backgroundColor = ChoiceRow.panelColor
        title.font = .systemFont(ofSize: 17, weight: .semibold)
        message.font = .systemFont(ofSize: 14)
        scroller.delaysContentTouches = false
        for label in [title, message] {
            label.numberOfLines = 0
            label.textAlignment = .center
            scroller.addSubview(label)
        }
        addSubview(scroller)
    }

    required init?(coder: NSCoder) { nil }

    var accessibilityDefaults: AccessibilityDefaults {
        AccessibilityDefaults(isElement: false, label: title.text ?? message.text, role: .alert)
    }

    func show(_ alert: UIAlertController) {
        title.text = alert.title
        message.text = alert.message
        isAlert = alert.preferredStyle == .alert
        fields = alert.textFields ?? []
        for field in fields where field.superview == nil { scroller.addSubview(field) }
        for row in rows { row.removeFromSuperview() }
        let bold = alert.preferredAction ?? alert.actions.first { $0.style == .cancel }
        let cancels = alert.actions.filter { $0.style == .cancel }
        let others = alert.actions.filter { $0.style != .cancel }
        rows = (others + cancels).map { action in
            let row = ChoiceRow(
                answer: action.title, isBold: action === bold, isDestructive: action.style == .destructive)
            row.isEnabled = action.isEnabled
            row.addAction(UIAction { [weak alert] _ in alert?.choose(action) }, for: .touchUpInside)
            action.button = row
            return row
        }
        if isSideBySide, !cancels.isEmpty { rows.reverse() }
        for row in rows { scroller.addSubview(row) }
        setNeedsLayout()
    }

    override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(width: Self.width, height: frames(in: Self.width).height)
    }

    override func layoutSubviews() {
        let (frames, height) = frames(in: bounds.width)
        scroller.frame = bounds
        scroller.contentSize = CGSize(width: bounds.width, height: height)
        for (view, frame) in frames { view.frame = mirrored(frame) }
        for (index, row) in rows.enumerated() { row.hasLeadingLine = isSideBySide && index == 1 }
    }

    private var isSideBySide: Bool {
        isAlert && rows.count == 2 && rows.allSatisfy { $0.neededWidth <= Self.width / 2 }
    }

    private func frames(in width: CGFloat) -> (frames: [(UIView, CGRect)], height: CGFloat) {
        let inner = max(1, width - 2 * Self.margin)
        let texts = [title, message].map { ($0 as UIView, $0.sizeThatFits(CGSize(width: inner, height: 0)).height) }
        var frames: [(UIView, CGRect)] = []
        var y: CGFloat = 0
        for (view, height) in texts + fields.map({ ($0, Self.fieldHeight) }) {
            if height > 0 { y += y == 0 ? Self.margin : view is UILabel ? 6 : 12 }
            frames.append((view, CGRect(x: Self.margin, y: y, width: inner, height: height)))
            y += height
        }
        if y > 0 { y += Self.margin }
        let columns = isSideBySide ? 2 : 1
        let size = CGSize(width: width / CGFloat(columns), height: Self.rowHeight)
        for (index, row) in rows.enumerated() {
            let origin = CGPoint(
                x: CGFloat(index % columns) * size.width, y: y + CGFloat(index / columns) * size.height)
            frames.append((row, CGRect(origin: origin, size: size)))
        }
        return (frames, y + CGFloat(rows.count / columns) * size.height)
    }
}
