import FingertipGeometry

/// The name of a usual pace.
public struct CAMediaTimingFunctionName: Hashable, RawRepresentable, Sendable {
    /// The name.
    public let rawValue: String

    /// Makes one from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// Even; slow at the start; at the end; at both; that of implicit animations.
    public static let linear = Self(rawValue: "linear"), easeIn = Self(rawValue: "easeIn"),
        easeOut = Self(rawValue: "easeOut"), easeInEaseOut = Self(rawValue: "easeInEaseOut"),
        `default` = Self(rawValue: "default")
}

/// The pace of an animation: a cubic Bézier curve from (0, 0) to (1, 1), of progress over time.
open class CAMediaTimingFunction: NSObject {
    private let first, second: CGPoint

    /// Makes a curve from its two control points.
    public init(controlPoints c1x: Float, _ c1y: Float, _ c2x: Float, _ c2y: Float) {
        func point(_ x: Float, _ y: Float) -> CGPoint {
            CGPoint(x: CGFloat(x).clamped(to: 0...1), y: y.isFinite ? CGFloat(y) : 0)
        }
        first = point(c1x, c1y)
        second = point(c2x, c2y)
    }

    /// Makes one of the usual curves.
    public convenience init(name: CAMediaTimingFunctionName) {
        switch name {
        case .easeIn: self.init(controlPoints: 0.42, 0, 1, 1)
        case .easeOut: self.init(controlPoints: 0, 0, 0.58, 1)
        case .easeInEaseOut: self.init(controlPoints: 0.42, 0, 0.58, 1)
        case .default: self.init(controlPoints: 0.25, 0.1, 0.25, 1)
        default: self.init(controlPoints: 0, 0, 1, 1)
        }
    }

    /// Writes the x and y of one of the four points, from 0 to 3.
    open func getControlPoint(at index: Int, values: UnsafeMutablePointer<Float>) {
        let point = [.zero, first, second, CGPoint(x: 1, y: 1)][min(max(0, index), 3)]
        values[0] = Float(point.x)
        values[1] = Float(point.y)
    }

    var curve: TimingCurve { first.x == first.y && second.x == second.y ? .linear : .bezier(first, second) }
}
