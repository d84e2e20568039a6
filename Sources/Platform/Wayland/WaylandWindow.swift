import CFingertipWaylandShim
import FingertipGeometry
import FingertipInput

/// One window on a compositor. Input comes out as frames; pixels go in.
package final class WaylandWindow {
    package let surface: Surface
    package let display: WaylandDisplay
    /// Whether to keep the screen on and the desktop's shortcuts off, where the compositor offers that.
    package var isLocked = false
    package var keepsScreenOn = false
    /// What pointers and pens show, but for where they would resize the window.
    package var cursor = CursorLook.named(.arrow)
    /// The edge that the pointer is over.
    package var hoveredEdge: ResizeEdge?

    let input = WindowInput()
    private var idleInhibitor: Proxy?

    /// Asks for a window. Call `waitUntilConfigured()` before drawing.
    package init(on display: WaylandDisplay, title: String, appID: String, isFullscreen: Bool) throws(WaylandError) {
        self.display = display
        surface = try Surface(registry: display.registry, clock: display.presentationClock)
        surface.toplevel.setTitle(title)
        surface.toplevel.setAppID(appID)
        if isFullscreen { surface.toplevel.setFullscreen(true) }
        surface.requestConfigure()
        surface.originDidShift = { [input] shift in input.strayMotion = input.strayMotion.map { ($0.0, $0.1 - shift) } }
        display.add(self)
        display.router.add(input, for: surface.surface)
    }

    deinit {
        display.router.remove(input)
        for seat in display.seats.values { seat.stopInhibitingShortcuts(for: surface.surface) }
    }

    var hasInput: Bool { input.frames.hasFrames }

    package func waitUntilConfigured() throws(WaylandError) {
        try display.connection.wait(for: "a size for the window") { surface.toplevel.unacknowledged != nil }
        catchUp()
    }

    /// The screen that it is on, and how many there are.
    package var output: (transform: Int, name: String?, count: Int) {
        let own = display.outputs.values.first(where: surface.isOn) ?? display.outputs.values.first
        return (own?.transform ?? 0, own?.name, display.outputs.count)
    }

    package func takeInput() -> [InputFrame] { input.frames.takeFrames() }

    /// Lets the compositor resize the window by an edge, or for nil move it, with a contact, which is cancelled.
    package func beginDrag(of edge: ResizeEdge?, with contact: Contact) {
        let press = input.surrender(contact, time: display.router.latestTime)
        guard let press, let seat = press.seat else { return }
        let toplevel = surface.toplevel.toplevel.pointer
        surface.toplevel.touchResize = nil
        guard let edge else { return xdg_toplevel_move(toplevel, seat.pointer, press.serial) }
        xdg_toplevel_resize(toplevel, seat.pointer, press.serial, edge.rawValue)
        if contact.tool == .finger, let size = surface.committedLayout?.geometry.size {
            surface.toplevel.touchResize = TouchResize(
                slot: press.slot, edge: edge, start: press.place, startSize: size)
        }
    }

    func prepareToWait() {
        input.cursor = hoveredEdge.map { .named(.resizing(by: $0)) } ?? cursor
        input.cursorScale = Int(surface.scale.rounded(.up))
        for seat in display.seats.values where isLocked { seat.inhibitShortcuts(for: surface.surface) }
        if isLocked || keepsScreenOn { inhibitIdling() } else { idleInhibitor = nil }
    }

    /// Acts on what the events that were just handled add up to.
    func catchUp() {
        surface.updateScale(among: display.outputs.values)
        followTouchResize()
    }

    private func inhibitIdling() {
        guard idleInhibitor == nil, let manager = display.registry[.idleInhibitors] else { return }
        idleInhibitor = manager.child(
            zwp_idle_inhibit_manager_v1_create_inhibitor(manager.pointer, surface.surface.pointer), of: surface.surface,
            destructor: zwp_idle_inhibitor_v1_destroy)
    }

    private func followTouchResize() {
        guard let (slot, place) = input.strayMotion.take(), let resize = surface.toplevel.touchResize,
            resize.slot == slot, let layout = surface.committedLayout
        else { return }
        surface.toplevel.adopt(resize.size(at: surface.committedPlace(of: place), in: layout))
    }
}
