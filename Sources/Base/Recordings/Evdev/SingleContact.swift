import FingertipGeometry
import FingertipInput

/// Follows a device with one contact: an old touchscreen, or a pen.
struct SingleContact {
    private static let tip = Slot(device: 1, id: 0)
    private static let hover = Slot(device: 1, id: 1)

    private(set) var x: Int32?
    private(set) var y: Int32?
    private var pressure: Int32?
    private var tilt: (x: Int32?, y: Int32?)
    private var isPressed: Bool?
    /// The end of a pen that is near.
    private var pen: Contact.Tool?
    private var hasChanged = false

    init(of device: EvdevDevice) {
        x = device.axes[.x]?.value
        y = device.axes[.y]?.value
        // Pressure cannot tell, since a worn nib always has some.
        if device.buttons.contains(.touch) { isPressed = false }
    }

    mutating func handle(_ event: EvdevEvent) {
        switch event.code {
        case .x: x = event.value
        case .y: y = event.value
        case .pressure: pressure = event.value
        case .tiltX: tilt.x = event.value
        case .tiltY: tilt.y = event.value
        case .leftButton where pen != nil: return
        case .touch, .leftButton: isPressed = event.value != 0
        case .pen, .eraser:
            let end: Contact.Tool = event.code == .pen ? .pen : .eraser
            pen = event.value != 0 ? end : pen == end ? nil : pen
        default: return
        }
        hasChanged = true
    }

    mutating func endFrame(
        at time: TimeInterval, device: EvdevDevice, place: CGPoint, into frames: inout FrameAssembler
    ) {
        guard hasChanged else { return }
        hasChanged = false
        var sample = Sample(time: time, location: place)
        // Only pens tilt, so that tells one that was already near when the recording began.
        let tool = pen ?? (device.axes[.tiltX] == nil && !device.buttons.contains(.pen) ? .finger : .pen)
        if tool != .finger {
            if let pressure, let axis = device.axes[.pressure] {
                sample.pressure = ((CGFloat(pressure) - CGFloat(axis.minimum)) / (axis.length - 1)).clamped(to: 0...1)
            }
            let perRadian =
                device.axes[.tiltX].flatMap { $0.resolution > 0 ? CGFloat($0.resolution) : nil } ?? 180 / .pi
            func angle(_ value: Int32?, _ axis: EvdevDevice.Axis?) -> CGFloat {
                let upright =
                    axis.flatMap { $0.minimum >= 0 ? (CGFloat($0.minimum) + CGFloat($0.maximum)) / 2 : nil } ?? 0
                return (value.map(CGFloat.init) ?? upright) / perRadian - upright / perRadian
            }
            sample.setTilt(x: angle(tilt.x, device.axes[.tiltX]), y: angle(tilt.y, device.axes[.tiltY]))
        }
        // Until a press or a lift is seen: a finger that reports at all is down, and a pen is if it presses.
        let isDown = isPressed ?? pressure.map { $0 > 0 } ?? (tool == .finger && x != nil && y != nil)
        for (slot, isThere, role) in [(Self.hover, pen != nil, Contact.Role.hover), (Self.tip, isDown, .touch)] {
            if frames.contact(in: slot) == nil {
                if isThere { frames.down(slot, sample, tool: tool, role: role) }
            } else if isThere {
                frames.move(slot, sample)
            } else {
                frames.up(slot, time: time)
            }
        }
    }
}
