/// Where the cells and the badges of one group lie, from its own corner.
struct SolvedGroup {
    struct Cell {
        var frame: CGRect
        var estimatedAxes: UIAxis = []
        var zIndex = 0
    }

    struct Badge {
        let item: NSCollectionLayoutSupplementaryItem
        var frame: CGRect

        /// The first of the group's cells that it belongs to.
        var cell: Int
    }
    var size = CGSize.zero
    var cells: [Cell] = []
    var badges: [Badge] = []

    mutating func add(_ part: SolvedGroup, at origin: CGPoint) {
        for var badge in part.badges {
            badge.frame.origin += origin
            badge.cell += cells.count
            badges.append(badge)
        }
        for var cell in part.cells {
            cell.frame.origin += origin
            cells.append(cell)
        }
    }
}

/// Turns the description of a group into frames.
@MainActor
struct GroupSolver {
    /// Items of no size would otherwise fit for ever.
    private static let subitemLimit = 10_000
    let traits: UITraitCollection

    /// Returns the size of a cell that has been measured, by its index in the group.
    var measured: (Int) -> CGSize? = { _ in nil }

    /// Whether what was measured also decides how many items fit.
    var fitsByMeasure = false

    /// `length` replaces the item's own along an axis.
    func solve(_ item: NSCollectionLayoutItem, in container: CGSize, first: Int = 0, length: (UIAxis, CGFloat)? = nil)
        -> SolvedGroup
    {
        let group = item as? NSCollectionLayoutGroup
        var size = item.layoutSize.size(in: container, measured: group == nil ? measured(first) : nil)
        var estimated = item.layoutSize.estimatedAxes
        if let (axis, length) = length {
            size[axis] = length
            estimated.remove(axis)
        }
        var solved = SolvedGroup(size: size)
        if let group {
            let insets = group.contentInsets
            let inner = contents(of: group, in: size.inset(by: insets), estimated: estimated, first: first)
            solved.add(inner, at: CGPoint(x: insets.leading, y: insets.top))
            for axis in [UIAxis.horizontal, .vertical] where estimated.contains(axis) {
                solved.size[axis] = inner.size[axis] + insets.before(axis) + insets.after(axis)
            }
        } else {
            solved.cells = [.init(frame: item.inset(CGRect(origin: .zero, size: size)), estimatedAxes: estimated)]
        }
        let holder = group == nil ? solved.cells[0].frame : CGRect(origin: .zero, size: solved.size)
        solved.badges += item.supplementaryItems.map {
            .init(
                item: $0, frame: $0.inset($0.frame(ofSize: $0.layoutSize.size(in: holder.size), pinnedTo: holder)),
                cell: 0)
        }
        return solved
    }

    private func contents(of group: NSCollectionLayoutGroup, in room: CGSize, estimated: UIAxis, first: Int)
        -> SolvedGroup
    {
        let axis: UIAxis
        let count: Int
        switch group.arrangement {
        case .custom(let provider):
            let items = provider(LayoutRoom(size: room, traits: traits)).filter { $0.frame.origin.isFinite }
            let extent = items.reduce(CGRect.zero) { $0.union($1.frame) }
            return SolvedGroup(
                size: CGSize(width: extent.maxX, height: extent.maxY),
                cells: items.map { .init(frame: $0.frame, zIndex: $0.zIndex) })
        case .filling(let along):
            axis = along
            count = max(
                fittingCount(of: group, along: axis, in: room, first: first),
                estimated.contains(axis) ? group.subitems.count : 0)
        case .sharing(let along, let number), .repeating(let along, let number):
            axis = along
            count = min(max(1, number), Self.subitemLimit)
        }
        var shared = room
        shared[axis] = max(0, room[axis] - (group.interItemSpacing?.spacing ?? 0) * CGFloat(max(0, count - 1)))
        var length: (UIAxis, CGFloat)?
        if case .sharing = group.arrangement, !estimated.contains(axis) {
            length = (axis, max(0, shared[axis] / CGFloat(count) - group.subitems[0].leastGap(axis)))
        }
        var next = first
        let parts = (0..<count).map { index in
            let item = group.subitems[index % group.subitems.count]
            let part = solve(
                item, in: container(for: item, room: room, shared: shared, along: axis), first: next, length: length)
            next += part.cells.count
            return (item, part)
        }
        return line(up: parts, along: axis, in: room, spacing: group.interItemSpacing, estimated: estimated)
    }

    /// A share of the group's length is a share of what the gaps leave.
    private func container(for item: NSCollectionLayoutItem, room: CGSize, shared: CGSize, along axis: UIAxis) -> CGSize
    {
        let dimension = axis == .horizontal ? item.layoutSize.widthDimension : item.layoutSize.heightDimension
        return (axis == .horizontal ? dimension.isFractionalWidth : dimension.isFractionalHeight) ? shared : room
    }

    private func fittingCount(of group: NSCollectionLayoutGroup, along axis: UIAxis, in room: CGSize, first: Int) -> Int
    {
        guard !group.subitems.isEmpty else { return 0 }
        var points: CGFloat = 0
        var share: CGFloat = 0
        for index in 0..<Self.subitemLimit {
            let item = group.subitems[index % group.subitems.count]
            let length = item.layoutSize.size(in: room, measured: fitsByMeasure ? measured(first + index) : nil)[axis]
            let isShare = container(for: item, room: room, shared: .zero, along: axis) == .zero
            if isShare { share += length / max(1, room[axis]) } else { points += length }
            points += item.leastGap(axis)
            let left = room[axis] - (group.interItemSpacing?.spacing ?? 0) * CGFloat(index)
            if left <= 0 || points + share * left > left + 0.01 { return max(1, index) }
        }
        return Self.subitemLimit
    }

    private func line(
        up parts: [(item: NSCollectionLayoutItem, part: SolvedGroup)], along axis: UIAxis, in room: CGSize,
        spacing: NSCollectionLayoutSpacing?, estimated: UIAxis
    ) -> SolvedGroup {
        let cross = axis.crossing
        let gaps = parts.flatMap { $0.item.gaps(axis) } + parts.dropFirst().map { _ in spacing }
        var solved = SolvedGroup()
        solved.size[axis] = parts.reduce(0) { $0 + $1.part.size[axis] } + gaps.reduce(0) { $0 + ($1?.spacing ?? 0) }
        solved.size[cross] = parts.reduce(0) { max($0, $1.part.size[cross] + $1.item.leastGap(cross)) }
        let spare = estimated.contains(axis) ? 0 : room[axis] - solved.size[axis]
        let breadth = estimated.contains(cross) ? solved.size[cross] : room[cross]
        var origin = CGPoint.zero
        let along = Slack(spare, among: gaps)
        for (item, part) in parts {
            origin[axis] += along.length(of: item.gaps(axis)[0])
            origin[cross] = Slack(breadth - part.size[cross] - item.leastGap(cross), among: item.gaps(cross)).length(
                of: item.gaps(cross)[0])
            solved.add(part, at: origin)
            origin[axis] += part.size[axis] + along.length(of: item.gaps(axis)[1]) + along.length(of: spacing)
        }
        return solved
    }
}

/// Room that is left over, which flexible gaps share equally.
@MainActor
struct Slack {
    private let share: CGFloat

    init(_ spare: CGFloat, among gaps: [NSCollectionLayoutSpacing?]) {
        share = max(0, spare) / CGFloat(max(1, gaps.count { $0?.isFlexible == true }))
    }

    func length(of gap: NSCollectionLayoutSpacing?) -> CGFloat {
        (gap?.spacing ?? 0) + (gap?.isFlexible == true ? share : 0)
    }
}
