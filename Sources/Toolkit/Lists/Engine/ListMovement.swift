/// An item that a finger carries through a list. The others make way, and the data source hears only of the result.
@MainActor
final class ListMovement {

    let view: UIView

    private unowned let engine: ListEngine
    private let source: IndexPath
    private var current: IndexPath
    /// Where the view's centre is to be, from the corner of what is in sight.
    private var place: CGPoint
    private var link: CADisplayLink?

    init?(of path: IndexPath, in engine: ListEngine) {
        guard engine.canFollowChanges, let view = engine.view(for: .cell(path)) else { return nil }
        self.view = view
        self.engine = engine
        source = path
        current = path
        place = view.center - engine.host.contentOffset
        engine.selection.release()
        (view as? any ListCell)?.parts.doings.isReordering = true
        engine.host.bringSubviewToFront(view)
        UIView.animate(withDuration: 0.15, options: .allowUserInteraction) {
            view.alpha = 0.85
            view.transform = CGAffineTransform(scaleX: 1.02, y: 1.02)
        }
        link = CADisplayLink { [weak self] link in if let self { scroll(for: link.duration) } else { link.invalidate() }
        }
        link?.start(in: view.layer.environment)
    }

    func dataPath(for path: IndexPath) -> IndexPath {
        ListUpdates(moving: current, to: source).change.newPath(path) ?? path
    }

    func move(to center: CGPoint) {
        guard center.isFinite else { return }
        let host = engine.host
        place = center - host.contentOffset
        view.center = center
        link?.isPaused = false
        guard let target = host.target(forMoveFrom: source, nowAt: current, to: center), target != current,
            counts(movingTo: target).has(target)
        else { return }
        shift(to: target)
    }

    func end(isCancelled: Bool) {
        if isCancelled, current != source { shift(to: source) }
        guard engine.movement === self else { return }
        engine.movement = nil
        link?.invalidate()
        if current != source { engine.host.commitMove(from: source, to: current) }
        UIView.animate(withDuration: 0.2, options: [.allowUserInteraction, .curveEaseOut]) {
            abandon()
            engine.tile()
        }
    }

    func abandon() {
        link?.invalidate()
        (view as? any ListCell)?.parts.doings.isReordering = false
        view.alpha = 1
        view.transform = .identity
    }

    private func counts(movingTo target: IndexPath) -> [Int] {
        var counts = engine.storedCounts
        counts[current.section] -= 1
        if counts.indices.contains(target.section) { counts[target.section] += 1 }
        return counts
    }

    private func shift(to target: IndexPath) {
        let change = ListUpdates(moving: current, to: target).change
        let counts = counts(movingTo: target)
        current = target
        engine.perform(change, leadingTo: counts, animated: true) { _ in }
    }

    private func scroll(for duration: TimeInterval) {
        let host = engine.host
        let step = host.edgeScrollVelocity(at: place) * duration
        let offset = host.clamped(host.contentOffset + step)
        link?.isPaused = step == .zero || offset == host.contentOffset
        guard link?.isPaused == false else { return }
        host.contentOffset = offset
        if engine.movement === self { move(to: offset + place) }
    }
}

extension UIScrollView {
    /// In points a second, for something that is carried near an edge. The place is from the corner of what is in sight.
    func edgeScrollVelocity(at place: CGPoint) -> CGPoint {
        let edge: (width: CGFloat, speed: CGFloat) = (60, 900)
        let free = CGRect(origin: .zero, size: bounds.size).inset(by: adjustedContentInset)

        func speed(_ value: CGFloat, _ start: CGFloat, _ end: CGFloat) -> CGFloat {
            let depth = max(0, value - end + edge.width) - max(0, start + edge.width - value)
            return (depth / edge.width).clamped(to: -1...1) * edge.speed
        }
        return CGPoint(x: speed(place.x, free.minX, free.maxX), y: speed(place.y, free.minY, free.maxY))
    }
}
