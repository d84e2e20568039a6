import CFingertipXkbCommon
import FingertipInput
import FingertipPosix
import Glibc

/// What keys mean in the user's layout. Compiling that takes milliseconds, so it waits until a key matters.
final class Keymap {
    struct Masks {
        var depressed: UInt32 = 0
        var latched: UInt32 = 0
        var locked: UInt32 = 0
        var group: UInt32 = 0

        var isEmpty: Bool { depressed | latched | locked == 0 }
    }

    /// The layout under one set of modifiers.
    final class State {
        private static let modifierNames: [String: UIKeyModifierFlags] = [
            "Shift": .shift, "Lock": .alphaShift, "Control": .control, "Mod1": .alternate, "Mod4": .command,
        ]

        private let state: OpaquePointer

        fileprivate init?(keymap: OpaquePointer, masks: Masks) {
            guard let state = xkb_state_new(keymap) else { return nil }
            self.state = state
            xkb_state_update_mask(state, masks.depressed, masks.latched, masks.locked, 0, 0, masks.group)
        }

        deinit { xkb_state_unref(state) }

        var modifiers: UIKeyModifierFlags {
            let active = Self.modifierNames.filter {
                xkb_state_mod_name_is_active(state, $0.key, XKB_STATE_MODS_EFFECTIVE) > 0
            }
            return UIKeyModifierFlags(active.values)
        }

        func symbol(of key: UInt32) -> xkb_keysym_t { xkb_state_key_get_one_sym(state, Keymap.xkbCode(key)) }

        func text(of key: UInt32) -> String {
            let codePoint = xkb_keysym_to_utf32(symbol(of: key))
            guard codePoint != 0, let scalar = Unicode.Scalar(codePoint) else { return "" }
            return String(scalar)
        }

        func repeats(_ key: UInt32) -> Bool {
            xkb_keymap_key_repeats(xkb_state_get_keymap(state), Keymap.xkbCode(key)) != 0
        }

    }

    /// The kernel's key codes.
    static let keyCodes: Range<UInt32> = 0..<0x300
    private static let sizeLimit = 8 << 20

    private var source: [UInt8]?
    private var compiled: OpaquePointer?

    init?(reading descriptor: Descriptor, size: Int) {
        guard (1...Self.sizeLimit).contains(size) else { return nil }
        // Read, not mapped: a file shorter than its stated size would raise SIGBUS.
        source = [UInt8](unsafeUninitializedCapacity: size) { buffer, filled in
            filled = max(0, pread(descriptor.rawValue, buffer.baseAddress, size, 0))
        }
    }

    /// Makes the keymap of some layouts, such as "de,ru", or else of those that the `XKB_DEFAULT_*` variables name.
    init(layouts: String? = nil) {
        guard let context = Self.makeContext(XKB_CONTEXT_NO_FLAGS) else { return }
        defer { xkb_context_unref(context) }
        compiled = (layouts ?? "").withCString { layout in
            var names = xkb_rule_names(rules: nil, model: nil, layout: layout, variant: nil, options: nil)
            return xkb_keymap_new_from_names(context, &names, XKB_KEYMAP_COMPILE_NO_FLAGS)
        }
    }

    deinit { xkb_keymap_unref(compiled) }

    static func xkbCode(_ key: UInt32) -> UInt32 { key + 8 }

    static func makeContext(_ flags: xkb_context_flags) -> OpaquePointer? {
        guard let context = xkb_context_new(flags) else { return nil }
        xkb_context_set_log_level(context, XKB_LOG_LEVEL_CRITICAL)
        return context
    }

    /// Compiles the keymap if that is still to do, and returns nil if it is broken.
    var compiledKeymap: OpaquePointer? {
        if let source = source.take() { compiled = Self.compile(source) }
        return compiled
    }

    func state(with masks: Masks) -> State? { compiledKeymap.flatMap { State(keymap: $0, masks: masks) } }

    private static func compile(_ source: [UInt8]) -> OpaquePointer? {
        guard let context = makeContext(XKB_CONTEXT_NO_DEFAULT_INCLUDES) else { return nil }
        defer { xkb_context_unref(context) }
        let text = String(decoding: source.prefix { $0 != 0 }, as: UTF8.self)
        return xkb_keymap_new_from_string(context, text, XKB_KEYMAP_FORMAT_TEXT_V1, XKB_KEYMAP_COMPILE_NO_FLAGS)
    }
}
