import CWaylandShim

/// Events that have been read but not handled, within a bound.
struct Mailbox {
    /// About 50 seconds of ten fingers at 240 Hz, in 7 MB.
    static let capacity = 131_072

    private var events: [ShimEvent] = []
    /// Set when even thinning made no room. Nothing more should be read until the events are taken.
    private(set) var isFull = false

    var isEmpty: Bool { events.isEmpty }

    mutating func add(_ event: ShimEvent) {
        if events.count >= Self.capacity, !isFull { thin() }
        events.append(event)
    }

    /// Swaps the events for an empty array, whose storage is used next.
    mutating func take(into taken: inout [ShimEvent]) {
        swap(&events, &taken)
        isFull = false
    }

    /// Drops the motion from the older half. Downs, ups and all else stay, so no touch sticks.
    private mutating func thin() {
        let half = events.count / 2
        events.replaceSubrange(..<half, with: events[..<half].filter { !$0.isOnlyMotion })
        isFull = events.count > Self.capacity * 7 / 8
    }
}

extension ShimEvent {
    fileprivate var isOnlyMotion: Bool {
        switch kind {
        case .motion, .touchShape, .toolPressure, .toolTilt, .frame: true
        default: false
        }
    }
}
