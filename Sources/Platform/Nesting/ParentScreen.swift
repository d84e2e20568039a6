import CFingertipWaylandServer
import FingertipPosix
import Glibc

/// A screen of 60 Hz that shows a nested compositor's window, once that asks to fill it.
package final class ParentScreen {
    private static let period = 1.0 / 60

    package let width: Int, height: Int
    /// What is shown, row by row, as ARGB.
    package private(set) var pixels: [UInt32]
    /// Called at each commit with the number of pixels that it painted, which may be none.
    package var didCommit: (Int) -> Void = { _ in }
    /// The size of the last frame, if that is not the screen's. It is then not shown.
    package private(set) var unfittingSize: (width: Int, height: Int)?
    var didShowWindow: (Resource) -> Void = { _ in }
    /// When the frame callbacks are answered, if any are waiting.
    private(set) var nextRefresh: Double?

    private let display: OpaquePointer
    private var callbacks: [Resource] = []
    private var windowID: UInt32?
    private var attached: UInt32?
    private var damage: [(columns: Range<Int>, rows: Range<Int>)] = []

    init(display: OpaquePointer, width: Int, height: Int) {
        self.display = display
        self.width = width
        self.height = height
        pixels = Array(repeating: 0, count: width * height)
    }

    func adopt(compositor: Resource) {
        compositor.handler = { [unowned self] request in
            guard request.name == "create_surface", let surface = request.created else { return }
            // Its other surface is a cursor, which is never shown.
            surface.handler = { [unowned self, unowned surface] in if surface.id == windowID { handle($0, of: surface) }
            }
        }
    }

    func adopt(xdgSurface: Resource, ofSurface id: UInt32?) {
        windowID = id
        xdgSurface.handler = { [unowned self, unowned xdgSurface] request in
            guard request.name == "get_toplevel", let toplevel = request.created else { return }
            let configure = { [unowned self, weak toplevel, weak xdgSurface] (width: Int, height: Int) in
                wl_argument.withEmptyArray { toplevel?.send("configure", .integer(width), .integer(height), $0) }
                xdgSurface?.send("configure", .integer(wl_display_next_serial(display)))
            }
            configure(0, 0)
            toplevel.handler = { [width, height] in if $0.name == "set_fullscreen" { configure(width, height) } }
        }
    }

    func refreshIfDue() {
        guard let due = nextRefresh, MonotonicClock.now >= due else { return }
        for callback in callbacks {
            callback.send("done", .integer(Int(due * 1000)))
            callback.destroy()
        }
        callbacks = []
        nextRefresh = nil
    }

    private func handle(_ request: Resource.Request, of surface: Resource) {
        switch request.name {
        case "attach": attached = request.objectID(0)
        case "frame": callbacks += request.created.map { [$0] } ?? []
        case "damage":
            func span(_ axis: Int, within side: Int) -> Range<Int> {
                let start = request.integer(axis)
                return (start..<start + max(0, request.integer(axis + 2))).clamped(to: 0..<side)
            }
            damage.append((span(0, within: width), span(1, within: height)))
        case "commit":
            let painted = attached.map { take(buffer: $0, of: surface) } ?? 0
            attached = nil
            damage = []
            if !callbacks.isEmpty, nextRefresh == nil {
                nextRefresh = (MonotonicClock.now / Self.period).rounded(.up) * Self.period
            }
            didCommit(painted)
        default: break
        }
    }

    /// Copies what has changed, gives the buffer back, and returns the number of pixels.
    private func take(buffer id: UInt32, of surface: Resource) -> Int {
        guard let buffer = wl_client_get_object(surface.client, id), let shared = wl_shm_buffer_get(buffer) else {
            return 0
        }
        defer { wl_resource_post_event_array(buffer, 0, nil) }  // Its one event, `release`.
        didShowWindow(surface)
        let size = (width: Int(wl_shm_buffer_get_width(shared)), height: Int(wl_shm_buffer_get_height(shared)))
        unfittingSize = size == (width, height) ? nil : size
        guard unfittingSize == nil, case let stride = Int(wl_shm_buffer_get_stride(shared)), stride >= 4 * width else {
            return 0
        }
        wl_shm_buffer_begin_access(shared)
        defer { wl_shm_buffer_end_access(shared) }
        guard let source = wl_shm_buffer_get_data(shared) else { return 0 }
        pixels.withUnsafeMutableBytes { [width, damage] bytes in
            guard let target = bytes.baseAddress else { return }
            for (columns, rows) in damage {
                for row in rows {
                    memcpy(
                        target + 4 * (row * width + columns.lowerBound), source + row * stride + 4 * columns.lowerBound,
                        4 * columns.count)
                }
            }
        }
        return damage.reduce(0) { $0 + $1.columns.count * $1.rows.count }
    }
}
