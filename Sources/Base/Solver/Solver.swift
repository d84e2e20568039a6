/// How hard a constraint keeps its expression from going to one side of zero.
package enum Resistance: Equatable {
    case none
    /// It gives way only to constraints of a higher priority, however many of a lower one pull.
    case priority(Float)
    case required
}

/// Finds the values that best meet a changing set of linear constraints, by the Cassowary method. The work of a change
/// grows with what it affects, and not with the size of the set.
package struct Solver {
    /// A constraint that is in the solver.
    package struct Handle: Hashable {
        fileprivate let marker: Variable
    }

    /// Required constraints that cannot all hold along with the change, which has not been made.
    package struct Conflict: Error {
        package let rivals: [Handle]
    }

    /// The equation `expression = sign × marker − partner`, whose slacks measure how far the expression is from zero.
    private struct Record {
        var constant: Double
        let sign: Double
        let markerCost: Cost
        let partner: (variable: Variable, cost: Cost)?
    }

    private var tableau = Tableau()
    private var records: [Record?] = []

    package init() {}

    /// Counts those of its own too.
    package var variableCount: Int { tableau.variableCount }

    package mutating func makeVariable() -> Variable { tableau.makeVariable(.free) }

    /// Forgets a variable that no constraint names any more.
    package mutating func remove(_ variable: Variable) { tableau.eliminate(variable) }

    /// As of the last `takeChanges()`. What nothing decides is zero.
    package func value(of variable: Variable) -> Double { tableau[variable].value }

    /// Returns the variables that have new values.
    package mutating func takeChanges() -> [Variable] { tableau.takeChanges() }

    /// Adds a constraint that holds an expression, all of whose numbers must be finite, at zero.
    package mutating func add(_ expression: LinearExpression, above: Resistance, below: Resistance) throws(Conflict)
        -> Handle
    {
        let marker = tableau.makeVariable(above == .required && below == .required ? .dummy : .slack)
        let canRise = above != .required
        let record = Record(
            constant: expression.constant, sign: canRise ? 1 : -1, markerCost: Cost(canRise ? above : below),
            partner: canRise && below != .required ? (tableau.makeVariable(.slack), Cost(below)) : nil)
        records += repeatElement(nil, count: max(0, marker.index + 1 - records.count))
        records[marker.index] = record

        var equation = expression
        equation.add(marker, times: -record.sign)
        if let partner = record.partner { equation.add(partner.variable) }
        let leftOver = place(equation, marker: marker, partner: record.partner?.variable)
        records[marker.index]?.constant -= leftOver
        addCosts(of: record, marker: marker, times: 1)
        tableau.optimize()

        let handle = Handle(marker: marker)
        do {
            try setConstant(of: handle, to: expression.constant)
        } catch {
            remove(handle)
            throw error
        }
        return handle
    }

    package mutating func remove(_ handle: Handle) {
        guard let record = records[handle.marker.index].take() else { return }
        addCosts(of: record, marker: handle.marker, times: -1)
        var slacks = [handle.marker] + (record.partner.map { [$0.variable] } ?? [])
        if let last = slacks.last, tableau[last].row != nil { slacks.reverse() }
        tableau.isolate(slacks[0])
        tableau.eliminate(slacks[0])
        for other in slacks.dropFirst() { tableau.release(other) }
        tableau.optimize()
    }

    /// Gives a constraint's expression another constant.
    package mutating func setConstant(of handle: Handle, to constant: Double) throws(Conflict) {
        guard let record = records[handle.marker.index], constant != record.constant else { return }
        let amount = record.sign * (record.constant - constant)
        tableau.shift(handle.marker, by: amount)
        if let obstacles = tableau.restoreBounds() {
            tableau.shift(handle.marker, by: -amount)
            _ = tableau.restoreBounds()
            throw Conflict(rivals: obstacles.filter { $0 != handle.marker }.map(Handle.init))
        }
        records[handle.marker.index]?.constant = constant
    }

    /// Puts an equation in the tableau without moving anything out of bounds. Returns how much of its constant had to
    /// be left out for that.
    private mutating func place(_ equation: LinearExpression, marker: Variable, partner: Variable?) -> Double {
        if tableau.defineNewcomer(by: equation) { return 0 }
        var equation = tableau.multipliedOut(equation)
        if tableau.defineAny(by: equation) { return 0 }

        let markerValue = -equation.constant / equation.coefficient(of: marker)
        let isDummy = tableau[marker].kind == .dummy
        if let subject = markerValue < 0 ? partner : isDummy ? nil : marker {
            tableau.setRow(of: subject, to: equation.solved(for: subject))
            return 0
        }
        let leftOver = equation.constant
        equation.constant = 0
        tableau.setRow(of: marker, to: equation.solved(for: marker))
        if isDummy { tableau.displace(marker) }
        return leftOver
    }

    private mutating func addCosts(of record: Record, marker: Variable, times factor: Double) {
        tableau.addCost(record.markerCost, to: marker, times: factor)
        if let partner = record.partner { tableau.addCost(partner.cost, to: partner.variable, times: factor) }
    }
}

extension Cost {
    fileprivate init(_ resistance: Resistance) {
        if case .priority(let priority) = resistance { self.init(priority: priority) } else { self.init() }
    }
}
