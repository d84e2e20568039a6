import FingertipSolver

/// A view or guide as one engine has it: four variables in its container's coordinates, and the rules that come with it.
@MainActor
final class LayoutMember {
    enum Slot: Int, CaseIterable {
        case x, y, width, height, intrinsicWidth, intrinsicHeight, leastWidth, leastHeight, firstBaseline, lastBaseline
    }

    /// Holds a variable, less any other that it counts from, at a value.
    struct Rule: Equatable {
        var value: CGFloat
        var base: Variable?
        var above = Resistance.required
        var below = Resistance.required
    }

    let id: ObjectIdentifier
    let x, y, width, height: Variable
    /// How far the baselines lie below `baselineShare` of the height; made when a constraint asks.
    var baselines: (first: Variable, last: Variable)?
    var rules = [(rule: Rule, handle: Solver.Handle)?](repeating: nil, count: Slot.allCases.count)
    /// That of the view which a guide follows.
    var container: LayoutMember?
    /// The axes along which a constraint names it.
    var namedAxes = (horizontal: false, vertical: false)
    /// The width for which its intrinsic height was asked.
    var wrappingWidth: CGFloat?
    var wraps = false
    var useCount = 0
    /// Whether one of its uses is only that constraints place its view.
    var isEnlisted = false
    var hasMoved = false
    /// Whether its intrinsic size is to be asked for only after the constraints that wait with it.
    var awaitsContentRules = false

    private weak var view: UIView?
    private weak var guide: UILayoutGuide?

    init(_ item: LayoutItem, in solver: inout Solver) {
        switch item {
        case .view(let view): self.view = view
        case .guide(let guide): self.guide = guide
        }
        id = ObjectIdentifier(item.object)
        x = solver.makeVariable()
        y = solver.makeVariable()
        width = solver.makeVariable()
        height = solver.makeVariable()
    }

    var item: LayoutItem? { view.map(LayoutItem.view) ?? guide.map(LayoutItem.guide) }
    var variables: [Variable] { [x, y, width, height] + (baselines.map { [$0.first, $0.last] } ?? []) }

    func start(along axis: NSLayoutConstraint.Axis) -> Variable { axis == .horizontal ? x : y }
    func length(along axis: NSLayoutConstraint.Axis) -> Variable { axis == .horizontal ? width : height }

    func variable(of slot: Slot) -> Variable? {
        switch slot {
        case .x: x
        case .y: y
        case .width, .intrinsicWidth, .leastWidth: width
        case .height, .intrinsicHeight, .leastHeight: height
        case .firstBaseline: baselines?.first
        case .lastBaseline: baselines?.last
        }
    }

    /// An axis that no constraint names keeps the length that the app gave it.
    func sizeContent(of view: UIView?, to size: CGSize) {
        guard let scroller = view as? UIScrollView else { return }
        scroller.contentSize = CGSize(
            width: namedAxes.horizontal ? size.width : scroller.contentSize.width,
            height: namedAxes.vertical ? size.height : scroller.contentSize.height)
    }
}

extension Resistance {
    init(_ priority: UILayoutPriority) { self = priority >= .required ? .required : .priority(priority.rawValue) }
}
