/// Places the columns of a split view beside one another, or over the last.
final class SplitView: UIView {
    struct Side {
        let view: UIView
        let width: CGFloat
        let isShown: Bool
    }

    var onLayout: (() -> Void)?
    var onTapBeside: (() -> Void)?

    private lazy var dimming = DimmingView(strength: 0.2) { [weak self] in self?.onTapBeside?() }
    private var lines: [UIView] = []

    override func layoutSubviews() { onLayout?() }

    /// `kept` is how many of the sides, from the inside, take their room from the main view. The others cover it or push it away.
    func arrange(main: UIView?, sides: [Side], kept: Int, displaces: Bool, isTrailing: Bool) {
        while lines.count < sides.count { lines.append(.ornament(in: self)) }
        for line in lines.dropFirst(sides.count) { line.isHidden = true }
        let wanted = [main, dimming].compactMap(\.self) + sides.map(\.view) + lines
        for view in subviews where !wanted.contains(view) { view.removeFromSuperview() }
        let shown = sides.filter(\.isShown)
        let reach = shown.reduce(0) { $0 + $1.width }
        let taken = shown.suffix(kept).reduce(0) { $0 + $1.width }

        func place(_ view: UIView?, x: CGFloat, width: CGFloat) {
            let frame = mirrored(
                CGRect(x: isTrailing ? bounds.width - x - width : x, y: 0, width: width, height: bounds.height))
            guard let view else { return }
            if view.superview === self {
                view.frame = frame
            } else {
                Transaction.withoutAnimation { view.frame = frame }
            }
        }
        place(main, x: displaces ? reach : taken, width: max(0, bounds.width - taken))
        place(dimming, x: 0, width: bounds.width)
        dimming.alpha = reach > taken ? 1 : 0
        main?.accessibilityElementsHidden = reach > taken
        var x = reach - sides.reduce(0) { $0 + $1.width }
        for (side, line) in zip(sides, lines) {
            place(side.view, x: x, width: side.width)
            x += side.width
            place(line, x: x - 1 / traits.displayScale, width: 1 / traits.displayScale)
            line.backgroundColor = .opaqueSeparator
            line.isHidden = false
            if !side.isShown, !side.view.accessibilityElementsHidden { side.view.screenLife.withdraw() }
            side.view.accessibilityElementsHidden = !side.isShown
        }
        if subviews != wanted { for view in wanted { addSubview(view) } }
    }
}
