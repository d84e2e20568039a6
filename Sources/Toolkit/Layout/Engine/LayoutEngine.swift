import FingertipSolver

/// Keeps a solver in step with the views and constraints inside a host, and gives the views their frames.
///
/// Each view or guide that a constraint names is a `LayoutMember` with four variables, and each constraint is an
/// `Installation`, a row of the solver. Changes are only queued. The host's layout pass calls `update`, which:
/// 1. lets the waiting views update their constraints, and reads their frames and intrinsic sizes again,
/// 2. installs the waiting constraints, or revises those whose constant or priority has changed,
/// 3. solves, and tries the broken constraints again,
/// 4. gives new frames to the members whose variables moved, and to no others.
/// A new width changes the height of text and the safe areas, so this repeats until nothing is waiting.
///
/// What always holds:
/// - A constraint is either in the solver or in `broken`. A conflict breaks one constraint, and never stops the app.
/// - A member lives for as long as something uses it.
/// - An engine with a `fitting` only measures. It moves no view and reports no conflict.
/// - `update` never nests. What the app changes from within it waits for the next round.
@MainActor
final class LayoutEngine {
    /// What the host's size is to come near, for an engine that only measures.
    struct Fitting {
        let size: CGSize
        let priorities: (horizontal: UILayoutPriority, vertical: UILayoutPriority)
    }

    /// A constraint as the solver has it.
    final class Installation {
        let constraint: NSLayoutConstraint
        let serial: Int
        var expression = LinearExpression()
        var priority = UILayoutPriority.required
        var members: [LayoutMember] = []
        /// Nil while it is broken.
        var handle: Solver.Handle?
        var wasReported = false

        init(_ constraint: NSLayoutConstraint, serial: Int) {
            self.constraint = constraint
            self.serial = serial
        }
    }

    /// Sizes change heights of text and safe areas, which change sizes. That settles in a few rounds, or never.
    private static let roundLimit = 8

    unowned let host: UIView
    let fitting: Fitting?
    var solver = Solver()
    var members: [ObjectIdentifier: LayoutMember] = [:]
    var membersByVariable: [LayoutMember?] = []
    var installations: [ObjectIdentifier: Installation] = [:]
    var broken: [Installation] = []
    var moved: [LayoutMember] = []
    var awaitingContentRules: [LayoutMember] = []
    private(set) var needsUpdate = false

    private var waitingViews: [UIView] = []
    private var waitingViewIDs: Set<ObjectIdentifier> = []
    private var waitingConstraints: [NSLayoutConstraint] = []
    private var installationCount = 0
    private(set) var isUpdating = false

    init(host: UIView, fitting: Fitting? = nil) {
        self.host = host
        self.fitting = fitting
    }

    /// Returns the size that the constraints in a view give it. Nothing is moved.
    static func size(of view: UIView, fitting: Fitting) -> CGSize {
        view.updateConstraintsIfNeeded()
        let engine = LayoutEngine(host: view, fitting: fitting)
        view.layout.forEachInEngine { engine.waitingConstraints += $0.constraints }
        let member = engine.retainMember(for: .view(view))
        engine.update()
        return engine.frame(of: member, roundingSize: .up).size
    }

    // MARK: Changes

    func admit(_ layout: ViewLayout) {
        enqueue(layout.view)
        waitingConstraints += layout.constraints
    }

    func dismiss(_ layout: ViewLayout) {
        for constraint in layout.constraints { remove(constraint) }
        if let member = members[ObjectIdentifier(layout.view)], member.isEnlisted {
            member.isEnlisted = false
            release(member)
        }
    }

    func enqueue(_ view: UIView) {
        // The host is looked at in any case, and must not be held by its own engine.
        if view !== host, waitingViewIDs.insert(ObjectIdentifier(view)).inserted { waitingViews.append(view) }
        setNeedsUpdate()
    }

    func enqueue(_ constraint: NSLayoutConstraint) {
        waitingConstraints.append(constraint)
        setNeedsUpdate()
    }

    func remove(_ constraint: NSLayoutConstraint) {
        guard let installation = installations.removeValue(forKey: ObjectIdentifier(constraint)) else { return }
        assert(
            (installation.handle == nil) == broken.contains { $0 === installation },
            "A constraint is both solved and broken, or neither")
        for member in installation.members { suspendContentRules(within: member) }
        if let handle = installation.handle { solver.remove(handle) } else { broken.removeAll { $0 === installation } }
        for member in installation.members { release(member) }
        setNeedsUpdate()
    }

    private func setNeedsUpdate() {
        guard !needsUpdate else { return }
        needsUpdate = true
        if !isUpdating, fitting == nil { host.layer.setNeedsLayout() }
    }

    // MARK: Solving

    func update() {
        guard !isUpdating else { return }
        isUpdating = true
        for _ in 0..<Self.roundLimit {
            refreshWaitingViews()
            installWaitingConstraints()
            setAwaitedContentRules()
            needsUpdate = !waitingViews.isEmpty || !waitingConstraints.isEmpty
            solve()
            if fitting == nil { applyFrames() }
            if !needsUpdate { break }
        }
        needsUpdate = false
        isUpdating = false
    }

    private func refreshWaitingViews() {
        var views: [UIView] = []
        var isHostDone = false
        // Updating the constraints of one view may bring in others.
        while !waitingViews.isEmpty || !isHostDone {
            let batch = waitingViews.reversed() + [host]
            waitingViews = []
            isHostDone = true
            for view in batch where view.layoutState?.home === self { view.updateOwnConstraintsIfNeeded() }
            views += batch.reversed()
        }
        waitingViewIDs = []
        for view in views { refresh(view) }
    }

    private func refresh(_ view: UIView) {
        let layout = view.layout
        if let member = members[ObjectIdentifier(view)] { refresh(member) }
        if layout.home === self, !layout.isPlacedByFrame, members[ObjectIdentifier(view)]?.isEnlisted != true {
            retainMember(for: .view(view)).isEnlisted = true
        }
        for guide in layout.guides {
            if let member = members[ObjectIdentifier(guide)] { refresh(member) }
        }
    }

    /// Inner constraints and fixed lengths go first: what is added later then seldom has to rewrite a long row.
    private func installWaitingConstraints() {
        assert(isUpdating, "Constraints were installed outside an update")
        var batches: [Int: [(constraint: NSLayoutConstraint, owner: UIView)]] = [:]
        for constraint in waitingConstraints {
            guard let owner = constraint.owner, fitting != nil || owner.layoutState?.home === self else { continue }
            batches[2 * owner.layer.depth + (constraint.secondItem == nil ? 1 : 0), default: []].append(
                (constraint, owner))
        }
        waitingConstraints = []
        for (constraint, owner) in batches.sorted(by: { $0.key > $1.key }).lazy.flatMap(\.value) {
            if let known = installations[ObjectIdentifier(constraint)] {
                revise(known)
            } else {
                installationCount += 1
                let installation = Installation(constraint, serial: installationCount)
                installations[ObjectIdentifier(constraint)] = installation
                formulate(installation, in: owner)
                revise(installation)
            }
        }
    }

    private func solve() {
        for _ in 0..<Self.roundLimit {
            mendBrokenConstraints(reporting: false)
            for variable in solver.takeChanges() { membersByVariable[variable.index].map(noteMove) }
            var isSettled = true
            for member in moved where member.useCount > 0 && followSolution(of: member) { isSettled = false }
            if isSettled { break }
        }
        if fitting == nil { mendBrokenConstraints(reporting: true) }
    }

    func noteMove(of member: LayoutMember) {
        guard !member.hasMoved else { return }
        member.hasMoved = true
        moved.append(member)
    }

    private func applyFrames() {
        assert(fitting == nil, "An engine that only measures moved views")
        let placed = moved
        moved = []
        for member in placed {
            member.hasMoved = false
            // An earlier view's observer may have taken this one away.
            guard member.useCount > 0 else { continue }
            let frame = frame(of: member)
            switch member.item {
            case .view(let view) where view.layoutState?.isPlacedByFrame == false:
                place(view, at: view === host ? CGRect(origin: view.layoutFrame.origin, size: frame.size) : frame)
            case .guide(let guide):
                guide.solvedFrame = frame
                if guide.role == .content { member.sizeContent(of: guide.owningView, to: frame.size) }
            case .view, nil:
                break
            }
        }
    }

    private func place(_ view: UIView, at aligned: CGRect) {
        var frame = view === host ? aligned : view.frame(forAlignmentRect: aligned)
        if let parent = view.superview, view !== host, parent !== host, parent.layoutState?.isPlacedByFrame == false {
            frame.origin += CGPoint(x: parent.alignmentRectInsets.left, y: parent.alignmentRectInsets.top)
        }
        guard frame != view.layoutFrame else { return }
        view.layoutFrame = frame
        if let parent = view.superview, parent !== host { parent.layer.setNeedsLayout() }
    }

    /// On whole pixels, but for lengths of whole points, which text and pictures may need all of.
    func frame(of member: LayoutMember, roundingSize rule: FloatingPointRoundingRule = .toNearestOrEven) -> CGRect {
        let scale = host.traits.displayScale
        func place(_ variable: Variable) -> CGFloat { (solver.value(of: variable) * scale).rounded() / scale }
        func length(_ variable: Variable) -> CGFloat {
            let exact = max(0, solver.value(of: variable))
            return abs(exact - exact.rounded()) < 1e-4 ? exact.rounded() : (exact * scale - 1e-4).rounded(rule) / scale
        }
        return CGRect(
            x: place(member.x), y: place(member.y), width: length(member.width), height: length(member.height))
    }
}
