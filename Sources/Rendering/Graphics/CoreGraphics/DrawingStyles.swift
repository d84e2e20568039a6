import FingertipGeometry

/// How an open line ends.
public enum CGLineCap: Int32, Sendable { case butt, round, square }

/// How two lines meet.
public enum CGLineJoin: Int32, Sendable { case miter, round, bevel }

/// Which parts of a path that crosses itself are inside it.
public enum CGPathFillRule: Int, Sendable { case winding, evenOdd }

/// What `CGContext.drawPath(using:)` does with the path.
public enum CGPathDrawingMode: Int32, Sendable { case fill, eoFill, stroke, fillStroke, eoFillStroke }

/// How what is drawn combines with what is there.
public enum CGBlendMode: Int32, Sendable {
    case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight
    case difference, exclusion, hue, saturation, color, luminosity
    case clear, copy, sourceIn, sourceOut, sourceAtop
    case destinationOver, destinationIn, destinationOut, destinationAtop, xor
    case plusLighter = 27
}

/// The pen that strokes a path.
package struct StrokeStyle: Equatable, Sendable {
    package var width: CGFloat = 1
    package var cap: CGLineCap = .butt
    package var join: CGLineJoin = .miter
    package var miterLimit: CGFloat = 10
    package var dashes: [CGFloat] = []
    package var dashPhase: CGFloat = 0

    package init() {}

    /// The farthest that ink can lie from the path.
    package var reach: CGFloat { width / 2 * max(join == .miter ? miterLimit : 1, cap == .square ? 1.5 : 1) }
}

/// How images are resampled: `none` shows their pixels as blocks.
public enum CGInterpolationQuality: Int32, Sendable {
    case `default`, none, low
    case medium = 4
    case high = 3
}

/// Some corners of a rectangle.
public struct UIRectCorner: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt

    /// Makes a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// Each corner, and all four.
    public static let topLeft = Self(rawValue: 1), topRight = Self(rawValue: 2), bottomLeft = Self(rawValue: 4),
        bottomRight = Self(rawValue: 8), allCorners = Self(rawValue: 15)
}
