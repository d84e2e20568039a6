import CWaylandShim
import PlaneGeometry
import TouchInput

/// Where the devices of all seats put their input, so that it keeps its order.
final class InputCollector {
    /// What the compositor wants as proof that a move or resize comes from the user.
    struct Press {
        let slot: Slot
        weak var seat: Proxy?
        let serial: UInt32
        let place: CGPoint
    }

    var frames = FrameAssembler()
    /// The newest motion of a finger that is not down, as one that we have surrendered is not.
    var strayMotion: (slot: Slot, place: CGPoint)?
    private var presses: [Press] = []
    private var lastDevice = 0
    private let connection: Connection

    init(_ connection: Connection) { self.connection = connection }

    var now: TimeInterval { connection.now }
    /// The time of the newest event, on the devices' clock, for the events that carry none.
    private(set) lazy var latestTime = now

    func time(of event: ShimEvent) -> TimeInterval {
        latestTime = connection.time(of: event)
        return latestTime
    }

    func newDevice() -> Int {
        lastDevice += 1
        return lastDevice
    }

    func press(_ slot: Slot, _ sample: Sample, tool: Contact.Tool, seat: Proxy, serial: UInt32) {
        presses.removeAll { $0.slot == slot || frames.contact(in: $0.slot) == nil }
        frames.down(slot, sample, tool: tool)
        presses.append(Press(slot: slot, seat: seat, serial: serial, place: sample.location))
    }

    /// Cancels a contact that the compositor is about to take over: it may never send the `up`.
    func surrender(_ contact: Contact) -> Press? {
        guard let press = presses.first(where: { frames.contact(in: $0.slot) == contact }) else { return nil }
        frames.cancel(press.slot, time: latestTime)
        return press
    }

    func cancel(device: Int) { frames.cancelAll(device: device, time: latestTime) }
}

extension ShimEvent {
    var point: CGPoint { CGPoint(x: x, y: y) }
}
