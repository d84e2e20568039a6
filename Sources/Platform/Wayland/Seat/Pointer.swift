import CFingertipWaylandShim
import FingertipGeometry
import FingertipInput
import FingertipWaylandEvents

/// A seat's wl_pointer: a hover while it is in a window, and one more finger while any button is down.
final class Pointer {
    /// BTN_LEFT, BTN_RIGHT, BTN_MIDDLE and on. The compositor has already swapped the buttons for a left hand.
    private static let buttonCodes: Range<UInt32> = 0x110..<0x118

    let gestures: PointerGestures
    private(set) var cursor: Cursor?

    private var pinch: Proxy?
    private var hold: Proxy?
    private let pointer: Proxy
    private let seat: Proxy
    private let router: InputRouter
    private let cursors: CursorTheme
    private let hover: Slot
    private let button: Slot
    private var window: WindowInput? { didSet { gestures.window = window } }

    init(seat: Proxy, router: InputRouter, cursors: CursorTheme) {
        self.seat = seat
        self.router = router
        self.cursors = cursors
        let device = router.newDevice()
        hover = Slot(device: device, id: 0)
        button = Slot(device: device, id: 1)
        gestures = PointerGestures(router: router, hover: hover)
        pointer = seat.child(wl_seat_get_pointer(seat.pointer), destructor: wl_pointer_release, since: 3)
        pointer.listen(for: PointerEvent.self) { [unowned self] in handle($0) }
    }

    deinit { router.cancel(device: hover.device) }

    func bindGestures(_ manager: Proxy) {
        guard pinch == nil else { return }
        pinch = manager.child(
            zwp_pointer_gestures_v1_get_pinch_gesture(manager.pointer, pointer.pointer),
            of: pointer, destructor: zwp_pointer_gesture_pinch_v1_destroy)
        pinch?.listen(for: PointerGesturePinchEvent.self, gestures.handle)
        guard manager.version >= 3 else { return }
        hold = manager.child(
            zwp_pointer_gestures_v1_get_hold_gesture(manager.pointer, pointer.pointer), of: pointer,
            destructor: zwp_pointer_gesture_hold_v1_destroy)
        hold?.listen(for: PointerGestureHoldEvent.self, gestures.handle)
    }

    private func handle(_ event: PointerEvent) {
        switch event {
        case .enter(let serial, let surface, let x, let y):
            enter(router.window(of: surface), at: CGPoint(x: x, y: y), serial: serial)
        case .leave:
            leave()
        case .motion(let milliseconds, let x, let y):
            gestures.endWheel()
            router.isTouchInUse = false
            let time = router.advance(to: milliseconds)
            for slot in [hover, button] { window?.frames.move(slot, to: CGPoint(x: x, y: y), time: time) }
        case .button(let serial, let milliseconds, let code, let state) where Self.buttonCodes.contains(code):
            gestures.endWheel()
            router.isTouchInUse = false
            let bit = UInt8(1) << (code - Self.buttonCodes.lowerBound)
            let held = window?.frames.sample(in: button)?.buttons ?? 0
            let isPressed = state == WL_POINTER_BUTTON_STATE_PRESSED
            setButtons(isPressed ? held | bit : held & ~bit, at: router.advance(to: milliseconds), serial: serial)
        case .frame:
            gestures.finishFrame()
            router.endFrames()
        default:
            gestures.handle(event)
            if pointer.version < 5 { gestures.finishFrame() }
        }
    }

    private func enter(_ entered: WindowInput?, at place: CGPoint, serial: UInt32) {
        if window !== entered { leave() }
        window = entered
        guard let entered else { return }
        entered.frames.down(hover, Sample(time: router.latestTime, location: place), tool: .mouse, role: .hover)
        cursor = Cursor(theme: cursors, window: entered, device: pointer, kind: .pointer, serial: serial)
    }

    private func leave() {
        // The release of a button that is still down will go to another window.
        window?.frames.cancel(button, time: router.latestTime)
        window?.frames.up(hover, time: router.latestTime)
        gestures.end(cancelled: true)
        cursor = nil
        window = nil
    }

    private func setButtons(_ buttons: UInt8, at time: TimeInterval, serial: UInt32) {
        guard let window, let place = window.frames.sample(in: hover)?.location else { return }
        if buttons == 0 {
            window.frames.up(button, time: time)
        } else if window.frames.contact(in: button) != nil {
            window.frames.setButtons(of: button, to: buttons)
        } else {
            var sample = Sample(time: time, location: place)
            sample.buttons = buttons
            router.latestPress = (seat.id, serial)
            window.press(button, sample, tool: .mouse, seat: seat, serial: serial)
        }
    }
}
