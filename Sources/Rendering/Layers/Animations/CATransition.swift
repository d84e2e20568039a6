import FingertipGeometry

/// The key of a layer's transition, whatever key it was added for.
public let kCATransition = "transition"

/// How a layer's new look takes the place of the old.
public struct CATransitionType: Hashable, RawRepresentable, Sendable {
    /// The name.
    public let rawValue: String

    /// Makes one from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// It fades in; slides over the old; pushes the old out; is uncovered as the old slides off.
    public static let fade = Self(rawValue: "fade"), moveIn = Self(rawValue: "moveIn"), push = Self(rawValue: "push"),
        reveal = Self(rawValue: "reveal")
}

/// The direction of a transition.
public struct CATransitionSubtype: Hashable, RawRepresentable, Sendable {
    /// The name.
    public let rawValue: String

    /// Makes one from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// As on iOS, `fromTop` moves upwards and `fromBottom` downwards.
    public static let fromRight = Self(rawValue: "fromRight"), fromLeft = Self(rawValue: "fromLeft"),
        fromTop = Self(rawValue: "fromTop"), fromBottom = Self(rawValue: "fromBottom")
}

/// An animation from the look that a layer and its sublayers last had on the screen to the one that they have now.
open class CATransition: CAAnimation {
    /// How the new look takes the place of the old.
    open var type = CATransitionType.fade
    /// The direction; if nil, from the left.
    open var subtype: CATransitionSubtype?
    /// How much of the transition is skipped at the start, from 0 to 1.
    open var startProgress: Float = 0
    /// How far the transition goes, from 0 to 1.
    open var endProgress: Float = 1

    override func duplicate() -> CAAnimation {
        let copy = CATransition().takingValues(of: self)
        copy.type = type
        copy.subtype = subtype
        copy.startProgress = startProgress
        copy.endProgress = endProgress
        return copy
    }

    override func effect(on layer: CALayer, duration: TimeInterval) -> Effect? {
        let start = CGFloat(startProgress).clamped(to: 0...1)
        return layer.transitionEffect(style, over: start...CGFloat(endProgress).clamped(to: start...1))
    }

    private var style: TransitionStyle {
        let direction =
            switch subtype {
            case .fromRight: CGPoint(x: -1, y: 0)
            case .fromTop: CGPoint(x: 0, y: -1)
            case .fromBottom: CGPoint(x: 0, y: 1)
            default: CGPoint(x: 1, y: 0)
            }
        return switch type {
        case .moveIn: .moveIn(direction)
        case .push: .push(direction)
        case .reveal: .reveal(direction)
        default: .fade
        }
    }
}
