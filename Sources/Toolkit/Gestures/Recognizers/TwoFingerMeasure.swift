/// What pinch and rotation share: a sum over the steps of two or more fingers, which begins a gesture once the
/// steps pass a threshold and lasts until every finger has lifted.
@MainActor
struct TwoFingerMeasure {
    private var fingers = FingerGroup()
    private var course = Course()
    private var progress: CGFloat = 0
    private var hasPassedThreshold = false

    var total: CGFloat { course.total.x }
    var velocity: CGFloat { course.velocity.x }

    mutating func add(_ touches: Set<UITouch>, at time: TimeInterval) {
        fingers.add(touches)
        course.advance(by: .zero, at: time)
    }

    /// Follows the fingers, and returns the state to take, if any.
    mutating func follow(
        _ event: UIEvent, threshold: CGFloat, measure: (FingerGroup.Step) -> (amount: CGFloat, progress: CGFloat)
    ) -> UIGestureRecognizer.State? {
        let step = fingers.follow()
        guard fingers.count >= 2 else { return nil }
        let measured = measure(step)
        course.advance(by: CGPoint(x: measured.amount, y: 0), at: event.timestamp)
        progress += measured.progress
        if hasPassedThreshold { return .changed }
        // A wheel does not tremble, and its steps may be tiny.
        hasPassedThreshold = abs(progress) >= (event.isFromWheel ? 1e-6 : threshold)
        return hasPassedThreshold ? .began : nil
    }

    /// Drops lifted fingers, and returns the state to take, if any.
    mutating func remove(_ touches: Set<UITouch>, at time: TimeInterval) -> UIGestureRecognizer.State? {
        fingers.remove(touches)
        course.wait(until: time)
        return fingers.isEmpty ? (hasPassedThreshold ? .ended : .failed) : nil
    }
}
