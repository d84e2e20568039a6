import CFingertipWaylandServer
import Glibc

/// The server's end of a protocol object. libwayland owns it, and the client decides how long it lives.
final class Resource {
    /// A request, which is valid only while it is handled.
    struct Request {
        let name: String
        /// The object that it made, which accepts all requests and ignores them until it is given a handler.
        let created: Resource?
        fileprivate let arguments: UnsafePointer<wl_argument>

        func integer(_ index: Int) -> Int { Int(arguments[index].i) }

        func objectID(_ index: Int) -> UInt32? { arguments[index].o.map(wl_resource_get_id) }
    }

    var handler: (Request) -> Void = { _ in }
    private var pointer: OpaquePointer?
    private let interface: wl_interface

    init?(_ interface: UnsafePointer<wl_interface>, client: OpaquePointer?, version: Int32, id: UInt32) {
        guard let pointer = wl_resource_create(client, interface, version, id) else { return nil }
        self.pointer = pointer
        self.interface = interface.pointee
        let dispatcher: wl_dispatcher_func_t = { _, target, _, message, arguments in
            guard let message, let arguments else { return 0 }
            Resource.owned(by: OpaquePointer(target)).takeUnretainedValue().receive(message.pointee, arguments)
            return 0
        }
        wl_resource_set_dispatcher(pointer, dispatcher, interface, Unmanaged.passRetained(self).toOpaque()) {
            let resource = Resource.owned(by: $0).takeRetainedValue()
            resource.pointer = nil
            resource.handler = { _ in }
        }
    }

    var client: OpaquePointer? { pointer.flatMap(wl_resource_get_client) }

    var id: UInt32? { pointer.map(wl_resource_get_id) }

    var argument: wl_argument { wl_argument(o: pointer) }

    /// Does nothing if the client has destroyed the object, or has bound a version that lacks the event.
    func send(_ name: String, _ arguments: wl_argument...) {
        let events = UnsafeBufferPointer(start: interface.events, count: Int(interface.event_count))
        guard let opcode = events.firstIndex(where: { strcmp($0.name, name) == 0 }) else {
            preconditionFailure("\(String(cString: interface.name)) has no event \(name)")
        }
        // A signature begins with the version that brought the event, unless that is the first.
        guard let pointer, atoi(events[opcode].signature) <= wl_resource_get_version(pointer) else { return }
        var arguments = arguments
        wl_resource_post_event_array(pointer, UInt32(opcode), &arguments)
    }

    func destroy() { pointer.map(wl_resource_destroy) }

    private static func owned(by pointer: OpaquePointer?) -> Unmanaged<Resource> {
        .fromOpaque(wl_resource_get_user_data(pointer))
    }

    private func receive(_ message: wl_message, _ arguments: UnsafePointer<wl_argument>) {
        let created = String(cString: message.signature).filter(\.isLetter).enumerated().first { $1 == "n" }
            .flatMap { index, _ in
                message.types[index].flatMap {
                    Resource(
                        $0, client: client, version: wl_resource_get_version(pointer),
                        id: arguments[index].n)
                }
            }
        let request = Request(name: String(cString: message.name), created: created, arguments: arguments)
        handler(request)
        if request.name == "destroy" || request.name == "release" { destroy() }
    }
}

extension wl_argument {
    static func integer(_ value: some BinaryInteger) -> Self { Self(u: UInt32(truncatingIfNeeded: value)) }

    /// In the 256ths that Wayland counts in.
    static func fixed(_ value: Double) -> Self { integer(Int((256 * max(-8e6, min(value, 8e6))).rounded())) }

    /// An array is pointed to, so it lasts only for `body`.
    static func withEmptyArray(_ body: (Self) -> Void) {
        var array = wl_array()
        withUnsafeMutablePointer(to: &array) { body(Self(a: $0)) }
    }
}
