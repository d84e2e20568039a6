extension UITableView: SwipingList {
    var canBeginSwipe: Bool { !isEditing }

    func swipeActions(at path: IndexPath, isTrailing: Bool) -> UISwipeActionsConfiguration? {
        didUseDefaultAnswer = false
        guard dataSource?.tableView(self, canEditRowAt: path) == true else { return nil }
        var isAskedFor = isEditing || !didUseDefaultAnswer
        guard isTrailing else {
            return tableDelegate?.tableView(self, leadingSwipeActionsConfigurationForRowAt: path)
        }
        if let own = tableDelegate?.tableView(self, trailingSwipeActionsConfigurationForRowAt: path) {
            return own
        }

        if let older = tableDelegate?.tableView(self, editActionsForRowAt: path) {
            return UISwipeActionsConfiguration(actions: older.map { $0.action(at: path) })
        }
        // Without the plugin, nothing tells whether `tableView(_:commit:forRowAt:)` is there, but only who answers these two.
        didUseDefaultAnswer = false
        let style = tableDelegate?.tableView(self, editingStyleForRowAt: path)
        if style != nil, !didUseDefaultAnswer { isAskedFor = true }
        guard dataSource?.commitsEdits ?? isAskedFor, style ?? .delete == .delete else { return nil }
        let title =
            tableDelegate?.tableView(self, titleForDeleteConfirmationButtonForRowAt: path) ?? Words.delete
        let delete = UIContextualAction(style: .destructive, title: title) {
            [weak self, weak cell = cellForRow(at: path)] _, _, done in
            if let self, let path = cell.flatMap(indexPath) {
                dataSource?.tableView(self, commit: .delete, forRowAt: path)
            }
            done(true)
        }
        return UISwipeActionsConfiguration(actions: [delete])
    }

    func swipeDidChange(isOpen: Bool, in view: UIView?) {
        let cell = view as? UITableViewCell
        let path = cell.flatMap(indexPath)
        var state: UITableViewCell.StateMask = isOpen ? .showingDeleteConfirmation : []
        if cell?.isEditing == true { state.insert(.showingEditControl) }
        cell?.willTransition(to: state)
        if !isOpen {
            tableDelegate?.tableView(self, didEndEditingRowAt: path)
        } else if let path {
            tableDelegate?.tableView(self, willBeginEditingRowAt: path)
        }
        cell?.didTransition(to: state)
    }
}
