// What controls need to know of a recognizer that is about to take their touch.
extension UIGestureRecognizer {
    /// The views that have heard the beginning of one of its touches.
    var viewsTrackingItsTouches: [UIView] {
        attempt.touches.filter(\.route.isOpen).compactMap(\.view)
    }

    /// Fails, or cancels a running gesture, with a reason for the log.
    package func fail(because reason: @autoclosure () -> String) {
        attempt.arbiter?.request(.failed, for: self, because: reason())
    }

    /// What the compositor knows its newest touch by.
    package var latestContact: Contact? { attempt.touches.last?.contact }

    /// Where its oldest touch came down.
    func startingPlace(in view: UIView) -> CGPoint {
        attempt.touches.first.map { view.convert($0.startingPlace, from: $0.window) } ?? .zero
    }
}
