import FingertipPosix

extension ListEngine {
    private static let duration: TimeInterval = 0.3

    func beginUpdates() {
        MainThread.require(for: "an update of a \(type(of: host))")
        batch = (batch?.updates ?? ListUpdates(), (batch?.depth ?? 0) + 1, batch?.completions ?? [])
    }

    func update(_ edit: (inout ListUpdates) -> Void) {
        beginUpdates()
        if var updates = batch?.updates {
            edit(&updates)
            batch?.updates = updates
        }
        endUpdates()
    }

    /// Updates that do not fit the data source are not made: the list is reloaded, with a warning.
    func endUpdates(completion: ((Bool) -> Void)? = nil) {
        if let completion { batch?.completions.append(completion) }
        assert(batch?.depth != 0, "A batch outlived its last endUpdates")
        batch?.depth -= 1
        guard batch?.depth == 0, let (updates, _, completions) = batch.take() else { return }
        let complete = { (isFinished: Bool) in for completion in completions { completion(isFinished) } }
        guard canFollowChanges else { return reload(completion: complete) }
        let counts = readCounts()
        do {
            try updates.validate(from: storedCounts, to: counts)
            perform(updates.change, leadingTo: counts, animated: true, completion: complete)
        } catch {
            Program.warn("a \(type(of: host)) was reloaded, since its updates do not fit: \(error.reason)")
            reload(completion: complete)
        }
    }

    var canFollowChanges: Bool { !needsReload && !isTiling && movement == nil && batch == nil }

    func reload(completion: @escaping (Bool) -> Void) {
        setNeedsReload()
        host.layer.environment.timeline.atNextFrame { [weak host] in
            host?.layoutIfNeeded()
            completion(true)
        }
    }

    func perform(_ change: ListChange, leadingTo counts: [Int], animated: Bool, completion: @escaping (Bool) -> Void) {
        assert(counts.allSatisfy { $0 >= 0 }, "A section has fewer than no items")
        notePlace(through: change)
        let old = shown
        var departed: [(element: ListElement, entry: Shown, goal: Placement?)] = []
        var reloaded: Set<ListElement> = []
        var reconfigured: [ListElement] = []
        shown = [:]
        for (element, entry) in old {
            let new = change.newElement(for: element)
            guard let new, !change.isReloaded(element) else {
                if let new { reloaded.insert(new) }
                departed.append((element, entry, host.offstage(entry.placement, isComing: false)))
                continue
            }
            shown[new] = entry
            if element.isCell, change.isReconfigured(element.path) { reconfigured.append(new) }
        }
        declined = []
        storedCounts = counts
        selection.follow(change)
        dragging?.follow(change)
        prefetcher?.forget()
        setNeedsMeasuring()
        let before = shown.mapValues(\.placement.frame)
        let oldDisplacement = displacement
        let removedCount = departed.count
        for (_, entry, _) in departed {
            entry.view.screenLife.withdraw()
            Focus.forgetWishes(in: entry.view)
        }

        func changes() {
            if movement == nil { host.closeTransients() }
            holdPlace { host.countsDidChange(by: change) }
            Transaction.withoutAnimation { for element in reconfigured { reconfigure(element) } }
            tile { element in
                guard let entry = shown.removeValue(forKey: element) else { return }
                departed.append((element, entry, host.placement(of: element)))
            } introduce: { view, placement in
                let isNew = change.isInserted(placement.element) || reloaded.contains(placement.element)
                let start =
                    isNew
                    ? host.offstage(placement, isComing: true)
                    : whence(placement, among: before, shiftedBy: displacement - oldDisplacement)
                Transaction.withoutAnimation { host.apply(start, to: view) }
                host.apply(placement, to: view)
            }
            let shift = displacement - oldDisplacement
            for index in 0..<removedCount where shift != .zero {
                Transaction.withoutAnimation { departed[index].entry.view.center += shift }
                departed[index].goal?.frame.origin += shift
            }
            for (_, entry, goal) in departed {
                entry.view.isUserInteractionEnabled = false
                if entry.placement.zIndex >= 0 { host.sendBehindCells(entry.view) }
                if let goal { host.apply(goal, to: entry.view) }
            }
            for entry in shown.values { entry.view.layoutIfNeeded() }
        }
        let duration = animated && host.window != nil ? Self.duration : 0
        UIView.animate(withDuration: duration, options: .allowUserInteraction, animations: changes) {
            [host] isFinished in
            withExtendedLifetime(host) {
                for (element, entry, _) in departed {
                    entry.view.isUserInteractionEnabled = true
                    if self.path(of: entry.view) == nil { self.release(entry, as: element) }
                }
            }
            completion(isFinished)
        }
    }

    private func reconfigure(_ element: ListElement) {
        guard let view = shown[element]?.view else { return }
        pool.lend(view) { if host.makeView(for: element, dataPath: element.path) !== view { recycle(element) } }
    }

    /// An element that slides into sight has moved as far as its nearest neighbour that was in sight already.
    private func whence(_ placement: Placement, among before: [ListElement: CGRect], shiftedBy shift: CGPoint)
        -> Placement
    {
        let moves = before.compactMap { element, frame in
            host.placement(of: element).map { (old: frame.offsetBy(dx: shift.x, dy: shift.y), new: $0.frame) }
        }
        let place = placement.frame.middle
        guard let nearest = moves.min(by: { $0.new.middle.distance(to: place) < $1.new.middle.distance(to: place) })
        else {
            return host.offstage(placement, isComing: true)
        }
        var start = placement
        start.frame = placement.frame.offsetBy(
            dx: nearest.old.minX - nearest.new.minX, dy: nearest.old.minY - nearest.new.minY)
        return start
    }
}

extension ListHost {
    fileprivate func sendBehindCells(_ view: UIView) {
        if view.superview === self, let lowest = subviews.first(where: { $0 is any ListCell }), lowest !== view {
            insertSubview(view, belowSubview: lowest)
        }
    }
}
