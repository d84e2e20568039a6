import CWaylandShim

/// A seat's pens, through tablet-v2.
final class Tablet {
    private var pens: [OpaquePointer: Pen] = [:]
    private let tabletSeat: Proxy

    init(manager: Proxy, seat: Proxy, input: InputCollector, cursors: CursorTheme) {
        tabletSeat = manager.child(
            zwp_tablet_manager_v2_get_tablet_seat(manager.pointer, seat.pointer), destructor: zwp_tablet_seat_v2_destroy
        )
        tabletSeat.listen { [unowned self] event in
            guard let tool = event.object.map(OpaquePointer.init) else { return }
            switch event.kind {
            case .toolAdded:
                let proxy = tabletSeat.child(tool, destructor: zwp_tablet_tool_v2_destroy)
                pens[tool] = Pen(proxy, seat: seat, input: input, cursors: cursors)
            case .toolRemoved: pens[tool] = nil
            default: pens[tool]?.handle(event)
            }
        }
    }

    var hasPens: Bool { !pens.isEmpty }

    func refreshCursors() { for pen in pens.values { pen.cursor?.refresh() } }
}
