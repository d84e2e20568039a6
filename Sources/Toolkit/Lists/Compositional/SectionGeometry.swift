import FingertipCollections

/// Where everything in one section of a compositional layout lies.
@MainActor
struct SectionGeometry {
    static let listBackground = "list background"
    let section: NSCollectionLayoutSection
    let index: Int
    let count: Int

    /// The way in which the collection scrolls.
    let axis: UIAxis
    let room: LayoutRoom
    var run: GroupRun
    var boundaries: Boundaries

    /// Where it begins along that axis.
    var start: CGFloat = 0
    private let insets: NSDirectionalEdgeInsets

    init(
        _ section: NSCollectionLayoutSection, index: Int, count: Int, axis: UIAxis, room: LayoutRoom,
        measured: [ListElement: CGSize]
    ) {
        self.section = section
        self.index = index
        self.count = count
        self.axis = axis
        self.room = room
        let own = section.contentInsets
        let outer = room.contentInsets
        insets = NSDirectionalEdgeInsets(
            top: own.top + outer.top, leading: own.leading + outer.leading, bottom: own.bottom + outer.bottom,
            trailing: own.trailing + outer.trailing)
        let inner = room.contentSize.inset(by: insets)
        var cells: [Int: CGSize] = [:]
        boundaries = Boundaries(
            items: section.boundarySupplementaryItems, axis: axis,
            room: section.supplementariesFollowContentInsets ? inner : room.contentSize)
        for (element, size) in measured {
            if let kind = element.kind { boundaries.measured[kind] = size } else { cells[element.path.item] = size }
        }
        run = GroupRun(
            section, along: section.orthogonalScrollingBehavior == .none ? axis : axis.crossing, in: inner,
            count: count, measured: cells, traits: room.traitCollection)
    }

    var scrollsAcross: Bool { run.axis != axis }
    var end: CGFloat { body.end(axis) + boundaries.after }

    /// What the groups and their insets take up, over the collection's whole breadth.
    var body: CGRect {
        var rect = CGRect(origin: .zero, size: room.contentSize)
        let padding = section.list?.headerMode == .supplementary ? section.list?.headerTopPadding ?? 0 : 0
        rect.origin[axis] = start + padding + boundaries.before
        rect.size[axis] =
            count == 0 && boundaries.items.isEmpty
            ? 0 : insets.before(axis) + (scrollsAcross ? run.breadth : run.length) + insets.after(axis)
        return rect
    }

    /// The room before the first group and after the last, along the run.
    var runInsets: (before: CGFloat, after: CGFloat) {
        guard section.orthogonalScrollingBehavior == .groupPagingCentered else {
            return (insets.before(run.axis), insets.after(run.axis))
        }
        let side = max(0, room.contentSize[run.axis] - run.usualLength) / 2
        return (side, side)
    }

    var runLength: CGFloat { runInsets.before + run.length + runInsets.after }

    /// The cells and badges of the groups that reach into a rectangle, before any scrolling across.
    func contents(in rect: CGRect) -> [UICollectionViewLayoutAttributes] {
        let origin = runOrigin[run.axis]
        return run.groups(from: rect.start(run.axis) - origin, to: rect.end(run.axis) - origin).flatMap {
            contents(ofGroup: $0)
        }
    }

    func cell(_ item: Int) -> UICollectionViewLayoutAttributes? {
        guard (0..<count).contains(item), run.count > 0 else { return nil }
        return contents(ofGroup: run.group(holding: item)).first {
            $0.representedElementKind == nil && $0.indexPath.item == item
        }
    }

    func badge(ofKind kind: String, index: Int) -> UICollectionViewLayoutAttributes? {
        let group = (0..<run.count).partitionIndex { run.badgeCount(ofKind: kind, before: $0) > index } - 1
        return group < 0
            ? nil : contents(ofGroup: group).first { $0.representedElementKind == kind && $0.indexPath.item == index }
    }

    func headersAndFooters(seen: CGRect) -> [UICollectionViewLayoutAttributes] {
        var inner = body
        if section.supplementariesFollowContentInsets {
            inner.origin[axis.crossing] = insets.before(axis.crossing)
            inner.size[axis.crossing] = boundaries.room[axis.crossing]
        }
        return boundaries.items.map { item in
            let attributes = boundaries.attributes(
                of: item, at: IndexPath(item: 0, section: index), around: inner, seen: seen)
            attributes.listLook = section.list.map {
                ListLook(appearance: $0.appearance, role: item.alignment == .bottom ? .footer : .header)
            }
            return attributes
        }
    }

    /// A list's background reaches past the ends of the content, so that pulling uncovers no other colour.
    func decorations(isLast: Bool) -> [UICollectionViewLayoutAttributes] {
        var whole = body
        whole.origin[axis] = start
        whole.size[axis] = end - start

        func decoration(_ kind: String, _ frame: CGRect, zIndex: Int) -> UICollectionViewLayoutAttributes {
            let attributes = UICollectionViewLayoutAttributes(
                forDecorationViewOfKind: kind, with: IndexPath(item: 0, section: index))
            attributes.frame = frame
            attributes.zIndex = zIndex
            return attributes
        }
        let own = section.decorationItems.map { decoration($0.elementKind, $0.inset(whole), zIndex: $0.zIndex) }
        guard let list = section.list else { return own }
        let reach = 2 * room.contentSize[axis]
        whole.origin[axis] -= index == 0 ? reach : 0
        whole.size[axis] += (index == 0 ? reach : 0) + (isLast ? reach : 0)
        let background = decoration(Self.listBackground, whole, zIndex: -1)
        background.fill = list.shownBackground
        return own + [background]
    }

    private var runOrigin: CGPoint {
        var origin = CGPoint(x: insets.leading, y: insets.top)
        origin[run.axis] = runInsets.before
        origin[axis] += body.start(axis)
        return origin
    }

    private func contents(ofGroup group: Int) -> [UICollectionViewLayoutAttributes] {
        let (first, placed) = run.placed(group)
        let origin = runOrigin
        var found = placed.cells.enumerated().map { offset, cell in
            let attributes = UICollectionViewLayoutAttributes(
                forCellWith: IndexPath(item: first + offset, section: index))
            attributes.frame = onPixels(cell.frame.offsetBy(dx: origin.x, dy: origin.y))
            attributes.zIndex = cell.zIndex
            attributes.fixedAxes = UIAxis.both.subtracting(cell.estimatedAxes)
            attributes.listLook = section.list?.look(ofRowAt: attributes.indexPath, of: count)
            return attributes
        }
        var next: [String: Int] = [:]
        for badge in placed.badges {
            let kind = badge.item.elementKind
            let number = next[kind] ?? run.badgeCount(ofKind: kind, before: group)
            next[kind] = number + 1
            let attributes = UICollectionViewLayoutAttributes(
                forSupplementaryViewOfKind: kind, with: IndexPath(item: number, section: index))
            attributes.frame = onPixels(badge.frame.offsetBy(dx: origin.x, dy: origin.y))
            attributes.zIndex = badge.item.zIndex
            attributes.fixedAxes = .both
            found.append(attributes)
        }
        for attributes in found { attributes.scrollsAcross = scrollsAcross }
        return found
    }

    /// Both edges are rounded, so that neighbours leave no seam.
    private func onPixels(_ rect: CGRect) -> CGRect {
        let scale = max(1, room.traitCollection.displayScale)

        func snap(_ value: CGFloat) -> CGFloat { (value * scale).rounded() / scale }
        return CGRect(
            x: snap(rect.minX), y: snap(rect.minY), width: snap(rect.maxX) - snap(rect.minX),
            height: snap(rect.maxY) - snap(rect.minY))
    }
}
