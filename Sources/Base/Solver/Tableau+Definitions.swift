extension Tableau {
    /// Solves an equation for a free variable that no row names yet, if it has one.
    mutating func defineNewcomer(by equation: LinearExpression) -> Bool {
        let newcomer = equation.terms.first {
            self[$0.variable].kind == .free && self[$0.variable].row == nil && self[$0.variable].users.isEmpty
        }
        guard let variable = newcomer?.variable else { return false }
        definitionCount += 1
        self[variable].rank = definitionCount
        setRow(of: variable, to: equation.solved(for: variable))
        return true
    }

    /// Solves an equation that is multiplied out for a free variable, if it has one.
    mutating func defineAny(by equation: LinearExpression) -> Bool {
        guard let variable = equation.terms.first(where: { self[$0.variable].kind == .free })?.variable else {
            return false
        }
        // It names no definition, so it can rank below them all.
        definitionCount += 1
        self[variable].rank = -definitionCount
        setRow(of: variable, to: equation.solved(for: variable))
        return true
    }

    /// Returns an expression in terms of the variables that have no row. What cancels out is followed no further.
    mutating func multipliedOut(_ expression: LinearExpression) -> LinearExpression {
        var constant = 0.0
        var queue = RankQueue()
        var terms: [LinearExpression.Term] = []
        func include(_ part: LinearExpression, times factor: Double) {
            constant += factor * part.constant
            for term in part.terms {
                let variable = term.variable
                if self[variable].tally == 0 { queue.push(variable, rank: -orderOfEvaluation(variable)) }
                self[variable].tally += factor * term.coefficient
            }
        }
        include(expression, times: 1)
        while let variable = queue.pop() {
            let factor = self[variable].tally
            self[variable].tally = 0
            guard abs(factor) > LinearExpression.noise else { continue }
            if let row = self[variable].row {
                include(row, times: factor)
            } else {
                terms.append(LinearExpression.Term(variable: variable, coefficient: factor))
            }
        }
        return LinearExpression(distinct: terms, constant: constant)
    }

    /// Drops the one equation that ties a variable to the others. No row of the simplex may name it.
    mutating func eliminate(_ variable: Variable) {
        var equivalent = takeRow(of: variable)
        if equivalent == nil, let lowest = self[variable].users.min(by: { self[$0].rank < self[$1].rank }) {
            equivalent = takeRow(of: lowest, solvedFor: variable)
        }
        if let equivalent {
            for user in self[variable].users { replace(variable, with: equivalent, inRowOf: user) }
        }
        release(variable)
    }

    /// Brings the values up to date, and returns the free variables whose values changed.
    mutating func takeChanges() -> [Variable] {
        var queue = RankQueue()
        var changed: [Variable] = []
        while true {
            while let variable = stale.popLast() { queue.push(variable, rank: orderOfEvaluation(variable)) }
            guard let variable = queue.pop() else { return changed }
            self[variable].isStale = false
            let value = evaluate(variable)
            guard abs(value - self[variable].value) > 1e-9 else { continue }
            self[variable].value = value
            if self[variable].kind == .free { changed.append(variable) }
            for user in self[variable].users where self[user].kind == .free { markStale(user) }
        }
    }

    private func evaluate(_ variable: Variable) -> Double {
        guard let row = self[variable].row else { return 0 }
        guard self[variable].kind == .free else { return row.constant }
        return row.terms.reduce(row.constant) { $0 + $1.coefficient * self[$1.variable].value }
    }

    private func orderOfEvaluation(_ variable: Variable) -> Int {
        guard self[variable].row != nil else { return -.max }
        return self[variable].kind == .free ? self[variable].rank : 1 - .max
    }
}
