/// The handle by which a finger carries a row up and down its list.
@MainActor
final class ReorderGrip {
    let view = UIImageView.mark("line.3.horizontal", size: 20, tint: .systemGray2)
    private unowned let cell: UIView

    /// Nil while the row cannot move.
    private let findEngine: () -> ListEngine?
    private weak var engine: ListEngine?

    /// From the finger to the middle of the row.
    private var offset: CGFloat = 0

    init(of cell: UIView, engine: @escaping () -> ListEngine?) {
        self.cell = cell
        findEngine = engine
        let press = UILongPressGestureRecognizer(target: self, action: Selector { (target: Self) in target.carry })
        press.minimumPressDuration = 0
        view.addGestureRecognizer(press)
        view.isUserInteractionEnabled = true
    }

    private func carry(_ press: UILongPressGestureRecognizer) {
        if press.state == .began { engine = findEngine() }
        guard let engine else { return }
        let y = press.location(in: engine.host).y
        if press.state == .began, let path = engine.path(of: cell), let movement = ListMovement(of: path, in: engine) {
            offset = cell.center.y - y
            engine.movement = movement
        }
        guard let movement = engine.movement, movement.view === cell else { return }
        switch press.state {
        case .changed: movement.move(to: CGPoint(x: cell.center.x, y: y + offset))
        case .ended, .cancelled: movement.end(isCancelled: press.state == .cancelled)
        default: break
        }
    }
}
