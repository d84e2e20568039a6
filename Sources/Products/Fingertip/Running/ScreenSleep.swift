import FingertipPosix

/// Darkens a screen that nobody has used for a while. The touch that wakes it presses nothing.
///
/// A kiosk's compositor has no screen saver, so the app is its own: a black window, and the backlight off if there is one.
@MainActor
package final class ScreenSleep {
    /// People often wake a screen with two taps.
    private static let wakingTime: TimeInterval = 0.4

    private let delay: TimeInterval
    private let screen: UIScreen
    private let timeline: Timeline
    private var lastUse: TimeInterval
    /// It stays, unseen, until the fingers that woke the screen have gone.
    private var cover: UIWindow?
    private var timer: DelayedAction?

    package init(after delay: TimeInterval, in environment: Environment) {
        self.delay = delay
        screen = environment.screen
        timeline = environment.timeline
        lastUse = timeline.now
        // An earlier run may have ended in its sleep.
        setLit(true)
        check(after: delay)
    }

    /// Call it before any input is dispatched.
    package func noteUse() {
        lastUse = timeline.now
        guard cover?.backgroundColor == .black else { return }
        cover?.backgroundColor = .clear
        setLit(true)
        check(after: Self.wakingTime)
    }

    package func end() { setLit(true) }

    /// One timer is set again when it fires, so that a touch costs no more than noting the time.
    private func check(after wait: TimeInterval) {
        timer?.cancel()
        timer = DelayedAction(after: wait, on: timeline) { [weak self] in self?.check() }
    }

    private func check() {
        let isTouched = screen.dispatcher.touchCount > 0
        let rest = isTouched ? 0 : timeline.now - lastUse + 1e-3
        if cover != nil {
            guard rest >= Self.wakingTime else { return check(after: Self.wakingTime - rest) }
            cover.take()?.isHidden = true
        }
        guard !UIApplication.shared.isIdleTimerDisabled else { return check(after: delay) }
        guard rest >= delay else { return check(after: delay - rest) }
        cover = Cover(level: UIWindow.Level(.greatestFiniteMagnitude))
        cover?.backgroundColor = .black
        cover?.isHidden = false
        setLit(false)
    }

    private func setLit(_ isLit: Bool) {
        do { try screen.backlight?.setLit(isLit) } catch { Program.warnOnce("the backlight stays on: \(error)") }
    }
}

private final class Cover: UIWindow {
    init(level: Level) {
        super.init(frame: .zero)
        windowLevel = level
    }

    required init?(coder: NSCoder) { nil }

    override var canBecomeKey: Bool { false }

    // Its touches end here, and do not go up the chain to the app.
    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {}
    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {}
    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {}
}
