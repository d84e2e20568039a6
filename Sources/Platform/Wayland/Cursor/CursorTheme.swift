import CFingertipWaylandShim
import FingertipPosix

/// The user's cursor theme, at each scale that has been asked for.
final class CursorTheme {
    private static let defaultSize = 24
    private static let sizes = 8...256

    let registry: Registry
    private var themes: [Int: OpaquePointer] = [:]

    init(registry: Registry) { self.registry = registry }

    deinit { unload() }

    /// libwayland reads every cursor of a theme at once, which is half a megabyte or more.
    func unload() {
        for theme in themes.values { wl_cursor_theme_destroy(theme) }
        themes = [:]
    }

    /// With no theme installed, libwayland supplies small cursors of its own.
    func loadImage(for cursor: NamedCursor, scale: Int) -> UnsafeMutablePointer<wl_cursor_image>? {
        if themes[scale] == nil, let sharedMemory = registry[.sharedMemory] {
            themes[scale] = wl_cursor_theme_load(
                Program.variable("XCURSOR_THEME"), Int32(Self.size * scale), sharedMemory.pointer)
        }
        guard let theme = themes[scale] else { return nil }
        for name in cursor.names + NamedCursor.arrow.names {
            guard let found = wl_cursor_theme_get_cursor(theme, name)?.pointee, found.image_count > 0 else {
                continue
            }
            return found.images.pointee
        }
        return nil
    }

    private static var size: Int {
        guard let wanted = Program.variable("XCURSOR_SIZE").flatMap({ Int($0) }), sizes.contains(wanted) else {
            return defaultSize
        }
        return wanted
    }
}
