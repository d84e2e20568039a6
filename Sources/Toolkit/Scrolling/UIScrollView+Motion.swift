import Glibc

extension UIScrollView {
    /// Content that moves on by itself after a drag.
    struct Coast {
        var x: Glide
        var y: Glide
        /// In points a second.
        var speed: CGFloat
        /// Where it last put the content. If that is elsewhere now, the app has moved it.
        var offset: CGPoint

        var isOver: Bool { x.isOver && y.isOver }
        var target: CGPoint? { x.target.flatMap { x in y.target.map { CGPoint(x: x, y: $0) } } }

        mutating func advance(
            from start: CGPoint, by duration: TimeInterval, along axes: (x: ScrollAxis, y: ScrollAxis)
        ) {
            x.target? += start.x - offset.x
            y.target? += start.y - offset.y
            offset.x = x.advance(start.x, by: duration, along: axes.x)
            offset.y = y.advance(start.y, by: duration, along: axes.y)
            if duration > 0 { speed = offset.distance(to: start) / duration }
        }
    }

    private static let easingDuration: TimeInterval = 0.3

    func restingOffset(velocity: CGPoint) -> CGPoint {
        clamped(
            contentOffset
                + CGPoint(
                    x: Glide.reach(of: velocity.x, friction: friction),
                    y: Glide.reach(of: velocity.y, friction: friction)))
    }

    /// Starts decelerating, if there is any way to go. With no target, friction and the ends decide.
    func startCoasting(velocity: CGPoint, to target: CGPoint?) {
        func glide(along axis: ScrollAxis, _ part: (CGPoint) -> CGFloat) -> Glide {
            guard let target, target.isFinite else { return Glide(velocity: part(velocity), friction: friction) }
            if isPagingEnabled { return Glide(velocity: part(velocity), springingTo: part(target)) }
            return Glide(velocity: part(velocity), from: part(contentOffset), to: part(target), along: axis)
        }
        var new = Coast(
            x: glide(along: axes.x, \.x), y: glide(along: axes.y, \.y), speed: velocity.length, offset: contentOffset)
        new.advance(from: contentOffset, by: 0, along: axes)
        guard !new.isOver else {
            contentOffset = new.offset
            return indicators.fade()
        }
        coast = new
        motion = eachFrame { [unowned self] _, interval in continueCoasting(for: interval) }
    }

    func stopMoving() {
        motion.take()?.invalidate()
        coast = nil
        isScrollAnimating = false
        if zoomBounce == nil { isZoomAnimating = false }
    }

    /// Scrolls to an offset at an easy pace.
    func ease(to offset: CGPoint, completion: @escaping () -> Void = {}) {
        let start = contentOffset
        ease { [unowned self] in
            contentOffset = start + (offset - start) * $0
        } completion: {
            completion()
        }
        isScrollAnimating = true
    }

    /// Calls `step` each frame, in place of any other motion, with a progress that eases from 0 to 1.
    func ease(_ step: @escaping (CGFloat) -> Void, completion: @escaping () -> Void) {
        stopMoving()
        motion = easing(step) { [unowned self] in
            stopMoving()
            completion()
        }
    }

    /// Returns a running link that calls `step` with a progress that eases from 0 to 1, and then `completion`.
    func easing(_ step: @escaping (CGFloat) -> Void, completion: @escaping () -> Void) -> CADisplayLink {
        var elapsed: TimeInterval = 0
        return eachFrame { link, interval in
            elapsed += interval
            let isOver = elapsed >= Self.easingDuration - 1e-9
            step(isOver ? 1 : TimingCurve.easeInOut.progress(at: elapsed / Self.easingDuration))
            // The step may have led the app to start another motion.
            guard isOver, link.isObservingFrames else { return }
            link.invalidate()
            completion()
        }
    }

    private var friction: CGFloat { -1000 * log(decelerationRate.rawValue.clamped(to: 0.5...0.9999)) }

    private func continueCoasting(for duration: TimeInterval) {
        let link = motion
        coast?.advance(from: contentOffset, by: duration, along: axes)
        guard let coast else { return }
        contentOffset = coast.offset
        indicators.show(in: self)
        guard motion === link else { return indicators.fade() }
        guard coast.isOver else { return }
        stopMoving()
        indicators.fade()
        delegate?.scrollViewDidEndDecelerating(self)
    }

    /// Returns a running link that calls `step` with the time since its last call, for as long as the view lives.
    private func eachFrame(_ step: @escaping (CADisplayLink, TimeInterval) -> Void) -> CADisplayLink {
        var last = layer.environment.timeline.now
        let link = CADisplayLink { [weak self] link in
            guard let self else { return link.invalidate() }
            let interval = link.timestamp - last
            last = link.timestamp
            withExtendedLifetime(self) { step(link, interval) }
        }
        link.start(in: layer.environment)
        return link
    }
}
