import FingertipTestSupport
import Testing

@MainActor struct MouseAndKeyTests {
    final class Editor: UIViewController {
        var heard: [String] = []
        var canSave = true

        override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) { heard.append("press") }

        override func canPerformAction(_ action: Selector, withSender sender: Any?) -> Bool { canSave }

        func perform(_ command: UIKeyCommand) { heard.append(command.title) }
        func performOther() { heard.append("other") }
    }

    final class Styler: UIPointerInteractionDelegate {
        var calls: [String] = []
        var style = UIPointerStyle.hidden()

        func pointerInteraction(
            _: UIPointerInteraction, regionFor request: UIPointerRegionRequest, defaultRegion: UIPointerRegion
        ) -> UIPointerRegion? {
            let region = UIPointerRegion(rect: rect(0, 0, 100, 100))
            region.latchingAxes = .horizontal
            return region
        }

        func pointerInteraction(_: UIPointerInteraction, styleFor _: UIPointerRegion) -> UIPointerStyle? { style }

        func pointerInteraction(
            _: UIPointerInteraction, willEnter _: UIPointerRegion, animator: any UIPointerInteractionAnimating
        ) {
            animator.addAnimations { self.calls.append("enter") }
        }

        func pointerInteraction(
            _: UIPointerInteraction, willExit _: UIPointerRegion, animator: any UIPointerInteractionAnimating
        ) {
            animator.addCompletion { _ in self.calls.append("exit") }
        }
    }

    let spy = SpyView()
    let screen: TestScreen

    init() { screen = TestScreen(spy) }

    @Test func anEventAndItsRecognizerKnowTheButtonsAndModifiers() {
        var seen: [(UIEvent.ButtonMask?, UIKeyModifierFlags?)] = []
        spy.onCall = { phase, _, event in if phase == .began { seen.append((event?.buttonMask, event?.modifierFlags)) }
        }
        let tap = tapRecognizer().addHandler { seen.append(($0.buttonMask, $0.modifierFlags)) }
        tap.buttonMaskRequired = .button(3)
        spy.addGestureRecognizer(tap)
        screen.modifierFlags = .shift
        screen.mouseDown(at: point(50, 50), buttons: .button(3)).lift()
        screen.modifierFlags = []
        screen.touch(at: point(50, 50))
        #expect(seen.map(\.0) == [.button(3), .button(3), []])
        #expect(seen.map(\.1) == [.shift, .shift, []])
    }

    @Test(arguments: [UIEvent.ButtonMask.primary, .secondary]) func onlyTheMainButtonPressesTapsAndPans(
        buttons: UIEvent.ButtonMask
    ) {
        let button = UIButton(frame: rect(0, 0, 100, 100))
        spy.addSubview(button)
        let presses = EventCounter(button, .touchUpInside)
        let taps = ActionLog(tapRecognizer(), on: spy)
        let pans = ActionLog(UIPanGestureRecognizer(), on: spy)
        screen.mouseDown(at: point(50, 50), buttons: buttons).lift()
        screen.mouseDown(at: point(200, 50), buttons: buttons).lift()
        screen.mouseDown(at: point(200, 50), buttons: buttons).move(to: point(300, 50))
        #expect(
            [presses.count, taps.states.count, pans.states.count] as [Int]
                == (buttons == .primary ? [1, 1, 1] : [0, 0, 0]))
    }

    @Test(arguments: [UIScrollTypeMask.discrete, .continuous], [UIScrollTypeMask.discrete, .continuous, .all, []])
    func aPanFollowsTheScrollingThatItAllows(type: UIScrollTypeMask, allowed: UIScrollTypeMask) {
        let pan = UIPanGestureRecognizer()
        pan.allowedScrollTypesMask = allowed
        spy.addGestureRecognizer(pan)
        screen.beginScrolling(at: point(50, 50), type: type).move(to: point(50, 51))
        #expect((pan.state == .began) == allowed.contains(type))
    }

    @Test(
        arguments: [
            (.keyboardS, "s", .command, "save"), (.keyboardS, "ы", [.command, .alphaShift], "save"),
            (.keyboardS, "s", [.command, .shift], "other"), (.keyboardS, "s", [], "press"),
            (.keyboardUpArrow, "", [], "up"), (.keyboardEscape, "", [], "press"),
        ] as [(UIKeyboardHIDUsage, String, UIKeyModifierFlags, String)])
    func aKeyCommandTakesItsKey(key: UIKeyboardHIDUsage, text: String, modifiers: UIKeyModifierFlags, heard: String) {
        let editor = Editor()
        let action = Selector { (target: Editor) in target.perform(_:) }
        let other = UICommandAlternate(
            title: "", action: Selector { (target: Editor) in target.performOther }, modifierFlags: .shift)
        editor.addKeyCommand(
            UIKeyCommand(title: "save", action: action, input: "s", modifierFlags: .command, alternates: [other]))
        editor.addKeyCommand(UIKeyCommand(title: "up", action: action, input: UIKeyCommand.inputUpArrow))
        editor.addKeyCommand(UIKeyCommand(action: action, input: UIKeyCommand.inputEscape, attributes: .disabled))
        screen.window.rootViewController = editor
        screen.press(key, characters: text, modifiers: modifiers)
        editor.canSave = false
        screen.press(key, characters: text, modifiers: modifiers)
        #expect(editor.heard == [heard, "press"])
    }

    @Test func thePointerTakesTheStyleOfItsRegionAndKeepsItAlongALatchedAxis() {
        let styler = Styler()
        let interaction = UIPointerInteraction(delegate: styler)
        let pointer = screen.window.screen.dispatcher.pointer
        spy.addInteraction(interaction)
        let hover = screen.hover(at: point(200, 50))
        #expect(pointer.style == nil)
        hover.move(to: point(50, 50), over: 0.2)
        #expect(pointer.style === styler.style)
        styler.style = .system()
        interaction.invalidate()
        let button = screen.mouseDown(at: point(50, 50))
        hover.move(to: point(200, 50))
        #expect(pointer.style === styler.style)
        button.lift()
        hover.move(to: point(201, 50))
        screen.settle()
        #expect(pointer.style == nil)
        #expect(styler.calls == ["enter", "exit"])
    }
}
