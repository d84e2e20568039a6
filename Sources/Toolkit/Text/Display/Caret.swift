/// The blinking bar. Left alone it comes to rest, so that an idle kiosk draws nothing.
final class Caret: UIView {
    private static let phaseDuration: TimeInterval = 0.5
    private static let phaseCount = 16

    private var timer: DelayedAction? { didSet { oldValue?.cancel() } }

    /// Starts again from the lit phase.
    func setBlinking(_ isBlinking: Bool) {
        isHidden = !isBlinking
        timer = nil
        if isBlinking { blink(phasesLeft: Self.phaseCount) }
    }

    private func blink(phasesLeft: Int) {
        guard phasesLeft > 0 else { return }
        timer = DelayedAction(after: Self.phaseDuration, on: layer.environment.timeline) { [weak self] in
            self?.isHidden.toggle()
            self?.blink(phasesLeft: phasesLeft - 1)
        }
    }
}
