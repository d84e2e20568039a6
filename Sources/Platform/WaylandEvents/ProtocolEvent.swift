import CFingertipWaylandShim

/// The events of one Wayland interface, with the protocol's names.
///
/// An event is a plain value that names objects by id. So it can be read on any thread, wait in a queue, and outlive
/// its object; and what it carries, such as a descriptor, is freed if nobody takes it.
package protocol ProtocolEvent: Sendable {
    /// libwayland calls this in place of a listener. Unlike a listener, it is safe from events that newer headers add.
    static var dispatcher: wl_dispatcher_func_t { get }

    /// Returns nil for an event of a version that we do not know.
    init?(opcode: UInt32, arguments: inout EventArguments)

    init?(_ event: AnyEvent)

    var erased: AnyEvent { get }
}

/// Names an object that we listen to. Unlike Wayland's own ids, it is not used again once the object is gone.
package struct ObjectID: Hashable, Sendable {
    let rawValue: UInt

    init(rawValue: UInt) { self.rawValue = rawValue }

    init?(of proxy: OpaquePointer?) {
        guard let proxy, let tag = wl_proxy_get_user_data(proxy) else { return nil }
        rawValue = UInt(bitPattern: tag)
    }
}

/// An event, and the object that it is for.
package struct Envelope: Sendable {
    package let target: ObjectID
    package let event: AnyEvent
}
