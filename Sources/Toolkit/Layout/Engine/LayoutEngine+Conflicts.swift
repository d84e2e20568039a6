import FingertipPosix
import FingertipSolver

// Changes are made one at a time, so two constraints may conflict for a moment and then agree. A constraint is
// therefore broken without a word, tried again after each round of changes, and reported only if it still cannot hold.
extension LayoutEngine {
    /// Brings the solver up to the constraint's constant and priority.
    func revise(_ installation: Installation) {
        let constraint = installation.constraint
        installation.expression.constant = -constraint.constant.clamped(to: Self.lengths)
        if let handle = installation.handle {
            if installation.priority == constraint.priority,
                (try? solver.setConstant(of: handle, to: installation.expression.constant)) != nil
            {
                return
            }
            solver.remove(handle)
            installation.handle = nil
        }
        installation.priority = constraint.priority
        broken.removeAll { $0 === installation }
        if insert(installation) != nil { broken.append(installation) }
    }

    /// Adds a rule of our own, breaking whichever constraints stand in its way, the newest first.
    func force(_ expression: LinearExpression, above: Resistance, below: Resistance) -> Solver.Handle? {
        while true {
            do {
                return try solver.add(expression, above: above, below: below)
            } catch {
                guard let victim = installations(among: error.rivals).last, let handle = victim.handle.take() else {
                    return nil
                }
                solver.remove(handle)
                broken.append(victim)
            }
        }
    }

    func mendBrokenConstraints(reporting: Bool) {
        broken = broken.filter { installation in
            guard !reporting || !installation.wasReported else { return true }
            guard let conflict = insert(installation) else { return false }
            if reporting { report(conflict, of: installation) }
            return true
        }
    }

    private func insert(_ installation: Installation) -> Solver.Conflict? {
        let resistance = Resistance(installation.priority)
        let relation = installation.constraint.relation
        do {
            installation.handle = try solver.add(
                installation.expression, above: relation == .greaterThanOrEqual ? .none : resistance,
                below: relation == .lessThanOrEqual ? .none : resistance)
            return nil
        } catch {
            return error
        }
    }

    private func installations(among handles: [Solver.Handle]) -> [Installation] {
        let handles = Set(handles)
        return installations.values.filter { $0.handle.map(handles.contains) == true }.sorted { $0.serial < $1.serial }
    }

    private func report(_ conflict: Solver.Conflict, of installation: Installation) {
        installation.wasReported = true
        let handles = Set(conflict.rivals)
        let rules = members.values.flatMap { member in
            zip(LayoutMember.Slot.allCases, member.rules).compactMap { slot, entry -> String? in
                guard let entry, handles.contains(entry.handle), let item = member.item else { return nil }
                let isFrame = item.object is UIView && slot.rawValue <= LayoutMember.Slot.height.rawValue
                let cause = isFrame ? " (its frame, since translatesAutoresizingMaskIntoConstraints is true)" : ""
                return "\(item.name).\(slot) == \(entry.rule.value)\(cause)"
            }
        }
        let rivals = installations(among: conflict.rivals).map { "\($0.constraint)" } + rules.sorted()
        let shown = rivals.prefix(12) + (rivals.count > 12 ? ["and \(rivals.count - 12) more"] : [])
        host.window?.screen.layoutConflictObserver?(installation.constraint, rivals)
        Program.warn(
            "the constraint \(installation.constraint) is broken, as it conflicts with: \(shown.joined(separator: "; "))"
        )
    }
}
