import FingertipSolver

// The rules that nobody wrote: frames, intrinsic sizes, baselines, and the guides that views make.
extension LayoutEngine {
    typealias Rule = LayoutMember.Rule

    /// Beyond this, sums of lengths lose the precision that the solver needs.
    static let lengths: ClosedRange<CGFloat> = -1e9...1e9
    /// Above every priority that a constraint can have, but it gives way where it must, without a word.
    private static let almostRequired = Resistance.priority(1000)

    func retainMember(for item: LayoutItem) -> LayoutMember {
        if let known = members[ObjectIdentifier(item.object)] {
            known.useCount += 1
            return known
        }
        let member = LayoutMember(item, in: &solver)
        member.useCount = 1
        members[member.id] = member
        index(member)
        switch item {
        case .view(let view):
            if view !== host, fitting == nil { view.layout.outer = self }
            member.awaitsContentRules = isUpdating && (view.superview as? UIStackView)?.distribution == .fillEqually
            if member.awaitsContentRules { awaitingContentRules.append(member) }
        case .guide(let guide):
            if guide.role != nil { member.container = guide.owningView.map { retainMember(for: .view($0)) } }
        }
        refresh(member)
        return member
    }

    func release(_ member: LayoutMember) {
        assert(member.useCount > 0, "A member was released more often than it was retained")
        member.useCount -= 1
        guard member.useCount == 0 else { return }
        for slot in LayoutMember.Slot.allCases { set(slot, of: member, to: nil) }
        for variable in member.variables {
            solver.remove(variable)
            membersByVariable[variable.index] = nil
        }
        members[member.id] = nil
        if case .view(let view) = member.item, view.layoutState?.outer === self { view.layoutState?.outer = nil }
        member.container.map(release)
    }

    func baselines(of member: LayoutMember) -> (first: Variable, last: Variable) {
        if let known = member.baselines { return known }
        let variables = (solver.makeVariable(), solver.makeVariable())
        member.baselines = variables
        index(member)
        refresh(member)
        return variables
    }

    func refresh(_ member: LayoutMember) {
        switch member.item {
        case .view(let view):
            setFrameRules(of: member, view: view)
            if !member.awaitsContentRules { setContentRules(of: member, view: view) }
        case .guide(let guide):
            setRules(of: member, guide: guide)
        case nil:
            return
        }
        noteMove(of: member)
    }

    /// Views that must be equal share one length. Had each its own wish in the solver before that is settled, moving the
    /// length past each wish would rewrite the rows of all the others.
    func setAwaitedContentRules() {
        for member in exchange(&awaitingContentRules, with: []) where member.useCount > 0 {
            member.awaitsContentRules = false
            refresh(member)
        }
    }

    /// For the same reason, they are taken out before a constraint that may have settled that length.
    func suspendContentRules(within member: LayoutMember) {
        guard case .view(let view) = member.item, let stack = view as? UIStackView, stack.distribution == .fillEqually
        else { return }
        for view in stack.arrangedSubviews {
            guard let inner = members[ObjectIdentifier(view)] else { continue }
            // The stack's other constraints come here too, and must not each go through all its views.
            guard !inner.awaitsContentRules else { return }
            inner.awaitsContentRules = true
            awaitingContentRules.append(inner)
            for slot in [LayoutMember.Slot.intrinsicWidth, .intrinsicHeight] { set(slot, of: inner, to: nil) }
            suspendContentRules(within: inner)
        }
    }

    /// Makes the rules that depend on a solution, and returns whether there were any to make.
    func followSolution(of member: LayoutMember) -> Bool {
        var hasChanged = false
        // Few lengths ever go below zero, so the rule against it is made only for those that do.
        for (slot, length) in [(LayoutMember.Slot.leastWidth, member.width), (.leastHeight, member.height)]
        where solver.value(of: length) < -1e-4 && member.rules[slot.rawValue] == nil {
            set(slot, of: member, to: Rule(value: 0, above: .none, below: Self.almostRequired))
            hasChanged = true
        }
        guard member.wraps, case .view(let view) = member.item else { return hasChanged }
        let width = frame(of: member).width
        guard width != member.wrappingWidth else { return hasChanged }
        member.wrappingWidth = width
        setHeightRules(of: member, view: view, naturalHeight: nil)
        return true
    }

    private func index(_ member: LayoutMember) {
        for variable in member.variables {
            membersByVariable += repeatElement(nil, count: max(0, variable.index + 1 - membersByVariable.count))
            membersByVariable[variable.index] = member
        }
    }

    private func setFrameRules(of member: LayoutMember, view: UIView) {
        func rule(_ value: CGFloat, _ resistance: Resistance) -> Rule {
            Rule(value: value, above: resistance, below: resistance)
        }
        if view === host, let fitting {
            set(.width, of: member, to: rule(fitting.size.width, Resistance(fitting.priorities.horizontal)))
            set(.height, of: member, to: rule(fitting.size.height, Resistance(fitting.priorities.vertical)))
            return
        }
        let frame = view.layoutFrame
        let isFixed = view.layout.isPlacedByFrame
        let across: Resistance? = isFixed ? .required : view === host ? .priority(1) : nil
        let down = isFixed && view.layout.isHeightNegotiable ? Self.almostRequired : across
        set(.x, of: member, to: isFixed && view !== host ? Rule(value: frame.minX) : nil)
        set(.y, of: member, to: isFixed && view !== host ? Rule(value: frame.minY) : nil)
        set(.width, of: member, to: across.map { rule(frame.width, $0) })
        set(.height, of: member, to: down.map { rule(frame.height, $0) })
    }

    private func usesIntrinsicSize(_ view: UIView) -> Bool {
        !view.layout.isPlacedByFrame || (view === host && fitting != nil)
    }

    private func setContentRules(of member: LayoutMember, view: UIView) {
        let none = CGSize(width: UIView.noIntrinsicMetric, height: UIView.noIntrinsicMetric)
        let natural = usesIntrinsicSize(view) ? view.intrinsicContentSize : none
        member.wraps = (view as? any WrappingContent)?.wrapsContent == true
        if !member.wraps { member.wrappingWidth = nil }
        set(.intrinsicWidth, of: member, to: intrinsicRule(natural.width, of: view, along: .horizontal))
        setHeightRules(of: member, view: view, naturalHeight: member.wrappingWidth == nil ? natural.height : nil)
    }

    private func setHeightRules(of member: LayoutMember, view: UIView, naturalHeight: CGFloat?) {
        view.layout.widthForWrapping = member.wrappingWidth
        defer { view.layout.widthForWrapping = nil }
        let height = usesIntrinsicSize(view) ? naturalHeight ?? view.intrinsicContentSize.height : -1
        set(.intrinsicHeight, of: member, to: intrinsicRule(height, of: view, along: .vertical))
        guard member.baselines != nil, let baselines = (view as? any BaselineProviding)?.baselines else { return }
        set(.firstBaseline, of: member, to: Rule(value: baselines.first))
        set(.lastBaseline, of: member, to: Rule(value: baselines.last))
    }

    private func intrinsicRule(_ length: CGFloat, of view: UIView, along axis: NSLayoutConstraint.Axis) -> Rule? {
        guard length >= 0 else { return nil }
        return Rule(
            value: length, above: Resistance(view.contentHuggingPriority(for: axis)),
            below: Resistance(view.contentCompressionResistancePriority(for: axis)))
    }

    private func setRules(of member: LayoutMember, guide: UILayoutGuide) {
        guard let role = guide.role, let view = guide.owningView, let container = member.container else { return }
        guard role != .content else {
            set(.x, of: member, to: Rule(value: 0))
            set(.y, of: member, to: Rule(value: 0))
            return
        }
        let insets = view.insets(of: role)
        let origin = view.layout.followsScrolling ? view.bounds.origin : .zero
        set(.x, of: member, to: Rule(value: origin.x + insets.left))
        set(.width, of: member, to: Rule(value: -insets.left - insets.right, base: container.width))
        if role == .keyboard {
            let covered = view.bounds.height - insets.top
            set(.y, of: member, to: Rule(value: origin.y - covered, base: container.height))
            set(.height, of: member, to: Rule(value: covered))
        } else {
            set(.y, of: member, to: Rule(value: origin.y + insets.top))
            set(.height, of: member, to: Rule(value: -insets.top - insets.bottom, base: container.height))
        }
    }

    private func set(_ slot: LayoutMember.Slot, of member: LayoutMember, to rule: Rule?) {
        guard rule != member.rules[slot.rawValue]?.rule, let variable = member.variable(of: slot) else { return }
        let constant = -(rule?.value ?? 0).clamped(to: Self.lengths)
        if let (old, handle) = member.rules[slot.rawValue].take() {
            if let rule, rule.base == old.base, rule.above == old.above, rule.below == old.below,
                (try? solver.setConstant(of: handle, to: constant)) != nil
            {
                member.rules[slot.rawValue] = (rule, handle)
                return
            }
            solver.remove(handle)
        }
        guard let rule else { return }
        var expression = LinearExpression(variable)
        expression.constant = constant
        if let base = rule.base { expression.add(base, times: -1) }
        member.rules[slot.rawValue] = force(expression, above: rule.above, below: rule.below).map { (rule, $0) }
    }
}
