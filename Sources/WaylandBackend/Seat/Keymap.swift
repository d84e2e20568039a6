import CXkbCommon
import Glibc
import TouchInput

/// What keys mean in the user's layout. Compiling that takes milliseconds, so it waits for the first key.
final class Keymap {
    struct Masks {
        var depressed: UInt32 = 0
        var latched: UInt32 = 0
        var locked: UInt32 = 0
        var group: UInt32 = 0
    }

    /// The kernel's key codes.
    static let keyCodes: Range<Int32> = 0..<0x300
    private static let sizeLimit = 8 << 20

    private var source: [UInt8]
    private var compiled: OpaquePointer?

    init?(descriptor: Int32, size: Int) {
        guard (1...Self.sizeLimit).contains(size) else { return nil }
        // Read, not mapped: a file shorter than its stated size would raise SIGBUS.
        source = [UInt8](unsafeUninitializedCapacity: size) { $1 = max(0, pread(descriptor, $0.baseAddress, size, 0)) }
    }

    deinit { xkb_state_unref(compiled) }

    func modifiers(_ masks: Masks) -> UIKeyModifierFlags {
        guard let state = state(masks) else { return [] }
        let names: [(String, UIKeyModifierFlags)] = [
            ("Shift", .shift), ("Lock", .alphaShift), ("Control", .control), ("Mod1", .alternate), ("Mod4", .command),
        ]
        return UIKeyModifierFlags(
            names.filter { xkb_state_mod_name_is_active(state, $0.0, XKB_STATE_MODS_EFFECTIVE) > 0 }.map(\.1))
    }

    func text(of key: Int32, _ masks: Masks) -> (typed: String, plain: String) {
        func text(_ masks: Masks) -> String {
            let symbol = state(masks).map { xkb_state_key_get_one_sym($0, Self.xkbCode(key)) } ?? 0
            guard let scalar = Unicode.Scalar(xkb_keysym_to_utf32(symbol)), scalar.value != 0 else { return "" }
            return String(scalar)
        }
        return (text(masks), text(Masks(group: masks.group)))
    }

    func repeats(_ key: Int32) -> Bool {
        state(Masks()).map { xkb_keymap_key_repeats(xkb_state_get_keymap($0), Self.xkbCode(key)) != 0 } ?? false
    }

    private static func xkbCode(_ key: Int32) -> UInt32 { UInt32(key) + 8 }

    private func state(_ masks: Masks) -> OpaquePointer? {
        if !source.isEmpty { compile() }
        if let compiled {
            xkb_state_update_mask(compiled, masks.depressed, masks.latched, masks.locked, 0, 0, masks.group)
        }
        return compiled
    }

    private func compile() {
        defer { source = [] }
        guard let context = xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES) else { return }
        defer { xkb_context_unref(context) }
        xkb_context_set_log_level(context, XKB_LOG_LEVEL_CRITICAL)
        let text = String(decoding: source.prefix { $0 != 0 }, as: UTF8.self)
        guard
            let keymap = xkb_keymap_new_from_string(
                context, text, XKB_KEYMAP_FORMAT_TEXT_V1, XKB_KEYMAP_COMPILE_NO_FLAGS)
        else { return }
        compiled = xkb_state_new(keymap)
        xkb_keymap_unref(keymap)
    }
}
