import FingertipSolver

extension LayoutEngine {
    /// Works out `first − multiplier × second`, in the coordinates of the view that holds the constraint.
    func formulate(_ installation: Installation, in owner: UIView) {
        let constraint = installation.constraint
        let isDirected = constraint.firstAttribute.measure.isDirected || constraint.secondAttribute.measure.isDirected
        // From the right, every place counts backwards, so constants and inequalities keep their sense.
        let sign: CGFloat = isDirected && owner.readsFromRight ? -1 : 1
        var builder = EquationBuilder(engine: self, installation: installation, owner: owner)
        if let first = constraint.first {
            builder.add(constraint.firstAttribute, of: first, facing: constraint.second, times: sign)
        }
        if let second = constraint.second {
            builder.add(
                constraint.secondAttribute, of: second, facing: constraint.first, times: -sign * constraint.multiplier)
        }
    }
}

@MainActor
private struct EquationBuilder {
    let engine: LayoutEngine
    let installation: LayoutEngine.Installation
    let owner: UIView

    mutating func add(
        _ attribute: NSLayoutConstraint.Attribute, of named: LayoutItem, facing other: LayoutItem?,
        times factor: CGFloat
    ) {
        let axis = attribute.axis
        let item = resolve(named, for: attribute, facing: other)
        let member = member(for: item)
        if axis == .horizontal { member.namedAxes.horizontal = true } else { member.namedAxes.vertical = true }
        let length = member.length(along: axis)
        switch attribute.measure {
        case .length:
            installation.expression.add(length, times: factor)
            return
        case .place(let share):
            installation.expression.add(length, times: factor * share)
        case .directedPlace(let share):
            installation.expression.add(length, times: factor * (owner.readsFromRight ? 1 - share : share))
        case .firstBaseline, .lastBaseline:
            addBaseline(of: item, member: member, isFirst: attribute == .firstBaseline, times: factor)
        }
        addStart(of: item, member: member, along: axis, times: factor)
    }

    /// Returns what really has the attribute.
    private func resolve(_ item: LayoutItem, for attribute: NSLayoutConstraint.Attribute, facing other: LayoutItem?)
        -> LayoutItem
    {
        guard case .view(let view) = item else { return item }
        if attribute.isWithinMargins { return .guide(view.layoutMarginsGuide) }
        switch attribute.measure {
        case .firstBaseline, .lastBaseline:
            return .view(view.baselineView(isFirst: attribute == .firstBaseline))
        case .length, .place(0.5):
            return item
        case .place, .directedPlace:
            guard view is UIScrollView, other?.nearestView?.isDescendant(of: view) == true else {
                return item
            }
            return .guide(view.layout.guide(for: .content))
        }
    }

    private func addBaseline(of item: LayoutItem, member: LayoutMember, isFirst: Bool, times factor: CGFloat) {
        guard let text = item.object as? any BaselineProviding else {
            installation.expression.add(member.height, times: isFirst ? 0 : factor)
            return
        }
        let offsets = engine.baselines(of: member)
        installation.expression.add(member.height, times: factor * text.baselines.share)
        installation.expression.add(isFirst ? offsets.first : offsets.last, times: factor)
    }

    private func addStart(
        of item: LayoutItem, member: LayoutMember, along axis: NSLayoutConstraint.Axis, times factor: CGFloat
    ) {
        guard item.object !== owner else { return }
        if case .guide(let guide) = item, guide.role != nil, guide.role != .content {
            followScrolling(of: guide.owningView)
        }
        installation.expression.add(member.start(along: axis), times: factor)
        for container in item.containers(below: owner) {
            installation.expression.add(self.member(for: .view(container)).start(along: axis), times: factor)
            guard container is UIScrollView else { continue }
            followScrolling(of: container)
            let viewport = self.member(for: .guide(container.layout.guide(for: .frame)))
            installation.expression.add(viewport.start(along: axis), times: -factor)
        }
    }

    private func followScrolling(of view: UIView?) {
        guard let view, view is UIScrollView, !view.layout.followsScrolling else { return }
        view.layout.followsScrolling = true
        view.layout.setNeedsRefresh()
    }

    private func member(for item: LayoutItem) -> LayoutMember {
        let member = engine.retainMember(for: item)
        installation.members.append(member)
        return member
    }
}

extension UIView {
    /// The innermost view that stands for this one's baseline, as long as constraints place it.
    fileprivate func baselineView(isFirst: Bool) -> UIView {
        let inner = isFirst ? forFirstBaselineLayout : forLastBaselineLayout
        guard inner !== self, inner.isDescendant(of: self), !inner.translatesAutoresizingMaskIntoConstraints,
            inner.layout.host === layout.host, !layout.isSealed
        else { return self }
        return inner.baselineView(isFirst: isFirst)
    }
}
