import FingertipCollections

/// How far down a table's rows lie. Each section is a gap, a header, its rows and a footer, all in one run of slots.
struct TableGeometry {
    static let header = "header"
    static let footer = "footer"
    private static let slotsBeforeRows = 2

    var extents = Extents()
    /// The slots whose heights came from their views, which makes them the best estimates after a reload.
    var measured: Set<Int> = []

    /// The first slot of each section, and one past the last.
    private var starts = [0]

    init() {}

    init(counts: [Int], usualHeight: CGFloat) {
        for count in counts { starts.append(starts[starts.count - 1] + Self.slotsBeforeRows + count + 1) }
        extents = Extents(count: starts[counts.count], usual: usualHeight)
    }

    var sectionCount: Int { starts.count - 1 }

    func gapSlot(of section: Int) -> Int { starts[section] }

    func slot(of element: ListElement) -> Int? {
        let section = element.path.section
        guard (0..<sectionCount).contains(section) else { return nil }
        let rows = starts[section] + Self.slotsBeforeRows..<starts[section + 1] - 1
        if let kind = element.kind { return kind == Self.header ? rows.lowerBound - 1 : rows.upperBound }
        return (0..<rows.count).contains(element.path.row) ? rows.lowerBound + element.path.row : nil
    }

    func section(at slot: Int) -> Int { min(starts.partitionIndex(where: { $0 > slot }), sectionCount) - 1 }

    /// Nil for a gap.
    func element(at slot: Int) -> ListElement? {
        let section = section(at: slot)
        let row = slot - starts[section] - Self.slotsBeforeRows
        if row == -1 { return .header(of: section) }
        if slot == starts[section + 1] - 1 { return .footer(of: section) }
        return row < 0 ? nil : .cell(IndexPath(row: row, section: section))
    }

    /// What lies between two heights, from the top down.
    func elements(from top: CGFloat, to bottom: CGFloat) -> [(element: ListElement, top: CGFloat, height: CGFloat)] {
        var found: [(ListElement, CGFloat, CGFloat)] = []
        var slot = extents.firstIndex(reaching: top)
        var y = extents.start(of: slot)
        while slot < extents.count, y <= bottom {
            let height = extents[slot]
            // A header may have no height only because it has yet to be measured.
            if let element = element(at: slot), (y < bottom && y + height > top) || (height == 0 && !element.isCell) {
                found.append((element, y, height))
            }
            y += height
            slot += 1
        }
        return found
    }
}

extension ListElement {
    static func header(of section: Int) -> Self {
        Self(kind: TableGeometry.header, path: IndexPath(row: 0, section: section))
    }
    static func footer(of section: Int) -> Self {
        Self(kind: TableGeometry.footer, path: IndexPath(row: 0, section: section))
    }
}
