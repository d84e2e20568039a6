/// Slides one row of a table aside to uncover its buttons.
@MainActor
final class RowSwipe: UIGestureRecognizerDelegate, ScreenTransient {
    /// How far ahead a flick is taken to carry the row, in seconds.
    private static let foresight: TimeInterval = 0.15
    /// The share of the row past which letting go performs the first action.
    private static let fullSwipe: CGFloat = 0.6

    let pan = UIPanGestureRecognizer()

    private unowned let table: UITableView
    private let motion = SpringMotion()
    private weak var cell: UITableViewCell?
    private var tray: SwipeTray?
    /// How much of the tray shows.
    private var reveal: CGFloat = 0
    private var startReveal: CGFloat = 0
    private var isClosing = false
    private var isPerforming = false

    init(in table: UITableView) {
        self.table = table
        pan.maximumNumberOfTouches = 1
        pan.delaysTouchesEnded = false
        pan.delegate = self
        pan.addTarget(self, action: Selector { (target: Self) in target.follow })
    }

    var isOpen: Bool { tray != nil && !isClosing }

    /// While a row is open, a touch anywhere but on its buttons only closes it.
    func receiver(ofTouchOn view: UIView) -> UIView {
        guard isOpen, let tray, !view.isDescendant(of: tray) else { return view }
        return table
    }

    func open(_ cell: UITableViewCell) {
        if attach(to: cell, atRight: !table.readsFromRight), let tray { glide(to: tray.openWidth, velocity: 0) }
    }

    func close(animated: Bool) {
        guard tray != nil, !(animated && isClosing) else { return }
        if animated { glide(to: 0, velocity: 0) } else { detach() }
    }

    func forget(_ cell: UITableViewCell) {
        if cell === self.cell { detach() }
        cell.bounds.origin.x = 0
        for case let tray as SwipeTray in cell.subviews { tray.removeFromSuperview() }
    }

    /// A button that has been pressed waits for its action to finish, which may have asked a question first.
    func closeWithScreen() { if table.window == nil || !isPerforming { close(animated: table.window != nil) } }

    /// The actions were made for a path, which may now be another row's. A row that is deleted leaves with its tray.
    func followUpdate() {
        guard let cell else { return }
        guard table.indexPath(for: cell) == nil else { return isPerforming ? () : detach() }
        tray = nil
        self.cell = nil
        detach()
        table.tableDelegate?.tableView(table, didEndEditingRowAt: nil)
    }

    func isSweptAway(_ placement: Placement) -> Bool {
        isPerforming && cell.map { placement.frame.contains($0.center) } == true
    }

    func actions(for cell: UITableViewCell) -> [UIAccessibilityCustomAction] {
        let configurations = [true, false].compactMap { configuration(for: cell, isTrailing: $0) }
        return configurations.flatMap(\.actions).map { action in
            UIAccessibilityCustomAction(name: action.title ?? "") { [weak cell] _ in
                cell.map { action.handler(action, $0) { _ in } } != nil
            }
        }
    }

    // MARK: The finger

    func gestureRecognizerShouldBegin(_: UIGestureRecognizer) -> Bool {
        let drag = pan.translation(in: table)
        guard abs(drag.x) > abs(drag.y), !table.isEditing || isOpen,
            let path = table.indexPathForRow(at: pan.startingPlace(in: table)),
            let touched = table.engine.view(for: .cell(path)) as? UITableViewCell
        else { return false }
        return touched === cell ? !isPerforming : attach(to: touched, atRight: drag.x < 0)
    }

    private func follow() {
        guard let cell, let tray else { return }
        if pan.state == .began {
            motion.stop()
            isClosing = false
            startReveal = reveal
        }
        let sign: CGFloat = tray.isAtRight ? -1 : 1
        let wanted = max(0, startReveal + sign * pan.translation(in: table).x)
        let canSweep = tray.configuration.performsFirstActionWithFullSwipe
        let excess = canSweep ? 0 : max(0, wanted - tray.openWidth)
        show(reveal: min(wanted - excess * 0.8, cell.bounds.width))
        tray.isArmed = canSweep && reveal > max(tray.openWidth + 40, cell.bounds.width * Self.fullSwipe)
        guard pan.state == .ended || pan.state == .cancelled else { return }
        if pan.state == .ended, tray.isArmed, let first = tray.configuration.actions.first { return perform(first) }
        let velocity = sign * pan.velocity(in: table).x
        let staysOpen = pan.state == .ended && reveal + velocity * Self.foresight > tray.openWidth / 2
        glide(to: staysOpen ? tray.openWidth : 0, velocity: velocity)
    }

    // MARK: The tray

    private func configuration(for cell: UITableViewCell, isTrailing: Bool) -> UISwipeActionsConfiguration? {
        guard let path = table.indexPath(for: cell) else { return nil }
        table.didUseDefaultAnswer = false
        guard table.dataSource?.tableView(table, canEditRowAt: path) == true else { return nil }
        var isAskedFor = table.isEditing || !table.didUseDefaultAnswer
        guard isTrailing else {
            return table.tableDelegate?.tableView(table, leadingSwipeActionsConfigurationForRowAt: path)
        }
        if let own = table.tableDelegate?.tableView(table, trailingSwipeActionsConfigurationForRowAt: path) {
            return own
        }

        // Without the plugin, nothing tells whether `tableView(_:commit:forRowAt:)` is there, but only who answers these two.
        table.didUseDefaultAnswer = false
        let style = table.tableDelegate?.tableView(table, editingStyleForRowAt: path)
        if style != nil, !table.didUseDefaultAnswer { isAskedFor = true }
        guard table.dataSource?.commitsEdits ?? isAskedFor, style ?? .delete == .delete else { return nil }
        let title =
            table.tableDelegate?.tableView(table, titleForDeleteConfirmationButtonForRowAt: path) ?? Words.delete
        let delete = UIContextualAction(style: .destructive, title: title) { [weak table, weak cell] _, _, done in
            if let table, let path = cell.flatMap(table.indexPath) {
                table.dataSource?.tableView(table, commit: .delete, forRowAt: path)
            }
            done(true)
        }
        return UISwipeActionsConfiguration(actions: [delete])
    }

    private func attach(to cell: UITableViewCell, atRight: Bool) -> Bool {
        guard let configuration = configuration(for: cell, isTrailing: atRight != table.readsFromRight),
            !configuration.actions.isEmpty
        else { return false }
        detach()
        let tray = SwipeTray(configuration, isAtRight: atRight, height: cell.bounds.height) { [weak self] in
            self?.perform($0)
        }
        self.cell = cell
        self.tray = tray
        cell.addSubview(tray)
        table.screenLife.own(self)
        show(reveal: 0)
        table.indexPath(for: cell).map { table.tableDelegate?.tableView(table, willBeginEditingRowAt: $0) }
        return true
    }

    private func detach() {
        motion.stop()
        reveal = 0
        isClosing = false
        isPerforming = false
        tray.take()?.removeFromSuperview()
        guard let cell = cell.take() else { return }
        cell.bounds.origin.x = 0
        table.tableDelegate?.tableView(table, didEndEditingRowAt: table.indexPath(for: cell))
    }

    private func show(reveal: CGFloat) {
        guard let cell, let tray else { return }
        self.reveal = max(0, reveal).rounded()
        cell.bounds.origin.x = tray.isAtRight ? self.reveal : -self.reveal
        tray.frame = CGRect(
            x: tray.isAtRight ? cell.bounds.width : -self.reveal, y: 0, width: self.reveal, height: cell.bounds.height)
    }

    private func glide(to goal: CGFloat, velocity: CGFloat) {
        isClosing = goal == 0
        if !isPerforming { tray?.isArmed = false }
        motion.run(from: reveal, to: goal, velocity: velocity, in: table) { [unowned self] value, isLast in
            if isLast, goal == 0 { detach() } else { show(reveal: value) }
        }
    }

    private func perform(_ action: UIContextualAction) {
        guard !isPerforming, !isClosing, let tray else { return }
        isPerforming = true
        action.handler(action, tray) { [weak self, weak tray] _ in
            if let self, tray != nil, self.tray === tray { close(animated: true) }
        }
    }
}
