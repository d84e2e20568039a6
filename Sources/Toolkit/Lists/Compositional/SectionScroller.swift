/// Holds the cells of a section that scrolls across its collection.
///
/// The layout knows how far it has scrolled, and gives frames in the collection's coordinates as for any other cell. This
/// view supplies the touches and the physics.
final class SectionScroller: UIScrollView, UIScrollViewDelegate {
    private unowned let collection: UICollectionView
    private let section: Int
    private var isFollowingLayout = false

    init(for section: Int, in collection: UICollectionView) {
        self.collection = collection
        self.section = section
        super.init(frame: .zero)
        delegate = self
        clipsToBounds = false
        scrollsToTop = false
        showsHorizontalScrollIndicator = false
        showsVerticalScrollIndicator = false
        contentInsetAdjustmentBehavior = .never
        restingOffsetChooser = { [unowned self] in restingOffset(for: $0, velocity: $1) }
    }

    required init?(coder: NSCoder) { nil }

    override func touchesShouldCancel(in view: UIView) -> Bool { collection.touchesShouldCancel(in: view) }

    func followLayout() {
        guard let compositional, let geometry else { return }
        isFollowingLayout = true
        defer { isFollowingLayout = false }
        let behavior = geometry.section.orthogonalScrollingBehavior
        isPagingEnabled = behavior == .paging
        decelerationRate = behavior == .groupPaging || behavior == .groupPagingCentered ? .fast : .normal
        frame = collection.layoutRect(geometry.body)
        var size = bounds.size
        size[geometry.run.axis] = max(size[geometry.run.axis], geometry.runLength)
        contentSize = size
        guard !isDragging, !isDecelerating, !isScrollAnimating else { return }
        let wanted = compositional.offsets[section] ?? 0
        contentOffset = clamped(offset(forDistance: wanted))
        if distance(of: contentOffset) != wanted { takeOffset() }
    }

    func scrollViewDidScroll(_ scrollView: UIScrollView) { if !isFollowingLayout { takeOffset() } }

    /// Scrolls by a step in the collection's coordinates.
    func scroll(by step: CGPoint, animated: Bool) {
        setContentOffset(clamped(contentOffset + step), animated: animated)
    }
    private var compositional: UICollectionViewCompositionalLayout? {
        collection.currentLayout as? UICollectionViewCompositionalLayout
    }
    private var geometry: SectionGeometry? { compositional?.section(section) }
    private var axis: UIAxis { compositional?.axis.crossing ?? .horizontal }

    private func takeOffset() {
        compositional?.offsets[section] = distance(of: contentOffset)
        collection.setNeedsLayout()
    }

    /// From the start of the section, which may be at the right.
    private func distance(of offset: CGPoint) -> CGFloat {
        axis == .horizontal && collection.readsFromRight ? contentSize.width - bounds.width - offset.x : offset[axis]
    }

    private func offset(forDistance length: CGFloat) -> CGPoint {
        var offset = CGPoint.zero
        offset[axis] = length
        offset[axis] = distance(of: offset)
        return offset
    }

    private func restingOffset(for proposed: CGPoint, velocity: CGPoint) -> CGPoint {
        guard let geometry, ![.continuous, .paging].contains(geometry.section.orthogonalScrollingBehavior) else {
            return proposed
        }
        let run = geometry.run
        var group = run.group(at: distance(of: proposed) + run.usualLength / 2)
        if geometry.section.orthogonalScrollingBehavior != .continuousGroupLeadingBoundary {
            let behind = run.group(at: distance(of: contentOffset))
            group =
                abs(velocity[axis]) < 0.2
                ? min(max(group, behind), behind + 1)
                : distance(of: proposed) > distance(of: contentOffset) ? behind + 1 : behind
        }
        return clamped(offset(forDistance: run.start(of: min(group, run.count))))
    }
}
