/// Recognizes one or more taps of one or more fingers.
open class UITapGestureRecognizer: UIGestureRecognizer {
    /// How many taps make the gesture.
    open var numberOfTapsRequired = 1 { didSet { announceChange() } }
    /// How many fingers make each tap.
    open var numberOfTouchesRequired = 1 { didSet { announceChange() } }

    /// The mouse buttons that make a tap. Fingers and pens tap whatever it says.
    open var buttonMaskRequired = UIEvent.ButtonMask.primary { didSet { announceChange() } }

    private let taps = TapSequence()

    // The fingers of a tap seldom lift together, so the gesture's place is where they all came down.
    open override var numberOfTouches: Int { taps.places.count }

    open override func location(in view: UIView?) -> CGPoint { convert(place: taps.places.centroid ?? .zero, to: view) }

    open override func location(ofTouch touchIndex: Int, in view: UIView?) -> CGPoint {
        convert(place: taps.places[touchIndex], to: view)
    }

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        taps.add(touches)
        if taps.places.count > numberOfTouchesRequired { fail(because: "too many fingers") }
        if !buttonMask.isEmpty, buttonMask != buttonMaskRequired {
            fail(because: "another mouse button than it requires")
        }
    }

    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        taps.follow()
        if taps.fingers.wandering >= Threshold.tapMovement { fail(because: "moved too far") }
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        taps.remove(touches, at: event.timestamp)
        if taps.isLatestTapWrong(touchesRequired: numberOfTouchesRequired) {
            fail(because: "a tap had too few fingers, or was too far from the first")
        } else if taps.fingers.isEmpty {
            finishTap()
        }
    }

    open override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent) { taps.press(isDown: true) }

    open override func pressesEnded(_ presses: Set<UIPress>, with event: UIPressesEvent) {
        taps.press(isDown: false)
        finishTap()
    }

    open override func reset() { taps.reset() }

    /// A single tap leaves a double tap the chance to follow.
    open override func canPrevent(_ other: UIGestureRecognizer) -> Bool {
        if let tap = other as? UITapGestureRecognizer { return tap.numberOfTapsRequired <= numberOfTapsRequired }
        if let press = other as? UILongPressGestureRecognizer {
            return press.numberOfTapsRequired < numberOfTapsRequired
        }
        return true
    }

    private func finishTap() {
        if taps.count >= numberOfTapsRequired { state = .ended } else { taps.awaitNextTap(for: self) }
    }
}

extension UITapGestureRecognizer: TapCounting {
    func failIfSequenceIsBroken(by event: UIEvent) {
        if taps.isBroken(by: event, touchesRequired: numberOfTouchesRequired) {
            fail(because: "the next touch came too late or too far away")
        }
    }
}
