/// Recognizes fingers that turn about each other, and a touchpad or Shift and the wheel doing the same.
open class UIRotationGestureRecognizer: UIGestureRecognizer {
    private var measure = TwoFingerMeasure()
    private var origin: CGFloat = 0

    /// The turn in radians, clockwise positive, running on past ±π. Setting it counts on from that value.
    open var rotation: CGFloat {
        get { measure.total - origin }
        set {
            if newValue.isFinite { origin = measure.total - newValue }
            announceChange()
        }
    }

    /// How fast the fingers turn, in radians a second.
    open var velocity: CGFloat { measure.velocity }

    open override func shouldReceive(_ event: UIEvent) -> Bool { event.type == .touches || event.type == .transform }

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        measure.add(touches, at: event.timestamp)
    }

    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        let next = measure.follow(event, threshold: Threshold.rotationRadians) { ($0.turn, $0.turn) }
        if let next { state = next }
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        guard let next = measure.remove(touches, at: event.timestamp) else { return }
        if next == .failed { fail(because: "no two fingers moved far enough") } else { state = next }
    }

    open override func reset() {
        measure = TwoFingerMeasure()
        origin = 0
    }
}

extension UIRotationGestureRecognizer: DragRecognizing {}
