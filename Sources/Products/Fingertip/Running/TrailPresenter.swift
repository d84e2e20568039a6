import FingertipWayland

/// Commits the ink that a view has promised before the view hears of the move, if its frame might miss the repaint.
///
/// All that can be done before the sample comes is done in the pause before it.
@MainActor
struct TrailPresenter {
    private let screen: UIScreen
    private let surface: Surface
    private var ready: (trail: InkTrail, times: ClosedRange<TimeInterval>)?

    init(screen: UIScreen, surface: Surface) {
        self.screen = screen
        self.surface = surface
    }

    /// Call it only while the last commit shows all that the layers hold.
    mutating func prepare(now: TimeInterval) {
        guard let times = surface.pacer.closeCall(now: now), let trail = InkTrail(on: screen) else { return }
        surface.prepareOverlay(repair: screen.compositor.repair)
        ready = (trail, times)
    }

    mutating func present(_ input: [InputFrame], now: TimeInterval) throws(WaylandError) {
        guard let (trail, times) = ready.take(), times.contains(now), let piece = trail.piece(for: input),
            try surface.presentOverlay(in: piece.box, draw: piece.draw)
        else { return }
        screen.compositor.spoil(piece.box)
    }
}
