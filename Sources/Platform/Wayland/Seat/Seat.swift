import CFingertipWaylandShim
import FingertipGeometry
import FingertipWaylandEvents

/// One user's devices, which come and go. A device that goes cancels whatever it had down.
final class Seat {
    private(set) var touchscreen: Touchscreen?
    private(set) var pointer: Pointer?
    private(set) var keyboard: Keyboard?
    private(set) var tablet: Tablet?
    private(set) var textInput: TextInput?
    private(set) var dataDevice: DataDevice?

    /// By the surface that each is for.
    private var shortcutInhibitors: [ObjectID?: Proxy] = [:]
    let seat: Proxy
    private let clipboard: DesktopClipboard
    private let router: InputRouter
    private let cursors: CursorTheme
    private unowned let registry: Registry

    init(_ seat: Proxy, router: InputRouter, cursors: CursorTheme, registry: Registry, clipboard: DesktopClipboard) {
        self.clipboard = clipboard
        self.seat = seat
        self.router = router
        self.cursors = cursors
        self.registry = registry
        seat.listen(for: SeatEvent.self) { [unowned self] event in
            if case .capabilities(let capabilities) = event { update(capabilities: capabilities.rawValue) }
        }
        bindExtensions()
    }

    /// Takes up the protocols that extend a seat, which may be announced after the seat.
    func bindExtensions() {
        if tablet == nil, let manager = registry[.tablets] {
            tablet = Tablet(manager: manager, seat: seat, router: router, cursors: cursors)
        }
        if textInput == nil, let manager = registry[.textInputs] {
            textInput = TextInput(manager: manager, seat: seat, router: router)
        }
        if dataDevice == nil, let manager = registry[.dataDevices] {
            dataDevice = DataDevice(manager: manager, seat: seat, selectionDidChange: clipboard.selectionDidChange)
        }
        if let gestures = registry[.pointerGestures] { pointer?.bindGestures(gestures) }
    }

    /// Asks that the desktop's keyboard shortcuts come to `surface` instead.
    func inhibitShortcuts(for surface: Proxy) {
        guard shortcutInhibitors[surface.id] == nil, let manager = registry[.shortcutInhibitors] else { return }
        shortcutInhibitors[surface.id] = manager.child(
            zwp_keyboard_shortcuts_inhibit_manager_v1_inhibit_shortcuts(manager.pointer, surface.pointer, seat.pointer),
            of: surface, destructor: zwp_keyboard_shortcuts_inhibitor_v1_destroy)
    }

    func stopInhibitingShortcuts(for surface: Proxy) { shortcutInhibitors[surface.id] = nil }

    var nextDeadline: TimeInterval? { [keyboard?.nextRepeat, pointer?.gestures.deadline].compactMap { $0 }.min() }

    func tick() {
        keyboard?.repeatIfDue()
        pointer?.gestures.tick()
    }

    func prepareToWait() {
        textInput?.update()
        pointer?.cursor?.refresh(isHidden: router.isTouchInUse)
        tablet?.refreshCursors()
    }

    private func update(capabilities: UInt32) {
        func has(_ capability: wl_seat_capability) -> Bool { capabilities & capability.rawValue != 0 }
        touchscreen = has(WL_SEAT_CAPABILITY_TOUCH) ? touchscreen ?? Touchscreen(seat: seat, router: router) : nil
        keyboard = has(WL_SEAT_CAPABILITY_KEYBOARD) ? keyboard ?? Keyboard(seat: seat, router: router) : nil
        pointer =
            has(WL_SEAT_CAPABILITY_POINTER) ? pointer ?? Pointer(seat: seat, router: router, cursors: cursors) : nil
        bindExtensions()
    }
}
