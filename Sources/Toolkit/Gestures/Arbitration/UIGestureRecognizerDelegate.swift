/// Has a say in which touches a recognizer gets, and how it gets on with others. Every method has a default.
@MainActor @preconcurrency
public protocol UIGestureRecognizerDelegate: AnyObject {
    /// Returns false to turn recognition into failure.
    func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool

    /// Returns false to keep a touch from the recognizer.
    func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool

    /// Returns false to keep a press from the recognizer.
    func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive press: UIPress) -> Bool

    /// Returns false to keep an event's new touches from the recognizer.
    func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive event: UIEvent) -> Bool

    /// Returns true to let both recognize; either one's delegate can allow it.
    func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer,
        shouldRecognizeSimultaneouslyWith otherGestureRecognizer: UIGestureRecognizer
    ) -> Bool

    /// Returns true to make the recognizer wait, for this attempt, until the other fails.
    func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer, shouldRequireFailureOf otherGestureRecognizer: UIGestureRecognizer
    ) -> Bool

    /// Returns true to make the other wait, for this attempt, until the recognizer fails.
    func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer, shouldBeRequiredToFailBy otherGestureRecognizer: UIGestureRecognizer
    ) -> Bool
}

extension UIGestureRecognizerDelegate {
    /// Returns true.
    public func gestureRecognizerShouldBegin(_ sender: UIGestureRecognizer) -> Bool {
        OptionalMethod.ask(self, sender, otherwise: true)
    }

    /// Returns true.
    public func gestureRecognizer(_ sender: UIGestureRecognizer, shouldReceive: UITouch) -> Bool {
        OptionalMethod.ask(self, sender, shouldReceive, otherwise: true)
    }

    /// Returns true.
    public func gestureRecognizer(_ sender: UIGestureRecognizer, shouldReceive: UIPress) -> Bool {
        OptionalMethod.ask(self, sender, shouldReceive, otherwise: true)
    }

    /// Returns true.
    public func gestureRecognizer(_ sender: UIGestureRecognizer, shouldReceive: UIEvent) -> Bool {
        OptionalMethod.ask(self, sender, shouldReceive, otherwise: true)
    }

    /// Returns false.
    public func gestureRecognizer(_ sender: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith: UIGestureRecognizer)
        -> Bool
    { OptionalMethod.ask(self, sender, shouldRecognizeSimultaneouslyWith, otherwise: false) }

    /// Returns false.
    public func gestureRecognizer(_ sender: UIGestureRecognizer, shouldRequireFailureOf: UIGestureRecognizer) -> Bool {
        OptionalMethod.ask(self, sender, shouldRequireFailureOf, otherwise: false)
    }

    /// Returns false.
    public func gestureRecognizer(_ sender: UIGestureRecognizer, shouldBeRequiredToFailBy: UIGestureRecognizer) -> Bool
    { OptionalMethod.ask(self, sender, shouldBeRequiredToFailBy, otherwise: false) }
}
