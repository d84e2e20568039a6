import CFingertipWaylandShim
import FingertipGeometry
import FingertipInput
import FingertipWaylandEvents

/// A seat's wl_touch. Only a `down` names its surface, so each finger's window is remembered.
final class Touchscreen {
    private let touch: Proxy
    private let seat: Proxy
    private let router: InputRouter
    private let device: Int
    private var windows: [Int32: WindowInput] = [:]

    init(seat: Proxy, router: InputRouter) {
        self.seat = seat
        self.router = router
        device = router.newDevice()
        touch = seat.child(wl_seat_get_touch(seat.pointer), destructor: wl_touch_release, since: 3)
        touch.listen(for: TouchEvent.self) { [unowned self] in handle($0) }
    }

    deinit { router.cancel(device: device) }

    private func handle(_ event: TouchEvent) {
        switch event {
        case .down(let serial, let time, let surface, let id, let x, let y):
            let sample = Sample(time: router.advance(to: time), location: CGPoint(x: x, y: y))
            land(id, in: router.window(of: surface), sample, serial: serial)
        case .motion(let time, let id, let x, let y):
            move(id, to: CGPoint(x: x, y: y), time: time)
        case .shape(let id, let major, let minor):
            windows[id]?.frames.reshape(slot(id), majorRadius: max(0, major / 2), minorRadius: minor / 2)
        case .up(_, let time, let id):
            windows.removeValue(forKey: id)?.frames.up(slot(id), time: router.advance(to: time))
        case .cancel:
            windows = [:]
            router.cancel(device: device)
        case .frame:
            router.endFrames()
        case .orientation:
            break
        }
    }

    private func slot(_ id: Int32) -> Slot { Slot(device: device, id: Int(id)) }

    private func land(_ id: Int32, in window: WindowInput?, _ sample: Sample, serial: UInt32) {
        router.isTouchInUse = true
        // If the id is still down, its `up` was lost.
        windows.removeValue(forKey: id)?.frames.cancel(slot(id), time: sample.time)
        router.latestPress = (seat.id, serial)
        window?.press(slot(id), sample, tool: .finger, seat: seat, serial: serial)
        if window?.frames.contact(in: slot(id)) != nil { windows[id] = window }
    }

    private func move(_ id: Int32, to place: CGPoint, time: UInt32) {
        guard let window = windows[id] else { return }
        if !window.frames.move(slot(id), to: place, time: router.advance(to: time)) {
            window.strayMotion = (slot(id), place)
        }
    }
}
