import Glibc

/// Recognizes fingers that spread or close, and a touchpad or Ctrl and the wheel doing the same.
open class UIPinchGestureRecognizer: UIGestureRecognizer {
    /// Sums the logarithm of the scale.
    private var measure = TwoFingerMeasure()
    private var base: (scale: CGFloat, total: CGFloat) = (1, 0)

    /// How many times farther apart the fingers are than at first. Setting it counts on from that value.
    open var scale: CGFloat {
        get { base.scale * exp(measure.total - base.total) }
        set {
            if newValue.isFinite { base = (newValue, measure.total) }
            announceChange()
        }
    }

    /// How fast the scale changes, per second.
    open var velocity: CGFloat { measure.velocity * scale }

    open override func shouldReceive(_ event: UIEvent) -> Bool { event.type == .touches || event.type == .transform }

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        measure.add(touches, at: event.timestamp)
    }

    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        let next = measure.follow(event, threshold: Threshold.pinchDistance) { step in
            let (before, after) = step.spans
            return (before > 0 ? log(after / before) : 0, after - before)
        }
        if let next { state = next }
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        guard let next = measure.remove(touches, at: event.timestamp) else { return }
        if next == .failed { fail(because: "no two fingers moved far enough") } else { state = next }
    }

    open override func reset() {
        measure = TwoFingerMeasure()
        base = (1, 0)
    }
}

extension UIPinchGestureRecognizer: DragRecognizing {}
