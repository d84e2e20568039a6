import FingertipGeometry
import FingertipInput

/// One line of a log that tells of whole touches.
struct LoggedTouch {
    enum Step {
        case down(CGPoint)
        case move(CGPoint)
        case up, cancel, frame
    }

    /// The device, or the Wayland object.
    var source: Substring
    var step: Step
    /// Old versions of libinput do not say which finger lifts.
    var finger: Int?
    var time: TimeInterval?
}

/// Makes frames of the touches of the first source that has any.
struct TouchLog {
    private var source: Substring?
    private var origin: TimeInterval?
    private var time: TimeInterval = 0
    /// Those that are down, the one that has been silent longest first.
    private var fingers: [Int] = []

    /// Returns false for a touch of another source.
    mutating func add(_ touch: LoggedTouch, to output: inout RecordingOutput) -> Bool {
        if case .frame = touch.step, source == nil { return true }
        source = source ?? touch.source
        guard source == touch.source else { return false }
        if let stamp = touch.time { advance(to: stamp, &output) }
        let finger = touch.finger ?? fingers.first ?? 0
        switch touch.step {
        case .down(let place), .move(let place):
            let sample = Sample(time: time, location: place)
            // A finger may have come down before the log began.
            if case .move = touch.step, fingers.contains(finger) {
                output.frames.move(Slot(id: finger), sample)
            } else {
                output.frames.down(Slot(id: finger), sample)
            }
            fingers = fingers.filter { $0 != finger }.suffix(FrameAssembler.contactLimit) + [finger]
        case .up:
            if touch.finger == nil, fingers.count > 1 {
                output.note("the log does not say which finger lifts, so that is a guess")
            }
            output.frames.up(Slot(id: finger), time: time)
            fingers.removeAll { $0 == finger }
        case .cancel: cancelAll(&output)
        case .frame: output.endFrame()
        }
        if output.frames.pendingChangeCount > 4096 { output.endFrame() }
        return true
    }

    mutating func skipEllipsis(_ output: inout RecordingOutput) {
        guard source != nil else { return }
        output.note(Paste.ellipsisNote)
        cancelAll(&output)
    }

    private mutating func cancelAll(_ output: inout RecordingOutput) {
        output.frames.cancelAll(time: time)
        fingers = []
    }

    /// A clock that goes back, or round, takes no time.
    private mutating func advance(to stamp: TimeInterval, _ output: inout RecordingOutput) {
        let start = min(origin ?? stamp, stamp - time)
        let elapsed = (((stamp - start) * 1e6).rounded() / 1e6).clamped(to: time...Recording.durations.upperBound)
        if elapsed > time { output.endFrame() }
        origin = start
        time = elapsed
    }
}
