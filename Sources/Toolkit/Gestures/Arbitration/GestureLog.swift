/// Says which view each touch hit, and why each recognizer did what it did.
///
/// Callers hold it as an optional, so that no message is even put together while it is off.
@MainActor
package final class GestureLog {
    /// True while a secret is being typed.
    var isSilent: () -> Bool = { false }

    private let timeline: Timeline
    private let start: TimeInterval
    private let write: (String) -> Void

    package init(on timeline: Timeline, write: @escaping (String) -> Void) {
        self.timeline = timeline
        self.write = write
        start = timeline.now
    }

    func note(_ contact: Contact, _ text: String) {
        if contact.role != .hover { note("\(contact.role.rawValue) \(contact.number) \(text)") }
    }

    func noteChange(of touch: UITouch) {
        let place = CGPoint(x: touch.sample.location.x.rounded(), y: touch.sample.location.y.rounded())
        switch touch.phase {
        case .began: note(touch.contact, "began at \(place) on \(touch.view?.nameInLog ?? "no view")")
        case .ended: note(touch.contact, "ended at \(place)")
        case .cancelled: note(touch.contact, "was cancelled")
        case .moved, .stationary: break
        }
    }

    func note(_ recognizer: UIGestureRecognizer, _ text: String) { note("  \(recognizer.nameInLog): \(text)") }

    /// Call it before the change.
    func noteChange(of recognizer: UIGestureRecognizer, to state: UIGestureRecognizer.State, because reason: String?) {
        guard state != recognizer.attempt.state else { return }
        note(recognizer, "\(recognizer.attempt.state) → \(state)" + (reason.map { ": \($0)" } ?? ""))
    }

    private func note(_ text: String) {
        guard !isSilent() else { return }
        let milliseconds = Int(((timeline.now - start) * 1000).rounded())
        write("\(milliseconds / 1000).\(String(1000 + milliseconds % 1000).dropFirst()) \(text)")
    }
}

extension UIView {
    var nameInLog: String { tag == 0 ? "\(type(of: self))" : "\(type(of: self)) (tag \(tag))" }
}

extension UIGestureRecognizer {
    var nameInLog: String {
        let kind = name.map { "\(type(of: self)) \($0.debugDescription)" } ?? "\(type(of: self))"
        return view.map { "\(kind) on \($0.nameInLog)" } ?? kind
    }
}
