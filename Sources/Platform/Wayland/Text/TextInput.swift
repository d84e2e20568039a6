import CFingertipWaylandShim
import FingertipGeometry
import FingertipInput
import FingertipWaylandEvents

/// A seat's text-input-v3: tells the desktop's input method what is being edited, and hands on what it types.
final class TextInput {
    /// The window that the input method would type into.
    private(set) weak var window: WindowInput?

    private let input: Proxy
    private let router: InputRouter
    /// What the compositor knows; nil while disabled.
    private var told: FocusedText?
    private var pending = TextEdit()
    private var isComposing = false
    private var isChangeItsOwn = false
    private var commitCount: UInt32 = 0
    private var commitOfEnabling: UInt32 = 0

    init(manager: Proxy, seat: Proxy, router: InputRouter) {
        self.router = router
        input = manager.child(
            zwp_text_input_manager_v3_get_text_input(manager.pointer, seat.pointer), of: seat,
            destructor: zwp_text_input_v3_destroy)
        input.listen(for: TextInputEvent.self) { [unowned self] in handle($0) }
    }

    /// Sends whatever has changed about the focused text.
    func update() {
        let text = window?.focusedText.flatMap { $0.wantsInputMethod ? $0 : nil }
        defer { isChangeItsOwn = false }
        // A secret, or a view with no text to tell, may read the same after a deletion.
        guard text != told || isChangeItsOwn else { return }
        if told?.identity != text?.identity { disable() }
        guard let text else { return }
        let isNew = told == nil
        if isNew {
            send(text, enabling: true)
            commitOfEnabling = commitCount
        }
        // Mutter opens GNOME's keyboard only when a text input that is enabled already is enabled again.
        let asksForKeyboard = text.keyboardRequests > told?.keyboardRequests ?? 0
        if asksForKeyboard || !isNew { send(text, enabling: asksForKeyboard) }
        told = text
    }

    private func send(_ text: FocusedText, enabling: Bool) {
        if enabling { zwp_text_input_v3_enable(input.pointer) }
        describe(text)
        commit()
    }

    private func describe(_ text: FocusedText) {
        if let around = text.surroundings {
            // A C string ends at the first NUL.
            let whole = (around.before + around.selected + around.after).utf8.map { $0 == 0 ? UInt8(ascii: " ") : $0 }
            let anchor = Int32(around.before.utf8.count)
            zwp_text_input_v3_set_surrounding_text(
                input.pointer, String(decoding: whole, as: UTF8.self), anchor + Int32(around.selected.utf8.count),
                anchor)
        }
        let cause = isChangeItsOwn ? ZWP_TEXT_INPUT_V3_CHANGE_CAUSE_INPUT_METHOD : ZWP_TEXT_INPUT_V3_CHANGE_CAUSE_OTHER
        zwp_text_input_v3_set_text_change_cause(input.pointer, cause.rawValue)
        zwp_text_input_v3_set_content_type(input.pointer, text.hints, text.purpose.protocolValue.rawValue)
        func whole(_ length: CGFloat) -> Int32 { Int32(length.clamped(to: -1e6...1e6).rounded()) }
        let caret = text.caret
        zwp_text_input_v3_set_cursor_rectangle(
            input.pointer, whole(caret.minX), whole(caret.minY), whole(caret.width), whole(caret.height))
    }

    private func disable() {
        guard told.take() != nil else { return }
        zwp_text_input_v3_disable(input.pointer)
        commit()
        isComposing = false
    }

    private func commit() {
        zwp_text_input_v3_commit(input.pointer)
        commitCount &+= 1
    }

    private func handle(_ event: TextInputEvent) {
        switch event {
        case .enter(let surface):
            window = router.window(of: surface)
            told = nil
        case .leave:
            if isComposing { window?.frames.edit(TextEdit(), time: router.now) }
            disable()
            window = nil
        case .preeditString(let text, let caret, _):
            pending.composition = text
            pending.caret = caret < 0 ? nil : Int(caret)
        case .commitString(let text):
            pending.committed = text
        case .deleteSurroundingText(let before, let after):
            pending.bytesDeletedBefore = Int(before)
            pending.bytesDeletedAfter = Int(after)
        case .done(let serial):
            finishEdit(serial: serial)
        }
    }

    private func finishEdit(serial: UInt32) {
        let edit = pending
        pending = TextEdit()
        // An answer to a commit from before the enabling was typed for another field, which may have been secret.
        let isForThisText = Int32(bitPattern: serial &- commitOfEnabling) >= 0
        guard told != nil, isForThisText, isComposing || edit != TextEdit() else { return }
        isComposing = !edit.composition.isEmpty
        isChangeItsOwn = true
        window?.frames.edit(edit, time: router.now)
    }
}

extension FocusedText {
    fileprivate var hints: UInt32 {
        let isSecret = purpose == .password || purpose == .pin
        let hints = [
            (completes, ZWP_TEXT_INPUT_V3_CONTENT_HINT_COMPLETION),
            (checksSpelling, ZWP_TEXT_INPUT_V3_CONTENT_HINT_SPELLCHECK),
            (capitals == .sentences, ZWP_TEXT_INPUT_V3_CONTENT_HINT_AUTO_CAPITALIZATION),
            (capitals == .words, ZWP_TEXT_INPUT_V3_CONTENT_HINT_TITLECASE),
            (capitals == .all, ZWP_TEXT_INPUT_V3_CONTENT_HINT_UPPERCASE),
            (isSecret, ZWP_TEXT_INPUT_V3_CONTENT_HINT_HIDDEN_TEXT),
            (isSecret, ZWP_TEXT_INPUT_V3_CONTENT_HINT_SENSITIVE_DATA),
            (isMultiline, ZWP_TEXT_INPUT_V3_CONTENT_HINT_MULTILINE),
        ]
        return hints.filter(\.0).reduce(0) { $0 | $1.1.rawValue }
    }
}

extension FocusedText.Purpose {
    fileprivate var protocolValue: zwp_text_input_v3_content_purpose {
        switch self {
        case .normal: ZWP_TEXT_INPUT_V3_CONTENT_PURPOSE_NORMAL
        case .digits: ZWP_TEXT_INPUT_V3_CONTENT_PURPOSE_DIGITS
        case .number: ZWP_TEXT_INPUT_V3_CONTENT_PURPOSE_NUMBER
        case .phone: ZWP_TEXT_INPUT_V3_CONTENT_PURPOSE_PHONE
        case .url: ZWP_TEXT_INPUT_V3_CONTENT_PURPOSE_URL
        case .email: ZWP_TEXT_INPUT_V3_CONTENT_PURPOSE_EMAIL
        case .name: ZWP_TEXT_INPUT_V3_CONTENT_PURPOSE_NAME
        case .password: ZWP_TEXT_INPUT_V3_CONTENT_PURPOSE_PASSWORD
        case .pin: ZWP_TEXT_INPUT_V3_CONTENT_PURPOSE_PIN
        }
    }
}
