import CFingertipWaylandShim
import FingertipGeometry
import FingertipInput
import FingertipWaylandEvents

/// A seat's wl_keyboard. Wayland leaves repeating to the client.
final class Keyboard {
    private enum Focus {
        /// Keys that come all the same go to the oldest window.
        case unannounced
        case surface(ObjectID?)
    }

    private let keyboard: Proxy
    private let router: InputRouter
    private var focus = Focus.unannounced
    private(set) var keymap: Keymap?
    private let seat: ObjectID?
    private lazy var composer = Composer()
    /// The text that the composer was last fed for.
    private var composedText: Int?
    private var masks = Keymap.Masks() { didSet { router.modifiers = masks.isEmpty ? [] : readModifiers() } }
    private var held: Set<UInt32> = []
    /// The protocol's oldest versions never say.
    private var repeatTiming: (delay: TimeInterval, interval: TimeInterval)? = (0.4, 0.04)
    private var repeating: (key: UInt32, due: TimeInterval)?

    init(seat: Proxy, router: InputRouter) {
        self.router = router
        self.seat = seat.id
        keyboard = seat.child(wl_seat_get_keyboard(seat.pointer), destructor: wl_keyboard_release, since: 3)
        keyboard.listen(for: KeyboardEvent.self) { [unowned self] in handle($0) }
    }

    deinit {
        cancelKeys()
        router.modifiers = []
    }

    var nextRepeat: TimeInterval? { repeating?.due }

    /// Returns the modifiers that are held, for which the keymap may first have to be compiled.
    private func readModifiers() -> UIKeyModifierFlags { keymap?.state(with: masks)?.modifiers ?? [] }

    /// Repeats once at most: an app that was busy gets no burst.
    func repeatIfDue() {
        guard let (key, due) = repeating, router.now >= due, let repeatTiming else { return }
        repeating = (key, router.now + repeatTiming.interval)
        report(key, .repeated, time: router.now)
    }

    private var window: WindowInput? {
        switch focus {
        case .unannounced: router.oldestWindow
        case .surface(let surface): router.window(of: surface)
        }
    }

    private func handle(_ event: KeyboardEvent) {
        switch event {
        case .keymap(let format, let descriptor, let size):
            let isXkb = format == WL_KEYBOARD_KEYMAP_FORMAT_XKB_V1
            keymap = isXkb ? descriptor.flatMap { Keymap(reading: $0, size: Int(size)) } : nil
        case .enter(let serial, let surface, _):
            router.latestPress = (seat, serial)
            // The keys that it lists as down were pressed for another window.
            cancelKeys()
            focus = .surface(surface)
        case .leave:
            cancelKeys()
            masks = Keymap.Masks()
            focus = .unannounced
        case .key(let serial, let time, let key, let state):
            router.latestPress = (seat, serial)
            if state == WL_KEYBOARD_KEY_STATE_PRESSED { press(key, time: time) } else { release(key, time: time) }
        case .modifiers(_, let depressed, let latched, let locked, let group):
            masks = Keymap.Masks(depressed: depressed, latched: latched, locked: locked, group: group)
        case .repeatInfo(let rate, let delay):
            repeatTiming = rate > 0 ? (TimeInterval(max(0, delay)) / 1000, 1 / TimeInterval(min(rate, 200))) : nil
            if repeatTiming == nil { repeating = nil }
        }
    }

    private func press(_ key: UInt32, time: UInt32) {
        guard Keymap.keyCodes.contains(key), !held.contains(key) else { return }
        held.insert(key)
        let composed = compose(key)
        report(key, .down, time: router.advance(to: time), typing: composed)
        let repeats = composed == nil && keymap?.state(with: masks)?.repeats(key) == true
        if let repeatTiming, repeats { repeating = (key, router.now + repeatTiming.delay) }
    }

    /// Only while text is edited: the table is large, and elsewhere a key is just a key.
    private func compose(_ key: UInt32) -> String? {
        guard let text = window?.focusedText, let symbol = keymap?.state(with: masks)?.symbol(of: key) else {
            return nil
        }
        if composedText != text.identity { composer?.reset() }
        composedText = text.identity
        return composer?.text(after: symbol)
    }

    private func release(_ key: UInt32, time: UInt32) {
        guard held.contains(key) else { return }
        held.remove(key)
        if repeating?.key == key { repeating = nil }
        report(key, .up, time: router.advance(to: time))
    }

    private func cancelKeys() {
        for key in held.sorted() { report(key, .cancelled, time: router.latestTime) }
        held = []
        repeating = nil
    }

    private func report(_ key: UInt32, _ phase: KeyChange.Phase, time: TimeInterval, typing composed: String? = nil) {
        let typed = composed ?? keymap?.state(with: masks)?.text(of: key)
        let plain = keymap?.state(with: Keymap.Masks(group: masks.group))?.text(of: key)
        let change = KeyChange(
            phase: phase, code: UIKeyboardHIDUsage(evdevCode: key), characters: typed ?? "",
            charactersIgnoringModifiers: plain ?? "", modifiers: readModifiers())
        window?.frames.press(change, time: time)
    }
}
