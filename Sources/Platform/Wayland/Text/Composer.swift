import CFingertipXkbCommon
import FingertipCollections
import FingertipPosix

/// Joins dead keys and Compose sequences into characters, by the table of the user's locale.
final class Composer {
    private let state: OpaquePointer

    /// Takes milliseconds. Returns nil if the system has no tables.
    init?() {
        guard let context = Keymap.makeContext(XKB_CONTEXT_NO_DEFAULT_INCLUDES) else { return nil }
        defer { xkb_context_unref(context) }
        // The table of the C locale knows only Latin 1, and text here is always UTF-8.
        let own = ["LC_ALL", "LC_CTYPE", "LANG"].firstResult(of: Program.variable).flatMap {
            $0.contains("_") ? $0 : nil
        }
        func load(locale: String) -> OpaquePointer? {
            xkb_compose_table_new_from_locale(context, locale, XKB_COMPOSE_COMPILE_NO_FLAGS)
        }
        let table = own.flatMap(load) ?? load(locale: "en_US.UTF-8")
        defer { xkb_compose_table_unref(table) }
        guard let state = table.flatMap({ xkb_compose_state_new($0, XKB_COMPOSE_STATE_NO_FLAGS) }) else { return nil }
        self.state = state
    }

    deinit { xkb_compose_state_unref(state) }

    /// Returns what a key types as part of a sequence, which is nothing until the last; or nil if it is part of none.
    func text(after symbol: xkb_keysym_t) -> String? {
        guard xkb_compose_state_feed(state, symbol) == XKB_COMPOSE_FEED_ACCEPTED else { return nil }
        switch xkb_compose_state_get_status(state) {
        case XKB_COMPOSE_COMPOSING: return ""
        case XKB_COMPOSE_COMPOSED:
            return String(unsafeUninitializedCapacity: 256) { buffer in
                let length = buffer.withMemoryRebound(to: CChar.self) {
                    xkb_compose_state_get_utf8(state, $0.baseAddress, $0.count)
                }
                return min(Int(length), buffer.count - 1)
            }
        default: return nil
        }
    }

    func reset() { xkb_compose_state_reset(state) }
}
