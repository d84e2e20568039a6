/// The distances, in points, and times, in seconds, that tell one gesture from another.
package enum Threshold {
    package static let tapMovement: CGFloat = 20
    /// From one tap's lift to the next one's touch.
    package static let tapInterval: TimeInterval = 0.35
    package static let tapSpacing: CGFloat = 45
    package static let longPressDuration: TimeInterval = 0.5
    package static let longPressMovement: CGFloat = 10
    package static let panDistance: CGFloat = 10
    package static let pinchDistance: CGFloat = 8
    package static let rotationRadians: CGFloat = 5 * .pi / 180
    package static let swipeDistance: CGFloat = 50
    package static let swipeDuration: TimeInterval = 0.5
    package static let swipeRadians: CGFloat = 30 * .pi / 180
    package static let screenEdgeWidth: CGFloat = 24
    /// A finger that stays within this distance is still.
    package static let jitter: CGFloat = 3
    /// A finger that has been still for this long has stopped; after `restDuration` it only rests.
    package static let pauseDuration: TimeInterval = 0.1
    package static let restDuration: TimeInterval = 0.3
    /// How far from a pen's tip the hand that holds it may lie, and for how long after the pen has left.
    package static let palmReach: CGFloat = 400
    package static let palmDuration: TimeInterval = 0.5
    /// How long a scroll view waits to see whether a touch is a drag before its content hears of it.
    package static let contentTouchDelay: TimeInterval = 0.15
    /// How long a recognizer may stay undecided with no finger down, holding back the ends of touches.
    package static let indecisionLimit: TimeInterval = 1
}
