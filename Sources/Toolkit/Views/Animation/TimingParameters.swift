extension UIView {
    /// One of the usual paces.
    public enum AnimationCurve: Int, Sendable { case easeInOut, easeIn, easeOut, linear }
}

/// Which of a provider's parameters give the pace.
public enum UITimingCurveType: Int, Sendable { case builtin, cubic, spring, composed }

/// Says at what pace a property animator runs.
@MainActor @preconcurrency
public protocol UITimingCurveProvider: AnyObject {
    /// Which of the parameters count. Of composed ones, the spring does.
    var timingCurveType: UITimingCurveType { get }
    /// The pace as a Bézier curve.
    var cubicTimingParameters: UICubicTimingParameters? { get }
    /// The pace as a spring.
    var springTimingParameters: UISpringTimingParameters? { get }
}

/// A pace that is a cubic Bézier curve from (0, 0) to (1, 1), of progress over time.
@MainActor @preconcurrency
open class UICubicTimingParameters: NSObject, UITimingCurveProvider {
    /// The usual pace that it was made from, if it was.
    open private(set) var animationCurve: UIView.AnimationCurve
    /// The control points.
    open private(set) var controlPoint1, controlPoint2: CGPoint
    /// Built in, or cubic if it was made from control points.
    open private(set) var timingCurveType: UITimingCurveType

    /// Makes the pace of implicit animations.
    public override init() {
        animationCurve = .easeInOut
        controlPoint1 = CGPoint(x: 0.25, y: 0.1)
        controlPoint2 = CGPoint(x: 0.25, y: 1)
        timingCurveType = .builtin
    }

    /// Makes one of the usual paces.
    public init(animationCurve curve: UIView.AnimationCurve) {
        animationCurve = curve
        controlPoint1 = CGPoint(x: curve == .easeInOut || curve == .easeIn ? 0.42 : 0, y: 0)
        controlPoint2 = CGPoint(x: curve == .easeInOut || curve == .easeOut ? 0.58 : 1, y: 1)
        timingCurveType = .builtin
    }

    /// Makes a pace from its control points.
    public init(controlPoint1 point1: CGPoint, controlPoint2 point2: CGPoint) {
        animationCurve = .easeInOut
        controlPoint1 = point1.isFinite ? point1 : .zero
        controlPoint2 = point2.isFinite ? point2 : CGPoint(x: 1, y: 1)
        timingCurveType = .cubic
    }

    /// Itself.
    open var cubicTimingParameters: UICubicTimingParameters? { self }
    /// Nil.
    open var springTimingParameters: UISpringTimingParameters? { nil }
}

/// A pace that is a spring's.
///
/// A velocity of 1 is the whole way in a second. Places and translations use both of its components, and all else `dx`.
@MainActor @preconcurrency
open class UISpringTimingParameters: NSObject, UITimingCurveProvider {
    fileprivate enum Kind {
        /// It settles in whatever time it is given.
        case fitted(dampingRatio: CGFloat)
        case physical(Spring)
    }

    /// The speed at the start.
    open private(set) var initialVelocity: CGVector
    fileprivate let kind: Kind

    /// Makes the spring of the system's own transitions, which takes half a second and does not swing.
    public override convenience init() { self.init(mass: 3, stiffness: 1000, damping: 500, initialVelocity: .zero) }

    /// Makes a spring that settles in the animator's duration. A damping ratio under 1 overshoots.
    public init(dampingRatio ratio: CGFloat, initialVelocity velocity: CGVector) {
        kind = .fitted(dampingRatio: ratio)
        initialVelocity = velocity
    }

    /// Makes the same with no speed at the start.
    public convenience init(dampingRatio ratio: CGFloat) { self.init(dampingRatio: ratio, initialVelocity: .zero) }

    /// Makes a spring that takes as long as it takes, whatever the animator's duration.
    public init(mass: CGFloat, stiffness: CGFloat, damping: CGFloat, initialVelocity velocity: CGVector) {
        kind = .physical(
            Spring(
                mass: mass, stiffness: stiffness, damping: damping, velocity: CGPoint(x: velocity.dx, y: velocity.dy)))
        initialVelocity = velocity
    }

    /// Makes the same from the time of one swing, and a `bounce` between -1 and 1.
    public init(duration: TimeInterval, bounce: CGFloat, initialVelocity velocity: CGVector = .zero) {
        kind = .physical(Spring(duration: duration, bounce: bounce, velocity: CGPoint(x: velocity.dx, y: velocity.dy)))
        initialVelocity = velocity
    }

    /// Spring.
    open var timingCurveType: UITimingCurveType { .spring }
    /// Nil.
    open var cubicTimingParameters: UICubicTimingParameters? { nil }
    /// Itself.
    open var springTimingParameters: UISpringTimingParameters? { self }
}

extension UITimingCurveProvider {
    /// The curve, and how long it takes if it is asked to take `duration`.
    func pace(over duration: TimeInterval) -> (curve: TimingCurve, duration: TimeInterval) {
        let duration = duration.clamped(to: 0...1e9)
        guard timingCurveType == .spring || timingCurveType == .composed, let parameters = springTimingParameters else {
            return (cubicTimingParameters.map { .bezier($0.controlPoint1, $0.controlPoint2) } ?? .easeInOut, duration)
        }
        switch parameters.kind {
        case .physical(let spring): return (.spring(spring.measured(in: spring.settlingTime)), spring.settlingTime)
        case .fitted(let ratio):
            let velocity = CGPoint(x: parameters.initialVelocity.dx, y: parameters.initialVelocity.dy) * duration
            return (.spring(Spring(settlingWithDampingRatio: ratio, velocity: velocity)), duration)
        }
    }
}
