import CFingertipWaylandShim
import FingertipGeometry
import FingertipPosix
import FingertipWaylandEvents
import Glibc

/// Asks wp_presentation when each commit reaches the screen.
final class PresentationFeedback {
    private struct Request {
        let proxy: Proxy
        let commitTime: TimeInterval
        var nextCommitTime: TimeInterval?
    }

    /// For a compositor that never answers.
    private static let requestLimit = 16

    private let presentation: Proxy
    private let clock: PresentationClock
    private let report: (Presentation) -> Void
    private var requests: [Request] = []
    private var next: Proxy?

    init(_ presentation: Proxy, clock: PresentationClock, report: @escaping (Presentation) -> Void) {
        self.presentation = presentation
        self.clock = clock
        self.report = report
    }

    /// Asks about the next commit now, to spare that the time.
    func prepare(_ surface: Proxy) {
        guard next == nil, requests.count < Self.requestLimit else { return }
        let proxy = presentation.child(
            wp_presentation_feedback(presentation.pointer, surface.pointer), destructor: wl_proxy_destroy)
        proxy.listen(for: PresentationFeedbackEvent.self) { [unowned self, unowned proxy] in handle($0, on: proxy) }
        next = proxy
    }

    /// A commit that brings no pixels says nothing of when buffers are taken.
    func willCommit(_ surface: Proxy, bringsPixels: Bool) {
        guard bringsPixels else {
            next = nil
            return
        }
        let now = MonotonicClock.now
        if let last = requests.indices.last { requests[last].nextCommitTime = requests[last].nextCommitTime ?? now }
        prepare(surface)
        if let proxy = next.take() { requests.append(Request(proxy: proxy, commitTime: now)) }
    }

    private func handle(_ event: PresentationFeedbackEvent, on proxy: Proxy) {
        if case .syncOutput = event { return }
        if proxy === next {
            next = nil
            return
        }
        guard let index = requests.firstIndex(where: { $0.proxy === proxy }) else { return }
        let request = requests.remove(at: index)
        guard case .presented(let secondsHigh, let secondsLow, let nanoseconds, let refresh, _, _, _) = event,
            let time = clock.monotonicTime(
                TimeInterval(secondsHigh) * 0x1p32 + TimeInterval(secondsLow) + TimeInterval(nanoseconds) / 1e9)
        else { return }
        let interval = TimeInterval(refresh) / 1e9
        report(
            Presentation(
                time: time, refreshInterval: (0.001...0.1).contains(interval) ? interval : nil,
                commitTime: request.commitTime, nextCommitTime: request.nextCommitTime))
    }
}

/// The clock that the compositor stamps presentations with.
final class PresentationClock {
    private var id = CLOCK_MONOTONIC

    func follow(_ presentation: Proxy) {
        presentation.listen(for: PresentationEvent.self) { [weak self] event in
            guard case .clockId(let id) = event else { return }
            self?.id = clockid_t(clamping: id)
        }
    }

    /// Returns nil for a time that cannot be that of a recent frame.
    func monotonicTime(_ time: TimeInterval) -> TimeInterval? {
        var now = timespec()
        guard clock_gettime(id, &now) == 0 else { return nil }
        let age = TimeInterval(now.tv_sec) + TimeInterval(now.tv_nsec) / 1e9 - time
        return (-0.1...1).contains(age) ? MonotonicClock.now - age : nil
    }
}
