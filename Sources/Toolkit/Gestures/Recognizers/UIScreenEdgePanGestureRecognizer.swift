/// Edges of a rectangle.
public struct UIRectEdge: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt

    /// Makes a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// The four edges.
    public static let top = Self(rawValue: 1), left = Self(rawValue: 2), bottom = Self(rawValue: 4),
        right = Self(rawValue: 8)
    /// Every edge.
    public static let all: Self = [.top, .left, .bottom, .right]
}

/// Recognizes a pan that starts at an edge of the window and heads away from it.
open class UIScreenEdgePanGestureRecognizer: UIPanGestureRecognizer {
    /// The edges at which the pan may start.
    open var edges: UIRectEdge = [] { didSet { announceChange() } }

    final var usesEdgesOfItsView = false
    private var startEdges: UIRectEdge?

    open override func shouldReceive(_ event: UIEvent) -> Bool { event.type == .touches && event.isPrimary }

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        super.touchesBegan(touches, with: event)
        guard startEdges == nil, let area = usesEdgesOfItsView ? view : view?.window else { return }
        let bounds = area.bounds
        let place = location(in: area)
        let gaps: [(edge: UIRectEdge, width: CGFloat)] = [
            (.top, place.y - bounds.minY), (.left, place.x - bounds.minX),
            (.bottom, bounds.maxY - place.y), (.right, bounds.maxX - place.x),
        ]
        let nearEdges = gaps.filter { $0.width <= Threshold.screenEdgeWidth }.map(\.edge)
        startEdges = edges.intersection(UIRectEdge(nearEdges))
        if startEdges == [] { fail(because: "it did not start at one of its edges") }
    }

    open override func reset() {
        super.reset()
        startEdges = nil
    }

    override func acceptsDirection(_ direction: CGPoint) -> Bool {
        let across: UIRectEdge = direction.x > 0 ? .left : .right
        let down: UIRectEdge = direction.y > 0 ? .top : .bottom
        return startEdges?.contains(abs(direction.x) > abs(direction.y) ? across : down) == true
    }
}
