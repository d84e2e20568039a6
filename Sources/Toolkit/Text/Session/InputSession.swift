/// Joins the first responder of a screen to whatever types: keys, the desktop's input method, or our own keyboard.
@MainActor
package final class InputSession: EnvironmentPart {
    package var services: any TextServices = LocalTextServices()
    package var layoutForLanguage: (String) -> KeyLayout? = { _ in nil }
    package var policy = OnScreenKeyboardPolicy.auto
    /// Asks the desktop whether it has a keyboard for the screen that is no part of its compositor.
    package var isDesktopKeyboardRunning: () -> Bool = { false }
    /// Whether the last touch was that of a finger or a pen.
    private var isFingerInUse = false
    package private(set) var panel: InputPanel?

    private unowned let environment: Environment
    private let screen: UIScreen
    private weak var responder: UIResponder?
    /// Tells an input method when to start afresh.
    private var focusCount = 0
    private var keyboardRequests = 0
    /// As of the last time that the input views were loaded.
    private var hasDesktopKeyboard = false
    private var knownServices = (hasInputMethod: false, fillsScreen: false)
    private var keyboard: KeyboardView?
    private var layouts: [String: KeyLayout] = [:]
    private var pendingDismissal: DelayedAction?
    private var pendingPreparation: DelayedAction?

    package init(in environment: Environment) {
        self.environment = environment
        screen = environment.screen
    }

    package static func of(_ view: UIView) -> InputSession? { view.window?.screen.dispatcher.typing as? InputSession }

    package var focus: (any UIKeyInput)? { responder as? any UIKeyInput }

    /// What an input method needs to know. Nil also where a view of ours stands in for its keyboard.
    package var focusedText: FocusedText? {
        guard let focus, focus.takes(.insert(" ")) else { return nil }
        var text = FocusedText(identity: focusCount, purpose: focus.purpose, capitals: focus.capitals)
        // A desktop that has a keyboard would show it beside ours.
        text.wantsInputMethod =
            responder?.shownInputView == nil && policy != .on && !(hasDesktopKeyboard && wantsOwnKeyboard)
        text.keyboardRequests = keyboardRequests
        text.completes = !focus.isSecret && focus.autocorrectionType != .no
        text.checksSpelling = !focus.isSecret && focus.spellCheckingType != .no
        text.isMultiline = focus is UIScrollView
        text.surroundings = focus.surroundings
        if let view = responder as? UIView {
            let caret = view.convert(focus.editingIfAny?.caretRect ?? view.bounds, to: nil)
            text.caret = caret.applying(screen.toSurface)
        }
        return text
    }

    /// Follows a change of the focused text, its selection or its traits.
    func textDidChange() {
        keyboard?.follow(focus)
        if panel?.isShown == true { environment.enter { panel?.reveal(responder as? UIView) } }
    }

    /// Call it when an input method may have come or gone, or the window may have changed its state.
    package func followServices() {
        let old = knownServices
        knownServices = (services.hasInputMethod, services.fillsScreen)
        // An input method also goes when the window loses the keys, which is no reason to bring out our own keyboard.
        if knownServices != old, services.hasInputMethod, focus != nil { reloadInputViews() }
    }

    /// Call it when something that can be typed into appears. Making the keyboard takes milliseconds, which are
    /// better spent now than in the frame that brings it.
    func expectTyping() {
        guard keyboard == nil, pendingPreparation == nil else { return }
        pendingPreparation = DelayedAction(after: 0.1) { [weak self] in
            guard let self else { return }
            pendingPreparation = nil
            if wantsOwnKeyboard { environment.enter { _ = preparedKeyboard() } }
        }
    }

    /// Has the input method drop what it is composing.
    func restartInputMethod() { focusCount += 1 }

    private var needsKeysOnScreen: Bool { isFingerInUse || !services.hasKeys }

    private var wantsOwnKeyboard: Bool {
        switch policy {
        case .auto: needsKeysOnScreen && (services.fillsScreen || !hasDesktopKeyboard)
        case .on: true
        case .off: false
        }
    }

    /// The user's, after that of any language that the app has chosen, for itself or for this responder.
    private var keyLayouts: [KeyLayout] {
        let language = responder?.textInputMode?.primaryLanguage
        guard let language, UserLanguage.isChosen || language != UserLanguage.preferred.first,
            let layout = layout(for: language)
        else { return services.keyLayouts }
        return [layout] + services.keyLayouts.filter { $0 != layout }
    }

    /// xkb takes milliseconds to compile one.
    private func layout(for language: String) -> KeyLayout? {
        if layouts[language] == nil { layouts[language] = layoutForLanguage(language) }
        return layouts[language]
    }

    private func ownKeyboard() -> KeyboardView? {
        guard let focus, focus.takes(.insert(" ")), wantsOwnKeyboard else { return nil }
        let keyboard = preparedKeyboard()
        keyboard.follow(focus)
        return keyboard
    }

    private func preparedKeyboard() -> KeyboardView {
        let keyboard = keyboard ?? KeyboardView()
        self.keyboard = keyboard
        keyboard.layouts = keyLayouts
        return keyboard
    }

    private func dismissPanel() {
        guard panel?.isShown == true else { return }
        // Another field may be about to take over, and the keyboard should then stay where it is.
        pendingDismissal = DelayedAction(after: 0) { [weak self] in
            guard let self else { return }
            guard screen.dispatcher.keyWindow?.focus.needsGranting == true else { return panel?.dismiss() ?? () }
            pendingDismissal = DelayedAction(after: 2 * environment.timeline.frameInterval) { [weak self] in
                self?.panel?.dismiss()
            }
        }
    }
}

extension InputSession {
    package var isSecret: Bool { focus?.isSecret == true || (responder as? UIView)?.isWithinSecret == true }

    func focusDidChange(to newResponder: UIResponder?) {
        guard newResponder !== responder || newResponder == nil else { return }
        responder = newResponder
        focusCount += 1
        keyboardRequests = 0
        keyboard?.follow(focus)
        reloadInputViews()
    }

    package func reloadInputViews() {
        environment.enter {
            pendingDismissal.take()?.cancel()
            if focus != nil, needsKeysOnScreen {
                keyboardRequests += 1
                hasDesktopKeyboard =
                    services.hasInputMethod && (services.hasBuiltInKeyboard || isDesktopKeyboardRunning())
            }
            // An input view with no height is how an app with a scanner asks for no keyboard.
            let content = (responder?.shownInputView ?? ownKeyboard()).flatMap {
                InputPanel.height(of: $0, in: screen.bounds.size) > 0 ? $0 : nil
            }
            let accessory = responder?.shownAccessoryView
            guard content != nil || accessory != nil else { return dismissPanel() }
            let panel = panel ?? InputPanel()
            self.panel = panel
            panel.show(content, below: accessory, for: responder as? UIView)
        }
    }

    package func takes(_ key: UIKey) -> Bool { EditCommand(key).map { focus?.takes($0) == true } ?? false }

    package func type(_ key: UIKey) { if let command = EditCommand(key) { focus?.perform(command) } }

    package func apply(_ edit: TextEdit) { focus?.apply(edit) }

    func pullKeyboard(to height: CGFloat) { panel?.pull(to: height) }

    func releaseKeyboard(velocity: CGFloat) {
        let endEditing = { self.responder?.resignFirstResponder() ?? true }
        if let panel, panel.isShown { return panel.release(velocity: velocity, endEditing: endEditing) }
        // Wayland does not tell where a desktop's keyboard is, so any drag that ends downwards has to do.
        if focus != nil, hasDesktopKeyboard, velocity > 0 { _ = endEditing() }
    }

    func touchDidLand(_ touch: UITouch) {
        if touch.window !== panel { isFingerInUse = touch.type != .indirectPointer }
        focus?.editingIfAny?.touchDidLand(touch)
        UIMenuController.shared.touchDidLand(touch)
    }
}
