/// Slides one row of a list aside to uncover its buttons.
@MainActor
final class RowSwipe: UIGestureRecognizerDelegate, ScreenTransient {
    /// How far ahead a flick is taken to carry the row, in seconds.
    private static let foresight: TimeInterval = 0.15
    /// The share of the row past which letting go performs the first action.
    private static let fullSwipe: CGFloat = 0.6

    let pan = UIPanGestureRecognizer()

    private unowned let list: any SwipingList
    private let motion = SpringMotion()
    private weak var cell: UIView?
    private var tray: SwipeTray?
    /// How much of the tray shows.
    private var reveal: CGFloat = 0
    private var startReveal: CGFloat = 0
    private var isClosing = false
    private var isPerforming = false

    init(in list: any SwipingList) {
        self.list = list
        pan.maximumNumberOfTouches = 1
        pan.delaysTouchesEnded = false
        pan.delegate = self
        pan.addTarget(self, action: Selector { (target: Self) in target.follow })
    }

    var isOpen: Bool { tray != nil && !isClosing }

    /// While a row is open, a touch anywhere but on its buttons only closes it.
    func receiver(ofTouchOn view: UIView) -> UIView {
        guard isOpen, let tray, !view.isDescendant(of: tray) else { return view }
        return list
    }

    func open(_ cell: UIView) {
        if attach(to: cell, atRight: !list.readsFromRight), let tray { glide(to: tray.openWidth, velocity: 0) }
    }

    func close(animated: Bool) {
        guard tray != nil, !(animated && isClosing) else { return }
        if animated { glide(to: 0, velocity: 0) } else { detach() }
    }

    func forget(_ cell: UIView) {
        if cell === self.cell { detach() }
        (cell as? any ListCell)?.parts.doings.isSwiped = false
        cell.bounds.origin.x = 0
        for case let tray as SwipeTray in cell.subviews { tray.removeFromSuperview() }
    }

    /// A button that has been pressed waits for its action to finish, which may have asked a question first.
    func closeWithScreen() { if list.window == nil || !isPerforming { close(animated: list.window != nil) } }

    /// The actions were made for a path, which may now be another row's. A row that is deleted leaves with its tray.
    func followUpdate() {
        guard let cell else { return }
        guard list.engine.path(of: cell) == nil else { return isPerforming ? () : detach() }
        tray = nil
        self.cell = nil
        detach()
        list.swipeDidChange(isOpen: false, in: nil)
    }

    func isSweptAway(_ placement: Placement) -> Bool {
        isPerforming && cell.map { placement.frame.contains($0.center) } == true
    }

    func actions(for cell: UIView) -> [UIAccessibilityCustomAction] {
        let configurations = [true, false].compactMap { configuration(for: cell, isTrailing: $0) }
        return configurations.flatMap(\.actions).map { action in
            UIAccessibilityCustomAction(name: action.title ?? "") { [weak cell] _ in
                cell.map { action.handler(action, $0) { _ in } } != nil
            }
        }
    }

    // MARK: The finger

    func gestureRecognizerShouldBegin(_: UIGestureRecognizer) -> Bool {
        let drag = pan.translation(in: list)
        guard abs(drag.x) > abs(drag.y), list.canBeginSwipe || isOpen,
            let touched = list.engine.visibleCells.first(where: { $0.view.frame.contains(pan.startingPlace(in: list)) }
            )?.view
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
        let wanted = max(0, startReveal + sign * pan.translation(in: list).x)
        let canSweep = tray.configuration.performsFirstActionWithFullSwipe
        let excess = canSweep ? 0 : max(0, wanted - tray.openWidth)
        show(reveal: min(wanted - excess * 0.8, cell.bounds.width))
        tray.isArmed = canSweep && reveal > max(tray.openWidth + 40, cell.bounds.width * Self.fullSwipe)
        guard pan.state == .ended || pan.state == .cancelled else { return }
        if pan.state == .ended, tray.isArmed, let first = tray.configuration.actions.first { return perform(first) }
        let velocity = sign * pan.velocity(in: list).x
        let staysOpen = pan.state == .ended && reveal + velocity * Self.foresight > tray.openWidth / 2
        glide(to: staysOpen ? tray.openWidth : 0, velocity: velocity)
    }

    // MARK: The tray

    private func configuration(for cell: UIView, isTrailing: Bool) -> UISwipeActionsConfiguration? {
        list.engine.path(of: cell).flatMap { list.swipeActions(at: $0, isTrailing: isTrailing) }
    }

    private func attach(to cell: UIView, atRight: Bool) -> Bool {
        guard let configuration = configuration(for: cell, isTrailing: atRight != list.readsFromRight),
            !configuration.actions.isEmpty
        else { return false }
        detach()
        let tray = SwipeTray(configuration, isAtRight: atRight, height: cell.bounds.height) { [weak self] in
            self?.perform($0)
        }
        self.cell = cell
        self.tray = tray
        cell.addSubview(tray)
        list.screenLife.own(self)
        show(reveal: 0)
        (cell as? any ListCell)?.parts.doings.isSwiped = true
        list.swipeDidChange(isOpen: true, in: cell)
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
        (cell as? any ListCell)?.parts.doings.isSwiped = false
        list.swipeDidChange(isOpen: false, in: cell)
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
        motion.run(from: reveal, to: goal, velocity: velocity, in: list) { [unowned self] value, isLast in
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

/// A list whose rows can be swiped aside.
@MainActor
protocol SwipingList: ListHost {
    var canBeginSwipe: Bool { get }

    func swipeActions(at path: IndexPath, isTrailing: Bool) -> UISwipeActionsConfiguration?
    /// The cell is nil if its row is gone.
    func swipeDidChange(isOpen: Bool, in cell: UIView?)
}
