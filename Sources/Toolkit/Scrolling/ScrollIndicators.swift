/// The thin bars that show how far a scroll view has scrolled. They are layers, so they are not among its subviews.
@MainActor
struct ScrollIndicators {
    private static let thickness: CGFloat = 3
    private static let margin: CGFloat = 3

    private let bars = (across: CALayer.fixture(), down: CALayer.fixture())

    init() {
        for bar in [bars.across, bars.down] {
            bar.cornerRadius = Self.thickness / 2
            bar.opacity = 0
        }
    }

    func show(in view: UIScrollView) {
        func lane(_ insets: UIEdgeInsets) -> CGRect {
            view.bounds.inset(by: view.safeAreaInsets.isFinite ? view.safeAreaInsets : .zero).inset(
                by: insets.isFinite ? insets : .zero
            ).insetBy(dx: Self.margin, dy: Self.margin)
        }
        let across = lane(view.horizontalScrollIndicatorInsets)
        let down = lane(view.verticalScrollIndicatorInsets)
        let acrossFrame = span(view.axes.x, at: view.contentOffset.x, in: across.width).map {
            CGRect(x: across.minX + $0.start, y: across.maxY - Self.thickness, width: $0.length, height: Self.thickness)
        }
        let downFrame = span(view.axes.y, at: view.contentOffset.y, in: down.height).map {
            CGRect(
                x: view.readsFromRight ? down.minX : down.maxX - Self.thickness, y: down.minY + $0.start,
                width: Self.thickness, height: $0.length)
        }
        place(bars.across, at: view.showsHorizontalScrollIndicator ? acrossFrame : nil, in: view)
        place(bars.down, at: view.showsVerticalScrollIndicator ? downFrame : nil, in: view)
    }

    func fade() {
        UIView.animate(
            withDuration: 0.25, delay: 0.4, options: [.overrideInheritedDuration, .overrideInheritedOptions]
        ) {
            bars.across.opacity = 0
            bars.down.opacity = 0
        }
    }

    private func span(_ axis: ScrollAxis, at offset: CGFloat, in room: CGFloat) -> (start: CGFloat, length: CGFloat)? {
        let travel = axis.range.upperBound - axis.range.lowerBound
        guard travel > 0, room > 0 else { return nil }
        let overshoot = abs(offset - offset.clamped(to: axis.range))
        let length = max(8, max(36, room * axis.viewport / (axis.viewport + travel)) - overshoot)
        return ((room - length) * ((offset - axis.range.lowerBound) / travel).clamped(to: 0...1), length)
    }

    private func place(_ bar: CALayer, at frame: CGRect?, in view: UIScrollView) {
        guard let frame else { return bar.removeFromSuperlayer() }
        // Content that was added since must not cover the bar.
        if view.layer.sublayers?.suffix(2).contains(where: { $0 === bar }) != true { view.layer.addSublayer(bar) }
        bar.removeAllAnimations()
        bar.frame = frame
        bar.backgroundColor =
            switch view.indicatorStyle {
            case .default: CGColor(gray: 0.5, alpha: 0.8)
            case .black: CGColor(gray: 0, alpha: 0.5)
            case .white: CGColor(gray: 1, alpha: 0.6)
            }
        bar.opacity = 1
    }
}
