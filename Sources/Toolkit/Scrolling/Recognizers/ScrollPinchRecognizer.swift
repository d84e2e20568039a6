/// A scroll view's pinch, which works together with its pan, and does not pair a finger with one that rests.
final class ScrollPinchRecognizer: UIPinchGestureRecognizer, FingerChoosing {
    var choosesFingers: Bool { true }
    var yieldsWhileResting: Bool { false }

    /// It stays so while one finger is left.
    var isPinching: Bool { state == .began || state == .changed }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        super.touchesEnded(touches, with: event)
        // The scroll view must hear at once that a finger has left.
        if isPinching { state = .changed }
    }

    override func canPrevent(_ other: UIGestureRecognizer) -> Bool {
        !(other is ScrollPanRecognizer && other.view === view)
    }
}
