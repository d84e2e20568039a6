import CFingertipWaylandShim
import FingertipWaylandEvents

/// Owns a Wayland object: it is destroyed, and its events stop, when this is released.
final class Proxy {
    let pointer: OpaquePointer
    let connection: Connection
    /// By which events name the object; nil until we listen to it.
    private(set) var id: ObjectID?
    private let destructor: (OpaquePointer?) -> Void
    /// Kept alive because Wayland wants an object destroyed before those that it was made from.
    private let makers: [Proxy]

    /// Takes a new object. In versions before `since` it has no destructor request, and is only forgotten.
    init(
        _ pointer: OpaquePointer, on connection: Connection, madeFrom makers: [Proxy] = [],
        destructor: @escaping (OpaquePointer?) -> Void, since: Int = 1
    ) {
        self.pointer = pointer
        self.connection = connection
        self.makers = makers
        // Objects made from the display report version 0.
        self.destructor = max(1, wl_proxy_get_version(pointer)) >= since ? destructor : wl_proxy_destroy
    }

    deinit {
        if let id { connection.setHandler(for: id, to: nil) }
        destructor(pointer)
    }

    var version: Int { Int(wl_proxy_get_version(pointer)) }

    /// Takes an object that a request on this one made, as an extension of `subject` if there is one.
    func child(
        _ pointer: OpaquePointer, of subject: Proxy? = nil, destructor: @escaping (OpaquePointer?) -> Void,
        since: Int = 1
    ) -> Proxy {
        Proxy(
            pointer, on: connection, madeFrom: subject.map { [self, $0] } ?? [self], destructor: destructor,
            since: since)
    }

    /// Takes an object that an event of this one announced. Its events go to whoever calls `listen`.
    func adopt(_ object: NewObject<some ProtocolEvent>, destructor: @escaping (OpaquePointer?) -> Void) -> Proxy? {
        guard let pointer = object.take() else { return nil }
        let proxy = child(pointer, destructor: destructor)
        proxy.id = object.id
        return proxy
    }

    func listen<Event: ProtocolEvent>(for events: Event.Type, _ handler: @escaping (Event) -> Void) {
        let id = id ?? connection.listen(to: pointer, for: events)
        self.id = id
        connection.setHandler(for: id) { Event($0).map(handler) }
    }
}
