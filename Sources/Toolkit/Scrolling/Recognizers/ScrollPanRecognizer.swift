/// A scroll view's pan. Where a bare pan follows the centroid of all fingers, this follows the one that works.
final class ScrollPanRecognizer: UIPanGestureRecognizer, FingerChoosing {
    private var fingers = DraggingFingers()
    private var course = Course()
    /// The course's total at which the translation is zero.
    private var origin = CGPoint.zero
    /// How much of the course the content has followed, or is not to follow; nil until the drag begins.
    private var followed: CGPoint?
    private(set) var isFromWheel = false

    var choosesFingers: Bool { minimumNumberOfTouches <= 1 }
    var yieldsWhileResting: Bool { !isPinching }

    private var scrollView: UIScrollView? { view as? UIScrollView }
    private var isPinching: Bool { scrollView?.pinch.isPinching == true }

    override func translation(in view: UIView?) -> CGPoint { convert(course.total - origin, to: view) }

    override func setTranslation(_ translation: CGPoint, in view: UIView?) {
        if translation.isFinite { origin = course.total - convert(translation, from: view) }
    }

    override func velocity(in view: UIView?) -> CGPoint { convert(course.velocity, to: view) }

    /// Returns how far the content has yet to follow the finger, in the scroll view's coordinates.
    func takeStep() -> CGPoint {
        let step = course.total - (followed ?? course.total)
        followed = course.total
        return convert(step, to: view)
    }

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        isFromWheel = event.isFromWheel
        for touch in touches.touchesInReadingOrder {
            if fingers.touches.count < maximumNumberOfTouches { fingers.add(touch) } else { ignore(touch, for: event) }
        }
    }

    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        guard fingers.touches.count >= minimumNumberOfTouches || event.type == .scroll else { return fingers.catchUp() }
        guard followed != nil else { return considerBeginning(with: event) }
        let followsAll = !choosesFingers || event.type == .transform
        let step = followsAll ? fingers.takeCentroidStep() : fingers.takeLeaderStep(at: event.timestamp)
        // The trembling of a finger that rests must not blur the velocity.
        guard followsAll || fingers.touches.first.map(touches.contains) == true else { return }
        course.advance(by: step, at: event.timestamp)
        state = .changed
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        let hasLeaderLeft = fingers.touches.first.map(touches.contains) == true
        fingers.remove(touches)
        course.wait(until: event.timestamp)
        if followed != nil, hasLeaderLeft, choosesFingers, !isPinching {
            setAside(fingers.touches.filter { !$0.stillness.isMoving(at: event.timestamp) })
        }
        if followed != nil, fingers.touches.count < max(1, minimumNumberOfTouches) {
            state = .ended
        } else if fingers.touches.isEmpty {
            fail(because: "no finger dragged it")
        } else {
            // It is to have no say in what the other fingers do.
            for touch in touches where touch.phase == .ended { ignore(touch, for: event) }
        }
    }

    override func reset() {
        fingers = DraggingFingers()
        course = Course()
        origin = .zero
        followed = nil
    }

    override func canPrevent(_ other: UIGestureRecognizer) -> Bool { !(other is ScrollPinchRecognizer) }

    private func considerBeginning(with event: UIEvent) {
        guard let scrollView else { return }
        // Two fingers that pinch move the content by themselves.
        if isPinching, fingers.touches.count > 1 { return fingers.catchUp() }
        let travel = fingers.travel
        course.advance(by: travel - course.total, at: event.timestamp)
        let drag = convert(travel, to: scrollView)
        guard drag.length > 0 else { return }
        let slop = event.type == .scroll || isPinching ? 0 : Threshold.panDistance * drag.length / travel.length
        switch scrollView.judge(drag, slop: slop, rivals: outerScrollViews) {
        case .tooShort:
            break
        case .notOurs(let reason):
            fail(because: reason)
            setAside(fingers.touches)
        case .begins(let skipped):
            followed = convert(skipped, from: scrollView)
            if choosesFingers, event.type == .touches { setAside(fingers.stragglers) }
            // The course so far is blurred by whatever else was down.
            if let leader = fingers.touches.first { course = Course(of: leader, total: travel) }
            fingers.catchUp()
            state = .began
        }
    }

    /// The scroll views around ours that could still take the drag.
    private var outerScrollViews: [UIScrollView] {
        let pans = fingers.touches.flatMap { $0.gestureRecognizers ?? [] }.compactMap { $0 as? ScrollPanRecognizer }
        let others = pans.filter { $0 !== self && $0.state == .possible }.compactMap(\.scrollView)
        return others.filter { view?.isDescendant(of: $0) == true }
    }

    private func setAside(_ touches: [UITouch]) {
        fingers.remove(touches)
        for touch in touches { setAside(touch) }
    }
}
