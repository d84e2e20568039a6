import FingertipInput

/// Follows the slots of the kernel's multitouch protocol B.
struct SlotTracker {
    struct Change {
        let slot: Int
        /// A palm is cancelled.
        let phase: ContactChange.Phase
        var x: Int32?
        var y: Int32?
    }

    private enum Occupant: Equatable {
        /// A finger may have been there since before the recording.
        case unknown
        case nobody
        /// With its tracking id, if its beginning was seen.
        case finger(Int32?)
    }

    private struct State {
        var occupant = Occupant.unknown
        var x: Int32?
        var y: Int32?
        var distance: Int32 = 0
        var toolType: Int32 = 0
        /// A palm stays one until it lifts.
        var wasPalm = false
        var hasMoved = false
        var isReported = false
        var isInDoubt = false

        var isOccupied: Bool { if case .finger = occupant { true } else { false } }
    }

    private static let palmTool: Int32 = 2

    /// The first is the one that was current when the recording began, whatever its number.
    private var slots = [State()]
    private var indices: [Int32: Int] = [:]
    private var currentNumber: Int32?
    /// The slots in which a finger begins in the frame at hand.
    private var startingNumbers: Set<Int32> = []
    private var changes: [Change] = []

    init(firstSlot: Int32?) { if let firstSlot { indices[firstSlot] = 0 } }

    static func isWithinLimit(_ event: EvdevEvent) -> Bool {
        event.code != .slot || (0..<FrameAssembler.contactLimit).contains(Int(event.value))
    }

    /// Returns what a frame's events have changed.
    mutating func handle(_ frame: [EvdevEvent]) -> [Change] {
        var number = currentNumber
        startingNumbers = []
        for event in frame where !indices.values.contains(0) {
            if event.code == .slot { number = event.value }
            if let number, event.code == .trackingID, event.value >= 0, slots[0].occupant != .finger(event.value) {
                startingNumbers.insert(number)
            }
        }
        for event in frame { handle(event) }
        for slot in slots.indices { flush(slot) }
        defer { changes.removeAll(keepingCapacity: true) }
        return changes
    }

    private mutating func handle(_ event: EvdevEvent) {
        switch event.code {
        case .slot: currentNumber = event.value
        case .trackingID: track(event.value, in: currentIndex())
        case .contactX, .contactY: place(event, in: currentIndex())
        case .contactDistance: slots[currentIndex()].distance = event.value
        case .contactTool: slots[currentIndex()].toolType = event.value
        case .touch where event.value == 0:
            let isFirstLost = !indices.isEmpty && !indices.values.contains(0)
            for slot in slots.indices
            where slots[slot].isInDoubt || slots[slot].occupant == .finger(nil) || (slot == 0 && isFirstLost) {
                lift(slot)
            }
        default: break
        }
    }

    mutating func eventsWereLost() {
        for slot in slots.indices {
            slots[slot].isInDoubt = true
            if slots[slot].occupant == .nobody { slots[slot] = State() }
        }
    }

    /// The number of the first slot shows when events go on with a finger that never began in theirs.
    private mutating func currentIndex() -> Int {
        guard let number = currentNumber else { return 0 }
        if let index = indices[number] { return index }
        let isFirst =
            !indices.values.contains(0) && (slots[0].isOccupied ? !startingNumbers.contains(number) : number == 0)
        if !isFirst { slots.append(State()) }
        indices[number] = isFirst ? 0 : slots.count - 1
        return isFirst ? 0 : slots.count - 1
    }

    private mutating func track(_ id: Int32, in slot: Int) {
        guard slots[slot].occupant != .finger(id) else { return }
        // If the place came ahead of the id, this was no finger from before the recording.
        if slots[slot].occupant != .finger(nil) || slots[slot].isReported { lift(slot) }
        slots[slot].occupant = id < 0 ? .nobody : .finger(id)
    }

    private mutating func place(_ event: EvdevEvent, in slot: Int) {
        if event.code == .contactX { slots[slot].x = event.value } else { slots[slot].y = event.value }
        if slots[slot].occupant == .unknown, slots[slot].x != nil, slots[slot].y != nil {
            slots[slot].occupant = .finger(nil)
        }
        slots[slot].hasMoved = true
    }

    private mutating func flush(_ slot: Int) {
        let state = slots[slot]
        let isPalm = state.isOccupied && (state.wasPalm || state.toolType == Self.palmTool)
        let isTouching = state.isOccupied && !isPalm && state.distance <= 0
        let phase: ContactChange.Phase? =
            switch (state.isReported, isTouching) {
            case (false, true): .began
            case (true, true): state.hasMoved ? .moved : nil
            case (true, false): isPalm ? .cancelled : .ended
            case (false, false): nil
            }
        if let phase { changes.append(Change(slot: slot, phase: phase, x: state.x, y: state.y)) }
        slots[slot].wasPalm = isPalm
        slots[slot].isReported = isTouching
        slots[slot].hasMoved = false
    }

    private mutating func lift(_ slot: Int) {
        flush(slot)
        slots[slot].occupant = .nobody
        slots[slot].isInDoubt = false
        flush(slot)
    }
}
