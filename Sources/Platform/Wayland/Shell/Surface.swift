import CFingertipWaylandShim
import FingertipGeometry
import FingertipRaster
import FingertipWaylandEvents

/// The window's wl_surface: its scale, its buffers and the callbacks that pace them.
package final class Surface {
    package let toplevel: Toplevel
    package var pacer = FramePacer()
    /// The scale to draw at.
    package private(set) var scale: CGFloat = 1

    private let viewport: Proxy?
    private let fractionalScale: Proxy?
    private var frameCallback: Proxy?
    private var feedback: PresentationFeedback?
    let surface: Proxy
    private let compositor: Proxy

    private let swapchain: Swapchain

    private(set) var committedLayout: SurfaceLayout?
    /// Called when places in the surface start to count from an origin that has moved by this much.
    var originDidShift: (CGPoint) -> Void = { _ in }
    /// Moves of the origin that we have committed, and that the events so far know nothing of.
    private var unseenShifts: [(shift: CGPoint, barrier: Proxy)] = []
    private var preferredScale: CGFloat?
    private var enteredOutputs: [ObjectID?] = []
    private var lastOutputScale: Int?

    init(registry: Registry, clock: PresentationClock) throws(WaylandError) {
        compositor = try registry.require(.compositor)
        swapchain = Swapchain(
            sharedMemory: try registry.require(.sharedMemory), alignsBuffers: registry.offersPlasmaShell)

        let surface = compositor.child(wl_compositor_create_surface(compositor.pointer), destructor: wl_surface_destroy)
        self.surface = surface
        toplevel = try Toplevel(surface: surface, registry: registry)
        if let viewporter = registry[.viewporter], let scales = registry[.fractionalScale] {
            viewport = surface.child(
                wp_viewporter_get_viewport(viewporter.pointer, surface.pointer), destructor: wp_viewport_destroy)
            fractionalScale = surface.child(
                wp_fractional_scale_manager_v1_get_fractional_scale(scales.pointer, surface.pointer),
                destructor: wp_fractional_scale_v1_destroy)
        } else {
            viewport = nil
            fractionalScale = nil
        }
        surface.listen(for: SurfaceEvent.self) { [unowned self] in handle($0) }
        fractionalScale?.listen(for: FractionalScaleEvent.self) { [unowned self] in handle($0) }
        feedback = registry[.presentation].map {
            PresentationFeedback($0, clock: clock) { [unowned self] in pacer.presented($0) }
        }
    }

    /// Whether the compositor is waiting for a frame, whatever the pacer says.
    package func owesFrame(for layout: SurfaceLayout) -> Bool {
        toplevel.unacknowledged != nil || layout != committedLayout
    }

    /// Lets go of the buffers that the next frames cannot use.
    package func prepare(for layout: SurfaceLayout) {
        if layout != committedLayout { swapchain.keepOnly(bounds: layout.pixels, isOpaque: layout.isOpaque) }
    }

    /// False while the compositor holds every buffer.
    package func canDraw(_ layout: SurfaceLayout) -> Bool {
        swapchain.hasFreeBuffer(canWait: frameCallback != nil && !owesFrame(for: layout))
    }

    /// Has `repair` paint a buffer, and commits it. With no damage, it only asks for the next frame callback.
    package func present(_ damage: Region, layout: SurfaceLayout, repair: (SlidingPicture) -> Void) throws(WaylandError)
    {
        let shift =
            damage.isEmpty
            ? nil : toplevel.touchResize?.originShift(from: (committedLayout ?? layout).size, to: layout.size)
        if !damage.isEmpty {
            let buffer = try swapchain.nextBuffer(damage: damage, isOpaque: layout.isOpaque, repair: repair)
            attach(buffer, shiftedBy: shift ?? .zero)
            for box in damage.joinedBoxes { report(damage: box, scale: layout.scale) }
        }
        feedback?.willCommit(surface, bringsPixels: !damage.isEmpty)
        let isFirst = committedLayout == nil
        if layout != committedLayout { apply(layout) }
        toplevel.acknowledge()
        if frameCallback == nil {
            frameCallback = surface.child(wl_surface_frame(surface.pointer), destructor: wl_proxy_destroy)
            frameCallback?.listen(for: CallbackEvent.self) { [unowned self] _ in
                frameCallback = nil
                pacer.frameCallbackArrived()
            }
        }
        wl_surface_commit(surface.pointer)
        if let shift, shift != .zero { awaitCompositor(toSee: shift) }
        if isFirst { toplevel.didMap() }
        wl_display_flush(surface.connection.display)
    }

    /// Uses a pause to spare the first touch the painting of a whole buffer, which takes most of a frame.
    package func prepareNextFrame(repair: (SlidingPicture) -> Void) {
        // By its frame callback, a compositor that copies buffers has given ours back.
        if frameCallback == nil, !toplevel.isResizing { swapchain.prepareSpare(repair: repair) }
    }

    /// Brings a free buffer up to what was last committed, for `presentOverlay`.
    package func prepareOverlay(repair: (SlidingPicture) -> Void) {
        guard let picture = swapchain.nextPicture else { return }
        repair(picture)
        feedback?.prepare(surface)
    }

    /// Commits the last frame again with something drawn over it within `box`, if a buffer is ready for that. It
    /// returns whether it did; the next frame must then count `box` as damaged.
    package func presentOverlay(in box: PixelBox, draw: (Bitmap) -> Void) throws(WaylandError) -> Bool {
        guard let layout = committedLayout, !owesFrame(for: layout), swapchain.nextPicture?.stale.isEmpty == true
        else { return false }
        let damage = Region(bounds: layout.pixels)
        damage.add(box)
        try present(damage, layout: layout) { $0.overdraw(box, with: draw) }
        return true
    }

    /// Converts a place from the latest events into the surface as it was last committed.
    func committedPlace(of place: CGPoint) -> CGPoint { unseenShifts.reduce(place) { $0 - $1.shift } }

    /// The first commit, without a buffer, which asks for the first configure.
    func requestConfigure() { wl_surface_commit(surface.pointer) }

    func isOn(_ output: Output) -> Bool { enteredOutputs.contains(output.proxy.id) }

    /// Takes the scale that the compositor prefers, or else the greatest of the screens that we are on.
    func updateScale(among outputs: some Collection<Output>) {
        var sharpest = 1
        var sharpestEntered: Int?
        for output in outputs {
            sharpest = max(sharpest, output.scale)
            if enteredOutputs.contains(output.proxy.id) { sharpestEntered = max(sharpestEntered ?? 1, output.scale) }
        }
        lastOutputScale = sharpestEntered ?? lastOutputScale
        // Before the window is on any screen, the sharpest one is the best guess.
        let outputScale = lastOutputScale ?? sharpest
        let canScale = surface.version >= 3 || viewport != nil
        scale = preferredScale ?? CGFloat(canScale ? outputScale : 1)
    }

    private func handle(_ event: SurfaceEvent) {
        switch event {
        case .enter(let output): if !enteredOutputs.contains(output) { enteredOutputs.append(output) }
        case .leave(let output): enteredOutputs.removeAll { $0 == output }
        }
    }

    private func handle(_ event: FractionalScaleEvent) {
        guard case .preferredScale(let numerator) = event, numerator > 0 else { return }
        preferredScale = (CGFloat(numerator) / 120).clamped(to: 0.25...CGFloat(Output.scaleLimit))
    }

    private func awaitCompositor(toSee shift: CGPoint) {
        let barrier = surface.child(wl_display_sync(surface.connection.display), destructor: wl_proxy_destroy)
        barrier.listen(for: CallbackEvent.self) { [unowned self] _ in originDidShift(unseenShifts.removeFirst().shift) }
        unseenShifts.append((shift, barrier))
    }

    private func attach(_ buffer: ShmBuffer, shiftedBy shift: CGPoint) {
        guard surface.version >= 5 else {
            return wl_surface_attach(surface.pointer, buffer.proxy.pointer, Int32(shift.x), Int32(shift.y))
        }
        wl_surface_attach(surface.pointer, buffer.proxy.pointer, 0, 0)
        if shift != .zero { wl_surface_offset(surface.pointer, Int32(shift.x), Int32(shift.y)) }
    }

    private func report(damage box: PixelBox, scale: CGFloat) {
        let takesPixels = surface.version >= 4
        let box = takesPixels ? box : PixelBox(enclosing: box.rect.applying(.init(scaleX: 1 / scale, y: 1 / scale)))
        let request = takesPixels ? wl_surface_damage_buffer : wl_surface_damage
        request(surface.pointer, Int32(box.minX), Int32(box.minY), Int32(box.width), Int32(box.height))
    }

    private func apply(_ layout: SurfaceLayout) {
        if let viewport {
            wp_viewport_set_destination(viewport.pointer, Int32(layout.size.width), Int32(layout.size.height))
        } else if surface.version >= 3 {
            wl_surface_set_buffer_scale(surface.pointer, Int32(layout.scale))
        }
        toplevel.setGeometry(layout.geometry)
        toplevel.setMinimumSize(layout.minimumSize)
        let opaque = wl_compositor_create_region(compositor.pointer)
        let box = PixelBox(within: layout.geometry)
        wl_region_add(opaque, Int32(box.minX), Int32(box.minY), Int32(box.width), Int32(box.height))
        wl_surface_set_opaque_region(surface.pointer, opaque)
        wl_region_destroy(opaque)
        committedLayout = layout
    }
}
