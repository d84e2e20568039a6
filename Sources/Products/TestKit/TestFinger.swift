import Fingertip

/// A synthetic finger, pen or mouse press that is down on a `TestScreen`.
@MainActor
public struct TestFinger {
    private let screen: TestScreen
    private let slot: Slot

    fileprivate init(
        on screen: TestScreen, at point: CGPoint, tool: Contact.Tool, role: Contact.Role, pressure: CGFloat? = nil,
        buttons: UIEvent.ButtonMask = .primary
    ) {
        screen.lastSlot += 1
        self.screen = screen
        slot = Slot(id: screen.lastSlot)
        var sample = Sample(time: screen.now, location: point)
        sample.pressure = pressure
        sample.buttons = max(1, UInt8(truncatingIfNeeded: buttons.rawValue))
        screen.frames.down(slot, sample, tool: tool, role: role)
        screen.deliver()
    }

    /// Where it is, while it is down.
    public var location: CGPoint? { screen.frames.sample(in: slot)?.location }

    /// Jumps to a place in one sample.
    public func move(to point: CGPoint) {
        screen.frames.move(slot, to: point, time: screen.now)
        screen.deliver()
    }

    /// Glides to a place at an even speed.
    public func move(to point: CGPoint, over duration: TimeInterval) {
        guard let start = location else { return }
        screen.perform(over: duration) { move(to: start + (point - start) * $0) }
    }

    /// Lifts.
    public func lift() {
        screen.frames.up(slot, time: screen.now)
        screen.deliver()
    }

    /// Has the compositor take the touch away.
    public func cancel() {
        screen.frames.cancel(slot, time: screen.now)
        screen.deliver()
    }
}

extension TestScreen {
    /// Puts a finger down, or a pen with a pressure from 0 to 1, or the mouse's button.
    @discardableResult
    public func touch(at point: CGPoint, type: UITouch.TouchType = .direct, pressure: CGFloat? = nil) -> TestFinger {
        let tool: Contact.Tool =
            switch type {
            case .direct: .finger
            case .pencil: .pen
            case .indirect, .indirectPointer: .mouse
            }
        return TestFinger(on: self, at: point, tool: tool, role: .touch, pressure: pressure)
    }

    /// Presses buttons of the mouse.
    @discardableResult
    public func mouseDown(at point: CGPoint, buttons: UIEvent.ButtonMask = .primary) -> TestFinger {
        TestFinger(on: self, at: point, tool: .mouse, role: .touch, buttons: buttons)
    }

    /// Brings the mouse pointer, or for `.pencil` a pen, over the window; `lift()` takes it away.
    @discardableResult
    public func hover(at point: CGPoint, type: UITouch.TouchType = .indirectPointer) -> TestFinger {
        TestFinger(on: self, at: point, tool: type == .pencil ? .pen : .mouse, role: .hover)
    }

    /// Starts scrolling with a touchpad, or for `.discrete` a wheel. Move the result as a finger on the content.
    @discardableResult
    public func beginScrolling(at point: CGPoint, type: UIScrollTypeMask = .continuous) -> TestFinger {
        TestFinger(on: self, at: point, tool: type == .discrete ? .wheel : .mouse, role: .scroll)
    }
}
