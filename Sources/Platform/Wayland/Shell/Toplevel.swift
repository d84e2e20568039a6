import CFingertipWaylandShim
import FingertipGeometry
import FingertipWaylandEvents

/// What the compositor has decided about the window.
package struct WindowState: Equatable, Sendable {
    /// With any title bar of ours. A side of 0 is left to us.
    package var size = CGSize.zero
    /// The room on the screen; 0 if unknown.
    package var bounds = CGSize.zero
    package var isFullscreen = false
    package var isMaximized = false
    package var isTiled = false
    package var isActive = false
    package var isDecoratedByServer = false
    package var canMaximize = true
    package var canMinimize = true

    package init() {}

    package var isFloating: Bool { !isFullscreen && !isMaximized && !isTiled }
}

/// The edges that a resize drags, numbered as in xdg_toplevel.
package enum ResizeEdge: UInt32, Sendable {
    case top = 1
    case bottom = 2
    case left = 4
    case topLeft, bottomLeft
    case right = 8
    case topRight, bottomRight
}

/// The window as xdg-shell sees it.
package final class Toplevel {
    package private(set) var state = WindowState()
    package private(set) var isCloseRequested = false
    /// The newest configure that we have not yet answered with a frame.
    private(set) var unacknowledged: UInt32?

    /// Set from a request to resize by finger until the compositor shows that it has taken it up.
    var touchResize: TouchResize?
    var isResizing: Bool { isDraggedByCompositor || touchResize != nil }

    private var pending = WindowState()
    private var isDraggedByCompositor = false
    private var isFullscreenUnanswered = false

    private let decoration: Proxy?
    let toplevel: Proxy
    private let shellSurface: Proxy

    init(surface: Proxy, registry: Registry) throws(WaylandError) {
        let shell = try registry.require(.shell)
        shellSurface = shell.child(
            xdg_wm_base_get_xdg_surface(shell.pointer, surface.pointer), of: surface, destructor: xdg_surface_destroy)
        let toplevel = shellSurface.child(
            xdg_surface_get_toplevel(shellSurface.pointer), destructor: xdg_toplevel_destroy)
        self.toplevel = toplevel
        decoration = registry[.decorations].map {
            $0.child(
                zxdg_decoration_manager_v1_get_toplevel_decoration($0.pointer, toplevel.pointer),
                of: toplevel, destructor: zxdg_toplevel_decoration_v1_destroy)
        }
        shellSurface.listen(for: XdgSurfaceEvent.self) { [unowned self] in handle($0) }
        toplevel.listen(for: XdgToplevelEvent.self) { [unowned self] in handle($0) }
        decoration?.listen(for: XdgToplevelDecorationEvent.self) { [unowned self] in handle($0) }
        if let decoration {
            zxdg_toplevel_decoration_v1_set_mode(
                decoration.pointer, ZXDG_TOPLEVEL_DECORATION_V1_MODE_SERVER_SIDE.rawValue)
        }
    }

    package func setTitle(_ title: String) { xdg_toplevel_set_title(toplevel.pointer, Self.fitForMessage(title)) }

    func setAppID(_ id: String) { xdg_toplevel_set_app_id(toplevel.pointer, Self.fitForMessage(id)) }

    package func setFullscreen(_ isFullscreen: Bool) {
        isFullscreenUnanswered = isFullscreen
        if isFullscreen {
            xdg_toplevel_set_fullscreen(toplevel.pointer, nil)
        } else {
            xdg_toplevel_unset_fullscreen(toplevel.pointer)
        }
    }

    package func setMaximized(_ isMaximized: Bool) {
        if isMaximized {
            xdg_toplevel_set_maximized(toplevel.pointer)
        } else {
            xdg_toplevel_unset_maximized(toplevel.pointer)
        }
    }

    package func minimize() { xdg_toplevel_set_minimized(toplevel.pointer) }

    func setMinimumSize(_ size: CGSize) {
        xdg_toplevel_set_min_size(toplevel.pointer, Int32(size.width), Int32(size.height))
    }

    func setGeometry(_ rect: CGRect) {
        xdg_surface_set_window_geometry(
            shellSurface.pointer, Int32(rect.minX), Int32(rect.minY), Int32(rect.width), Int32(rect.height))
    }

    /// Takes a size of our own choosing, as a floating window may.
    func adopt(_ size: CGSize) { if state.isFloating { state.size = size } }

    /// cage 0.1.4 forgets a request for fullscreen that was made before the first buffer.
    func didMap() { if isFullscreenUnanswered { setFullscreen(true) } }

    /// Call just before the commit whose buffer fits `state`.
    func acknowledge() {
        if let unacknowledged { xdg_surface_ack_configure(shellSurface.pointer, unacknowledged) }
        unacknowledged = nil
    }

    private func handle(_ event: XdgToplevelEvent) {
        switch event {
        case .configure(let width, let height, let states):
            configure(size: Self.size(width, height), states: states.map { xdg_toplevel_state($0) })
        case .configureBounds(let width, let height):
            pending.bounds = Self.size(width, height)
        case .wmCapabilities(let capabilities):
            pending.canMaximize = capabilities.contains(XDG_TOPLEVEL_WM_CAPABILITIES_MAXIMIZE.rawValue)
            pending.canMinimize = capabilities.contains(XDG_TOPLEVEL_WM_CAPABILITIES_MINIMIZE.rawValue)
        case .close:
            isCloseRequested = true
        }
    }

    private func handle(_ event: XdgToplevelDecorationEvent) {
        guard case .configure(let mode) = event else { return }
        pending.isDecoratedByServer = mode == ZXDG_TOPLEVEL_DECORATION_V1_MODE_SERVER_SIDE
    }

    private func handle(_ event: XdgSurfaceEvent) {
        guard case .configure(let serial) = event else { return }
        state = pending
        unacknowledged = serial
        if state.isFullscreen { isFullscreenUnanswered = false }
    }

    private func configure(size: CGSize, states: [xdg_toplevel_state]) {
        let tiledStates = [
            XDG_TOPLEVEL_STATE_TILED_LEFT, XDG_TOPLEVEL_STATE_TILED_RIGHT, XDG_TOPLEVEL_STATE_TILED_TOP,
            XDG_TOPLEVEL_STATE_TILED_BOTTOM,
        ]
        isDraggedByCompositor = states.contains(XDG_TOPLEVEL_STATE_RESIZING)
        if size != pending.size || isDraggedByCompositor { touchResize = nil }
        pending.size = size
        pending.isMaximized = states.contains(XDG_TOPLEVEL_STATE_MAXIMIZED)
        pending.isFullscreen = states.contains(XDG_TOPLEVEL_STATE_FULLSCREEN)
        pending.isActive = states.contains(XDG_TOPLEVEL_STATE_ACTIVATED)
        pending.isTiled = states.contains(where: tiledStates.contains)
    }

    private static func size(_ width: Int32, _ height: Int32) -> CGSize {
        CGSize(width: max(0, Int(width)), height: max(0, Int(height)))
    }

    /// A message of more than 4 kB ends the connection.
    private static func fitForMessage(_ text: String) -> String { String(text.unicodeScalars.prefix(500)) }
}
