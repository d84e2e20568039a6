import FingertipWayland

/// What lies behind and around the app's windows: a title bar, an outline, and a clear margin to resize by.
final class DecorationWindow: UIWindow {
    static let resizeMargin: CGFloat = 32
    /// How far along each edge a corner reaches.
    private static let cornerReach: CGFloat = 44

    private let wayland: WaylandWindow
    private let outline = UIView()
    private let ground = UIView()
    private let titleBar: TitleBar
    private var margin: CGFloat = 0

    init(window: WaylandWindow, title: String) {
        wayland = window
        titleBar = TitleBar(window: window, title: title)
        super.init(frame: .zero)
        outline.backgroundColor = UIColor(white: 0.5, alpha: 0.6)
        ground.backgroundColor = .black
        for view in [outline, ground] { view.isUserInteractionEnabled = false }
        for view in [outline, ground, titleBar] { addSubview(view) }
        addGestureRecognizer(
            UIHoverGestureRecognizer(target: self, action: Selector { (target: Self) in target.hover(_:) }))
    }

    required init?(coder: NSCoder) { nil }

    /// Touches on the decorations are no business of the app's.
    override var next: UIResponder? { nil }

    func show(_ state: WindowState, margin: CGFloat) {
        self.margin = margin
        titleBar.show(state)
        setNeedsLayout()
    }

    override func layoutSubviews() {
        ground.frame = bounds.insetBy(dx: margin, dy: margin)
        outline.frame = ground.frame.insetBy(dx: -1, dy: -1)
        titleBar.frame = CGRect(
            origin: ground.frame.origin, size: CGSize(width: ground.frame.width, height: TitleBar.height))
    }

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard let touch = touches.first, touch.isPrimary, let edge = edge(at: touch.location(in: self)) else { return }
        wayland.beginDrag(of: edge, with: touch.contact)
    }

    private func hover(_ hover: UIHoverGestureRecognizer) {
        let isOver = hover.state == .began || hover.state == .changed
        wayland.hoveredEdge = isOver ? edge(at: hover.location(in: self)) : nil
    }

    private func edge(at point: CGPoint) -> ResizeEdge? {
        let visible = ground.frame
        guard margin > 0, !visible.contains(point) else { return nil }

        var edges: [ResizeEdge] = []
        if point.x < visible.minX + Self.cornerReach {
            edges.append(.left)
        } else if point.x > visible.maxX - Self.cornerReach {
            edges.append(.right)
        }
        if point.y < visible.minY + Self.cornerReach {
            edges.append(.top)
        } else if point.y > visible.maxY - Self.cornerReach {
            edges.append(.bottom)
        }
        // A corner's number is the sum of its edges'.
        return ResizeEdge(rawValue: edges.reduce(0) { $0 + $1.rawValue })
    }
}
