import FingertipCollections

/// The groups of one section, one after another.
///
/// One group is solved, and stands for all in which nothing has been measured. So the cost grows with what has been seen,
/// and not with the number of items. Only where measuring decides how many items a group holds, as in a cloud of tags,
/// is every group solved.
@MainActor
struct GroupRun {
    let axis: UIAxis

    /// The breadth of the broadest group that is known.
    private(set) var breadth: CGFloat = 0
    private let section: NSCollectionLayoutSection
    private let room: CGSize
    private let itemCount: Int
    private let traits: UITraitCollection
    private let usual: SolvedGroup
    private var solved: [Int: SolvedGroup] = [:]
    private var measured: [Int: CGSize]
    private var extents = Extents()

    /// The first item of each group, if they hold different numbers.
    private var starts: [Int]?

    init(
        _ section: NSCollectionLayoutSection, along axis: UIAxis, in room: CGSize, count: Int, measured: [Int: CGSize],
        traits: UITraitCollection
    ) {
        self.section = section
        self.axis = axis
        self.room = room
        self.traits = traits
        self.measured = measured.filter { $0.key < count }
        usual = GroupSolver(traits: traits).solve(section.group, in: room)
        itemCount = usual.cells.isEmpty ? 0 : count
        guard itemCount > 0 else { return }
        guard !holdsWhatFits else {
            solveAll()
            return
        }
        extents = Extents(count: (count + usual.cells.count - 1) / usual.cells.count, usual: stride(of: usual))
        for group in Set(self.measured.keys.map(group(holding:))) { solve(group) }
        findBreadth()
    }

    var count: Int { extents.count }
    var length: CGFloat { count == 0 ? 0 : max(0, extents.total - spacing) }
    var usualLength: CGFloat { usual.size[axis] }
    var isEstimated: Bool { usual.cells.contains { !$0.estimatedAxes.isEmpty } }

    func start(of group: Int) -> CGFloat { extents.start(of: group) }

    func group(at place: CGFloat) -> Int { min(extents.firstIndex(reaching: place), max(0, count - 1)) }

    func group(holding item: Int) -> Int {
        starts.map { $0.partitionIndex { $0 > item } - 1 } ?? item / max(1, usual.cells.count)
    }

    /// Badges may stick out of a group, so its neighbours are included.
    func groups(from start: CGFloat, to end: CGFloat) -> Range<Int> {
        count == 0 ? 0..<0 : max(0, group(at: start) - 1)..<min(count, max(group(at: start), group(at: end)) + 2)
    }

    /// A group with the frames that it has in the run, and without the cells for which there are no items.
    func placed(_ group: Int) -> (first: Int, group: SolvedGroup) {
        let own = solved[group] ?? usual
        let first = starts?[group] ?? group * usual.cells.count
        let sides = section.group.gaps(axis.crossing)
        var origin = CGPoint.zero
        origin[axis] = start(of: group) + (section.group.gaps(axis)[0]?.spacing ?? 0)
        origin[axis.crossing] = Slack(
            room[axis.crossing] - own.size[axis.crossing] - section.group.leastGap(axis.crossing), among: sides
        ).length(of: sides[0])
        var placed = SolvedGroup(size: own.size)
        placed.add(own, at: origin)
        placed.cells = Array(placed.cells.prefix(itemCount - first))
        placed.badges.removeAll { first + $0.cell >= itemCount }
        return (first, placed)
    }

    /// How many badges of a kind lie in the groups before one.
    func badgeCount(ofKind kind: String, before group: Int) -> Int {
        starts?[group] ?? group * usual.badges.count { $0.item.elementKind == kind }
    }

    mutating func record(_ size: CGSize, of item: Int) {
        guard item < itemCount else { return }
        measured[item] = size
        guard starts == nil else { return solveAll() }
        solve(group(holding: item))
        findBreadth()
    }

    private var spacing: CGFloat { section.interGroupSpacing.isFinite ? section.interGroupSpacing : 0 }

    private var holdsWhatFits: Bool {
        guard case .filling(let along) = section.group.arrangement,
            !section.group.layoutSize.estimatedAxes.contains(along)
        else { return false }
        return section.group.subitems.allSatisfy {
            !($0 is NSCollectionLayoutGroup) && $0.layoutSize.estimatedAxes.contains(along)
        }
    }

    private func stride(of group: SolvedGroup) -> CGFloat {
        max(1, group.size[axis] + section.group.leastGap(axis) + spacing)
    }

    private func solution(from first: Int, fitsByMeasure: Bool) -> SolvedGroup {
        // A place that has no item takes no room, so that the last group is as long as what it holds.
        let solver = GroupSolver(
            traits: traits, measured: { first + $0 < itemCount || fitsByMeasure ? measured[first + $0] : .zero },
            fitsByMeasure: fitsByMeasure)
        return solver.solve(section.group, in: room)
    }

    private mutating func solve(_ group: Int) {
        let new = solution(from: group * usual.cells.count, fitsByMeasure: false)
        solved[group] = new
        extents[group] = stride(of: new)
    }

    private mutating func solveAll() {
        var firsts: [Int] = []
        var next = 0
        solved = [:]
        while next < itemCount {
            let group = solution(from: next, fitsByMeasure: true)
            solved[firsts.count] = group
            firsts.append(next)
            next += max(1, group.cells.count)
        }
        starts = firsts
        extents = Extents(count: firsts.count, usual: stride(of: usual))
        for (index, group) in solved { extents[index] = stride(of: group) }
        findBreadth()
    }

    private mutating func findBreadth() {
        let known =
            section.orthogonalScrollingBehavior == .none
            ? nil : solved.values.lazy.map { [axis] in $0.size[axis.crossing] }.max()
        breadth = (known ?? usual.size[axis.crossing]) + section.group.leastGap(axis.crossing)
    }
}
