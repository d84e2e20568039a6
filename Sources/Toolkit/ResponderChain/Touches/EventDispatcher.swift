import FingertipCollections

/// Turns frames of input into touches, and gives them first to recognizers and then to views.
///
/// Handlers may change anything. What follows from that, such as a cancellation, waits until the handler returns.
@MainActor
package final class EventDispatcher {
    /// Back to front.
    package var windows: [UIWindow] = []
    package weak var keyWindow: UIWindow? { didSet { announceFocus() } }
    package weak var typing: InputSession?
    weak var application: (any EventRouting)?

    /// Where each touch and each verdict is explained, if anybody asks.
    package var log: GestureLog? {
        didSet {
            arbiter.log = log
            log?.isSilent = { [weak self] in self?.isSecretInUse == true }
        }
    }
    /// Hears of every touch that has begun, moved or ended.
    package var touchObserver: ((UITouch) -> Void)?
    package let pointer = PointerStyler()
    var inkPromise: InkPromise?

    private let arbiter = GestureArbiter()
    private let views = ViewDelivery()
    private let keys = KeyDelivery()
    private var taps = TapCounter()
    private var palms = PalmDetector()
    private var touches: [Int: UITouch] = [:]
    private let touchEvent = UIEvent(.touches)
    /// One for each kind of contact, used again for every delivery.
    private let events: [UIEvent]
    private weak var environment: Environment?
    private var isBusy = false
    private var backlog: [InputFrame] = []
    /// The delivery that the application's and the window's `sendEvent(_:)` are free to make or to drop.
    private var offer: (event: UIEvent, window: UIWindow?, deliver: () -> Void)?

    init(in environment: Environment) {
        self.environment = environment
        events = [touchEvent, UIEvent(.hover), UIEvent(.scroll), UIEvent(.transform)]
        arbiter.needsSettling = { [weak self] in self?.settleWhenIdle() }
    }

    /// Whether a secret is being entered, by keys or by a finger.
    var isSecretInUse: Bool { typing?.isSecret == true || touchEvent.touches.contains(where: \.isSecret) }

    /// How many fingers, pens and buttons are down.
    package var touchCount: Int { touchEvent.touches.count }

    package func dispatch(_ frame: InputFrame) {
        backlog.append(frame)
        guard !isBusy else { return }
        isBusy = true
        (environment ?? .current).enter { while !backlog.isEmpty { handle(backlog.removeFirst()) } }
        isBusy = false
    }

    func announceFocus() { typing?.focusDidChange(to: keyWindow?.focus.responder) }

    /// Cancels the touches of a view that has left its window, and its recognizers.
    func viewDidLeave(_ view: UIView) {
        for touch in views.touches where touch.view === view { touch.route.isRevoked = true }
        for recognizer in view.recognizers.read() { recognizer.abandon(because: "its view left the window") }
    }

    /// Cancels the touches and the gestures in a view, but for the gesture whose action is running.
    func withdrawInput(from screen: UIView) {
        let lost = views.touches.filter { $0.view?.isDescendant(of: screen) == true }
        for touch in lost { touch.route.isRevoked = true }
        withoutSettling { arbiter.withdrawRecognizers(in: screen) }
        if !isBusy { environment?.timeline.atNextFrame { [weak self] in self?.settleWhenIdle() } }
    }

    func settleWhenIdle() { if !isBusy { dispatch(InputFrame(time: environment?.timeline.now ?? 0)) } }

    /// Runs changes that are sure to be followed by `settleWhenIdle()`, without settling in between.
    func withoutSettling(_ changes: () -> Void) {
        let wasBusy = isBusy
        isBusy = true
        changes()
        isBusy = wasBusy
    }

    package func passToWindow(_ event: UIEvent) { if offer?.event === event { offer?.window?.sendEvent(event) } }

    func acceptOffer(of event: UIEvent) { if offer?.event === event { offer.take()?.deliver() } }

    /// Lets a window decide on a delivery, and calls `ifDropped` if it does not make it.
    private func offer(_ event: UIEvent, to window: UIWindow?, delivery: @escaping () -> Void, ifDropped: () -> Void) {
        offer = (event, window, delivery)
        if let application { application.sendEvent(event) } else { passToWindow(event) }
        let wasDropped = offer != nil
        offer = nil
        if wasDropped { ifDropped() }
    }

    private func handle(_ frame: InputFrame) {
        if !frame.changes.isEmpty { inkPromise = nil }
        if let (press, event) = frame.key.flatMap({ keys.apply($0, at: frame.time, in: keyWindow) }) {
            send(press, in: event)
        }
        if let edit = frame.edit { send(edit, at: frame.time) }
        for event in events where frame.hasChanges(of: event.type) {
            for phase in [ContactChange.Phase.began, .moved, .ended, .cancelled] {
                let changed = apply(frame, phase, to: event)
                guard !changed.isEmpty else { continue }
                for touch in changed {
                    announce(touch)
                    rejectPalms(after: touch)
                }
                send(changed, in: event, at: frame.time)
            }
        }
        settle()
    }

    /// Updates the touches that have `phase` in the frame, and returns them.
    private func apply(_ frame: InputFrame, _ phase: ContactChange.Phase, to event: UIEvent) -> [UITouch] {
        var changed: [UITouch] = []
        let type = event.type
        for change in frame.changes where change.phase == phase && UIEvent.EventType(change.contact.role) == type {
            if phase == .began { addTouch(for: change, in: frame, to: event) }
            guard let touch = touches[change.contact.id] else { continue }
            let isCoalesced = phase == .moved && touch.phase == .moved
            if !isCoalesced {
                touch.begin(UITouch.Phase(phase))
                if changed.isEmpty { changed.reserveCapacity(event.touches.count) }
                changed.append(touch)
            }
            // Unlike a touch, a hover belongs to whatever it is over now.
            if type == .hover, let hit = hitTest(change.sample.location, with: event) {
                touch.view = hit.view
                touch.window = hit.window
            }
            var sample = change.sample
            sample.location = touch.window?.convertFromSurface(sample.location) ?? touch.sample.location
            touch.add(sample)
            guard type == .touches else { continue }
            taps.note(touch)
            if phase == .began, touch.view?.screenLife.isEarly(touch) == true {
                touch.isEarly = true
                log?.note(change.contact, "can only drag: its screen is coming or going")
            }
        }
        return changed
    }

    private func addTouch(for change: ContactChange, in frame: InputFrame, to event: UIEvent) {
        let role = change.contact.role
        // The two fingers of a transform both belong to the view under the pointer, which is between them.
        let pair = frame.changes.filter { role == .transform && $0.contact.role == role && $0.phase == .began }
        let place = pair.map(\.sample.location).centroid ?? change.sample.location
        guard let (window, view) = hitTest(place, with: event) else {
            log?.note(change.contact, "hit no view")
            return
        }
        let swallower = role == .hover ? nil : view.swallower
        if let swallower {
            log?.note(change.contact, "is swallowed: \(swallower.nameInLog) animates without allowUserInteraction")
        }
        var sample = change.sample
        sample.location = window.convertFromSurface(sample.location) ?? sample.location
        let touch = UITouch(change.contact, sample)
        UITouch.lastSerial += 1
        touch.serial = UITouch.lastSerial
        // One that is swallowed has no view, and only `sendEvent` hears of it.
        touch.view = swallower == nil ? view : nil
        touch.window = window
        touch.isSecret = typing?.isSecret == true || view.isWithinSecret
        touches[change.contact.id] = touch
        event.touches.append(touch)
    }

    /// Whether a touch at a place of the surface would give a secret away.
    package func isSecret(at place: CGPoint) -> Bool {
        typing?.isSecret == true || hitTest(place, with: nil)?.view.isWithinSecret == true
    }

    private func hitTest(_ place: CGPoint, with event: UIEvent?) -> (window: UIWindow, view: UIView)? {
        for window in windows.reversed() {
            if let point = window.convertFromSurface(place), let view = window.hitTest(point, with: event) {
                return (window, view)
            }
        }
        return nil
    }

    /// Shows a touch that has changed to all who only look on.
    private func announce(_ touch: UITouch) {
        if !touch.isSecret, typing?.isSecret != true || !touch.isDown {
            log?.noteChange(of: touch)
            touchObserver?(touch)
        }
        if touch.phase == .began, touch.contact.role == .touch { typing?.touchDidLand(touch) }
        if touch.contact.role == .hover { pointer.follow(touch, isPressed: touchEvent.buttonMask != []) }
    }

    private func rejectPalms(after touch: UITouch) {
        for palm in palms.findPalms(after: touch, among: touchEvent.touches) {
            log?.note(palm.contact, "is taken for a palm: a pen is beside it")
            palm.isPalm = true
            if !palm.isWelcome { palm.revoke() }
            arbiter.disregard(palm)
        }
    }

    /// Sends touches through their windows. An ending that a window drops is delivered as a cancellation.
    private func send(_ changed: [UITouch], in event: UIEvent, at time: TimeInterval) {
        event.timestamp = time
        guard let first = changed.first else { return }
        event.modifierFlags = first.sample.modifiers
        let window = first.window
        guard changed.allSatisfy({ $0.window === window }) else {
            let own = changed.filter { $0.window === window }
            let others = changed.filter { $0.window !== window }
            send(own, in: event, at: time)
            return send(others, in: event, at: time)
        }
        offer(event, to: window) {
            self.deliver(changed, first.phase, in: event)
        } ifDropped: {
            guard !first.isDown else { return }
            for touch in changed { touch.phase = .cancelled }
            deliver(changed, .cancelled, in: event)
        }
        for touch in changed {
            if touch.isDown { touch.phase = .stationary } else { touches[touch.contact.id] = nil }
        }
        event.touches.removeAll { !$0.isDown && changed.contains($0) }
    }

    /// What a desktop's keyboard types comes as an event with no presses, so that an idle timer hears of it.
    private func send(_ edit: TextEdit, at time: TimeInterval) {
        let event = UIPressesEvent(.presses)
        event.timestamp = time
        offer(event, to: keyWindow) {
            self.typing?.apply(edit)
        } ifDropped: {
        }
    }

    private func send(_ press: UIPress, in event: UIPressesEvent) {
        offer(event, to: press.window) {
            self.deliver(press, in: event)
        } ifDropped: {
            guard press.phase != .began else { return }
            press.phase = .cancelled
            deliver(press, in: event)
        }
    }

    private func deliver(_ press: UIPress, in event: UIPressesEvent) {
        let types = press.key.map { typing?.takes($0) == true } ?? false
        if press.phase == .began, keys.performCommand(for: press, whichTypes: types) { return }
        if !press.isRepeat {
            if press.phase == .began { arbiter.assign(press, in: event) }
            arbiter.deliver(press, in: event)
            settle()
        }
        keys.deliver(press, with: event)
    }

    private func deliver(_ changed: [UITouch], _ phase: UITouch.Phase, in event: UIEvent) {
        for touch in changed where event.type == .touches {
            if phase == .began { views.admit(touch, among: event.touches) }
            if phase == .began || phase == .moved { views.hold(samplesOf: touch) }
        }
        for touch in changed where phase == .began && (event.type == .touches || event.type == .scroll) {
            touch.passGatekeepers { [weak self] in self?.settleWhenIdle() }
        }
        for hover in changed where event.type == .hover && phase == .moved {
            arbiter.reassign(hover, in: event)
        }
        if phase == .began { arbiter.assign(changed, in: event) }
        if phase == .moved { arbiter.renewOffers(of: changed, in: event) }
        arbiter.deliver(changed, phase, in: event)
        arbiter.settle()
        if phase == .moved { views.deliverMoves(of: changed, with: event) }
        settle()
        for touch in changed where !touch.isDown { touch.leaveGatekeepers() }
    }

    private func settle() {
        var isSettled = false
        while !isSettled {
            arbiter.settle()
            let didDeliver = views.deliverWhatIsDue(with: touchEvent)
            if didDeliver { continue }
            let didCancel = keys.cancelWhatIsRevoked()
            isSettled = !didCancel
        }
    }
}
