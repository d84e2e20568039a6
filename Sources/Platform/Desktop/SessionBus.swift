import CFingertipAtk
import FingertipPosix

/// The user's session bus, by way of GIO. Its signals arrive while `GLibLoop` is served.
@MainActor
package final class SessionBus {
    package struct Object {
        let service: String
        let path: String
    }

    private final class Listener {
        let handler: @MainActor () -> Void

        init(_ handler: @escaping @MainActor () -> Void) { self.handler = handler }

        static func call(_ pointer: UnsafeMutableRawPointer?) {
            guard let handler = pointer.map({ Unmanaged<Listener>.fromOpaque($0).takeUnretainedValue().handler }) else {
                return
            }
            MainActor.assumeIsolated(handler)
        }
    }

    /// Connects on first use, for the rest of the process. Nil if there is no bus.
    package static let shared = SessionBus()

    /// A service that does not answer must not hold up the start for longer than this, in milliseconds.
    private static let patience: Int32 = 300

    private let connection: OpaquePointer

    /// Without an address GIO would try to start a bus.
    package static var exists: Bool {
        Program.variable("DBUS_SESSION_BUS_ADDRESS") != nil
            || Program.variable("XDG_RUNTIME_DIR").map { FileSystem.exists("\($0)/bus") } == true
    }

    private init?() {
        guard Self.exists, let connection = g_bus_get_sync(G_BUS_TYPE_SESSION, nil, nil) else { return nil }
        g_dbus_connection_set_exit_on_close(connection, 0)
        self.connection = connection
    }

    /// Calls a method with two strings, and returns the number or truth value that it answers, however that is wrapped.
    func number(from object: Object, interface: String, method: String, arguments: (String, String)) -> Int? {
        var strings = [g_variant_new_string(arguments.0), g_variant_new_string(arguments.1)]
        var value = g_dbus_connection_call_sync(
            connection, object.service, object.path, interface, method, g_variant_new_tuple(&strings, 2), nil,
            GDBusCallFlags(rawValue: 0), Self.patience, nil, nil)
        while let outer = value, g_variant_is_container(outer) != 0 {
            value = g_variant_n_children(outer) == 1 ? g_variant_get_child_value(outer, 0) : nil
            g_variant_unref(outer)
        }
        guard let value else { return nil }
        defer { g_variant_unref(value) }
        return switch String(cString: g_variant_get_type_string(value)) {
        case "u": Int(g_variant_get_uint32(value))
        case "b": Int(g_variant_get_boolean(value))
        default: nil
        }
    }

    /// Calls `handler` whenever an object sends a signal, and whenever its service turns up.
    func follow(_ object: Object, signal: String, handler: @escaping @MainActor () -> Void) {
        let listener = Unmanaged.passRetained(Listener(handler)).toOpaque()
        g_dbus_connection_signal_subscribe(
            connection, object.service, nil, signal, object.path, nil, GDBusSignalFlags(rawValue: 0),
            { _, _, _, _, _, _, listener in Listener.call(listener) }, listener, nil)
        g_bus_watch_name_on_connection(
            connection, object.service, GBusNameWatcherFlags(rawValue: 0),
            { _, _, _, listener in Listener.call(listener) }, nil, listener, nil)
    }
}
