/// Calls back as a player passes certain times.
@MainActor
final class TimeObserver {
    enum Schedule {
        case every(TimeInterval)
        case times([TimeInterval])
    }

    /// A time counts as reached from this long before, since the player's clock is not that of our timers.
    private static let slack = 0.002

    private weak var player: AVPlayer?
    private let schedule: Schedule
    private let queue: DispatchQueue?
    private let block: (CMTime) -> Void
    private var timer: DelayedAction?
    /// The latest time that has been dealt with.
    private var passed: TimeInterval

    init(of player: AVPlayer, at schedule: Schedule, on queue: DispatchQueue?, _ block: @escaping (CMTime) -> Void) {
        self.player = player
        self.schedule = schedule
        self.queue = queue
        self.block = block
        passed = player.currentItem?.currentTime().seconds ?? 0
    }

    func stop() {
        player = nil
        timer.take()?.cancel()
    }

    /// Playing has started, stopped or jumped.
    func restart() {
        guard let now = player?.currentTime().seconds, !now.isNaN else { return }
        passed = now
        plan()
        if case .every = schedule { _ = DelayedAction(after: 0) { [weak self] in self?.call() } }
    }

    func plan() {
        timer.take()?.cancel()
        guard let player, player.timeControlStatus == .playing, player.currentItem?.hasEnded == false, let next else {
            return
        }
        timer = DelayedAction(after: (next - player.currentTime().seconds) / Double(player.rate)) { [weak self] in
            self?.wake(for: next)
        }
    }

    private var next: TimeInterval? {
        switch schedule {
        case .every(let interval): ((passed + Self.slack) / interval + 1).rounded(.down) * interval
        case .times(let times): times.filter { $0 > passed + Self.slack }.min()
        }
    }

    private func wake(for time: TimeInterval) {
        guard let now = player?.currentTime().seconds, now >= time - Self.slack else { return plan() }
        passed = max(time, now)
        plan()
        call()
    }

    private func call() {
        guard let time = player?.currentTime() else { return }
        guard let queue, !MainThread.isServed(by: queue) else { return block(time) }
        queue.async { [block = Held(block)] in block.value(time) }
    }
}
