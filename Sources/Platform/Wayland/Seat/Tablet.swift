import CFingertipWaylandShim
import FingertipWaylandEvents

/// A seat's pens, through tablet-v2.
final class Tablet {
    private var pens: [ObjectID: Pen] = [:]
    /// We have no use for tablets and pads as such, but each must live as long as it can still announce new objects:
    /// libwayland loses count of ids that are announced to a destroyed one.
    private var bystanders: [ObjectID: Proxy] = [:]
    private let tabletSeat: Proxy

    init(manager: Proxy, seat: Proxy, router: InputRouter, cursors: CursorTheme) {
        let pointer: OpaquePointer = zwp_tablet_manager_v2_get_tablet_seat(manager.pointer, seat.pointer)
        tabletSeat = manager.child(pointer, destructor: zwp_tablet_seat_v2_destroy)
        tabletSeat.listen(for: TabletSeatEvent.self) { [unowned self] event in
            switch event {
            case .toolAdded(let tool): add(tool) { Pen($0, seat: seat, router: router, cursors: cursors) }
            case .tabletAdded(let tablet): add(tablet)
            case .padAdded(let pad): add(pad)
            }
        }
    }

    var hasPens: Bool { !pens.isEmpty }

    func refreshCursors() { for pen in pens.values { pen.cursor?.refresh(isHidden: false) } }

    private func add(_ tool: NewObject<TabletToolEvent>, makePen: (Proxy) -> Pen) {
        guard let id = tool.id, let proxy = tabletSeat.adopt(tool, destructor: zwp_tablet_tool_v2_destroy) else {
            return
        }
        pens[id] = makePen(proxy)
        pens[id]?.onRemoval = { [unowned self] in pens[id] = nil }
    }

    private func add(_ tablet: NewObject<TabletEvent>) {
        keep(tablet, destructor: zwp_tablet_v2_destroy) { [unowned self] id, event in
            if case .removed = event { bystanders[id] = nil }
        }
    }

    private func add(_ pad: NewObject<TabletPadEvent>) {
        keep(pad, destructor: zwp_tablet_pad_v2_destroy) { [unowned self] id, event in
            if case .group(let group) = event { add(group) }
            if case .removed = event { bystanders[id] = nil }
        }
    }

    private func add(_ group: NewObject<TabletPadGroupEvent>) {
        keep(group, destructor: zwp_tablet_pad_group_v2_destroy) { [unowned self] id, event in
            switch event {
            case .ring(let ring): ring.take().map(zwp_tablet_pad_ring_v2_destroy)
            case .strip(let strip): strip.take().map(zwp_tablet_pad_strip_v2_destroy)
            case .done: bystanders[id] = nil
            default: break
            }
        }
    }

    private func keep<Event>(
        _ object: NewObject<Event>, destructor: @escaping (OpaquePointer?) -> Void,
        handler: @escaping (ObjectID, Event) -> Void
    ) {
        guard let id = object.id else { return }
        bystanders[id] = tabletSeat.adopt(object, destructor: destructor)
        bystanders[id]?.listen(for: Event.self) { handler(id, $0) }
    }
}
