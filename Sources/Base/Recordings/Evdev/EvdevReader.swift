import FingertipGeometry
import FingertipInput

/// Turns the kernel's events into touches, whichever protocol the device speaks.
final class EvdevReader: RecordingSource {
    private static let frameLimit = 16384
    /// A device with more units than this a side counts in something finer than pixels.
    private static let pixelLimit: CGFloat = 2560

    let size: CGSize
    var deviceName: String? { device.name }
    var knowsScreen: Bool { device.surface != nil }
    var faults: [Fault] { driver.faults }

    private let stream: any EvdevStream
    private let lines: LineReader
    private let device: EvdevDevice
    private let surface: (x: EvdevDevice.Axis, y: EvdevDevice.Axis)

    private var frame: [EvdevEvent] = []
    private var isFrameBroken = false
    private var clock: (last: TimeInterval, origin: TimeInterval)?
    private var slots: SlotTracker
    private var single: SingleContact
    private var hasSlots: Bool
    /// Set by an ellipsis, for the event after it. One at the very end hides nothing.
    private var isAfterGap = false
    private var anonymous: AnonymousContacts?
    private var isMultitouch: Bool
    private var driver: DriverCheck

    /// `described` is a separate description, which wins over the stream's own.
    init(
        _ lines: LineReader, described: EvdevDevice?, output: inout RecordingOutput,
        open: (LineReader) throws(RecordingError) -> any EvdevStream
    ) throws(RecordingError) {
        self.lines = lines
        stream = try open(lines)
        device = described ?? stream.device
        isMultitouch = device.isMultitouch
        hasSlots = device.axes[.slot] != nil
        slots = SlotTracker(firstSlot: device.axes[.slot]?.value)
        single = SingleContact(of: device)
        driver = DriverCheck(of: device)
        if device.isTouchpad { output.note("this is a touchpad, and not a screen") }
        if let known = device.surface {
            surface = known
        } else {
            guard lines.canBeReread else {
                throw RecordingError(
                    path: lines.path, "it has no device description; give one with --device, or save it to a file")
            }
            surface = try Self.extent(of: open(lines.reopened()), path: lines.path)
            output.note(
                "there is no device description, so the extent of the touches stands for the screen; --device gives one"
            )
        }
        let upright = Self.size(of: surface)
        let isTurned = abs(device.calibration.b) > abs(device.calibration.a)
        size = isTurned ? CGSize(width: upright.height, height: upright.width) : upright
    }

    func read(into output: inout RecordingOutput) throws(RecordingError) -> Bool {
        guard let event = try stream.next() else {
            for note in stream.notes { output.note(note) }
            return false
        }
        if isAfterGap, event.code != .ellipsis { startOver(&output) }
        switch event.code {
        case .ellipsis: isAfterGap = clock != nil
        case .dropped:
            output.note("the kernel dropped events (SYN_DROPPED), so a touch may be missing or late to lift")
            isFrameBroken = true
        case .report:
            try endFrame(at: try elapsed(at: event.time), into: &output)
            output.endFrame()
        default:
            guard frame.count < Self.frameLimit else {
                throw lines.error("a frame has more than \(Self.frameLimit) events")
            }
            frame.append(event)
        }
        return true
    }

    private func elapsed(at time: TimeInterval) throws(RecordingError) -> TimeInterval {
        // A clock that is set back takes no time.
        let origin = clock.map { $0.origin - max(0, $0.last - time) } ?? time
        clock = (time, origin)
        let elapsed = (max(0, time - origin) * 1e6).rounded() / 1e6
        guard Recording.durations.contains(elapsed) else {
            throw lines.error("the recording runs for more than a year")
        }
        return elapsed
    }

    private func startOver(_ output: inout RecordingOutput) {
        output.note(Paste.ellipsisNote)
        output.frames.cancelAll(time: clock.map { $0.last - $0.origin } ?? 0)
        slots = SlotTracker(firstSlot: nil)
        single = SingleContact(of: device)
        anonymous = nil
        frame = []
        isAfterGap = false
    }

    private func endFrame(at time: TimeInterval, into output: inout RecordingOutput) throws(RecordingError) {
        defer { frame.removeAll(keepingCapacity: true) }
        if isFrameBroken {
            // The rest of such a frame cannot be trusted, but a lift that is missed would stick.
            frame.removeAll { !$0.mayTellOfLift }
            slots.eventsWereLost()
            isFrameBroken = false
        }
        for event in frame {
            single.handle(event)
            if event.code == .slot { hasSlots = true }
            if event.code == .contactReport, anonymous == nil { anonymous = AnonymousContacts() }
            if event.code == .contactX || event.code == .contactY || event.code == .trackingID { isMultitouch = true }
        }
        driver.handle(frame, isMultitouch: isMultitouch)
        guard isMultitouch else {
            return single.endFrame(at: time, device: device, place: place(single.x, single.y), into: &output.frames)
        }
        guard let events = hasSlots || anonymous == nil ? frame : anonymous?.convert(frame) else {
            throw lines.error("a frame has more than \(AnonymousContacts.limit) contacts")
        }
        if let event = events.first(where: { !SlotTracker.isWithinLimit($0) }) {
            throw lines.error("slot \(event.value) is beyond the limit of \(FrameAssembler.contactLimit) contacts")
        }
        for change in slots.handle(events) {
            let slot = Slot(id: change.slot)
            let sample = Sample(time: time, location: place(change.x ?? single.x, change.y ?? single.y))
            switch change.phase {
            case .began: output.frames.down(slot, sample)
            case .moved: output.frames.move(slot, sample)
            case .ended: output.frames.up(slot, time: time)
            case .cancelled:
                output.lastPalms += output.frames.contact(in: slot).map { [$0] } ?? []
                output.lastPalms = output.lastPalms.suffix(FrameAssembler.contactLimit)
                output.frames.cancel(slot, time: time)
            }
        }
    }

    /// The kernel does not repeat a value from before the recording, so an axis may be unknown: take its middle.
    private func place(_ x: Int32?, _ y: Int32?) -> CGPoint {
        func offset(_ value: Int32?, of axis: EvdevDevice.Axis) -> CGFloat {
            value.map { CGFloat($0) - CGFloat(axis.minimum) } ?? axis.length / 2
        }
        let units = CGPoint(x: offset(x, of: surface.x), y: offset(y, of: surface.y))
        var place = CGPoint(x: units.x * size.width / surface.x.length, y: units.y * size.height / surface.y.length)
        if !device.calibration.isIdentity {
            let shares = CGPoint(x: units.x / surface.x.length, y: units.y / surface.y.length).applying(
                device.calibration)
            place = CGPoint(x: shares.x * size.width, y: shares.y * size.height)
        }
        return CGPoint(
            x: place.x.clamped(to: 0...size.width.nextDown), y: place.y.clamped(to: 0...size.height.nextDown))
    }

    private static func size(of surface: (x: EvdevDevice.Axis, y: EvdevDevice.Axis)) -> CGSize {
        let longSide = max(surface.x.length, surface.y.length)
        let isMeasured = surface.x.resolution > 0 && surface.y.resolution > 0
        let shape = CGSize(
            width: surface.x.length / CGFloat(isMeasured ? surface.x.resolution : 1),
            height: surface.y.length / CGFloat(isMeasured ? surface.y.resolution : 1))
        return shape.scaled(toLongSide: longSide > pixelLimit ? 1280 : longSide)
    }

    /// Axes that hold every position in a stream, with a margin, and no less than a small screen.
    private static func extent(of stream: any EvdevStream, path: String) throws(RecordingError) -> (
        x: EvdevDevice.Axis, y: EvdevDevice.Axis
    ) {
        var across: ClosedRange<Int>?
        var down: ClosedRange<Int>?
        var hasKeys = false
        func extend(_ range: ClosedRange<Int>?, to value: Int32) -> ClosedRange<Int> {
            min(Int(value), range?.lowerBound ?? .max)...max(Int(value), range?.upperBound ?? .min)
        }
        do {
            while let event = try stream.next() {
                hasKeys = hasKeys || event.code.isKeyboardKey
                if event.code == .x || event.code == .contactX { across = extend(across, to: event.value) }
                if event.code == .y || event.code == .contactY { down = extend(down, to: event.value) }
            }
        } catch  where across != nil || hasKeys {
            // Reading it in earnest comes to the same line, and knows whether that is only cut short.
        }
        guard let x = across, let y = down else {
            let device = stream.device.name.map { "'\($0)'" } ?? "its device"
            throw RecordingError(
                path: path,
                "there are no touches in it: \(device) is \(hasKeys ? "a keyboard" : "not a touchscreen"); record the touchscreen instead"
            )
        }
        func axis(_ range: ClosedRange<Int>) -> EvdevDevice.Axis {
            let margin = max(range.count / 20, (480 - range.count) / 2)
            return .init(
                minimum: Int32(clamping: range.lowerBound - margin), maximum: Int32(clamping: range.upperBound + margin)
            )
        }
        return (axis(x), axis(y))
    }
}
