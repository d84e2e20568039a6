import Glibc

/// How content moves along one axis once the finger has let go. docs/scrolling.md has the measurements behind it.
///
/// It keeps a velocity and no place, so the app may move the content or its ends at any moment.
struct Glide {
    /// A slower lift throws nothing. Speeds are in points a second.
    static let leastFlickSpeed: CGFloat = 250

    private static let restingSpeed: CGFloat = 10
    private static let restingDistance: CGFloat = 1 / 3
    /// Past an end, both the overshoot and the speed lose another 1% each millisecond.
    private static let edgeFriction: CGFloat = -1000 * log(0.99)
    /// The natural frequency, in radians a second, of the spring that leads to a page.
    private static let stiffness: CGFloat = 14
    /// The frictions with which a coast to a chosen place still looks like one.
    private static let naturalFrictions: ClosedRange<CGFloat> = 0.5...20
    /// Short enough that the moment of meeting an end needs no working out.
    private static let longestStep: TimeInterval = 0.001

    private(set) var isOver = false
    /// Where it must come to rest, if that is not left to friction.
    var target: CGFloat?

    private var velocity: CGFloat
    /// The rate, per second, at which the speed decays; nil for a spring.
    private var friction: CGFloat?

    /// Coasts, and bounces off an end if it gets there.
    init(velocity: CGFloat, friction: CGFloat) {
        self.velocity = velocity
        self.friction = friction
    }

    /// Springs to a place.
    init(velocity: CGFloat, springingTo target: CGFloat) {
        self.velocity = velocity
        self.target = target
    }

    /// Coasts to a place with whatever friction that takes, or else springs to it.
    init(velocity: CGFloat, from offset: CGFloat, to target: CGFloat, along axis: ScrollAxis) {
        self.init(velocity: velocity, springingTo: target)
        let needed = Self.reach(of: velocity, friction: 1) / (target - offset)
        if axis.range.contains(offset), Self.naturalFrictions.contains(needed) { friction = needed }
    }

    /// How far content would coast if it had no ends.
    static func reach(of velocity: CGFloat, friction: CGFloat) -> CGFloat {
        abs(velocity) > restingSpeed ? (velocity - copysign(restingSpeed, velocity)) / friction : 0
    }

    /// Returns where content at `offset` is after `duration`.
    mutating func advance(_ offset: CGFloat, by duration: TimeInterval, along axis: ScrollAxis) -> CGFloat {
        var offset = offset
        var remaining = duration
        repeat {
            let end = (target ?? offset).clamped(to: axis.range)
            isOver = abs(velocity) <= Self.restingSpeed && abs(offset - end) < Self.restingDistance
            if isOver { return end }
            let time = min(remaining, Self.longestStep)
            offset = step(offset, by: time, towards: end, along: axis)
            remaining -= time
        } while remaining > 0
        return offset
    }

    private mutating func step(_ offset: CGFloat, by time: TimeInterval, towards end: CGFloat, along axis: ScrollAxis)
        -> CGFloat
    {
        // The app may have moved the target of a coast that is now spent.
        if target != nil, abs(velocity) <= Self.restingSpeed { friction = nil }
        let moved =
            friction.map { coast(offset, by: time, friction: $0, within: axis.range) }
            ?? spring(offset, by: time, to: end)
        guard !axis.bounces, !axis.range.contains(moved) else { return moved }
        velocity = 0
        return moved.clamped(to: axis.range)
    }

    private mutating func coast(
        _ offset: CGFloat, by time: TimeInterval, friction: CGFloat, within range: ClosedRange<CGFloat>
    ) -> CGFloat {
        let kept = exp(-friction * time)
        let moved = offset + velocity * (1 - kept) / friction
        velocity *= kept
        let end = offset.clamped(to: range)
        guard offset != end else { return moved }
        let keptAtEdge = exp(-Self.edgeFriction * time)
        velocity *= keptAtEdge
        return end + (moved - end) * keptAtEdge
    }

    /// Critically damped.
    private mutating func spring(_ offset: CGFloat, by time: TimeInterval, to target: CGFloat) -> CGFloat {
        let slope = velocity + Self.stiffness * (offset - target)
        let distance = offset - target + slope * time
        let decay = exp(-Self.stiffness * time)
        velocity = (slope - Self.stiffness * distance) * decay
        return target + distance * decay
    }
}
