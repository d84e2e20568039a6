/// Which items are selected, and which one a finger is on.
@MainActor
final class ListSelection {
    enum Action { case highlight, unhighlight, select, deselect }

    /// In the order in which they were selected.
    private(set) var paths: [IndexPath] = []

    private unowned let engine: ListEngine
    private var pressed: (touch: UITouch, path: IndexPath, start: CGPoint)?

    init(in engine: ListEngine) { self.engine = engine }

    private var host: any ListHost { engine.host }

    func reset() {
        paths = []
        pressed = nil
    }

    func follow(_ change: ListChange) {
        func kept(_ path: IndexPath) -> IndexPath? { change.isReloaded(.cell(path)) ? nil : change.newPath(path) }
        paths = paths.compactMap { kept($0) }
        pressed = pressed.flatMap { old in kept(old.path).map { (old.touch, $0, old.start) } }
    }

    func show(at path: IndexPath, animated: Bool) {
        (engine.view(for: .cell(path)) as? any ListCell)?.show(
            isSelected: paths.contains(path), isHighlighted: pressed?.path == path, animated: animated)
    }

    /// For nil, nothing is selected afterwards.
    func select(_ path: IndexPath?, animated: Bool) {
        guard path.map(engine.counts.has) != false else { return }
        for other in paths where other != path && (path == nil || !host.selectionRules.allowsSeveral) {
            deselect(other, animated: animated)
        }
        guard let path, !paths.contains(path) else { return }
        paths.append(path)
        show(at: path, animated: animated)
    }

    func deselect(_ path: IndexPath, animated: Bool) {
        paths.removeAll { $0 == path }
        show(at: path, animated: animated)
    }

    /// Does what a tap does.
    func choose(_ path: IndexPath) {
        guard host.selectionRules.allowsAny, !host.performOwnAction(at: path) else { return }
        if host.selectionRules.allowsSeveral, paths.contains(path) { return deselectForUser(path) }
        guard let chosen = host.approveSelecting(path), engine.counts.has(chosen) else { return }
        for other in paths where other != chosen && !host.selectionRules.allowsSeveral { deselectForUser(other) }
        guard engine.counts.has(chosen) else { return }
        select(chosen, animated: false)
        host.userDid(.select, at: chosen)
    }

    // MARK: Touches

    func touchesBegan(_ touches: Set<UITouch>) {
        guard pressed == nil, engine.movement == nil, host.selectionRules.allowsAny,
            let touch = touches.first(where: { $0.isPrimary && !$0.isPalm }),
            let path = engine.cell(holding: touch.view)?.path,
            host.mayHighlight(path)
        else { return }
        pressed = (touch, path, touch.location(in: nil))
        show(at: path, animated: false)
        host.userDid(.highlight, at: path)
    }

    func touchesMoved(_ touches: Set<UITouch>) {
        guard let pressed, pressed.touch.location(in: nil).distance(to: pressed.start) > Threshold.tapMovement else {
            return
        }
        release()
    }

    func touchesEnded(_ touches: Set<UITouch>, isCancelled: Bool) {
        guard let touch = pressed?.touch, touches.contains(touch), let path = release() else { return }
        if !isCancelled, !touch.isPalm, !engine.needsReload { choose(path) }
    }

    @discardableResult
    func release() -> IndexPath? {
        guard let path = pressed.take()?.path else { return nil }
        show(at: path, animated: false)
        host.userDid(.unhighlight, at: path)
        return path
    }

    private func deselectForUser(_ path: IndexPath) {
        guard let approved = host.approveDeselecting(path) else { return }
        deselect(approved, animated: false)
        host.userDid(.deselect, at: approved)
    }
}
