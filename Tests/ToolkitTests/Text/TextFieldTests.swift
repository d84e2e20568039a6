import FingertipTesting
import Testing
import UIKit

@MainActor
private final class Listener: UITextFieldDelegate, UITextViewDelegate {
    var heard: [String] = []
    var agrees = true

    func textFieldDidBeginEditing(_ textField: UITextField) { heard.append("began") }
    func textFieldShouldEndEditing(_ textField: UITextField) -> Bool { agrees }
    func textFieldDidEndEditing(_ textField: UITextField) { heard.append("ended") }
    func textViewDidChange(_ textView: UITextView) { heard.append("changed") }

    func textField(_: UITextField, shouldChangeCharactersIn range: NSRange, replacementString string: String) -> Bool {
        heard.append("\(range.location),\(range.length) \(string)")
        return agrees
    }

    func textFieldShouldReturn(_ textField: UITextField) -> Bool {
        heard.append("return")
        return true
    }
}

@MainActor
struct TextFieldTests {
    @Test func theDelegateAndTheTargetsHearOfEachStepInUTF16() {
        let form = Form("😀")
        let listener = Listener()
        form.field.delegate = listener
        form.field.addAction(UIAction { _ in listener.heard.append("changed") }, for: .editingChanged)
        form.field.addAction(UIAction { _ in listener.heard.append("exit") }, for: .editingDidEndOnExit)
        form.screen.tap(at: CGPoint(x: 300, y: 100))
        form.screen.type("a")
        for _ in 0..<3 { form.screen.press(.keyboardDeleteOrBackspace) }
        form.screen.type("\n")
        #expect(
            listener.heard == [
                "began", "2,0 a", "changed", "2,1 ", "changed", "0,2 ", "changed", "return", "exit", "ended",
            ])
    }

    @Test func aDelegateCanRefuseButNotHoldOnToAFieldThatLeaves() {
        let form = Form("kept")
        let listener = Listener()
        listener.agrees = false
        form.field.delegate = listener
        form.focus(form.field)
        form.screen.type("x")
        #expect(form.field.text == "kept")
        #expect(!form.other.becomeFirstResponder())
        #expect(!form.root.endEditing(false))
        form.field.removeFromSuperview()
        form.screen.settle()
        #expect(listener.heard.last == "ended")
        #expect(form.screen.keyboardFrame == nil)
    }

    @Test func aTextViewTakesLinesAndAFieldDoesNot() {
        let form = Form()
        let listener = Listener()
        form.notes.delegate = listener
        UIPasteboard.general.string = "a\r\nb"
        for view in [form.field, form.notes] as [UIView] {
            form.focus(view)
            form.shortcut("v")
            form.screen.type("\n")
        }
        #expect(form.field.text == "a b")
        #expect(form.notes.text == "a\r\nb\n")
        #expect(listener.heard == ["changed", "changed"])
    }

    @Test func theClearButtonEmptiesAFieldAndThePlaceholderShows() {
        let form = Form("text")
        form.field.clearButtonMode = .whileEditing
        form.focus(form.field)
        form.screen.tap(at: CGPoint(x: 402, y: 102))
        #expect(form.field.text == "")
        let bare = form.screen.screenshot().pngData()
        form.field.placeholder = "Name"
        #expect(form.screen.screenshot().pngData() != bare)
    }

    @Test func aLongTextScrollsToKeepTheCaretInSight() throws {
        let form = Form(String(repeating: "long words ", count: 200))
        for view in [form.field, form.notes] as [any EditableText] {
            form.focus(view)
            #expect(view.frame.contains(try form.place(2200, in: view)))
            form.screen.press(.keyboardHome, modifiers: .control)
            #expect(view.frame.contains(try form.place(0, in: view)))
        }
    }

    @Test func tabGoesThroughTheFields() {
        let form = Form()
        form.notes.isEditable = false
        form.focus(form.field)
        form.screen.type("a\tb\tc")
        #expect([form.field.text, form.other.text] == ["ac", "b"])
    }

    @Test func typingComesBeforeAKeyCommandThatDoesNotInsist() {
        final class Host: UIView {
            let command = UIKeyCommand(input: "a", modifierFlags: [], action: Selector { (target: Host) in target.act })
            var count = 0
            override var keyCommands: [UIKeyCommand]? { [command] }
            override func pressesBegan(_: Set<UIPress>, with _: UIPressesEvent?) { count += 100 }
            override func pressesEnded(_: Set<UIPress>, with _: UIPressesEvent?) { count += 100 }
            func act() { count += 1 }
        }
        let form = Form()
        let host = Host()
        form.root.addSubview(host)
        host.addSubview(form.field)
        form.focus(form.field)
        form.screen.type("a")
        host.command.wantsPriorityOverSystemBehavior = true
        form.screen.type("a")
        #expect(form.field.text == "a")
        #expect(host.count == 1)
    }

    @Test func aSecretLooksLikeAnyOtherAndStaysOffTheClipboardAndOutOfTheLog() throws {
        let form = Form("iiii")
        form.field.isSecureTextEntry = true
        let narrow = form.screen.screenshot().pngData()
        form.field.text = "W 👩‍👧W"
        #expect(form.screen.screenshot().pngData() == narrow)
        form.focus(form.field)
        form.screen.logsGestures = true
        try form.tapKeys("q")
        for letter in ["a", "c", "x"] { form.shortcut(letter) }
        form.field.copy(nil)
        #expect(form.field.text == "q")
        #expect(!UIPasteboard.general.hasStrings)
        #expect(form.screen.gestureLog == [])
    }

    @Test func compositionIsShownAndOnlyItsResultIsPutToTheDelegate() {
        let form = Form("a")
        let listener = Listener()
        form.focus(form.field)
        form.field.delegate = listener
        form.screen.compose("n")
        form.screen.compose("ni")
        #expect(form.field.markedTextRange.flatMap(form.field.text) == "ni")
        form.screen.compose(committing: "你")
        #expect(form.field.text == "a你")
        #expect(form.field.markedTextRange == nil)
        #expect(listener.heard == ["1,0 你"])
        form.shortcut("z")
        #expect(form.field.text == "a")
    }
}
