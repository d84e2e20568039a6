import CFingertipWaylandShim
import Synchronization

/// The events of one connection that have been read but not handled, within a bound.
///
/// Any thread may `listen`. All else must be done by one thread at a time.
package final class Mailbox {
    /// About 50 seconds of ten fingers at 240 Hz, in 7 MB.
    package static let capacity = 131_072

    /// Set when even thinning made no room. Nothing more should be read until the events are taken.
    package private(set) var isFull = false

    @exclusivity(unchecked) private var envelopes: [Envelope] = []
    private let lastID = Atomic<UInt>(0)

    package init() {}

    package var isEmpty: Bool { envelopes.isEmpty }

    /// Whether the events end with a frame of touches, and are too few to be the start of a backlog.
    package var holdsOnlyAFewFrames: Bool {
        if envelopes.count < 64, case .touch(.frame) = envelopes.last?.event { true } else { false }
    }

    /// Has the events of an object come here, and returns the id that they will carry. The mailbox must outlive it.
    package func listen<Event: ProtocolEvent>(to proxy: OpaquePointer, for _: Event.Type) -> ObjectID {
        let id = lastID.add(1, ordering: .relaxed).newValue
        let context = Unmanaged.passUnretained(self).toOpaque()
        wl_proxy_add_dispatcher(proxy, Event.dispatcher, context, UnsafeMutableRawPointer(bitPattern: id))
        return ObjectID(rawValue: id)
    }

    /// Takes in whatever has arrived, without waiting. Returns false once the connection has failed.
    package func read(from display: OpaquePointer) -> Bool {
        while wl_display_prepare_read(display) != 0 {
            guard wl_display_dispatch_pending(display) >= 0 else { return false }
        }
        guard wl_display_read_events(display) == 0 else { return false }
        return wl_display_dispatch_pending(display) >= 0
    }

    /// Swaps the events for an empty array, whose storage is used next.
    package func take(into taken: inout [Envelope]) {
        swap(&envelopes, &taken)
        isFull = false
    }

    /// The body of every dispatcher.
    static func receive<Event: ProtocolEvent>(
        _: Event.Type, _ context: UnsafeRawPointer?, _ proxy: UnsafeMutableRawPointer?, _ opcode: UInt32,
        _ rawArguments: UnsafeMutablePointer<wl_argument>?
    ) -> Int32 {
        guard let context, let target = ObjectID(of: OpaquePointer(proxy)) else { return 0 }
        let mailbox = Unmanaged<Mailbox>.fromOpaque(context).takeUnretainedValue()
        var arguments = EventArguments(rawArguments, mailbox: mailbox)
        if let event = Event(opcode: opcode, arguments: &arguments) {
            mailbox.add(Envelope(target: target, event: event.erased))
        }
        return 0
    }

    func add(_ envelope: Envelope) {
        if envelopes.count >= Self.capacity, !isFull { thin() }
        envelopes.append(envelope)
    }

    /// Drops the motion from the older half. Downs, ups and all else stay, so no touch sticks.
    private func thin() {
        let half = envelopes.count / 2
        envelopes.replaceSubrange(..<half, with: envelopes[..<half].filter { !$0.event.isOnlyMotion })
        isFull = envelopes.count > Self.capacity * 7 / 8
    }
}

extension AnyEvent {
    fileprivate var isOnlyMotion: Bool {
        switch self {
        case .touch(.motion), .touch(.shape), .touch(.orientation), .touch(.frame): true
        case .pointer(.motion), .pointer(.frame): true
        case .tabletTool(.motion), .tabletTool(.pressure), .tabletTool(.distance), .tabletTool(.tilt): true
        case .tabletTool(.rotation), .tabletTool(.frame): true
        default: false
        }
    }
}
