// Every choice falls on the first variable among equals (Bland's rule), so pivoting cannot go round in circles.
extension Tableau {
    /// Rounding could defeat that rule, so there is a limit as well.
    private var pivotLimit: Int { 1000 + 10 * entries.count }

    mutating func addCost(_ cost: Cost, to variable: Variable, times factor: Double) {
        guard !cost.isZero else { return }
        guard let row = self[variable].row else {
            self[variable].cost.add(cost, times: factor)
            if self[variable].kind == .slack, self[variable].cost.isNegative { promising.insert(variable) }
            return
        }
        for term in row.terms { addCost(cost, to: term.variable, times: factor * term.coefficient) }
    }

    /// Lowers the total cost as far as it goes, while every variable stays in bounds.
    mutating func optimize() {
        for _ in 0..<pivotLimit {
            guard !promising.isEmpty else { return }
            promising = promising.filter { self[$0].kind == .slack && self[$0].cost.isNegative }
            guard let entering = promising.min() else { return }
            promising.remove(entering)
            if let leaving = firstToReachZero(as: entering, moves: 1) { pivot(entering, for: leaving) }
        }
    }

    /// Brings every variable into bounds at the least cost. If that cannot be done, returns those that stand in the way.
    mutating func restoreBounds() -> [Variable]? {
        for _ in 0..<pivotLimit {
            doubtful = doubtful.filter(isOutOfBounds)
            guard let leaving = doubtful.min(), let row = self[leaving].row else { return nil }
            guard self[leaving].kind == .slack, let entering = cheapest(in: row, toMove: 1) else {
                return [leaving] + row.terms.map(\.variable)
            }
            pivot(entering, for: leaving)
        }
        return []
    }

    /// Hands the row of a new dummy, whose value is zero, to a slack. With none, the equation repeats others, and stays.
    mutating func displace(_ dummy: Variable) {
        guard let row = self[dummy].row, let entering = cheapest(in: row, toMove: 1) ?? cheapest(in: row, toMove: -1)
        else { return }
        pivot(entering, for: dummy)
    }

    /// Gives a marker a row if the simplex names it, so that dropping that row leaves the others in bounds.
    mutating func isolate(_ marker: Variable) {
        // An equation that only repeated this one takes over its work.
        let repetition = self[marker].users.filter { self[$0].kind == .dummy }.min()
        let leaving = repetition ?? firstToReachZero(as: marker, moves: 1) ?? firstToReachZero(as: marker, moves: -1)
        if let leaving { pivot(marker, for: leaving) }
    }

    private mutating func pivot(_ entering: Variable, for leaving: Variable) {
        let row = takeRow(of: leaving, solvedFor: entering)
        for user in self[entering].users where self[user].kind != .free {
            replace(entering, with: row, inRowOf: user)
        }
        setRow(of: entering, to: row)
        let cost = self[entering].cost
        self[entering].cost = Cost()
        addCost(cost, to: entering, times: 1)
    }

    private func firstToReachZero(as variable: Variable, moves direction: Double) -> Variable? {
        var first: (distance: Double, slack: Variable)?
        for user in self[variable].users where self[user].kind == .slack {
            guard let row = self[user].row else { continue }
            let rate = row.coefficient(of: variable) * direction
            guard rate < 0 else { continue }
            let candidate = (max(0, row.constant) / -rate, user)
            if first.map({ candidate < $0 }) ?? true { first = candidate }
        }
        return first?.slack
    }

    private func cheapest(in row: LinearExpression, toMove direction: Double) -> Variable? {
        var best: (price: Cost, slack: Variable)?
        for term in row.terms where term.coefficient * direction > 0 && self[term.variable].kind == .slack {
            let price = self[term.variable].cost.divided(by: abs(term.coefficient))
            if best.map({ price < $0.price }) ?? true { best = (price, term.variable) }
        }
        return best?.slack
    }
}
