import FingertipGeometry
import FingertipInput

/// Where the devices of all seats put their input for one window, so that it keeps its order.
final class WindowInput {
    /// What the compositor wants as proof that a move or resize comes from the user.
    struct Press {
        let slot: Slot
        weak var seat: Proxy?
        let serial: UInt32
        let place: CGPoint
    }

    var frames = FrameAssembler()
    /// The newest motion of a finger that we have surrendered.
    var strayMotion: (slot: Slot, place: CGPoint)?
    /// What pointers and pens are to show while they are over the window.
    var cursor = CursorLook.named(.arrow)
    var cursorScale = 1
    var focusedText: FocusedText?
    private var presses: [Press] = []

    func press(_ slot: Slot, _ sample: Sample, tool: Contact.Tool, seat: Proxy, serial: UInt32) {
        presses.removeAll { $0.slot == slot || frames.contact(in: $0.slot) == nil }
        frames.down(slot, sample, tool: tool)
        presses.append(Press(slot: slot, seat: seat, serial: serial, place: sample.location))
    }

    /// Cancels a contact that the compositor is about to take over: it may never send the `up`.
    func surrender(_ contact: Contact, time: TimeInterval) -> Press? {
        guard let press = presses.first(where: { frames.contact(in: $0.slot) == contact }) else { return nil }
        frames.cancel(press.slot, time: time)
        return press
    }
}
