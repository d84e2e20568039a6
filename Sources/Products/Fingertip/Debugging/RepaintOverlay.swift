/// Tints what each frame has repainted, until the next one or for a moment. These are bare layers above all windows.
@MainActor package final class RepaintOverlay {
    private static let showingTime: TimeInterval = 0.25

    private unowned let compositor: Compositor
    private var marks: [CALayer] = []
    private var timer: DelayedAction?

    package init(over compositor: Compositor) { self.compositor = compositor }

    /// Call it after an update. It adds its own changes to `damage`, so that those are never taken for the app's.
    func show(_ damage: Region) {
        guard !damage.isEmpty || timer == nil else { return }
        for mark in marks { mark.removeFromSuperlayer() }
        marks = damage.map { box in
            let mark = CALayer.fixture()
            mark.frame = box.rect.applying(compositor.toPixels.inverted())
            mark.backgroundColor = UIColor.magenta.withAlphaComponent(0.25).cgColor
            compositor.root.addSublayer(mark)
            return mark
        }
        damage.add(compositor.update())
        timer.take()?.cancel()
        guard !marks.isEmpty else { return }
        timer = DelayedAction(after: Self.showingTime, on: compositor.root.environment.timeline) { [weak self] in
            self?.timer = nil
            self?.compositor.spoil(.empty)
        }
    }
}
