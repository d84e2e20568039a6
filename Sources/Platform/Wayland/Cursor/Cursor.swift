import CFingertipWaylandShim
import FingertipGeometry
import FingertipRaster

/// The cursor of one pointer or pen while it is in the window.
final class Cursor {
    enum Kind { case pointer, pen }

    private let theme: CursorTheme
    private let window: WindowInput
    private let device: Proxy
    private let kind: Kind
    /// That of the device's entry, which the compositor wants with each change.
    private let serial: UInt32
    private let surface: Proxy
    /// Where the compositor offers it, it draws the desktop's cursors itself.
    private let shapeDevice: Proxy?
    private var pictureBuffer: ShmBuffer?
    private var shown: (look: CursorLook, scale: Int)?

    init?(theme: CursorTheme, window: WindowInput, device: Proxy, kind: Kind, serial: UInt32) {
        guard let compositor = theme.registry[.compositor] else { return nil }
        self.theme = theme
        self.window = window
        self.device = device
        self.kind = kind
        self.serial = serial
        surface = compositor.child(wl_compositor_create_surface(compositor.pointer), destructor: wl_surface_destroy)
        shapeDevice = theme.registry[.cursorShapes].map { manager in
            let request =
                kind == .pointer
                ? wp_cursor_shape_manager_v1_get_pointer : wp_cursor_shape_manager_v1_get_tablet_tool_v2
            let pointer: OpaquePointer! = request(manager.pointer, device.pointer)
            return manager.child(pointer, of: device, destructor: wp_cursor_shape_device_v1_destroy)
        }
    }

    func refresh(isHidden: Bool) {
        let look = isHidden ? .hidden : window.cursor
        guard look != shown?.look || window.cursorScale != shown?.scale else { return }
        shown = (look, window.cursorScale)
        switch look {
        case .hidden: assign(nil, hotspot: .zero)
        case .named(let cursor): show(cursor)
        case .picture(let picture): show(picture)
        }
        if isHidden { theme.unload() }
    }

    private func show(_ cursor: NamedCursor) {
        if let shapeDevice { return wp_cursor_shape_device_v1_set_shape(shapeDevice.pointer, serial, cursor.shape) }
        guard let image = theme.loadImage(for: cursor, scale: window.cursorScale),
            let buffer = wl_cursor_image_get_buffer(image)
        else { return }
        let box = PixelBox(width: Int(image.pointee.width), height: Int(image.pointee.height))
        // A theme may lack the size we asked for, and a buffer that its scale does not divide is a protocol error
        // (wezterm/wezterm#3163).
        let fitting = (1...window.cursorScale).last { box.width.isMultiple(of: $0) && box.height.isMultiple(of: $0) }
        let hotspot = CGPoint(x: CGFloat(image.pointee.hotspot_x), y: CGFloat(image.pointee.hotspot_y))
        show(buffer, box: box, scale: fitting ?? 1, hotspotInPixels: hotspot)
    }

    private func show(_ picture: CursorPicture) {
        let box = picture.bitmap.bounds
        guard let memory = theme.registry[.sharedMemory],
            let buffer = try? ShmBuffer(bounds: box, isOpaque: false, sharedMemory: memory)
        else { return show(.arrow) }
        buffer.picture.bitmap.set(box, to: picture.bitmap, dx: 0, dy: 0)
        show(
            buffer.proxy.pointer, box: box, scale: picture.scale,
            hotspotInPixels: picture.hotspot * CGFloat(picture.scale))
        pictureBuffer = buffer
    }

    private func show(_ buffer: OpaquePointer, box: PixelBox, scale: Int, hotspotInPixels hotspot: CGPoint) {
        let canScale = surface.version >= 3
        assign(surface, hotspot: hotspot * (canScale ? 1 / CGFloat(scale) : 1))
        if canScale { wl_surface_set_buffer_scale(surface.pointer, Int32(scale)) }
        wl_surface_attach(surface.pointer, buffer, 0, 0)
        wl_surface_damage(surface.pointer, 0, 0, Int32(box.width), Int32(box.height))
        wl_surface_commit(surface.pointer)
    }

    private func assign(_ surface: Proxy?, hotspot: CGPoint) {
        let request = kind == .pointer ? wl_pointer_set_cursor : zwp_tablet_tool_v2_set_cursor
        request(
            device.pointer, serial, surface?.pointer, Int32(clamping: Int(hotspot.x)), Int32(clamping: Int(hotspot.y)))
    }
}
