import FingertipCollections

/// All that a view knows of constraints. A view that has nothing to do with them has none of these.
///
/// A view that is placed by its frame, and that no constraint reaches into from outside, is the *host* of an engine for
/// all that constraints place inside it. So a cell or a screen is solved by itself, and moves without any solving.
@MainActor
final class ViewLayout {
    unowned let view: UIView
    var hugging: [NSLayoutConstraint.Axis: UILayoutPriority] = [:]
    var compressionResistance: [NSLayoutConstraint.Axis: UILayoutPriority] = [:]
    var guides: [UILayoutGuide] = []
    var needsUpdatingConstraints = true
    /// Set while an engine asks for the intrinsic height at a width.
    var widthForWrapping: CGFloat?
    /// Whether a constraint depends on how far the view has scrolled.
    var followsScrolling = false
    var isHeightNegotiable = false
    /// The engine that has the view's own constraints, and the one around it that has its frame.
    private(set) weak var home: LayoutEngine?
    weak var outer: LayoutEngine?
    /// Only a host has one.
    private(set) var engine: LayoutEngine?

    private var owned = OrderedObjects<NSLayoutConstraint>()
    /// Those that name the view or its guides.
    private var references = OrderedObjects<NSLayoutConstraint>()
    private var crossingCount = 0

    init(of view: UIView) { self.view = view }

    var isPlacedByFrame = true { didSet { if isPlacedByFrame != oldValue { changeEngine() } } }
    var isSealed: Bool { isPlacedByFrame && crossingCount == 0 }
    var constraints: [NSLayoutConstraint] { owned.read() }

    var host: UIView {
        var host = view
        while host.layoutState?.isSealed == false, let parent = host.superview { host = parent }
        return host
    }

    func references(to item: AnyObject) -> [NSLayoutConstraint] {
        references.read().filter { $0.firstItem === item || $0.secondItem === item }
    }

    func guide(for role: UILayoutGuide.Role) -> UILayoutGuide {
        if let known = guides.first(where: { $0.role == role }) { return known }
        let guide = role == .keyboard ? UIKeyboardLayoutGuide(role: role) : UILayoutGuide(role: role)
        guide.owningView = view
        guides.append(guide)
        return guide
    }

    // MARK: Constraints

    func add(_ constraint: NSLayoutConstraint) {
        countCrossings(of: constraint, by: 1)
        for layout in layoutsNamed(by: constraint) { layout.references.append(constraint) }
        owned.append(constraint)
        constraintDidChange(constraint)
    }

    func remove(_ constraint: NSLayoutConstraint) {
        home?.remove(constraint)
        owned.remove(constraint)
        for layout in layoutsNamed(by: constraint) { layout.references.remove(constraint) }
        countCrossings(of: constraint, by: -1)
    }

    func constraintDidChange(_ constraint: NSLayoutConstraint) {
        if let home { home.enqueue(constraint) } else { joinEngine() }
    }

    private func layoutsNamed(by constraint: NSLayoutConstraint) -> [ViewLayout] {
        let layouts = constraint.items.compactMap { $0.nearestView?.layout }
        return layouts.first === layouts.last ? Array(layouts.prefix(1)) : layouts
    }

    private func countCrossings(of constraint: NSLayoutConstraint, by step: Int) {
        for container in constraint.items.flatMap({ $0.containers(below: view) }) {
            let layout = container.layout
            let wasSealed = layout.isSealed
            layout.crossingCount += step
            if layout.isSealed != wasSealed { layout.changeEngine() }
        }
    }

    // MARK: Engines

    /// Has the engines look again at the view's frame, intrinsic size and guides.
    func setNeedsRefresh() {
        home?.enqueue(view)
        if outer !== home { outer?.enqueue(view) }
    }

    func setNeedsUpdatingConstraints() {
        needsUpdatingConstraints = true
        if home == nil { joinEngine() } else { setNeedsRefresh() }
    }

    func frameDidChange() {
        if isPlacedByFrame { outer?.enqueue(view) }
        if guides.contains(where: { $0.role == .keyboard || $0.role == .readableContent }) { setNeedsRefresh() }
    }

    func willLeaveSuperview() {
        var crossing: [NSLayoutConstraint] = []
        func collect(from layout: ViewLayout) {
            crossing += layout.references.read().filter { $0.owner?.isDescendant(of: view) == false }
            guard !layout.isSealed else { return }
            for subview in layout.view.subviews { subview.layoutState.map(collect) }
        }
        collect(from: self)
        NSLayoutConstraint.deactivate(crossing)
    }

    func superviewDidChange() { if !isSealed { changeEngine() } }

    /// Calls `body` for this and for all inside it that share an engine with it.
    func forEachInEngine(_ body: (ViewLayout) -> Void) {
        body(self)
        for subview in view.subviews where subview.layoutState?.isSealed == false {
            subview.layoutState?.forEachInEngine(body)
        }
    }

    private func changeEngine() {
        forEachInEngine { layout in layout.home.take()?.dismiss(layout) }
        engine = nil
        joinEngine()
        setNeedsRefresh()
    }

    private func joinEngine() {
        let hostLayout = host.layout
        let engine = hostLayout.engine ?? LayoutEngine(host: hostLayout.view)
        // If a view around them was released, the views between this one and the host have lost their engine too.
        let first = hostLayout.engine == nil ? hostLayout : self
        hostLayout.engine = engine
        first.forEachInEngine { layout in
            layout.home = engine
            engine.admit(layout)
        }
    }
}
