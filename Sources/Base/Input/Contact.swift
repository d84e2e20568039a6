import FingertipGeometry
import Glibc

/// One finger, pen tip or mouse press, from down to up.
package struct Contact: Hashable, Sendable {
    package enum Tool: String, Sendable {
        case finger, pen, eraser, mouse
        /// Scrolls in steps and never says that it has stopped, unlike a touchpad, which counts as a mouse.
        case wheel
    }

    /// What the contact stands for. Input that touches nothing is modelled as contacts too, so that one set of
    /// recognizers serves every device.
    package enum Role: String, Sendable {
        case touch
        /// A pointer or pen above the window.
        case hover
        /// An imaginary finger that a wheel or touchpad drags.
        case scroll
        /// One of two imaginary fingers that a wheel or touchpad spreads and turns about the pointer.
        case transform
    }

    static let foreignIDBase = 1 << 40

    /// Unlike a device's own ids, never used twice.
    package let id: Int
    package let tool: Tool
    package let role: Role

    /// A short name for people to read, which a replayed and a live contact may share.
    package var number: Int { id % Self.foreignIDBase }
}

/// Where a contact was at one time, and how it was held.
package struct Sample: Equatable, Sendable {
    /// No screen comes near this many points, and sums of such coordinates stay exact enough.
    package static let coordinateLimit: CGFloat = 1_000_000

    package var time: TimeInterval
    package var location: CGPoint
    /// From 0 to 1, or nil if the device cannot tell.
    package var pressure: CGFloat?
    /// Radians above the glass.
    package var altitude: CGFloat = .pi / 2
    /// Radians clockwise from the x axis, towards which the pen leans.
    package var azimuth: CGFloat = 0
    package var majorRadius: CGFloat = 0
    /// How much shorter than `majorRadius` the contact's other radius is.
    package var radiusTolerance: CGFloat = 0
    /// A mouse's buttons, with a bit for each: main, secondary, middle and so on.
    package var buttons: UInt8 = 1
    package var modifiers: UIKeyModifierFlags = []

    package init(time: TimeInterval, location: CGPoint) {
        self.time = time
        self.location = location
    }

    /// Sets altitude and azimuth from a pen's angles from upright, each as seen along the other axis.
    package mutating func setTilt(x: CGFloat, y: CGFloat) {
        func slope(_ angle: CGFloat) -> CGFloat { tan(angle.clamped(to: -1.57...1.57)) }
        let lean = CGPoint(x: slope(x), y: slope(y))
        altitude = atan2(1, lean.length)
        azimuth = lean.angle
    }

    var isUsable: Bool {
        time.isFinite && abs(location.x) <= Self.coordinateLimit && abs(location.y) <= Self.coordinateLimit
    }
}
