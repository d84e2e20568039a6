import FingertipGeometry

/// How far imaginary fingers go for a unit of a mouse's wheel. A click is 10 to 15 units.
package enum Wheel {
    package static let pointsPerUnit: CGFloat = 4
    /// With Ctrl, the logarithm of the scale.
    package static let zoomPerUnit: CGFloat = 0.008
    /// With Shift.
    package static let radiansPerUnit: CGFloat = 0.6 * .pi / 180
}
