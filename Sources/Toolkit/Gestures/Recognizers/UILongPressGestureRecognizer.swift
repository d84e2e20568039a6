/// Recognizes fingers that rest for a while, and then follows them until one lifts.
open class UILongPressGestureRecognizer: UIGestureRecognizer {
    /// How long the fingers must rest.
    open var minimumPressDuration = Threshold.longPressDuration { didSet { announceChange() } }
    /// How far they may move meanwhile.
    open var allowableMovement = Threshold.longPressMovement { didSet { announceChange() } }
    /// How many fingers must rest.
    open var numberOfTouchesRequired = 1 { didSet { announceChange() } }
    /// How many taps must come before the press.
    open var numberOfTapsRequired = 0 { didSet { announceChange() } }

    private let taps = TapSequence()
    private var timer: DelayedAction?
    private var hasRested = false

    open override func shouldReceive(_ event: UIEvent) -> Bool { super.shouldReceive(event) && event.isPrimary }

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        guard !hasRested else {
            for touch in touches { ignore(touch, for: event) }
            return
        }
        taps.add(touches)
        if taps.fingers.count > numberOfTouchesRequired {
            fail(because: "too many fingers")
        } else if taps.fingers.count == numberOfTouchesRequired, taps.count >= numberOfTapsRequired {
            awaitRest()
        }
    }

    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        taps.follow()
        if hasRested {
            state = .changed
        } else if taps.fingers.wandering > allowableMovement {
            fail(because: "moved too far")
        }
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        guard !hasRested, taps.count < numberOfTapsRequired else { return finish() }
        taps.remove(touches, at: event.timestamp)
        if taps.isLatestTapWrong(touchesRequired: numberOfTouchesRequired) {
            fail(because: "a tap had too few fingers, or was too far from the first")
        } else if taps.fingers.isEmpty {
            taps.awaitNextTap(for: self)
        }
    }

    open override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent) {
        if !hasRested { awaitRest() }
    }

    open override func pressesEnded(_ presses: Set<UIPress>, with event: UIPressesEvent) { finish() }

    open override func reset() {
        timer?.cancel()
        taps.reset()
        hasRested = false
    }

    private func finish() { if hasRested { state = .ended } else { fail(because: "lifted too soon") } }

    private func awaitRest() {
        timer?.cancel()
        guard minimumPressDuration > 0 else { return begin() }
        timer = DelayedAction(after: minimumPressDuration) { [weak self] in self?.begin() }
    }

    private func begin() {
        hasRested = true
        state = .began
    }
}

extension UILongPressGestureRecognizer: TapCounting {
    func failIfSequenceIsBroken(by event: UIEvent) {
        if taps.isBroken(by: event, touchesRequired: numberOfTouchesRequired) {
            fail(because: "the next touch came too late or too far away")
        }
    }
}
