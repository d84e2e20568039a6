/// The column of letters at a table's side, along which a finger slides to jump to a section.
final class SectionIndex: UIControl {
    static let width: CGFloat = 24
    private static let lineHeight: CGFloat = 16
    let titles: [String]
    private unowned let table: UITableView
    private var current = 0

    init(titles: [String], of table: UITableView) {
        self.titles = titles
        self.table = table
        super.init(frame: .zero)
        isAccessibilityElement = true
        accessibilityTraits = .adjustable
    }

    required init?(coder: NSCoder) { nil }

    func place() {
        let seen = table.bounds.inset(by: table.uncoveredInsets)
        frame = seen.divided(atDistance: Self.width, from: table.readsFromRight ? .minXEdge : .maxXEdge).slice
        if table.subviews.last(where: { $0 === self || $0 is UITableViewHeaderFooterView }) !== self {
            table.bringSubviewToFront(self)
        }
    }

    override var isHighlighted: Bool { didSet { setNeedsLayout() } }

    /// Where the titles do not all fit, every other line is a dot.
    override func layoutSubviews() {
        backgroundColor =
            (isHighlighted ? table.sectionIndexTrackingBackgroundColor : nil) ?? table.sectionIndexBackgroundColor
        for view in subviews { view.removeFromSuperview() }
        for line in 0..<lineCount {
            let title =
                lineCount == titles.count
                ? titles[line] : line % 2 == 1 ? "•" : titles[line * (titles.count - 1) / max(1, lineCount - 1)]
            let view =
                title == UITableView.indexSearch
                ? UIImageView.mark("magnifyingglass", size: 11, tint: table.sectionIndexColor) : label(title)
            view.frame = CGRect(
                x: 0, y: top + CGFloat(line) * Self.lineHeight, width: bounds.width, height: Self.lineHeight)
            addSubview(view)
        }
    }

    override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool { false }

    override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { continueTracking(touch, with: event) }

    override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        let share = (touch.location(in: self).y - top) / (CGFloat(max(1, lineCount)) * Self.lineHeight)
        jump(to: Int(share.clamped(to: 0...1) * CGFloat(titles.count)))
        return true
    }

    override func accessibilityIncrement() { jump(to: current + 1) }

    override func accessibilityDecrement() { jump(to: current - 1) }
    private var lineCount: Int { min(titles.count, Int((bounds.height / Self.lineHeight).clamped(to: 0...1000))) }
    private var top: CGFloat { ((bounds.height - CGFloat(lineCount) * Self.lineHeight) / 2).rounded() }

    private func label(_ title: String) -> UIView {
        let label = UILabel()
        label.text = title
        label.font = .systemFont(ofSize: 11, weight: .semibold)
        label.textColor = table.sectionIndexColor ?? tintColor
        label.textAlignment = .center
        return label
    }

    private func jump(to index: Int) {
        current = min(max(0, index), titles.count - 1)
        accessibilityValue = titles[current]
        guard
            let section = table.dataSource?.tableView(table, sectionForSectionIndexTitle: titles[current], at: current),
            (0..<table.numberOfSections).contains(section)
        else { return }
        guard table.numberOfRows(inSection: section) == 0 else {
            return table.scrollToRow(at: IndexPath(row: 0, section: section), at: .top, animated: false)
        }
        table.contentOffset = table.clamped(
            CGPoint(x: table.contentOffset.x, y: table.rect(forSection: section).minY - table.adjustedContentInset.top))
    }
}
