/// What fingers do on the keyboard. A key types when its finger lifts, or as soon as another lands: so overlapping
/// taps come out in the order in which they began.
@MainActor
final class KeyFingers {
    private static let holdDelay: TimeInterval = 0.45
    private static let repeatInterval: TimeInterval = 0.08
    private static let doubleTapInterval: TimeInterval = 0.35

    @MainActor private final class Finger {
        var cap: KeyCap? {
            didSet {
                oldValue?.isPressed = false
                cap?.isPressed = true
            }
        }
        var timer: DelayedAction? { didSet { oldValue?.cancel() } }
        var picker: VariantPicker? { didSet { oldValue?.removeFromSuperview() } }
        /// Shift and Delete act when they are pressed, and keep their finger wherever it goes.
        var hasActed: Bool { cap?.key.action == .shift || cap?.key.action == .delete }
    }

    private unowned let keyboard: KeyboardView
    private var fingers: [UITouch: Finger] = [:]
    private var lastShiftTime = -TimeInterval.infinity
    private var hasTypedUnderShift = false

    init(on keyboard: KeyboardView) { self.keyboard = keyboard }

    var isShiftHeld: Bool { fingers.values.contains { $0.cap?.key.action == .shift } }

    func land(_ touch: UITouch) {
        let client = keyboard.client
        for (earlier, finger) in fingers where finger.cap?.key.action != .shift {
            // A key that would put the keyboard away is not pressed by a hand that merely rests on it.
            if finger.cap?.key.action == .dismiss { drop(earlier) } else { lift(earlier) }
        }
        guard client != nil, keyboard.client === client, let cap = keyboard.cap(nearestTo: touch.location(in: keyboard))
        else { return }
        let finger = Finger()
        fingers[touch] = finger
        rest(finger, on: cap)
        if cap.key.action == .shift { pressShift(at: touch.timestamp) }
        if cap.key.action == .delete { delete(with: finger, thenWait: Self.holdDelay) }
    }

    func move(_ touch: UITouch) {
        guard let finger = fingers[touch], !finger.hasActed else { return }
        if let picker = finger.picker { return picker.follow(touch.location(in: picker)) }
        let place = touch.location(in: keyboard)
        // A thumb rolls as it lifts.
        guard finger.cap?.frame.insetBy(dx: -10, dy: -10).contains(place) != true else { return }
        let cap = keyboard.cap(nearestTo: place)
        guard cap !== finger.cap else { return }
        rest(finger, on: cap?.key.action == .shift || cap?.key.action == .delete ? nil : cap)
    }

    func lift(_ touch: UITouch) {
        guard let finger = fingers[touch] else { return }
        let key = finger.picker.map { $0.choice.map { Key.text($0) } } ?? finger.cap?.key
        drop(touch)
        if let key { release(key) }
    }

    func drop(_ touch: UITouch) {
        guard let finger = fingers.removeValue(forKey: touch) else { return }
        finger.cap = nil
        finger.timer = nil
        finger.picker = nil
    }

    func dropAll() { for touch in fingers.keys { drop(touch) } }

    private func rest(_ finger: Finger, on cap: KeyCap?) {
        finger.cap = cap
        finger.timer = nil
        guard let cap, let text = cap.key.text(isShifted: keyboard.state.isShifted), !keyboard.state.page.isPad
        else { return }
        let variants = KeyVariants.of(text)
        guard variants.count > 1 else { return }
        finger.timer = DelayedAction(after: Self.holdDelay) { [weak finger, keyboard] in
            finger?.picker = VariantPicker(variants, above: cap, palette: keyboard.palette)
        }
    }

    private func pressShift(at time: TimeInterval) {
        let isDouble = time - lastShiftTime < Self.doubleTapInterval && keyboard.state.shift != .locked
        keyboard.state.shift = isDouble ? .locked : keyboard.state.isShifted ? .off : .once
        lastShiftTime = time
        hasTypedUnderShift = false
    }

    private func delete(with finger: Finger, thenWait delay: TimeInterval) {
        finger.timer = DelayedAction(after: delay) { [weak self, weak finger] in
            if let finger { self?.delete(with: finger, thenWait: Self.repeatInterval) }
        }
        send(.delete(.previousCharacter))
    }

    private func release(_ key: Key) {
        switch key.action {
        case .text: key.text(isShifted: keyboard.state.isShifted).map(type)
        case .enter:
            guard let client = keyboard.client, client.hasText || !client.enablesReturnKeyAutomatically else { return }
            send(.enter)
        case .shift: if hasTypedUnderShift { keyboard.follow(keyboard.client) }
        case .page(let page): keyboard.state.page = page
        case .nextLayout: keyboard.state.layoutTurn += 1
        case .dismiss: (keyboard.client as? UIResponder)?.resignFirstResponder()
        case .delete, .gap: break
        }
    }

    private func type(_ text: String) {
        if text == " ", KeyPage(for: keyboard.state.type) == .letters { keyboard.state.page = .letters }
        send(.insert(text))
    }

    private func send(_ command: EditCommand) {
        hasTypedUnderShift = isShiftHeld
        lastShiftTime = -.infinity
        guard let client = keyboard.client else { return }
        client.perform(command)
        if keyboard.client === client { keyboard.follow(client) }
    }
}
