import FingertipTesting

/// A view that notes the touch calls that it gets.
package final class SpyView: UIView {
    package private(set) var calls: [(phase: UITouch.Phase, touches: Set<UITouch>)] = []
    package var forwards = false
    package var onCall: (UITouch.Phase, Set<UITouch>, UIEvent?) -> Void = { _, _, _ in }

    package convenience init() { self.init(rect(0, 0, 400, 300)) }

    package convenience init(_ frame: CGRect, multiTouch: Bool = true) {
        self.init(frame: frame)
        isMultipleTouchEnabled = multiTouch
    }

    package var phases: [UITouch.Phase] { calls.map(\.phase) }
    /// The phases with each run of moves as one.
    package var story: [UITouch.Phase] {
        phases.enumerated().filter { $1 != .moved || phases[$0 - 1] != .moved }.map(\.1)
    }
    package var lastTouch: UITouch? { calls.last?.touches.first }

    package override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        if note(.began, touches, event) { super.touchesBegan(touches, with: event) }
    }

    package override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        if note(.moved, touches, event) { super.touchesMoved(touches, with: event) }
    }

    package override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        if note(.ended, touches, event) { super.touchesEnded(touches, with: event) }
    }

    package override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        if note(.cancelled, touches, event) { super.touchesCancelled(touches, with: event) }
    }

    private func note(_ phase: UITouch.Phase, _ touches: Set<UITouch>, _ event: UIEvent?) -> Bool {
        calls.append((phase, touches))
        onCall(phase, touches, event)
        return forwards
    }
}

/// The states in which a recognizer has sent its actions.
@MainActor
package final class ActionLog {
    package private(set) var states: [UIGestureRecognizer.State] = []

    /// Attaches `recognizer` to `view` and listens to it.
    package init(_ recognizer: UIGestureRecognizer, on view: UIView) {
        view.addGestureRecognizer(recognizer)
        recognizer.addHandler { [weak self] in self?.states.append($0.state) }
    }

    /// The states with each run of changes as one.
    package var story: [UIGestureRecognizer.State] {
        states.enumerated().filter { $1 != .changed || states[$0 - 1] != .changed }.map(\.1)
    }
}

/// A delegate whose answers a test sets.
package final class ScriptedDelegate: UIGestureRecognizerDelegate {
    package var begins = true
    package var receivesTouches = true
    package var receivesPresses = true
    package var receivesEvents = true
    package var isSimultaneous = false
    package var waitsForOthers = false
    package var othersWait = false

    package init(of recognizer: UIGestureRecognizer) { recognizer.delegate = self }

    package func gestureRecognizerShouldBegin(_: UIGestureRecognizer) -> Bool { begins }
    package func gestureRecognizer(_: UIGestureRecognizer, shouldReceive _: UITouch) -> Bool { receivesTouches }
    package func gestureRecognizer(_: UIGestureRecognizer, shouldReceive _: UIPress) -> Bool { receivesPresses }
    package func gestureRecognizer(_: UIGestureRecognizer, shouldReceive _: UIEvent) -> Bool { receivesEvents }
    package func gestureRecognizer(_: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith _: UIGestureRecognizer)
        -> Bool
    { isSimultaneous }
    package func gestureRecognizer(_: UIGestureRecognizer, shouldRequireFailureOf _: UIGestureRecognizer) -> Bool {
        waitsForOthers
    }
    package func gestureRecognizer(_: UIGestureRecognizer, shouldBeRequiredToFailBy _: UIGestureRecognizer) -> Bool {
        othersWait
    }
}

@MainActor package func tapRecognizer(taps: Int = 1, fingers: Int = 1) -> UITapGestureRecognizer {
    let tap = UITapGestureRecognizer()
    tap.numberOfTapsRequired = taps
    tap.numberOfTouchesRequired = fingers
    return tap
}

/// Counts what a control sends.
@MainActor package final class EventCounter {
    package private(set) var count = 0

    package init(_ control: UIControl, _ events: UIControl.Event) {
        control.addTarget(self, action: Selector { (target: Self) in target.note }, for: events)
    }

    private func note() { count += 1 }
}
