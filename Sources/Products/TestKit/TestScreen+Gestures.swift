import Fingertip

extension TestScreen {
    private static let sampleRate: Double = 120

    /// Taps one or more times in quick succession.
    public func tap(at point: CGPoint, count: Int = 1) {
        for index in 0..<max(0, count) {
            if index > 0 { wait(0.1) }
            press(at: point, for: 0.05)
        }
    }

    /// Rests a finger and lifts it.
    public func press(at point: CGPoint, for duration: TimeInterval) {
        let finger = touch(at: point)
        wait(duration)
        finger.lift()
    }

    /// Drags a finger in a straight line, and lifts it while it still moves.
    public func drag(from start: CGPoint, to end: CGPoint, duration: TimeInterval = 0.3) {
        drag(along: [start, end], duration: duration)
    }

    /// Drags a finger through points, taking the same time from each to the next.
    public func drag(along points: [CGPoint], duration: TimeInterval = 0.5) {
        guard let start = points.first else { return }
        let finger = touch(at: start)
        for point in points.dropFirst() { finger.move(to: point, over: duration / Double(points.count - 1)) }
        finger.lift()
    }

    /// Moves two fingers about `center` from one distance apart to another, turning them clockwise by `angle`.
    public func pinch(
        at center: CGPoint, from start: CGFloat, to end: CGFloat, turningBy angle: CGFloat = 0,
        duration: TimeInterval = 0.3
    ) {
        func places(_ progress: CGFloat) -> [CGPoint] {
            let reach = CGPoint(angle: angle * progress) * ((start + (end - start) * progress) / 2)
            return [center - reach, center + reach]
        }
        let fingers = together { places(0).map { touch(at: $0) } }
        perform(over: duration) { progress in
            for (finger, place) in zip(fingers, places(progress)) { finger.move(to: place) }
        }
        together { for finger in fingers { finger.lift() } }
    }

    /// Turns two fingers clockwise about `center`, in radians.
    public func rotate(at center: CGPoint, by angle: CGFloat, distance: CGFloat = 100, duration: TimeInterval = 0.3) {
        pinch(at: center, from: distance, to: distance, turningBy: angle, duration: duration)
    }

    /// Presses a key, holds it without repeats, and lets it go.
    public func press(
        _ key: UIKeyboardHIDUsage, characters: String = "", modifiers: UIKeyModifierFlags = [],
        for duration: TimeInterval = 0
    ) {
        for phase in [KeyChange.Phase.down, .up] {
            frames.press(KeyChange(phase: phase, code: key, characters: characters, modifiers: modifiers), time: now)
            deliver()
            if phase == .down, duration > 0 { wait(duration) }
        }
    }

    /// Calls `step` for each frame of a touchscreen, with a progress that rises to 1.
    func perform(over duration: TimeInterval, _ step: (CGFloat) -> Void) {
        let count = Int((duration * Self.sampleRate).rounded().clamped(to: 1...1e6))
        for index in 1...count {
            wait(duration / Double(count))
            together { step(CGFloat(index) / CGFloat(count)) }
        }
    }
}
