extension UITableView {
    /// What iOS gives a line of text, with its margins.
    private static let standardHeights: (row: CGFloat, header: CGFloat, footer: CGFloat) = (51.5, 40.5, 30)
    private static let standardTopPadding: CGFloat = 22
    /// A header or a footer of a grouped table that shows nothing.
    private static let groupGap: CGFloat = 17.5
    private static let heights: ClosedRange<CGFloat> = 0...1e6

    var standardRowHeight: CGFloat { onPixel(Self.standardHeights.row) }

    /// Where the rows lie across.
    var rowSpan: (x: CGFloat, width: CGFloat) {
        let margins = layoutMargins
        var inset = style == .insetGrouped ? max(margins.left, margins.right) : 0
        if cellLayoutMarginsFollowReadableWidth {
            inset = max(inset, (readableContentGuide.layoutFrame.minX - bounds.minX - 16).rounded())
        }
        return (inset, max(0, bounds.width - 2 * inset))
    }

    private var sectionsTop: CGFloat { tableHeaderView?.frame.height ?? 0 }

    func countsDidChange(by change: ListChange?) {
        let old = geometry
        let counts = engine.storedCounts
        let usual = rowHeight > 0 ? rowHeight : estimatedRowHeight > 1 ? estimatedRowHeight : standardRowHeight
        geometry = TableGeometry(counts: counts, usualHeight: usual.clamped(to: 1...Self.heights.upperBound))
        for section in counts.indices {
            for element in [ListElement.header(of: section), .footer(of: section)] {
                setHeight(of: element, to: estimate(for: element))
            }
        }
        carryHeights(from: old, through: change)
        if engine.movement == nil { estimateRows(counts) }
        reloadSectionIndexTitles()
        updateContentSize()
    }

    /// Forgets what was measured, since a setting has made it wrong.
    func heightsDidChange() {
        geometry.measured = []
        if engine.canFollowChanges {
            engine.notePlace()
            engine.holdPlace { countsDidChange(by: nil) }
        }
        engine.setNeedsMeasuring()
    }

    /// A header or a footer that had a view before a reload may have none now.
    func forgetHeight(of element: ListElement) {
        guard let slot = geometry.slot(of: element), geometry.measured.remove(slot) != nil else { return }
        setHeight(of: element, to: estimate(for: element))
        setNeedsLayout()
    }

    func placements(in rect: CGRect) -> [Placement] {
        let top = sectionsTop
        let span = rowSpan
        var placements = geometry.elements(from: rect.minY - top, to: rect.maxY - top).map { element, y, height in
            Placement(element: element, frame: CGRect(x: span.x, y: top + y, width: span.width, height: height))
        }
        guard style == .plain, let first = placements.first?.element, let last = placements.last?.element else {
            return placements
        }
        let header = ListElement.header(of: first.path.section)
        let footer = ListElement.footer(of: last.path.section)
        if first != header, let held = placement(of: header) { placements.insert(held, at: 0) }
        if last != footer, let held = placement(of: footer) { placements.append(held) }
        return placements.map { $0.element.isCell ? $0 : placement(of: $0.element) ?? $0 }
    }

    /// In a plain table, a header and a footer stay in sight for as long as their section is.
    func placement(of element: ListElement) -> Placement? {
        guard var frame = restingFrame(of: element) else { return nil }
        guard style == .plain, !element.isCell else { return Placement(element: element, frame: frame) }
        let seen = bounds.inset(by: uncoveredInsets)
        let section = element.path.section
        if element.kind == TableGeometry.header {
            frame.origin.y = max(frame.minY, min(seen.minY, rectForFooter(inSection: section).minY - frame.height))
        } else {
            frame.origin.y = min(frame.minY, max(seen.maxY - frame.height, rectForHeader(inSection: section).maxY))
        }
        return Placement(element: element, frame: frame)
    }

    func restingFrame(of element: ListElement) -> CGRect? {
        engine.loadIfNeeded()
        guard let slot = geometry.slot(of: element) else { return nil }
        return CGRect(
            x: rowSpan.x, y: sectionsTop + geometry.extents.start(of: slot), width: rowSpan.width,
            height: geometry.extents[slot])
    }

    func measure(_ view: UIView, at placement: Placement) -> Bool {
        let element = placement.element
        guard let slot = geometry.slot(of: element) else { return false }

        let height = givenHeight(of: element) ?? fittedHeight(of: view, as: element)
        guard height != geometry.extents[slot] else { return false }
        setHeight(of: element, to: height)
        geometry.measured.insert(slot)
        updateContentSize()
        return true
    }

    func offset(showing path: IndexPath, at position: ScrollPosition) -> CGPoint? {
        guard let row = restingFrame(of: .cell(path)) else { return nil }
        var insets = adjustedContentInset
        if style == .plain { insets.top += rectForHeader(inSection: path.section).height }
        if row.minY > collapsibleInset { insets.top -= collapsibleInset }
        if style == .plain { insets.bottom += rectForFooter(inSection: path.section).height }
        let atTop = row.minY - insets.top
        let atBottom = row.maxY + insets.bottom - bounds.height
        let y =
            switch position {
            case .top: atTop
            case .middle: (atTop + atBottom) / 2
            case .bottom: atBottom
            case .none: min(atTop, max(atBottom, contentOffset.y))
            }
        return clamped(CGPoint(x: contentOffset.x, y: y))
    }

    /// Each jump measures rows, which moves the goal a little, until those around it are all known.
    func reachScrollGoal() {
        guard !isScrollAnimating, bounds.height > 0, let goal = scrollGoal.take(), !isDragging, !isDecelerating else {
            return
        }
        for _ in 0..<16 {
            guard let offset = offset(showing: goal.path, at: goal.position), offset != contentOffset else { return }
            contentOffset = offset
            engine.tile()
        }
    }

    func layOutOwnViews() {
        tableHeaderView?.frame = CGRect(x: 0, y: 0, width: bounds.width, height: sectionsTop)
        let footerHeight = tableFooterView?.frame.height ?? 0
        tableFooterView?.frame = CGRect(
            x: 0, y: sectionsTop + geometry.extents.total, width: bounds.width, height: footerHeight)
        backgroundView?.frame = bounds
        backgroundView.map(sendSubviewToBack)
        sectionIndex?.place()
        updateContentSize()
    }

    private func updateContentSize() {
        contentSize = CGSize(
            width: bounds.width, height: sectionsTop + geometry.extents.total + (tableFooterView?.frame.height ?? 0))
    }

    private func onPixel(_ length: CGFloat) -> CGFloat {
        (length * traits.displayScale - 1e-6).rounded(.up) / traits.displayScale
    }

    private func setHeight(of element: ListElement, to height: CGFloat) {
        guard let slot = geometry.slot(of: element) else { return }
        geometry.extents[slot] = height
        guard element.kind == TableGeometry.header else { return }
        let padding =
            sectionHeaderTopPadding >= 0 ? sectionHeaderTopPadding : style == .plain ? Self.standardTopPadding : 0
        geometry.extents[geometry.gapSlot(of: element.path.section)] =
            height > 0 ? padding.clamped(to: Self.heights) : 0
    }

    /// After an update, all that was known holds. After a reload, what was measured stands in for the estimates, so that
    /// the same data gives the same offsets.
    private func carryHeights(from old: TableGeometry, through change: ListChange?) {
        for slot in change == nil ? Array(old.measured) : Array(old.extents.lengths.keys) {
            guard var new = old.element(at: slot) else { continue }
            if let change {
                guard let path = new.isCell ? change.successor(of: new.path) : change.newElement(for: new)?.path else {
                    continue
                }
                new.path = path
            }
            guard let newSlot = geometry.slot(of: new) else { continue }
            let wasMeasured = old.measured.contains(slot)
            guard new.isCell || wasMeasured else { continue }
            setHeight(of: new, to: (new.isCell ? nil : givenHeight(of: new)) ?? old.extents[slot])
            if wasMeasured { geometry.measured.insert(newSlot) }
        }
    }

    /// Nil where the view is to decide.
    func givenHeight(of element: ListElement) -> CGFloat? {
        let section = element.path.section
        let height =
            switch element.kind {
            case nil: tableDelegate?.tableView(self, heightForRowAt: engine.dataPath(for: element.path)) ?? rowHeight
            case TableGeometry.header:
                tableDelegate?.tableView(self, heightForHeaderInSection: section) ?? sectionHeaderHeight
            default: tableDelegate?.tableView(self, heightForFooterInSection: section) ?? sectionFooterHeight
            }
        // Storyboards give grouped tables headers of 18 points, which iOS lets grow for a title.
        if style != .plain, !element.isCell, height == 18, title(of: element) != nil { return nil }
        return height >= 0 ? height.clamped(to: Self.heights) : nil
    }

    private func standardHeight(of element: ListElement) -> CGFloat {
        element.isCell
            ? standardRowHeight
            : onPixel(element.kind == TableGeometry.header ? Self.standardHeights.header : Self.standardHeights.footer)
    }

    private func estimate(for element: ListElement) -> CGFloat {
        let isTitled = title(of: element) != nil
        if let height = givenHeight(of: element), isTitled || style != .plain { return height }
        guard isTitled else { return style == .plain ? 0 : onPixel(Self.groupGap) }
        let section = element.path.section
        let own =
            element.kind == TableGeometry.header
            ? tableDelegate?.tableView(self, estimatedHeightForHeaderInSection: section) ?? estimatedSectionHeaderHeight
            : tableDelegate?.tableView(self, estimatedHeightForFooterInSection: section) ?? estimatedSectionFooterHeight
        return own > 1 ? own.clamped(to: Self.heights) : standardHeight(of: element)
    }

    /// Only an app that asks for it pays for a visit to every row.
    private func estimateRows(_ counts: [Int]) {
        guard let tableDelegate, let first = counts.firstIndex(where: { $0 > 0 }) else { return }
        let hasEstimates = tableDelegate.tableView(self, estimatedHeightForRowAt: IndexPath(row: 0, section: first)) > 0
        guard hasEstimates || estimatedRowHeight == 0 else { return }
        for (section, count) in counts.enumerated() {
            for path in (0..<count).lazy.map({ IndexPath(row: $0, section: section) }) {
                if hasEstimates, geometry.slot(of: .cell(path)).map(geometry.measured.contains) == true { continue }
                let height =
                    hasEstimates
                    ? tableDelegate.tableView(self, estimatedHeightForRowAt: path) : givenHeight(of: .cell(path))
                if let height, height >= 0 { setHeight(of: .cell(path), to: height.clamped(to: Self.heights)) }
            }
        }
    }

    private func fittedHeight(of view: UIView, as element: ListElement) -> CGFloat {
        let fitted = view.systemLayoutSizeFitting(
            CGSize(width: rowSpan.width, height: 0), withHorizontalFittingPriority: .required,
            verticalFittingPriority: .fittingSizeLevel
        ).height
        // Text alone gets at least the standard height, whatever the font.
        let isStandard =
            (view as? UITableViewCell)?.hasStandardContent ?? (view as? UITableViewHeaderFooterView)?.hasStandardContent
            ?? false
        return onPixel(
            (fitted > 0 && !isStandard ? fitted : max(fitted, standardHeight(of: element))).clamped(to: Self.heights))
    }
}
