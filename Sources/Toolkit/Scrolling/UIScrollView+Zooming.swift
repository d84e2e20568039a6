import Glibc

extension UIScrollView {
    /// How two fingers hold the zoomed view.
    struct PinchGrip {
        /// The point of the zoomed view that is between the fingers.
        let point: CGPoint
        /// The zoom scale that a pinch scale of 1 stands for.
        let scale: CGFloat
        let fingerCount: Int
    }

    func follow(pinch _: UIPinchGestureRecognizer) {
        let view = delegate?.viewForZooming(in: self)
        guard let view, pinch.isPinching, pinch.numberOfTouches > 1 else { return letGo(of: view) }
        let old = pinchGrip
        // The centroid jumps when a finger joins or leaves; the content must not.
        if old?.fingerCount != pinch.numberOfTouches {
            // The first step of a pinch counts; what came before a pause with one finger does not.
            let scale = old?.scale ?? (pinch.state == .began ? zoomScale : zoomScale / pinch.scale)
            pinchGrip = PinchGrip(point: pinch.location(in: view), scale: scale, fingerCount: pinch.numberOfTouches)
        }
        if old == nil {
            stopMoving()
            stopZoomBounce()
            delegate?.scrollViewWillBeginZooming(self, with: view)
        }
        guard let grip = pinchGrip else { return }
        let wanted = grip.scale * pinch.scale
        let place = pinch.location(in: self) - contentOffset
        let allowed = wanted.clamped(to: zoomRange)
        scale(view, to: bouncesZoom ? allowed * pow(wanted / allowed, 0.35) : allowed)
        let offset = convert(grip.point, from: view) - place
        contentOffset = CGPoint(x: axes.x.offset(pulledTo: offset.x), y: axes.y.offset(pulledTo: offset.y))
    }

    func stopZoomBounce() {
        zoomBounce.take()?.invalidate()
        isZoomAnimating = false
    }

    /// Brings the scale and the offset back within their limits. Each step starts from where the content is, since the
    /// finger that is left may be dragging it meanwhile.
    private func letGo(of view: UIView?) {
        guard let grip = pinchGrip.take(), let view else { return }
        let startScale = zoomScale
        let endScale = startScale.clamped(to: zoomRange)
        guard endScale != startScale || contentOffset != clamped(contentOffset) else {
            delegate?.scrollViewDidEndZooming(self, with: view, atScale: endScale)
            return
        }
        var lastProgress: CGFloat = 0
        zoomBounce = easing { [unowned self] progress in
            let place = convert(grip.point, from: view) - contentOffset
            scale(view, to: progress < 1 ? startScale + (endScale - startScale) * progress : endScale)
            let offset = convert(grip.point, from: view) - place
            let overshootKept = isDragging || isDecelerating ? 1 : (1 - progress) / max(1e-9, 1 - lastProgress)
            contentOffset = clamped(offset) + (offset - clamped(offset)) * overshootKept
            lastProgress = progress
        } completion: { [unowned self] in
            zoomBounce = nil
            delegate?.scrollViewDidEndZooming(self, with: view, atScale: endScale)
        }
    }

    /// Zooms, and scrolls `point` of the view as near to the middle as the ends allow.
    func zoom(_ view: UIView, to scale: CGFloat, centering point: CGPoint, animated: Bool) {
        guard !scale.isNaN, point.isFinite else { return }
        let startScale = zoomScale
        let endScale = scale.clamped(to: zoomRange)
        let overshoot = contentOffset - clamped(contentOffset)
        let startPoint = view.convert(bounds.middle, from: self)
        stopMoving()
        stopZoomBounce()
        let step = { [unowned self] (progress: CGFloat) in
            self.scale(view, to: progress < 1 ? startScale + (endScale - startScale) * progress : endScale)
            let middle = convert(startPoint + (point - startPoint) * progress, from: view)
            let offset = middle - CGPoint(x: bounds.width / 2, y: bounds.height / 2)
            // Content that starts past an end comes back gradually.
            contentOffset = clamped(offset) + overshoot * (1 - progress)
        }
        guard animated else { return step(1) }
        ease(step) { [unowned self] in delegate?.scrollViewDidEndZooming(self, with: view, atScale: endScale) }
        isZoomAnimating = true
    }

    private var zoomRange: ClosedRange<CGFloat> {
        let least = minimumZoomScale.clamped(to: 1e-6...1e6)
        return least...maximumZoomScale.clamped(to: least...1e6)
    }

    /// Scales the view about its top left corner, and makes it the size of the content.
    private func scale(_ view: UIView, to scale: CGFloat) {
        guard scale.isNormal, scale != zoomScale else { return }
        let corner = view.frame.origin
        view.transform = CGAffineTransform(scaleX: scale, y: scale)
        view.center = view.center + corner - view.frame.origin
        contentSize = view.frame.size
        delegate?.scrollViewDidZoom(self)
    }
}
