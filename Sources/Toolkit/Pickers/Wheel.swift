/// One column of a picker: rows on a drum that a finger turns, and that comes to rest on one of them.
final class Wheel: UIScrollView, UIScrollViewDelegate {
    var count = 0
    var rowHeight: CGFloat = 32
    var makeRow: (_ row: Int, _ reusing: UIView?) -> UIView = { _, _ in UIView() }
    var didChoose: (Int) -> Void = { _ in }
    private(set) var selectedRow = 0
    private(set) var rows: [Int: UIView] = [:]

    /// Each row lies in a holder, so that the app's view keeps its own transform.
    private var holders: [Int: UIView] = [:]
    private var isTurningForUser = false

    override init(frame: CGRect) {
        super.init(frame: frame)
        delegate = self
        showsVerticalScrollIndicator = false
        scrollsToTop = false
        alwaysBounceVertical = true
        contentInsetAdjustmentBehavior = .never
        isAccessibilityElement = true
        accessibilityTraits = .adjustable
        focusEffect = nil
        layer.cornerRadius = 8
        restingOffsetChooser = { [unowned self] proposed, _ in offset(of: row(at: proposed.y)) }
        addGestureRecognizer(UITapGestureRecognizer(target: self, action: Selector { (target: Wheel) in target.tap }))
    }

    required init?(coder: NSCoder) { nil }

    override var accessibilityValue: String? {
        get { super.accessibilityValue ?? rows[selectedRow].flatMap { $0.accessibilityLabel ?? $0.accessibleSummary } }
        set { super.accessibilityValue = newValue }
    }

    override var canBecomeFocused: Bool { true }

    /// A ring would scroll away with the rows.
    override func didUpdateFocus(in context: UIFocusUpdateContext, with coordinator: UIFocusAnimationCoordinator) {
        layer.borderWidth = isFocused ? 3 : 0
        layer.borderColor = tintColor.cgColor(for: traits)
    }

    override func accessibilityIncrement() { turn(to: selectedRow + 1) }

    override func accessibilityDecrement() { turn(to: selectedRow - 1) }

    func reload() {
        for holder in holders.values { holder.removeFromSuperview() }
        holders = [:]
        rows = [:]
        if !isDragging, !isDecelerating, !isScrollAnimating { select(selectedRow, animated: false) }
        setNeedsLayout()
    }

    func select(_ row: Int, animated: Bool) {
        isTurningForUser = false
        selectedRow = max(0, min(row, count - 1))
        fitContent()
        setContentOffset(offset(of: selectedRow), animated: animated && window != nil)
    }

    override func layoutSubviews() {
        super.layoutSubviews()
        fitContent()
        let radius = bounds.height / 2
        guard radius > 0 else { return }
        let reach = radius * .pi / 2
        let wanted = count == 0 ? 0..<0 : row(at: contentOffset.y - reach)..<row(at: contentOffset.y + reach) + 1
        var spare = rows.keys.filter { !wanted.contains($0) }.compactMap { row -> UIView? in
            holders.removeValue(forKey: row)?.removeFromSuperview()
            return rows.removeValue(forKey: row)
        }
        Transaction.withoutAnimation {
            for row in wanted {
                let holder = holders[row] ?? add(row, reusing: spare.popLast())
                let distance = CGFloat(row) * rowHeight - contentOffset.y
                let angle = (distance / radius).clamped(to: -1.55...1.55)
                holder.layoutFrame = CGRect(
                    center: CGPoint(x: bounds.midX, y: bounds.midY + radius * sin(angle)),
                    size: CGSize(width: bounds.width, height: rowHeight))
                holder.transform = CGAffineTransform(scaleX: 1, y: cos(angle))
                holder.alpha = max(0.42 * cos(angle), 1 - 0.58 * abs(distance) / rowHeight)
                rows[row].map { place($0, in: holder) }
            }
        }
    }

    func scrollViewDidScroll(_ scrollView: UIScrollView) { setNeedsLayout() }

    func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool) {
        if !decelerate { settle() }
    }

    func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) { settle() }

    func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView) {
        if exchange(&isTurningForUser, with: false) { didChoose(selectedRow) }
    }

    private func fitContent() {
        contentSize = CGSize(width: bounds.width, height: bounds.height + CGFloat(max(0, count - 1)) * rowHeight)
    }

    private func offset(of row: Int) -> CGPoint { CGPoint(x: 0, y: CGFloat(row) * rowHeight) }

    private func row(at offset: CGFloat) -> Int {
        Int((offset / rowHeight).rounded().clamped(to: 0...CGFloat(max(0, count - 1))))
    }

    private func add(_ row: Int, reusing old: UIView?) -> UIView {
        let holder = UIView.ornament(in: self)
        let view = makeRow(row, old)
        holder.addSubview(view)
        holders[row] = holder
        rows[row] = view
        return holder
    }

    private func place(_ view: UIView, in holder: UIView) {
        if view is UILabel || view.bounds.isEmpty {
            view.frame = holder.bounds
        } else {
            view.center = holder.bounds.middle
        }
    }

    /// A finger may have stopped it between two rows.
    private func settle() {
        let row = row(at: contentOffset.y)
        guard abs(offset(of: row).y - contentOffset.y) < 0.5 else { return turn(to: row) }
        selectedRow = row
        if count > 0 { didChoose(row) }
    }

    private func turn(to row: Int) {
        guard (0..<count).contains(row), offset(of: row) != contentOffset else { return }
        select(row, animated: true)
        isTurningForUser = true
    }

    private func tap(_ recognizer: UITapGestureRecognizer) {
        let radius = bounds.height / 2
        turn(
            to: row(
                at: contentOffset.y + radius
                    * asin(((recognizer.location(in: self).y - bounds.midY) / radius).clamped(to: -1...1))))
    }
}
