/// An unknown of one solver.
package struct Variable: Hashable, Comparable {
    /// Small, and used again once the variable has been removed, so it suits an array.
    package let index: Int

    package static func < (a: Variable, b: Variable) -> Bool { a.index < b.index }
}

/// A sum of multiples of variables, and a constant.
package struct LinearExpression {
    struct Term {
        let variable: Variable
        var coefficient: Double
    }

    /// A coefficient smaller than this is what rounding has left of zero.
    static let noise = 1e-10

    /// In the order of their variables, which keeps every choice among them the same from run to run.
    private(set) var terms: [Term] = []
    package var constant: Double

    package init(constant: Double = 0) { self.constant = constant }

    package init(_ variable: Variable) {
        terms = [Term(variable: variable, coefficient: 1)]
        constant = 0
    }

    init(distinct terms: [Term], constant: Double) {
        self.terms = terms.sorted { $0.variable < $1.variable }
        self.constant = constant
    }

    func coefficient(of variable: Variable) -> Double {
        let index = place(of: variable)
        return index < terms.count && terms[index].variable == variable ? terms[index].coefficient : 0
    }

    /// Returns the coefficients before and after, so that a caller can tell whether the term came or went.
    @discardableResult
    package mutating func add(_ variable: Variable, times factor: Double = 1) -> (old: Double, new: Double) {
        let index = place(of: variable)
        guard index < terms.count, terms[index].variable == variable else {
            guard abs(factor) > Self.noise else { return (0, 0) }
            terms.insert(Term(variable: variable, coefficient: factor), at: index)
            return (0, factor)
        }
        let old = terms[index].coefficient
        terms[index].coefficient += factor
        guard abs(old + factor) <= Self.noise else { return (old, old + factor) }
        terms.remove(at: index)
        return (old, 0)
    }

    /// Takes the expression as equal to zero, and returns what one of its variables then equals.
    func solved(for variable: Variable) -> LinearExpression {
        let factor = -1 / coefficient(of: variable)
        var result = LinearExpression(constant: constant * factor)
        result.terms.reserveCapacity(terms.count)
        for term in terms where term.variable != variable {
            result.terms.append(Term(variable: term.variable, coefficient: term.coefficient * factor))
        }
        return result
    }

    private func place(of variable: Variable) -> Int {
        var low = 0
        var high = terms.count
        while low < high {
            let middle = (low + high) / 2
            if terms[middle].variable < variable { low = middle + 1 } else { high = middle }
        }
        return low
    }
}
