import FingertipGeometry

/// Acts out a wheel or touchpad gesture with fingers at the pointer: one to scroll, two to pinch and turn.
package struct ImaginaryFingers: Sendable {
    private static let startingRadius: CGFloat = 100
    private static let scales: ClosedRange<CGFloat> = 0.01...100

    package let role: Contact.Role
    package let tool: Contact.Tool
    package private(set) var scale: CGFloat = 1
    private let device: Int
    private var center: CGPoint
    private var angle: CGFloat = 0

    package init(
        role: Contact.Role, tool: Contact.Tool, device: Int, at center: CGPoint, time: TimeInterval,
        into frames: inout FrameAssembler
    ) {
        self.role = role
        self.tool = tool
        self.device = device
        self.center = center
        frames.endFrame()
        for (slot, place) in fingers {
            frames.down(slot, Sample(time: time, location: place), tool: tool, role: role)
        }
        frames.endFrame()
    }

    package mutating func move(
        by offset: CGPoint = .zero, scale: CGFloat? = nil, turn: CGFloat = 0, time: TimeInterval,
        into frames: inout FrameAssembler
    ) {
        center = center + offset
        self.scale = (scale ?? self.scale).clamped(to: Self.scales)
        angle += turn
        for (slot, place) in fingers { frames.move(slot, to: place, time: time) }
        frames.endFrame()
    }

    package func lift(cancelled: Bool = false, time: TimeInterval, into frames: inout FrameAssembler) {
        for (slot, _) in fingers {
            if cancelled { frames.cancel(slot, time: time) } else { frames.up(slot, time: time) }
        }
        frames.endFrame()
    }

    // Negative ids leave the device's others to its real contacts.
    private var fingers: [(Slot, CGPoint)] {
        guard role == .transform else { return [(Slot(device: device, id: -1), center)] }
        let radius: CGFloat = Self.startingRadius * scale
        let reach = CGPoint(angle: angle) * radius
        return [(Slot(device: device, id: -1), center - reach), (Slot(device: device, id: -2), center + reach)]
    }
}
