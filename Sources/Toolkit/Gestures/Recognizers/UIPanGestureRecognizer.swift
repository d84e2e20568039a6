/// The kinds of scrolling that a pan follows.
public struct UIScrollTypeMask: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: Int

    /// Makes a set from its bits.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// Wheels, and touchpads.
    public static let discrete = UIScrollTypeMask(rawValue: 1), continuous = UIScrollTypeMask(rawValue: 2)
    /// Both.
    public static let all = UIScrollTypeMask(rawValue: 3)
}

/// Recognizes fingers that drag. The translation counts from touch-down, so content stays under the finger.
open class UIPanGestureRecognizer: UIGestureRecognizer {
    /// How many fingers must be down.
    open var minimumNumberOfTouches = 1 { didSet { announceChange() } }
    /// Fingers past this many are ignored.
    open var maximumNumberOfTouches = Int.max { didSet { announceChange() } }
    /// Whether wheels and touchpads pan too; by default they do not.
    open var allowedScrollTypesMask: UIScrollTypeMask = [] { didSet { announceChange() } }

    private var fingers = FingerGroup()
    private var course = Course()
    /// The course's total at which the translation is zero.
    private var origin = CGPoint.zero
    private var hasPassedThreshold = false

    /// Returns how far the fingers have moved, in a view's coordinates or for nil in the window's.
    open func translation(in view: UIView?) -> CGPoint { convert(course.total - origin, to: view) }

    /// Counts the translation on from a new value.
    open func setTranslation(_ translation: CGPoint, in view: UIView?) {
        guard translation.isFinite else { return }
        origin = course.total - convert(translation, from: view)
    }

    /// Returns the speed in points a second, fitted over the last 100 ms.
    open func velocity(in view: UIView?) -> CGPoint { convert(course.velocity, to: view) }

    open override func shouldReceive(_ event: UIEvent) -> Bool {
        guard event.type == .scroll else {
            return event.type == .transform || (event.type == .touches && event.isPrimary)
        }
        return allowedScrollTypesMask.contains(event.isFromWheel ? .discrete : .continuous)
    }

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        let extra = touches.touchesInReadingOrder.dropFirst(max(0, maximumNumberOfTouches - fingers.count))
        for touch in extra { ignore(touch, for: event) }
        if fingers.isEmpty { course.advance(by: .zero, at: event.timestamp) }
        fingers.add(touches.subtracting(extra))
    }

    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        let step = fingers.follow()
        guard fingers.count >= minimumNumberOfTouches || event.type == .scroll else { return }
        course.advance(by: step.translation, at: event.timestamp)
        if hasPassedThreshold {
            state = .changed
        } else if event.type == .scroll || course.total.length >= Threshold.panDistance {
            hasPassedThreshold = true
            if acceptsDirection(course.total) { state = .began } else { fail(because: "it heads the wrong way") }
        }
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        fingers.remove(touches)
        course.wait(until: event.timestamp)
        if hasPassedThreshold, fingers.count < max(1, minimumNumberOfTouches) {
            state = .ended
        } else if fingers.isEmpty {
            fail(because: "its fingers lifted before they had moved far enough")
        }
    }

    open override func reset() {
        fingers = FingerGroup()
        course = Course()
        origin = .zero
        hasPassedThreshold = false
    }

    func acceptsDirection(_ direction: CGPoint) -> Bool { true }
}

extension UIPanGestureRecognizer: DragRecognizing {}
