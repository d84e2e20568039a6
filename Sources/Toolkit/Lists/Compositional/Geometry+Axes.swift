// A compositional layout does the same along either axis.

extension UIAxis {
    var crossing: UIAxis { self == .horizontal ? .vertical : .horizontal }
}

extension CGSize {
    subscript(axis: UIAxis) -> CGFloat {
        get { axis == .horizontal ? width : height }
        set { if axis == .horizontal { width = newValue } else { height = newValue } }
    }

    func inset(by insets: NSDirectionalEdgeInsets) -> CGSize {
        CGSize(
            width: max(0, width - insets.leading - insets.trailing), height: max(0, height - insets.top - insets.bottom)
        )
    }
}

extension CGPoint {
    subscript(axis: UIAxis) -> CGFloat {
        get { axis == .horizontal ? x : y }
        set { if axis == .horizontal { x = newValue } else { y = newValue } }
    }
}

extension CGRect {
    func start(_ axis: UIAxis) -> CGFloat { origin[axis] }

    func end(_ axis: UIAxis) -> CGFloat { origin[axis] + size[axis] }
}

extension NSDirectionalEdgeInsets {
    func before(_ axis: UIAxis) -> CGFloat { axis == .horizontal ? leading : top }

    func after(_ axis: UIAxis) -> CGFloat { axis == .horizontal ? trailing : bottom }
}

extension NSCollectionLayoutItem {
    /// The gaps before and after it.
    func gaps(_ axis: UIAxis) -> [NSCollectionLayoutSpacing?] {
        axis == .horizontal ? [edgeSpacing?.leading, edgeSpacing?.trailing] : [edgeSpacing?.top, edgeSpacing?.bottom]
    }

    func leastGap(_ axis: UIAxis) -> CGFloat { gaps(axis).reduce(0) { $0 + ($1?.spacing ?? 0) } }
}
