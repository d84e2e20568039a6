/// The headers and footers around a section, or around a whole layout.
@MainActor
struct Boundaries {
    let items: [NSCollectionLayoutBoundarySupplementaryItem]
    let axis: UIAxis
    let room: CGSize
    var measured: [String: CGSize] = [:]

    /// The room that they take before what they surround, and after it.
    var before: CGFloat {
        items.filter { side(of: $0) < 0 }.reduce(0) { max($0, size(of: $1)[axis] - $1.offset[axis]) }
    }
    var after: CGFloat { items.filter { side(of: $0) > 0 }.reduce(0) { max($0, size(of: $1)[axis] + $1.offset[axis]) } }

    /// `inner` is what they surround, and `seen` what is in sight.
    func attributes(
        of item: NSCollectionLayoutBoundarySupplementaryItem, at path: IndexPath, around inner: CGRect, seen: CGRect
    ) -> UICollectionViewLayoutAttributes {
        var frame = item.frame(ofSize: size(of: item), pinnedTo: inner)
        frame.origin[axis] += side(of: item) * frame.size[axis]
        if item.pinToVisibleBounds {
            let length = frame.size[axis]
            frame.origin[axis] =
                item.containerAnchor.edges.contains(axis == .vertical ? .bottom : .trailing)
                ? min(frame.start(axis), max(seen.end(axis) - length, inner.start(axis)))
                : max(frame.start(axis), min(seen.start(axis), inner.end(axis) - length))
        }
        let attributes = UICollectionViewLayoutAttributes(forSupplementaryViewOfKind: item.elementKind, with: path)
        attributes.frame = item.inset(frame)
        attributes.zIndex = item.zIndex
        attributes.fixedAxes = UIAxis.both.subtracting(item.layoutSize.estimatedAxes)
        return attributes
    }

    private func size(of item: NSCollectionLayoutBoundarySupplementaryItem) -> CGSize {
        item.layoutSize.size(in: room, measured: measured[item.elementKind])
    }

    /// -1 for one that takes room before, 1 for one that takes room after, and else 0.
    private func side(of item: NSCollectionLayoutBoundarySupplementaryItem) -> CGFloat {
        let edges = item.containerAnchor.edges
        guard item.extendsBoundary else { return 0 }
        return edges.contains(axis == .vertical ? .top : .leading)
            ? -1 : edges.contains(axis == .vertical ? .bottom : .trailing) ? 1 : 0
    }
}
