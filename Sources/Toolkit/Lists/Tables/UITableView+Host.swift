extension UITableView: ListHost {
    func readCounts() -> [Int] {
        guard let dataSource else { return [] }
        return (0..<max(0, dataSource.numberOfSections(in: self))).map {
            dataSource.tableView(self, numberOfRowsInSection: $0)
        }
    }

    func title(of element: ListElement) -> String? {
        let section = element.path.section
        let title =
            element.kind == TableGeometry.header
            ? dataSource?.tableView(self, titleForHeaderInSection: section)
            : dataSource?.tableView(self, titleForFooterInSection: section)
        return title?.isEmpty == false ? title : nil
    }

    func makeView(for element: ListElement, dataPath: IndexPath) -> UIView? {
        guard element.isCell else {
            let view = makeHeaderOrFooter(element)
            if view == nil { forgetHeight(of: element) }
            return view
        }
        guard let cell = dataSource?.tableView(self, cellForRowAt: dataPath) else { return nil }
        cell.table = self
        if cell.backgroundColor == nil {
            cell.backgroundColor = style == .plain ? .systemBackground : .secondarySystemGroupedBackground
        }
        showEditing(in: cell, at: dataPath, animated: false)
        let level = tableDelegate?.tableView(self, indentationLevelForRowAt: dataPath) ?? 0
        if level != 0
            || OptionalMethod.exists("tableView(_:indentationLevelForRowAt:)", in: tableDelegate ?? self) == true
        {
            cell.indentationLevel = level
        }
        cell.setNeedsUpdateConfiguration()
        cell.contentDidChange()
        return cell
    }

    func insert(_ view: UIView, as placement: Placement) {
        if placement.element.isCell { insertSubview(view, at: 0) } else { addSubview(view) }
    }

    func apply(_ placement: Placement, to view: UIView) {
        // As on iOS, a header's background reaches the table's sides, while its content keeps in line with the rows.
        let header = view as? UITableViewHeaderFooterView
        header?.sideInset = rowSpan.x
        header?.isPinned = style == .plain && placement.frame != restingFrame(of: placement.element)
        view.takePlace(placement.frame.insetBy(dx: -(header?.sideInset ?? 0), dy: 0))
        if placement.alpha < 1 || Transaction.open != nil || engine.shown[placement.element]?.isAnnounced != true {
            view.alpha = placement.alpha
        }
        guard let cell = view as? UITableViewCell, placement.element.isCell, placement.alpha > 0 else { return }
        let path = placement.element.path
        let isLast = engine.storedCounts.has(path) && path.row == engine.storedCounts[path.section] - 1
        let hasLine = separatorStyle != .none && !(isLast && style == .insetGrouped)
        cell.look = UITableViewCell.Look(
            lineColor: hasLine ? separatorColor ?? .separator : nil,
            lineInset: ownSeparatorInset.map {
                UIEdgeInsets(
                    top: 0, left: $0.left + (separatorInsetReference == .fromAutomaticInsets ? 16 : 0), bottom: 0,
                    right: $0.right)
            },
            roundsTop: style == .insetGrouped && path.row == 0, roundsBottom: style == .insetGrouped && isLast)
    }

    func offstage(_ placement: Placement, isComing: Bool) -> Placement {
        let size = placement.frame.size
        let step: CGPoint =
            switch rowAnimation {
            case _ where swipe.isSweptAway(placement): CGPoint(x: readsFromRight ? size.width : -size.width, y: 0)
            case .left: CGPoint(x: -size.width, y: 0)
            case .right: CGPoint(x: size.width, y: 0)
            case .top: CGPoint(x: 0, y: -size.height)
            case .bottom: CGPoint(x: 0, y: size.height)
            case .middle, .automatic: CGPoint(x: 0, y: -size.height / 2)
            case .fade, .none: .zero
            }
        return Placement(
            element: placement.element, frame: placement.frame.offsetBy(dx: step.x, dy: step.y),
            alpha: rowAnimation == .none && isComing ? 1 : 0)
    }

    func willDisplay(_ view: UIView, as element: ListElement) {
        if let cell = view as? UITableViewCell, element.isCell {
            tableDelegate?.tableView(self, willDisplay: cell, forRowAt: engine.dataPath(for: element.path))
        } else if element.kind == TableGeometry.header {
            tableDelegate?.tableView(self, willDisplayHeaderView: view, forSection: element.path.section)
        } else {
            tableDelegate?.tableView(self, willDisplayFooterView: view, forSection: element.path.section)
        }
    }

    func didEndDisplaying(_ view: UIView, as element: ListElement) {
        if element.kind == TableGeometry.header {
            tableDelegate?.tableView(self, didEndDisplayingHeaderView: view, forSection: element.path.section)
        }
        if element.kind == TableGeometry.footer {
            tableDelegate?.tableView(self, didEndDisplayingFooterView: view, forSection: element.path.section)
        }
        guard let cell = view as? UITableViewCell, element.isCell else { return }
        swipe.forget(cell)
        tableDelegate?.tableView(self, didEndDisplaying: cell, forRowAt: element.path)
    }

    func closeTransients() {
        swipe.followUpdate()
        menus.close()
    }

    var selectionRules: (allowsAny: Bool, allowsSeveral: Bool) {
        guard isEditing else { return (allowsSelection, allowsMultipleSelection) }
        return (
            allowsSelectionDuringEditing || allowsMultipleSelectionDuringEditing,
            allowsMultipleSelection || allowsMultipleSelectionDuringEditing
        )
    }

    func performOwnAction(at path: IndexPath) -> Bool { false }

    func canFocus(_ cell: UITableViewCell) -> Bool {
        guard isEditing ? allowsFocusDuringEditing : allowsFocus, let path = indexPath(for: cell) else { return false }
        return tableDelegate?.tableView(self, canFocusRowAt: path) ?? true
    }

    func mayHighlight(_ path: IndexPath) -> Bool { tableDelegate?.tableView(self, shouldHighlightRowAt: path) ?? true }
    func approveSelecting(_ path: IndexPath) -> IndexPath? {
        tableDelegate.map { $0.tableView(self, willSelectRowAt: path) } ?? path
    }
    func approveDeselecting(_ path: IndexPath) -> IndexPath? {
        tableDelegate.map { $0.tableView(self, willDeselectRowAt: path) } ?? path
    }

    func userDid(_ action: ListSelection.Action, at path: IndexPath) {
        switch action {
        case .highlight: tableDelegate?.tableView(self, didHighlightRowAt: path)
        case .unhighlight: tableDelegate?.tableView(self, didUnhighlightRowAt: path)
        case .select:
            if let cell = cellForRow(at: path) { cell.selectionSegue?.trigger(from: cell) }
            tableDelegate?.tableView(self, didSelectRowAt: path)
            if !isEditing, tableDelegate?.tableView(self, canPerformPrimaryActionForRowAt: path) == true {
                tableDelegate?.tableView(self, performPrimaryActionForRowAt: path)
            }
        case .deselect: tableDelegate?.tableView(self, didDeselectRowAt: path)
        }
    }

    func target(forMoveFrom source: IndexPath, nowAt current: IndexPath, to point: CGPoint) -> IndexPath? {
        let line = CGRect(x: 0, y: point.y, width: bounds.width, height: 0.001)
        guard let under = placements(in: line).last(where: { $0.frame.intersects(line) }) else { return nil }
        var proposed = under.element.path
        if under.element.isCell {
            // A taller row must be passed far enough that it does not come to lie under the finger again.
            let height = rectForRow(at: current).height
            guard proposed > current ? point.y > under.frame.maxY - height : point.y < under.frame.minY + height else {
                return nil
            }
        } else {
            guard proposed.section != current.section else { return nil }
            proposed.row = proposed.section > current.section ? 0 : numberOfRows(inSection: proposed.section)
        }
        return tableDelegate?.tableView(self, targetIndexPathForMoveFromRowAt: source, toProposedIndexPath: proposed)
            ?? proposed
    }

    func commitMove(from source: IndexPath, to destination: IndexPath) {
        dataSource?.tableView(self, moveRowAt: source, to: destination)
    }

    func showEditing(in cell: UITableViewCell, at path: IndexPath, animated: Bool) {
        let canEdit = isEditing && dataSource?.tableView(self, canEditRowAt: path) == true
        guard canEdit || cell.isEditing else { return }
        cell.editingStyle = canEdit ? tableDelegate?.tableView(self, editingStyleForRowAt: path) ?? .delete : .none
        cell.showsReorderControl = canEdit && dataSource?.tableView(self, canMoveRowAt: path) == true
        if canEdit, tableDelegate?.tableView(self, shouldIndentWhileEditingRowAt: path) == false {
            cell.shouldIndentWhileEditing = false
        }
        cell.setEditing(canEdit, animated: animated)
    }

    private func makeHeaderOrFooter(_ element: ListElement) -> UIView? {
        let section = element.path.section
        let isHeader = element.kind == TableGeometry.header
        let own =
            isHeader
            ? tableDelegate?.tableView(self, viewForHeaderInSection: section)
            : tableDelegate?.tableView(self, viewForFooterInSection: section)
        if let own { return own }
        guard let title = title(of: element) else { return nil }
        let identifier = "standard \(element.kind ?? "")"
        let view =
            dequeueReusableHeaderFooterView(withIdentifier: identifier)
            ?? UITableViewHeaderFooterView(reuseIdentifier: identifier)
        view.isFooter = !isHeader
        view.textLabel?.text = title
        view.backgroundColor = style == .plain ? backgroundColor : nil
        view.textLabel?.accessibilityTraits = isHeader ? .header : .staticText
        return view
    }
}

extension UITableView: AccessibleByDefault {
    var accessibilityDefaults: AccessibilityDefaults { AccessibilityDefaults(isElement: false, role: .list) }
}
