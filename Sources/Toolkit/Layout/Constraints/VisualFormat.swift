import FingertipPosix

extension NSLayoutConstraint {
    /// How the views of a visual format are lined up, and the way in which it reads.
    public struct FormatOptions: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: UInt
        /// Makes a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        fileprivate init(aligning attribute: Attribute) { rawValue = 1 << UInt(attribute.rawValue) }

        /// All the views share an edge.
        public static let alignAllLeft = Self(aligning: .left), alignAllRight = Self(aligning: .right),
            alignAllTop = Self(aligning: .top), alignAllBottom = Self(aligning: .bottom),
            alignAllLeading = Self(aligning: .leading), alignAllTrailing = Self(aligning: .trailing)
        /// All the views share a middle or a baseline.
        public static let alignAllCenterX = Self(aligning: .centerX), alignAllCenterY = Self(aligning: .centerY),
            alignAllLastBaseline = Self(aligning: .lastBaseline), alignAllFirstBaseline = Self(aligning: .firstBaseline)
        /// The way in which a horizontal format reads; the first is the default.
        public static let directionLeadingToTrailing: Self = [], directionLeftToRight = Self(rawValue: 1 << 16),
            directionRightToLeft = Self(rawValue: 2 << 16)
    }

    static func parse(
        withVisualFormat format: String, options opts: FormatOptions = [], metrics: [String: Any]?, views: [String: Any]
    ) -> [NSLayoutConstraint] {
        do {
            var parser = VisualFormat(format, options: opts, metrics: metrics ?? [:], views: views)
            return try parser.parse()
        } catch {
            Program.warn("the visual format \"\(format)\" makes no constraints: \(error.reason)")
            return []
        }
    }
}

/// Reads the visual format language.
@MainActor
private struct VisualFormat {
    typealias Attribute = NSLayoutConstraint.Attribute

    struct Mistake: Error { let reason: String }

    private struct Predicate {
        var relation = NSLayoutConstraint.Relation.equal
        var constant: CGFloat = 0
        var view: AnyObject?
        var priority = UILayoutPriority.required
    }

    private enum Gap {
        case standard
        case given([Predicate])
    }

    private var rest: Substring
    private let options: NSLayoutConstraint.FormatOptions
    private let metrics: [String: Any]
    private let views: [String: Any]
    private var isVertical = false
    private var constraints: [NSLayoutConstraint] = []

    init(_ text: String, options: NSLayoutConstraint.FormatOptions, metrics: [String: Any], views: [String: Any]) {
        rest = text.filter { !$0.isWhitespace }[...]
        self.options = options
        self.metrics = metrics
        self.views = views
    }

    mutating func parse() throws(Mistake) -> [NSLayoutConstraint] {
        isVertical = !skip("H:") && skip("V:")
        let firstGap = skip("|") ? try gap() : nil
        var previous = try view()
        if let firstGap { try pin(previous, by: firstGap, atStart: true) }
        while !rest.isEmpty {
            let gap = try gap()
            if skip("|") {
                guard rest.isEmpty else { throw expected("the end") }
                try pin(previous, by: gap, atStart: false)
            } else {
                let next = try view()
                join((previous, edges.end), (next, edges.start), by: gap, standard: NSLayoutXAxisAnchor.systemSpacing)
                align(previous, with: next)
                previous = next
            }
        }
        return constraints
    }

    private var edges: (start: Attribute, end: Attribute) {
        if isVertical { return (.top, .bottom) }
        if options.contains(.directionRightToLeft) { return (.right, .left) }
        return options.contains(.directionLeftToRight) ? (.left, .right) : (.leading, .trailing)
    }

    // MARK: Constraints

    private mutating func pin(_ item: AnyObject, by gap: Gap, atStart: Bool) throws(Mistake) {
        guard let container = (item as? UIView)?.superview ?? (item as? UILayoutGuide)?.owningView else {
            throw Mistake(reason: "a view next to | has no superview")
        }
        let outer: AnyObject = if case .standard = gap { container.layoutMarginsGuide } else { container }
        if atStart {
            join((outer, edges.start), (item, edges.start), by: gap, standard: 0)
        } else {
            join((item, edges.end), (outer, edges.end), by: gap, standard: 0)
        }
    }

    private mutating func join(
        _ earlier: (AnyObject, Attribute), _ later: (AnyObject, Attribute), by gap: Gap, standard: CGFloat
    ) {
        let predicates = if case .given(let given) = gap { given } else { [Predicate(constant: standard)] }
        let isBackwards = edges.start == .right
        for predicate in predicates { add(isBackwards ? earlier : later, isBackwards ? later : earlier, predicate) }
    }

    private mutating func align(_ one: AnyObject, with other: AnyObject) {
        let attributes = (1...Attribute.firstBaseline.rawValue).compactMap(Attribute.init)
        for attribute in attributes where options.contains(.init(aligning: attribute)) {
            add((one, attribute), (other, attribute), Predicate())
        }
    }

    private mutating func add(_ first: (AnyObject, Attribute), _ second: (AnyObject?, Attribute), _ rule: Predicate) {
        let constraint = NSLayoutConstraint(
            item: first.0, attribute: first.1, relatedBy: rule.relation, toItem: second.0, attribute: second.1,
            multiplier: 1, constant: rule.constant)
        constraint.priority = rule.priority
        constraints.append(constraint)
    }

    // MARK: Grammar

    private mutating func view() throws(Mistake) -> AnyObject {
        guard skip("[") else { throw expected("[") }
        let name = word()
        guard let item = views[name].map({ $0 as AnyObject }) else {
            throw Mistake(reason: "there is no view '\(name)'")
        }
        let length: Attribute = isVertical ? .height : .width
        for predicate in skip("(") ? try predicates(allowingViews: true) : [] {
            add((item, length), (predicate.view, length), predicate)
        }
        guard skip("]") else { throw expected("]") }
        return item
    }

    private mutating func gap() throws(Mistake) -> Gap {
        guard skip("-") else { return .given([Predicate()]) }
        if rest.first == "[" || rest.first == "|" { return .standard }
        let given = skip("(") ? try predicates(allowingViews: false) : [try predicate(allowingViews: false)]
        guard skip("-") else { throw expected("-") }
        return .given(given)
    }

    private mutating func predicates(allowingViews: Bool) throws(Mistake) -> [Predicate] {
        var list: [Predicate] = []
        repeat { list.append(try predicate(allowingViews: allowingViews)) } while skip(",")
        guard skip(")") else { throw expected(")") }
        return list
    }

    private mutating func predicate(allowingViews: Bool) throws(Mistake) -> Predicate {
        var predicate = Predicate()
        if !skip("==") {
            predicate.relation = skip(">=") ? .greaterThanOrEqual : skip("<=") ? .lessThanOrEqual : .equal
        }
        let sign: CGFloat = skip("-") ? -1 : 1
        let name = word()
        if allowingViews, metrics[name] == nil, let view = views[name] {
            predicate.view = view as AnyObject
        } else {
            predicate.constant = sign * (try number(name))
        }
        if skip("@") { predicate.priority = UILayoutPriority(Float(try number(word()))) }
        return predicate
    }

    private func number(_ name: String) throws(Mistake) -> CGFloat {
        guard !name.isEmpty else { throw expected("a number or a name") }
        let metric = metrics[name].map { ($0 as? UILayoutPriority).map { "\($0.rawValue)" } ?? "\($0)" }
        guard let number = CGFloat(metric ?? name), number.isFinite else {
            throw Mistake(reason: "'\(name)' is neither a number nor a metric")
        }
        return number
    }

    private mutating func word() -> String {
        let word = rest.prefix { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "." }
        rest = rest[word.endIndex...]
        return String(word)
    }

    private mutating func skip(_ text: String) -> Bool {
        guard rest.hasPrefix(text) else { return false }
        rest = rest.dropFirst(text.count)
        return true
    }

    private func expected(_ what: String) -> Mistake {
        Mistake(reason: "expected \(what) \(rest.isEmpty ? "at the end" : "before \"\(rest)\"")")
    }
}
