import CFingertipWaylandShim
import FingertipGeometry
import FingertipInput
import FingertipWaylandEvents
import Glibc

/// Turns a wheel or a touchpad into imaginary fingers: scrolling, or with Ctrl a pinch and with Shift a rotation.
final class PointerGestures {
    /// The scroll events of one frame, which may come in any order.
    private struct ScrollFrame {
        var source: wl_pointer_axis_source?
        var units = CGPoint.zero
        var moved: Axes = []
        var stopped: Axes = []
    }

    private struct Axes: OptionSet {
        let rawValue: Int

        static let vertical = Self(rawValue: 1), horizontal = Self(rawValue: 2)
    }

    /// A wheel never says that it has stopped. After this long it has, and too long ago to leave any momentum.
    private static let wheelPause: TimeInterval = 0.15

    private static let unitsInFrame: ClosedRange<CGFloat> = -250...250

    /// When the gesture in hand, if it is a wheel's, ends.
    private(set) var deadline: TimeInterval?

    /// The window that the pointer is in.
    var window: WindowInput?

    private let router: InputRouter
    private let hover: Slot
    private var fingers: ImaginaryFingers?
    private var frame = ScrollFrame()
    /// Those along which the gesture in hand has scrolled, and not yet stopped.
    private var movingAxes: Axes = []

    init(router: InputRouter, hover: Slot) {
        self.router = router
        self.hover = hover
    }

    func handle(_ event: PointerEvent) {
        switch event {
        case .axisSource(let source):
            frame.source = source
        case .axis(let time, let axis, let units):
            router.advance(to: time)
            let isVertical = axis == WL_POINTER_AXIS_VERTICAL_SCROLL
            frame.moved.insert(isVertical ? .vertical : .horizontal)
            let units = units.clamped(to: Self.unitsInFrame)
            if isVertical { frame.units.y += units } else { frame.units.x += units }
        case .axisStop(let time, let axis):
            router.advance(to: time)
            frame.stopped.insert(axis == WL_POINTER_AXIS_VERTICAL_SCROLL ? .vertical : .horizontal)
        default:
            break
        }
    }

    func handle(_ event: PointerGesturePinchEvent) {
        switch event {
        case .begin(_, let time, _, _):
            begin(.transform, tool: .mouse, time: router.advance(to: time))
        case .update(let time, let dx, let dy, let scale, let degrees):
            guard let window, fingers?.role == .transform else { return }
            fingers?.move(
                by: CGPoint(x: dx, y: dy), scale: scale, turn: degrees * .pi / 180, time: router.advance(to: time),
                into: &window.frames)
        case .end(_, let time, let cancelled):
            end(cancelled: cancelled != 0, time: router.advance(to: time))
        }
    }

    /// Fingers that lie on a touchpad are a scroll that has not moved yet, which stops a coast as a touch does.
    func handle(_ event: PointerGestureHoldEvent) {
        switch event {
        case .begin(_, let time, _, _):
            if fingers == nil || deadline != nil { begin(.scroll, tool: .mouse, time: router.advance(to: time)) }
        case .end(_, let time, _):
            if fingers?.role == .scroll, movingAxes.isEmpty { end(cancelled: false, time: router.advance(to: time)) }
        }
    }

    func finishFrame() {
        let finished = frame
        frame = ScrollFrame()
        if !finished.moved.isEmpty {
            let wasTouchpad = fingers?.tool == .mouse && !movingAxes.isEmpty
            let isTouchpad = finished.source.map { $0 == WL_POINTER_AXIS_SOURCE_FINGER } ?? wasTouchpad
            scroll(by: finished.units, tool: isTouchpad ? .mouse : .wheel)
            movingAxes.formUnion(finished.moved)
        }
        guard !movingAxes.isDisjoint(with: finished.stopped) else { return }
        movingAxes.subtract(finished.stopped)
        if movingAxes.isEmpty { end(cancelled: false) }
    }

    /// Call it when the events run out.
    func tick() {
        if !frame.moved.isEmpty || !frame.stopped.isEmpty { finishFrame() }
        if let deadline, router.now >= deadline { endWheel() }
    }

    func endWheel() { if deadline != nil { end(cancelled: false, time: router.latestTime + Self.wheelPause) } }

    func end(cancelled: Bool, time: TimeInterval? = nil) {
        if let window { fingers?.lift(cancelled: cancelled, time: time ?? router.latestTime, into: &window.frames) }
        fingers = nil
        deadline = nil
        movingAxes = []
    }

    private func begin(_ role: Contact.Role, tool: Contact.Tool, time: TimeInterval) {
        end(cancelled: false)
        guard let window, let place = window.frames.sample(in: hover)?.location else { return }
        router.isTouchInUse = false
        fingers = ImaginaryFingers(
            role: role, tool: tool, device: hover.device, at: place, time: time, into: &window.frames)
    }

    private func scroll(by units: CGPoint, tool: Contact.Tool) {
        guard let window else { return }
        let time = router.latestTime
        let role: Contact.Role = router.modifiers.isDisjoint(with: [.control, .shift]) ? .scroll : .transform
        if fingers?.role != role || fingers?.tool != tool { begin(role, tool: tool, time: time) }
        deadline = tool == .wheel ? router.now + Self.wheelPause : nil
        if router.modifiers.contains(.control) {
            let scale = (fingers?.scale ?? 1) * exp(-(units.x + units.y) * Wheel.zoomPerUnit)
            fingers?.move(scale: scale, time: time, into: &window.frames)
        } else if router.modifiers.contains(.shift) {
            fingers?.move(turn: (units.x + units.y) * Wheel.radiansPerUnit, time: time, into: &window.frames)
        } else {
            fingers?.move(
                by: units * (tool == .wheel ? -Wheel.pointsPerUnit : -1), time: time, into: &window.frames)
        }
    }
}
