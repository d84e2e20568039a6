import FingertipSolver

extension UIView {
    var alternativeFrame: CGRect? {
        guard !translatesAutoresizingMaskIntoConstraints, let engine = layout.home, engine.host !== self else {
            return nil
        }
        engine.host.layoutIfNeeded()
        return engine.alternativeFrame(of: self)
    }
}

extension LayoutEngine {
    /// Pulls at each of a view's variables in a copy of the solver, more weakly than any constraint can. One that gives way
    /// is not decided.
    fileprivate func alternativeFrame(of view: UIView) -> CGRect? {
        guard let member = members[ObjectIdentifier(view)] else { return nil }
        for variable in [member.x, member.y, member.width, member.height] {
            for pull in [40.0, -40] {
                var trial = solver
                var wish = LinearExpression()
                wish.constant = -(solver.value(of: variable) + pull)
                wish.add(variable)
                _ = try? trial.add(
                    wish, above: .priority(.leastNormalMagnitude), below: .priority(.leastNormalMagnitude))
                _ = trial.takeChanges()
                guard abs(trial.value(of: variable) - solver.value(of: variable)) > 0.01 else { continue }
                return CGRect(
                    x: trial.value(of: member.x), y: trial.value(of: member.y), width: trial.value(of: member.width),
                    height: trial.value(of: member.height))
            }
        }
        return nil
    }
}
