import FingertipGeometry
import FingertipInput
import FingertipWaylandEvents

/// What the devices of all seats share: the way from a surface to its window, and the time of their input.
final class InputRouter {
    /// The time of the newest event, on the devices' clock, for the events that carry none.
    private(set) var latestTime: TimeInterval

    /// Whether a finger was used more recently than a mouse, whose cursor then hides.
    var isTouchInUse = false
    /// The modifier keys that are held.
    var modifiers: UIKeyModifierFlags = [] {
        didSet { for window in windows { window.input.frames.modifiers = modifiers } }
    }

    /// What proves to the compositor that a copy was the user's wish.
    var latestPress: (seat: ObjectID?, serial: UInt32)?

    /// Oldest first.
    private var windows: [(surface: ObjectID?, input: WindowInput)] = []
    private var lastDevice = 0
    private let connection: Connection

    init(_ connection: Connection) {
        self.connection = connection
        latestTime = connection.now
    }

    var now: TimeInterval { connection.now }
    var oldestWindow: WindowInput? { windows.first?.input }

    func add(_ input: WindowInput, for surface: Proxy) { windows.append((surface.id, input)) }

    func remove(_ input: WindowInput) { windows.removeAll { $0.input === input } }

    /// Nil for a surface that is no window, such as a cursor's, or that is gone.
    func window(of surface: ObjectID?) -> WindowInput? { windows.first { $0.surface == surface }?.input }

    /// Moves `latestTime` on to an event's timestamp, and returns it.
    @discardableResult
    func advance(to milliseconds: UInt32) -> TimeInterval {
        latestTime = Connection.time(ofEvent: milliseconds, near: now)
        return latestTime
    }

    func newDevice() -> Int {
        lastDevice += 1
        return lastDevice
    }

    func endFrames() { for window in windows { window.input.frames.endFrame() } }

    func cancel(device: Int) {
        for window in windows { window.input.frames.cancelAll(device: device, time: latestTime) }
    }
}
