import FingertipGeometry

/// A device's own name for a contact, which it reuses.
package struct Slot: Hashable, Sendable {
    package let device: Int
    package let id: Int

    package init(device: Int = 0, id: Int) {
        self.device = device
        self.id = id
    }
}

/// Turns whatever a compositor or a recording reports into clean frames.
package struct FrameAssembler: Sendable {
    /// Contacts past this many at once are ignored.
    package static let contactLimit = 256

    private struct Held {
        let slot: Slot
        let contact: Contact
        var sample: Sample
    }

    /// The modifier keys that are held, with which every sample is stamped.
    package var modifiers: UIKeyModifierFlags = []

    private var held: [Held] = []
    private var open: [ContactChange] = []
    private var finished: [InputFrame] = []
    private var isLastFrameOnlyMotion = false
    private var lastID = 0

    package init() {}

    package var pendingChangeCount: Int { finished.reduce(open.count) { $0 + max(1, $1.changes.count) } }
    package var hasFrames: Bool { !open.isEmpty || !finished.isEmpty }

    package func contact(in slot: Slot) -> Contact? { held.first { $0.slot == slot }?.contact }

    package func sample(in slot: Slot) -> Sample? { held.first { $0.slot == slot }?.sample }

    package mutating func down(
        _ slot: Slot, _ sample: Sample, tool: Contact.Tool = .finger, role: Contact.Role = .touch
    ) {
        // Wayfire can lose an `up` and then reuse the id (WayfireWM/wayfire#290).
        cancel(slot, time: sample.time)
        guard sample.isUsable, held.count < Self.contactLimit else { return }
        // A frame's beginnings are handled before its endings, so a lift that came first needs a frame of its own.
        if open.contains(where: { $0.phase == .ended || $0.phase == .cancelled }) { endFrame() }
        lastID += 1
        let contact = Contact(id: lastID, tool: tool, role: role)
        let sample = stamped(sample)
        held.append(Held(slot: slot, contact: contact, sample: sample))
        open.append(ContactChange(contact: contact, phase: .began, sample: sample))
    }

    /// Ignored, like `up`, for a slot that is not down (swaywm/wlroots#996).
    package mutating func move(_ slot: Slot, _ sample: Sample) {
        if let index = held.firstIndex(where: { $0.slot == slot }) { move(at: index, sample) }
    }

    /// Returns whether the slot is down.
    @discardableResult
    package mutating func move(_ slot: Slot, to location: CGPoint, time: TimeInterval) -> Bool {
        guard let index = held.firstIndex(where: { $0.slot == slot }) else { return false }
        var sample = held[index].sample
        sample.location = location
        sample.time = time
        move(at: index, sample)
        return true
    }

    /// Sets the size of a contact, which Wayland reports apart from its place.
    package mutating func reshape(_ slot: Slot, majorRadius: CGFloat, minorRadius: CGFloat) {
        guard let index = held.firstIndex(where: { $0.slot == slot }) else { return }
        held[index].sample.majorRadius = majorRadius
        held[index].sample.radiusTolerance = majorRadius - minorRadius.clamped(to: 0...majorRadius)
        if let change = open.lastIndex(where: { $0.contact == held[index].contact }) {
            open[change].sample = held[index].sample
        } else {
            move(slot, held[index].sample)
        }
    }

    /// Changes the buttons that a contact's next samples have.
    package mutating func setButtons(of slot: Slot, to buttons: UInt8) {
        if let index = held.firstIndex(where: { $0.slot == slot }) { held[index].sample.buttons = buttons }
    }

    package mutating func up(_ slot: Slot, time: TimeInterval) {
        finish(.ended, time: time) { $0 == slot }
    }

    package mutating func cancel(_ slot: Slot, time: TimeInterval) {
        finish(.cancelled, time: time) { $0 == slot }
    }

    /// Cancels the contacts of one device, or of all.
    package mutating func cancelAll(device: Int? = nil, time: TimeInterval) {
        finish(.cancelled, time: time) { device == nil || $0.device == device }
    }

    package mutating func press(_ key: KeyChange, time: TimeInterval) { add(InputFrame(time: time, key: key)) }

    package mutating func edit(_ edit: TextEdit, time: TimeInterval) { add(InputFrame(time: time, edit: edit)) }

    /// Closes the frame. Motion that nobody has taken yet is coalesced.
    package mutating func endFrame() {
        guard let time = open.last?.sample.time else { return }
        let frame = InputFrame(time: time, changes: open)
        open = []
        open.reserveCapacity(held.count)
        let wasOnlyMotion = isLastFrameOnlyMotion
        isLastFrameOnlyMotion = frame.changes.allSatisfy { $0.phase == .moved }
        if wasOnlyMotion, isLastFrameOnlyMotion, !finished.isEmpty {
            finished[finished.count - 1].time = time
            finished[finished.count - 1].changes += frame.changes
        } else {
            finished.append(frame)
        }
    }

    /// Returns the frames so far. Call it when the events run out: cage 0.1.4 sends no `wl_touch.frame` at all, and
    /// Weston and Mutter none after an `up`.
    package mutating func takeFrames() -> [InputFrame] {
        endFrame()
        defer { finished = [] }
        return finished
    }

    private mutating func move(at index: Int, _ sample: Sample) {
        guard sample.isUsable else { return }
        held[index].sample = stamped(sample)
        open.append(ContactChange(contact: held[index].contact, phase: .moved, sample: held[index].sample))
    }

    private mutating func add(_ frame: InputFrame) {
        endFrame()
        finished.append(frame)
        isLastFrameOnlyMotion = false
    }

    private func stamped(_ sample: Sample) -> Sample {
        var sample = sample
        sample.modifiers = modifiers
        return sample
    }

    private mutating func finish(_ phase: ContactChange.Phase, time: TimeInterval, where matches: (Slot) -> Bool) {
        for var entry in held where matches(entry.slot) {
            if time.isFinite { entry.sample.time = time }
            open.append(ContactChange(contact: entry.contact, phase: phase, sample: stamped(entry.sample)))
        }
        held.removeAll { matches($0.slot) }
    }
}
