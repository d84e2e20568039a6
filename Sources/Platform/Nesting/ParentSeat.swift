import CFingertipWaylandServer
import FingertipGeometry
import FingertipInput
import FingertipPosix

/// The touchscreen, mouse and keyboard of a nested compositor. Places are pixels of its screen.
package final class ParentSeat {
    /// As `wl_seat.capabilities` has them.
    package struct Devices: OptionSet, Sendable {
        package let rawValue: Int

        package init(rawValue: Int) { self.rawValue = rawValue }

        package static let mouse = Self(rawValue: 1), keyboard = Self(rawValue: 2), touchscreen = Self(rawValue: 4)
    }

    /// The bits that modifiers have in every XKB keymap.
    private static let masks: [UIKeyModifierFlags: Int] = [.shift: 1, .control: 4, .alternate: 8, .command: 64]
    private static let capsLockMask = 2

    /// Those that are plugged in.
    package var devices: Devices {
        didSet { seat?.send("capabilities", .integer(devices.rawValue)) }
    }

    /// Modifiers that count as held although no key of theirs is down.
    package var impliedModifiers: UIKeyModifierFlags = [] {
        didSet { if impliedModifiers != oldValue { sendModifiers() } }
    }

    var window: Resource? {
        didSet { if window !== oldValue { focusKeyboard() } }
    }

    private let display: OpaquePointer
    private let keymap: File
    private let keymapSize: Int
    private var seat: Resource?, touchscreen: Resource?, mouse: Resource?, keyboard: Resource?
    private var hasMouseEntered = false
    private var heldKeys: Set<UInt32> = []

    /// `keymap` is in XKB's text form, and may include the system's files.
    init(display: OpaquePointer, devices: Devices, keymap text: String) throws(SystemError) {
        self.display = display
        self.devices = devices
        keymap = try File.scratch()
        keymapSize = text.utf8.count + 1
        try keymap.write(Array(text.utf8) + [0])
    }

    /// Makes a keymap of the US layout, to which the lines are added.
    package static func keymap(addingCodes codes: [String] = [], symbols: [String] = []) -> String {
        """
        xkb_keymap {
            xkb_keycodes { include "evdev" \(codes.joined(separator: "\n")) };
            xkb_types { include "complete" };
            xkb_compat { include "complete" };
            xkb_symbols { include "pc+us" \(symbols.joined(separator: "\n")) };
        };
        """
    }

    // MARK: Touchscreen

    package func putDown(finger: Int, at place: CGPoint) {
        guard let window else { return }
        touchscreen?.send("down", serial, time, window.argument, .integer(finger), .fixed(place.x), .fixed(place.y))
    }

    package func move(finger: Int, to place: CGPoint) {
        touchscreen?.send("motion", time, .integer(finger), .fixed(place.x), .fixed(place.y))
    }

    package func lift(finger: Int) { touchscreen?.send("up", serial, time, .integer(finger)) }

    package func endTouchFrame() { touchscreen?.send("frame") }

    /// Ends all touches without lifting them. Weston keeps `wl_touch.cancel` from its clients, but tells them when a
    /// touchscreen is unplugged. They need a moment to take up the new one.
    package func cancelTouches() {
        devices.remove(.touchscreen)
        devices.insert(.touchscreen)
    }

    // MARK: Mouse

    package func point(at place: CGPoint) {
        guard let window, let mouse else { return }
        if !hasMouseEntered { mouse.send("enter", serial, window.argument, .fixed(place.x), .fixed(place.y)) }
        hasMouseEntered = true
        mouse.send("motion", time, .fixed(place.x), .fixed(place.y))
        mouse.send("frame")
    }

    /// `button` is the kernel's code.
    package func set(button: UInt32, isDown: Bool) {
        mouse?.send("button", serial, time, .integer(button), .integer(isDown ? 1 : 0))
        mouse?.send("frame")
    }

    package func turnWheel(by units: CGPoint) {
        for (axis, distance) in [units.y, units.x].enumerated() where distance != 0 {
            mouse?.send("axis", time, .integer(axis), .fixed(distance))
        }
        mouse?.send("frame")
    }

    // MARK: Keyboard

    /// `key` is the kernel's code. A key that is held does not repeat.
    package func set(key: UInt32, isDown: Bool) {
        guard isDown ? heldKeys.insert(key).inserted : heldKeys.remove(key) != nil else { return }
        keyboard?.send("key", serial, time, .integer(key), .integer(isDown ? 1 : 0))
        if UIKeyboardHIDUsage(evdevCode: key).modifier != nil { sendModifiers() }
    }

    func adopt(_ seat: Resource) {
        self.seat = seat
        seat.send("capabilities", .integer(devices.rawValue))
        seat.handler = { [unowned self] request in
            switch request.name {
            case "get_touch": touchscreen = request.created
            case "get_pointer":
                mouse = request.created
                hasMouseEntered = false
            case "get_keyboard":
                keyboard = request.created
                keyboard?.send("keymap", .integer(1), wl_argument(h: keymap.descriptor.rawValue), .integer(keymapSize))
                keyboard?.send("repeat_info", .integer(0), .integer(0))
                focusKeyboard()
            default: break
            }
        }
    }

    private var serial: wl_argument { .integer(wl_display_next_serial(display)) }

    private var time: wl_argument { .integer(Int(MonotonicClock.now * 1000)) }

    private func focusKeyboard() {
        guard let window else { return }
        wl_argument.withEmptyArray { keyboard?.send("enter", serial, window.argument, $0) }
    }

    private func sendModifiers() {
        let held = impliedModifiers.union(.init(heldKeys.compactMap { UIKeyboardHIDUsage(evdevCode: $0).modifier }))
        let depressed = Self.masks.filter { held.contains($0.key) }.values.reduce(0, |)
        let locked = held.contains(.alphaShift) ? Self.capsLockMask : 0
        keyboard?.send("modifiers", serial, .integer(depressed), .integer(0), .integer(locked), .integer(0))
    }
}
