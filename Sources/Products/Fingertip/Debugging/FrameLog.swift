import FingertipCollections

/// Says how long frames take, and of a slow one which views took the time.
@MainActor package final class FrameLog {
    /// Half of a frame at 60 Hz, which leaves the compositor the other half.
    private static let slowTime: TimeInterval = 0.008
    private static let namedCount = 3

    private let tellsOfAll: Bool
    private let clock: () -> TimeInterval
    private let write: (String) -> Void
    private let profile: FrameProfile
    private var frameCount = 0
    private var turnStart: TimeInterval
    private var lastTurnEnd = -TimeInterval.infinity
    private var isFrameAwaited = false
    /// Of the turns that have led up to the next frame.
    private var busyTime: TimeInterval = 0
    private var charges: [FrameProfile.Charge] = []

    package init(tellsOfAll: Bool, clock: @escaping () -> TimeInterval, write: @escaping (String) -> Void) {
        self.tellsOfAll = tellsOfAll
        self.clock = clock
        self.write = write
        turnStart = clock()
        profile = FrameProfile(clock: clock)
        FrameProfile.current = profile
    }

    /// The app has woken.
    package func beginTurn() {
        turnStart = clock()
        // Work that was long over has not held up the next frame, unless that frame was already wanted.
        guard !isFrameAwaited, turnStart - lastTurnEnd > 2 * Self.slowTime else { return }
        busyTime = 0
        charges = []
    }

    /// The app is about to sleep.
    package func endTurn(awaitingFrame: Bool) {
        isFrameAwaited = awaitingFrame
        countTurn()
    }

    /// The app has shown a frame of so many pixels.
    package func endTurn(painting pixelCount: Int) {
        countTurn()
        frameCount += 1
        let time = exchange(&busyTime, with: 0)
        let charges = exchange(&charges, with: [])
        guard tellsOfAll || time > Self.slowTime else { return }
        var lines = ["frame \(frameCount): \(Self.text(time)), \(pixelCount) pixels"]
        if time > Self.slowTime { lines += Self.breakdown(of: time, by: charges) }
        write(lines.joined(separator: "\n"))
        // Telling of a frame is no part of the next.
        turnStart = clock()
    }

    private func countTurn() {
        lastTurnEnd = clock()
        busyTime += lastTurnEnd - turnStart
        turnStart = lastTurnEnd
        charges += profile.takeCharges()
    }

    private static func breakdown(of time: TimeInterval, by charges: [FrameProfile.Charge]) -> [String] {
        let phases = FrameProfile.Phase.allCases.map { phase in
            let own = charges.filter { $0.phase == phase }
            var times: [UIView: TimeInterval] = [:]
            for charge in own {
                let owner = sequence(first: charge.layer, next: \.superlayer).firstResult { $0.delegate as? UIView }
                if let owner { times[owner, default: 0] += charge.time }
            }
            let worst = times.sorted { $0.value > $1.value }.prefix(namedCount).filter { $0.value > time / 50 }
            return ["  \(phase.rawValue): \(text(own.reduce(0) { $0 + $1.time }))"]
                + worst.map { "    \(text($0.value)) \($0.key.summary)" }
        }
        return phases.joined() + ["  events and the rest: \(text(charges.reduce(time) { $0 - $1.time }))"]
    }

    private static func text(_ time: TimeInterval) -> String { "\((max(0, time) * 1e4).rounded() / 10) ms" }
}
