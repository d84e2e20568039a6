import FingertipGeometry

/// One event as the kernel reported it.
struct EvdevEvent {
    var time: TimeInterval
    var code: EvdevCode
    var value: Int32

    var mayTellOfLift: Bool { code == .slot || code.isKeyOrButton || (code == .trackingID && value < 0) }
}

/// An event's type and code together, named as in the kernel's input-event-codes.h.
struct EvdevCode: Hashable {
    let type: UInt16
    let number: UInt16

    static func axis(_ number: UInt16) -> EvdevCode { EvdevCode(type: 3, number: number) }

    static let report = EvdevCode(type: 0, number: 0)
    static let contactReport = EvdevCode(type: 0, number: 2)
    static let dropped = EvdevCode(type: 0, number: 3)
    /// Not the kernel's: lines were left out of a paste.
    static let ellipsis = EvdevCode(type: .max, number: 0)
    static let fingerTool = EvdevCode(type: 1, number: 0x145)
    static let leftButton = EvdevCode(type: 1, number: 0x110)
    static let pen = EvdevCode(type: 1, number: 0x140)
    static let eraser = EvdevCode(type: 1, number: 0x141)
    static let touch = EvdevCode(type: 1, number: 0x14a)
    static let x = axis(0x00)
    static let y = axis(0x01)
    static let pressure = axis(0x18)
    static let tiltX = axis(0x1a)
    static let tiltY = axis(0x1b)
    static let slot = axis(0x2f)
    static let contactMajor = axis(0x30)
    static let contactX = axis(0x35)
    static let contactY = axis(0x36)
    static let contactTool = axis(0x37)
    static let trackingID = axis(0x39)
    static let contactDistance = axis(0x3b)

    var isAxis: Bool { type == 3 }
    var isKeyOrButton: Bool { type == 1 }
    var isKeyboardKey: Bool { isKeyOrButton && number < 0x100 }
}

/// What a recording says of its device.
struct EvdevDevice {
    struct Axis {
        var minimum: Int32
        var maximum: Int32
        /// Units a millimetre, or a radian for a tilt; 0 if unknown.
        var resolution: Int32 = 0
        /// Where it stood when the recording began, if that is told.
        var value: Int32?

        var length: CGFloat { CGFloat(maximum) - CGFloat(minimum) + 1 }
    }

    var name: String?
    var axes: [EvdevCode: Axis] = [:]
    /// Whether it lies on a screen, as a touchpad does not.
    /// Those of its buttons that matter.
    private(set) var buttons: Set<EvdevCode> = []
    /// The kernel's INPUT_PROP numbers.
    var properties: Set<Int> = []
    /// From shares of the surface to shares of the screen.
    var calibration = CGAffineTransform.identity

    init(name: String? = nil) { self.name = name }

    static func tidy(name: some StringProtocol) -> String {
        printable(name.split(whereSeparator: \.isWhitespace).joined(separator: " "), limit: 200)
    }

    mutating func declare(_ code: EvdevCode) { if [.touch, .pen, .fingerTool].contains(code) { buttons.insert(code) } }

    var isDirect: Bool { properties.contains(1) }
    var isTouchpad: Bool {
        !isDirect && !buttons.contains(.pen)
            && (buttons.contains(.fingerTool) || (isMultitouch && properties.contains(0)))
    }

    var isMultitouch: Bool { axes[.contactX] != nil }

    /// The axes of its surface, if it has usable ones.
    var surface: (x: Axis, y: Axis)? {
        guard let x = axes[.contactX] ?? axes[.x], let y = axes[.contactY] ?? axes[.y], x.length > 1, y.length > 1
        else { return nil }
        return (x, y)
    }
}

/// The events of one device, from a file in some format.
protocol EvdevStream: AnyObject {
    var device: EvdevDevice { get }
    /// What was left out, once it has been read to its end.
    var notes: [String] { get }
    func next() throws(RecordingError) -> EvdevEvent?
}
