extension UIScrollView {
    enum DragVerdict {
        case tooShort
        case notOurs(reason: String)
        /// The content is not to follow the first stretch.
        case begins(skipping: CGPoint)
    }

    /// Content that a finger has stopped.
    struct Catch {
        let time: TimeInterval
        /// The page that it was on its way to.
        let page: CGPoint?
    }

    /// Content that moves faster than this, in points a second, is what a touch means, and not a button on it.
    private static let leastSpeedToCatch: CGFloat = 30
    /// A drag counts if it goes this far along our axis for each point across it: within 60 degrees.
    private static let leastSlope: CGFloat = 0.58

    /// Decides on a drag that has not begun. `rivals` are the scroll views around this one that could take it.
    func judge(_ drag: CGPoint, slop: CGFloat, rivals: [UIScrollView]) -> DragVerdict {
        let along = scrollablePart(of: drag)
        let across = drag - along
        // Converting the drag between views leaves it a hair short.
        let reach = slop - 1e-6
        let isWantedAcross = rivals.contains { $0.scrollablePart(of: across) != .zero }
        guard along.length > across.length * (isWantedAcross ? 1 : Self.leastSlope) else {
            return across.length < reach ? .tooShort : .notOurs(reason: "the drag runs across its direction")
        }
        guard along.length >= reach else { return .tooShort }
        let transfers =
            abs(along.x) > abs(along.y) ? transfersHorizontalScrollingToParent : transfersVerticalScrollingToParent
        if transfers, !isOverscrolled, !hasRoom(for: along), rivals.contains(where: { $0.hasRoom(for: along) }) {
            return .notOurs(reason: "it is at its end, and a scroll view around it is not")
        }
        return .begins(skipping: along * (slop / along.length))
    }

    func follow(pan _: UIPanGestureRecognizer) {
        if pan.state == .began { beginDragging() }
        let step = pan.takeStep().applying(dragFreedom) * -1
        // While a pinch holds the content, that moves it too.
        if !isZooming, step != .zero {
            let pulled = CGPoint(
                x: axes.x.offset(contentOffset.x, pulledBy: step.x), y: axes.y.offset(contentOffset.y, pulledBy: step.y)
            )
            // A wheel has no lift at which to spring back.
            contentOffset = pan.isFromWheel ? clamped(pulled) : pulled
        }
        indicators.show(in: self)
        if keyboardDismissMode.isInteractive, !pan.isFromWheel { pullKeyboard() }
        if pan.state == .ended || pan.state == .cancelled { endDragging() }
    }

    private var isOverscrolled: Bool { contentOffset.distance(to: clamped(contentOffset)) > 0.5 }

    private func scrollablePart(of drag: CGPoint) -> CGPoint {
        CGPoint(x: axes.x.isScrollable ? drag.x : 0, y: axes.y.isScrollable ? drag.y : 0)
    }

    private func hasRoom(for drag: CGPoint) -> Bool {
        abs(drag.x) > abs(drag.y)
            ? axes.x.hasRoom(at: contentOffset.x, towards: -drag.x)
            : axes.y.hasRoom(at: contentOffset.y, towards: -drag.y)
    }

    private func beginDragging() {
        stopMoving()
        isDragging = true
        if keyboardDismissMode != .none, !keyboardDismissMode.isInteractive { window?.endEditing(false) }
        let drag = isDirectionalLockEnabled ? scrollablePart(of: pan.translation(in: self)) : .zero
        dragFreedom = CGAffineTransform(
            scaleX: abs(drag.y) > 2 * abs(drag.x) ? 0 : 1, y: abs(drag.x) > 2 * abs(drag.y) ? 0 : 1)
        // What a resting finger is on slides away from under it, and must not be pressed when that lifts.
        for touch in touchesInside where touch.tapCount > 0 && touch.view !== self && pan.cancelsTouchesInView {
            touch.revoke()
        }
        refreshControl?.dragDidBegin()
        delegate?.scrollViewWillBeginDragging(self)
    }

    private func pullKeyboard() {
        guard let typing = window?.screen.dispatcher.typing else { return }
        switch pan.state {
        case .ended: typing.releaseKeyboard(velocity: pan.velocity(in: nil).y)
        case .cancelled: typing.releaseKeyboard(velocity: -.infinity)
        default: typing.pullKeyboard(to: pan.location(in: nil).y)
        }
    }

    private func endDragging() {
        let lift =
            pan.state == .ended && !isZooming
            ? scrollablePart(of: pan.velocity(in: self).applying(dragFreedom)) * -1 : .zero
        let velocity = lift.length < Glide.leastFlickSpeed ? .zero : lift
        let natural =
            isPagingEnabled ? page(after: pan.isFromWheel ? wheelFlick : velocity) : restingOffset(velocity: velocity)
        var target = restingOffsetChooser?(natural, velocity * 0.001) ?? natural
        caught = nil
        delegate?.scrollViewWillEndDragging(self, withVelocity: velocity * 0.001, targetContentOffset: &target)
        isDragging = false
        if isAtRest { startCoasting(velocity: velocity, to: isPagingEnabled || target != natural ? target : nil) }
        let coasts = isDecelerating
        delegate?.scrollViewDidEndDragging(self, willDecelerate: coasts)
        if coasts { delegate?.scrollViewWillBeginDecelerating(self) }
    }

    /// A wheel has no velocity, yet one click of it means the next page.
    private var wheelFlick: CGPoint {
        let turn = scrollablePart(of: pan.translation(in: self)) * -1
        return turn.length < Threshold.panDistance ? .zero : turn * (Glide.leastFlickSpeed / turn.length * 2)
    }

    private func page(after velocity: CGPoint) -> CGPoint {
        // A quick flick counts from the page that the last one was heading for, though the content is not there yet.
        let isQuick = caught.map { layer.environment.timeline.now - $0.time < Threshold.swipeDuration } ?? false
        let heading = isQuick ? caught?.page : nil
        func page(along axis: ScrollAxis, _ part: (CGPoint) -> CGFloat) -> CGFloat {
            let flick = abs(part(velocity)) < Glide.leastFlickSpeed ? 0 : part(velocity)
            guard let heading, flick != 0 else { return axis.page(from: part(contentOffset), flick: flick) }
            return axis.page(from: part(heading) + (flick > 0 ? 1 : -1), flick: flick)
        }
        return CGPoint(x: page(along: axes.x, \.x), y: page(along: axes.y, \.y))
    }
}

extension UIScrollView {
    func touchDidLand(_ touch: UITouch) -> TouchAdmission {
        touchesInside.append(touch)
        if let coast {
            stopMoving()
            caught = Catch(time: layer.environment.timeline.now, page: isPagingEnabled ? coast.target : nil)
            catcher = touch
            if coast.speed > Self.leastSpeedToCatch { return .never }
        }
        return delaysContentTouches && isScrollEnabled ? .delayed : .atOnce
    }

    /// Lets content that was caught, but not dragged, go where it belongs.
    func touchDidLeave(_ touch: UITouch) {
        touchesInside.removeAll { $0 === touch }
        guard touch === catcher, caught != nil, !isDragging else { return }
        caught = nil
        guard isAtRest else { return }
        startCoasting(velocity: .zero, to: isPagingEnabled ? page(after: .zero) : nil)
        if !isDecelerating { delegate?.scrollViewDidEndDecelerating(self) }
    }
}
