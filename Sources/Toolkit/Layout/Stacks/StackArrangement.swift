/// The constraints and guides by which a stack lays out its views.
@MainActor
struct StackArrangement {
    private typealias Attribute = NSLayoutConstraint.Attribute
    private typealias Line = (start: Attribute, middle: Attribute, end: Attribute, length: Attribute)

    private static let horizontal: Line = (.leading, .centerX, .trailing, .width)
    private static let vertical: Line = (.top, .centerY, .bottom, .height)
    /// Weaker than anything that an app sets. It only settles what would otherwise be open.
    private static let tieBreaker = UILayoutPriority(0.5)
    private static let snugness = UILayoutPriority(25)

    private let along: Line
    private let across: Line
    private var constraints: [NSLayoutConstraint] = []
    private var guides: [UILayoutGuide] = []
    private var proportions: [CGFloat]?

    init(of stack: UIStackView) {
        along = stack.axis == .horizontal ? Self.horizontal : Self.vertical
        across = stack.axis == .horizontal ? Self.vertical : Self.horizontal
        let canvas: AnyObject = stack.isLayoutMarginsRelativeArrangement ? stack.layoutMarginsGuide : stack
        let views = stack.shownSubviews
        if let first = views.first, let last = views.last {
            relate(first, along.start, .equal, canvas)
            relate(last, along.end, .equal, canvas)
            space(views, in: stack)
            size(views, in: stack)
            align(views, in: stack, canvas: canvas)
        } else {
            relate(canvas, along.length, .equal, nil, priority: Self.snugness)
        }
        if stack.alignment != .fill || views.isEmpty {
            relate(canvas, across.length, .equal, nil, priority: Self.snugness)
        }
        parkHiddenViews(of: stack, canvas: canvas)
        stack.addConstraints(constraints)
    }

    func dissolve() {
        NSLayoutConstraint.deactivate(constraints.reversed())
        for guide in guides { guide.owningView?.removeLayoutGuide(guide) }
    }

    func hasStaleProportions(in stack: UIStackView) -> Bool {
        proportions != nil && proportions != Self.naturalLengths(in: stack)
    }

    private static func naturalLengths(in stack: UIStackView) -> [CGFloat] {
        stack.shownSubviews.map {
            stack.axis == .horizontal ? $0.intrinsicContentSize.width : $0.intrinsicContentSize.height
        }
    }

    private mutating func space(_ views: [UIView], in stack: UIStackView) {
        let isElastic = stack.distribution == .equalSpacing || stack.distribution == .equalCentering
        let isCentering = stack.distribution == .equalCentering
        let usesBaselines = stack.isBaselineRelativeArrangement && stack.axis == .vertical
        for (earlier, later) in zip(views, views.dropFirst()) {
            relate(
                later, usesBaselines ? .firstBaseline : along.start, isElastic ? .greaterThanOrEqual : .equal, earlier,
                usesBaselines ? .lastBaseline : along.end, plus: stack.gap(after: earlier))
            guard isElastic else { continue }
            let guide = UILayoutGuide()
            stack.addLayoutGuide(guide)
            relate(guide, along.start, .equal, earlier, isCentering ? along.middle : along.end)
            relate(guide, along.end, .equal, later, isCentering ? along.middle : along.start)
            if let first = guides.first {
                relate(guide, along.length, .equal, first, priority: isCentering ? UILayoutPriority(149) : .required)
            }
            guides.append(guide)
        }
        if let first = guides.first { relate(first, along.length, .equal, nil, priority: Self.snugness) }
    }

    private mutating func size(_ views: [UIView], in stack: UIStackView) {
        switch stack.distribution {
        case .fillEqually:
            for view in views.dropFirst() { relate(view, along.length, .equal, views[0]) }
        case .fillProportionally:
            let lengths = Self.naturalLengths(in: stack)
            proportions = lengths
            let sized = zip(views, lengths).filter { $0.1 >= 1 && $0.1 <= 1e6 }
            for (view, length) in sized.dropFirst() {
                relate(view, along.length, .equal, sized[0].0, times: length / sized[0].1, priority: .required - 1)
            }
        case .fill, .equalSpacing, .equalCentering:
            // Among views that hug equally, the first is stretched.
            for view in views.dropFirst() { relate(view, along.length, .equal, nil, priority: Self.tieBreaker) }
        }
    }

    private mutating func align(_ views: [UIView], in stack: UIStackView, canvas: AnyObject) {
        let baseline: Attribute? = [.firstBaseline: .firstBaseline, .lastBaseline: .lastBaseline][stack.alignment]
        // A column has no baselines to line up.
        let alignment = baseline != nil && stack.axis == .vertical ? .leading : stack.alignment
        for view in views {
            relate(
                view, across.start, alignment == .fill || alignment == .leading ? .equal : .greaterThanOrEqual, canvas)
            relate(view, across.end, alignment == .fill || alignment == .trailing ? .equal : .lessThanOrEqual, canvas)
            if alignment == .center { relate(view, across.middle, .equal, canvas) }
            if alignment != .fill { relate(view, across.length, .equal, nil, priority: Self.tieBreaker) }
            guard let baseline, stack.axis == .horizontal else { continue }
            if view !== views[0] { relate(view, baseline, .equal, views[0]) }
            relate(view, baseline == .firstBaseline ? .top : .bottom, .equal, canvas, priority: Self.snugness - 1)
        }
    }

    /// A hidden view waits where it would be, so that it comes from there when it is shown in an animation.
    private mutating func parkHiddenViews(of stack: UIStackView, canvas: AnyObject) {
        var edge: (item: AnyObject, attribute: Attribute) = (canvas, along.start)
        for view in stack.arrangedSubviews {
            guard view.isHidden else {
                edge = (view, along.end)
                continue
            }
            relate(view, along.start, .equal, edge.item, edge.attribute, priority: Self.tieBreaker)
            relate(
                view, stack.alignment == .center ? across.middle : across.start, .equal, canvas,
                priority: Self.tieBreaker)
        }
    }

    private mutating func relate(
        _ item: AnyObject, _ attribute: Attribute, _ relation: NSLayoutConstraint.Relation, _ other: AnyObject?,
        _ otherAttribute: Attribute? = nil, times multiplier: CGFloat = 1, plus constant: CGFloat = 0,
        priority: UILayoutPriority = .required
    ) {
        let constraint = NSLayoutConstraint(
            item: item, attribute: attribute, relatedBy: relation, toItem: other,
            attribute: otherAttribute ?? attribute, multiplier: multiplier, constant: constant)
        constraint.priority = priority
        constraint.identifier = "stack"
        constraints.append(constraint)
    }
}
