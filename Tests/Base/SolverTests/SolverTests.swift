import FingertipSolver
import FingertipTestSupport
import Testing

private struct Rule {
    var factors: [Double]
    var constant: Double
    let above: Resistance
    let below: Resistance

    func expression(in variables: [Variable]) -> LinearExpression {
        var expression = LinearExpression(constant: constant)
        for (variable, factor) in zip(variables, factors) { expression.add(variable, times: factor) }
        return expression
    }

    /// How far it is broken, as required and at the priorities 2 and 1.
    func errors(at values: [Double]) -> [Double] {
        let value = zip(factors, values).reduce(constant) { $0 + $1.0 * $1.1 }
        return [Resistance.required, .priority(2), .priority(1)].map {
            (value > 0 ? above : below) == $0 ? abs(value) : 0
        }
    }
}

private func errors(of rules: [Rule], at values: [Double]) -> [Double] {
    rules.reduce([0, 0, 0]) { zip($0, $1.errors(at: values)).map(+) }
}

/// The least errors, found by trying every point at which two of the rules' lines, or the axes, cross.
private func leastErrors(of rules: [Rule]) -> [Double] {
    let lines = rules.map { ($0.factors[0], $0.factors[1], $0.constant) } + [(1, 0, 0), (0, 1, 0)]
    var best = errors(of: rules, at: [0, 0])
    for (a, b, c) in lines {
        for (d, e, f) in lines where a * e != b * d {
            let candidate = errors(
                of: rules, at: [(b * f - c * e) / (a * e - b * d), (c * d - a * f) / (a * e - b * d)])
            if zip(candidate, best).first(where: { abs($0 - $1) > 1e-7 }).map(<) == true { best = candidate }
        }
    }
    return best
}

private func randomRule(over count: Int, using random: inout SeededRandom) -> Rule {
    let resistances: [Resistance] = [.none, .required, .required, .priority(1), .priority(2)]
    let odds = 2 / Double(count)
    return Rule(
        factors: (0..<count).map { _ in random.chance(odds) ? random.pick([-2, -1, -1, 0, 1, 1, 0.5]) : 0 },
        constant: Double(random.below(9) - 4) * 10, above: random.pick(resistances), below: random.pick(resistances))
}

/// Adds, changes and removes rules at random. `check` gets those in force, their values, and any rule that was refused.
private func churn(seed: Int, variableCount: Int, check: ([Rule], [Double], _ refused: [Rule]?) -> Void) {
    var random = SeededRandom(seed: seed)
    var solver = Solver()
    let variables = (0..<variableCount).map { _ in solver.makeVariable() }
    var live: [(rule: Rule, handle: Solver.Handle)] = []
    for _ in 0..<60 {
        var refused: [Rule]?
        var rule = randomRule(over: variableCount, using: &random)
        do {
            if live.count < 2 || (live.count < 3 * variableCount && random.chance(0.5)) {
                live.append(
                    (rule, try solver.add(rule.expression(in: variables), above: rule.above, below: rule.below)))
            } else if random.chance(0.5) {
                solver.remove(live.remove(at: random.below(live.count)).handle)
            } else {
                let index = random.below(live.count)
                let constant = rule.constant
                rule = live[index].rule
                rule.constant = constant
                try solver.setConstant(of: live[index].handle, to: constant)
                live[index].rule = rule
            }
        } catch {
            refused = [rule] + live.filter { error.rivals.contains($0.handle) }.map(\.rule)
        }
        _ = solver.takeChanges()
        check(live.map(\.rule), variables.map(solver.value), refused)
    }
    for (_, handle) in live { solver.remove(handle) }
    #expect(solver.variableCount == variableCount)
}

@Suite struct SolverTests {
    @Test(arguments: 0..<40) func findsWhatTryingEveryCornerFinds(seed: Int) {
        churn(seed: seed, variableCount: 2) { rules, values, refused in
            #expect(zip(errors(of: rules, at: values), leastErrors(of: rules)).allSatisfy(~=))
            #expect(errors(of: rules, at: values)[0] ~= 0)
            // The rivals that are named are enough to make the conflict.
            if let refused { #expect(leastErrors(of: refused)[0] > 1e-3) }
        }
    }

    @Test(arguments: 0..<20) func aHistoryOfChangesEndsAsWellAsAFreshStart(seed: Int) {
        churn(seed: seed, variableCount: 8) { rules, values, _ in
            var fresh = Solver()
            let variables = values.map { _ in fresh.makeVariable() }
            for rule in rules.reversed() {
                _ = try? fresh.add(rule.expression(in: variables), above: rule.above, below: rule.below)
            }
            _ = fresh.takeChanges()
            #expect(
                zip(errors(of: rules, at: values), errors(of: rules, at: variables.map(fresh.value))).allSatisfy(~=))
        }
    }

    @Test func aChangeReportsOnlyWhatItMoves() throws {
        var solver = Solver()
        let chain = (0..<5000).map { _ in solver.makeVariable() }
        let links = try chain.indices.map { index in
            var expression = LinearExpression(constant: -10)
            expression.add(chain[index])
            if index > 0 { expression.add(chain[index - 1], times: -1) }
            return try solver.add(expression, above: .required, below: .required)
        }
        #expect(solver.takeChanges().count == 5000)
        try solver.setConstant(of: links[4997], to: -15)
        #expect(solver.takeChanges() == Array(chain[4997...]))
        #expect(solver.value(of: chain[4999]) == 50005)
    }
}
