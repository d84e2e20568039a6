/// The equations of a solver, each solved for one variable.
///
/// The rows of slack and dummy variables are Cassowary's simplex tableau. The rows of free variables take no part in
/// pivoting, so they are kept as *definitions* that may name each other, and are never multiplied out. A column of
/// views, each below the last, then takes a few terms a view, and not a term for every view above it.
struct Tableau {
    enum Kind {
        /// Any value. These are the caller's variables.
        case free
        /// Zero or more.
        case slack
        /// Zero. It marks a required equation, so that this can be changed or taken out again.
        case dummy
    }

    struct Entry {
        let kind: Kind
        /// Nil for a variable that is not solved for, and so is zero.
        var row: LinearExpression?
        /// A definition names only definitions of lower rank.
        var rank = 0
        /// The variables whose rows name this one.
        var users = VariableSet()
        var cost = Cost()
        /// As of the last `takeChanges()`.
        var value = 0.0
        var isStale = false
        /// Its coefficient in the expression that is being multiplied out.
        var tally = 0.0
    }

    static let tolerance = 1e-6

    var entries: [Entry] = []
    /// Slacks whose cost may be negative.
    var promising: Set<Variable> = []
    /// Slacks and dummies whose value may be out of bounds.
    var doubtful: Set<Variable> = []
    var stale: [Variable] = []
    var definitionCount = 0
    private var unused: [Variable] = []

    subscript(variable: Variable) -> Entry {
        _read { yield entries[variable.index] }
        _modify { yield &entries[variable.index] }
    }

    var variableCount: Int { entries.count - unused.count }

    mutating func makeVariable(_ kind: Kind) -> Variable {
        guard let variable = unused.popLast() else {
            entries.append(Entry(kind: kind))
            return Variable(index: entries.count - 1)
        }
        self[variable] = Entry(kind: kind)
        return variable
    }

    /// Forgets a variable, and whatever rounding has left of it in any row.
    mutating func release(_ variable: Variable) {
        takeRow(of: variable)
        for user in self[variable].users { replace(variable, with: LinearExpression(), inRowOf: user) }
        self[variable] = Entry(kind: .dummy)
        unused.append(variable)
    }

    mutating func setRow(of variable: Variable, to row: LinearExpression) {
        self[variable].row = row
        for term in row.terms { self[term.variable].users.insert(variable) }
        rowDidChange(variable)
    }

    @discardableResult
    mutating func takeRow(of variable: Variable) -> LinearExpression? {
        guard let row = self[variable].row.take() else { return nil }
        for term in row.terms { self[term.variable].users.remove(variable) }
        rowDidChange(variable)
        return row
    }

    /// Takes out the row of `subject`, and returns it solved for another of its variables.
    mutating func takeRow(of subject: Variable, solvedFor other: Variable) -> LinearExpression {
        var row = takeRow(of: subject) ?? LinearExpression()
        row.add(subject, times: -1)
        return row.solved(for: other)
    }

    mutating func replace(_ variable: Variable, with expression: LinearExpression, inRowOf user: Variable) {
        guard var row = self[user].row.take() else { return }
        let factor = row.coefficient(of: variable)
        row.add(variable, times: -factor)
        self[variable].users.remove(user)
        row.constant += factor * expression.constant
        for term in expression.terms {
            let (old, new) = row.add(term.variable, times: factor * term.coefficient)
            if new == 0 { self[term.variable].users.remove(user) }
            if old == 0, new != 0 { self[term.variable].users.insert(user) }
        }
        self[user].row = row
        rowDidChange(user)
    }

    /// Has a marker stand for `amount` less than it did, which is all that a change of a constraint's constant does.
    mutating func shift(_ marker: Variable, by amount: Double) {
        for user in self[marker].users {
            let change = amount * (self[user].row?.coefficient(of: marker) ?? 0)
            self[user].row?.constant += change
            rowDidChange(user)
        }
        self[marker].row?.constant -= amount
        rowDidChange(marker)
    }

    mutating func markStale(_ variable: Variable) {
        guard !self[variable].isStale else { return }
        self[variable].isStale = true
        stale.append(variable)
    }

    func isOutOfBounds(_ variable: Variable) -> Bool {
        guard let value = self[variable].row?.constant else { return false }
        return switch self[variable].kind {
        case .free: false
        case .slack: value < -Self.tolerance
        case .dummy: abs(value) > Self.tolerance
        }
    }

    private mutating func rowDidChange(_ variable: Variable) {
        markStale(variable)
        if isOutOfBounds(variable) { doubtful.insert(variable) }
    }
}
