/// The distances, in points, and times, in seconds, that tell one gesture from another.
enum Threshold {
    static let tapMovement: CGFloat = 20
    /// From one tap's lift to the next one's touch.
    static let tapInterval: TimeInterval = 0.35
    static let tapSpacing: CGFloat = 45
    static let longPressDuration: TimeInterval = 0.5
    static let longPressMovement: CGFloat = 10
    static let panDistance: CGFloat = 10
    static let pinchDistance: CGFloat = 8
    static let rotationRadians: CGFloat = 5 * .pi / 180
    static let swipeDistance: CGFloat = 50
    static let swipeDuration: TimeInterval = 0.5
    static let swipeRadians: CGFloat = 30 * .pi / 180
    static let screenEdgeWidth: CGFloat = 24
    /// A finger that stays within this distance is still.
    static let jitter: CGFloat = 3
    /// A finger that has been still for this long has stopped; after `restDuration` it only rests.
    static let pauseDuration: TimeInterval = 0.1
    static let restDuration: TimeInterval = 0.3
    /// How far from a pen's tip the hand that holds it may lie, and for how long after the pen has left.
    static let palmReach: CGFloat = 400
    static let palmDuration: TimeInterval = 0.5
    /// How long a scroll view waits to see whether a touch is a drag before its content hears of it.
    static let contentTouchDelay: TimeInterval = 0.15
    /// How long a recognizer may stay undecided with no finger down, holding back the ends of touches.
    static let indecisionLimit: TimeInterval = 1
}
