import CFingertipWaylandShim
import FingertipWaylandEvents

/// The globals that the compositor offers, bound as they appear.
final class Registry {
    enum Interface: String, CaseIterable {
        case compositor = "wl_compositor"
        case sharedMemory = "wl_shm"
        case seat = "wl_seat"
        case output = "wl_output"
        case shell = "xdg_wm_base"
        case decorations = "zxdg_decoration_manager_v1"
        case presentation = "wp_presentation"
        case viewporter = "wp_viewporter"
        case fractionalScale = "wp_fractional_scale_manager_v1"
        case tablets = "zwp_tablet_manager_v2"
        case pointerGestures = "zwp_pointer_gestures_v1"
        case cursorShapes = "wp_cursor_shape_manager_v1"
        case idleInhibitors = "zwp_idle_inhibit_manager_v1"
        case shortcutInhibitors = "zwp_keyboard_shortcuts_inhibit_manager_v1"
        case textInputs = "zwp_text_input_manager_v3"
        case dataDevices = "wl_data_device_manager"

        /// The highest version whose events we handle, and how to let go of the global.
        fileprivate var support: (version: UInt32, destructor: (OpaquePointer?) -> Void, since: Int) {
            switch self {
            case .compositor: (5, wl_proxy_destroy, 1)
            case .sharedMemory: (1, wl_proxy_destroy, 1)
            case .seat: (7, wl_seat_release, 5)
            case .output: (4, wl_output_release, 3)
            case .shell: (5, xdg_wm_base_destroy, 1)
            case .decorations: (1, zxdg_decoration_manager_v1_destroy, 1)
            case .presentation: (1, wp_presentation_destroy, 1)
            case .viewporter: (1, wp_viewporter_destroy, 1)
            case .fractionalScale: (1, wp_fractional_scale_manager_v1_destroy, 1)
            case .tablets: (1, zwp_tablet_manager_v2_destroy, 1)
            case .pointerGestures: (3, zwp_pointer_gestures_v1_release, 2)
            case .cursorShapes: (1, wp_cursor_shape_manager_v1_destroy, 1)
            case .idleInhibitors: (1, zwp_idle_inhibit_manager_v1_destroy, 1)
            case .shortcutInhibitors: (1, zwp_keyboard_shortcuts_inhibit_manager_v1_destroy, 1)
            case .textInputs: (1, zwp_text_input_manager_v3_destroy, 1)
            case .dataDevices: (2, wl_proxy_destroy, 1)
            }
        }
    }

    struct Global {
        let name: UInt32
        let interface: Interface
        let offeredVersion: Int
        let proxy: Proxy
    }

    private struct Announcement {
        let name: UInt32
        let interface: Interface
        let version: UInt32
    }

    private(set) var globals: [Global] = []
    /// Whether the compositor is GNOME's, or another that has GTK's own protocol.
    private(set) var offersGTKShell = false
    /// Whether the compositor is KWin.
    private(set) var offersPlasmaShell = false
    var added: (Global) -> Void = { _ in }
    var removed: (Global) -> Void = { _ in }
    private let registry: Proxy
    /// Binding a global that is already gone is a fatal error, so each waits a round trip for news of its removal.
    private var announced: [Announcement] = []
    private var roundTrip: Proxy?

    init(_ connection: Connection) {
        registry = Proxy(wl_display_get_registry(connection.display), on: connection, destructor: wl_proxy_destroy)
        registry.listen(for: RegistryEvent.self) { [unowned self] event in
            switch event {
            case .global(let name, let interface, let version):
                announce(name: name, interface: interface, version: version)
            case .globalRemove(let name): remove(name: name)
            }
        }
        startRoundTrip()
    }

    subscript(interface: Interface) -> Proxy? { globals.first { $0.interface == interface }?.proxy }

    func require(_ interface: Interface) throws(WaylandError) -> Proxy {
        if let proxy = self[interface] { return proxy }
        throw WaylandError(
            "the compositor does not offer \(interface.rawValue), which a window needs; use another compositor")
    }

    /// Waits until the globals that there are have been bound.
    func synchronize() throws(WaylandError) {
        try registry.connection.wait(for: "its list of globals") { roundTrip == nil }
    }

    private func announce(name: UInt32, interface interfaceName: String, version: UInt32) {
        remove(name: name)
        if interfaceName == "gtk_shell1" { offersGTKShell = true }
        if interfaceName == "org_kde_plasma_shell" { offersPlasmaShell = true }
        guard version > 0, let interface = Interface(rawValue: interfaceName) else { return }
        announced.append(Announcement(name: name, interface: interface, version: version))
        if roundTrip == nil { startRoundTrip() }
    }

    private func startRoundTrip() {
        roundTrip = registry.child(wl_display_sync(registry.connection.display), destructor: wl_proxy_destroy)
        roundTrip?.listen(for: CallbackEvent.self) { [unowned self] _ in
            let survivors = announced
            announced = []
            roundTrip = nil
            for survivor in survivors {
                bind(name: survivor.name, interface: survivor.interface, version: survivor.version)
            }
        }
    }

    private func bind(name: UInt32, interface: Interface, version: UInt32) {
        guard let description = shim_global_interface(interface.rawValue) else { return }
        let support = interface.support
        guard let bound = wl_registry_bind(registry.pointer, name, description, min(version, support.version)) else {
            return
        }
        let proxy = registry.child(OpaquePointer(bound), destructor: support.destructor, since: support.since)
        if interface == .shell { answerPings(of: proxy) }
        let global = Global(name: name, interface: interface, offeredVersion: Int(version), proxy: proxy)
        globals.append(global)
        added(global)
    }

    private func remove(name: UInt32) {
        announced.removeAll { $0.name == name }
        if let index = globals.firstIndex(where: { $0.name == name }) { removed(globals.remove(at: index)) }
    }

    private func answerPings(of shell: Proxy) {
        shell.listen(for: XdgWmBaseEvent.self) { [unowned shell] event in
            if case .ping(let serial) = event { xdg_wm_base_pong(shell.pointer, serial) }
        }
    }
}
