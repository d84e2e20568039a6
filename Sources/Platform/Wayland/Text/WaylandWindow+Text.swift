import FingertipCollections
import FingertipInput

extension WaylandWindow: TextServices {
    /// What is being edited in the window, if anything.
    package var focusedText: FocusedText? {
        get { input.focusedText }
        set { input.focusedText = newValue }
    }

    package var hasInputMethod: Bool { display.seats.values.contains { $0.textInput?.window === input } }
    package var hasBuiltInKeyboard: Bool { display.registry.offersGTKShell }
    package var fillsScreen: Bool { isLocked || surface.toplevel.state.isFullscreen }
    package var hasKeys: Bool { display.seats.values.contains { $0.keyboard != nil } }
    package var clipboard: any Clipboard { display.clipboard }

    /// Without a keyboard a compositor names no layout, and the `XKB_DEFAULT_*` variables do.
    package var keyLayouts: [KeyLayout] {
        let keymap = display.seats.values.firstResult { $0.keyboard?.keymap } ?? display.defaultKeymap
        let layouts = keymap.layouts
        return layouts.isEmpty ? [.latin] : layouts
    }
}
