import CFingertipWaylandShim
import FingertipGeometry
import FingertipInput
import FingertipWaylandEvents

/// One tool: a hover while it is near, and a touch while it is down. Its events add up until their frame.
final class Pen {
    private enum Step {
        case approach(WindowInput?, serial: UInt32)
        case down(serial: UInt32)
        case up, leave
    }

    private(set) var cursor: Cursor?
    var onRemoval: () -> Void = {}

    private let proxy: Proxy
    private let seat: Proxy
    private let router: InputRouter
    private let cursors: CursorTheme
    private let hover: Slot
    private let tip: Slot

    private var window: WindowInput?
    private var tool = Contact.Tool.pen
    private var sample = Sample(time: 0, location: .zero)
    private var hasMoved = false
    /// Those of the frame in hand.
    private var steps: [Step] = []

    init(_ proxy: Proxy, seat: Proxy, router: InputRouter, cursors: CursorTheme) {
        self.proxy = proxy
        self.seat = seat
        self.router = router
        self.cursors = cursors
        let device = router.newDevice()
        hover = Slot(device: device, id: 0)
        tip = Slot(device: device, id: 1)
        proxy.listen(for: TabletToolEvent.self) { [unowned self] in handle($0) }
    }

    deinit { router.cancel(device: tip.device) }

    private func handle(_ event: TabletToolEvent) {
        switch event {
        case .type(let type): tool = Contact.Tool(type)
        // Its first pressure may come a frame after its `down`, which must not pass for that of a pen with no sensor.
        case .capability(ZWP_TABLET_TOOL_V2_CAPABILITY_PRESSURE): sample.pressure = 0
        case .motion(let x, let y): change { $0.location = CGPoint(x: x, y: y) }
        case .pressure(let pressure): change { $0.pressure = min(1, CGFloat(pressure) / 65535) }
        case .tilt(let x, let y): change { $0.setTilt(x: x * .pi / 180, y: y * .pi / 180) }
        case .proximityIn(let serial, _, let surface): add(.approach(router.window(of: surface), serial: serial))
        case .down(let serial): add(.down(serial: serial))
        case .up: add(.up)
        case .proximityOut: add(.leave)
        case .frame(let time): finishFrame(at: router.advance(to: time))
        case .removed: onRemoval()
        default: break
        }
    }

    private func change(_ edit: (inout Sample) -> Void) {
        edit(&sample)
        hasMoved = true
    }

    private func add(_ step: Step) {
        steps.append(step)
        // No frame holds more than the four steps there are, unless frames have been lost.
        if steps.count > 4 { finishFrame(at: router.latestTime) }
    }

    private func finishFrame(at time: TimeInterval) {
        sample.time = time
        if hasMoved { for slot in [hover, tip] { window?.frames.move(slot, sample) } }
        for step in steps {
            switch step {
            case .approach(let window, let serial): approach(window, serial: serial)
            case .down(let serial): window?.press(tip, sample, tool: tool, seat: seat, serial: serial)
            case .up: lift()
            case .leave: leave()
            }
        }
        steps = []
        hasMoved = false
        router.endFrames()
    }

    private func approach(_ approached: WindowInput?, serial: UInt32) {
        if window !== approached { leave() }
        window = approached
        guard let approached else { return }
        approached.frames.down(hover, sample, tool: tool, role: .hover)
        cursor = Cursor(theme: cursors, window: approached, device: proxy, kind: .pen, serial: serial)
    }

    private func lift() {
        window?.frames.up(tip, time: sample.time)
        if sample.pressure != nil { sample.pressure = 0 }
    }

    private func leave() {
        window?.frames.cancel(tip, time: sample.time)
        lift()
        window?.frames.up(hover, time: sample.time)
        cursor = nil
        window = nil
    }
}

extension Contact.Tool {
    fileprivate init(_ type: zwp_tablet_tool_v2_type) {
        switch type {
        case ZWP_TABLET_TOOL_V2_TYPE_ERASER: self = .eraser
        case ZWP_TABLET_TOOL_V2_TYPE_MOUSE, ZWP_TABLET_TOOL_V2_TYPE_LENS: self = .mouse
        default: self = .pen
        }
    }
}
